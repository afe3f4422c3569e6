/* The evidence that a GPU is sick: that it fails where others of its model do not.
 *
 * It comes from rounds, in which a few GPUs each run the same task once in a new worker. If the
 * GPUs are alike, then however often the task fails, each is as likely as the others to be among
 * those that failed. The odds against a GPU are what a fair bet on its failing would have won, so
 * by Ville's inequality a healthy GPU reaches odds of N in at most one run of N, however long the
 * run is. Failures outside a round are no evidence, as GPUs do not get equal shares of the work. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* A zeroed one has seen nothing. */
typedef struct {
    double odds;
    size_t rounds;   /* those that some of the GPUs failed and others passed */
    size_t failures; /* this GPU's, in those rounds */
} GpuEvidence;

/* Adds a round in which `failed` of `gpus` GPUs failed, this one among them if `has_failed`. */
void evidence_add_round(GpuEvidence *evidence, size_t gpus, size_t failed, bool has_failed);
/* It takes 11 rounds in a row that it alone of four GPUs fails, or 22 if there are only two. */
bool evidence_shows_sickness(const GpuEvidence *evidence);
