/* What mpirun and srun do to a rank: they signal it, confine it to cores and take its terminal. */
#pragma once

#include "dist/comm.h"

/* From here on USR1, TERM and INT ask for a stop; a second INT ends the process. */
void launcher_catch_signals(void);
/* The signal that asked for a stop, or 0. */
int launcher_stop_signal(void);

/* This rank's share of its node's cores, at least 1. Every rank calls it. mpirun binds each rank of
 * a small job to one core unless told otherwise, which would starve the compilers, so a binding
 * that nobody asked for and that leaves cores unused is undone. */
size_t launcher_claim_cores(Comm *comm);

/* Whether standard error ends up on a terminal. */
bool launcher_has_terminal(void);
