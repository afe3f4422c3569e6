#include "results/progress.h"

#include <inttypes.h>
#include <math.h>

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
