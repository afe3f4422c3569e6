/* Every GPU that ran trials of a case also times its baseline, so that trials on different GPUs can
 * be compared by their ratio to it, and slow GPUs can be named. */
#include "tune/tuner_private.h"

#include "util/stats.h"

#include <string.h>

static void check_on(CaseTuner *tuner, Participant *participant, Tasks *due) {
    if (tuner->baseline == NO_TRIAL || participant->checked_baseline == tuner->baseline) {
        return;
    }
    participant->checked_baseline = tuner->baseline;
    const TrialRecord *baseline = tuner_record_at(tuner, tuner->baseline);
    if (baseline->rank != (int64_t)participant->rank ||
        strcmp(baseline->run, tuner->run->id) != 0) {
        Task check = {.kind = TASK_BASELINE_CHECK,
                      .entrants = tuner_find_verified(tuner, &tuner->baseline, 1),
                      .entrant_count = 1,
                      .rank = participant->rank};
        tuner_issue(tuner, check, due);
    }
}

void tuner_check_baseline(CaseTuner *tuner, size_t rank, Tasks *due) {
    check_on(tuner, tuner_participant(tuner, rank), due);
}

/* The baseline is known early if the very first candidate verifies. Each GPU then times it while it
 * still has the case loaded, and close in time to its own trials. */
void baseline_issue_checks(CaseTuner *tuner, Tasks *due) {
    if (tuner->open == 0) {
        Arena scratch = {0};
        TrialList finalists = ranking_finalists(&scratch, tuner->run->results, &tuner->records);
        tuner->baseline = finalists.count == 0 ? NO_TRIAL : finalists.items[0];
        arena_free(&scratch);
    } else if (tuner->open_lists == 0) {
        for (size_t i = 0; tuner->baseline == NO_TRIAL && i < tuner->verified.count; i++) {
            size_t record = tuner->verified.items[i].record;
            const TrialRecord *trial = tuner_record_at(tuner, record);
            if (trial->order == tuner->first_order && trial->measurement.outcome == OUTCOME_OK) {
                tuner->baseline = record;
            }
        }
    }
    for (size_t i = 0; i < tuner->participants.count; i++) {
        check_on(tuner, &tuner->participants.items[i], due);
    }
}

void baseline_compare_ranks(Arena *arena, const CaseTuner *tuner, Samples *ratios) {
    Samples times = {0};
    VEC(size_t) ranks = {0};
    for (size_t i = 0; i < tuner->records.count && tuner->baseline != NO_TRIAL; i++) {
        const TrialRecord *record = tuner_record_at(tuner, tuner->records.items[i]);
        bool is_alone = record->kind == TRIAL_PLAIN || record->kind == TRIAL_BASELINE_CHECK;
        if (is_alone && record->measurement.outcome == OUTCOME_OK &&
            strcmp(record->key, tuner_record_at(tuner, tuner->baseline)->key) == 0 &&
            strcmp(record->run, tuner->run->id) == 0) {
            VEC_PUSH(arena, times, record->measurement.time_us);
            VEC_PUSH(arena, ranks, (size_t)record->rank);
        }
    }
    for (size_t i = 0; times.count > 1 && i < times.count; i++) {
        double own_us = times.items[i];
        times.items[i] = times.items[0];
        VEC_PUSH(arena, ratios[ranks.items[i]],
                 own_us / stats_median(times.items + 1, times.count - 1));
        times.items[i] = own_us;
    }
}
