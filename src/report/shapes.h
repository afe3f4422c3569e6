/* The shapes of a sweep: a row for the cases that differ only in layout, scalars or epilogue. */
#pragma once

#include "report/table.h"
#include "sweep/sweep.h"

/* Has the columns of the ops that are present. */
void shapes_print(const Sweep *sweep, Format format, FILE *out);
