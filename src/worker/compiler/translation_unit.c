#include "worker/compiler/translation_unit.h"

#include "compile/log.h"
#include "core/arch.h"
#include "core/builtin.h"
#include "kernel/source.h"
#include "util/files.h"

#include <string.h>

static const char prelude_folder[] = "common/prelude/";
static const char std_names[] = "common/prelude/std_names.h";

static const StandIn stand_ins_everywhere[] = {
    {"hip/hip_runtime.h", ""}, {"hip/hip_vector_types.h", ""},
    {"cuda_runtime.h", ""},    {"math.h", ""},
    {"cmath", std_names},      {0},
};

static const StandIn stand_ins_for_system[] = {
    {"stdint.h", ""}, {"stddef.h", ""}, {"stdio.h", ""},        {"string.h", ""},
    {"float.h", ""},  {"limits.h", ""}, {"cstdint", std_names}, {"cstddef", std_names},
    {"cstdio", ""},   {"cfloat", ""},   {"climits", ""},        {0},
};

typedef struct {
    Arena *arena;
    const Source *source;
    const Dialect *dialect;
    TranslationUnit unit;
} Maker;

static const char *add_file(Maker *maker, const char *name, const char *text) {
    for (size_t i = 0; i < maker->unit.names.count; i++) {
        if (strcmp(maker->unit.names.items[i], name) == 0) {
            return name;
        }
    }
    VEC_PUSH(maker->arena, maker->unit.names, name);
    VEC_PUSH(maker->arena, maker->unit.texts, text);
    return name;
}

/* NULL unless `path` is a file of the prelude. */
static const char *add_prelude_file(Maker *maker, const char *path) {
    const char *text = builtin_text(path);
    if (text == NULL || strncmp(path, prelude_folder, strlen(prelude_folder)) != 0) {
        return NULL;
    }
    return add_file(maker, arena_printf(maker->arena, "hs_prelude_%s", basename(path)), text);
}

/* A file under two spellings gets one name, or its #pragma once would not hold. */
static const char *add_source_file(Maker *maker, const char *header) {
    const SourceFile *files = maker->source->files.items;
    for (size_t i = 1; i < maker->source->files.count; i++) {
        if (strcmp(files[i].name, header) == 0) {
            size_t first = 0;
            while (strcmp(files[first].text, files[i].text) != 0) {
                first++;
            }
            return add_file(maker, compile_file_name(maker->arena, first), files[i].text);
        }
    }
    return NULL;
}

static const char *find_stand_in(const Dialect *dialect, const char *header) {
    const StandIn *lists[] = {dialect->stand_ins, stand_ins_everywhere,
                              dialect->has_system_headers ? NULL : stand_ins_for_system};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (const StandIn *at = lists[i]; at != NULL && at->header != NULL; at++) {
            if (strcmp(at->header, header) == 0) {
                return at->replacement;
            }
        }
    }
    return NULL;
}

/* The directive to put for an #include of `header`; NULL leaves it to the compiler. */
static const char *redirect(Maker *maker, const char *header, bool quoted) {
    const char *name = quoted ? add_source_file(maker, header) : NULL;
    if (name == NULL) {
        maker->unit.includes_toolkit |= strncmp(header, "hip/", 4) == 0;
        const char *stand_in = find_stand_in(maker->dialect, header);
        if (stand_in != NULL && (*stand_in == '\0' || *stand_in == '<')) {
            return *stand_in == '\0' ? "" : arena_printf(maker->arena, "#include %s", stand_in);
        }
        name = add_prelude_file(maker, stand_in != NULL ? stand_in : header);
    }
    return name == NULL ? NULL : arena_printf(maker->arena, "#include \"%s\"", name);
}

/* If `line` starts with an #include, rewrites it and returns what follows; else returns `line`. */
static const char *rewrite_include(Maker *maker, const char *line, Buf *out) {
    bool is_quoted = false;
    const char *rest = NULL;
    const char *header = source_read_include(maker->arena, line, &is_quoted, &rest);
    const char *directive = header == NULL ? NULL : redirect(maker, header, is_quoted);
    if (directive == NULL) {
        return line;
    }
    buf_add_text(out, directive);
    return rest;
}

static const char *rewrite_includes(Maker *maker, const char *text) {
    Buf out = {0};
    while (*text != '\0') {
        text = rewrite_include(maker, text, &out);
        size_t length = strcspn(text, "\n");
        length += strspn(text + length, "\n");
        buf_add(&out, text, length);
        text += length;
    }
    return buf_finish(&out, maker->arena);
}

/* The cpu prelude gives 32 lanes only where HS_SM is set, and RDNA has 32 too. That is mended here
 * because the prelude's text is in every trial's key: to edit it would have all resumed runs start
 * over. */
static void add_prelude(Buf *out, const char *arch, const Dialect *dialect) {
    const Arch *row = arch_find(arch);
    buf_printf(out, "#define HS_CDNA %d\n#define HS_RDNA %d\n", row->cdna, row->rdna);
    if (row->rdna > 0) {
        buf_printf(out,
                   "#define HS_SM HS_CPU\n#include \"%s\"\n#undef HS_SM\n#define HS_SM 0\n"
                   "#undef HS_WAVE\n#define HS_WAVE 32\n",
                   dialect->prelude);
    } else {
        buf_printf(out, "#define HS_SM %d\n#include \"%s\"\n", arch_sm(arch), dialect->prelude);
    }
}

/* The macros follow the prelude, so that a tunable of any name leaves it whole. */
static const char *main_text(Arena *arena, const Program *program, const char *arch,
                             const Dialect *dialect) {
    Buf out = {0};
    add_prelude(&out, arch, dialect);
    for (const char *line = program->macros; *line != '\0';) {
        int length = (int)strcspn(line, "\n");
        int name_length = (int)strcspn(line, "=\n");
        int value_at = name_length < length ? name_length + 1 : length;
        buf_printf(&out, "#define %.*s %.*s\n", name_length, line, length - value_at,
                   line + value_at);
        line += (size_t)length + strspn(line + length, "\n");
    }
    buf_printf(&out, "#include \"%s\"\n", compile_file_name(arena, 0));
    return buf_finish(&out, arena);
}

TranslationUnit unit_make(Arena *arena, const Program *program, const char *arch,
                          const Dialect *dialect) {
    Maker maker = {.arena = arena, .source = program->source, .dialect = dialect};
    maker.unit.symbols = symbols_of_program(arena, program);
    add_file(&maker, "hs_main.cpp", main_text(arena, program, arch, dialect));
    add_file(&maker, compile_file_name(arena, 0), program->source->files.items[0].text);
    for (size_t i = 0; i < maker.unit.texts.count; i++) {
        const char *rewritten = rewrite_includes(&maker, maker.unit.texts.items[i]);
        maker.unit.texts.items[i] = rewritten;
    }
    return maker.unit;
}

Digest unit_dialect_digest(const Dialect *dialect, const char *const *flags) {
    Hasher hasher = hasher_start();
    for (size_t i = 0; i < builtin_file_count; i++) {
        if (strncmp(builtin_files[i].path, prelude_folder, strlen(prelude_folder)) == 0) {
            hasher_add_text(&hasher, builtin_files[i].text);
        }
    }
    const StandIn *lists[] = {dialect->stand_ins, stand_ins_everywhere, stand_ins_for_system};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (const StandIn *at = lists[i]; at->header != NULL; at++) {
            hasher_add_text(&hasher, at->header);
            hasher_add_text(&hasher, at->replacement);
        }
    }
    for (; *flags != NULL; flags++) {
        hasher_add_text(&hasher, *flags);
    }
    return hasher_finish(&hasher);
}

void unit_add_flags(Arena *arena, const Source *source, StringList *flags) {
    const char *home = path_folder(arena, source->files.items[0].path);
    for (size_t i = 0; i < source->flags.count; i++) {
        const char *flag = source->flags.items[i];
        if (strncmp(flag, "-I", 2) == 0) {
            bool is_apart = flag[2] == '\0' && i + 1 < source->flags.count;
            const char *folder = is_apart ? source->flags.items[++i] : flag + 2;
            flag = arena_printf(arena, "-I%s", path_join(arena, home, folder));
        }
        VEC_PUSH(arena, *flags, flag);
    }
}

void flags_append(Arena *arena, const char *const *more, StringList *flags) {
    for (; *more != NULL; more++) {
        VEC_PUSH(arena, *flags, *more);
    }
}
