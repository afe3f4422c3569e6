/* Finds the ranks that have fallen silent, and ends the job without them.
 *
 * Each rank has a thread that exchanges heartbeats with rank 0's, so a rank that is merely busy is
 * never silent. Rank 0's thread leaves a silent rank out for good, names it and tells all the
 * others. The heartbeats also carry a request to stop to every rank. The thread starts and ends
 * MPI, so that it can end the process when the main thread is blocked.
 *
 * All limits are multiples of HIPSWEEP_SILENCE_SECONDS. */
#pragma once

#include "dist/transport.h"

typedef struct Liveness Liveness;

typedef struct {
    size_t rank;
    size_t size;
    Transport *transport; /* NULL without MPI */
} World;

/* Ends the process with a message if MPI does not start in time, or before a stop. */
Liveness *liveness_start(bool uses_mpi, World *world);
/* Waits until rank 0 has called it too, and returns rank 0's `exit_status`. If a silent rank cannot
 * be woken, the launcher is asked to end the job with that status instead. */
int liveness_stop(Liveness *self, int exit_status);

/* Replaces the time for which this rank's main thread may be blocked before it counts as silent.
 * Nor is an outage waited out from then on. */
void liveness_limit_blocking(Liveness *self, double limit_s);

bool liveness_is_lost(const Liveness *self, size_t rank);
/* Gives each rank that was left out, once. */
bool liveness_take_lost(Liveness *self, size_t *rank);
/* Why that rank was left out. */
const char *liveness_loss(const Liveness *self, size_t rank);
/* This rank was left out, or rank 0 has ended the job in a hurry. */
bool liveness_is_cut_off(const Liveness *self);
