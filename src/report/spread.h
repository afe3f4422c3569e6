/* How a case's candidates fared, for the HTML page. */
#ifndef HIPSWEEP_REPORT_SPREAD_H
#define HIPSWEEP_REPORT_SPREAD_H

#include "ranking/winners.h"
#include "util/buf.h"

/* Adds a JSON object whose size does not grow with the candidates: evenly spaced ranks of their
 * times, the fastest few, and the best time with each kernel and with each value of the winning
 * kernel's tunables. */
void spread_describe(Buf *out, const Results *results, const Winner *winner);

#endif
