/* The files that a command is told to write. A command never replaces its own input or a result.
 * Without --overwrite, it replaces only its own earlier output. */
#pragma once

#include "cli/command.h"
#include "store/output_history.h"

typedef struct {
    const char *path; /* "-" is standard output */
    Bytes content;
} DestinationFile;

/* --overwrite, for a command's lists of options. */
extern const Option destination_options[];

/* Refuses a path that even --overwrite does not replace: an input, a folder, a result, or a name
 * that is kept for a result's side files. */
Status destination_check(const Args *args, const char *path, Error *error);
/* For use before long work. Also refuses a file that is not the producer's, and a folder that
 * cannot be written. */
Status destination_check_ahead(const Args *args, const Producer *producer, const char *path,
                               Error *error);
/* Refuses a result at `path` if any of its files is one of the command's inputs. */
Status destination_check_result(const Args *args, const char *path, Error *error);

/* Writes the files, or none if one is refused. A link is followed; a pipe or a device is written
 * in place; any other file appears whole, by a rename. */
Status destination_write_all(const Args *args, const Producer *producer,
                             const DestinationFile *files, size_t count, Error *error);
Status destination_write(const Args *args, const Producer *producer, const char *path,
                         Bytes content, Error *error);
