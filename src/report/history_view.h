/* What `report --history` and `report --slower` print. */
#pragma once

#include "report/history.h"

typedef struct {
    const char *path;
    Format format;
    Grouping grouping;
    bool only_slower;
    const Selection *selection;
    const char *columns; /* or NULL for the usual ones */
} HistoryView;

/* With `only_slower`, it fails if there is nothing to compare. */
Status history_view_print(Arena *arena, FILE *out, const HistoryView *view, const History *history,
                          Error *error);
