#include "worker/device/runner.h"

#include "worker/device/modules.h"

#include <inttypes.h>

static int64_t larger(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static Status check_buffers(Arena *arena, const Launch *launch, size_t count, Error *error) {
    BufferList buffers = launch_buffers(arena, launch);
    for (size_t i = 0; i < buffers.count; i++) {
        if (buffers.items[i] >= count) {
            return error_set(error, STATUS_UNSUPPORTED, "an argument of %s names no buffer",
                             launch->entry);
        }
    }
    return STATUS_OK;
}

static Status find_functions(Arena *arena, Bytes binary, Runner *runner, Error *error) {
    const Call *call = runner->call;
    runner->functions = ARENA_NEW(arena, Function *, call->launches.count);
    for (size_t i = 0; i < call->launches.count; i++) {
        const Launch *launch = &call->launches.items[i];
        TRY(check_buffers(arena, launch, runner->tensor_count + call->workspaces.count, error));
        FunctionResources used;
        TRY(modules_find(&call->program.key, binary, launch->entry, &runner->functions[i], &used,
                         error));
        runner->registers = larger(runner->registers, used.registers);
        runner->spill_bytes = larger(runner->spill_bytes, used.spill_bytes);
        runner->shared_bytes = larger(runner->shared_bytes,
                                      larger(used.static_shared_bytes, 0) + launch->shared_bytes);
    }
    return STATUS_OK;
}

static Status add_workspace(Arena *arena, Workspace declared, Runner *runner, Error *error) {
    RunnerWorkspace workspace = {.declared = declared};
    Status status = buffer_make(declared.bytes, 1, OUTPUT_GUARD_BYTE, &workspace.buffer, error);
    runner->addresses[runner->tensor_count + runner->workspaces.count] =
        buffer_at(&workspace.buffer, 0);
    VEC_PUSH(arena, runner->workspaces, workspace);
    if (status == STATUS_UNSUPPORTED) {
        runner->out_of_memory = true;
        return error_set(error, status, "workspace %s (%" PRId64 " bytes) does not fit in memory",
                         declared.name, declared.bytes);
    }
    return status;
}

/* With NaNs, or zeros where those are promised. */
static Status fill_workspaces(const Runner *runner, Error *error) {
    for (size_t i = 0; i < runner->workspaces.count; i++) {
        const RunnerWorkspace *workspace = &runner->workspaces.items[i];
        TRY(buffer_wipe(&workspace->buffer, error));
        TRY(buffer_set(&workspace->buffer, workspace->declared.kind == WORKSPACE_DIRTY ? 0xff : 0,
                       error));
    }
    return STATUS_OK;
}

Status runner_open(Arena *arena, const Problem *problem, const Entrant *entrant,
                   void *const *tensors, Runner *runner, Error *error) {
    const Call *call = entrant->call;
    size_t count = problem->tensors.count;
    *runner = (Runner){.call = call,
                       .tensor_count = count,
                       .addresses = ARENA_NEW(arena, void *, count + call->workspaces.count + 1),
                       .registers = -1,
                       .shared_bytes = -1,
                       .spill_bytes = -1};
    for (size_t i = 0; i < count; i++) {
        runner->addresses[i] = tensors[i];
    }
    if (call->library[0] != '\0') {
        Workspace workspace = {.name = call->library, .kind = WORKSPACE_DIRTY};
        TRY(library_find(call->library, &runner->library, error));
        TRY(runner->library->prepare(problem, tensors, call->library_config, &runner->library_call,
                                     &workspace.bytes, error));
        TRY(add_workspace(arena, workspace, runner, error));
    } else {
        TRY(program_is_python(&call->program)
                ? python_open(call, count + call->workspaces.count, &runner->python, error)
                : find_functions(arena, entrant->binary, runner, error));
        for (size_t i = 0; i < call->workspaces.count; i++) {
            TRY(add_workspace(arena, call->workspaces.items[i], runner, error));
        }
    }
    return fill_workspaces(runner, error);
}

Status runner_run(const Runner *runner, Error *error) {
    if (runner->library != NULL) {
        return runner->library->run(runner->library_call, runner->addresses, error);
    }
    for (size_t i = 0; i < runner->workspaces.count; i++) {
        if (runner->workspaces.items[i].declared.kind == WORKSPACE_ZEROED) {
            TRY(buffer_set(&runner->workspaces.items[i].buffer, 0, error));
        }
    }
    if (runner->python != NULL) {
        return python_run(runner->python, runner->addresses, error);
    }
    for (size_t i = 0; i < runner->call->launches.count; i++) {
        TRY(backend_launch(runner->functions[i], &runner->call->launches.items[i],
                           runner->addresses, error));
    }
    return STATUS_OK;
}

int64_t runner_commands(const Runner *runner) {
    /* A library may clear its workspace, run and reduce. */
    int64_t commands = runner->library != NULL ? 3 : (int64_t)runner->call->launches.count;
    commands += runner->python != NULL ? runner->python->commands : 0;
    for (size_t i = 0; i < runner->call->launches.count; i++) {
        commands += (int64_t)runner->call->launches.items[i].constants.count;
    }
    for (size_t i = 0; i < runner->workspaces.count; i++) {
        const Workspace *declared = &runner->workspaces.items[i].declared;
        if (declared->kind == WORKSPACE_ZEROED && declared->bytes > 0) {
            commands++;
        }
    }
    return larger(commands, 1);
}

Outcome runner_refusal(const Runner *runner) {
    if (runner->out_of_memory) {
        return OUTCOME_UNSUPPORTED;
    }
    return runner->python != NULL ? runner->python->refusal : OUTCOME_LAUNCH_ERROR;
}

void runner_close(Runner *runner) {
    if (runner->python != NULL) {
        python_close(runner->python);
    }
    for (size_t i = 0; i < runner->workspaces.count; i++) {
        buffer_release(&runner->workspaces.items[i].buffer);
    }
    if (runner->library_call != NULL) {
        runner->library->release(runner->library_call);
    }
    *runner = (Runner){0};
}
