/* Runs one of MIOpen's solvers, with the parameters that its config holds. */
#include "util/files.h"
#include "worker/backends/gpu/runtime.h"
#include "worker/libraries/miopen/miopen.h"
#include "worker/libraries/rocm.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { WORKSPACE_ALIGNMENT = 256, MAX_PRINTED_BYTES = 1 << 24 };

typedef struct {
    MiopenConv conv;
    uint64_t solver;
    bool has_parameters;
    size_t solver_bytes; /* of the workspace, which has any reordered filters after them */
    size_t filters_offset;
} MiopenCall;

static bool is_bound;

static const char *find_version(Arena *arena) {
    if (!is_bound) {
        is_bound = miopen_bind();
    }
    return is_bound ? miopen_build(arena) : NULL;
}

/* `perf` gets the record that sets the solver's parameters, if the config has any. */
static Status read_config(Arena *arena, const char *config, uint64_t *solver, MiopenRecord *perf,
                          Error *error) {
    SourceLoc loc = {"--config", 0};
    Settings settings = {0};
    TRY(settings_parse(arena, config, loc, &settings, error));
    const Setting *solution = settings_find(&settings, "SOLUTION");
    if (solution == NULL) {
        return error_at(error, loc, "no listed config has these settings, and SOLUTION is missing");
    }
    const char *name = arena_strndup(arena, solution->text, strcspn(solution->text, ":"));
    *solver = miopen_solver_id(name);
    if (miopen_solver_name(arena, *solver) == NULL) {
        return error_at(error, loc, "MIOpen has no solver '%s'", name);
    }
    if (strchr(solution->text, ':') != NULL) {
        const Setting *db = settings_find(&settings, "DB");
        const Setting *key = settings_find(&settings, "KEY");
        if (db == NULL || key == NULL || strchr(db->text, '/') != NULL) {
            return error_at(error, loc, "a solver's parameters need the DB and KEY of its search");
        }
        *perf = (MiopenRecord){db->text, key->text, solution->text};
    }
    return STATUS_OK;
}

/* MIOpen returns a bare status, and prints the cause. It also only prints that it has replaced
 * parameters that it finds invalid, and then this is not the candidate that was asked for. */
static Status compile(const MiopenCall *call, Error *error) {
    int log = memfd_create("miopen-log", MFD_CLOEXEC);
    int usual = dup(STDERR_FILENO);
    dup2(log, STDERR_FILENO);
    int result = (*call->conv.direction->compile)(CONV_ARGUMENTS(&call->conv), call->solver);
    dup2(usual, STDERR_FILENO);
    close(usual);

    char path[64];
    snprintf(path, sizeof path, "/proc/self/fd/%d", log);
    Buf printed = {0};
    (void)file_read(path, MAX_PRINTED_BYTES, &printed, &(Error){0});
    close(log);
    fputs(buf_text(&printed), stderr);
    Status status = miopen_check(result, error);
    if (status != STATUS_OK) {
        miopen_explain(buf_text(&printed), error);
    } else if (call->has_parameters && strstr(buf_text(&printed), "Invalid config") != NULL) {
        status = error_set(error, STATUS_UNSUPPORTED, "MIOpen says the parameters are invalid");
    }
    buf_free(&printed);
    return status;
}

static Status compile_as_guest(Arena *arena, const MiopenCall *call, const MiopenRecord *perf,
                               Error *error) {
    if (call->has_parameters && !miopen_user_database_has(arena, perf)) {
        return error_set(
            error, STATUS_UNSUPPORTED,
            "MIOpen takes a solver's parameters only from its database; write that with "
            "export --to miopen, and name it in MIOPEN_USER_DB_PATH");
    }
    return miopen_check((*call->conv.direction->compile)(CONV_ARGUMENTS(&call->conv), call->solver),
                        error);
}

static Status make_call(Arena *arena, const Problem *problem, const char *config, MiopenCall *call,
                        Error *error) {
    if (!is_bound) {
        return error_set(error, STATUS_UNSUPPORTED, "it is not installed");
    }
    MiopenRecord perf = {0};
    TRY(IS_GUEST ? STATUS_OK : miopen_databases_open(error));
    TRY(read_config(arena, config, &call->solver, &perf, error));
    call->has_parameters = perf.db != NULL;
    TRY(miopen_conv_open(problem, &call->conv, error));
    TRY(miopen_check((*call->conv.direction->get_workspace)(CONV_ARGUMENTS(&call->conv),
                                                            call->solver, &call->solver_bytes),
                     error));
    if (IS_GUEST) {
        return compile_as_guest(arena, call, &perf, error);
    }
    TRY(miopen_database_set(MIOPEN_PERF_DB, call->has_parameters ? &perf : NULL, error));
    return compile(call, error);
}

static void release(LibraryCall *prepared) {
    MiopenCall *call = prepared;
    miopen_conv_close(&call->conv);
    free(call);
}

static Status prepare(const Problem *problem, void *const *buffers, const char *config,
                      LibraryCall **prepared, int64_t *workspace_bytes, Error *error) {
    (void)buffers;
    Arena arena = {0};
    MiopenCall *call = mem_alloc(1, sizeof *call);
    *call = (MiopenCall){0};
    Status status = make_call(&arena, problem, config, call, error);
    arena_free(&arena);
    if (status != STATUS_OK) {
        release(call);
        return status;
    }
    *workspace_bytes = (int64_t)call->solver_bytes;
    if (call->conv.filters != NULL) {
        call->filters_offset = (call->solver_bytes + WORKSPACE_ALIGNMENT - 1) /
                               WORKSPACE_ALIGNMENT * WORKSPACE_ALIGNMENT;
        const Tensor *filters = &problem->tensors.items[call->conv.direction->positions[CONV_W]];
        *workspace_bytes = (int64_t)call->filters_offset + tensor_bytes(filters);
    }
    *prepared = call;
    return STATUS_OK;
}

static Status reorder(const MiopenConv *conv, void *from, const void *from_data, void *to,
                      void *to_data, Error *error) {
    return miopen_check(miopen.miopenTransformTensor(conv->handle, &(float){1}, from, from_data,
                                                     &(float){0}, to, to_data),
                        error);
}

/* Filters that need it are reordered before the call, and their gradient after it. */
static Status run(LibraryCall *prepared, void *const *buffers, Error *error) {
    const MiopenCall *call = prepared;
    const MiopenConv *conv = &call->conv;
    const ConvDirection *direction = conv->direction;
    char *workspace = buffers[CONV_TENSORS];
    void *data[CONV_TENSORS];
    for (size_t i = 0; i < CONV_TENSORS; i++) {
        data[i] = buffers[direction->positions[i]];
    }
    TRY(IS_GUEST ? miopen_check(miopen.miopenSetStream(conv->handle, gpu.stream), error)
                 : STATUS_OK);
    void *filters = data[CONV_W];
    bool reorders = conv->filters != NULL;
    if (reorders) {
        data[CONV_W] = workspace + call->filters_offset;
    }
    if (reorders && direction->output != CONV_W) {
        TRY(reorder(conv, conv->filters, filters, conv->reordered_filters, data[CONV_W], error));
    }
    TRY(miopen_check((*direction->run)(conv->handle, conv->tensors[direction->first],
                                       data[direction->first], conv->tensors[direction->second],
                                       data[direction->second], conv->conv,
                                       conv->tensors[direction->output], data[direction->output],
                                       call->solver_bytes > 0 ? workspace : NULL,
                                       call->solver_bytes, call->solver),
                     error));
    return reorders && direction->output == CONV_W
               ? reorder(conv, conv->reordered_filters, data[CONV_W], conv->filters, filters, error)
               : STATUS_OK;
}

const Library library_miopen = {.name = "miopen",
                                .compiles = true,
                                .version = find_version,
                                .list = miopen_list,
                                .pick = miopen_pick,
                                .search = miopen_search,
                                .prepare = prepare,
                                .run = run,
                                .release = release,
                                .serve_helper = miopen_serve_find};
