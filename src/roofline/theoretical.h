/* What a GPU's hardware could do at its highest clocks. */
#ifndef HIPSWEEP_ROOFLINE_THEORETICAL_H
#define HIPSWEEP_ROOFLINE_THEORETICAL_H

#include "results/results.h"

/* For the roof's kind, unit and type, and in its units; NaN where that is not known. */
double theoretical_peak(const Device *device, const RoofRecord *roof);

#endif
