/* The requests that run entrants, as rpc/protocol.h describes them. STATUS_FAILED means that the
 * device is lost; the reply has a measurement for each entrant all the same. */
#ifndef HIPSWEEP_WORKER_REQUESTS_H
#define HIPSWEEP_WORKER_REQUESTS_H

#include "worker/workload.h"

Status trial_serve(Arena *arena, Workload *workload, const Request *request, Reply *reply,
                   Error *error);
Status final_serve(Arena *arena, Workload *workload, const Request *request, Reply *reply,
                   Error *error);
Status exec_serve(Arena *arena, Workload *workload, const Request *request, Reply *reply,
                  Error *error);

#endif
