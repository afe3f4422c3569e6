#include "kernel/search_path.h"

#include "util/files.h"
#include "util/host.h"
#include "util/suggest.h"

#include <string.h>
#include <sys/stat.h>

enum { MAX_FLAG_FILE_BYTES = 1 << 20, MAX_FLAG_FILES = 64 };

typedef enum {
    FLAG_FOLDER,
    FLAG_SOURCE_FOLDER, /* relative to the source */
    FLAG_QUOTE_FOLDER,
    FLAG_LATE_FOLDER,
    FLAG_PREFIX,
    FLAG_PREFIXED_FOLDER,
    FLAG_SYSTEM_ROOT,
    FLAG_FORCED,
    FLAG_OTHER_FILE,
    FLAG_DEFINITION,
} FlagKind;

/* A name comes before those that it starts with. */
static const struct {
    const char *name;
    FlagKind kind;
} path_flags[] = {
    {"-I", FLAG_SOURCE_FOLDER},
    {"-D", FLAG_DEFINITION},
    {"--define-macro", FLAG_DEFINITION},
    {"-isystem-after", FLAG_LATE_FOLDER},
    {"-isystem", FLAG_FOLDER},
    {"-cxx-isystem", FLAG_FOLDER},
    {"-iquote", FLAG_QUOTE_FOLDER},
    {"-idirafter", FLAG_LATE_FOLDER},
    {"--include-directory-after", FLAG_LATE_FOLDER},
    {"--include-directory", FLAG_FOLDER},
    {"--include-path", FLAG_FOLDER},
    {"-iprefix", FLAG_PREFIX},
    {"-iwithprefixbefore", FLAG_PREFIXED_FOLDER},
    {"-iwithprefix", FLAG_PREFIXED_FOLDER},
    {"-isysroot", FLAG_SYSTEM_ROOT},
    {"--sysroot", FLAG_SYSTEM_ROOT},
    {"-include-pch", FLAG_OTHER_FILE},
    {"-include", FLAG_FORCED},
    {"--include", FLAG_FORCED},
    {"--pre-include", FLAG_FORCED},
    {"-imacros", FLAG_OTHER_FILE},
    {"--imacros", FLAG_OTHER_FILE},
};

typedef struct {
    Arena *arena;
    const char *home;   /* the source's folder */
    const char *prefix; /* of -iprefix */
    size_t flag_files;
    SearchPath path;
} FlagReader;

static bool is_plain_file(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode);
}

/* Environment modules often add a folder twice, which must not change a key. */
static void add_folder(FlagReader *reader, SearchFolder folder) {
    for (size_t i = 0; i < reader->path.folders.count; i++) {
        const SearchFolder *known = &reader->path.folders.items[i];
        if (strcmp(known->path, folder.path) == 0 && strcmp(known->label, folder.label) == 0) {
            return;
        }
    }
    VEC_PUSH(reader->arena, reader->path.folders, folder);
}

static void add_value(FlagReader *reader, FlagKind kind, const char *value) {
    Arena *arena = reader->arena;
    SearchFolder folder = {.path = value,
                           .label = arena_printf(arena, "%zu", reader->path.folders.count),
                           .is_for_quotes_only = kind == FLAG_QUOTE_FOLDER,
                           .is_after_system = kind == FLAG_LATE_FOLDER};
    switch (kind) {
    case FLAG_PREFIX:
        reader->prefix = value;
        return;
    case FLAG_FORCED:
        VEC_PUSH(arena, reader->path.forced, value);
        return;
    case FLAG_OTHER_FILE:
        VEC_PUSH(arena, reader->path.other_files, value);
        return;
    case FLAG_DEFINITION:
        VEC_PUSH(arena, reader->path.definitions, value);
        return;
    case FLAG_SOURCE_FOLDER:
        folder.path = path_join(arena, reader->home, value);
        break;
    case FLAG_PREFIXED_FOLDER:
        folder.path = arena_printf(arena, "%s%s", reader->prefix, value);
        break;
    case FLAG_SYSTEM_ROOT:
        folder.path = arena_printf(arena, "%s/usr/include", value);
        break;
    default:
        break;
    }
    add_folder(reader, folder);
}

static void add_words(Arena *arena, const char *text, const char *gaps, StringList *words) {
    char *rest = arena_strdup(arena, text);
    for (const char *word; (word = strtok_r(rest, gaps, &rest)) != NULL;) {
        VEC_PUSH(arena, *words, word);
    }
}

/* Reads @FILE, and drops the wrappers that pass a flag on to the preprocessor. */
static void unwrap(FlagReader *reader, const StringList *flags, StringList *plain) {
    Arena *arena = reader->arena;
    for (size_t i = 0; i < flags->count; i++) {
        const char *flag = flags->items[i];
        if (flag[0] == '@' && reader->flag_files++ < MAX_FLAG_FILES) {
            Buf text = {0};
            Error ignored;
            StringList more = {0};
            (void)file_read(flag + 1, MAX_FLAG_FILE_BYTES, &text, &ignored);
            add_words(arena, buf_finish(&text, arena), " \t\r\n\"'", &more);
            VEC_PUSH(arena, reader->path.other_files, flag + 1);
            unwrap(reader, &more, plain);
        } else if (strncmp(flag, "-Wp,", strlen("-Wp,")) == 0) {
            add_words(arena, flag + strlen("-Wp,"), ",", plain);
        } else if (word_is_among(flag, "-Xclang -Xpreprocessor") && i + 1 < flags->count) {
            const char *next = flags->items[i + 1];
            bool names_path = next[0] != '-' || next[1] == 'I' || next[1] == 'i' || next[1] == 'D';
            if (!names_path) {
                VEC_PUSH(arena, *plain, flag);
            }
        } else {
            VEC_PUSH(arena, *plain, flag);
        }
    }
}

static void read_flags(FlagReader *reader, const StringList *given, bool are_own) {
    StringList flags = {0};
    unwrap(reader, given, &flags);
    for (size_t i = 0; i < flags.count; i++) {
        const char *flag = flags.items[i];
        size_t row = 0;
        while (row < COUNT_OF(path_flags) &&
               strncmp(flag, path_flags[row].name, strlen(path_flags[row].name)) != 0) {
            row++;
        }
        if (row < COUNT_OF(path_flags)) {
            const char *value = flag + strlen(path_flags[row].name);
            if (value[0] == '\0' && i + 1 < flags.count) {
                value = flags.items[++i];
            }
            add_value(reader, path_flags[row].kind, value + strspn(value, "="));
        } else if (are_own) {
            const char *value = strrchr(flag, '=') == NULL ? flag : strrchr(flag, '=') + 1;
            if (strpbrk(value, "./") != NULL && is_plain_file(value)) {
                VEC_PUSH(reader->arena, reader->path.other_files, value);
            }
            VEC_PUSH(reader->arena, reader->path.other_flags, flag);
        }
    }
}

/* An empty entry of such a list means the working folder. */
static void read_folder_list(FlagReader *reader, const char *variable) {
    const char *list = host_variable(variable);
    char *rest = list[0] == '\0' ? NULL : arena_strdup(reader->arena, list);
    for (const char *folder; (folder = strsep(&rest, ":")) != NULL;) {
        add_folder(reader,
                   (SearchFolder){.path = folder[0] == '\0' ? "." : folder, .label = variable});
    }
}

SearchPath search_path_of(Arena *arena, const Source *source) {
    static const char *const flag_variables[] = {"CXX", "HIPRTC_COMPILE_OPTIONS_APPEND"};
    FlagReader reader = {
        .arena = arena, .home = path_folder(arena, source->files.items[0].path), .prefix = ""};
    read_flags(&reader, &source->flags, true);
    reader.home = ".";
    size_t own_definitions = reader.path.definitions.count;
    for (size_t i = 0; i < COUNT_OF(flag_variables); i++) {
        StringList flags = {0};
        add_words(arena, host_variable(flag_variables[i]), " \t", &flags);
        read_flags(&reader, &flags, false);
    }
    reader.path.definitions.count = own_definitions;
    read_folder_list(&reader, "CPATH");
    read_folder_list(&reader, "CPLUS_INCLUDE_PATH");
    /* The one default folder that belongs to no compiler or toolkit. */
    add_folder(&reader, (SearchFolder){.path = "/usr/local/include", .label = "local"});
    return reader.path;
}
