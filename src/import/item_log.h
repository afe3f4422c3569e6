/* Counts the records of a file whose records are not its lines: a trace's calls, or a table's rows.
 * Each is given as a line of text, so that they are merged, skipped and reported as a log's are. */
#pragma once

#include "import/record_stream.h"

typedef struct {
    LineStats stats;
    RecordStream records;
} ItemLog;

/* `noun` names a record in the totals. */
void item_log_start(ItemLog *items, Logs *logs, const char *file, const char *noun);
/* Passes `text`, which has no line ends, to the format's `read`. */
Status item_log_add(ItemLog *items, const InputFormat *format, const char *text, int line,
                    Error *error);
void item_log_skip(ItemLog *items, const char *reason, int line);
/* Frees the log, and passes on a `status` that is a failure. Otherwise it says what became of the
 * records, and fails with `if_none` if none was used. */
Status item_log_finish(ItemLog *items, Status status, const char *if_none, Error *error);

/* Adds "key: value," to a text for fields_from_mapping, with a ? for each character that would
 * break it. */
void item_put_field(Buf *mapping, const char *key, const char *value);
