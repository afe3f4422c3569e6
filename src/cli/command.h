/* Commands and their options. */
#ifndef HIPSWEEP_CLI_COMMAND_H
#define HIPSWEEP_CLI_COMMAND_H

#include "util/value.h"

/* A list of options ends with a zeroed one. */
typedef struct {
    const char *name;  /* with its dashes */
    const char *value; /* its placeholder in the help; NULL for a switch */
    const char *help;
    const char *alias; /* "-o", or NULL */
    /* A switch that may be followed by true or false. */
    bool optional_truth;
} Option;

typedef struct {
    Arena *arena; /* lasts as long as the command */
    int argc;     /* the whole command line */
    char **argv;
    struct Comm *comm; /* the job, for a command that `uses_mpi` */
    double started_s;
    StringList operands;
    Settings options; /* in the order given, by their long names; a switch has "true" */
} Args;

enum { COMMAND_OPTION_LISTS = 8 };

typedef struct {
    const char *name;
    const char *operands; /* for the usage line */
    size_t min_operands;
    size_t max_operands; /* SIZE_MAX for any number */
    const char *summary; /* one line */
    const char *details; /* for --help; may be NULL */
    const char *example;
    const Option *options[COMMAND_OPTION_LISTS];
    /* It runs on every rank of a job, and returns the same status on all. Only rank 0 prints. */
    bool uses_mpi;
    /* The status becomes the exit status. The error is printed unless its text is empty. */
    Status (*run)(const Args *args, Error *error);
} Command;

/* Each takes an option's long name. The last one given counts; if none was, the getters that
 * return a Status leave `*value` as it is. */
bool args_flag(const Args *args, const char *name);
const char *args_text(const Args *args, const char *name, const char *fallback);
StringList args_all(const Args *args, const char *name);
Status args_int(const Args *args, const char *name, int64_t least, int64_t most, int64_t *value,
                Error *error);
Status args_positive_real(const Args *args, const char *name, double *value, Error *error);
Status args_choice(const Args *args, const char *name, const char *const *choices, size_t count,
                   size_t *value, Error *error);

#endif
