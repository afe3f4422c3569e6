/* NAME.h5 and NAME.winners.yaml, as docs/results.md describes them. result_writer.h writes NAME.h5.
 */
#pragma once

#include "ranking/winners.h"
#include "store/migration.h"

Status winners_write(const char *path, const Results *results, const Winners *winners,
                     Error *error);
/* Refuses a file that winners_write must not replace. One from elsewhere may be replaced if it came
 * with its `result`; where that is NULL, it may be all that is left of one. */
Status winners_check_replaceable(const char *path, const char *result, Error *error);
/* Notes that this result, and so its winners file, was written here. */
void winners_note_result(const char *result);
/* Lets a later run replace whatever is there now. */
void winners_adopt(const char *path);
/* Reads the kinds of record before `end`. Winners are not read: they follow from the records. */
Status result_file_read(const char *path, RecordKind end, RecordSink sink, Error *error);
/* Whether it is a result file of any version, as against another HDF5 file or none. */
bool result_file_is_one(const char *path);

/* That of the HDF5 that is loaded. */
const char *result_file_library_version(Arena *arena);
