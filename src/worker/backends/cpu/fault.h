/* A sick GPU for tests: HIPSWEEP_CPU_FAULT makes launches of built-in kernels go wrong. */
#pragma once

#include "util/error.h"

#include <stdbool.h>

Status fault_read(Error *error);
/* Comes before each launch, and may add to its time. False if the launch is to do nothing. */
bool fault_strike(const char *entry, double *spent_us);
