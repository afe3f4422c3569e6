/* The contest of an external program. Its tasks go: the version, which settles what earlier runs
 * still count; the baseline; a search for each config, which yields many trials; a trial for each
 * solution that was only listed. Anchors and finals are then due as in any contest. */
#ifndef HIPSWEEP_TUNE_EXTERNAL_TUNER_H
#define HIPSWEEP_TUNE_EXTERNAL_TUNER_H

#include "space/external_plan.h"
#include "tune/tuner.h"

/* In place of tuner_start. tuner_free is due. */
void tuner_start_external(CaseTuner *tuner, RunContext *run_context, TrialContext context,
                          const ExternalPlan *xplan);
void external_tuner_settle_method(CaseTuner *tuner, CacheMode cache);
/* NULL for the contest of a case's other kernels. */
const Kernel *external_tuner_kernel(const CaseTuner *tuner);

/* What the functions of contest.h do for such a contest. */
void external_tuner_resume(CaseTuner *tuner, const TrialList *old);
void external_tuner_enter_leaders(CaseTuner *tuner, const Results *from, const TrialList *leaders);
Status external_tuner_order(const CaseTuner *tuner, const Task *task, Arena *arena, TaskMsg *order,
                            Error *error);
void external_tuner_record(CaseTuner *tuner, const Task *task, size_t rank,
                           const TaskResult *report);
void external_tuner_abandon(CaseTuner *tuner, size_t rank, const Measurement *why);
void external_tuner_free(CaseTuner *tuner);

#endif
