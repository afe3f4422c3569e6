/* What finalists must pass beyond a trial's checks. These fail only if the device is lost; what
 * they find goes into the measurements. */
#pragma once

#include "worker/attempt.h"

/* Draws inputs that no kernel has seen, and verifies each finalist on them. They stay loaded. */
Status proof_use_fresh_inputs(const Attempts *finalists, double deadline_s, Error *error);

typedef enum {
    PROOF_FULL,
    PROOF_IF_CHEAP, /* stops early where launches are long, and leaves the finalist unproven */
} ProofEffort;

/* Compares the outputs of hundreds of launches, to find a race that is seldom lost. */
Status proof_repeat(Attempt *attempt, ProofEffort effort, double deadline_s, Error *error);
