/* NAME.h5, as docs/results.md describes it. */
#ifndef HIPSWEEP_STORE_RESULT_FILE_H
#define HIPSWEEP_STORE_RESULT_FILE_H

#include "ranking/winners.h"
#include "results/schema.h"

/* The same records give the same file, in whatever order they were added. */
Status result_file_write(const char *path, const Results *results, const TrialGroups *trial_groups,
                         const Winners *winners, Error *error);
/* Winners are not read: they follow from the records. */
Status result_file_read(const char *path, RecordAdder *add, Results *results, Error *error);
Status result_file_read_runs(const char *path, Results *results, Error *error);
/* Whether it is a result file of any version, as against another HDF5 file or none. */
bool result_file_is_one(const char *path);

/* That of the HDF5 that is loaded. */
const char *result_file_library_version(Arena *arena);

#endif
