/* Some of a sweep's cases in a message, with all that tuning them needs. The reader makes them
 * again from their parameters, and opens no file. */
#pragma once

#include "sweep/sweep.h"
#include "util/wire.h"

/* `positions` are in `sweep->cases`. */
void sweep_wire_write(Buf *out, const Sweep *sweep, const size_t *positions, size_t count);
/* Fills only the sweep's cases, without their counts, presets and metrics. sweep_free is due
 * whatever it returns. */
Status sweep_wire_read(WireReader *in, Sweep *sweep, Error *error);
