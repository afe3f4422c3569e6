/* Finding valid points by backtracking. A constraint is checked as soon as its tunables are set,
 * and a dead end jumps back past the tunables that had no part in it. Before that, a constraint's
 * bounds may show that no values of its remaining tunables can meet it. */
#include "space/bounds.h"

#include "util/size.h"
#include "util/stop.h"

#define EVERY_TUNABLE (~(TunableSet)0)

enum { MANY_DEAD_ENDS = 10000000 }; /* about a second */
enum { STEPS_PER_STOP_CHECK = 16384 };

/* Bounding a constraint costs as much as several checks of it, and in most spaces it rules out
 * little. So the dead ends that a constraint causes, and the points that its bounds rule out, earn
 * it credit, and each attempt to bound it spends some. These are all in dead ends. */
enum { FIRST_BOUND_COST = 256, BOUND_COST = 64, MAX_CREDIT = 1 << 20 };

typedef struct {
    Evaluator evaluator;
    Walk *walk;
    Error *error;
    Status status;
    bool stopped;
    uint64_t steps;
    uint64_t dead_ends; /* at a constraint, since the last valid point */
    Arena arena;
    uint64_t *credits; /* for each constraint; NULL before the first dead end */
    Bounds *bounds;    /* NULL until one has earned FIRST_BOUND_COST */
} Walker;

static Status check_call(Evaluator *evaluator, Error *error) {
    if (!kernel_has_calls(evaluator->kspace->kernel)) {
        return STATUS_OK;
    }
    Arena scratch = {0};
    Call call;
    Status status = evaluator_call(&scratch, evaluator, &evaluator->kspace->kernel->rules->launches,
                                   &call, error);
    arena_free(&scratch);
    return status == STATUS_OK ? evaluator_program(NULL, evaluator, NULL, error) : status;
}

static Status name_the_point(const KernelSpace *kspace, uint64_t point, Status status,
                             Error *error) {
    if (status == STATUS_BAD_INPUT) {
        Arena scratch = {0};
        error_set(error, status, "%s (case %s%s%s)", error->text, kspace->c->name,
                  kspace->tunable_count == 0 ? "" : ", ",
                  kernel_space_config(&scratch, kspace, point));
        arena_free(&scratch);
    }
    return status;
}

Status kernel_space_check(const KernelSpace *kspace, uint64_t point, Error *error) {
    Evaluator evaluator;
    evaluator_start_at(&evaluator, kspace, point);
    Status status = evaluator_check(&evaluator, error);
    status = status == STATUS_OK ? check_call(&evaluator, error) : status;
    return name_the_point(kspace, point, status, error);
}

/* The false one among the constraints that the first `set` tunables just completed, or NULL. */
static const Rule *false_constraint(Walker *walker, size_t set, bool *faulted) {
    const Rules *constraints = &walker->evaluator.kspace->kernel->rules->constraints;
    for (size_t i = 0; i < constraints->count; i++) {
        const Rule *rule = &constraints->items[i];
        if (set == 0 ? rule->needs != 0 : rule->needs >> (set - 1) != 1) {
            continue;
        }
        bool holds = true;
        if (expr_eval_bool(rule->expr, &walker->evaluator.scope, &holds, walker->error) !=
            STATUS_OK) {
            *faulted = true;
        } else if (!holds) {
            return rule;
        }
    }
    return NULL;
}

static void earn_credit(Walker *walker, const Rule *rule, uint64_t dead_ends) {
    const Rules *constraints = &walker->evaluator.kspace->kernel->rules->constraints;
    if (walker->credits == NULL) {
        walker->credits = ARENA_NEW(&walker->arena, uint64_t, constraints->count);
    }
    uint64_t *credit = &walker->credits[rule - constraints->items];
    *credit += size_min(dead_ends, MAX_CREDIT - *credit);
    if (walker->bounds == NULL && *credit >= FIRST_BOUND_COST) {
        walker->bounds = bounds_start(&walker->arena, &walker->evaluator);
    }
}

/* A constraint that is false whatever the tunables after the first `set` are, or NULL. With just
 * one of its tunables left, trying that one's values is as quick. */
static const Rule *hopeless_constraint(Walker *walker, size_t set) {
    const Rules *constraints = &walker->evaluator.kspace->kernel->rules->constraints;
    for (size_t i = 0; walker->bounds != NULL && i < constraints->count; i++) {
        TunableSet unset = constraints->items[i].needs >> set;
        if ((unset & (unset - 1)) != 0 && walker->credits[i] >= BOUND_COST) {
            walker->credits[i] -= BOUND_COST;
            if (bounds_rule_out(walker->bounds, i, set)) {
                return &constraints->items[i];
            }
        }
    }
    return NULL;
}

/* Giving up could lose valid points, so a walk that may take hours says why and goes on. */
static void count_dead_end(Walker *walker, const Rule *broken) {
    if (++walker->dead_ends == MANY_DEAD_ENDS) {
        const KernelSpace *kspace = walker->evaluator.kspace;
        Error why;
        error_at(&why, broken->expr->loc,
                 "case %s: %d combinations in a row broke a constraint of %s, lately '%s'",
                 kspace->c->name, MANY_DEAD_ENDS, kspace->kernel->name, broken->expr->brief);
        notice("%s; still looking. Constraints on fewer tunables each are checked sooner",
               why.text);
    }
}

static TunableSet visit_point(Walker *walker, uint64_t point, bool faulted) {
    const KernelSpace *kspace = walker->evaluator.kspace;
    Walk *walk = walker->walk;
    Status status = faulted ? evaluator_check(&walker->evaluator, walker->error)
                            : check_call(&walker->evaluator, walker->error);
    if (status == STATUS_UNSUPPORTED) {
        return kspace->kernel->rules->call_needs;
    }
    walker->status = name_the_point(kspace, point, status, walker->error);
    if (status == STATUS_OK && walk->out != NULL) {
        VEC_PUSH(NULL, *walk->out, point);
    }
    walker->dead_ends = 0;
    walker->stopped = status != STATUS_OK || ++walk->found == walk->limit;
    return EVERY_TUNABLE;
}

/* Visits the `span` points from `first`, which share the values of the first `set` tunables.
 * Returns the tunables whose change could give another outcome. */
static TunableSet descend(Walker *walker, size_t set, uint64_t first, uint64_t span, bool faulted) {
    const KernelSpace *kspace = walker->evaluator.kspace;
    Walk *walk = walker->walk;
    /* This is no step, since the list bounds how often it happens. */
    if (set > 0 && set <= kspace->kernel->rules->configs.tunables &&
        !kernel_space_lists_any(kspace, first, span)) {
        return EVERY_TUNABLE;
    }
    if (++walker->steps == walk->max_steps) {
        walk->cut_short = walker->stopped = true;
    } else if (walker->steps % STEPS_PER_STOP_CHECK == 0) {
        walker->status = stop_check(walker->error);
        walker->stopped = walker->status != STATUS_OK;
    }
    if (walker->stopped || first + span <= walk->from) {
        return EVERY_TUNABLE;
    }
    const Rule *broken = false_constraint(walker, set, &faulted);
    if (broken != NULL) {
        earn_credit(walker, broken, 1);
        count_dead_end(walker, broken);
        return broken->needs;
    }
    if (set == kspace->tunable_count) {
        return visit_point(walker, first, faulted);
    }
    broken = hopeless_constraint(walker, set);
    if (broken != NULL) {
        earn_credit(walker, broken, BOUND_COST + span);
        count_dead_end(walker, broken);
        return broken->needs;
    }
    size_t count = kspace->tunables[set].values.count;
    bool is_pinned = walk->pinned != NULL && walk->pinned[set] != SIZE_MAX;
    size_t index = walk->random == NULL ? 0 : random_below(walk->random, count);
    index = is_pinned ? walk->pinned[set] : index;
    uint64_t stride = span / count;
    TunableSet blamed = 0;
    for (size_t left = is_pinned ? 1 : count; left > 0 && !walker->stopped; left--) {
        evaluator_set(&walker->evaluator, set, index);
        TunableSet causes = descend(walker, set + 1, first + index * stride, stride, faulted);
        blamed |= causes;
        if ((causes >> set & 1) == 0) {
            break;
        }
        index = index + 1 == count ? 0 : index + 1;
    }
    return blamed;
}

Status kernel_space_walk(const KernelSpace *kspace, Walk *walk, Error *error) {
    if (kspace->unused != NULL || kspace->kernel->kind == KERNEL_LIBRARY || walk->limit == 0) {
        return STATUS_OK;
    }
    Walker walker = {.walk = walk, .error = error};
    evaluator_start(&walker.evaluator, kspace);
    descend(&walker, 0, 0, kspace->points, false);
    arena_free(&walker.arena);
    return walker.status;
}
