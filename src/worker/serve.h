/* The worker's side of rpc/protocol.h. */
#ifndef HIPSWEEP_WORKER_SERVE_H
#define HIPSWEEP_WORKER_SERVE_H

/* Answers requests until the parent goes. */
void serve_requests(void);

#endif
