#include "import/result_cases.h"

#include "ranking/ranking.h"
#include "util/files.h"

#include <string.h>

typedef struct {
    const Results *results;
    SourceLoc loc;
    Sweep *sweep;
    Kernels known; /* the built-in kernels, then the descriptors read so far */
} ResultLoader;

static Status ask_for_input(Error *error) {
    error_set(error, STATUS_BAD_INPUT, "%s; give the sweep as INPUT", error->text);
    return STATUS_BAD_INPUT;
}

static Status find_kernel(ResultLoader *loader, const TrialRecord *trial, const Kernel **kernel,
                          Error *error) {
    Arena *arena = &loader->sweep->arena;
    const char *path = trial->descriptor;
    const RunRecord *run = results_find_run(loader->results, trial->run);
    if (path[0] != '\0' && run != NULL && file_exists(path_join(arena, run->folder, path))) {
        path = path_join(arena, run->folder, path);
    }
    for (size_t i = 0; i < loader->known.count; i++) {
        *kernel = loader->known.items[i];
        if (strcmp((*kernel)->path, path) == 0 && strcmp((*kernel)->name, trial->kernel) == 0) {
            return STATUS_OK;
        }
    }
    if (path[0] == '\0') {
        error_at(error, loader->loc, "its kernel %s is not built in", trial->kernel);
        return ask_for_input(error);
    }
    if (kernel_load(arena, path, kernel, error) != STATUS_OK) {
        return ask_for_input(error);
    }
    VEC_PUSH(arena, loader->known, *kernel);
    return STATUS_OK;
}

static Status add_kernels(ResultLoader *loader, const Ranking *ranking, Case *c, Error *error) {
    Arena *arena = &loader->sweep->arena;
    TrialList leaders = ranking_finalists(arena, loader->results, &ranking->records);
    for (size_t i = 0; i < leaders.count; i++) {
        const Kernel *kernel = NULL;
        TRY(find_kernel(loader, &loader->results->trials.items[leaders.items[i]], &kernel, error));
        size_t at = 0;
        while (at < c->kernels.count && strcmp(c->kernels.items[at]->name, kernel->name) != 0) {
            at++;
        }
        if (at == c->kernels.count) {
            VEC_PUSH(arena, c->kernels, kernel);
        }
    }
    return STATUS_OK;
}

static Status add_case(ResultLoader *loader, const CaseRecord *record, Map *names, Case **added,
                       Error *error) {
    const Op *op = NULL;
    if (op_find(record->op, loader->loc, &op, error) != STATUS_OK) {
        error_at(error, loader->loc, "the op of its case %s is not built in", record->name);
        return ask_for_input(error);
    }
    CaseSpec spec = {.op = op,
                     .loc = loader->loc,
                     .values = record->params.values,
                     .described_inputs = record->inputs};
    /* Merged sweeps may have used one name for different cases. */
    const char *name = (*map_entry_text(names, record->name, 0))++ == 0 ? record->name : NULL;
    TRY(sweep_add_case(loader->sweep, &spec, name, record->count, false, added, error));
    (*added)->preset = record->preset;
    (*added)->primary = record->primary != 0;
    return STATUS_OK;
}

Status result_cases_load(const Results *results, const char *path, bool with_unsolved,
                         const SweepOptions *options, Sweep *sweep, Error *error) {
    TRY(sweep_start(sweep, options, error));
    ResultLoader loader = {.results = results, .loc = {path, 0}, .sweep = sweep};
    VEC_APPEND(&sweep->arena, loader.known, sweep->builtins.items, sweep->builtins.count);
    Rankings rankings = ranking_judge_all(&sweep->arena, results);
    Map names = {0};
    const CaseRecord *last = NULL;
    Case *c = NULL;
    Status status = STATUS_OK;
    for (size_t i = 0; i < rankings.count && status == STATUS_OK; i++) {
        const Ranking *ranking = &rankings.items[i];
        if ((ranking->found || with_unsolved) && ranking->c != last) {
            last = ranking->c;
            status = add_case(&loader, last, &names, &c, error);
        }
        if (ranking->found && c != NULL && status == STATUS_OK) {
            status = add_kernels(&loader, ranking, c, error);
        }
    }
    map_free(&names);
    return status == STATUS_OK ? sweep_finish(sweep, error) : status;
}
