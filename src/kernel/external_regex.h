/* The regular expressions that pick values out of an external program's output. */
#ifndef HIPSWEEP_KERNEL_EXTERNAL_REGEX_H
#define HIPSWEEP_KERNEL_EXTERNAL_REGEX_H

#include "util/yaml.h"

/* Refuses one that is faulty, or that has no group although it `captures` a value. */
Status external_regex_read(const YamlNode *node, bool captures, const char **text, Error *error);

#endif
