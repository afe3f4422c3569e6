/* A run's contests: every case on every GPU model, joined to what earlier runs left. */
#ifndef HIPSWEEP_DIST_DEVICE_GROUP_H
#define HIPSWEEP_DIST_DEVICE_GROUP_H

#include "dist/messages.h"
#include "dist/topology.h"
#include "sweep/sweep.h"
#include "tune/tuner.h"

/* The ranks of one GPU model. */
typedef struct {
    const RankInfo *first; /* its device stands for them all */
    Timer timer;
    VEC(size_t) ranks;
    /* By case: one for its kernels, and one for each of its external programs. */
    CaseTuner *tuners;
    size_t tuner_count;
    size_t case_count;
} DeviceGroup;

typedef VEC(DeviceGroup) DeviceGroups;

/* Starts the contests, and so checks every expression, without recording anything. A rank whose
 * toolchain is not its model's first rank's gets a fault, since their binaries would differ.
 * groups_free is due whatever it returns. */
Status groups_make(Topology *topology, const Sweep *sweep, SearchOptions search,
                   RunContext *run_context, DeviceGroups *groups, Error *error);
/* Settles each pool's timing method. With `asked` TIMER_COUNT, the timer is the one that an earlier
 * run of the result used, so that its trials still count, or else that of most of the ranks. */
void groups_choose_timers(DeviceGroups *groups, const Topology *topology, RunContext *run_context,
                          Timer asked, CacheMode cache);
/* Gives each contest its records of earlier runs. A case that the sweep has redefined is
 * superseded; one that it merely lacks stays as it is. */
void groups_resume(DeviceGroups *groups, const Sweep *sweep, RunContext *run_context);
/* Makes each contest try only the leaders that `from` has for it. Refuses a `from` with none. */
Status groups_enter_leaders(DeviceGroups *groups, const Results *from, Error *error);

/* Whether any contest of the same case as this one is won. */
bool group_case_is_won(const DeviceGroup *group, size_t tuner);

/* For each rank, the median ratio of its times for a baseline to the other GPUs' times for the
 * same one; NaN where it shares none. */
double *groups_relative_times(Arena *arena, const DeviceGroups *groups,
                              const RunContext *run_context, size_t ranks);

void groups_free(DeviceGroups *groups);

#endif
