#include "import/input.h"

#include "import/formats/table.h"
#include "import/log.h"
#include "sweep/range.h"
#include "util/limits.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    Sweep *sweep;
    ImportOptions *import;
    Logs logs;
} InputLoader;

/* The key that a line of YAML or JSON starts with, in lower case; "" for none. */
static const char *leading_key(Arena *arena, const char *line) {
    const char *start = line + strspn(line, " \t-[{\"'");
    size_t length = word_length(start);
    char *key = arena_strndup(arena, start, length);
    for (char *at = key; *at != '\0'; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
    return start[length + strspn(start + length, "\"' ")] == ':' ? key : "";
}

static bool has_document_name(const char *path) {
    const char *ending = strrchr(path, '.');
    return ending != NULL && word_is_among(ending, ".yaml .yml .json");
}

/* Whether it is a key of a sweep, of a profile, or of another format. */
static bool is_document_key(const char *key) {
    for (const InputFormat *const *at = input_formats; *at != NULL; at++) {
        if ((*at)->keys != NULL && word_is_among(key, (*at)->keys)) {
            return true;
        }
    }
    return word_is_among(key, "op cases axes defaults kernels tunables function rocblas_function");
}

/* A document shows one of its keys before any record, and before any line that YAML cannot have.
 * Where nothing tells, the name does: a log may well start with pages of other output. */
static bool is_document(Arena *arena, const char *path, const char *start) {
    bool could_be_yaml = true;
    char *rest = NULL;
    for (char *line = strtok_r(arena_strdup(arena, start), "\r\n", &rest); line != NULL;
         line = strtok_r(NULL, "\r\n", &rest)) {
        if (line[strspn(line, " \t")] == '#') {
            continue;
        }
        const char *key = leading_key(arena, line);
        bool has_record = log_has_record(line);
        bool is_profile_line = has_record && strstr(key, "function") != NULL;
        if (could_be_yaml && !is_profile_line && is_document_key(key)) {
            return true;
        }
        if (has_record) {
            return false;
        }
        could_be_yaml &= key[0] != '\0' || strchr(" \t-[]{}%", line[0]) != NULL ||
                         strncmp(line, "//", 2) == 0 || strncmp(line, "/*", 2) == 0;
    }
    return has_document_name(path) && strstr(start, "function:") == NULL;
}

static bool is_parameter(const char *name) {
    for (size_t i = 0; op_at(i) != NULL; i++) {
        const Param *param = op_param(op_at(i), name);
        if (param != NULL && strcmp(param->name, name) == 0) {
            return true;
        }
    }
    return false;
}

/* LAYOUT=1 is for a script's variable, though a sweep would take it for the parameter `layout`. */
static Status add_problems(InputLoader *loader, Error *error) {
    const Settings *sets = loader->logs.sets;
    Settings parameters = {0};
    for (size_t i = 0; i < sets->count; i++) {
        if (loader->logs.set_is_variable[i]) {
            sweep_claim_set(loader->sweep, sets->items[i].name);
        }
        if (!loader->logs.set_is_variable[i] || is_parameter(sets->items[i].name)) {
            VEC_PUSH(&loader->sweep->arena, parameters, sets->items[i]);
        }
    }
    loader->sweep->options.sets = parameters;
    if (loader->logs.problems.entries.count == 0) {
        return STATUS_OK;
    }
    /* This empties the set and clears its `is_ranked`, as later logs may add to the calls of these
     * cases. */
    loader->import->has_logs = true;
    return problem_set_move_to_sweep(&loader->logs.problems, loader->sweep, error);
}

static const InputFormat *find_document_format(const YamlNode *root) {
    const InputFormat *const *at = input_formats;
    while (*at != NULL && ((*at)->recognise == NULL || !(*at)->recognise(root))) {
        at++;
    }
    return *at;
}

/* A profile is a log, unless a YAML library has spread its entries over several lines. */
static Status load_profile(InputLoader *loader, const YamlNode *root, Error *error) {
    const YamlNode *first = &root->items[0];
    if (yaml_find(first, "function") != NULL || yaml_find(first, "rocblas_function") != NULL) {
        return log_read(&loader->logs, root->loc.file, NULL, root, error);
    }
    return error_at(error, root->loc,
                    "this list is no grid config or profile, and a sweep is a map with 'op' and "
                    "'cases'");
}

static Status load_document(InputLoader *loader, LineReader *lines, const char *file,
                            Error *error) {
    Sweep *sweep = loader->sweep;
    const char *text = NULL;
    const YamlNode *root = NULL;
    TRY(lines_read_rest(lines, LIMIT_DOCUMENT_BYTES, &sweep->arena, &text, error));
    TRY(yaml_parse(&sweep->arena, file, text, &root, error));
    const InputFormat *format = find_document_format(root);
    if (format != NULL && format->read_problems != NULL) {
        return format->read_problems(&sweep->arena, root, loader->import->arch,
                                     &loader->logs.problems, error);
    }
    if (format == NULL && root->kind == YAML_LIST && root->count > 0) {
        return load_profile(loader, root, error);
    }
    TRY(add_problems(loader, error));
    loader->import->has_names = true;
    buf_printf(&sweep->text, "%s%s", sweep->text.size == 0 ? "" : "\n---\n", text);
    if (format != NULL && format->make_sweep != NULL) {
        TRY(format->make_sweep(&sweep->arena, root, &loader->import->made_sweep, error));
        return sweep_add_document(sweep, loader->import->made_sweep, error);
    }
    return format != NULL ? format->read_cases(sweep, root, error)
                          : sweep_add_document(sweep, root, error);
}

static Status load_by_content(InputLoader *loader, Arena *scratch, const char *path,
                              LineReader *lines, Error *error) {
    const char *file = arena_strdup(&loader->sweep->arena, lines_place(lines).file);
    for (const InputFormat *const *at = input_formats; *at != NULL; at++) {
        if ((*at)->recognise_start != NULL && (*at)->recognise_start(scratch, lines_peek(lines))) {
            return (*at)->read_file(&loader->logs, file, lines, error);
        }
    }
    return is_document(scratch, path, lines_peek(lines))
               ? load_document(loader, lines, file, error)
               : log_read(&loader->logs, file, lines, NULL, error);
}

static Status load_file(InputLoader *loader, const char *path, Error *error) {
    LineReader *lines = NULL;
    TRY(lines_open(path, &lines, error));
    Arena scratch = {0};
    Status status = load_by_content(loader, &scratch, path, lines, error);
    arena_free(&scratch);
    /* A failure to read explains whatever else went wrong. */
    Error reading;
    Status closed = lines_close(lines, &reading);
    return closed == STATUS_OK ? status : error_set(error, closed, "%s", reading.text);
}

static Status load_all(InputLoader *loader, const StringList *paths, Error *error) {
    for (size_t i = 0; i < paths->count; i++) {
        TRY(load_file(loader, paths->items[i], error));
    }
    if (loader->logs.problems.is_ranked) {
        problem_set_keep_top(&loader->logs.problems, &loader->sweep->options);
    }
    TRY(add_problems(loader, error));
    return sweep_finish(loader->sweep, error);
}

/* --set can merge problems, and the other filters go before --topk. */
static bool ranks_as_logged(const SweepOptions *options) {
    return options->topk > 0 && options->topk <= LIMIT_CASES && options->sets.count == 0 &&
           options->case_globs.count == 0 && options->presets.count == 0;
}

Status input_take(const StringList *paths, const SweepOptions *options, ImportOptions *import,
                  Sweep *sweep, Error *error) {
    TRY(sweep_start(sweep, options, error));
    InputLoader loader = {
        .sweep = sweep,
        .import = import,
        .logs = {.arch = import->arch,
                 .sets = &options->sets,
                 .set_is_variable = ARENA_NEW(&sweep->arena, bool, options->sets.count),
                 .skipped = import->skipped,
                 .problems.is_ranked = ranks_as_logged(options)},
    };
    Status status = load_all(&loader, paths, error);
    problem_set_free(&loader.logs.problems);
    return status;
}

Status input_load(const StringList *paths, const SweepOptions *options, const char *arch,
                  Sweep *sweep, Error *error) {
    ImportOptions import = {.arch = arch};
    TRY(input_take(paths, options, &import, sweep, error));
    if (import.has_logs && sweep->cases.count > 0) {
        buf_add_text(&sweep->text, sweep->text.size == 0 ? "" : "\n---\n");
        sweep_write(sweep, import.has_names, &sweep->text);
    }
    return sweep_open_ranges(sweep, error);
}
