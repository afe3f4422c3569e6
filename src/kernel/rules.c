#include "kernel/rules.h"

#include "util/size.h"

enum { MAX_DEPTH_WITH_LETS = 1000 };

const Rule *rules_find_let(const KernelRules *rules, size_t slot) {
    for (size_t i = 0; i < rules->lets.count; i++) {
        if (rules->lets.items[i].slot == slot) {
            return &rules->lets.items[i];
        }
    }
    return NULL;
}

/* An unknown name is reported where it is an operand, since alone it could be a boolean. */
static void mark_operands(KernelRules *rules, const Expr *expr) {
    const size_t *slots = expr->slots.items;
    for (size_t i = 0; i < expr->slots.count; i++) {
        if (!rules->is_operand[slots[i]]) {
            rules->is_operand[slots[i]] = true;
            rules->names.items[slots[i]].loc = expr->loc;
        }
    }
}

Status rules_read_expr(RuleReader *reader, const YamlNode *node, Rule *rule) {
    if (node->kind != YAML_SCALAR) {
        return error_at(reader->error, node->loc,
                        "expected an expression; quote one that has ': ' or starts with '!'");
    }
    TRY(expr_parse_shared(reader->arena, node->text, node->loc, &reader->rules->names, &rule->expr,
                          reader->error));
    bool truth = false;
    if (!parse_bool(node->text, &truth)) {
        mark_operands(reader->rules, rule->expr);
    }
    const size_t *slots = rule->expr->slots.items;
    for (size_t i = 0; i < rule->expr->slots.count; i++) {
        const Rule *let = rules_find_let(reader->rules, slots[i]);
        if (let != NULL) {
            rule->needs |= let->needs;
            rule->depth = size_max(rule->depth, let->depth);
        } else if (slots[i] < reader->kernel->tunables.count) {
            rule->needs |= (TunableSet)1 << slots[i];
        }
    }
    rule->depth += rule->expr->depth;
    if (rule->depth > MAX_DEPTH_WITH_LETS) {
        return error_at(reader->error, node->loc,
                        "with the names that it uses, this nests deeper than the limit of %d",
                        MAX_DEPTH_WITH_LETS);
    }
    return STATUS_OK;
}

Status rules_read_optional(RuleReader *reader, const YamlNode *node, const Expr **expr) {
    Rule rule = {0};
    TRY(node == NULL ? STATUS_OK : rules_read_expr(reader, node, &rule));
    reader->rules->call_needs |= rule.needs;
    *expr = rule.expr;
    return STATUS_OK;
}

Status rules_read_text(RuleReader *reader, const YamlNode *map, const char *key, bool required,
                       const char **text) {
    const YamlNode *node = yaml_optional(map, key);
    if (node == NULL && !required) {
        return STATUS_OK;
    }
    TRY(yaml_require(map, key, &node, reader->error));
    TRY(yaml_text(node, text, reader->error));
    *text = arena_strdup(reader->arena, *text);
    return STATUS_OK;
}

Status rules_read_texts(RuleReader *reader, const YamlNode *map, const char *key,
                        StringList *texts) {
    size_t count = 0;
    const YamlNode *items = yaml_items(yaml_optional(map, key), &count);
    for (size_t i = 0; i < count; i++) {
        const char *text = NULL;
        TRY(yaml_text(&items[i], &text, reader->error));
        VEC_PUSH(reader->arena, *texts, arena_strdup(reader->arena, text));
    }
    return STATUS_OK;
}
