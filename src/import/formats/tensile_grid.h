/* The grid configs of hipBLASLt's Tensile generator: lists of types, each with ranges of sizes. */
#ifndef HIPSWEEP_IMPORT_FORMATS_TENSILE_GRID_H
#define HIPSWEEP_IMPORT_FORMATS_TENSILE_GRID_H

#include "import/problem_set.h"
#include "util/yaml.h"

/* Each problem counts as one call, however many entries give it. */
Status grid_read(Arena *arena, const YamlNode *root, const char *arch, ProblemSet *problems,
                 Error *error);

#endif
