/* Queues a plan. This is the path of every call, so it allocates nothing, and a kernel without
 * counters takes no lock. */
#include "runtime/state.h"

static HipsweepStatus refuse(HipsweepStatus status, const char *what, const char *why) {
    Error error;
    error_set(&error, STATUS_FAILED, "%s %s", what, why);
    return runtime_fail(status, error.text);
}

/* Kernels get a null pointer for a tensor that the problem lacks. None was verified in place. */
static HipsweepStatus take_tensors(const HipsweepPlan *plan, void *const *given, void **buffers) {
    for (size_t i = 0; i < plan->tensor_count; i++) {
        const HipsweepTensor *tensor = &plan->tensors[i];
        buffers[i] = tensor->bytes > 0 ? given[i] : NULL;
        if (tensor->bytes > 0 && buffers[i] == NULL) {
            return refuse(HIPSWEEP_BAD_ARGUMENT, tensor->name, "has a null address");
        }
        if (((uintptr_t)buffers[i] & (plan->alignment - 1)) != 0) {
            Error error;
            error_set(&error, STATUS_FAILED, "is not aligned to %zu bytes", plan->alignment);
            return refuse(HIPSWEEP_NOT_COVERED, tensor->name, error.text);
        }
        for (size_t j = 0; j < i && buffers[i] != NULL; j++) {
            if (buffers[j] == buffers[i] && (tensor->is_written || plan->tensors[j].is_written)) {
                return refuse(HIPSWEEP_NOT_COVERED, tensor->name,
                              "has another tensor's address, and nothing was tuned in place");
            }
        }
    }
    return HIPSWEEP_OK;
}

static Status place_workspaces(const Plan *plan, char *workspace, char *kept_zero, void **addresses,
                               Error *error) {
    for (size_t i = 0; i < plan->recipe.workspaces.count; i++) {
        const Workspace *declared = &plan->recipe.workspaces.items[i];
        char *start = declared->kind == WORKSPACE_KEPT_ZERO ? kept_zero : workspace;
        addresses[i] = declared->bytes > 0 ? start + plan->offsets[i] : NULL;
        if (declared->kind == WORKSPACE_ZEROED && declared->bytes > 0) {
            TRY(backend_set(addresses[i], 0, declared->bytes, error));
        }
    }
    return STATUS_OK;
}

/* Once a launch is queued, the caller can no longer use its default as if nothing had happened. */
static Status launch_all(const Plan *plan, void *const *buffers, Error *error) {
    for (size_t i = 0; i < plan->recipe.launches.count; i++) {
        Status status =
            backend_launch(plan->functions[i], &plan->recipe.launches.items[i], buffers, error);
        if (status != STATUS_OK) {
            return i == 0 ? status : STATUS_FAILED;
        }
    }
    return STATUS_OK;
}

static Status run_kernel(const Plan *plan, void **buffers, char *workspace, Error *error) {
    char *kept_zero = NULL;
    CounterSlot *slot = NULL;
    if (plan->kept_zero_bytes > 0) {
        slot = counters_take(plan->bundle->counters, plan->kept_zero_bytes, &kept_zero);
        if (slot == NULL) {
            kept_zero = workspace + plan->kept_zero_offset;
            TRY(backend_set(kept_zero, 0, plan->kept_zero_bytes, error));
        }
    }
    Status status =
        place_workspaces(plan, workspace, kept_zero, buffers + plan->shown.tensor_count, error);
    status = status == STATUS_OK ? launch_all(plan, buffers, error) : status;
    if (slot != NULL) {
        counters_return(slot, status != STATUS_FAILED);
    }
    return status;
}

static Status run_library(Plan *plan, void **buffers, void *workspace, Error *error) {
    buffers[plan->shown.tensor_count] = plan->shown.workspace_bytes > 0 ? workspace : NULL;
    guest_take_handles();
    pthread_mutex_lock(&plan->lock);
    Status status = plan->library->run(plan->call, buffers, error);
    pthread_mutex_unlock(&plan->lock);
    return status;
}

HipsweepStatus hipsweep_run(const HipsweepPlan *plan, void *const *tensors, void *workspace,
                            void *stream) {
    if (plan == NULL || tensors == NULL) {
        return runtime_fail(HIPSWEEP_BAD_ARGUMENT, "hipsweep_run was given a null pointer");
    }
    if (plan->workspace_bytes > 0 &&
        (workspace == NULL || (uintptr_t)workspace % BUNDLE_ALIGNMENT != 0)) {
        return runtime_fail(HIPSWEEP_BAD_ARGUMENT,
                            "the plan needs a workspace, aligned to 256 bytes");
    }
    void *buffers[BUNDLE_MAX_BUFFERS + 1];
    HipsweepStatus taken = take_tensors(plan, tensors, buffers);
    if (taken != HIPSWEEP_OK) {
        return taken;
    }
    Plan *own = (Plan *)plan;
    Error error;
    Status status = guest_enter(own->bundle->guest, stream, &error);
    if (status == STATUS_OK) {
        status = own->library != NULL ? run_library(own, buffers, workspace, &error)
                                      : run_kernel(own, buffers, workspace, &error);
        guest_leave();
    }
    return runtime_conclude(status, &error);
}
