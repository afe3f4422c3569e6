/* MIOpen's Find, in a helper process of the worker: both sides of it. */
#include "core/call_wire.h"
#include "util/child.h"
#include "util/timeout_clock.h"
#include "worker/backends/gpu/runtime.h"
#include "worker/libraries/miopen/miopen.h"

#include <inttypes.h>
#include <stdio.h>

static Status find_here(const MiopenConv *conv, uint64_t *solver, Error *error) {
    static const int ids[CONV_TENSORS] = {miopenTensorConvolutionX, miopenTensorConvolutionW,
                                          miopenTensorConvolutionY};
    void *problem = NULL;
    TRY(miopen_check(
        miopen.miopenCreateConvProblem(&problem, conv->conv, conv->direction->direction), error));
    for (size_t i = 0; i < CONV_TENSORS; i++) {
        TRY(miopen_check(miopen.miopenSetProblemTensorDescriptor(problem, ids[i], conv->tensors[i]),
                         error));
    }
    void *best = NULL;
    size_t count = 0;
    TRY(miopen_check(miopen.miopenFindSolutions(conv->handle, problem, NULL, &best, &count, 1),
                     error));
    return count == 0 ? error_set(error, STATUS_UNSUPPORTED, "MIOpen found no solver that runs")
                      : miopen_check(miopen.miopenGetSolutionSolverId(best, solver), error);
}

static Status answer(Arena *arena, const Buf *message, uint64_t *solver, Error *error) {
    WireReader in = wire_reader(message->data, message->size);
    int64_t slot = wire_get_int(&in);
    Problem problem;
    problem_read(&in, arena, &problem);
    Device device = {0};
    int64_t visible = 0;
    TRY(backend_open(arena, slot, &device, &visible, error));
    if (in.damaged || !miopen_bind()) {
        return error_set(error, STATUS_FAILED, "the helper cannot open MIOpen");
    }
    MiopenConv conv;
    TRY(miopen_conv_open(&problem, &conv, error));
    return find_here(&conv, solver, error);
}

/* The process ends after one answer, so it frees nothing of MIOpen's. */
void miopen_serve_find(void) {
    Arena arena = {0};
    Buf message = {0};
    if (parent_receive(&message)) {
        Error error = {{0}};
        uint64_t solver = 0;
        Status status = answer(&arena, &message, &solver, &error);
        buf_clear(&message);
        wire_put_int(&message, status == STATUS_OK ? (int64_t)solver : 0);
        wire_put_text(&message, error.text);
        parent_send(&message);
    }
    buf_free(&message);
    arena_free(&arena);
}

static const char *const *variables_for(Arena *arena, FindJob job, const char *folder) {
    StringList list = {0};
    VEC_PUSH(arena, list, arena_printf(arena, "MIOPEN_USER_DB_PATH=%s", folder));
    VEC_PUSH(arena, list, arena_printf(arena, "TMPDIR=%s", folder));
    if (job.only_solver != 0) {
        VEC_PUSH(arena, list, "MIOPEN_FIND_MODE=NORMAL");
        VEC_PUSH(arena, list,
                 arena_printf(arena, "MIOPEN_DEBUG_FIND_ONLY_SOLVER=%" PRIu64, job.only_solver));
    }
    if (job.searches) {
        /* Even if the system's database has parameters, which may be another GPU's. */
        VEC_PUSH(arena, list, "MIOPEN_FIND_ENFORCE=SEARCH_DB_UPDATE");
    }
    VEC_PUSH(arena, list, NULL);
    return list.items;
}

static Status ask_helper(Arena *arena, Child *helper, const Problem *problem, double limit_s,
                         uint64_t *solver, Error *error) {
    Buf message = {0};
    wire_put_int(&message, gpu.device);
    problem_write(&message, problem);
    child_send(helper, &message);
    Status status = STATUS_OK;
    if (child_await(helper, &message, timeout_clock_s() + limit_s)) {
        WireReader in = wire_reader(message.data, message.size);
        *solver = (uint64_t)wire_get_int(&in);
        if (*solver == 0) {
            status = error_set(error, STATUS_UNSUPPORTED, "%s", wire_get_text(&in, arena));
        }
    } else if (helper->ended) {
        status = error_set(error, STATUS_UNSUPPORTED, "MIOpen's Find %s",
                           child_describe_end(helper, arena));
    } else {
        status = error_set(error, STATUS_UNSUPPORTED, "MIOpen's Find did not finish within %g s",
                           limit_s);
    }
    buf_free(&message);
    return status;
}

Status miopen_find(Arena *arena, const Problem *problem, FindJob job, FindResult *result,
                   Error *error) {
    *result = (FindResult){0};
    const char *folder = miopen_databases_add(arena);
    const char *const argv[] = {"/proc/self/exe", LIBRARY_HELPER_WORD, "miopen", NULL};
    Child helper = {0};
    if (child_start(&helper, argv, variables_for(arena, job, folder), error) != STATUS_OK) {
        return STATUS_UNSUPPORTED;
    }
    Status status = ask_helper(arena, &helper, problem, job.limit_s, &result->solver, error);
    if (status != STATUS_OK) {
        miopen_explain(buf_text(&helper.log), error);
    }
    fputs(buf_text(&helper.log), stderr);
    child_stop(&helper);
    result->find = miopen_database_read(arena, folder, MIOPEN_FIND_DB);
    result->perf = miopen_database_read(arena, folder, MIOPEN_PERF_DB);
    return status;
}
