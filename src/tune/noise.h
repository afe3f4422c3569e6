/* How far off a trial's time can be. The samples of a trial may not show it, since whatever slows
 * one of them tends to slow them all. So it is learnt from candidates that were timed twice: in a
 * trial, and again in a heat. All times here are logarithms, so differences are ratios. */
#pragma once

#include "ranking/leaderboard.h"

/* A candidate with what is known of its time. Its GPU's baseline check is one measurement too, and
 * may be the one that is off. So the trial gives two times, with and without that correction. */
typedef struct {
    const RankedCandidate *ranked;
    double low, high;
    const Standing *standing; /* NULL until it has been in a heat */
} Contestant;

/* Sorted by `high`. */
typedef VEC(Contestant) Contestants;

typedef struct {
    double squares; /* of the errors of trials, apart from slow spells */
    double freedom; /* their degrees of freedom */
    size_t slow;    /* trials that were timed again, and were far enough behind to show a spell */
    size_t spells;  /* those among them that then proved far faster */
    double worst_spell;
    double worst_sample; /* see Standing */
} NoiseEvidence;

typedef struct {
    double deviation; /* the standard deviation of a trial's time */
    double reach;     /* how much faster than its trial a candidate may really be */
} Noise;

/* How much slower the trials' leaders were in their trials than in the heats; NaN without heats. */
double noise_leaders_offset(const Contestants *contestants);
NoiseEvidence noise_observe(const Contestants *contestants);
/* A case's own evidence comes first, and that of the run's other cases fills in for too little. */
Noise noise_estimate(const Contestants *contestants, const NoiseEvidence *of_case,
                     const NoiseEvidence *of_run);
void noise_remember(NoiseEvidence *of_run, const NoiseEvidence *of_case);

/* A time is taken to lie within so many standard errors of its measurement. */
extern const double noise_errors;
/* No disturbance is taken to slow a trial by more than this. */
extern const double noise_longest_reach;
