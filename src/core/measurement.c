#include "core/measurement.h"

#include <math.h>

const char *const outcome_names[OUTCOME_COUNT] = {
    [OUTCOME_OK] = "ok",
    [OUTCOME_WRONG] = "wrong",
    [OUTCOME_COMPILE_ERROR] = "compile_error",
    [OUTCOME_LAUNCH_ERROR] = "launch_error",
    [OUTCOME_CRASHED] = "crashed",
    [OUTCOME_TIMEOUT] = "timeout",
    [OUTCOME_UNSUPPORTED] = "unsupported",
};

const char *const timer_names[TIMER_COUNT] = {[TIMER_GRAPH] = "graph", [TIMER_STREAM] = "stream"};
const char *const cache_mode_names[CACHE_MODE_COUNT] = {[CACHE_COLD] = "cold", [CACHE_HOT] = "hot"};

Measurement measurement_failed(Outcome outcome, const char *reason, const char *log) {
    return (Measurement){.outcome = outcome,
                         .reason = reason,
                         .log = log,
                         .time_us = NAN,
                         .error_share = NAN,
                         .registers = -1,
                         .shared_bytes = -1,
                         .spill_bytes = -1};
}
