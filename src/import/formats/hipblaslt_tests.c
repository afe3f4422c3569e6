/* The files of `hipblaslt-bench --yaml`: a list of tests, alone or under the key Tests. A test
 * stands for every combination of its lists and ranges, and each combination is read as an entry of
 * a profile. */
#include "import/hipblaslt_includes.h"
#include "import/item_log.h"
#include "util/limits.h"
#include "util/size.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Steps that give no combination, as through an empty list, are bounded too. */
enum { MAX_KEYS = 200, MAX_DEPTH = 200, MAX_STEPS = 20 * LIMIT_CASES };

static const char prefix[] = "hipblaslt_";

/* Each of these holds maps, which are merged into the test one at a time and in this order. */
static const char *const map_lists[] = {"arguments",    "transA_transB", "alpha_beta",
                                        "alphai_betai", "matrix_size",   "precision"};

static const char settings_of_the_test[] =
    "name category gpu_arch gpu_arch_exclude known_bug_platforms threads_streams threads streams "
    "devices pad fortran allclose_check norm_check_assert use_ext use_ext_setproblem gsu_vector "
    "wgm_vector algo workspace_size";

typedef struct {
    YamlNode *items;
    size_t count;
} Test;

typedef struct {
    ItemLog items;
    bool is_counting; /* a first pass, so that too many combinations are refused at once */
    size_t combinations, steps, depth;
    SourceLoc loc;
    Buf mapping;
    Error *error;
} Expander;

static YamlNode *test_find(const Test *test, const char *key) {
    for (size_t i = 0; i < test->count; i++) {
        if (strcasecmp(test->items[i].key, key) == 0) {
            return &test->items[i];
        }
    }
    return NULL;
}

/* A flat entry may call its function `hipblaslt_function: hipblaslt_matmul`. */
static Status read_entry(LogRecord *record, char *text, Error *error) {
    for (char *at = text; (at = strcasestr(at, prefix)) != NULL; at++) {
        const char *rest = at + strlen(prefix);
        if (strncasecmp(rest, "function", strlen("function")) == 0 ||
            strncasecmp(rest, "matmul", strlen("matmul")) == 0) {
            memmove(at, rest, strlen(rest) + 1);
        }
    }
    return format_hipblaslt_profile.read(record, text, error);
}

static Status add_combination(Expander *expander, const Test *test) {
    if (expander->is_counting) {
        return ++expander->combinations <= LIMIT_CASES
                   ? STATUS_OK
                   : error_at(expander->error, expander->loc,
                              "more than the limit of %d combinations", LIMIT_CASES);
    }
    if (test_find(test, "a_type") == NULL && test_find(test, "precision") == NULL) {
        item_log_skip(&expander->items, "the test has no precision", expander->loc.line);
        return STATUS_OK;
    }
    Buf *mapping = &expander->mapping;
    buf_clear(mapping);
    buf_add_char(mapping, '{');
    for (size_t i = 0; i < test->count; i++) {
        const char *text = test->items[i].text == NULL ? "?" : test->items[i].text;
        int64_t members = 0;
        if (strcmp(test->items[i].key, "grouped_gemm") == 0 && parse_int(text, &members)) {
            text = members > 0 ? "true" : "false";
        }
        if (strcmp(text, "hipblaslt_datatype_invalid") != 0) {
            item_put_field(mapping, test->items[i].key, text);
        }
    }
    buf_add_char(mapping, '}');
    return item_log_add(&expander->items, &format_hipblaslt_entry, mapping->data,
                        expander->loc.line, expander->error);
}

static Status expand(Expander *expander, const Test *test);

/* Expands a copy of the test that lacks `dropped`, which may be NULL, and has `changes`. */
static Status expand_changed(Expander *expander, const Test *test, const YamlNode *dropped,
                             const YamlNode *changes, size_t change_count) {
    expander->steps += 1 + change_count / 4;
    if (test->count > MAX_KEYS || change_count > MAX_KEYS || expander->depth == MAX_DEPTH) {
        return error_at(expander->error, expander->loc,
                        "the test has more than the limit of %d keys or lists", MAX_KEYS);
    }
    if (expander->steps > MAX_STEPS) {
        return error_at(expander->error, expander->loc, "more than the limit of %d combinations",
                        LIMIT_CASES);
    }
    Test copy = {mem_alloc(test->count + change_count + 1, sizeof *copy.items), 0};
    for (size_t i = 0; i < test->count; i++) {
        if (&test->items[i] != dropped) {
            copy.items[copy.count++] = test->items[i];
        }
    }
    for (size_t i = 0; i < change_count; i++) {
        YamlNode *same = test_find(&copy, changes[i].key);
        if (!word_is_among(changes[i].key, settings_of_the_test)) {
            *(same != NULL ? same : &copy.items[copy.count++]) = changes[i];
        }
    }
    expander->depth++;
    Status status = expand(expander, &copy);
    expander->depth--;
    free(copy.items);
    return status;
}

static Status expand_maps(Expander *expander, const Test *test, const YamlNode *list) {
    size_t count = 0;
    const YamlNode *maps = yaml_items(list, &count);
    for (size_t i = 0; i < count; i++) {
        TRY(yaml_expect(&maps[i], YAML_MAP, expander->error));
        TRY(expand_changed(expander, test, list, maps[i].items, maps[i].count));
    }
    return STATUS_OK;
}

/* function: {matmul: PRECISIONS} */
static Status expand_functions(Expander *expander, const Test *test, const YamlNode *functions) {
    for (size_t i = 0; i < functions->count; i++) {
        YamlNode pair[] = {
            {.kind = YAML_SCALAR, .key = "function", .text = functions->items[i].key},
            functions->items[i]};
        pair[1].key = "precision";
        TRY(expand_changed(expander, test, functions, pair, COUNT_OF(pair)));
    }
    return STATUS_OK;
}

static Status expand_list(Expander *expander, const Test *test, const YamlNode *list) {
    for (size_t i = 0; i < list->count; i++) {
        YamlNode item = list->items[i];
        item.key = list->key;
        TRY(expand_changed(expander, test, NULL, &item, 1));
    }
    return STATUS_OK;
}

typedef struct {
    int64_t first, last, step;
} Range;

/* FIRST..LAST or FIRST..LAST..STEP */
static bool parse_range(const char *text, Range *range) {
    int64_t *const parts[] = {&range->first, &range->last, &range->step};
    range->step = 1;
    for (size_t i = 0; text != NULL && i < COUNT_OF(parts); i++) {
        char *end = NULL;
        *parts[i] = strtoll(text, &end, 10);
        const char *rest = end + strspn(end, " ");
        if (end == text || strncmp(rest, "..", 2) != 0) {
            return end != text && *rest == '\0' && i > 0 && range->step > 0;
        }
        text = rest + 2;
    }
    return false;
}

static Status expand_range(Expander *expander, const Test *test, const char *key, Range range) {
    for (int64_t value = range.first; value <= range.last;) {
        char text[24];
        snprintf(text, sizeof text, "%" PRId64, value);
        YamlNode item = {.kind = YAML_SCALAR, .key = key, .text = text};
        TRY(expand_changed(expander, test, NULL, &item, 1));
        if (!size_add(value, range.step, &value)) {
            break;
        }
    }
    return STATUS_OK;
}

static Status expand(Expander *expander, const Test *test) {
    for (size_t i = 0; i < COUNT_OF(map_lists); i++) {
        const YamlNode *list = test_find(test, map_lists[i]);
        if (list != NULL && (list->kind == YAML_LIST || list->kind == YAML_MAP)) {
            return expand_maps(expander, test, list);
        }
    }
    const YamlNode *functions = test_find(test, "function");
    if (functions != NULL && functions->kind == YAML_MAP) {
        return expand_functions(expander, test, functions);
    }
    for (size_t i = 0; i < test->count; i++) {
        Range range;
        if (test->items[i].kind == YAML_LIST) {
            return expand_list(expander, test, &test->items[i]);
        }
        if (parse_range(test->items[i].text, &range)) {
            return expand_range(expander, test, test->items[i].key, range);
        }
    }
    return add_combination(expander, test);
}

static Status expand_tests(Expander *expander, const YamlNode *defaults, const YamlNode *tests) {
    expander->steps = 0;
    for (size_t i = 0; i < tests->count; i++) {
        const YamlNode *test = &tests->items[i];
        expander->loc = test->loc;
        TRY(yaml_expect(test, YAML_MAP, expander->error));
        TRY(test->count > MAX_KEYS ? STATUS_OK : yaml_check_repeats(test, expander->error));
        VEC(YamlNode) keys = {0};
        VEC_APPEND(NULL, keys, defaults->items, defaults->count);
        VEC_APPEND(NULL, keys, test->items, test->count);
        Status status = expand_changed(expander, &(Test){0}, NULL, keys.items, keys.count);
        free(keys.items);
        TRY(status);
    }
    return STATUS_OK;
}

static Status read_tests(Expander *expander, Arena *arena, const char *file, LineReader *lines) {
    Error *error = expander->error;
    const char *text = NULL;
    YamlTexts texts = {0};
    TRY(lines_read_rest(lines, LIMIT_DOCUMENT_BYTES, arena, &text, error));
    TRY(hipblaslt_parse_with_includes(arena, file, text, &texts, error));
    const YamlNode *defaults = &(YamlNode){.kind = YAML_MAP};
    const YamlNode *root = texts.items[texts.count - 1].root;
    for (size_t i = 0; i < texts.count; i++) {
        const YamlNode *part = texts.items[i].root;
        if (part != root && yaml_optional(part, "Tests") != NULL) {
            return error_at(error, part->loc,
                            "an included file has Tests; import that file itself");
        }
        TRY(yaml_find(part, "Defaults") == NULL
                ? STATUS_OK
                : yaml_optional_map(part, "Defaults", &defaults, error));
    }
    const YamlNode *tests = root;
    if (root->kind != YAML_LIST) {
        TRY(input_refuse_axes(root, error));
        TRY(yaml_require(root, "Tests", &tests, error));
        TRY(yaml_expect(tests, YAML_LIST, error));
    }
    expander->is_counting = true;
    TRY(expand_tests(expander, defaults, tests));
    expander->is_counting = false;
    return expand_tests(expander, defaults, tests);
}

static Status read_file(Logs *logs, const char *file, LineReader *lines, Error *error) {
    Arena arena = {0};
    Expander expander = {.error = error};
    item_log_start(&expander.items, logs, file, "combination");
    Status status = read_tests(&expander, &arena, file, lines);
    buf_free(&expander.mapping);
    arena_free(&arena);
    return item_log_finish(&expander.items, status, "no test gives a GEMM", error);
}

/* Whether a line of a list has more than the flat entries that are read as a log's lines. */
static bool needs_expanding(const char *line) {
    const char *dots = strstr(line, "..");
    bool has_range = dots != NULL && dots > line && isdigit((unsigned char)dots[-1]) &&
                     isdigit((unsigned char)dots[2]);
    bool is_spread = strcasestr(line, "hipblaslt_function") != NULL && strchr(line, '}') == NULL;
    return has_range || is_spread || strstr(line, ": [") != NULL || strstr(line, ": *") != NULL ||
           strstr(line, "matrix_size") != NULL || strstr(line, "matmul:") != NULL ||
           strncmp(line, "  - ", strlen("  - ")) == 0;
}

static bool recognise(Arena *arena, const char *start) {
    bool is_json = start[strspn(start, " \t\r\n")] == '{';
    bool is_list = true;
    bool has_tests = false;
    bool has_include = false;
    bool has_lists = false;
    char *rest = NULL;
    for (char *line = strtok_r(arena_strdup(arena, start), "\r\n", &rest); line != NULL;
         line = strtok_r(NULL, "\r\n", &rest)) {
        if (line[strspn(line, " \t")] == '#') {
            continue;
        }
        const char *key = arena_strndup(arena, line, strcspn(line, ":"));
        bool is_command =
            strchr(line, '{') == NULL && strstr(line, " -") != NULL && log_has_record(line);
        if (is_command || word_is_among(key, "op cases")) {
            return false;
        }
        /* Test runners print "Tests: 5 passed". */
        const char *value = line + strlen(key) + strspn(line + strlen(key), ": \t");
        has_tests |= (strcasecmp(key, "Tests") == 0 && line[strlen(key)] == ':' &&
                      strchr("#[&*", *value) != NULL) ||
                     (is_json && strstr(line, "\"Tests\":") != NULL);
        has_include |= hipblaslt_is_include(line) && strstr(line, ".yaml") != NULL;
        has_lists |= needs_expanding(line);
        is_list &=
            strchr(" \t-.[]", line[0]) != NULL && (line[0] != '[' || strchr(" {", line[1]) != NULL);
    }
    bool is_own_list = is_list && has_lists && strcasestr(start, "matmul") != NULL &&
                       strstr(start, "call_count") == NULL;
    return has_include || ((has_tests || is_own_list) && strcasestr(start, "function") != NULL);
}

static char *find_entry(char *line) {
    return find_mapping(line, "hipblaslt_function");
}

const InputFormat format_hipblaslt_entry = {.find = find_entry, .read = read_entry};
const InputFormat format_hipblaslt_tests = {.recognise_start = recognise, .read_file = read_file};
