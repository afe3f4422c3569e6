#include "kernel/disk_headers.h"

#include "util/files.h"
#include "util/map.h"
#include "util/suggest.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char header_endings[] =
    ".h .hh .hpp .hxx .h++ .cuh .inc .inl .ipp .tcc .tpp .def .hip .cu .c .cc .cpp .cxx";
/* Every worker puts its prelude in their place, where a Source's own file includes them. */
static const char replaced_headers[] = "hip/hip_runtime.h hip/hip_vector_types.h hip/hip_fp16.h "
                                       "cuda_runtime.h math.h cmath";

typedef struct {
    const char *path; /* NULL for a file of the Source, which the compiler does not see on disk */
    const char *text;
    bool is_toolkit;
} ScannedFile;

typedef struct {
    Arena *arena;   /* for the answer */
    Arena *scratch; /* for the rest */
    const Source *source;
    DiskHeaders found;
    VEC(ScannedFile) queue;
    Map positions; /* in the queue, by resolved path */
    Map visited;   /* words that were looked up, and folders */
    Hasher hasher;
} HeaderScan;

typedef struct {
    const char *name;
    bool is_quoted;
    bool is_plain; /* an ordinary #include, on a line of its own */
} HeaderUse;

static bool is_new(Map *seen, const char *key) {
    return (*map_entry_text(seen, key, 0))++ == 0;
}

static void prevent_inlining(HeaderScan *scan, const char *why, const char *name) {
    if (scan->found.why_not_inlinable == NULL) {
        scan->found.why_not_inlinable = arena_printf(scan->arena, "%s %s", name, why);
    }
}

/* Adds the file to the digest and to the queue. Returns its text, or NULL if there is none. */
static const char *take_file(HeaderScan *scan, const char *label, const char *name,
                             const char *path, bool is_toolkit) {
    struct stat about;
    if (stat(path, &about) != 0 || !S_ISREG(about.st_mode)) {
        return NULL;
    }
    size_t position =
        *map_entry_text(&scan->positions, path_resolve(scan->scratch, path), scan->queue.count);
    Buf text = {0};
    Error ignored; /* the compiler will say it */
    if (position == scan->queue.count) {
        (void)file_read(path, SIZE_MAX, &text, &ignored);
        hasher_add_text(&scan->hasher, digest_of(buf_text(&text), text.size).hex);
        VEC_PUSH(scan->scratch, scan->queue,
                 (ScannedFile){path, buf_finish(&text, scan->scratch), is_toolkit});
    }
    hasher_add_text(&scan->hasher, label);
    hasher_add_text(&scan->hasher, name);
    hasher_add_int(&scan->hasher, (int64_t)position);
    return scan->queue.items[position].text;
}

static const char *text_named(const SourceFile *files, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++) {
        if (strcmp(files[i].name, name) == 0) {
            return files[i].text;
        }
    }
    return NULL;
}

static const char *carried_text(const Source *source, const char *name) {
    return text_named(source->files.items + 1, source->files.count - 1, name);
}

static bool is_toolkit_folder(Arena *arena, const char *folder) {
    return file_exists(path_join(arena, folder, "cuda_runtime.h")) ||
           file_exists(path_join(arena, folder, "hip/hip_runtime.h"));
}

static void look_in(HeaderScan *scan, const SearchFolder *folder, const ScannedFile *includer,
                    HeaderUse use) {
    Arena *scratch = scan->scratch;
    const char *path = path_join(scratch, folder->path, use.name);
    if (!file_exists(path)) {
        return;
    }
    bool is_toolkit = includer->is_toolkit || is_toolkit_folder(scratch, folder->path);
    const char *text = take_file(scan, folder->label, use.name, path, is_toolkit);
    if (text == NULL || is_toolkit) {
        return;
    }
    const char *known = text_named(scan->found.files.items, scan->found.files.count, use.name);
    const char *carried = carried_text(scan->source, use.name);
    if (!use.is_plain) {
        prevent_inlining(scan, "is named by something other than a plain #include", use.name);
    }
    if ((known != NULL && strcmp(known, text) != 0) ||
        (carried != NULL && strcmp(carried, text) != 0) ||
        (folder->is_after_system && file_exists(path_join(scratch, "/usr/include", use.name)))) {
        prevent_inlining(scan, "is the name of more than one header", use.name);
    }
    if (known == NULL) {
        Arena *arena = scan->arena;
        VEC_PUSH(arena, scan->found.files,
                 (SourceFile){arena_strdup(arena, use.name), arena_strdup(arena, path),
                              arena_strdup(arena, text)});
    }
}

static void look_up(HeaderScan *scan, const ScannedFile *includer, HeaderUse use) {
    if (includer->path == NULL) {
        bool is_carried = use.is_quoted && carried_text(scan->source, use.name) != NULL;
        if (use.is_plain && (is_carried || word_is_among(use.name, replaced_headers))) {
            return;
        }
        if (is_carried) {
            prevent_inlining(scan, "is named by something other than a plain #include", use.name);
        }
    }
    if (use.is_quoted) {
        SearchFolder near = {.label = "near", .path = "."};
        near.path = includer->path == NULL ? "." : path_folder(scan->scratch, includer->path);
        look_in(scan, &near, includer, use);
        /* It ends the search, unless this is an #include_next. */
        if (includer->path != NULL && use.is_plain &&
            file_exists(path_join(scan->scratch, near.path, use.name))) {
            return;
        }
    }
    for (size_t i = 0; i < scan->found.search.folders.count; i++) {
        const SearchFolder *folder = &scan->found.search.folders.items[i];
        if (use.is_quoted || !folder->is_for_quotes_only) {
            look_in(scan, folder, includer, use);
        }
    }
}

/* Steps over blanks, comments and escaped line ends. */
static const char *skip_gaps(const char *at) {
    for (;;) {
        at += strspn(at, " \t\r");
        const char *close = strncmp(at, "/*", 2) == 0 ? strstr(at + 2, "*/") : NULL;
        if (close != NULL) {
            at = close + 2;
        } else if (at[0] == '\\' && (at[1] == '\n' || at[1] == '\r')) {
            at += 1 + strspn(at + 1, "\r\n");
        } else {
            return at;
        }
    }
}

static void read_operand(HeaderScan *scan, const ScannedFile *file, const char *start,
                         bool is_plain) {
    const char *at = skip_gaps(start);
    if (*at == '"' || *at == '<') {
        HeaderUse use = {arena_strndup(scan->scratch, at + 1, strcspn(at + 1, "\">\n")), *at == '"',
                         is_plain && at == start + strspn(start, " \t")};
        look_up(scan, file, use);
    } else if (word_length(at) > 0) {
        scan->found.has_computed_name = true;
        if (!file->is_toolkit) {
            prevent_inlining(scan, "is a macro that names a header",
                             arena_strndup(scan->scratch, at, word_length(at)));
        }
    }
}

static void scan_file(HeaderScan *scan, ScannedFile file) {
    const char *text = file.text;
    text += strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    for (const char *hash = text; (hash = strchr(hash, '#')) != NULL; hash++) {
        const char *before = hash;
        while (before > text && (before[-1] == ' ' || before[-1] == '\t')) {
            before--;
        }
        bool starts_line = before == text || before[-1] == '\n';
        if (!starts_line && (before - text < 2 || strncmp(before - 2, "*/", 2) != 0)) {
            continue;
        }
        const char *word = skip_gaps(hash + 1);
        const char *directive = arena_strndup(scan->scratch, word, word_length(word));
        if (word_is_among(directive, "include include_next import embed")) {
            read_operand(scan, &file, word + strlen(directive),
                         starts_line && word == hash + 1 + strspn(hash + 1, " \t") &&
                             strcmp(directive, "include") == 0);
        }
    }
    for (const char *at = text; (at = strstr(at, "__has_include")) != NULL; at++) {
        const char *open = skip_gaps(at + word_length(at));
        bool is_its_definition = at - text >= 7 && strncmp(at - 7, "define ", 7) == 0;
        if (*open == '(' && !is_its_definition) {
            read_operand(scan, &file, open + 1, false);
        }
    }
    scan->found.has_computed_name |= strstr(text, ".incbin") != NULL;
}

/* A computed name may be any word of these lines that looks like a file's name. */
static void look_up_words(HeaderScan *scan, ScannedFile file, bool in_every_line) {
    char *lines = arena_strdup(scan->scratch, file.text);
    for (char *line; (line = strsep(&lines, "\n")) != NULL;) {
        if (!in_every_line && strstr(line, "define") == NULL && strstr(line, "inc") == NULL) {
            continue;
        }
        for (const char *word; (word = strtok_r(line, " \t\r\"<>(),=\\", &line)) != NULL;) {
            if (word[0] != '#' && is_new(&scan->visited, word)) {
                look_up(scan, &file, (HeaderUse){.name = word, .is_quoted = true});
            }
        }
    }
}

static void take_folder(HeaderScan *scan, const SearchFolder *root, const char *below) {
    Arena *scratch = scan->scratch;
    const char *folder = path_join(scratch, root->path, below);
    struct stat about;
    struct dirent **entries = NULL;
    if (stat(folder, &about) != 0 || !S_ISDIR(about.st_mode) ||
        !is_new(&scan->visited, arena_printf(scratch, "%ju %ju", (uintmax_t)about.st_dev,
                                             (uintmax_t)about.st_ino))) {
        return;
    }
    bool is_toolkit = is_toolkit_folder(scratch, root->path);
    int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *name = path_join(scratch, below, entries[i]->d_name);
        const char *ending = strrchr(entries[i]->d_name, '.');
        if (ending != NULL && word_is_among(ending, header_endings)) {
            take_file(scan, root->label, name, path_join(scratch, root->path, name), is_toolkit);
        }
        if (entries[i]->d_name[0] != '.') {
            take_folder(scan, root, name);
        }
        free(entries[i]);
    }
    free(entries);
}

static void scan_queue(HeaderScan *scan, size_t first) {
    for (size_t i = first; i < scan->queue.count; i++) {
        scan_file(scan, scan->queue.items[i]);
    }
}

static void take_all_that_a_macro_may_name(HeaderScan *scan) {
    const SearchPath *search = &scan->found.search;
    size_t scanned = scan->queue.count;
    for (size_t i = 0; i < search->definitions.count; i++) {
        look_up_words(scan, (ScannedFile){.text = search->definitions.items[i]}, true);
    }
    for (size_t i = 0; i < scanned; i++) {
        if (!scan->queue.items[i].is_toolkit) {
            look_up_words(scan, scan->queue.items[i], false);
        }
    }
    for (size_t i = 0; i < search->folders.count; i++) {
        take_folder(scan, &search->folders.items[i], ".");
    }
    scan_queue(scan, scanned);
}

static Digest finish(HeaderScan *scan) {
    bool found_any = scan->hasher.bytes.size > 0;
    Digest digest = hasher_finish(&scan->hasher);
    map_free(&scan->positions);
    map_free(&scan->visited);
    arena_free(scan->scratch);
    return found_any ? digest : (Digest){{0}};
}

static HeaderScan start(Arena *arena, Arena *scratch, const Source *source) {
    return (HeaderScan){.arena = arena,
                        .scratch = scratch,
                        .source = source,
                        .found.search = search_path_of(arena, source)};
}

static void scan_source(HeaderScan *scan) {
    const SearchPath *search = &scan->found.search;
    for (size_t i = 0; i < scan->source->files.count; i++) {
        VEC_PUSH(scan->scratch, scan->queue,
                 (ScannedFile){.text = scan->source->files.items[i].text});
    }
    const ScannedFile command_line = {.path = "./"};
    for (size_t i = 0; i < search->forced.count; i++) {
        look_up(scan, &command_line, (HeaderUse){search->forced.items[i], true, true});
    }
    for (size_t i = 0; i < search->other_files.count; i++) {
        look_up(scan, &command_line, (HeaderUse){search->other_files.items[i], true, false});
    }
    scan_queue(scan, 0);
}

DiskHeaders disk_headers_find(Arena *arena, const Source *source) {
    Arena scratch = {0};
    HeaderScan scan = start(arena, &scratch, source);
    scan_source(&scan);
    if (scan.found.has_computed_name) {
        take_all_that_a_macro_may_name(&scan);
    }
    scan.found.digest = finish(&scan);
    return scan.found;
}

Digest disk_headers_of_macros(const Source *source, const char *macros) {
    if (strpbrk(macros, "./\"<") == NULL) { /* as for nearly every candidate */
        return (Digest){{0}};
    }
    Arena scratch = {0};
    HeaderScan scan = start(&scratch, &scratch, source);
    look_up_words(&scan, (ScannedFile){.text = macros}, true);
    if (scan.queue.count > 0) {
        scan_source(&scan);
    }
    Digest digest = finish(&scan);
    return scan.found.has_computed_name ? digest : (Digest){{0}};
}
