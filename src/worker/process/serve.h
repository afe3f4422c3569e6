/* The worker's side of worker/protocol.h. */
#ifndef HIPSWEEP_WORKER_PROCESS_SERVE_H
#define HIPSWEEP_WORKER_PROCESS_SERVE_H

#include "base/error.h"

/* Answers requests until the parent goes. */
Status serve_requests(Error *error);

#endif
