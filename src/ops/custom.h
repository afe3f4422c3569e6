/* The op that a sweep file declares for itself. */
#pragma once

#include "ops/op.h"
#include "util/yaml.h"

extern const char custom_op_name[];

/* The keys that such a file has beside those of any sweep. */
enum { CUSTOM_KEY_COUNT = 9 };
extern const char *const custom_keys[CUSTOM_KEY_COUNT];

/* Reads all of the declaration but its `reference`. The op points into the document. */
Status custom_read(Arena *arena, const YamlNode *root, const Op **op, Error *error);
/* The part of the document that custom_read has read. */
const YamlNode *custom_declaration(const Op *op);
