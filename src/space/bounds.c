/* Each part of a constraint gets a range. A part whose tunables are all set is simply evaluated.
 * One that uses a single tunable is evaluated at each of its values, so (A - 5) * (A - 5) is known
 * not to be negative. Interval arithmetic does the rest. */
#include "space/bounds.h"

#include "expr/range.h"

enum { FEW_VALUES = 64 };

/* A term, with a `let` in the place of its name. All uses of a `let` share its node. */
typedef struct Node {
    const Expr *expr;
    const Term *term;
    TunableSet needs;
    struct Node *operands[3];
    Range range;
    uint64_t query; /* the one that `range` is of */
    bool has_widest;
    Range widest; /* while none of its tunables is set */
} Node;

struct Bounds {
    Arena *arena;
    Evaluator *evaluator;
    Node **lets;        /* by slot */
    Node **constraints; /* each is made when it is first bounded */
    uint64_t query;     /* counts the calls of bounds_rule_out */
    TunableSet unset;
};

Bounds *bounds_start(Arena *arena, Evaluator *evaluator) {
    const KernelRules *rules = evaluator->kspace->kernel->rules;
    Bounds *bounds = ARENA_NEW(arena, Bounds, 1);
    *bounds = (Bounds){.arena = arena,
                       .evaluator = evaluator,
                       .lets = ARENA_NEW(arena, Node *, rules->names.count),
                       .constraints = ARENA_NEW(arena, Node *, rules->constraints.count)};
    return bounds;
}

static Node *make_node(Bounds *bounds, const Expr *expr, const Term *term) {
    const KernelSpace *kspace = bounds->evaluator->kspace;
    bool is_name = term->kind == TERM_NAME;
    const Rule *let = is_name ? rules_find_let(kspace->kernel->rules, term->slot) : NULL;
    if (let != NULL) {
        if (bounds->lets[let->slot] == NULL) {
            bounds->lets[let->slot] = make_node(bounds, let->expr, let->expr->root);
        }
        return bounds->lets[let->slot];
    }
    Node *node = ARENA_NEW(bounds->arena, Node, 1);
    *node = (Node){.expr = expr, .term = term};
    if (is_name && term->slot < kspace->tunable_count) {
        node->needs = (TunableSet)1 << term->slot;
    }
    for (size_t i = 0; i < COUNT_OF(term->operands) && term->operands[i] != NULL; i++) {
        node->operands[i] = make_node(bounds, expr, term->operands[i]);
        node->needs |= node->operands[i]->needs;
    }
    return node;
}

static Range evaluate_node(const Bounds *bounds, const Node *node) {
    Expr part = *node->expr;
    part.root = node->term;
    Value value = {0};
    Error ignored;
    return expr_eval(&part, &bounds->evaluator->scope, &value, &ignored) == STATUS_OK
               ? range_of(value)
               : RANGE_UNKNOWN;
}

static Range try_each_value(const Bounds *bounds, const Node *node, size_t tunable) {
    size_t count = bounds->evaluator->kspace->tunables[tunable].values.count;
    Range range = {0};
    for (size_t i = 0; i < count && !range.is_unknown; i++) {
        evaluator_set(bounds->evaluator, tunable, i);
        Range one = evaluate_node(bounds, node);
        range_join(&range, &one);
    }
    return range;
}

static const Range *bound_node(Bounds *bounds, Node *node);

static Range bound_conditional(Bounds *bounds, const Node *node) {
    Truth truth = range_truth(bound_node(bounds, node->operands[0]));
    if (truth == TRUTH_MAY_FAULT) {
        return RANGE_UNKNOWN;
    }
    Range range = *bound_node(bounds, node->operands[truth == TRUTH_FALSE ? 2 : 1]);
    if (truth == TRUTH_EITHER) {
        range_join(&range, bound_node(bounds, node->operands[2]));
    }
    return range;
}

static Truth bound_logic(Bounds *bounds, const Node *node) {
    Truth decisive = node->term->kind == TERM_AND ? TRUTH_FALSE : TRUTH_TRUE;
    Truth first = range_truth(bound_node(bounds, node->operands[0]));
    if (first == decisive || first == TRUTH_MAY_FAULT) {
        return first;
    }
    Truth second = range_truth(bound_node(bounds, node->operands[1]));
    return first != TRUTH_EITHER || second == decisive || second == TRUTH_MAY_FAULT ? second
                                                                                    : TRUTH_EITHER;
}

static Range bound_operator(Bounds *bounds, const Node *node) {
    if (node->term->kind == TERM_CONDITIONAL) {
        return bound_conditional(bounds, node);
    }
    if (node->term->kind == TERM_AND || node->term->kind == TERM_OR) {
        return range_of_truth(bound_logic(bounds, node));
    }
    const Range *first = bound_node(bounds, node->operands[0]);
    return range_apply(node->expr, node->term, first,
                       node->operands[1] == NULL ? NULL : bound_node(bounds, node->operands[1]));
}

static Range find_range(Bounds *bounds, const Node *node) {
    TunableSet unset = node->needs & bounds->unset;
    if (unset == 0) {
        return evaluate_node(bounds, node);
    }
    if ((unset & (unset - 1)) != 0) {
        return bound_operator(bounds, node);
    }
    size_t tunable = (size_t)__builtin_ctzll(unset);
    if (unset == node->needs) {
        return try_each_value(bounds, node, tunable);
    }
    /* Intervals do not see that a guard, as in B != 0 && A % B == 0, prevents a fault. */
    Range range = bound_operator(bounds, node);
    bool has_few = bounds->evaluator->kspace->tunables[tunable].values.count <= FEW_VALUES;
    return range.is_unknown && has_few ? try_each_value(bounds, node, tunable) : range;
}

static const Range *bound_node(Bounds *bounds, Node *node) {
    if ((node->needs & ~bounds->unset) == 0) {
        if (!node->has_widest) {
            node->widest = find_range(bounds, node);
            node->has_widest = true;
        }
        return &node->widest;
    }
    if (node->query != bounds->query) {
        node->range = find_range(bounds, node);
        node->query = bounds->query;
    }
    return &node->range;
}

bool bounds_rule_out(Bounds *bounds, size_t constraint, size_t set) {
    if (bounds->constraints[constraint] == NULL) {
        const KernelRules *rules = bounds->evaluator->kspace->kernel->rules;
        const Expr *expr = rules->constraints.items[constraint].expr;
        bounds->constraints[constraint] = make_node(bounds, expr, expr->root);
    }
    bounds->query++;
    bounds->unset = ~(TunableSet)0 << set;
    return range_truth(bound_node(bounds, bounds->constraints[constraint])) == TRUTH_FALSE;
}
