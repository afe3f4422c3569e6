#include "kernel/source.h"

#include "core/builtin.h"
#include "kernel/disk_headers.h"
#include "util/files.h"
#include "util/lines.h"

#include <string.h>

enum { MAX_FILES = 1024, MAX_FILE_BYTES = 16 << 20 };

/* How messages name a built-in file. */
static const char builtin_prefix[] = "kernels/";

typedef struct {
    Arena *arena;
    Source *source;
    VEC(bool) is_builtin; /* of each file */
    Error *error;
} SourceLoader;

/* Without its "." and ".." parts, as the table of built-in files spells it. */
static const char *tidy_path(Arena *arena, const char *path) {
    char *tidy = arena_alloc(arena, strlen(path) + 2, 1);
    size_t used = 0;
    for (const char *at = path; *at != '\0'; at += strspn(at, "/")) {
        size_t length = strcspn(at, "/");
        if (length == 2 && strncmp(at, "..", 2) == 0 && used > 0) {
            const char *slash = memrchr(tidy, '/', used - 1);
            used = slash == NULL ? 0 : (size_t)(slash - tidy) + 1;
        } else if (length != 1 || *at != '.') {
            memcpy(tidy + used, at, length);
            used += length;
            tidy[used++] = '/';
        }
        at += length;
    }
    tidy[used == 0 ? 0 : used - 1] = '\0';
    return tidy;
}

static bool find_builtin(Arena *arena, const char *path, SourceFile *file) {
    const char *tidy = tidy_path(arena, path);
    file->text = builtin_text(tidy);
    file->path = arena_printf(arena, "%s%s", builtin_prefix, tidy);
    return file->text != NULL;
}

/* The folder of the flag at `index`, if it is -I. */
static const char *include_folder(const StringList *flags, size_t index) {
    const char *flag = flags->items[index];
    if (strcmp(flag, "-I") == 0) {
        return index + 1 < flags->count ? flags->items[index + 1] : NULL;
    }
    return strncmp(flag, "-I", 2) == 0 ? flag + 2 : NULL;
}

static Status read_if_there(SourceLoader *loader, const char *folder, SourceFile *file) {
    const char *path = path_join(loader->arena, folder, file->name);
    if (!file_exists(path)) {
        return STATUS_OK;
    }
    file->path = path;
    return lines_read_file(path, MAX_FILE_BYTES, loader->arena, &file->text, loader->error);
}

/* Leaves `file->text` NULL if it is nowhere. */
static Status find_include(SourceLoader *loader, size_t includer, SourceFile *file,
                           bool *is_builtin) {
    Arena *arena = loader->arena;
    const char *includer_path = loader->source->files.items[includer].path;
    if (loader->is_builtin.items[includer]) {
        const char *folder = path_folder(arena, includer_path + strlen(builtin_prefix));
        *is_builtin = find_builtin(arena, path_join(arena, folder, file->name), file);
    } else {
        TRY(read_if_there(loader, path_folder(arena, includer_path), file));
    }
    for (size_t i = 0; i < loader->source->flags.count && file->text == NULL; i++) {
        const char *folder = include_folder(&loader->source->flags, i);
        if (folder != NULL) {
            const char *home = path_folder(arena, loader->source->files.items[0].path);
            TRY(read_if_there(loader, path_join(arena, home, folder), file));
        }
    }
    if (file->text == NULL) {
        *is_builtin = find_builtin(arena, file->name, file);
    }
    return STATUS_OK;
}

static Status add_include(SourceLoader *loader, size_t includer, const char *name, SourceLoc loc) {
    SourceFile file = {.name = name};
    bool is_builtin = false;
    TRY(find_include(loader, includer, &file, &is_builtin));
    if (file.text == NULL) {
        return STATUS_OK;
    }
    for (size_t i = 1; i < loader->source->files.count; i++) {
        const SourceFile *known = &loader->source->files.items[i];
        if (strcmp(known->name, name) != 0) {
            continue;
        }
        /* Run-time compilers know a header only by how it is spelled. */
        return strcmp(known->text, file.text) == 0
                   ? STATUS_OK
                   : error_at(loader->error, loc, "\"%s\" means both %s and %s; rename one of them",
                              name, known->path, file.path);
    }
    if (loader->source->files.count == MAX_FILES) {
        return error_at(loader->error, loc, "more included files than the limit of %d", MAX_FILES);
    }
    VEC_PUSH(loader->arena, loader->source->files, file);
    VEC_PUSH(loader->arena, loader->is_builtin, is_builtin);
    return STATUS_OK;
}

const char *source_read_include(Arena *arena, const char *line, bool *is_quoted,
                                const char **rest) {
    static const char *const tokens[] = {"#", "include"};
    line += strspn(line, " \t");
    for (size_t i = 0; i < COUNT_OF(tokens); i++) {
        if (strncmp(line, tokens[i], strlen(tokens[i])) != 0) {
            return NULL;
        }
        line += strlen(tokens[i]);
        line += strspn(line, " \t");
    }
    if (*line != '"' && *line != '<') {
        return NULL;
    }
    *is_quoted = *line++ == '"';
    size_t length = strcspn(line, *is_quoted ? "\"\n" : ">\n");
    if (length == 0 || line[length] != (*is_quoted ? '"' : '>')) {
        return NULL;
    }
    *rest = line + length + 1;
    return arena_strndup(arena, line, length);
}

static Status add_includes(SourceLoader *loader, size_t includer) {
    SourceFile file = loader->source->files.items[includer];
    SourceLoc loc = {file.path, 1};
    for (const char *line = file.text; *line != '\0'; loc.line++) {
        bool is_quoted = false;
        const char *name = source_read_include(loader->arena, line, &is_quoted, &line);
        if (name != NULL && is_quoted) {
            TRY(add_include(loader, includer, name, loc));
        }
        line = strchrnul(line, '\n');
        line += *line == '\n' ? 1 : 0;
    }
    return STATUS_OK;
}

/* An empty digest adds nothing, so that only sources with such headers have them in their keys. */
static void add_unless_empty(Hasher *hasher, Digest digest) {
    hasher_add(hasher, digest.hex, strlen(digest.hex));
}

static Digest digest_source(const Source *source) {
    Arena scratch = {0};
    Hasher hasher = hasher_start();
    hasher_add_int(&hasher, (int64_t)source->flags.count);
    for (size_t i = 0; i < source->flags.count; i++) {
        hasher_add_text(&hasher, source->flags.items[i]);
    }
    for (size_t i = 0; i < source->files.count; i++) {
        hasher_add_text(&hasher, i == 0 ? "" : source->files.items[i].name);
        hasher_add_text(&hasher, source->files.items[i].text);
    }
    add_unless_empty(&hasher, disk_headers_find(&scratch, source).digest);
    arena_free(&scratch);
    return hasher_finish(&hasher);
}

bool source_matches_disk(const Source *source) {
    Digest now = digest_source(source);
    return digest_equal(&now, &source->digest);
}

static Status gather(Arena *arena, SourceFile first, bool is_builtin, const StringList *flags,
                     Source *source, Error *error) {
    Source made = {0};
    SourceLoader loader = {.arena = arena, .source = &made, .error = error};
    for (size_t i = 0; flags != NULL && i < flags->count; i++) {
        VEC_PUSH(arena, made.flags, arena_strdup(arena, flags->items[i]));
    }
    first.name = basename(first.path);
    VEC_PUSH(arena, made.files, first);
    VEC_PUSH(arena, loader.is_builtin, is_builtin);
    for (size_t i = 0; i < made.files.count; i++) {
        TRY(add_includes(&loader, i));
    }
    made.digest = digest_source(&made);
    *source = made;
    return STATUS_OK;
}

Status source_load(Arena *arena, const char *path, const StringList *flags, Source *source,
                   Error *error) {
    SourceFile file = {.path = arena_strdup(arena, path)};
    TRY(lines_read_file(file.path, MAX_FILE_BYTES, arena, &file.text, error));
    return gather(arena, file, false, flags, source, error);
}

Status source_load_builtin(Arena *arena, const char *path, const StringList *flags, Source *source,
                           Error *error) {
    SourceFile file = {0};
    if (!find_builtin(arena, path, &file)) {
        return error_set(error, STATUS_BAD_INPUT, "%s is not a built-in file", file.path);
    }
    return gather(arena, file, true, flags, source, error);
}

Program program_make(const Source *source, const char *macros, const Device *device) {
    const char *const parts[] = {source->digest.hex, macros, device->backend, device->arch,
                                 device->compiler};
    Hasher hasher = hasher_start();
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        hasher_add_text(&hasher, parts[i]);
    }
    add_unless_empty(&hasher, disk_headers_of_macros(source, macros));
    return (Program){.source = source, .macros = macros, .key = hasher_finish(&hasher)};
}
