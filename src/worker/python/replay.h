/* A Python function is verified, and timed alone, by replaying a graph of what it queued. That
 * keeps the interpreter out of the time, and leaves out any work that it sent to another stream,
 * whose results are then missed. For any other runner, these do nothing or just run it. */
#pragma once

#include "worker/workload.h"

/* Brings the kernel's own preparation up to date, in the first `sets` of a check. It may wait for
 * the device, so it comes before a gate is held or a graph is recorded. */
Status replay_prepare(const Workload *workload, Runner *runner, Check check, int64_t sets,
                      Error *error);
/* The same for the first set of the random check, after it has been changed directly. */
Status replay_prepare_as_is(const Workload *workload, Runner *runner, Error *error);

/* For a Python runner: one watched call on the first set of a check. Nothing of it has run. */
Status replay_record_watched(const Workload *workload, Runner *runner, Check check, Graph **graph,
                             Error *error);
/* Frees that graph, unless the runner keeps it as the next function's. */
void replay_release_watched(const Workload *workload, Runner *runner, Check check, Graph *graph);
/* For a Python runner: one call on the first set of the random check. The graph is the runner's. */
Status replay_one_call(const Workload *workload, Runner *runner, Graph **graph, Error *error);
