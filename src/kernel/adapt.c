#include "kernel/adapt.h"

#include "core/builtin.h"
#include "kernel/host_code.h"
#include "kernel/source.h"
#include "util/suggest.h"

#include <fnmatch.h>
#include <string.h>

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
    {"hip/hip_runtime_api.h", "hip cuda cpu", "", false},
};

typedef struct {
    Arena *arena;
    Source *source;
    const char *backend;
    bool is_offline;
    bool has_changed;
    bool has_host_header;
} Adapter;

static bool has_file(const Source *source, const char *name) {
    for (size_t i = 1; i < source->files.count; i++) {
        if (strcmp(source->files.items[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static const char *add_stand_in(Adapter *adapter, const char *file) {
    const char *name = arena_printf(adapter->arena, "common/compat/%s", file);
    if (!has_file(adapter->source, name)) {
        VEC_PUSH(adapter->arena, adapter->source->files,
                 (SourceFile){name, name, builtin_text(name)});
    }
    if (strcmp(file, "fp8.h") == 0) {
        (void)add_stand_in(adapter, "bf16.h"); /* which it includes */
    }
    return arena_printf(adapter->arena, "#include \"%s\"", name);
}

/* The directive to put for an #include of `header`, or NULL to leave it. */
static const char *replace(Adapter *adapter, const char *header) {
    if (host_code_owns_header(header)) {
        adapter->has_host_header = true;
        return "";
    }
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++) {
        const char *replacement = stand_ins[i].replacement;
        if (word_is_among(adapter->backend, stand_ins[i].backends) &&
            (stand_ins[i].is_also_offline || !adapter->is_offline) &&
            fnmatch(stand_ins[i].headers, header, FNM_EXTMATCH) == 0) {
            return *replacement == '\0'  ? ""
                   : *replacement == '<' ? arena_printf(adapter->arena, "#include %s", replacement)
                                         : add_stand_in(adapter, replacement);
        }
    }
    return NULL;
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
    Adapter adapter = {arena, adapted, backend, is_offline, false, false};
    for (size_t i = 0; i < count; i++) {
        const char *text = replace_includes(&adapter, source->files.items[i].text);
        adapted->files.items[i].text = text;
    }
    Source own = *adapted;
    own.files.count = count;
    if (!host_code_remove(arena, &own, program->macros, adapter.has_host_header)) {
        return adapter.has_changed;
    }
    /* For a `using namespace std` whose headers have gone. */
    const char **text = &adapted->files.items[0].text;
    *text = is_offline ? *text : arena_printf(arena, "namespace std {}\n#line 1\n%s", *text);
    return true;
}
