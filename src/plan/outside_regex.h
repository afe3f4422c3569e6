/* The regular expressions that pick values out of an outside program's output. */
#ifndef HIPSWEEP_PLAN_OUTSIDE_REGEX_H
#define HIPSWEEP_PLAN_OUTSIDE_REGEX_H

#include "base/node.h"

/* Refuses one that is faulty, or that has no group although it `captures` a value. */
Status outside_regex_read(const Node *node, bool captures, const char **text, Error *error);

#endif
