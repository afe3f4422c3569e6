/* What a GPU's hardware could do at its highest clocks. */
#ifndef HIPSWEEP_CLUSTER_PEAKS_H
#define HIPSWEEP_CLUSTER_PEAKS_H

#include "store/results.h"

/* For the roof's kind, unit and type, and in its units; NaN where that is not known. */
double peak_of(const Device *device, const RoofRecord *roof);

#endif
