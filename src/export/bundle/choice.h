/* A measured candidate, made again from its descriptor so that it can be evaluated at any size. */
#pragma once

#include "bundle/bundle.h"
#include "export/export.h"

typedef struct {
    ExportOrigin origin;
    const char *config;
    const char *library; /* "NAME=VERSION", or "" for a compiled kernel */
    bool is_library_pick;
} BundleChoice;

/* STATUS_UNSUPPORTED if it is of a kind that no bundle can hold. STATUS_BAD_INPUT unless its binary
 * and its launches would be exactly those of the trial. */
Status choice_from_trial(const Export *job, const TrialRecord *trial, BundleChoice *choice,
                         Error *error);
/* Fills all of the recipe but `binary`. `program` is zeroed for a library. STATUS_UNSUPPORTED if
 * the case is outside the choice's limits. */
Status choice_make_recipe(Arena *arena, const BundleChoice *choice, Case c, Recipe *recipe,
                          Program *program, Error *error);
