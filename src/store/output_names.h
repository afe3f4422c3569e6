/* The names of a result's files. */
#pragma once

#include "util/mem.h"

typedef struct {
    const char *result;   /* NAME.h5, or NAME where that has another ending */
    const char *journal;  /* NAME.journal */
    const char *winners;  /* NAME.winners.yaml */
    const char *owner;    /* NAME.owner */
    const char *progress; /* NAME.progress */
} OutputNames;

/* `path` names the result file, or a journal that exists. */
OutputNames output_names(Arena *arena, const char *path);
/* STATUS_BAD_INPUT if the name would be mistaken for one of those beside a result. */
Status output_refuse_side_name(const char *path, Error *error);
/* Whether `path` is meant as a result file: by its name, or by its start. A pipe is not read. */
bool output_is_result(const char *path);
/* Whether a run is writing `path`, or ended before its files were complete. */
bool output_has_journal(const char *path);
/* Removes the half-written files of writers that were killed. Only for the result's owner. */
void output_remove_temporaries(const OutputNames *names);
