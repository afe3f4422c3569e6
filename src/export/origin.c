/* From a trial back to the descriptor and the op that it was made from. */
#include "export/export.h"
#include "ops/custom.h"
#include "util/files.h"

#include <string.h>

static const Kernel *find_named(const Kernel *const *kernels, size_t count, const char *name,
                                const char *op) {
    for (size_t i = 0; i < count; i++) {
        if (strcmp(kernels[i]->name, name) == 0 && strcmp(kernels[i]->op, op) == 0) {
            return kernels[i];
        }
    }
    return NULL;
}

/* Takes the first case that has the kernel, or else the first of the op. */
static void search_sweep(const Sweep *sweep, const char *kernel, const char *op,
                         ExportOrigin *origin) {
    for (size_t i = 0; i < sweep->cases.count && origin->kernel == NULL; i++) {
        const Case *c = &sweep->cases.items[i];
        origin->kernel = find_named(c->kernels.items, c->kernels.count, kernel, op);
        if (origin->kernel != NULL || (origin->op == NULL && strcmp(c->op->name, op) == 0)) {
            origin->op = c->op;
            origin->reference = c->reference;
        }
    }
}

Status export_find_origin(const Export *job, Arena *arena, const TrialRecord *trial,
                          ExportOrigin *origin, Error *error) {
    const DeviceRecord *gpu = results_find_device(job->results, trial->run, trial->rank);
    const CaseRecord *c = results_find_case(job->results, trial->case_key);
    if (gpu == NULL || c == NULL) {
        error_set(error, STATUS_BAD_INPUT, "the results lack its %s", gpu == NULL ? "GPU" : "case");
        return STATUS_BAD_INPUT;
    }
    *origin = (ExportOrigin){.device = &gpu->device};
    /* Reading its descriptor would import its file, for no use. */
    if (strstr(trial->geometry, " torch=") != NULL) {
        const Kernel function = {.kind = KERNEL_PYTHON, .name = trial->kernel};
        origin->kernel = arena_copy(arena, &function, 1, sizeof function);
        return STATUS_OK;
    }
    search_sweep(job->sweep, trial->kernel, c->op, origin);
    if (origin->kernel != NULL) {
        return STATUS_OK;
    }
    if (origin->op == NULL && strcmp(c->op, custom_op_name) == 0) {
        return error_set(error, STATUS_BAD_INPUT,
                         "its op is declared in a sweep file; give that file with --sweep");
    }
    TRY(origin->op != NULL ? STATUS_OK : op_find(c->op, (SourceLoc){0}, &origin->op, error));
    if (trial->descriptor[0] == '\0') {
        const Kernels *builtins = &job->sweep->builtins;
        origin->kernel = find_named(builtins->items, builtins->count, trial->kernel, c->op);
        return STATUS_OK;
    }
    const char *moved = trial->descriptor;
    const char *path = path_join(arena, results_run_of(job->results, trial)->folder, moved);
    if (kernel_load(arena, file_exists(path) ? path : moved, &origin->kernel, error) != STATUS_OK) {
        return error_set(error, STATUS_BAD_INPUT,
                         "%s; if a sweep file has the kernel, give that file with --sweep",
                         error->text);
    }
    return STATUS_OK;
}

Status export_check_source(const Kernel *kernel, const TrialRecord *trial, Error *error) {
    if (strcmp(kernel->source.digest.hex, trial->source) != 0) {
        return error_set(error, STATUS_BAD_INPUT,
                         "the source of %s has changed since it was measured, or the headers that "
                         "it finds have; tune it again",
                         kernel->name);
    }
    return STATUS_OK;
}

void export_pin_config(Arena *arena, const char *config, Case *c) {
    Bindings values = trial_config(arena, &(TrialRecord){.config = config});
    for (size_t i = 0; i < values.count; i++) {
        const char *text = value_to_text(arena, values.items[i].value);
        VEC_PUSH(arena, c->tunables, (Setting){values.items[i].name, text, c->loc});
    }
}
