/* The device half of an exported source: the kernel with its macros and includes in one file. */
#include "export/codegen/standalone.h"

#include "core/builtin.h"
#include "export/codegen/isolation.h"
#include "util/map.h"
#include "util/size.h"
#include "util/suggest.h"

#include <string.h>

enum { MAX_DEPTH = 64, MAX_BYTES = 64 << 20 };

static const char prelude_folder[] = "common/prelude/";
/* It stands in for the C headers that only a run-time compiler lacks. */
static const char standard_prelude[] = "common/prelude/standard.h";

typedef struct {
    const Standalone *unit;
    Buf body;
    Buf includes; /* the system's, which must come before a tunable of any name is a macro */
    Map inlined;  /* by a file's text: whether it is open, or was inlined outside any #if */
    Map included;
} Flattener;

/* What follows the word, if the line is that directive; else NULL. */
static const char *directive(const char *line, const char *word) {
    line += strspn(line, " \t");
    if (*line != '#') {
        return NULL;
    }
    line += 1 + strspn(line + 1, " \t");
    return strncmp(line, word, strlen(word)) == 0
               ? line + strlen(word) + strspn(line + strlen(word), " \t")
               : NULL;
}

static bool is_pragma_once(const char *line) {
    const char *pragma = directive(line, "pragma");
    return pragma != NULL && strncmp(pragma, "once", strlen("once")) == 0;
}

static int nesting_change(const char *line) {
    if (directive(line, "if") != NULL) {
        return 1;
    }
    return directive(line, "endif") != NULL ? -1 : 0;
}

static const char *next_line(const char *line) {
    line = strchrnul(line, '\n');
    return *line == '\0' ? line : line + 1;
}

/* Whether one #ifndef and its #define open the file, and that #ifndef's #endif closes it. */
static bool has_guard(const char *text) {
    static const char *const opening[] = {"ifndef", "define"};
    int depth = 0;
    size_t seen = 0;
    for (const char *line = text; *line != '\0'; line = next_line(line)) {
        if (directive(line, "") == NULL) {
            continue;
        }
        const char *expected = seen < COUNT_OF(opening) ? opening[seen] : "";
        if (directive(line, expected) == NULL || (seen > 0 && depth == 0)) {
            return false;
        }
        depth += nesting_change(line);
        seen++;
    }
    return seen > 2;
}

static const char *find_text(const Flattener *flattener, const char *name) {
    const Source *source = flattener->unit->call->program.source;
    if (strcmp(name, standard_prelude) == 0) {
        return "";
    }
    for (size_t i = 1; i < source->files.count; i++) {
        if (strcmp(source->files.items[i].name, name) == 0) {
            return source->files.items[i].text;
        }
    }
    return strncmp(name, prelude_folder, strlen(prelude_folder)) == 0 ? builtin_text(name) : NULL;
}

static const char *find_on_disk(const Flattener *flattener, const char *name) {
    const DiskHeaders *disk = &flattener->unit->disk;
    for (size_t i = 0; i < disk->files.count; i++) {
        if (strcmp(disk->files.items[i].name, name) == 0) {
            const char *text = disk->files.items[i].text;
            return strncmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text;
        }
    }
    return NULL;
}

/* Moves a system include to the top. It may have been under an #if, so it is made conditional. */
static void hoist_include(Flattener *flattener, const char *name) {
    if (flattener->unit->is_cuda && strncmp(name, "hip/", strlen("hip/")) == 0) {
        name = strcmp(name, "hip/hip_fp16.h") == 0 ? "cuda_fp16.h" : "cuda_runtime.h";
    }
    if (!flattener->unit->is_cuda && strncmp(name, "cuda", strlen("cuda")) == 0) {
        name = "hip/hip_runtime.h";
    }
    if (!map_find_text(&flattener->included, name, NULL)) {
        map_intern(&flattener->included, name);
        buf_printf(&flattener->includes, "#if __has_include(<%s>)\n#include <%s>\n#endif\n", name,
                   name);
    }
}

static bool add_text(Flattener *flattener, const char *text, bool is_certain, int depth);

static bool add_include(Flattener *flattener, const char *operand, bool is_certain, int depth) {
    const char *name =
        arena_strndup(flattener->unit->arena, operand + 1, strcspn(operand + 1, "\">\n"));
    const char *text = *operand == '"' ? find_text(flattener, name) : NULL;
    text = text == NULL ? find_on_disk(flattener, name) : text;
    if (text == NULL) {
        hoist_include(flattener, name);
    }
    return text == NULL || add_text(flattener, text, is_certain, depth + 1);
}

/* Inlines a header each time it is included, unless it has a guard and an earlier copy was outside
 * any #if. `is_certain` says that of this copy. False if the includes recurse without end. */
static bool add_text(Flattener *flattener, const char *text, bool is_certain, int depth) {
    Buf *out = &flattener->body;
    bool is_once = false;
    for (const char *line = text; *line != '\0'; line = next_line(line)) {
        is_once |= is_pragma_once(line);
    }
    bool is_guarded = has_guard(text);
    size_t *inlined = map_entry_text(&flattener->inlined, text, false);
    if ((is_once || is_guarded) && *inlined) {
        return true;
    }
    *inlined = true;
    if (is_once) {
        Digest digest = digest_of(text, strlen(text));
        buf_printf(out, "#ifndef HS_ONCE_%s\n#define HS_ONCE_%s\n", digest.hex, digest.hex);
    }
    int conditions = is_guarded ? -1 : 0;
    bool ends = depth < MAX_DEPTH && out->size < MAX_BYTES;
    for (const char *line = text; ends && *line != '\0'; line = next_line(line)) {
        const char *operand = directive(line, "include");
        conditions += nesting_change(line);
        if (operand != NULL && (*operand == '"' || *operand == '<')) {
            ends = add_include(flattener, operand, is_certain && conditions == 0, depth);
        } else if (!is_pragma_once(line)) {
            buf_add(out, line, strcspn(line, "\n"));
            buf_add_char(out, '\n');
        }
    }
    buf_add_text(out, is_once ? "#endif\n" : "");
    *map_entry_text(&flattener->inlined, text, false) = is_certain;
    return ends;
}

/* The descriptor's -D flags, its tunables and defines, and new names for the entries. */
static Settings gather_macros(const Standalone *unit) {
    Arena *arena = unit->arena;
    const Program *program = &unit->call->program;
    Buf lines = {0};
    const StringList *definitions = &unit->disk.search.definitions;
    for (size_t i = 0; i < definitions->count; i++) {
        const char *definition = definitions->items[i];
        buf_printf(&lines, "%s%s\n", definition, strchr(definition, '=') != NULL ? "" : "=1");
    }
    buf_add_text(&lines, program->macros);
    for (size_t i = 0; i < unit->call->launches.count; i++) {
        const char *entry = unit->call->launches.items[i].entry;
        if (entry[word_length(entry)] == '\0') {
            buf_printf(&lines, "\n%s=%s", entry, isolation_kernel_name(unit, entry));
        }
    }
    Settings macros = {0};
    char *rest = buf_finish(&lines, arena);
    for (char *line; (line = strsep(&rest, "\n")) != NULL;) {
        const char *name = strsep(&line, "=");
        if (line != NULL && settings_find(&macros, name) == NULL) {
            VEC_PUSH(arena, macros, (Setting){.name = name, .text = line});
        }
    }
    return macros;
}

/* hipcc's host pass refuses constants that __device__ functions compute, which hiprtc never shows
 * it. It needs only the kernels' names: the runtime takes their parameters from the code object. */
static void add_host_stubs(const Standalone *unit, Buf *out) {
    Map seen = {0};
    buf_add_text(out, "#else\n");
    for (size_t i = 0; i < unit->call->launches.count; i++) {
        const char *entry = unit->call->launches.items[i].entry;
        if (*map_entry_text(&seen, entry, i) == i) {
            buf_printf(out, "extern \"C\" __global__ void %s() {}\n",
                       isolation_kernel_name(unit, entry));
        }
    }
    buf_add_text(out, "#endif\n");
    map_free(&seen);
}

const char *standalone_finder(const Standalone *unit, const char *name) {
    size_t index = 0;
    while (strcmp(unit->symbols.items[index].name, name) != 0) {
        index++;
    }
    return arena_printf(unit->arena, "hs_symbol_%zu", index);
}

/* They stand beside the source, where its names and macros mean what they meant when it was tuned.
 * A name that starts with :: is in the source's namespace now. */
static void add_finders(const Standalone *unit, Buf *out) {
    for (size_t i = 0; i < unit->symbols.count; i++) {
        const char *name = unit->symbols.items[i].name;
        buf_printf(out, "static const void *%s() {\n    return (const void *)&%s;\n}\n",
                   standalone_finder(unit, name), name + strspn(name, ": "));
    }
}

static void add_definitions(const Settings *macros, size_t first, size_t end, Buf *out) {
    for (size_t i = first; i < end; i++) {
        buf_printf(out, "#define %s %s\n", macros->items[i].name, macros->items[i].text);
    }
}

Status standalone_add_kernels(const Standalone *unit, Buf *out, Error *error) {
    Flattener flattener = {.unit = unit};
    Buf *body = &flattener.body;
    Settings macros = gather_macros(unit);
    /* The warnings are for what `if constexpr` leaves unreachable or unused. */
    buf_add_text(body, unit->is_cuda ? "\n#pragma nv_diag_suppress 111, 128, 177, 550" : "");
    const Arch *arch = arch_find(unit->device->arch);
    buf_printf(body, "\n#define HS_SM %d\n#define HS_CDNA %d\n#define HS_RDNA %d\n%s",
               arch_sm(unit->device->arch), arch->cdna, arch->rdna,
               unit->is_cuda ? "" : "#define HS_LEAN 0\n");
    bool ends = add_text(
        &flattener,
        find_text(&flattener, unit->is_cuda ? "common/prelude/cuda.h" : "common/prelude/hip.h"),
        true, 0);
    buf_add_char(body, '\n');
    /* The compiler read -D before -include, and both before the candidate's macros. */
    size_t flag_macros = size_min(unit->disk.search.definitions.count, macros.count);
    add_definitions(&macros, 0, flag_macros, body);
    for (size_t i = 0; ends && i < unit->disk.search.forced.count; i++) {
        const char *operand =
            arena_printf(unit->arena, "\"%s\"", unit->disk.search.forced.items[i]);
        ends = add_include(&flattener, operand, true, 0);
    }
    add_definitions(&macros, flag_macros, macros.count, body);
    buf_add_char(body, '\n');
    ends = ends && add_text(&flattener, unit->call->program.source->files.items[0].text, true, 0);
    buf_add_char(body, '\n');
    add_finders(unit, body);
    for (size_t i = 0; i < macros.count; i++) {
        buf_printf(body, "#undef %s\n", macros.items[i].name);
    }
    /* No stub can be written for a C++ name, so hipcc's host pass sees such a source too. */
    bool has_stubs = !unit->is_cuda && unit->symbols.count == 0;
    buf_add_text(out, unit->is_cuda ? "#include <cuda.h>\n#include <cuda_runtime.h>\n"
                                    : "#define HIP_ENABLE_WARP_SYNC_BUILTINS\n"
                                      "#include <hip/hip_runtime.h>\n");
    buf_printf(out,
               "#include <float.h>\n#include <limits.h>\n#include <math.h>\n#include <stddef.h>\n"
               "#include <stdint.h>\n#include <stdio.h>\n#include <string.h>\n%s%s",
               buf_text(&flattener.includes), has_stubs ? "\n#ifdef __HIP_DEVICE_COMPILE__\n" : "");
    isolation_add(unit, buf_text(body), out);
    if (has_stubs) {
        add_host_stubs(unit, out);
    }
    buf_free(body);
    buf_free(&flattener.includes);
    map_free(&flattener.inlined);
    map_free(&flattener.included);
    return ends ? STATUS_OK
                : error_set(error, STATUS_BAD_INPUT, "its headers include each other without end");
}
