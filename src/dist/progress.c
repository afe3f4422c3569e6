#include "dist/progress.h"

#include "store/progress_file.h"
#include "util/host.h"

#include <math.h>
#include <stdio.h>

enum { BAR_COLUMNS = 16 };
static const double bar_interval_s = 0.2;
static const double update_interval_s = 1;
/* Lines start often and thin out, so that a day's log has a few hundred. */
static const double min_line_interval_s = 5;
static const double max_line_interval_s = 300;

Progress progress_start(const char *path, bool on_terminal) {
    double now_s = host_now_s();
    return (Progress){.path = path,
                      .on_terminal = on_terminal,
                      .started_s = now_s,
                      .next_update_s = now_s + (on_terminal ? 0 : update_interval_s),
                      .next_file_s = now_s + update_interval_s,
                      .next_line_s = now_s + min_line_interval_s};
}

static void allocate(Progress *progress, const DeviceGroups *groups) {
    Arena *arena = &groups->run->arena;
    progress->heard_s = ARENA_NEW(arena, double, groups->rank_count);
    for (size_t rank = 0; rank < groups->rank_count; rank++) {
        progress->heard_s[rank] = progress->started_s;
        VEC_PUSH(arena, progress->run.ranks,
                 (RankProgress){.rank = (int64_t)rank, .host = groups->ranks[rank].host});
    }
}

static void update_rank(Progress *progress, const Teams *teams, size_t rank, double now_s) {
    RankProgress *row = &progress->run.ranks.items[rank];
    const RankState *state = &teams->ranks[rank];
    if ((int64_t)state->results != row->tasks_done) {
        progress->heard_s[rank] = now_s;
    }
    bool is_retired = teams->roster.team_of[rank] == NO_TEAM;
    row->state = state->c == NULL ? "idle" : "busy";
    row->state = is_retired ? "retired" : row->state;
    row->case_name = is_retired || state->c == NULL ? "" : state->c->name;
    row->tasks_done = (int64_t)state->results;
    row->quiet_s = round(now_s - progress->heard_s[rank]);
}

static void update(Progress *progress, const Teams *teams, double now_s) {
    if (progress->heard_s == NULL) {
        allocate(progress, teams->groups);
    }
    ProgressTotals *totals = &progress->run.totals;
    *totals = teams_progress(teams);
    totals->elapsed_s = round((now_s - progress->started_s) * 10) / 10;
    totals->left_s = round(totals->left_s * 10) / 10;
    for (size_t rank = 0; rank < teams->groups->rank_count; rank++) {
        update_rank(progress, teams, rank, now_s);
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

void progress_show_if_due(Progress *progress, const Teams *teams) {
    double now_s = host_now_s();
    if (now_s < progress->next_update_s) {
        return;
    }
    update(progress, teams, now_s);
    progress->next_update_s = now_s + (progress->on_terminal ? bar_interval_s : update_interval_s);
    if (now_s >= progress->next_file_s) {
        progress_file_write(progress->path, &progress->run);
        progress->next_file_s = now_s + update_interval_s;
    }
    if (progress->on_terminal) {
        show_bar(progress);
    } else if (now_s >= progress->next_line_s) {
        show_line(progress, now_s);
    }
}

void progress_clear(Progress *progress) {
    if (progress->bar_is_shown) {
        fputs("\r\033[K", stderr);
        progress->bar_is_shown = false;
    }
}
