#include "scheduler/evidence.h"

static const double sick_odds = 1e6;
/* The share of the odds that is not staked, so that a sick GPU may pass now and then. */
static const double kept_share = 0.05;

void evidence_add_round(GpuEvidence *evidence, size_t gpus, size_t failed, bool has_failed) {
    if (failed == 0 || failed == gpus) {
        return;
    }
    /* A GPU may fall sick at any time, so each round adds a new stake. All of them sum to 1. */
    double round = (double)++evidence->rounds;
    evidence->odds += 1 / (round * (round + 1));
    if (has_failed) {
        evidence->failures++;
        evidence->odds *= kept_share + (1 - kept_share) * (double)gpus / (double)failed;
    } else {
        evidence->odds *= kept_share;
    }
}

bool evidence_shows_sickness(const GpuEvidence *evidence) {
    return evidence->odds >= sick_odds;
}
