/* Which tasks of a contest are due. */
#include "tune/tuner_private.h"

#include <stdlib.h>
#include <string.h>

/* After this many finals that killed their worker, the winner stays provisional. */
enum { MOST_LOST_FINALS = 3 };

const TrialRecord *contest_record_at(const Contest *contest, size_t position) {
    return &contest->ledger->results->trials.at[position];
}

void contest_end_search(Contest *contest) {
    if (contest->search != NULL) {
        search_free(contest->search);
        contest->search = NULL;
    }
}

Status contest_start(Contest *contest, Ledger *ledger, Venue venue, SearchOptions search,
                     Error *error) {
    *contest = (Contest){.venue = venue,
                         .ledger = ledger,
                         .none_row = NO_TRIAL,
                         .baseline = NO_TRIAL,
                         .first_order = INT64_MAX,
                         .unsupported = venue.c->unsupported};
    if (venue.c->unsupported != NULL) {
        return STATUS_OK;
    }
    TRY(space_make(&ledger->arena, venue.c, venue.device, &contest->venue.space, error));
    TRY(search_start(contest->venue.space, search, &contest->search, error));
    contest->planned = search_planned(contest->search);
    for (size_t i = 0; i < venue.c->kernels.count; i++) {
        if (venue.c->kernels.at[i]->library[0] != '\0' &&
            space_uses_kernel(contest->venue.space, i)) {
            VEC_PUSH(NULL, contest->prepared, (Task){.kind = TASK_LIST, .entry = {{i, 0}, ""}});
        }
    }
    Arena scratch = {0};
    Problem problem;
    bool has_work = contest->planned > 0 || contest->prepared.count > 0;
    Status status =
        has_work ? space_problem(&scratch, contest->venue.space, &problem, error) : STATUS_OK;
    arena_free(&scratch);
    if (status == STATUS_UNSUPPORTED) {
        contest->unsupported = arena_strdup(&ledger->arena, error->text);
        contest->planned = contest->prepared.count = 0;
        contest_end_search(contest);
        return STATUS_OK;
    }
    return status;
}

void contest_note_order(Contest *contest, Entry entry) {
    int64_t order = entry_order(entry);
    contest->first_order = order < contest->first_order ? order : contest->first_order;
}

void contest_hint(Contest *contest, const TrialRecord *winner) {
    Candidate candidate;
    Error ignored;
    if (contest->search != NULL && space_find(contest->venue.space, winner->kernel, winner->config,
                                              &candidate, &ignored) == STATUS_OK) {
        search_hint(contest->search, candidate);
    }
}

static void issue(Contest *contest, Task task, Tasks *due) {
    if (task.kind == TASK_TRIAL) {
        contest_note_order(contest, task.entry);
    }
    contest->open++;
    contest->open_lists += task.kind == TASK_LIST;
    VEC_PUSH(NULL, *due, task);
}

static Status propose(Contest *contest, Tasks *due, Error *error) {
    Candidates proposed = {0};
    Status status = search_propose_due(contest->search, &proposed, error);
    for (size_t i = 0; i < proposed.count; i++) {
        issue(contest, (Task){.kind = TASK_TRIAL, .entry = {proposed.at[i], NULL}}, due);
    }
    free(proposed.at);
    if (search_is_finished(contest->search) || contest->open == 0) {
        contest_end_search(contest);
    }
    return status;
}

static Entry entry_of(const Contest *contest, size_t position) {
    size_t i = 0;
    while (i + 1 < contest->verified.count && contest->verified.at[i].record != position) {
        i++;
    }
    return contest->verified.at[i].entry;
}

Visitor *contest_visitor(Contest *contest, size_t rank) {
    for (size_t i = 0; i < contest->visitors.count; i++) {
        if (contest->visitors.at[i].rank == rank) {
            return &contest->visitors.at[i];
        }
    }
    VEC_PUSH(NULL, contest->visitors, (Visitor){rank, NO_TRIAL});
    return &contest->visitors.at[contest->visitors.count - 1];
}

static bool anchor_visitor(Contest *contest, Visitor *visitor, Task *task) {
    if (contest->baseline == NO_TRIAL || visitor->anchor == contest->baseline) {
        return false;
    }
    visitor->anchor = contest->baseline;
    const TrialRecord *baseline = contest_record_at(contest, contest->baseline);
    if (baseline->rank == (int64_t)visitor->rank &&
        strcmp(baseline->run, contest->ledger->run) == 0) {
        return false;
    }
    *task = (Task){
        .kind = TASK_ANCHOR, .entry = entry_of(contest, contest->baseline), .rank = visitor->rank};
    return true;
}

bool contest_anchor(Contest *contest, size_t rank, Task *task) {
    bool due = anchor_visitor(contest, contest_visitor(contest, rank), task);
    contest->open += due;
    return due;
}

/* The baseline is known early if the very first candidate verifies. Each GPU then times it while it
 * still has the case loaded, and close in time to its own trials. */
static void issue_anchors(Contest *contest, Tasks *due) {
    if (contest->open == 0) {
        contest->baseline = ranking_baseline(contest->ledger->results, &contest->records);
    }
    for (size_t i = 0; contest->baseline == NO_TRIAL && contest->open > 0 &&
                       contest->open_lists == 0 && i < contest->verified.count;
         i++) {
        size_t record = contest->verified.at[i].record;
        contest->baseline =
            contest_record_at(contest, record)->order == contest->first_order ? record : NO_TRIAL;
    }
    for (size_t i = 0; i < contest->visitors.count; i++) {
        Task task;
        if (anchor_visitor(contest, &contest->visitors.at[i], &task)) {
            issue(contest, task, due);
        }
    }
}

static void issue_final(Contest *contest, Tasks *due) {
    Arena scratch = {0};
    const Results *results = contest->ledger->results;
    TrialList leaders = ranking_entrants(&scratch, results, &contest->records);
    Hasher hasher = hasher_start();
    hasher_add(&hasher, leaders.at, leaders.count * sizeof *leaders.at);
    Digest field = hasher_finish(&hasher);
    bool is_due = leaders.count > 0 && !contest->has_no_final &&
                  contest->lost_finals < MOST_LOST_FINALS &&
                  (contest->isolates || !digest_equal(&field, &contest->last_final)) &&
                  !ranking_judge(&scratch, results, &contest->records).is_final;
    if (is_due) {
        Entry *entrants = ARENA_NEW(&contest->ledger->arena, Entry, leaders.count);
        for (size_t i = 0; i < leaders.count; i++) {
            entrants[i] = entry_of(contest, leaders.at[i]);
        }
        size_t each = contest->isolates ? 1 : leaders.count;
        for (size_t i = 0; i < leaders.count; i += each) {
            issue(contest,
                  (Task){.kind = TASK_FINAL, .entrants = entrants + i, .entrant_count = each}, due);
        }
        contest->last_final = contest->isolates ? (Digest){{0}} : field;
        contest->isolates = false;
    }
    arena_free(&scratch);
}

Status contest_advance(Contest *contest, Tasks *due, Error *error) {
    if (contest->done) {
        return STATUS_OK;
    }
    if (!contest->abandoned) {
        for (size_t i = 0; i < contest->prepared.count; i++) {
            issue(contest, contest->prepared.at[i], due);
        }
        contest->prepared.count = 0;
        if (contest->search != NULL) {
            TRY(propose(contest, due, error));
        }
        issue_anchors(contest, due);
        if (contest->open == 0) {
            issue_final(contest, due);
        }
    }
    if (contest->open == 0) {
        contest_conclude(contest);
    }
    return STATUS_OK;
}

bool contest_is_won(const Contest *contest) {
    const Kernel *program = contest_outside_kernel(contest);
    Arena scratch = {0};
    Verdict verdict = ranking_judge(&scratch, contest->ledger->results, &contest->records);
    arena_free(&scratch);
    return program != NULL && outside_can_verify(program->outside) ? verdict.is_final
                                                                   : verdict.found;
}

void contest_free(Contest *contest) {
    if (contest->outside != NULL) {
        contest_outside_free(contest);
    }
    contest_end_search(contest);
    free(contest->prepared.at);
    free(contest->records.at);
    free(contest->verified.at);
    free(contest->visitors.at);
    map_free(&contest->library_configs);
}
