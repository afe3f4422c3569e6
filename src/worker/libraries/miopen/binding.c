/* Opens MIOpen, and gives what its C interface lacks: the build's revision and solvers' names. */
#include "worker/libraries/miopen/miopen.h"
#include "worker/libraries/rocm.h"

#include <stdlib.h>
#include <string.h>

/* libstdc++'s std::string. A short text lies in `local`. */
typedef struct {
    char *data;
    size_t size;
    char local[16];
} CxxString;

/* miopen::solver::Id */
typedef struct {
    uint64_t value;
    bool is_valid;
} SolverId;

/* C++ functions that MIOpenDriver calls too. The address of a result comes before `this`. */
typedef struct {
    void (*id_from_number)(SolverId *id, uint64_t number);
    void (*id_from_name)(SolverId *id, const char *name);
    int (*id_primitive)(const SolverId *id);
    void (*id_name)(CxxString *result, const SolverId *id);
    void (*database_suffix)(CxxString *result);
    void (*operator_delete)(void *memory);
} CxxApi;

MiopenApi miopen;
static CxxApi cxx;

#define SYMBOL(name) DYNAMIC_SYMBOL(MiopenApi, name)

/* clang-format off */
static const DynamicSymbol symbols[] = {
    SYMBOL(miopenCreateWithStream) SYMBOL(miopenDestroy) SYMBOL(miopenGetErrorString)
    SYMBOL(miopenSetStream)
    SYMBOL(miopenCreateTensorDescriptor) SYMBOL(miopenSetNdTensorDescriptorWithLayout)
    SYMBOL(miopenSetTensorDescriptor) SYMBOL(miopenDestroyTensorDescriptor)
    SYMBOL(miopenTransformTensor) SYMBOL(miopenCreateConvolutionDescriptor)
    SYMBOL(miopenInitConvolutionNdDescriptor) SYMBOL(miopenSetConvolutionGroupCount)
    SYMBOL(miopenDestroyConvolutionDescriptor) SYMBOL(miopenCreateConvProblem)
    SYMBOL(miopenSetProblemTensorDescriptor) SYMBOL(miopenFindSolutions)
    SYMBOL(miopenGetSolutionSolverId) SYMBOL(miopenGetSolverIdConvAlgorithm)
    SYMBOL(miopenConvolutionForwardGetSolution)
    SYMBOL(miopenConvolutionForwardGetSolutionWorkspaceSize)
    SYMBOL(miopenConvolutionForwardCompileSolution) SYMBOL(miopenConvolutionForwardImmediate)
    SYMBOL(miopenConvolutionBackwardDataGetSolution)
    SYMBOL(miopenConvolutionBackwardDataGetSolutionWorkspaceSize)
    SYMBOL(miopenConvolutionBackwardDataCompileSolution)
    SYMBOL(miopenConvolutionBackwardDataImmediate)
    SYMBOL(miopenConvolutionBackwardWeightsGetSolution)
    SYMBOL(miopenConvolutionBackwardWeightsGetSolutionWorkspaceSize)
    SYMBOL(miopenConvolutionBackwardWeightsCompileSolution)
    SYMBOL(miopenConvolutionBackwardWeightsImmediate)
};
/* clang-format on */

static const DynamicSymbol cxx_symbols[] = {
    {"_ZN6miopen6solver2IdC1Em", offsetof(CxxApi, id_from_number)},
    {"_ZN6miopen6solver2IdC1EPKc", offsetof(CxxApi, id_from_name)},
    {"_ZNK6miopen6solver2Id12GetPrimitiveEv", offsetof(CxxApi, id_primitive)},
    {"_ZNK6miopen6solver2Id8ToStringB5cxx11Ev", offsetof(CxxApi, id_name)},
    {"_ZN6miopen15GetUserDbSuffixB5cxx11Ev", offsetof(CxxApi, database_suffix)},
    {"_ZdlPv", offsetof(CxxApi, operator_delete)},
};

static bool bind_table(const DynamicSymbol *list, size_t count, void *table) {
    const RocmLibrary installed = {.file = "libMIOpen.so",
                                   .soname_in_rocm_6 = 1,
                                   .soname_in_rocm_7 = 1,
                                   .symbols = list,
                                   .symbol_count = count,
                                   .unset = (const char *const[]){NULL}};
    return rocm_open(&installed, table);
}

bool miopen_bind(void) {
    return bind_table(symbols, COUNT_OF(symbols), &miopen) &&
           bind_table(cxx_symbols, COUNT_OF(cxx_symbols), &cxx);
}

static char *take_string(Arena *arena, CxxString *string) {
    char *text = arena_strndup(arena, string->data, string->size);
    if (string->data != string->local) {
        cxx.operator_delete(string->data);
    }
    return text;
}

/* The databases' names end in "HIP.3_5_1_REVISION". */
const char *miopen_build(Arena *arena) {
    CxxString string;
    cxx.database_suffix(&string);
    char *build = take_string(arena, &string);
    build += strcspn(build, "0123456789");
    char *at = build;
    for (const char *mark = "..-"; *mark != '\0' && (at = strchr(at, '_')) != NULL; mark++) {
        *at = *mark;
    }
    if (at != NULL && at[1] == '\0') {
        *at = '\0';
    }
    return build;
}

Status miopen_check(int result, Error *error) {
    return result == miopenStatusSuccess ? STATUS_OK
                                         : error_set(error, STATUS_UNSUPPORTED, "MIOpen says %s",
                                                     miopen.miopenGetErrorString(result));
}

/* "HOST:FILE:LINE: CAUSE" follows one marker if MIOpen caught the exception, and the other if one
 * of its threads did not. */
void miopen_explain(const char *log, Error *error) {
    const char *marker = "MIOpen Error: ";
    if (strstr(log, marker) == NULL) {
        marker = "what():  ";
    }
    const char *line = strstr(log, marker);
    if (line == NULL) {
        return;
    }
    line += strlen(marker);
    const char *end = strchrnul(line, '\n');
    const char *cause = strstr(line, ": ");
    cause = cause != NULL && cause < end ? cause + 2 : line;
    error_set(error, STATUS_UNSUPPORTED, "MIOpen says: %.*s", (int)(end - cause), cause);
}

const char *miopen_solver_name(Arena *arena, uint64_t id) {
    SolverId solver;
    SolverId known;
    cxx.id_from_number(&solver, id);
    cxx.id_from_name(&known, "ConvDirectNaiveConvFwd");
    if (!solver.is_valid || !known.is_valid ||
        cxx.id_primitive(&solver) != cxx.id_primitive(&known)) {
        return NULL;
    }
    CxxString string;
    cxx.id_name(&string, &solver);
    return take_string(arena, &string);
}

uint64_t miopen_solver_id(const char *name) {
    SolverId solver;
    cxx.id_from_name(&solver, name);
    return solver.is_valid ? solver.value : 0;
}
