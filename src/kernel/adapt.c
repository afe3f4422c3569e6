#include "kernel/adapt.h"

#include "core/builtin.h"
#include "kernel/host_code.h"
#include "kernel/source.h"
#include "util/suggest.h"

#include <fnmatch.h>
#include <string.h>

/* Only host code can use these. */
static const char host_headers[] =
    "@(@(io|[fio]|s)stream|iomanip|string|vector|?(unordered_)@(map|set)|random|chrono|thread|omp."
    "h|"
    "@(torch|ATen|c10|pybind11|thrust|hipblas*|rocblas|hiprand)/*|@(cublas*|curand|cudnn).h|"
    "helper_*.h|cuda_profiler_api.h)";
/* Beside host code, the other headers of C++'s library are taken to be its own too. */
static const char library_headers[] = "!(*[./]*|cmath|cstdint|cstddef|cstdio|cfloat|climits)";
/* These have their own meanings for some of the prelude's names. */
static const char cuda_library_headers[] = "@(cooperative_groups*|cuda/*|cub/*)";

static const struct {
    const char *headers;
    const char *backends;
    const char *replacement; /* a file of common/compat, <another header>, or "" for nothing */
    bool is_also_offline;
} stand_ins[] = {
    {"@(type_traits|utility|limits|algorithm|array|cstdlib|cstring)", "hip cuda", "std.h", false},
    {"@(cassert|assert.h)", "hip cuda", "assert.h", false},
    {"@(stdlib.h|stdbool.h|inttypes.h|cinttypes|time.h|ctime|sys/time.h|unistd.h)", "hip cuda", "",
     false},
    {"hip/hip_bf16.h", "hip cuda cpu", "bf16.h", true},
    {"cuda_bf16.h", "hip cuda cpu", "bf16.h", true},
    {"hip/hip_bfloat16.h", "cuda cpu", "bf16.h", true},
    {"@(hip/hip_fp8.h|cuda_fp8.h)", "hip cuda cpu", "fp8.h", true},
    {"cuda_fp16.h", "hip", "<hip/hip_fp16.h>", true},
    {"cuda.h", "cuda", "cuda.h", false},
    {"@(cuda.h|cuda_runtime_api.h|device_launch_parameters.h|vector_types.h)", "hip cpu", "", true},
    {"cooperative_groups.h", "hip", "<hip/hip_cooperative_groups.h>", true},
    {"cooperative_groups[./]*", "hip cpu", "", true},
    {"hip/hip_cooperative_groups.h", "cpu", "", true},
    {"hip/hip_runtime_api.h", "hip cuda cpu", "", false},
};

typedef struct {
    Arena *arena;
    Source *source;
    const char *backend;
    bool is_offline;
    bool has_changed;
    bool has_host_code;
} Adapter;

static bool has_file(const Source *source, const char *name) {
    for (size_t i = 1; i < source->files.count; i++) {
        if (strcmp(source->files.items[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static const char *add_file(Adapter *adapter, const char *name, const char *text) {
    if (!has_file(adapter->source, name)) {
        VEC_PUSH(adapter->arena, adapter->source->files, (SourceFile){name, name, text});
    }
    return arena_printf(adapter->arena, "#include \"%s\"", name);
}

static const char *add_stand_in(Adapter *adapter, const char *file) {
    const char *name = arena_printf(adapter->arena, "common/compat/%s", file);
    if (strcmp(file, "fp8.h") == 0) {
        (void)add_stand_in(adapter, "bf16.h"); /* which it includes */
    }
    return add_file(adapter, name, builtin_text(name));
}

static const char *add_without_prelude(Adapter *adapter, const char *header) {
    return add_file(adapter, arena_printf(adapter->arena, "common/compat/%s", header),
                    arena_printf(adapter->arena, "%s#include <%s>\n%s",
                                 builtin_text("common/compat/before_cuda_library.h"), header,
                                 builtin_text("common/compat/after_cuda_library.h")));
}

static bool matches(const char *header, const char *pattern) {
    return fnmatch(pattern, header, FNM_EXTMATCH) == 0;
}

static bool mentions(const Source *source, const char *word) {
    bool found = false;
    for (size_t i = 0; i < source->files.count; i++) {
        found |= strstr(source->files.items[i].text, word) != NULL;
    }
    return found;
}

/* The directive to put for an #include of `header`, or NULL to leave it. */
static const char *replace(Adapter *adapter, const char *header) {
    if (matches(header, "@(cublas*|torch/*)") && mentions(adapter->source, "_bfloat16")) {
        return add_stand_in(adapter, "bf16.h"); /* which kernels get through such a header */
    }
    if (matches(header, host_headers)) {
        return "";
    }
    bool is_cuda = strcmp(adapter->backend, "cuda") == 0;
    header = is_cuda && strcmp(header, "hip/hip_cooperative_groups.h") == 0 ? "cooperative_groups.h"
                                                                            : header;
    if (is_cuda && !adapter->is_offline && matches(header, cuda_library_headers)) {
        return add_without_prelude(adapter, header);
    }
    bool is_known = false;
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++) {
        const char *replacement = stand_ins[i].replacement;
        is_known |= matches(header, stand_ins[i].headers);
        if (word_is_among(adapter->backend, stand_ins[i].backends) &&
            (stand_ins[i].is_also_offline || !adapter->is_offline) &&
            matches(header, stand_ins[i].headers)) {
            return *replacement == '\0'  ? ""
                   : *replacement == '<' ? arena_printf(adapter->arena, "#include %s", replacement)
                                         : add_stand_in(adapter, replacement);
        }
    }
    return adapter->has_host_code && !is_known && matches(header, library_headers) ? "" : NULL;
}

static bool includes_host_header(Arena *arena, const Source *source) {
    for (size_t i = 0; i < source->files.count; i++) {
        for (const char *line = source->files.items[i].text; *line != '\0';) {
            const char *header = source_read_include(arena, line, &(bool){false}, &line);
            if (header != NULL && !has_file(source, header) && matches(header, host_headers)) {
                return true;
            }
            line = strchrnul(line, '\n');
            line += *line == '\n';
        }
    }
    return false;
}

static const char *replace_includes(Adapter *adapter, const char *text) {
    Buf out = {0};
    while (*text != '\0') {
        const char *rest = NULL;
        bool is_quoted = false;
        const char *header = source_read_include(adapter->arena, text, &is_quoted, &rest);
        bool is_own = header == NULL || (is_quoted && has_file(adapter->source, header));
        const char *directive = is_own ? NULL : replace(adapter, header);
        if (directive != NULL) {
            buf_add_text(&out, directive);
            adapter->has_changed = true;
            text = rest;
        }
        size_t length = strcspn(text, "\n");
        length += strspn(text + length, "\n");
        buf_add(&out, text, length);
        text += length;
    }
    return buf_finish(&out, adapter->arena);
}

bool source_adapt(Arena *arena, const Program *program, const char *backend, bool is_offline,
                  Source *adapted) {
    const Source *source = program->source;
    size_t count = source->files.count;
    *adapted = *source;
    adapted->files.items = arena_copy(arena, source->files.items, count, sizeof(SourceFile));
    adapted->files.capacity = count;
    Adapter adapter = {
        .arena = arena, .source = adapted, .backend = backend, .is_offline = is_offline};
    adapter.has_host_code =
        host_code_remove(arena, program, includes_host_header(arena, source), adapted);
    for (size_t i = 0; i < count; i++) {
        const char *text = replace_includes(&adapter, adapted->files.items[i].text);
        adapted->files.items[i].text = text;
    }
    if (!adapter.has_host_code || is_offline) {
        return adapter.has_changed || adapter.has_host_code;
    }
    /* For a `using namespace std` whose headers have gone. */
    const char **text = &adapted->files.items[0].text;
    *text = arena_printf(arena, "namespace std {}\n#line 1\n%s", *text);
    return true;
}
