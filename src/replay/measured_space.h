/* Tuning spaces whose points have all been measured, for scoring a search without a GPU. */
#pragma once

#include "search/search.h"

typedef struct {
    const char *name;
    const char *device; /* "" if the file does not say */
    size_t kernel_count;
    KernelPoints *kernels;
    const char **kernel_names;
    const double **times_us; /* for each kernel, of each of its points; NaN for a failure */
} MeasuredSpace;

typedef VEC(MeasuredSpace) MeasuredSpaces;

/* A T4 file or a Kernel Tuner cache, gzipped or not, gives one space. A result file gives one for
 * each case and GPU model. */
Status measured_space_load(Arena *arena, const char *path, MeasuredSpaces *spaces, Error *error);
/* The candidate is one of the space's. */
double measured_space_time_us(const MeasuredSpace *space, Candidate candidate);

/* The rest is shared by the readers. */
typedef struct {
    const char *kernel;
    Bindings config;
    double time_us;
    SourceLoc loc;
} MeasuredRow;

typedef VEC(MeasuredRow) MeasuredRows;

/* Fills the space's kernels. Of rows with the same config, the first success counts. */
Status measured_space_build(Arena *arena, const MeasuredRows *rows, SourceLoc loc,
                            MeasuredSpace *space, Error *error);
Status measured_space_read_json(Arena *arena, const char *path, const char *text,
                                MeasuredSpace *space, Error *error);
