#include "kernel/host_code.h"

#include "core/symbols.h"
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

static bool has_word(const char *code, const char *pattern, const Map *or_among) {
    Arena scratch = {0};
    bool found = false;
    for (const char *word; !found && (word = declarations_next_word(&scratch, &code)) != NULL;) {
        found = matches(word, pattern) || (or_among != NULL && map_find_text(or_among, word, NULL));
    }
    arena_free(&scratch);
    return found;
}

/* Of a function, what comes before its body. */
static const char *heading_of(const Sorter *sorter, const Declaration *declaration) {
    const char *code = declaration->code;
    return declaration->is_function ? arena_strndup(sorter->arena, code, strcspn(code, "{")) : code;
}

static bool is_for_device(const Sorter *sorter, const Declaration *declaration) {
    return has_word(heading_of(sorter, declaration), device_words, &sorter->device_macros);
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

typedef enum { DROPPED, KEPT_IF_NEEDED, FOR_DEVICE, KEPT } Fate;

static Fate fate_of(const Sorter *sorter, const Declaration *declaration) {
    const StringList *names = &declaration->names;
    const char *code = declaration->code;
    if (declaration->is_macro || names->count == 0) {
        return declaration->is_macro ? KEPT_IF_NEEDED : KEPT;
    }
    if (strncmp(code, "using", strlen("using")) == 0 && has_word(code, "namespace", NULL)) {
        return has_word(code, host_namespaces, NULL) ? DROPPED : KEPT;
    }
    bool is_device = is_for_device(sorter, declaration);
    if (!declaration->is_function) {
        return is_device ? FOR_DEVICE : KEPT_IF_NEEDED;
    }
    if (!is_device && is_plainly_host(declaration)) {
        return DROPPED;
    }
    const char *name = names->items[names->count - 1];
    bool is_macro_call = map_find_text(&sorter->macros, name, NULL);
    if (is_macro_call && (is_device || declaration->head == 0)) {
        return KEPT;
    }
    if (!is_device && !has_word(heading_of(sorter, declaration), "constexpr", NULL)) {
        return DROPPED;
    }
    return matches(name, "@(operator|begin|end|get)") ? KEPT : FOR_DEVICE; /* called unnamed */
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

/* Goes backwards, since a declaration mostly needs earlier ones. A macro that pastes words together
 * may need any function. */
static void keep_what_is_needed(Sorter *sorter, Fate *fates, bool keeps_device_code) {
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (size_t i = sorter->all.count; i-- > 0;) {
            const Declaration *declaration = &sorter->all.items[i];
            if (fates[i] != KEPT && fates[i] != DROPPED &&
                ((fates[i] == FOR_DEVICE && keeps_device_code) || is_needed(sorter, declaration))) {
                fates[i] = KEPT;
                need_words(sorter, declaration->code);
                keeps_device_code |= strstr(declaration->code, "##") != NULL;
                has_grown = true;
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
            /* Directives stay, but a #pragma cannot do without its loop. */
            if (text[at] == '#' && strncmp(text + at, "#pragma", strlen("#pragma")) == 0) {
                memset(text + at, ' ', strcspn(text + at, "/*\n"));
            }
            text[at] = (char)(declaration->code[at] == ' ' || text[at] == '\n' ? text[at] : ' ');
        }
    }
}

bool host_code_remove(Arena *arena, const Program *program, bool has_host_code, Source *source) {
    Sorter sorter = {.arena = arena, .all = declarations_find(arena, source)};
    find_macros(&sorter);
    Fate *fates = ARENA_NEW(arena, Fate, sorter.all.count);
    for (size_t i = 0; i < sorter.all.count; i++) {
        fates[i] = fate_of(&sorter, &sorter.all.items[i]);
        has_host_code |= fates[i] == DROPPED && is_plainly_host(&sorter.all.items[i]);
    }
    if (has_host_code) {
        need_words(&sorter, program->macros);
        for (size_t i = 0; i < sorter.all.count; i++) {
            need_words(&sorter, fates[i] == KEPT ? sorter.all.items[i].code : "");
        }
        /* Only a program with symbols says which of its kernels are launched. */
        keep_what_is_needed(&sorter, fates, symbols_of_program(arena, program).count == 0);
        blank(&sorter, fates, source);
    }
    map_free(&sorter.device_macros);
    map_free(&sorter.macros);
    map_free(&sorter.needed);
    return has_host_code;
}
