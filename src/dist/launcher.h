/* What mpirun and srun do to a rank: they place it, confine it to cores and take its terminal. */
#pragma once

#include "dist/comm.h"

/* The node's name, as Slurm spells it if this is a Slurm job. */
const char *launcher_host(Arena *arena);
/* The rank that MPI is going to give this process, or 0 if the launcher does not say. */
size_t launcher_rank(void);
/* Under srun, has Slurm send SIGCONT to every rank. False if that was not done. */
bool launcher_wake_ranks(void);

/* This rank's share of its node's cores, at least 1. Every rank calls it. mpirun binds each rank of
 * a small job to one core unless told otherwise, which would starve the compilers, so a binding
 * that nobody asked for and that leaves cores unused is undone. */
size_t launcher_claim_cores(Comm *comm);

/* Whether standard error ends up on a terminal. */
bool launcher_has_terminal(void);
