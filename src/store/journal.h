/* The journal: a signature, then checksummed frames, each a record or the names of the fields of
 * the records that follow. docs/results.md gives the bytes. */
#pragma once

#include "store/migration.h"

#include <stdio.h>

/* A journal that `stands_alone` holds its whole result: the result file beside it is either a copy
 * or an older result that is being overwritten. Any other adds to the result file. */
void journal_put_start(Buf *out, bool stands_alone);
/* Comes before each run's records, since the release that writes them may have changed. */
void journal_put_schemas(Buf *out);
void journal_put_record(Buf *out, RecordKind kind, const void *record);
/* Adds the records of frames that this release has put. False if any is damaged. */
bool journal_get_records(Bytes frames, RecordAdder *add, Results *results);

typedef struct {
    const char *path;
    FILE *file; /* NULL if there is no journal, or not even its start was written */
    bool stands_alone;
    off_t size;
    off_t start_size;
    off_t whole_size; /* up to the end of the last whole frame that was read */
    bool skims;
    Buf payload;
} JournalReader;

/* Reads the start. The reader is to be closed whatever the status. */
Status journal_open(const char *path, JournalReader *reader, Error *error);
/* Skips a half-written last frame silently, and any earlier damage with a notice. */
Status journal_read(JournalReader *reader, RecordSink sink, Error *error);
/* Reads without notices, and rewinds so that it can be read again. False on an error. */
bool journal_skim(JournalReader *reader, RecordSink sink);
void journal_close(JournalReader *reader);
