/* Counting a document's values by their punctuation, many times faster than parsing it, so that one
 * which is far too large is refused at once. Private to node_parse.c. */
#ifndef HIPSWEEP_BASE_NODE_COUNT_H
#define HIPSWEEP_BASE_NODE_COUNT_H

#include <stddef.h>

/* The line by which `text` has more than `limit` values, or 0. It leaves aliases unexpanded and
 * errs low, but for punctuation in a text of several lines. */
int node_count_past(const char *text, size_t limit);

#endif
