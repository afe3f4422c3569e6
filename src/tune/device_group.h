/* A run's ranks, grouped by GPU model. Each group tunes every case of the sweep. */
#pragma once

#include "sweep/sweep.h"
#include "tune/tuner.h"

/* A rank and its GPU, as every rank knows them. */
typedef struct {
    size_t node;
    size_t gpu; /* the lowest rank that is on the same GPU */
    const char *host;
    const char *fault; /* why it has no usable GPU; else "", and the rest is known */
    bool fell_back;    /* to the cpu worker, for lack of a GPU */
    Device device;
    const char *model;
    Timer timer; /* its calibration's choice, until its group's is known */
    size_t cores;
} RankInfo;

typedef struct {
    const RankInfo *first; /* its device stands for them all */
    Timer timer;
    VEC(size_t) ranks;
    Tuners tuners;                /* in the order of the cases, each of which has one or more */
    StringList missing_libraries; /* that some case would have tried */
} DeviceGroup;

/* The caller sets the first four fields. */
typedef struct {
    RunContext *run;
    const Sweep *sweep;
    RankInfo *ranks;
    size_t rank_count;
    VEC(DeviceGroup) all;
} DeviceGroups;

/* A rank whose toolchain is not that of its group's first rank gets a fault, since their binaries
 * would differ. */
void groups_form(DeviceGroups *groups);
/* Checks every expression, and records nothing. groups_free is due whatever it returns. */
Status groups_start_tuners(DeviceGroups *groups, SearchOptions search, Error *error);
/* Sets each group's method of timing. With `asked` TIMER_COUNT, the timer is the one that an
 * earlier run of the result used, so that its trials still count, or else that of most of the
 * ranks. */
void groups_choose_timers(DeviceGroups *groups, Timer asked, CacheMode cache);
/* Gives each tuner its earlier records, and those that --reuse offers. */
void groups_resume(const DeviceGroups *groups);
/* Makes each tuner try only the leaders that `from` has for it. Returns how many there are. */
size_t groups_enter_leaders(const DeviceGroups *groups, const Results *from);

/* `planned`, `prepared`, `lists` and `done`, for all its tuners together. */
TunerStatus group_status(const DeviceGroup *group);
/* Appends the names of the cases that none of their tuners has won. */
void group_list_unwon(Arena *arena, const DeviceGroup *group, StringList *names);
/* For each rank, the median ratio of its times for a baseline to the other GPUs' times for the
 * same one; NaN where it shares none. */
double *groups_relative_times(Arena *arena, const DeviceGroups *groups);

void groups_free(DeviceGroups *groups);
