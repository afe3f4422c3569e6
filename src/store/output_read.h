/* Reading a result from its two files, whether its run is finished, going on or was killed. Nothing
 * here takes ownership or writes. */
#pragma once

#include "store/journal.h"
#include "store/output_names.h"

/* Into empty `results`. `path` may also name the journal. */
Status output_read(const char *path, Results *results, Error *error);
/* Adds a result to a store that has only been filled this way. Of two versions of a record it keeps
 * the more complete, not the last read, so that the order of the files does not matter. */
Status store_unite(ResultStore *store, const char *path, Error *error);

/* output_read with the journal already open. Closes the journal if it has nothing to add. */
Status output_read_opened(const OutputNames *names, JournalReader *journal, RecordSink sink,
                          Error *error);
