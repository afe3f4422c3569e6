/* The `include: FILE` lines of a YAML file for hipblaslt-bench, which are not YAML: they bring in
 * another file's anchors and Defaults. */
#pragma once

#include "util/yaml.h"

typedef VEC(YamlText) YamlTexts;

/* Parses `text` as the last of `texts`. Before it come hipBLASLt's own names for precisions, and
 * the files that it includes. */
Status hipblaslt_parse_with_includes(Arena *arena, const char *file, const char *text,
                                     YamlTexts *texts, Error *error);
/* Whether the line is an include. */
bool hipblaslt_is_include(const char *line);
