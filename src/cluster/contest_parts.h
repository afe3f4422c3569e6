/* What the files of a contest share. */
#ifndef HIPSWEEP_CLUSTER_CONTEST_PARTS_H
#define HIPSWEEP_CLUSTER_CONTEST_PARTS_H

#include "cluster/contest.h"

/* Valid until a record is added. */
const TrialRecord *contest_record_at(const Contest *contest, size_t position);
void contest_end_search(Contest *contest);
/* Counts the entry among those that may become the baseline. */
void contest_note_order(Contest *contest, Entry entry);
/* Adds the rank if it is new. */
Visitor *contest_visitor(Contest *contest, size_t rank);

void contest_supersede(Contest *contest, size_t position);
/* Takes in a plain trial's record, of this run or an earlier one. */
void contest_learn(Contest *contest, size_t position, Entry entry);
/* Ends a contest that has no task out and none due. */
void contest_conclude(Contest *contest);

#endif
