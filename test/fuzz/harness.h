/* What the fuzz targets share. None of them compiles a kernel or starts a program, and an input can
 * name no file outside the folder that run.py gives in HIPSWEEP_FUZZ_FOLDER. */
#pragma once

#include "sweep/sweep.h"

#include <stdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Writes the input to a file of that name in the folder, and returns its path. */
const char *fuzz_file(Arena *arena, const char *name, const void *data, size_t size);
/* A stream that discards what it gets. */
FILE *fuzz_sink(void);

/* Aborts, so that libFuzzer keeps the input. */
void fuzz_require(bool holds, const char *what);
/* Whether it went well. A refusal must blame the input, and say why. */
bool fuzz_accepted(Status status, const Error *error);

/* Evaluates the case's first candidates, as a run does before it compiles them. */
void fuzz_plan_case(const Case *c);
