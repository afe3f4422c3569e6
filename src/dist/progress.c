#include "dist/progress.h"

#include "store/progress_file.h"
#include "util/host.h"

#include <math.h>
#include <stdio.h>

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
                      .next_file_s = now_s + update_interval_s,
                      .next_line_s = now_s + min_line_interval_s};
}

static void allocate(Progress *progress, const RunView *view) {
    progress->estimators = ARENA_NEW(view->arena, TimeLeft, view->model_count);
    for (size_t i = 0; i < view->model_count; i++) {
        progress->estimators[i].load = view->load;
    }
    progress->heard_s = ARENA_NEW(view->arena, double, view->rank_count);
    for (size_t rank = 0; rank < view->rank_count; rank++) {
        progress->heard_s[rank] = progress->started_s;
        VEC_PUSH(view->arena, progress->run.ranks,
                 (RankProgress){.rank = (int64_t)rank, .host = view->ranks[rank].host});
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
static void add_model(ProgressTotals *totals, TimeLeft *estimator, const ModelProgress *model,
                      double now_s) {
    Forecast forecast =
        time_left_update(estimator, model->cases, model->case_count, model->ranks, now_s);
    if (model->ranks > 0 && estimator->sample_count > 0) {
        totals->left_s = fmax(totals->left_s, round(forecast.left_s * 10) / 10);
    }
    totals->unlisted_trials += llround(forecast.unlisted_trials);
    totals->trials += llround(forecast.unlisted_trials);
    for (const CaseProgress *c = model->cases; c < model->cases + model->case_count; c++) {
        totals->cases++;
        totals->cases_done += c->done ? 1 : 0;
        totals->trials += (int64_t)c->planned;
        totals->trials_done += (int64_t)c->tried;
    }
}

static void update(Progress *progress, const RunView *view, double now_s) {
    if (progress->estimators == NULL) {
        allocate(progress, view);
    }
    progress->run.totals =
        (ProgressTotals){.failures = (int64_t)view->failures,
                         .elapsed_s = round((now_s - progress->started_s) * 10) / 10,
                         .left_s = NAN};
    for (size_t rank = 0; rank < view->rank_count; rank++) {
        update_rank(progress, rank, view->activities[rank], now_s);
    }
    for (size_t i = 0; i < view->model_count; i++) {
        add_model(&progress->run.totals, &progress->estimators[i], &view->models[i], now_s);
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

bool progress_is_due(const Progress *progress) {
    return host_now_s() >= progress->next_update_s;
}

void progress_show(Progress *progress, const RunView *view) {
    double now_s = host_now_s();
    update(progress, view, now_s);
    progress->next_update_s =
        now_s + fmax(progress->on_terminal ? bar_interval_s : update_interval_s,
                     update_interval_s_per_case * (double)progress->run.totals.cases);
    if (view->path != NULL && now_s >= progress->next_file_s) {
        progress_file_write(view->path, &progress->run);
        progress->next_file_s = now_s + update_interval_s;
    }
    if (progress->on_terminal) {
        show_bar(progress);
    } else if (now_s >= progress->next_line_s) {
        show_line(progress, now_s);
    }
}

void progress_show_if_due(Progress *progress, const Scheduler *scheduler) {
    if (!progress_is_due(progress)) {
        return;
    }
    const DeviceGroups *groups = scheduler_groups(scheduler);
    Arena scratch = {0};
    RankActivity *activities = ARENA_NEW(&scratch, RankActivity, groups->rank_count);
    for (size_t rank = 0; rank < groups->rank_count; rank++) {
        activities[rank] = scheduler_rank_activity(scheduler, rank);
    }
    ModelProgress *models = ARENA_NEW(&scratch, ModelProgress, groups->all.count);
    size_t tuner = 0;
    for (size_t g = 0; g < groups->all.count; g++) {
        const DeviceGroup *group = &groups->all.items[g];
        CaseProgress *cases = ARENA_NEW(&scratch, CaseProgress, group->tuners.count);
        models[g] = (ModelProgress){cases, group->tuners.count, 0};
        for (size_t i = 0; i < group->tuners.count; i++) {
            cases[i] = scheduler_case_progress(scheduler, tuner++);
        }
        for (size_t i = 0; i < group->ranks.count; i++) {
            models[g].ranks += activities[group->ranks.items[i]].is_retired ? 0 : 1;
        }
    }
    progress_show(progress, &(RunView){&groups->run->arena, NULL, groups->run->load, models,
                                       groups->all.count, groups->ranks, activities,
                                       groups->rank_count, scheduler_failures(scheduler)});
    arena_free(&scratch);
}

void progress_clear(Progress *progress) {
    if (progress->bar_is_shown) {
        fputs("\r\033[K", stderr);
        progress->bar_is_shown = false;
    }
}
