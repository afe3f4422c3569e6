/* Files that are read line by line: logs, profiles and lists of commands, of any size. */
#pragma once

#include "import/problem_set.h"
#include "util/lines.h"

#include <stdio.h>

/* What all the logs of one command share. */
typedef struct {
    const char *arch;
    const Settings *sets;
    bool *set_is_variable; /* for each of `sets`: raised where it served a script */
    FILE *skipped;         /* lists every skipped line; may be NULL */
    ProblemSet problems;
} Logs;

/* May change the line. */
bool log_has_record(char *line);

/* Counts the file's problems, and says on standard error what became of its lines. A file with no
 * problem is STATUS_BAD_INPUT. `file` must outlast the problems. Unless `list` is NULL, it stands
 * for `lines`: a profile that a YAML library has rewritten, an entry counting as a line. */
Status log_read(Logs *logs, const char *file, LineReader *lines, const YamlNode *list,
                Error *error);
