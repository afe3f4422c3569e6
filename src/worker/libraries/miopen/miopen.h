/* MIOpen in the hip worker: what its files share.
 *
 * A candidate is a solver, with or without parameters from a search. It runs in immediate mode,
 * which reads those parameters from the user's performance database, so the worker gives MIOpen a
 * private one and writes it before each candidate. The configs hold all that an export needs:
 *
 *   ALGO=FwdAlgoDirect,WORKSPACE=0,SOLUTION=Solver                 with MIOpen's own parameters
 *   PICK=0,DB=name,KEY=find key,ALGO=...,SOLUTION=Solver           what Find chooses by default
 *   SEARCH=id,DB=name,KEY=perf key,ALGO=...,SOLUTION=Solver:1,16   the result of a search
 *
 * DB is the databases' file name without its ending. It and the keys are as MIOpen wrote them. */
#pragma once

#include "worker/libraries/miopen/api.h"
#include "worker/library.h"

extern MiopenApi miopen;

#define MIOPEN_FIND_DB ".ufdb.txt"
#define MIOPEN_PERF_DB ".udb.txt"

/* binding.c */

bool miopen_bind(void);
/* "3.5.1-REVISION", or without the revision for a build that has none. */
const char *miopen_build(Arena *arena);
/* Every failure is STATUS_UNSUPPORTED: a lost device shows at the next wait. */
Status miopen_check(int result, Error *error);
/* Replaces the error's text by the cause that MIOpen printed in `log`, if it printed one. */
void miopen_explain(const char *log, Error *error);
/* NULL unless the id is that of a solver of convolutions. */
const char *miopen_solver_name(Arena *arena, uint64_t id);
/* 0 for an unknown name. */
uint64_t miopen_solver_id(const char *name);

/* conv.c */

/* In the order of MIOpen's ids for them. A gradient counts as its tensor. */
typedef enum { CONV_X, CONV_W, CONV_Y, CONV_TENSORS } ConvTensor;

enum { MIOPEN_ALGORITHMS = miopenConvolutionFwdAlgoImplicitGEMM + 1 };

/* The immediate-mode functions of all directions take two inputs, the convolution and an output. */
typedef struct {
    const char *name; /* the op's */
    int direction;    /* MIOpen's */
    /* As find records name them after "miopenConvolution". NULL for one that it lacks. */
    const char *algorithms[MIOPEN_ALGORITHMS];
    const char *naive_solver;
    ConvTensor first, second, output;
    size_t positions[CONV_TENSORS]; /* among the case's tensors */
    __typeof__(miopen.miopenConvolutionForwardGetSolution) *get_solutions;
    __typeof__(miopen.miopenConvolutionForwardGetSolutionWorkspaceSize) *get_workspace;
    __typeof__(miopen.miopenConvolutionForwardCompileSolution) *compile;
    __typeof__(miopen.miopenConvolutionForwardImmediate) *run;
} ConvDirection;

/* A case in MIOpen's terms. A handle remembers one set of parameters for each solver and problem,
 * so each of these has a handle of its own. A zeroed one may be closed. */
typedef struct {
    const ConvDirection *direction;
    void *handle;
    void *conv;
    void *tensors[CONV_TENSORS];
    /* The op's filters have their channels last in every layout, and MIOpen's follow the images.
     * Where the two differ, these describe the op's and MIOpen's; else they are NULL. */
    void *filters, *reordered_filters;
} MiopenConv;

/* The first arguments of a direction's functions, other than `run`. */
#define CONV_ARGUMENTS(c)                                                                          \
    (c)->handle, (c)->tensors[(c)->direction->first], (c)->tensors[(c)->direction->second],        \
        (c)->conv, (c)->tensors[(c)->direction->output]

/* STATUS_UNSUPPORTED, with the reason, if MIOpen cannot express it. Close it even then. */
Status miopen_conv_open(const Problem *problem, MiopenConv *conv, Error *error);
void miopen_conv_close(MiopenConv *conv);

/* databases.c */

/* One line of a database: `entries` is "Solver:values;Solver:values". */
typedef struct {
    const char *db; /* the file's name without its ending; NULL if there is no record */
    const char *key;
    const char *entries;
} MiopenRecord;

/* Points MIOpen at this worker's private folders. It must come before MIOpen's first use. */
Status miopen_databases_open(Error *error);
/* Makes `record` all that the worker's database with this ending holds. NULL empties it. */
Status miopen_database_set(const char *ending, const MiopenRecord *record, Error *error);
/* Whether the user's own performance database, which is all that a guest has, holds the record. */
bool miopen_user_database_has(Arena *arena, const MiopenRecord *record);
/* A new, empty folder for the databases of another process. */
const char *miopen_databases_add(Arena *arena);
MiopenRecord miopen_database_read(Arena *arena, const char *within, const char *ending);

/* find.c */

typedef struct {
    uint64_t only_solver; /* 0 to let MIOpen choose as it does by default */
    bool searches;        /* for that solver's best parameters */
    double limit_s;
} FindJob;

typedef struct {
    uint64_t solver;
    MiopenRecord find, perf; /* what MIOpen wrote, even if it then failed */
} FindResult;

/* Runs MIOpen's Find in a helper process. MIOpen reads the variables that steer it only once, and
 * Find runs unchecked solvers, which may crash or hang. */
Status miopen_find(Arena *arena, const Problem *problem, FindJob job, FindResult *result,
                   Error *error);
void miopen_serve_find(void);

/* list.c: the hooks of these names in Library. */

Status miopen_list(Arena *arena, const Problem *problem, void *const *buffers, StringList *configs,
                   Error *error);
Status miopen_pick(Arena *arena, const Problem *problem, void *const *buffers, const char **config,
                   Error *error);
Status miopen_search(Arena *arena, const Problem *problem, const char *search, StringList *configs,
                     Error *error);
