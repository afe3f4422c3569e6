/* Timing repeats the same inputs, so a kernel that keeps its results, or finds them still in the
 * output, would seem fast. It may never be wrong, so it is found by its times: it is always slower
 * on inputs that it has not seen. */
#pragma once

#include "worker/attempt.h"

/* Adds to the samples of each such kernel what it saves. The attempts have just been timed, and
 * memory audited. Any failure is STATUS_FAILED. */
Status reuse_charge(const Attempts *attempts, double deadline_s, Error *error);
