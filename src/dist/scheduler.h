/* Where tasks run. Rank 0 keeps a queue for each rank and sends from it a little ahead of need, so
 * that ranks compile ahead. A rank that runs dry takes from the busiest rank of its GPU model: from
 * its queue, or else from what it has been sent and has not started. */
#ifndef HIPSWEEP_DIST_SCHEDULER_H
#define HIPSWEEP_DIST_SCHEDULER_H

#include "dist/device_group.h"
#include "dist/progress.h"

typedef struct Dealer Dealer;

Dealer *dealer_start(Link *link, const Pools *pools);
/* Takes a NOTE_REPORT, NOTE_CASE_DONE or NOTE_RETURNED, whose kind has been read. */
void dealer_hear(Dealer *dealer, size_t rank, NoteKind kind, WireReader *in);
/* Deals a rank's work again. `in_hand` is the task that may have cost it its GPU, or -1. */
void dealer_retire(Dealer *dealer, size_t rank, int64_t in_hand);
/* Deals and sends what is due; the first call makes the first deal. */
Status dealer_step(Dealer *dealer, Error *error);

/* Nothing is left that a rank could do. */
bool dealer_is_idle(const Dealer *dealer);
Tally dealer_tally(const Dealer *dealer);
/* Accepts NULL. */
void dealer_free(Dealer *dealer);

#endif
