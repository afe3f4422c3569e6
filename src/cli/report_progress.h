/* What `report` says of a job that may be running. */
#pragma once

#include "report/rows.h"

/* Says whether the run of an incomplete result is going on, and how far it is. With `in_full`, that
 * and its ranks head the report on standard output. */
void report_progress_note(Arena *arena, const char *path, const Results *results, Format format,
                          bool in_full);
/* report --progress. It reads none of the result, so it is quick however large that is. Fails if no
 * job is running. */
Status report_progress_view(Arena *arena, const char *path, Format format, const char *columns,
                            const Selection *selection, Error *error);
