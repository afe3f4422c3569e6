/* A log's records in order, with wrapped ones joined again. A line cannot be trusted until the next
 * ones have been seen: they may hold the rest of it, or show that several processes wrote between
 * each other's lines. So the last records are held back before they are counted. */
#pragma once

#include "import/line_stats.h"
#include "import/record_memo.h"

enum { HELD_RECORDS = 64 };

typedef struct {
    ParsedRecord *parsed;
    const char *reason; /* for skipping it, else NULL */
    int64_t calls;      /* from the start of its line */
    int line;
    int line_count;
    size_t width; /* of its first line */
    bool is_joined;
} HeldRecord;

/* Zeroed but for `memo.logs` and `stats`, it is empty. */
typedef struct {
    RecordMemo memo;
    LineStats *stats;
    HeldRecord held[HELD_RECORDS]; /* a ring */
    size_t first;
    size_t count;
    /* Of the newest record, while more lines may be added to it: */
    const InputFormat *format; /* else NULL */
    Buf text;                  /* from the start of its line */
    size_t start;              /* where the record starts in `text` */
    size_t last_width;
    int lines_between;     /* other lines since its last one */
    bool has_text_between; /* not only blank lines and comments */
    Buf earlier;           /* the same of the record before */
    size_t earlier_start;
} RecordStream;

/* Of `record`, all but `parsed` is given. The record's text is that of `line` from `start` on. */
Status record_stream_add(RecordStream *stream, HeldRecord record, const InputFormat *format,
                         const char *line, size_t start, Error *error);
/* Takes a line that has no record: as the rest of the last one, or else skips it for its reason.
 * `text` is NULL for a line that cannot be such a rest. */
Status record_stream_add_other(RecordStream *stream, HeldRecord line, const char *text,
                               Error *error);
/* Counts what is held. `is_cut` says that the last line had no line end. */
Status record_stream_finish(RecordStream *stream, bool is_cut, Error *error);
void record_stream_free(RecordStream *stream);
