/* Judging a candidate. What is found goes into its measurement, which starts as ok. */
#pragma once

#include "worker/workload.h"

/* Compares the first set's outputs with the reference's. `when` starts the reason, or is "". */
Status verify_outputs(Arena *arena, const Workload *workload, Check check, const char *when,
                      Measurement *measurement, Error *error);

/* Looks for stray writes, and repairs them so that the next candidate is not blamed. They replace
 * a wrong result as the reason, being its likely cause. `runner` may be NULL. */
Status verify_memory(Arena *arena, Workload *workload, const Runner *runner, AuditScope scope,
                     Measurement *measurement, Error *error);
