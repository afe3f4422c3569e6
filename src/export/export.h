/* Winners as files for other programs. Each format says on standard error what it leaves out. */
#pragma once

#include "compile/pool.h"
#include "ranking/ranking.h"
#include "sweep/sweep.h"

typedef struct {
    const char *name; /* in a folder, for the formats that make one for each case */
    const char *text;
    size_t size;
} ExportFile;

typedef struct {
    Arena *arena;
    const Results *results;
    Rankings rankings;        /* of the GPU models asked for, but of all cases */
    StringList case_globs;    /* none means all */
    const char *prefix;       /* of C names */
    const char *validators;   /* the path of the user's TunableOp file, or NULL */
    const Sweep *sweep;       /* has the custom ops and inline descriptors; may have no cases */
    bool has_kernel_glob;     /* `rankings` are among some kernels only */
    CompileOptions compiling; /* without a device */
    VEC(ExportFile) files;
    Map names; /* those taken by export_name */
} Export;

/* Each adds to `files`, or adds nothing if no case qualifies. */
Status export_hipblaslt(Export *job, Error *error);
Status export_rocblas(Export *job, Error *error);
Status export_miopen(Export *job, Error *error);
Status export_tunableop(Export *job, Error *error);
Status export_header(Export *job, Error *error);
Status export_source(Export *job, Error *error);
Status export_bundle(Export *job, Error *error);
Status export_triton(Export *job, Error *error);
Status export_vllm(Export *job, Error *error);
Status export_sglang(Export *job, Error *error);
Status export_t4(Export *job, Error *error);

/* A range's name selects its sizes too. */
bool export_wants(const Export *job, const Ranking *ranking);
void export_omit(const Ranking *ranking, const char *reason);
/* Whether the case is wanted and has a verified winner. Prints a notice if it has none. */
bool export_takes_winner(const Export *job, const Ranking *ranking);
/* A unique C identifier from the case's name, and from its GPU model if there are several. */
const char *export_name(Export *job, const Ranking *ranking);
/* The trial's config, as a JSON object. */
void export_add_config(const Export *job, Buf *out, const TrialRecord *trial);
/* Takes the buffer's text. */
void export_add_file(Export *job, const char *name, Buf *text);
/* Makes the case of a record again, with its tensors. */
Status export_remake_case(Arena *arena, const Op *op, const CaseRecord *record, Case *c,
                          Error *error);

/* Results hold no sources, so a candidate is made again from these. */
typedef struct {
    const Op *op;
    const Kernel *kernel;    /* NULL if no descriptor of that name is known */
    const Kernel *reference; /* of a custom op */
    const Device *device;    /* on which it was measured, with that machine's compiler */
} ExportOrigin;

Status export_find_origin(const Export *job, Arena *arena, const TrialRecord *trial,
                          ExportOrigin *origin, Error *error);
/* STATUS_BAD_INPUT if it is no longer the source that the trial measured. */
Status export_check_source(const Kernel *kernel, const TrialRecord *trial, Error *error);
/* Gives the case's tunables the config's values, which the descriptor need not list. */
void export_pin_config(Arena *arena, const char *config, Case *c);
