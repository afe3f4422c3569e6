/* Rewrites what people's files hold and libyaml refuses, leaving every line where it was. */
#ifndef HIPSWEEP_BASE_NODE_REPAIR_H
#define HIPSWEEP_BASE_NODE_REPAIR_H

#include "base/buf.h"

/* No-break spaces; and in JSON, tabs, comments and surrogate pairs. Returns `text` itself if it
 * needs nothing, and else the contents of `repaired`. */
const char *node_repair(const char *text, Buf *repaired);

#endif
