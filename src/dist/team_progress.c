#include "dist/team_progress.h"

#include "util/host.h"
#include "util/size.h"

#include <math.h>
#include <stdlib.h>

#define TOTAL(member, type) FIELD(TeamProgress, totals.member, #member, type)
static const Field fields[] = {
    TOTAL(cases, INT),           TOTAL(cases_done, INT),
    TOTAL(trials, INT),          TOTAL(trials_done, INT),
    TOTAL(unlisted_trials, INT), TOTAL(failures, INT),
    TOTAL(left_s, REAL),         FIELD(TeamProgress, gpu_s, "gpu_s", REAL),
};

static void count_cases(const Scheduler *scheduler, TimeLeft *estimator, size_t ranks,
                        TeamProgress *progress) {
    size_t count = scheduler_groups(scheduler)->all.items->tuners.count;
    CaseProgress *cases = mem_alloc(count, sizeof *cases);
    ProgressTotals *totals = &progress->totals;
    for (size_t i = 0; i < count; i++) {
        cases[i] = scheduler_case_progress(scheduler, i);
        totals->cases++;
        totals->cases_done += cases[i].done ? 1 : 0;
        totals->trials += (int64_t)cases[i].planned;
        totals->trials_done += (int64_t)cases[i].tried;
    }
    Forecast forecast = time_left_update(estimator, cases, count, ranks, host_now_s());
    free(cases);
    totals->unlisted_trials = llround(forecast.unlisted_trials);
    totals->trials += totals->unlisted_trials;
    totals->failures = (int64_t)scheduler_failures(scheduler);
    totals->left_s = estimator->sample_count > 0 ? forecast.left_s : (double)NAN;
    progress->gpu_s = forecast.left_s * (double)size_max(ranks, 1);
}

void team_progress_write(Buf *out, const Scheduler *scheduler, ProgressMemory *memory) {
    const DeviceGroups *groups = scheduler_groups(scheduler);
    const DeviceGroup *team = groups->all.items;
    if (memory->results == NULL) {
        memory->results = ARENA_NEW(&groups->run->arena, size_t, groups->rank_count);
    }
    size_t working = 0;
    wire_put_size(out, team->ranks.count);
    for (size_t i = 0; i < team->ranks.count; i++) {
        size_t rank = team->ranks.items[i];
        RankActivity activity = scheduler_rank_activity(scheduler, rank);
        working += activity.is_retired ? 0 : 1;
        wire_put_size(out, rank);
        wire_put_int(out, activity.c == NULL ? 0 : activity.c - groups->sweep->cases.items + 1);
        wire_put_size(out, activity.results - memory->results[rank]);
        memory->results[rank] = activity.results;
    }
    TeamProgress progress = {0};
    progress.totals.trials = progress.totals.trials_done = memory->inherited_trials;
    count_cases(scheduler, &memory->estimator, working, &progress);
    fields_write(out, fields, COUNT_OF(fields), &progress);
}

TeamProgress team_progress_read(WireReader *in, size_t ranks, size_t cases) {
    TeamProgress progress = {0};
    for (size_t left = wire_get_count(in); left > 0; left--) {
        RankNews news = {.rank = wire_get_below(in, ranks)};
        size_t number = wire_get_below(in, cases + 1);
        news.c = number == 0 ? NO_CASE : number - 1;
        news.new_results = wire_get_below(in, SIZE_MAX);
        VEC_PUSH(NULL, progress.ranks, news);
    }
    fields_read(in, NULL, fields, COUNT_OF(fields), &progress);
    return progress;
}
