/* The cpu worker's stream, which backend.h declares the rest of. */
#ifndef HIPSWEEP_WORKER_BACKENDS_CPU_STREAM_H
#define HIPSWEEP_WORKER_BACKENDS_CPU_STREAM_H

/* Drops the work that is held or being recorded. */
void stream_shut_down(void);

#endif
