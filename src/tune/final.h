/* What a scheduler may ask of a case's final, once it knows more about the GPUs. */
#pragma once

#include "tune/tuner.h"

/* If the winner of a finished tuner was timed in a final of this run on a rank for which `is_slow`
 * holds, makes that final due again and returns true. The later final then decides. */
bool final_repeat_if_slow(CaseTuner *tuner, const bool *is_slow);
