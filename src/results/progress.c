#include "results/progress.h"

#include <inttypes.h>
#include <math.h>

const Field progress_total_fields[PROGRESS_TOTAL_FIELDS] = {
    FIELD(ProgressTotals, cases_done, "cases_done", INT),
    FIELD(ProgressTotals, cases, "cases", INT),
    FIELD(ProgressTotals, trials_done, "trials_done", INT),
    FIELD(ProgressTotals, trials, "trials", INT),
    FIELD(ProgressTotals, unlisted_trials, "unlisted_trials", INT),
    FIELD(ProgressTotals, failures, "failures", INT),
    FIELD(ProgressTotals, elapsed_s, "elapsed_s", REAL),
    FIELD(ProgressTotals, left_s, "left_s", REAL),
};

const Field rank_progress_fields[RANK_PROGRESS_FIELDS] = {
    FIELD(RankProgress, rank, "rank", INT),
    FIELD(RankProgress, host, "host", TEXT),
    FIELD(RankProgress, state, "state", TEXT),
    FIELD(RankProgress, case_name, "case", TEXT),
    FIELD(RankProgress, tasks_done, "tasks_done", INT),
    FIELD(RankProgress, quiet_s, "quiet_s", REAL),
};

static void format_duration(Buf *out, double seconds) {
    long whole = lround(fmin(fmax(seconds, 1), 1e9));
    if (whole < 3600) {
        buf_printf(out, "%ld:%02ld", whole / 60, whole % 60);
    } else {
        buf_printf(out, "%ld:%02ld:%02ld", whole / 3600, whole / 60 % 60, whole % 60);
    }
}

void progress_describe(Buf *out, const ProgressTotals *totals) {
    buf_printf(out, "%" PRId64 "/%s%" PRId64 " trials, %" PRId64 "/%" PRId64 " cases",
               totals->trials_done, totals->unlisted_trials > 0 ? "~" : "", totals->trials,
               totals->cases_done, totals->cases);
    if (totals->failures > 0) {
        buf_printf(out, ", %" PRId64 " failed", totals->failures);
    }
    if (!isnan(totals->left_s)) {
        buf_add_text(out, ", ");
        format_duration(out, totals->left_s);
        buf_add_text(out, " left");
    }
}
