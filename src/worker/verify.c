#include "worker/verify.h"

#include <inttypes.h>
#include <math.h>

typedef struct {
    double value;
    bool is_poison;
} CheckedElement;

static Status fetch(const Buffer *buffer, Dtype type, Check check, int64_t index,
                    CheckedElement *element, Error *error) {
    unsigned char bytes[sizeof(double)] = {0};
    int64_t size = dtype_array_bytes(type, 1);
    TRY(backend_download(bytes, (char *)buffer_at(buffer, 0) + index * size, size, error));
    *element = (CheckedElement){dtype_load(type, bytes, 0), true};
    for (int64_t i = 0; i < size; i++) {
        element->is_poison &= bytes[i] == support_poison(type, check);
    }
    return STATUS_OK;
}

static Status describe(Buf *out, const Tensor *tensor, const DeviceTensor *stored, Check check,
                       const ScanResult *scan, Error *error) {
    CheckedElement got;
    CheckedElement want;
    TRY(fetch(&stored->live, tensor->type, check, scan->first, &got, error));
    TRY(fetch(&stored->want, tensor->reference_type, check, scan->first, &want, error));
    int digits = tensor->type == DTYPE_F64 ? 17 : 10;
    buf_printf(out, "%s[%" PRId64 "]", tensor->name, scan->first);
    if (want.is_poison) {
        buf_printf(out, " is padding, but got %.*g", digits, got.value);
    } else {
        /* A NaN's sign means nothing. */
        buf_printf(
            out, ": got %.*g%s, want %.*g", digits, isnan(got.value) ? fabs(got.value) : got.value,
            got.is_poison ? " (unwritten, or made from unwritten memory)" : "", digits, want.value);
    }
    buf_printf(out, "; %" PRIu64 " of %" PRId64 " wrong", scan->faults, tensor->elements);
    return STATUS_OK;
}

static void name_check(Buf *out, const Tensor *tensor, Check check, int64_t index) {
    const CheckPattern *pattern = tensor->pattern;
    if (check != CHECK_RANDOM && pattern != NULL) {
        const LineKind *kind = pattern_kind_at(pattern, index, (int64_t)(check - CHECK_FIRST_HARD));
        buf_printf(out, ", first on %.*s in the %.*s check", (int)sizeof kind->name, kind->name,
                   (int)sizeof pattern->name, pattern->name);
    }
}

Status verify_outputs(Arena *arena, const Workload *workload, Check check, const char *when,
                      Measurement *measurement, Error *error) {
    if (!workload->has_reference) {
        return backend_wait(error);
    }
    const Tensors *tensors = &workload->problem->tensors;
    const DeviceTensor *stored = workload->stored[check];
    TRY(support_expect(tensors->count, error));
    for (size_t i = 0; i < tensors->count; i++) {
        if (stored[i].want.bytes > 0) {
            TRY(support_compare(&stored[i].live, &stored[i].want, &tensors->items[i],
                                stored[i].tolerance, check, i, error));
        }
    }
    const ScanResult *scans = NULL;
    TRY(support_collect(&scans, error));
    Status status = STATUS_OK;
    for (size_t i = 0; i < tensors->count; i++) {
        measurement->error_share = fmax(measurement->error_share, scans[i].worst);
        if (scans[i].faults != 0 && measurement->outcome == OUTCOME_OK) {
            Buf reason = {0};
            buf_add_text(&reason, when);
            status = describe(&reason, &tensors->items[i], &stored[i], check, &scans[i], error);
            name_check(&reason, &tensors->items[i], check, scans[i].first);
            measurement->outcome = OUTCOME_WRONG;
            measurement->reason = buf_finish(&reason, arena);
        }
    }
    return status;
}

static Watches watch_workspaces(Arena *arena, const Runner *runner) {
    Watches watches = {0};
    for (size_t i = 0; runner != NULL && i < runner->workspaces.count; i++) {
        const RunnerWorkspace *workspace = &runner->workspaces.items[i];
        Watch watch = {.buffer = &workspace->buffer,
                       .content = workspace->declared.kind == WORKSPACE_KEPT_ZERO ? CONTENT_ZERO
                                                                                  : CONTENT_ANY,
                       .name = arena_printf(arena, "workspace %s", workspace->declared.name)};
        VEC_PUSH(arena, watches, watch);
    }
    return watches;
}

Status verify_memory(Arena *arena, Workload *workload, const Runner *runner, AuditScope scope,
                     Measurement *measurement, Error *error) {
    const char *to_tensors = NULL;
    const char *to_workspaces = NULL;
    Watches workspaces = watch_workspaces(arena, runner);
    TRY(audit_run(arena, &workload->watches, scope, &to_tensors, error));
    TRY(audit_run(arena, &workspaces, scope, &to_workspaces, error));
    const char *damage = to_tensors != NULL ? to_tensors : to_workspaces;
    if (damage != NULL &&
        (measurement->outcome == OUTCOME_OK || measurement->outcome == OUTCOME_WRONG)) {
        measurement->outcome = OUTCOME_WRONG;
        measurement->reason = damage;
    }
    /* A workload that cannot be repaired is of no use to the next candidate either. */
    if (to_tensors != NULL && workload_repair(workload, error) != STATUS_OK) {
        return STATUS_FAILED;
    }
    return STATUS_OK;
}
