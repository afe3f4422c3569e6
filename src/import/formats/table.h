/* The formats that hipsweep imports. To add one, write a file in this folder that defines an
 * InputFormat, declare that below, and give it a row in table.c. */
#pragma once

#include "import/log.h"

/* A format of log lines has the first two hooks, and one that reads its own file the next two. A
 * YAML or JSON format has `keys`, `recognise` and one of the last three. */
typedef struct {
    /* Where the record starts in the line, or NULL. Only that part is passed to `read`, and what
     * `read` makes of it is remembered, so this may also cut out what changes from call to call. */
    char *(*find)(char *line);
    /* STATUS_BAD_INPUT skips the record, with the message as the reason. */
    Status (*read)(LogRecord *record, char *text, Error *error);

    /* `start` is what lines_peek gives. It is asked before any other kind of format. */
    bool (*recognise_start)(Arena *arena, const char *start);
    /* As log_read. */
    Status (*read_file)(Logs *logs, const char *file, LineReader *lines, Error *error);

    const char *keys; /* that show a file to be a document and no log, separated by spaces */
    bool (*recognise)(const YamlNode *root);
    /* For unnamed problems, which merge with those of logs. */
    Status (*read_problems)(Arena *arena, const YamlNode *root, const char *arch,
                            ProblemSet *problems, Error *error);
    Status (*read_cases)(Sweep *sweep, const YamlNode *root, Error *error);
    /* For a format that has kernels and ops of its own: the document of an equal sweep. */
    Status (*make_sweep)(Arena *arena, const YamlNode *root, const YamlNode **sweep, Error *error);
} InputFormat;

extern const InputFormat format_hipblaslt_bench, format_hipblaslt_profile, format_rocblas_bench,
    format_rocblas_profile, format_cublaslt, format_tunableop, format_miopen, format_ckprofiler,
    format_miopen_pool, format_ckprofiler_gemm, format_hipblaslt_entry, format_hipblaslt_tests,
    format_torch_trace, format_aiter, format_tensile_grid, format_operator_bench, format_t1;

/* Refuses the key `axes`, which only a sweep can have. */
Status input_refuse_axes(const YamlNode *root, Error *error);

/* Ends with NULL. */
extern const InputFormat *const input_formats[];
