/* The contest of an outside program. Its tasks go: the version, which settles what earlier runs
 * still count; the baseline; a search for each config, which yields many trials; a trial for each
 * solution that was only listed. Anchors and finals are then due as in any contest. */
#ifndef HIPSWEEP_TUNE_EXTERNAL_TUNER_H
#define HIPSWEEP_TUNE_EXTERNAL_TUNER_H

#include "space/external_plan.h"
#include "tune/tuner.h"

/* In place of contest_start. contest_free is due. */
void contest_start_outside(Contest *contest, Ledger *ledger, Venue venue, const Outing *outing);
void contest_outside_settle_method(Contest *contest, CacheMode cache);
/* NULL for the contest of a case's other kernels. */
const Kernel *contest_outside_kernel(const Contest *contest);

/* What the functions of contest.h do for such a contest. */
void contest_outside_resume(Contest *contest, const TrialList *old);
void contest_outside_enter_leaders(Contest *contest, const Results *from, const TrialList *leaders);
Status contest_outside_order(const Contest *contest, const Task *task, Arena *arena, Order *order,
                             Error *error);
void contest_outside_record(Contest *contest, const Task *task, size_t rank, const Report *report);
void contest_outside_abandon(Contest *contest, size_t rank, const Measurement *why);
void contest_outside_free(Contest *contest);

#endif
