/* A folder that libhipsweep runs. Every size of every entry is evaluated twice: once to learn which
 * binaries it needs, so that all compile at once, and again to write its recipe. */
#include "compile/code_object.h"
#include "export/bundle/binaries.h"
#include "export/bundle/entries.h"
#include "ops/custom.h"
#include "util/suggest.h"
#include "util/wire.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    Export *job;
    Binaries binaries;
    BundleGpu gpu;
    const Op *custom_op;
} GpuExport;

/* One size of one entry. */
typedef struct {
    Arena arena;
    const BundleChoice *choice; /* NULL if the rule has none that a bundle can hold */
    Recipe recipe;
    Program program;
} Evaluated;

/* Its arena is to be freed either way. */
static Status evaluate(const BundleEntry *entry, int64_t size, Evaluated *at, Error *error) {
    *at = (Evaluated){0};
    const Choice *chosen = rule_choose(&entry->rule, size);
    if (chosen == NULL ||
        entry->choices[chosen - entry->rule.choices.items].origin.kernel == NULL) {
        return STATUS_OK;
    }
    at->choice = &entry->choices[chosen - entry->rule.choices.items];
    Case c;
    TRY(entry_make_case(&at->arena, entry, size, &c, error));
    return choice_make_recipe(&at->arena, at->choice, c, &at->recipe, &at->program, error);
}

static Status request_binaries(GpuExport *export, const BundleEntry *entry, Error *error) {
    Status status = STATUS_OK;
    for (int64_t size = entry->first; size <= entry->last && status == STATUS_OK; size++) {
        Evaluated at;
        if (evaluate(entry, size, &at, error) == STATUS_OK && at.program.source != NULL) {
            status =
                binaries_request(&export->binaries, &at.program, at.choice->origin.device, error);
        }
        arena_free(&at.arena);
    }
    return status;
}

static Status attach_binary(GpuExport *export, Evaluated *at, Error *error) {
    Recipe *recipe = &at->recipe;
    TRY(binaries_wait(&export->binaries, &at->program, &recipe->binary, error));
    Call call = {.launches = {recipe->launches.items, recipe->launches.count, 0}};
    TRY(code_object_check(export->binaries.bundle->binaries.items[recipe->binary].content, &call,
                          at->choice->origin.device, error));
    int64_t totals[WORKSPACE_KIND_COUNT] = {0};
    int64_t all = 0;
    for (size_t i = 0; i < recipe->workspaces.count; i++) {
        const Workspace *workspace = &recipe->workspaces.items[i];
        if (!bundle_add_workspace(&all, workspace->bytes) ||
            !bundle_add_workspace(&totals[workspace->kind], workspace->bytes)) {
            return error_set(error, STATUS_UNSUPPORTED, "its workspaces overflow 64 bits");
        }
    }
    if (totals[WORKSPACE_KEPT_ZERO] > export->gpu.kept_zero_bytes) {
        export->gpu.kept_zero_bytes = totals[WORKSPACE_KEPT_ZERO];
    }
    return STATUS_OK;
}

static void note_library(GpuExport *export, const char *name) {
    StringList *names = &export->gpu.libraries;
    if (word_position(name, names->items, names->count) >= names->count) {
        VEC_PUSH(export->job->arena, *names, name);
    }
}

/* Keeps in `fixed` what this recipe's parameters share with those of all before it. */
static void narrow_fixed(Arena *arena, const Bindings *params, bool is_first, BundleCase *c) {
    if (is_first) {
        Buf copy = {0};
        wire_put_bindings(&copy, params);
        WireReader in = wire_reader(copy.data, copy.size);
        c->fixed = wire_get_bindings(&in, arena);
        buf_free(&copy);
    }
    size_t kept = 0;
    for (size_t i = 0; i < c->fixed.count; i++) {
        Binding known = c->fixed.items[i];
        const Value *value = bindings_find(params, known.name);
        if (value != NULL && value_equal(*value, known.value) &&
            strcmp(known.name, c->range) != 0) {
            c->fixed.items[kept++] = known;
        }
    }
    c->fixed.count = kept;
}

/* The sizes of one entry so far. */
typedef struct {
    Buf page;
    int64_t covered, lost;
} Progress;

/* A size of a range that was never measured may need a binary that does not compile or launch. */
static Status add_size(GpuExport *export, const BundleEntry *entry, int64_t size, BundleCase *c,
                       Progress *progress, Error *error) {
    Evaluated at;
    Status status = evaluate(entry, size, &at, error);
    if (status == STATUS_OK && at.program.source != NULL) {
        status = attach_binary(export, &at, error);
    }
    bool is_covered = status == STATUS_OK && at.choice != NULL;
    if (is_covered) {
        narrow_fixed(export->job->arena, &at.recipe.params, progress->covered++ == 0, c);
        if (at.program.source == NULL) {
            note_library(export, at.choice->origin.kernel->library);
        }
    } else if (status == STATUS_UNSUPPORTED && entry->range[0] != '\0') {
        if (progress->lost++ == 0) {
            notice("left out %s=%" PRId64 " of %s on %s: %s", entry->range, size, entry->name,
                   entry->model, error->text);
        }
        status = STATUS_OK;
    }
    bundle_add_recipe(&progress->page, is_covered ? &at.recipe : NULL);
    arena_free(&at.arena);
    return status == STATUS_UNSUPPORTED ? STATUS_FAILED : status;
}

/* A problem names a custom op only as "custom". */
static Status declare_op(GpuExport *export, const Op *op, BundleCase *c, Error *error) {
    if (strcmp(op->name, custom_op_name) != 0) {
        return STATUS_OK;
    }
    if (export->custom_op != NULL && export->custom_op != op) {
        return error_set(error, STATUS_BAD_INPUT,
                         "a bundle holds one custom op, and this is a second; choose with --case");
    }
    export->custom_op = op;
    VEC_APPEND(export->job->arena, c->declared, op->params, op->param_count);
    return STATUS_OK;
}

static Status add_entry(GpuExport *export, const BundleEntry *entry, Error *error) {
    Arena *arena = export->job->arena;
    BundleCase c = {.name = entry->name,
                    .op = entry->op->name,
                    .range = entry->range,
                    .first = entry->first,
                    .last = entry->last};
    Status status = declare_op(export, entry->op, &c, error);
    Progress progress = {0};
    for (int64_t size = entry->first; size <= entry->last && status == STATUS_OK; size++) {
        status = add_size(export, entry, size, &c, &progress, error);
        if ((size - entry->first + 1) % BUNDLE_PAGE_SIZES == 0 || size == entry->last) {
            VEC_PUSH(arena, c.pages, bundle_finish_page(arena, &progress.page));
        }
    }
    buf_free(&progress.page);
    if (progress.lost > 1) {
        notice("left out %" PRId64 " sizes of %s in all", progress.lost, entry->name);
    }
    if (progress.covered > 0) {
        VEC_PUSH(arena, export->gpu.cases, c);
    }
    return status;
}

typedef Status EntryStep(GpuExport *export, const BundleEntry *entry, Error *error);

static Status for_model(GpuExport *export, const BundleEntries *entries, const char *model,
                        EntryStep *step, Error *error) {
    for (size_t i = 0; i < entries->count; i++) {
        const BundleEntry *entry = &entries->items[i];
        Status status = strcmp(entry->model, model) == 0 ? step(export, entry, error) : STATUS_OK;
        if (status != STATUS_OK) {
            return error_set(error, status, "%s: %s", entry->name, error->text);
        }
    }
    return STATUS_OK;
}

static Status add_gpu(Export *job, const BundleEntries *entries, const BundleEntry *first,
                      Bundle *bundle, Error *error) {
    const Device *device = first->device;
    GpuExport export = {
        .job = job,
        .binaries = {.arena = job->arena, .bundle = bundle, .options = job->compiling},
        .gpu = {.backend = device->backend,
                .name = device->name,
                .arch = device->arch,
                .compute_units = device->compute_units}};
    Status status = for_model(&export, entries, first->model, request_binaries, error);
    if (status == STATUS_OK) {
        status = for_model(&export, entries, first->model, add_entry, error);
    }
    binaries_free(&export.binaries);
    if (export.gpu.cases.count > 0) {
        VEC_PUSH(job->arena, bundle->gpus, export.gpu);
    }
    return status;
}

Status export_bundle(Export *job, Error *error) {
    BundleEntries entries = {0};
    TRY(entries_list(job, &entries, error));
    Bundle bundle = {0};
    StringList models = {0};
    for (size_t i = 0; i < entries.count; i++) {
        const char *model = entries.items[i].model;
        if (word_position(model, models.items, models.count) >= models.count) {
            VEC_PUSH(job->arena, models, model);
            TRY(add_gpu(job, &entries, &entries.items[i], &bundle, error));
        }
    }
    if (bundle.gpus.count == 0) {
        return STATUS_OK;
    }
    Buf index = {0};
    bundle_write_index(&index, &bundle);
    export_add_file(job, bundle_index_name, &index);
    for (size_t i = 0; i < bundle.binaries.count; i++) {
        const BundleBinary *binary = &bundle.binaries.items[i];
        VEC_PUSH(job->arena, job->files,
                 (ExportFile){bundle_binary_name(job->arena, &binary->digest), binary->content.data,
                              binary->content.size});
    }
    return STATUS_OK;
}
