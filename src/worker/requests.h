/* Serving the requests of rpc/protocol.h. */
#pragma once

#include "worker/workload.h"

/* Answers requests until the parent goes. */
void serve_requests(void);

/* STATUS_FAILED means that the device is lost; the reply still has a measurement per entrant. */
Status trial_serve(Arena *arena, Workload *workload, const Request *request, Reply *reply,
                   Error *error);
Status final_serve(Arena *arena, Workload *workload, const Request *request, Reply *reply,
                   Error *error);
Status exec_serve(Arena *arena, Workload *workload, const Request *request, Reply *reply,
                  Error *error);
