/* What a winner's speed-up is measured against, where that is not simply the leaderboard's first
 * finalist: in a merge of several toolchains, and when a library's first pick is wrong. */
#pragma once

#include "ranking/leaderboard.h"

/* The first candidate among those whose trials can be compared with `winner`'s: they were timed by
 * the same method, and in the same lineage of runs or else with the same toolchain. */
const RankedCandidate *baseline_comparable(const Results *results, const TrialList *records,
                                           const Leaderboard *leaderboard,
                                           const RankedCandidate *winner);

/* A library's first pick is what its users run, so it stays the baseline even if it misses the
 * tolerance. Gives the plain trial of such a pick that comes before `first_verified`, or NO_TRIAL.
 * A pick that crashed or timed out cannot be timed, and does not count. */
size_t baseline_wrong_pick(const Results *results, const TrialList *records,
                           const TrialRecord *first_verified);
/* A record in which the trial's candidate was wrong. NULL if it has none, or failed otherwise too.
 */
const TrialRecord *baseline_find_miss(const Results *results, const TrialList *records,
                                      const TrialRecord *trial);
