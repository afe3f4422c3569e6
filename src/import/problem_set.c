#include "import/problem_set.h"

#include "util/limits.h"
#include "util/size.h"
#include "util/text.h"
#include "util/wire.h"

#include <stdlib.h>

typedef struct ProblemEntry {
    Weighted rank; /* the weight is one call's FLOPs until problem_set_keep_top */
    const Op *op;
    Bytes packed; /* by `pack`; several times smaller than Bindings, and logs can be huge */
    const char *solution_index;
    SourceLoc loc; /* line 0 until it is counted */
    int64_t calls;
} ProblemEntry;

/* Equal problems give equal bytes. The parameters that are at their defaults are left out, so that
 * a packed matrix stays packed when --set changes its size. */
static Buf pack(Arena *scratch, const Case *c) {
    Buf packed = {0};
    Bindings chosen = case_chosen_params(scratch, c);
    wire_put_bindings(&packed, &chosen);
    /* It goes into sweep files and results, and a quotation in it may be cut inside a character. */
    const char *reason = c->marked_unsupported;
    wire_put_text(&packed, reason == NULL ? NULL : text_make_valid(scratch, reason));
    wire_put_text(&packed, c->op->name);
    return packed;
}

static CaseSpec unpack(Arena *scratch, const ProblemEntry *entry) {
    CaseSpec spec = {.op = entry->op, .loc = entry->loc, .solution_index = entry->solution_index};
    WireReader in = wire_reader(entry->packed.data, entry->packed.size);
    spec.values = wire_get_bindings(&in, scratch);
    const char *reason = wire_get_text(&in, scratch);
    spec.unsupported = reason[0] == '\0' ? NULL : reason;
    return spec;
}

Status problem_set_enter(ProblemSet *problems, Arena *scratch, const CaseSpec *problem,
                         size_t *entry, Error *error) {
    Case c;
    TRY(case_make(scratch, problem, &c, error));
    Buf packed = pack(scratch, &c);
    *entry = *map_entry(&problems->positions, packed.data, packed.size, problems->entries.count);
    if (*entry == problems->entries.count) {
        Bytes kept = {map_intern_bytes(&problems->positions, packed.data, packed.size),
                      packed.size};
        VEC_PUSH(NULL, problems->entries,
                 (ProblemEntry){.op = c.op, .packed = kept, .rank.weight = c.flops});
    }
    buf_free(&packed);
    return STATUS_OK;
}

static Status refuse_size(SourceLoc loc, Error *error) {
    return error_at(error, loc,
                    "more than the limit of %d distinct problems; with --topk and no other filter "
                    "or --set, logs may have %d",
                    LIMIT_CASES, LIMIT_RANKED_PROBLEMS);
}

Status problem_set_count(ProblemSet *problems, size_t entry, int64_t calls,
                         const char *solution_index, SourceLoc loc, Error *error) {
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
    if (found->solution_index == NULL && solution_index != NULL) {
        found->solution_index = arena_strdup(&problems->arena, solution_index);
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
    ProblemEntry *entries = problems->entries.items;
    for (size_t i = 0; i < problems->entries.count; i++) {
        double weight = sweep_weight(options, calls_of(&entries[i]), entries[i].rank.weight);
        entries[i].rank = (Weighted){entries[i].loc.line != 0 ? weight : -1, i};
    }
    sort_heaviest_first(entries, problems->entries.count, sizeof *entries);
    problems->entries.count = size_min(problems->entries.count, options->topk);
}

static Status add_entry(const ProblemEntry *entry, Sweep *sweep, Error *error) {
    Arena scratch = {0};
    CaseSpec spec = unpack(&scratch, entry);
    Case *added = NULL;
    Status status = sweep_add_case(sweep, &spec, NULL, calls_of(entry), true, &added, error);
    arena_free(&scratch);
    return status;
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
