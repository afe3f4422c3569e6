#include "import/problem_set.h"

#include "util/limits.h"
#include "util/size.h"
#include "util/stats.h"
#include "util/text.h"

#include <stdlib.h>

typedef struct ProblemEntry {
    const Op *op;
    const char *identity;
    const char *unsupported;
    const char *solution_index;
    SourceLoc loc; /* line 0 until it is counted */
    int64_t calls;
    double flops;
} ProblemEntry;

static const char *copy_or_null(Arena *arena, const char *text) {
    return text == NULL ? NULL : arena_strdup(arena, text);
}

/* An entry keeps only the parameters that are not at their defaults, so that a packed matrix stays
 * packed when --set changes its size. */
Status problem_set_enter(ProblemSet *problems, Arena *scratch, const ParsedProblem *problem,
                         size_t *entry, Error *error) {
    Case c;
    TRY(case_make(scratch, &(CaseSpec){.op = problem->op, .settings = problem->settings}, &c,
                  error));
    /* It goes into sweep files and results, and a quotation in it may be cut inside a character. */
    const char *unsupported =
        problem->unsupported == NULL ? NULL : text_make_valid(scratch, problem->unsupported);
    const char *key = arena_printf(scratch, "%s %s %s", problem->op->name, c.identity,
                                   unsupported == NULL ? "" : unsupported);
    *entry = *map_entry_text(&problems->positions, key, problems->entries.count);
    if (*entry == problems->entries.count) {
        VEC_PUSH(NULL, problems->entries,
                 (ProblemEntry){.op = problem->op,
                                .identity = arena_strdup(&problems->arena, c.identity),
                                .unsupported = copy_or_null(&problems->arena, unsupported),
                                .flops = c.flops});
    }
    ProblemEntry *found = &problems->entries.items[*entry];
    if (found->solution_index == NULL) {
        found->solution_index = copy_or_null(&problems->arena, problem->solution_index);
    }
    return STATUS_OK;
}

static Status refuse_size(SourceLoc loc, Error *error) {
    return error_at(error, loc,
                    "more than the limit of %d distinct problems; with --topk and no other filter "
                    "or --set, logs may have %d",
                    LIMIT_CASES, LIMIT_RANKED_PROBLEMS);
}

Status problem_set_count(ProblemSet *problems, size_t entry, int64_t calls, SourceLoc loc,
                         Error *error) {
    ProblemEntry *found = &problems->entries.items[entry];
    if (entry >= LIMIT_RANKED_PROBLEMS) {
        return error_at(error, loc,
                        "more than the limit of %d distinct problems; import part of the log",
                        LIMIT_RANKED_PROBLEMS);
    }
    if (entry >= LIMIT_CASES && !problems->is_ranked) {
        return refuse_size(loc, error);
    }
    if (found->loc.line == 0) {
        found->loc = loc;
    }
    if (!size_add(found->calls, calls, &found->calls)) {
        found->calls = INT64_MAX;
    }
    return STATUS_OK;
}

static int64_t calls_of(const ProblemEntry *entry) {
    return entry->calls == 0 ? 1 : entry->calls;
}

void problem_set_keep_top(ProblemSet *problems, const SweepOptions *options) {
    size_t count = problems->entries.count;
    if (count <= options->topk) {
        return;
    }
    ProblemEntry *entries = problems->entries.items;
    double *weights = mem_alloc(count, sizeof *weights);
    for (size_t i = 0; i < count; i++) {
        bool is_counted = entries[i].loc.line != 0;
        weights[i] =
            is_counted ? sweep_weight(options, calls_of(&entries[i]), entries[i].flops) : -1;
    }
    double least = stats_ranked(weights, count, count - options->topk);
    size_t ties = options->topk;
    for (size_t i = 0; i < count; i++) {
        ties -= weights[i] > least;
    }
    problems->entries.count = 0;
    for (size_t i = 0; i < count; i++) {
        if (weights[i] > least || (weights[i] == least && ties > 0)) {
            ties -= weights[i] == least;
            entries[problems->entries.count++] = entries[i];
        }
    }
    free(weights);
}

static Status add_entry(const ProblemEntry *entry, Sweep *sweep, Error *error) {
    Arena *arena = &sweep->arena;
    Settings settings = {0};
    TRY(settings_parse(arena, entry->identity, entry->loc, &settings, error));
    const char *const names[] = {"unsupported", "solution_index"};
    const char *const texts[] = {entry->unsupported, entry->solution_index};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (texts[i] != NULL) {
            VEC_PUSH(arena, settings,
                     (Setting){names[i], arena_strdup(arena, texts[i]), entry->loc});
        }
    }
    Case *added = NULL;
    return sweep_add_case(sweep,
                          &(CaseSpec){.op = entry->op, .loc = entry->loc, .settings = settings},
                          NULL, calls_of(entry), true, &added, error);
}

Status problem_set_move_to_sweep(ProblemSet *problems, Sweep *sweep, Error *error) {
    if (problems->entries.count > LIMIT_CASES &&
        problems->entries.items[LIMIT_CASES].loc.line != 0) {
        return refuse_size(problems->entries.items[LIMIT_CASES].loc, error);
    }
    for (size_t i = 0; i < problems->entries.count; i++) {
        if (problems->entries.items[i].loc.line != 0) {
            TRY(add_entry(&problems->entries.items[i], sweep, error));
        }
    }
    problem_set_free(problems);
    return STATUS_OK;
}

void problem_set_free(ProblemSet *problems) {
    map_free(&problems->positions);
    free(problems->entries.items);
    arena_free(&problems->arena);
    *problems = (ProblemSet){0};
}
