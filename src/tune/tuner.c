/* Which tasks of a contest are due. */
#include "tune/tuner_private.h"

#include <stdlib.h>
#include <string.h>

/* After this many finals that killed their worker, the winner stays provisional. */
enum { MAX_LOST_FINALS = 3 };

const TrialRecord *tuner_record_at(const CaseTuner *tuner, size_t position) {
    return &tuner->run_context->results->trials.items[position];
}

void tuner_end_search(CaseTuner *tuner) {
    if (tuner->search != NULL) {
        search_free(tuner->search);
        tuner->search = NULL;
    }
}

Status tuner_start(CaseTuner *tuner, RunContext *run_context, TrialContext context,
                   SearchOptions search, Error *error) {
    *tuner = (CaseTuner){.context = context,
                         .run_context = run_context,
                         .none_row = NO_TRIAL,
                         .baseline = NO_TRIAL,
                         .first_order = INT64_MAX,
                         .unsupported = context.c->unsupported};
    if (context.c->unsupported != NULL) {
        return STATUS_OK;
    }
    TRY(space_make(&run_context->arena, context.c, context.device, &tuner->context.space, error));
    TRY(search_start(tuner->context.space, search, &tuner->search, error));
    tuner->planned = search_planned(tuner->search);
    for (size_t i = 0; i < context.c->kernels.count; i++) {
        if (context.c->kernels.items[i]->library[0] != '\0' &&
            space_uses_kernel(tuner->context.space, i)) {
            VEC_PUSH(NULL, tuner->prepared, (Task){.kind = TASK_LIST, .ref = {{i, 0}, ""}});
        }
    }
    Arena scratch = {0};
    Problem problem;
    bool has_work = tuner->planned > 0 || tuner->prepared.count > 0;
    Status status =
        has_work ? space_problem(&scratch, tuner->context.space, &problem, error) : STATUS_OK;
    arena_free(&scratch);
    if (status == STATUS_UNSUPPORTED) {
        tuner->unsupported = arena_strdup(&run_context->arena, error->text);
        tuner->planned = tuner->prepared.count = 0;
        tuner_end_search(tuner);
        return STATUS_OK;
    }
    return status;
}

void tuner_note_order(CaseTuner *tuner, CandidateRef ref) {
    int64_t order = trial_order(ref);
    tuner->first_order = order < tuner->first_order ? order : tuner->first_order;
}

void tuner_hint(CaseTuner *tuner, const TrialRecord *winner) {
    Candidate candidate;
    Error ignored;
    if (tuner->search != NULL && space_find(tuner->context.space, winner->kernel, winner->config,
                                            &candidate, &ignored) == STATUS_OK) {
        search_hint(tuner->search, candidate);
    }
}

static void issue(CaseTuner *tuner, Task task, Tasks *due) {
    if (task.kind == TASK_TRIAL) {
        tuner_note_order(tuner, task.ref);
    }
    tuner->open++;
    tuner->open_lists += task.kind == TASK_LIST;
    VEC_PUSH(NULL, *due, task);
}

static Status propose(CaseTuner *tuner, Tasks *due, Error *error) {
    Candidates proposed = {0};
    Status status = search_propose_due(tuner->search, &proposed, error);
    for (size_t i = 0; i < proposed.count; i++) {
        issue(tuner, (Task){.kind = TASK_TRIAL, .ref = {proposed.items[i], NULL}}, due);
    }
    free(proposed.items);
    if (search_is_finished(tuner->search) || tuner->open == 0) {
        tuner_end_search(tuner);
    }
    return status;
}

static CandidateRef candidate_of(const CaseTuner *tuner, size_t position) {
    size_t i = 0;
    while (i + 1 < tuner->verified.count && tuner->verified.items[i].record != position) {
        i++;
    }
    return tuner->verified.items[i].ref;
}

Participant *tuner_participant(CaseTuner *tuner, size_t rank) {
    for (size_t i = 0; i < tuner->participants.count; i++) {
        if (tuner->participants.items[i].rank == rank) {
            return &tuner->participants.items[i];
        }
    }
    VEC_PUSH(NULL, tuner->participants, (Participant){rank, NO_TRIAL});
    return &tuner->participants.items[tuner->participants.count - 1];
}

static bool check_baseline_on(CaseTuner *tuner, Participant *participant, Task *task) {
    if (tuner->baseline == NO_TRIAL || participant->checked_baseline == tuner->baseline) {
        return false;
    }
    participant->checked_baseline = tuner->baseline;
    const TrialRecord *baseline = tuner_record_at(tuner, tuner->baseline);
    if (baseline->rank == (int64_t)participant->rank &&
        strcmp(baseline->run, tuner->run_context->run_id) == 0) {
        return false;
    }
    *task = (Task){.kind = TASK_BASELINE_CHECK,
                   .ref = candidate_of(tuner, tuner->baseline),
                   .rank = participant->rank};
    return true;
}

bool tuner_check_baseline(CaseTuner *tuner, size_t rank, Task *task) {
    bool due = check_baseline_on(tuner, tuner_participant(tuner, rank), task);
    tuner->open += due;
    return due;
}

/* The baseline is known early if the very first candidate verifies. Each GPU then times it while it
 * still has the case loaded, and close in time to its own trials. */
static void issue_baseline_checks(CaseTuner *tuner, Tasks *due) {
    if (tuner->open == 0) {
        tuner->baseline = ranking_baseline(tuner->run_context->results, &tuner->records);
    }
    for (size_t i = 0; tuner->baseline == NO_TRIAL && tuner->open > 0 && tuner->open_lists == 0 &&
                       i < tuner->verified.count;
         i++) {
        size_t record = tuner->verified.items[i].record;
        tuner->baseline =
            tuner_record_at(tuner, record)->order == tuner->first_order ? record : NO_TRIAL;
    }
    for (size_t i = 0; i < tuner->participants.count; i++) {
        Task task;
        if (check_baseline_on(tuner, &tuner->participants.items[i], &task)) {
            issue(tuner, task, due);
        }
    }
}

static void issue_final(CaseTuner *tuner, Tasks *due) {
    Arena scratch = {0};
    const Results *results = tuner->run_context->results;
    TrialList leaders = ranking_entrants(&scratch, results, &tuner->records);
    Hasher hasher = hasher_start();
    hasher_add(&hasher, leaders.items, leaders.count * sizeof *leaders.items);
    Digest field = hasher_finish(&hasher);
    bool is_due = leaders.count > 0 && !tuner->has_no_final &&
                  tuner->lost_finals < MAX_LOST_FINALS &&
                  (tuner->isolates || !digest_equal(&field, &tuner->last_final)) &&
                  !ranking_judge(&scratch, results, &tuner->records).is_final;
    if (is_due) {
        CandidateRef *entrants = ARENA_NEW(&tuner->run_context->arena, CandidateRef, leaders.count);
        for (size_t i = 0; i < leaders.count; i++) {
            entrants[i] = candidate_of(tuner, leaders.items[i]);
        }
        size_t each = tuner->isolates ? 1 : leaders.count;
        for (size_t i = 0; i < leaders.count; i += each) {
            issue(tuner,
                  (Task){.kind = TASK_FINAL, .entrants = entrants + i, .entrant_count = each}, due);
        }
        tuner->last_final = tuner->isolates ? (Digest){{0}} : field;
        tuner->isolates = false;
    }
    arena_free(&scratch);
}

Status tuner_advance(CaseTuner *tuner, Tasks *due, Error *error) {
    if (tuner->done) {
        return STATUS_OK;
    }
    if (!tuner->abandoned) {
        for (size_t i = 0; i < tuner->prepared.count; i++) {
            issue(tuner, tuner->prepared.items[i], due);
        }
        tuner->prepared.count = 0;
        if (tuner->search != NULL) {
            TRY(propose(tuner, due, error));
        }
        issue_baseline_checks(tuner, due);
        if (tuner->open == 0) {
            issue_final(tuner, due);
        }
    }
    if (tuner->open == 0) {
        tuner_conclude(tuner);
    }
    return STATUS_OK;
}

bool tuner_is_won(const CaseTuner *tuner) {
    const Kernel *program = external_tuner_kernel(tuner);
    Arena scratch = {0};
    Ranking ranking = ranking_judge(&scratch, tuner->run_context->results, &tuner->records);
    arena_free(&scratch);
    return program != NULL && external_can_verify(program->external) ? ranking.is_final
                                                                     : ranking.found;
}

void tuner_free(CaseTuner *tuner) {
    if (tuner->external != NULL) {
        external_tuner_free(tuner);
    }
    tuner_end_search(tuner);
    free(tuner->prepared.items);
    free(tuner->records.items);
    free(tuner->verified.items);
    free(tuner->participants.items);
    map_free(&tuner->library_configs);
}
