#include "kernel/host_code.h"

#include "kernel/declarations.h"
#include "util/map.h"
#include "util/suggest.h"

#include <fnmatch.h>
#include <string.h>

/* The last three are for libraries' macros whose definitions are not among the source's files. */
static const char device_words[] =
    "@(__global__|__device__|__constant__|__shared__|__managed__|*_DEVICE|*_INLINE|*_GLOBAL)";
static const char host_words[] = "@(@(hip|cuda)[A-Z]*|torch|c10|PYBIND11_MODULE|TORCH_LIBRARY*)";
static const char host_namespaces[] = "@(at|c10|torch|thrust|pybind11|chrono*|*literals)";
static const char host_headers[] =
    "@(@(io|[fio]|s)stream|iomanip|string?(_view)|vector|?(unordered_)@(map|set)|list|deque|queue|"
    "memory|random|chrono|numeric|thread|mutex|stdexcept|exception|optional|filesystem|omp.h|"
    "@(torch|ATen|c10|pybind11|thrust|hipblas*|rocblas|hiprand)/*|@(cublas*|curand|cudnn).h|"
    "helper_*.h|cuda_profiler_api.h)";

typedef struct {
    Arena *arena;
    Declarations all;
    Map device_macros; /* those that stand for a word such as __device__ */
    Map macros;
    Map needed; /* the words of all that is kept */
} Sorter;

static bool matches(const char *word, const char *pattern) {
    return fnmatch(pattern, word, FNM_EXTMATCH) == 0;
}

bool host_code_owns_header(const char *header) {
    return matches(header, host_headers);
}

static bool has_word(const char *code, const char *pattern, const Map *or_among) {
    Arena scratch = {0};
    bool found = false;
    for (const char *word; !found && (word = declarations_next_word(&scratch, &code)) != NULL;) {
        found = matches(word, pattern) || (or_among != NULL && map_find_text(or_among, word, NULL));
    }
    arena_free(&scratch);
    return found;
}

static bool is_for_device(const Sorter *sorter, const Declaration *declaration) {
    return has_word(declaration->code, device_words, &sorter->device_macros);
}

static void find_macros(Sorter *sorter) {
    for (size_t known = SIZE_MAX; known != sorter->device_macros.count;) {
        known = sorter->device_macros.count;
        for (size_t i = 0; i < sorter->all.count; i++) {
            const Declaration *macro = &sorter->all.items[i];
            if (macro->is_macro) {
                map_intern(&sorter->macros, macro->names.items[0]);
            }
            if (macro->is_macro && is_for_device(sorter, macro)) {
                map_intern(&sorter->device_macros, macro->names.items[0]);
            }
        }
    }
}

static bool is_plainly_host(const Declaration *declaration) {
    const char *code = declaration->code;
    return declaration->is_function &&
           (strstr(code, "<<<") != NULL || has_word(code, host_words, NULL) ||
            strcmp(declaration->names.items[declaration->names.count - 1], "main") == 0);
}

typedef enum { DROPPED, KEPT_IF_NEEDED, KEPT } Fate;

static Fate fate_of(const Sorter *sorter, const Declaration *declaration) {
    const StringList *names = &declaration->names;
    const char *code = declaration->code;
    if (declaration->is_macro) {
        return KEPT_IF_NEEDED;
    }
    if (is_plainly_host(declaration) && !is_for_device(sorter, declaration)) {
        return DROPPED;
    }
    if (names->count == 0 || is_for_device(sorter, declaration)) {
        return KEPT;
    }
    if (declaration->is_function) {
        bool is_macro_call =
            declaration->head == 0 && map_find_text(&sorter->macros, names->items[0], NULL);
        return is_macro_call || has_word(code, "constexpr", NULL) ? KEPT : DROPPED;
    }
    if (strncmp(code, "using", strlen("using")) == 0 && has_word(code, "namespace", NULL)) {
        return has_word(code, host_namespaces, NULL) ? DROPPED : KEPT;
    }
    return KEPT_IF_NEEDED;
}

static void need_words(Sorter *sorter, const char *code) {
    for (const char *word; (word = declarations_next_word(sorter->arena, &code)) != NULL;) {
        map_intern(&sorter->needed, word);
    }
}

static bool is_needed(const Sorter *sorter, const Declaration *declaration) {
    bool needed = false;
    for (size_t i = 0; i < declaration->names.count; i++) {
        needed |= map_find_text(&sorter->needed, declaration->names.items[i], NULL);
    }
    return needed;
}

/* Backwards, since a declaration mostly needs earlier ones. */
static void keep_what_is_needed(Sorter *sorter, Fate *fates) {
    for (size_t known = SIZE_MAX; known != sorter->needed.count;) {
        known = sorter->needed.count;
        for (size_t i = sorter->all.count; i-- > 0;) {
            if (fates[i] == KEPT_IF_NEEDED && is_needed(sorter, &sorter->all.items[i])) {
                fates[i] = KEPT;
                need_words(sorter, sorter->all.items[i].code);
            }
        }
    }
}

static void blank(Sorter *sorter, const Fate *fates, Source *source) {
    char **texts = ARENA_NEW(sorter->arena, char *, source->files.count);
    for (size_t i = 0; i < source->files.count; i++) {
        texts[i] = arena_strdup(sorter->arena, source->files.items[i].text);
        source->files.items[i].text = texts[i];
    }
    for (size_t i = 0; i < sorter->all.count; i++) {
        const Declaration *declaration = &sorter->all.items[i];
        char *text = texts[declaration->file] + declaration->start;
        size_t length = fates[i] == KEPT || declaration->is_macro ? 0 : strlen(declaration->code);
        for (size_t at = 0; at < length; at++) {
            text[at] = (char)(declaration->code[at] == ' ' || text[at] == '\n' ? text[at] : ' ');
        }
    }
}

bool host_code_remove(Arena *arena, Source *source, const char *macros, bool has_host_code) {
    Sorter sorter = {.arena = arena, .all = declarations_find(arena, source)};
    find_macros(&sorter);
    Fate *fates = ARENA_NEW(arena, Fate, sorter.all.count);
    for (size_t i = 0; i < sorter.all.count; i++) {
        fates[i] = fate_of(&sorter, &sorter.all.items[i]);
        has_host_code |= fates[i] == DROPPED && is_plainly_host(&sorter.all.items[i]);
    }
    if (has_host_code) {
        need_words(&sorter, macros);
        for (size_t i = 0; i < sorter.all.count; i++) {
            need_words(&sorter, fates[i] == KEPT ? sorter.all.items[i].code : "");
        }
        keep_what_is_needed(&sorter, fates);
        blank(&sorter, fates, source);
    }
    map_free(&sorter.device_macros);
    map_free(&sorter.macros);
    map_free(&sorter.needed);
    return has_host_code;
}
