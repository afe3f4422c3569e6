/* NAME.h5 and NAME.winners.yaml, as docs/results.md describes them. */
#pragma once

#include "ranking/winners.h"

/* The same records give the same file, in whatever order they were added. */
Status result_file_write(const char *path, const Results *results, const TrialGroups *trial_groups,
                         const Winners *winners, Error *error);
Status winners_write(const char *path, const Winners *winners, Error *error);
/* Reads the kinds of record before `end`. Winners are not read: they follow from the records. */
Status result_file_read(const char *path, RecordKind end, RecordAdder *add, Results *results,
                        Error *error);
/* Whether it is a result file of any version, as against another HDF5 file or none. */
bool result_file_is_one(const char *path);

/* That of the HDF5 that is loaded. */
const char *result_file_library_version(Arena *arena);
