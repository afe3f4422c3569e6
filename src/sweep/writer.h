/* Writes cases as a sweep file. */
#ifndef HIPSWEEP_SWEEP_WRITER_H
#define HIPSWEEP_SWEEP_WRITER_H

#include "sweep/sweep.h"

/* Writes one line per case; the sweep must have at least one. It reads back to the same cases, but
 * for a custom op's definition and the choice of kernels. Without names, they are made from the
 * parameters again. */
void sweep_write(const Sweep *sweep, bool with_names, Buf *out);

#endif
