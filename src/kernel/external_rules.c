/* Reading the part of a descriptor that is about an outside program. */
#include "kernel/rules.h"

#include "kernel/external_regex.h"
#include "util/files.h"
#include "util/suggest.h"

#include <string.h>

static Status add_piece(RuleReader *reader, const char *before, const char *expression, Place place,
                        Word *word) {
    Rule rule = {0};
    if (expression != NULL) {
        Node node = {.kind = NODE_SCALAR, .place = place, .text = expression};
        TRY(rules_read_expr(reader, &node, &rule));
    }
    VEC_PUSH(reader->arena, word->pieces, (Piece){before, rule.expr});
    return STATUS_OK;
}

/* "--size={m}x{n}"; "{{" is a brace. */
static Status read_template(RuleReader *reader, const Node *node, Word *word) {
    Arena *arena = reader->arena;
    const char *at = node->text;
    for (const char *open; (open = strchr(at, '{')) != NULL;) {
        bool is_brace = open[1] == '{';
        const char *close = is_brace ? open + 1 : strchr(open, '}');
        if (close == NULL) {
            return error_at(reader->error, node->place,
                            "'%.60s' has a { with no }; write {{ for the brace itself", node->text);
        }
        const char *inside = arena_strndup(arena, open + 1, (size_t)(close - open - 1));
        TRY(add_piece(reader, arena_strndup(arena, at, (size_t)(open - at) + is_brace),
                      is_brace ? NULL : inside, node->place, word));
        at = close + 1;
    }
    return at[0] == '\0' ? STATUS_OK
                         : add_piece(reader, arena_strdup(arena, at), NULL, node->place, word);
}

static Status read_words(RuleReader *reader, const Node *list, Words *words);

static Status read_word(RuleReader *reader, const Node *node, Word *word) {
    static const char *const keys[] = {"when", "args"};
    if (node->kind == NODE_SCALAR) {
        return read_template(reader, node, word);
    }
    /* This is what YAML makes of {m} without quotes. */
    if (node->kind == NODE_MAP && node->count == 1 && node->items[0].kind == NODE_NULL) {
        return add_piece(reader, "", node->items[0].key, node->place, word);
    }
    const Node *when = node_optional(node, "when");
    if (when == NULL) {
        return error_at(reader->error, node->place,
                        "expected an argument, or {when: ..., args: [...]}; quote an argument "
                        "that has braces");
    }
    const Node *args = NULL;
    Rule condition = {0};
    TRY(node_check_keys(node, keys, COUNT_OF(keys), reader->error));
    TRY(node_require(node, "args", &args, reader->error));
    TRY(rules_read_expr(reader, when, &condition));
    word->when = condition.expr;
    return read_words(reader, args, &word->group);
}

/* A list within the list only groups arguments on a line. */
static Status read_words(RuleReader *reader, const Node *list, Words *words) {
    if (list == NULL) {
        return STATUS_OK;
    }
    if (list->kind != NODE_LIST) {
        return error_at(reader->error, list->place,
                        "expected a list of arguments, as [-m, \"{m}\"]: there is no shell");
    }
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].kind == NODE_LIST) {
            TRY(read_words(reader, &list->items[i], words));
        } else {
            Word word = {0};
            TRY(read_word(reader, &list->items[i], &word));
            VEC_PUSH(reader->arena, *words, word);
        }
    }
    return STATUS_OK;
}

static Status read_pattern(RuleReader *reader, const Node *node, PatternKind kind,
                           Outside *outside) {
    static const char *const keys[] = {"column"};
    Pattern *pattern = &outside->patterns[kind];
    bool is_of_result = kind == PATTERN_NAME || kind == PATTERN_TIME || kind == PATTERN_ERROR;
    if (is_of_result && node->kind == NODE_MAP) {
        const Node *column = NULL;
        TRY(node_check_keys(node, keys, COUNT_OF(keys), reader->error));
        TRY(node_require(node, "column", &column, reader->error));
        TRY(node_text(column, &pattern->text, reader->error));
        pattern->is_column = true;
        if (!outside_has(outside, PATTERN_BEGIN)) {
            return error_at(reader->error, node->place,
                            "a column needs 'begin' to find its header");
        }
    } else {
        bool captures = is_of_result || kind == PATTERN_LISTED || kind == PATTERN_VERSION;
        TRY(outside_regex_read(node, captures, &pattern->text, reader->error));
    }
    pattern->text = arena_strdup(reader->arena, pattern->text);
    return STATUS_OK;
}

static Status read_output(RuleReader *reader, const Node *output, OutsideRules *rules) {
    static const char *const keys[] = {"begin",  "name",  "time",        "listed", "passed",
                                       "failed", "error", "unsupported", "unit",   "tolerance"};
    static const char *const units[] = {"ns", "us", "ms", "s"};
    static const double units_us[] = {1e-3, 1, 1e3, 1e6};
    Error *error = reader->error;
    const Node *node = NULL;
    TRY(node_check_keys(output, keys, COUNT_OF(keys), error));
    TRY(node_require(output, "time", &node, error));
    for (PatternKind kind = 0; kind < PATTERN_VERSION; kind++) {
        node = node_find(output, keys[kind]);
        TRY(node == NULL ? STATUS_OK : read_pattern(reader, node, kind, &rules->outside));
    }
    const char *unit = NULL;
    size_t index = 0;
    TRY(node_require(output, "unit", &node, error));
    TRY(node_text(node, &unit, error));
    TRY(spelling_choose(error, node->place, "unit", unit, units, COUNT_OF(units), &index));
    rules->outside.unit_us = units_us[index];
    if (node_find(output, "error") == NULL && node_find(output, "tolerance") == NULL) {
        return STATUS_OK;
    }
    Rule tolerance = {0};
    TRY(node_require(output, "error", &node, error));
    TRY(node_require(output, "tolerance", &node, error));
    TRY(rules_read_expr(reader, node, &tolerance));
    rules->tolerance = tolerance.expr;
    return STATUS_OK;
}

static Status read_version(RuleReader *reader, const Node *version, Outside *outside) {
    static const char *const keys[] = {"args", "pattern"};
    const Node *node = NULL;
    TRY(node_check_keys(version, keys, COUNT_OF(keys), reader->error));
    size_t count = 0;
    const Node *items = node_items(node_optional(version, "args"), &count);
    for (size_t i = 0; i < count; i++) {
        const char *arg = NULL;
        TRY(node_text(&items[i], &arg, reader->error));
        VEC_PUSH(reader->arena, outside->version_args, arena_strdup(reader->arena, arg));
    }
    TRY(node_require(version, "pattern", &node, reader->error));
    return read_pattern(reader, node, PATTERN_VERSION, outside);
}

static Status read_environment(RuleReader *reader, const Node *map, Outside *outside) {
    TRY(node_expect(map, NODE_MAP, reader->error));
    for (size_t index = 0; index < map->count; index++) {
        const Node *item = &map->items[index];
        const char *value = "";
        bool removes = item->kind == NODE_NULL;
        TRY(spelling_check_identifier(reader->error, item->place, item->key));
        TRY(removes ? STATUS_OK : node_text(item, &value, reader->error));
        VEC_PUSH(reader->arena, outside->environment,
                 arena_printf(reader->arena, "%s%s%s", item->key, removes ? "" : "=", value));
    }
    return STATUS_OK;
}

static Status read_features(RuleReader *reader, const Node *map, OutsideRules *rules) {
    TRY(node_expect(map, NODE_MAP, reader->error));
    for (size_t index = 0; index < map->count; index++) {
        const Node *item = &map->items[index];
        Feature feature = {.name = arena_strdup(reader->arena, item->key)};
        TRY(read_words(reader, item, &feature.args));
        VEC_PUSH(reader->arena, rules->features, feature);
    }
    return STATUS_OK;
}

static Status read_program(RuleReader *reader, const Node *descriptor, const char *folder,
                           Outside *outside) {
    const Node *node = node_find(descriptor, "program");
    const char *text = NULL;
    TRY(node_text(node, &text, reader->error));
    if (text[0] == '\0' || (strchr(text, '/') == NULL && strchr(text, ' ') != NULL)) {
        return error_at(reader->error, node->place,
                        "'program' is one name or path; its arguments go in 'args'");
    }
    outside->program = arena_strdup(
        reader->arena, strchr(text, '/') == NULL ? text : path_join(reader->arena, folder, text));
    node = node_optional(descriptor, "device_flag");
    text = "";
    TRY(node == NULL ? STATUS_OK : node_text(node, &text, reader->error));
    outside->device_flag = arena_strdup(reader->arena, text);
    return STATUS_OK;
}

static bool uses_name(const KernelRules *rules, const char *name) {
    for (size_t i = 0; i < rules->names.count; i++) {
        if (strcmp(rules->names.at[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static Status check_solutions(RuleReader *reader, const Node *descriptor, Outside *outside) {
    const Kernel *kernel = reader->kernel;
    for (size_t i = 0; i < kernel->tunables.count; i++) {
        if (strcmp(kernel->tunables.at[i].name, "SOLUTION") == 0) {
            return error_at(reader->error, node_find(descriptor, "tunables")->place,
                            "SOLUTION is the name that the program prints, so it is no tunable");
        }
    }
    outside->selects = uses_name(reader->rules, "solution");
    bool needs_names = outside->selects || outside_has(outside, PATTERN_LISTED) ||
                       outside_has(outside, PATTERN_BEGIN);
    if (needs_names && !outside_has(outside, PATTERN_NAME)) {
        return error_at(reader->error, node_find(descriptor, "output")->place,
                        "'name' is missing, which tells the program's solutions apart");
    }
    if (outside_has(outside, PATTERN_LISTED) && !outside->selects) {
        return error_at(reader->error, node_find(descriptor, "output")->place,
                        "'listed' needs an argument with {solution}, to run those that it finds");
    }
    return STATUS_OK;
}

Status rules_read_outside(RuleReader *reader, const Node *descriptor, const char *folder) {
    OutsideRules *rules = ARENA_NEW(reader->arena, OutsideRules, 1);
    Outside *outside = &rules->outside;
    for (PatternKind kind = 0; kind < PATTERN_COUNT; kind++) {
        outside->patterns[kind].text = "";
    }
    const Node *node = NULL;
    TRY(read_program(reader, descriptor, folder, outside));
    TRY(read_words(reader, node_optional(descriptor, "args"), &rules->args));
    TRY(node_require(descriptor, "output", &node, reader->error));
    TRY(read_output(reader, node, rules));
    node = node_optional(descriptor, "version");
    TRY(node == NULL ? STATUS_OK : read_version(reader, node, outside));
    node = node_optional(descriptor, "environment");
    TRY(node == NULL ? STATUS_OK : read_environment(reader, node, outside));
    node = node_optional(descriptor, "features");
    TRY(node == NULL ? STATUS_OK : read_features(reader, node, rules));
    node = node_optional(descriptor, "has_baseline");
    TRY(node == NULL ? STATUS_OK : node_bool(node, &rules->has_baseline, reader->error));
    rules->heeds_cache = uses_name(reader->rules, "cache");
    reader->rules->outside = rules;
    reader->kernel->outside = outside;
    return check_solutions(reader, descriptor, outside);
}
