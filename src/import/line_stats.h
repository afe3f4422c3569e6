/* What became of each line of a log, in bounded memory: every line is either used or skipped. */
#pragma once

#include "util/map.h"

#include <stdio.h>

/* Zeroed but for the first three fields, it is empty. */
typedef struct {
    const char *file;
    FILE *listing;    /* gets "FILE:LINE: reason" for every skipped line; may be NULL */
    const char *noun; /* what the totals count: "line", or what stands for one */
    int64_t used;
    int64_t skipped;
    Map positions;
    VEC(struct SkipGroup) groups;
    Map notes;
    Arena arena;
} LineStats;

/* Lines are grouped by reason. Past some dozens of reasons, the rest share one group. */
void line_stats_skip(LineStats *stats, const char *reason, int line, int line_count);
/* Prints a note, unless this file has had it. */
void line_stats_note(LineStats *stats, int line, const char *note);
/* A line for each group, and the totals. */
void line_stats_print(const LineStats *stats);
void line_stats_free(LineStats *stats);
