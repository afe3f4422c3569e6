/* Reading the part of a descriptor that is about an external program. */
#include "kernel/rules.h"

#include "ops/op.h"
#include "util/files.h"
#include "util/suggest.h"

#include <regex.h>
#include <string.h>

bool external_has(const ExternalSpec *external, PatternKind kind) {
    return external->patterns[kind].text[0] != '\0';
}

bool external_can_verify(const ExternalSpec *external) {
    return external_has(external, PATTERN_PASSED) || external_has(external, PATTERN_FAILED) ||
           external_has(external, PATTERN_ERROR);
}

static Status add_piece(RuleReader *reader, const char *before, const char *expression,
                        SourceLoc loc, Word *word) {
    Piece piece = {.before = before};
    YamlNode node = {.kind = YAML_SCALAR, .loc = loc, .text = expression};
    TRY(rules_read_optional(reader, expression == NULL ? NULL : &node, &piece.expr));
    VEC_PUSH(reader->arena, word->pieces, piece);
    return STATUS_OK;
}

/* "--size={m}x{n}"; "{{" is a brace. */
static Status read_template(RuleReader *reader, const YamlNode *node, Word *word) {
    Arena *arena = reader->arena;
    const char *at = node->text;
    for (const char *open; (open = strchr(at, '{')) != NULL;) {
        bool is_brace = open[1] == '{';
        const char *close = is_brace ? open + 1 : strchr(open, '}');
        if (close == NULL) {
            return error_at(reader->error, node->loc,
                            "'%.60s' has a { with no }; write {{ for the brace itself", node->text);
        }
        const char *inside = arena_strndup(arena, open + 1, (size_t)(close - open - 1));
        TRY(add_piece(reader, arena_strndup(arena, at, (size_t)((is_brace ? close : open) - at)),
                      is_brace ? NULL : inside, node->loc, word));
        at = close + 1;
    }
    return at[0] == '\0' ? STATUS_OK
                         : add_piece(reader, arena_strdup(arena, at), NULL, node->loc, word);
}

static Status read_words(RuleReader *reader, const YamlNode *list, Words *words);

static Status read_word(RuleReader *reader, const YamlNode *node, Word *word) {
    static const char *const keys[] = {"when", "args"};
    if (node->kind == YAML_SCALAR) {
        return read_template(reader, node, word);
    }
    /* This is what YAML makes of {m} without quotes. */
    if (node->kind == YAML_MAP && node->count == 1 && node->items[0].kind == YAML_NULL) {
        return add_piece(reader, "", node->items[0].key, node->loc, word);
    }
    const YamlNode *when = yaml_optional(node, "when");
    if (when == NULL) {
        return error_at(reader->error, node->loc,
                        "expected an argument, or {when: ..., args: [...]}; quote an argument "
                        "that has braces");
    }
    const YamlNode *args = NULL;
    TRY(yaml_check_keys(node, keys, COUNT_OF(keys), reader->error));
    TRY(yaml_require(node, "args", &args, reader->error));
    TRY(rules_read_optional(reader, when, &word->when));
    return read_words(reader, args, &word->group);
}

/* A list within the list only groups arguments on a line. */
static Status read_words(RuleReader *reader, const YamlNode *list, Words *words) {
    if (list == NULL) {
        return STATUS_OK;
    }
    if (list->kind != YAML_LIST) {
        return error_at(reader->error, list->loc,
                        "expected a list of arguments, as [-m, \"{m}\"]: there is no shell");
    }
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].kind == YAML_LIST) {
            TRY(read_words(reader, &list->items[i], words));
        } else {
            Word word = {0};
            TRY(read_word(reader, &list->items[i], &word));
            VEC_PUSH(reader->arena, *words, word);
        }
    }
    return STATUS_OK;
}

/* Refuses one that is faulty, or that has no group although it `captures` a value. */
static Status read_regex(const YamlNode *node, bool captures, const char **text, Error *error) {
    TRY(yaml_text(node, text, error));
    regex_t regex;
    int code = regcomp(&regex, *text, REG_EXTENDED);
    if (code != 0) {
        char cause[200];
        regerror(code, &regex, cause, sizeof cause);
        return error_at(error, node->loc, "not a POSIX regular expression: %s", cause);
    }
    size_t groups = regex.re_nsub;
    regfree(&regex);
    if (strstr(*text, "\\d") != NULL) {
        return error_at(error, node->loc, "POSIX regular expressions have no \\d; write [0-9]");
    }
    if (captures && groups == 0) {
        return error_at(error, node->loc, "the pattern needs a (group) around its value");
    }
    return STATUS_OK;
}

static Status read_pattern(RuleReader *reader, const YamlNode *node, PatternKind kind,
                           ExternalSpec *external) {
    static const char *const keys[] = {"column"};
    Pattern *pattern = &external->patterns[kind];
    bool is_of_result = kind == PATTERN_NAME || kind == PATTERN_TIME || kind == PATTERN_ERROR;
    if (is_of_result && node->kind == YAML_MAP) {
        TRY(yaml_check_keys(node, keys, COUNT_OF(keys), reader->error));
        TRY(rules_read_text(reader, node, "column", true, &pattern->text));
        pattern->is_column = true;
        if (!external_has(external, PATTERN_BEGIN)) {
            return error_at(reader->error, node->loc, "a column needs 'begin' to find its header");
        }
    } else {
        bool captures = is_of_result || kind == PATTERN_LISTED || kind == PATTERN_VERSION;
        TRY(read_regex(node, captures, &pattern->text, reader->error));
    }
    pattern->text = arena_strdup(reader->arena, pattern->text);
    return STATUS_OK;
}

static Status read_output(RuleReader *reader, const YamlNode *output, ExternalRules *rules) {
    static const char *const keys[] = {"begin",  "name",      "time",       "listed",
                                       "passed", "failed",    "error",      "unsupported",
                                       "unit",   "tolerance", "failed_when"};
    static const char *const units[] = {"ns", "us", "ms", "s"};
    static const double units_us[] = {1e-3, 1, 1e3, 1e6};
    Error *error = reader->error;
    const YamlNode *node = NULL;
    TRY(yaml_check_keys(output, keys, COUNT_OF(keys), error));
    TRY(yaml_require(output, "time", &node, error));
    for (PatternKind kind = 0; kind < PATTERN_VERSION; kind++) {
        node = yaml_find(output, keys[kind]);
        TRY(node == NULL ? STATUS_OK : read_pattern(reader, node, kind, &rules->external));
    }
    const char *unit = NULL;
    size_t index = 0;
    TRY(yaml_require(output, "unit", &node, error));
    TRY(yaml_text(node, &unit, error));
    TRY(suggest_choose(error, node->loc, "unit", unit, units, COUNT_OF(units), &index));
    rules->external.unit_us = units_us[index];
    if (yaml_find(output, "failed_when") != NULL) {
        TRY(yaml_require(output, "failed", &node, error));
        TRY(rules_read_optional(reader, yaml_find(output, "failed_when"), &rules->failed_when));
    }
    if (yaml_find(output, "error") == NULL && yaml_find(output, "tolerance") == NULL) {
        return STATUS_OK;
    }
    TRY(yaml_require(output, "error", &node, error));
    TRY(yaml_require(output, "tolerance", &node, error));
    return rules_read_optional(reader, node, &rules->tolerance);
}

static Status read_version(RuleReader *reader, const YamlNode *version, ExternalSpec *external) {
    static const char *const keys[] = {"args", "pattern"};
    const YamlNode *node = NULL;
    TRY(yaml_check_keys(version, keys, COUNT_OF(keys), reader->error));
    TRY(rules_read_texts(reader, version, "args", &external->version_args));
    TRY(yaml_require(version, "pattern", &node, reader->error));
    return read_pattern(reader, node, PATTERN_VERSION, external);
}

static Status read_environment(RuleReader *reader, const YamlNode *map, ExternalSpec *external) {
    TRY(yaml_expect(map, YAML_MAP, reader->error));
    for (size_t index = 0; index < map->count; index++) {
        const YamlNode *item = &map->items[index];
        const char *value = "";
        bool removes = item->kind == YAML_NULL;
        TRY(check_identifier(reader->error, item->loc, item->key));
        TRY(removes ? STATUS_OK : yaml_text(item, &value, reader->error));
        VEC_PUSH(reader->arena, external->environment,
                 arena_printf(reader->arena, "%s%s%s", item->key, removes ? "" : "=", value));
    }
    return STATUS_OK;
}

/* The key is NAME or NAME=VALUE. */
static Status read_feature_key(RuleReader *reader, const YamlNode *item, Feature *feature) {
    const char *name = arena_strndup(reader->arena, item->key, strcspn(item->key, "= "));
    const char *rest = item->key + strlen(name) + strspn(item->key + strlen(name), " ");
    const Op *op = NULL;
    const Param *param = NULL;
    if (op_find(reader->kernel->op, item->loc, &op, reader->error) == STATUS_OK) {
        param = op_param(op, name);
    }
    if (param == NULL || (*rest != '=' && *rest != '\0')) {
        return error_at(reader->error, item->loc,
                        "'%.200s' is no feature of %s; name its parameter, as in amax or "
                        "activation=clamp (`hipsweep ops` lists them)",
                        item->key, reader->kernel->op);
    }
    feature->name = param->name;
    if (*rest == '\0') {
        return STATUS_OK;
    }
    Value *value = ARENA_NEW(reader->arena, Value, 1);
    feature->value = value;
    Setting setting = {param->name, rest + 1 + strspn(rest + 1, " "), item->loc};
    return param_parse(reader->arena, param, &setting, value, reader->error);
}

static Status read_features(RuleReader *reader, const YamlNode *map, ExternalRules *rules) {
    TRY(yaml_expect(map, YAML_MAP, reader->error));
    for (size_t index = 0; index < map->count; index++) {
        const YamlNode *item = &map->items[index];
        Feature feature = {0};
        TRY(read_feature_key(reader, item, &feature));
        TRY(read_words(reader, item, &feature.args));
        VEC_PUSH(reader->arena, rules->features, feature);
    }
    return STATUS_OK;
}

static Status read_program(RuleReader *reader, const YamlNode *descriptor, ExternalSpec *external) {
    const YamlNode *node = yaml_find(descriptor, "program");
    const char *text = NULL;
    TRY(yaml_text(node, &text, reader->error));
    if (text[0] == '\0' || (strchr(text, '/') == NULL && strchr(text, ' ') != NULL)) {
        return error_at(reader->error, node->loc,
                        "'program' is one name or path; its arguments go in 'args'");
    }
    external->program = arena_strdup(
        reader->arena,
        strchr(text, '/') == NULL ? text : path_join(reader->arena, reader->origin.folder, text));
    external->device_flag = "";
    return rules_read_text(reader, descriptor, "device_flag", false, &external->device_flag);
}

static bool uses_name(const KernelRules *rules, const char *name) {
    for (size_t i = 0; i < rules->names.count; i++) {
        if (strcmp(rules->names.items[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static Status check_solutions(RuleReader *reader, const YamlNode *descriptor,
                              ExternalSpec *external) {
    const Kernel *kernel = reader->kernel;
    if (kernel_find_tunable(kernel, "SOLUTION") < kernel->tunables.count) {
        return error_at(reader->error, yaml_find(descriptor, "tunables")->loc,
                        "SOLUTION is the name that the program prints, so it is no tunable");
    }
    external->selects = uses_name(reader->rules, "solution");
    bool needs_names = external->selects || external_has(external, PATTERN_LISTED) ||
                       external_has(external, PATTERN_BEGIN);
    if (needs_names && !external_has(external, PATTERN_NAME)) {
        return error_at(reader->error, yaml_find(descriptor, "output")->loc,
                        "'name' is missing, which tells the program's solutions apart");
    }
    if (external_has(external, PATTERN_LISTED) && !external->selects) {
        return error_at(reader->error, yaml_find(descriptor, "output")->loc,
                        "'listed' needs an argument with {solution}, to run those that it finds");
    }
    return STATUS_OK;
}

Status rules_read_external(RuleReader *reader, const YamlNode *descriptor) {
    ExternalRules *rules = ARENA_NEW(reader->arena, ExternalRules, 1);
    ExternalSpec *external = &rules->external;
    for (PatternKind kind = 0; kind < PATTERN_COUNT; kind++) {
        external->patterns[kind].text = "";
    }
    const YamlNode *node = NULL;
    TRY(read_program(reader, descriptor, external));
    TRY(read_words(reader, yaml_optional(descriptor, "args"), &rules->args));
    TRY(yaml_require(descriptor, "output", &node, reader->error));
    TRY(read_output(reader, node, rules));
    node = yaml_optional(descriptor, "version");
    TRY(node == NULL ? STATUS_OK : read_version(reader, node, external));
    node = yaml_optional(descriptor, "environment");
    TRY(node == NULL ? STATUS_OK : read_environment(reader, node, external));
    node = yaml_optional(descriptor, "features");
    TRY(node == NULL ? STATUS_OK : read_features(reader, node, rules));
    TRY(yaml_bool(yaml_optional(descriptor, "has_baseline"), &rules->has_baseline, reader->error));
    rules->heeds_cache = uses_name(reader->rules, "cache");
    reader->rules->external = rules;
    reader->kernel->external = external;
    reader->default_name = basename(external->program);
    return check_solutions(reader, descriptor, external);
}
