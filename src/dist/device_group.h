/* A run's contests: every case on every GPU model, joined to what earlier runs left. */
#ifndef HIPSWEEP_DIST_DEVICE_GROUP_H
#define HIPSWEEP_DIST_DEVICE_GROUP_H

#include "dist/messages.h"
#include "dist/topology.h"
#include "sweep/sweep.h"
#include "tune/tuner.h"

/* The ranks of one GPU model. */
typedef struct {
    const Member *first; /* its device stands for them all */
    Timer timer;
    VEC(size_t) ranks;
    /* By case: one for its kernels, and one for each of its outside programs. */
    Contest *contests;
    size_t contest_count;
    size_t case_count;
} Pool;

typedef VEC(Pool) Pools;

/* Starts the contests, and so checks every expression, without recording anything. A rank whose
 * toolchain is not its model's first rank's gets a fault, since their binaries would differ.
 * pools_free is due whatever it returns. */
Status pools_make(Crew *crew, const Sweep *sweep, SearchOptions search, Ledger *ledger,
                  Pools *pools, Error *error);
/* Settles each pool's timing method. With `asked` TIMER_COUNT, the timer is the one that an earlier
 * run of the result used, so that its trials still count, or else that of most of the ranks. */
void pools_choose_timers(Pools *pools, const Crew *crew, Ledger *ledger, Timer asked,
                         CacheMode cache);
/* Gives each contest its records of earlier runs. A case that the sweep has redefined is
 * superseded; one that it merely lacks stays as it is. */
void pools_resume(Pools *pools, const Sweep *sweep, Ledger *ledger);
/* Makes each contest try only the leaders that `from` has for it. Refuses a `from` with none. */
Status pools_enter_leaders(Pools *pools, const Results *from, Error *error);

/* Whether any contest of the same case as this one is won. */
bool pool_case_is_won(const Pool *pool, size_t contest);

/* For each rank, the median ratio of its times for a baseline to the other GPUs' times for the
 * same one; NaN where it shares none. */
double *pools_relative_times(Arena *arena, const Pools *pools, const Ledger *ledger, size_t ranks);

void pools_free(Pools *pools);

#endif
