/* A YAML tree in a message, with its file and lines. Anchors are not kept. */
#pragma once

#include "util/wire.h"
#include "util/yaml.h"

void yaml_wire_write(Buf *out, const YamlNode *root);
const YamlNode *yaml_wire_read(WireReader *in, Arena *arena) NEVER_NULL;
