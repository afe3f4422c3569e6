#include "dist/progress.h"

#include "util/host.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { BAR_COLUMNS = 16 };
static const double bar_interval_s = 0.2;
static const double update_interval_s = 1;
/* An update looks at every case, so a large run makes fewer. */
static const double update_interval_s_per_case = 1e-4;
/* Lines start often and thin out, so that a day's log has a few hundred. */
static const double min_line_interval_s = 5;
static const double max_line_interval_s = 300;

Progress progress_start(bool on_terminal) {
    double now_s = host_now_s();
    return (Progress){.on_terminal = on_terminal,
                      .started_s = now_s,
                      .next_update_s = now_s + (on_terminal ? 0 : update_interval_s),
                      .next_line_s = now_s + min_line_interval_s};
}

static void allocate(Progress *progress, const DeviceGroups *groups) {
    Arena *arena = &groups->run->arena;
    progress->estimators = ARENA_NEW(arena, TimeLeft, groups->all.count);
    for (size_t g = 0; g < groups->all.count; g++) {
        progress->estimators[g].load = groups->run->load;
    }
    progress->heard_s = ARENA_NEW(arena, double, groups->rank_count);
    for (size_t rank = 0; rank < groups->rank_count; rank++) {
        progress->heard_s[rank] = progress->started_s;
        VEC_PUSH(arena, progress->run.ranks,
                 (RankProgress){.rank = (int64_t)rank, .host = groups->ranks[rank].host});
    }
}

static void update_rank(Progress *progress, size_t rank, RankActivity activity, double now_s) {
    RankProgress *row = &progress->run.ranks.items[rank];
    if ((int64_t)activity.results != row->tasks_done) {
        progress->heard_s[rank] = now_s;
    }
    row->state = activity.c == NULL ? "idle" : "busy";
    row->state = activity.is_retired ? "retired" : row->state;
    row->case_name = activity.c == NULL ? "" : activity.c->name;
    row->tasks_done = (int64_t)activity.results;
    row->quiet_s = round(now_s - progress->heard_s[rank]);
}

/* Each GPU model tunes every case, so the run ends with the slowest. */
static void add_model(ProgressTotals *totals, TimeLeft *estimator, const CaseProgress *cases,
                      size_t count, size_t ranks, double now_s) {
    Forecast forecast = time_left_update(estimator, cases, count, ranks, now_s);
    if (ranks > 0 && estimator->sample_count > 0) {
        totals->left_s = fmax(totals->left_s, forecast.left_s);
    }
    totals->unlisted_trials += llround(forecast.unlisted_trials);
    totals->trials += llround(forecast.unlisted_trials);
    for (size_t i = 0; i < count; i++) {
        totals->cases++;
        totals->cases_done += cases[i].done ? 1 : 0;
        totals->trials += (int64_t)cases[i].planned;
        totals->trials_done += (int64_t)cases[i].tried;
    }
}

static void collect(Progress *progress, const Scheduler *scheduler, double now_s) {
    const DeviceGroups *groups = scheduler_groups(scheduler);
    if (progress->estimators == NULL) {
        allocate(progress, groups);
    }
    progress->run.totals = (ProgressTotals){.failures = (int64_t)scheduler_failures(scheduler),
                                            .elapsed_s = round(now_s - progress->started_s),
                                            .left_s = NAN};
    for (size_t rank = 0; rank < groups->rank_count; rank++) {
        update_rank(progress, rank, scheduler_rank_activity(scheduler, rank), now_s);
    }
    size_t tuner = 0;
    for (size_t g = 0; g < groups->all.count; g++) {
        const DeviceGroup *group = &groups->all.items[g];
        CaseProgress *cases = mem_alloc(group->tuners.count, sizeof *cases);
        for (size_t i = 0; i < group->tuners.count; i++) {
            cases[i] = scheduler_case_progress(scheduler, tuner++);
        }
        size_t ranks = 0;
        for (size_t i = 0; i < group->ranks.count; i++) {
            ranks += scheduler_rank_activity(scheduler, group->ranks.items[i]).is_retired ? 0 : 1;
        }
        add_model(&progress->run.totals, &progress->estimators[g], cases, group->tuners.count,
                  ranks, now_s);
        free(cases);
    }
}

static void show_bar(Progress *progress) {
    const ProgressTotals *totals = &progress->run.totals;
    Buf line = {0};
    buf_add_char(&line, '[');
    for (int64_t i = 1; i <= BAR_COLUMNS; i++) {
        bool is_full = totals->trials > 0 && (double)i * (double)totals->trials <=
                                                 (double)totals->trials_done * BAR_COLUMNS;
        buf_add_char(&line, is_full ? '#' : '.');
    }
    buf_add_text(&line, "] ");
    progress_describe(&line, totals);
    fprintf(stderr, "\r%.79s\033[K", buf_text(&line));
    progress->bar_is_shown = true;
    buf_free(&line);
}

static void show_line(Progress *progress, double now_s) {
    Buf line = {0};
    progress_describe(&line, &progress->run.totals);
    notice("%s", buf_text(&line));
    buf_free(&line);
    progress->next_line_s =
        now_s +
        fmin(fmax((now_s - progress->started_s) / 4, min_line_interval_s), max_line_interval_s);
}

void progress_show_if_due(Progress *progress, const Scheduler *scheduler) {
    double now_s = host_now_s();
    bool line_is_due = !progress->on_terminal && now_s >= progress->next_line_s;
    if (now_s < progress->next_update_s && !line_is_due) {
        return;
    }
    collect(progress, scheduler, now_s);
    progress->next_update_s =
        now_s + fmax(progress->on_terminal ? bar_interval_s : update_interval_s,
                     update_interval_s_per_case * (double)progress->run.totals.cases);
    if (progress->on_terminal) {
        show_bar(progress);
    } else if (line_is_due) {
        show_line(progress, now_s);
    }
}

void progress_clear(Progress *progress) {
    if (progress->bar_is_shown) {
        fputs("\r\033[K", stderr);
        progress->bar_is_shown = false;
    }
}
