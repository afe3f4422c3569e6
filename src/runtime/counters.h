/* Memory for the workspaces that kernels keep zero, such as the tickets of a split sum. A caller's
 * workspace would have to be zeroed before each call, which the tuned time did not include. So each
 * stream, and each stream of each graph, gets a slot of zeros for good. */
#pragma once

#include "worker/guest.h"

typedef struct Counters Counters;
typedef struct CounterSlot CounterSlot;

/* The thread must have entered the GPU for all of these. With 0 bytes, or without memory for a
 * slot, it has no slots. */
Counters *counters_make(int64_t slot_bytes);
/* Accepts NULL. */
void counters_free(Counters *counters);

/* The slot of the current stream, for this thread alone until it is returned. NULL if there is none
 * left, or none with that many bytes. */
CounterSlot *counters_take(Counters *counters, int64_t bytes, char **memory);
/* A slot is never used again after a call that was not queued whole. */
void counters_return(CounterSlot *slot, bool is_still_zero);
