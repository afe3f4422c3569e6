/* Operator benchmark files: JSON with an ONNX operator, its cases and a space of tunables. */
#ifndef HIPSWEEP_IMPORT_FORMATS_OPERATOR_BENCH_H
#define HIPSWEEP_IMPORT_FORMATS_OPERATOR_BENCH_H

#include "sweep/sweep.h"

bool operator_bench_recognise(const YamlNode *root);
Status operator_bench_read(Sweep *sweep, const YamlNode *root, Error *error);

#endif
