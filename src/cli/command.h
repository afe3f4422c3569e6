/* The commands, their tables of options, and reading a command line by those tables. */
#pragma once

#include "report/table.h"
#include "util/value.h"

/* A list of options ends with a zeroed one. */
typedef struct {
    const char *name;  /* with its dashes */
    const char *value; /* its placeholder in the help; NULL for a switch */
    const char *help;
} Option;

typedef struct {
    Arena *arena; /* lasts as long as the command */
    int argc;     /* the whole command line */
    char **argv;
    struct Comm *comm; /* the job, for a command that `uses_mpi` */
    Format format;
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
    bool switches_take_bools; /* a switch may be followed by true or false, as a separate word */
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

/* Fills `operands` and `options` from the words after the command's name. With --help among them,
 * sets `*wants_help` and checks no further. */
Status args_parse(const Command *command, Args *args, bool *wants_help, Error *error);
void args_print_help(const Command *command);
/* Prints wrapped text from the cursor's `column` on, indenting each line to `indent`. */
void wrap_print(const char *text, int column, int indent);

/* Each is in the file of its name. */
extern const Command command_run;
extern const Command command_plan;
extern const Command command_compile;
extern const Command command_exec;
extern const Command command_import;
extern const Command command_report;
extern const Command command_select;
extern const Command command_compare;
extern const Command command_merge;
extern const Command command_export;
extern const Command command_replay;
extern const Command command_tensile_config;
extern const Command command_roofline;
extern const Command command_devices;
extern const Command command_ops;
extern const Command command_selftest;
extern const Command command_health;
