/* A rank and its GPU, as every rank knows them. */
#ifndef HIPSWEEP_TUNE_RANK_INFO_H
#define HIPSWEEP_TUNE_RANK_INFO_H

#include "core/device.h"
#include "core/measurement.h"

typedef struct {
    size_t node;
    const char *host;
    const char *fault; /* why it has no usable GPU; else "", and the rest is known */
    bool fell_back;    /* to the cpu worker, for lack of a GPU */
    Device device;
    const char *model;
    Timer timer; /* its calibration's choice, until its group's is known */
    size_t cores;
} RankInfo;

#endif
