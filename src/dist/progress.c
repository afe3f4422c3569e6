#include "dist/progress.h"

#include "util/buf.h"
#include "util/host.h"

#include <math.h>
#include <stdio.h>

enum { BAR_COLUMNS = 16 };
static const double bar_interval_s = 0.2;
/* Lines start often and thin out, so that a day's log has a few hundred. */
static const double min_line_interval_s = 5;
static const double max_line_interval_s = 300;

Progress progress_start(bool on_terminal) {
    double now_s = host_now_s();
    return (Progress){.on_terminal = on_terminal,
                      .started_s = now_s,
                      .next_s = now_s + (on_terminal ? 0 : min_line_interval_s)};
}

static void format_duration(Buf *out, double seconds) {
    long whole = lround(fmin(seconds, 1e9));
    if (whole < 3600) {
        buf_printf(out, "%ld:%02ld", whole / 60, whole % 60);
    } else {
        buf_printf(out, "%ld:%02ld:%02ld", whole / 3600, whole / 60 % 60, whole % 60);
    }
}

static void format_line(Buf *out, const ProgressCounts *counts, double elapsed_s, bool with_bar) {
    double share = counts->work > 0 ? fmin(counts->work_done / counts->work, 1) : 0;
    if (with_bar) {
        buf_add_char(out, '[');
        for (int i = 0; i < BAR_COLUMNS; i++) {
            buf_add_char(out, i + 1 <= share * BAR_COLUMNS ? '#' : '.');
        }
        buf_add_text(out, "] ");
    }
    buf_printf(out, "%zu/%zu trials, %zu/%zu cases", counts->trials_done, counts->trials,
               counts->cases_done, counts->cases);
    if (counts->failures > 0) {
        buf_printf(out, ", %zu failed", counts->failures);
    }
    if (share > 0) {
        buf_add_text(out, ", ");
        format_duration(out, elapsed_s * (1 - share) / share);
        buf_add_text(out, " left");
    }
}

void progress_show_if_due(Progress *progress, const Scheduler *scheduler) {
    double now_s = host_now_s();
    if (now_s < progress->next_s) {
        return;
    }
    ProgressCounts counts = scheduler_progress(scheduler);
    double elapsed_s = now_s - progress->started_s;
    Buf line = {0};
    format_line(&line, &counts, elapsed_s, progress->on_terminal);
    if (progress->on_terminal) {
        fprintf(stderr, "\r%.79s\033[K", buf_text(&line));
        progress->bar_is_shown = true;
        progress->next_s = now_s + bar_interval_s;
    } else {
        notice("%s", buf_text(&line));
        progress->next_s =
            now_s + fmin(fmax(elapsed_s / 4, min_line_interval_s), max_line_interval_s);
    }
    buf_free(&line);
}

void progress_clear(Progress *progress) {
    if (progress->bar_is_shown) {
        fputs("\r\033[K", stderr);
        progress->bar_is_shown = false;
    }
}
