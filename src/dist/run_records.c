#include "dist/run_records.h"

#include "util/host.h"

#include <limits.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

static const char *make_run_id(Arena *arena) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const char *seed = arena_printf(arena, "%s %ld", host_name(arena), (long)getpid());
    return arena_printf(arena, "%s-%06ld-%.6s", host_date(arena, now.tv_sec), now.tv_nsec / 1000,
                        digest_of(seed, strlen(seed)).hex);
}

static const char *describe_budget(Arena *arena, const SearchOptions *search) {
    if (search->share > 0) {
        return arena_printf(arena, "%g%%", 100 * search->share);
    }
    return search->budget > 0 ? arena_printf(arena, "%zu", search->budget) : "";
}

/* That of the last run that this one resumes, or NULL. */
static const char *resumed_lineage(const Results *results) {
    for (size_t i = results->runs.count; i-- > 0;) {
        if (results->runs.items[i].reused == 0) {
            return results->runs.items[i].lineage;
        }
    }
    return NULL;
}

static void record_run(Coordinator *coordinator, const Sweep *sweep) {
    Arena *arena = coordinator->arena;
    const CoordinatorOptions *options = coordinator->options;
    const char *lineage = resumed_lineage(&coordinator->store.results);
    const char *id = make_run_id(arena);
    char folder[PATH_MAX];
    coordinator->run = (RunRecord){
        .id = id,
        .lineage = lineage == NULL ? id : lineage,
        .started = host_date(arena, time(NULL)),
        .version = HIPSWEEP_VERSION,
        .command = options->command,
        .folder = getcwd(folder, sizeof folder) == NULL ? "" : arena_strdup(arena, folder),
        .sweep = buf_text(&sweep->text),
        .case_list = sweep->case_list.hex,
        .cluster = host_variable("SLURM_CLUSTER_NAME"),
        .slurm_job = host_variable("SLURM_JOB_ID"),
        .slurm_array_task = host_variable("SLURM_ARRAY_TASK_ID"),
        .mpi = comm_library(coordinator->topology->comm, arena),
        .search = search_kind_names[options->tuning.search.kind],
        .budget = describe_budget(arena, &options->tuning.search),
        .leaders_only = options->finals_from != NULL,
        .seed = (int64_t)options->tuning.search.seed,
        .ranks = (int64_t)coordinator->topology->size,
        .timeout_s = options->executor.timeout_s,
        .compile_timeout_s = options->executor.compile.timeout_s,
    };
    output_add_run(coordinator->output, &coordinator->run);
}

static void record_devices(Coordinator *coordinator) {
    coordinator->devices = ARENA_NEW(coordinator->arena, DeviceRecord, coordinator->topology->size);
    int64_t cache_bytes = coordinator->options->executor.cache_bytes;
    for (size_t rank = 0; rank < coordinator->topology->size; rank++) {
        const RankInfo *info = &coordinator->topology->ranks[rank];
        DeviceRecord *record = &coordinator->devices[rank];
        *record = (DeviceRecord){.run = coordinator->run.id,
                                 .rank = (int64_t)rank,
                                 .host = info->host,
                                 .model = info->model,
                                 .device = info->device,
                                 .timer = info->fault[0] == '\0' ? timer_names[info->timer] : "",
                                 .relative_time = NAN};
        record->device.cache_bytes = cache_bytes > 0 ? cache_bytes : info->device.cache_bytes;
        output_add(coordinator->output, RECORD_DEVICE, record);
    }
}

void run_records_add_cases(Output *output, const Sweep *sweep, size_t first) {
    for (size_t i = first; i < sweep->cases.count; i++) {
        const Case *c = &sweep->cases.items[i];
        Arena scratch = {0};
        CaseRecord record = {.key = c->key.hex,
                             .name = c->name,
                             .op = c->op->name,
                             .dtype = c->dtype,
                             .math_type = c->math_type,
                             .params = recorded_values(&scratch, c->params),
                             .identity = c->identity,
                             .inputs = case_describe_inputs(&scratch, c),
                             .preset = c->preset,
                             .metrics = recorded_values(&scratch, c->metrics),
                             .position = (int64_t)i,
                             .count = c->count,
                             .primary = c->primary,
                             .flops = c->flops,
                             .bytes = c->bytes,
                             .skipped_bytes = c->skipped_bytes};
        output_add(output, RECORD_CASE, &record);
        arena_free(&scratch);
    }
}

static Status supersede_redefined(Coordinator *coordinator, const Sweep *sweep, Error *error) {
    Map names = {0};
    Map keys = {0};
    for (size_t i = 0; i < sweep->cases.count; i++) {
        map_entry_text(&names, sweep->cases.items[i].name, 0);
        map_entry_text(&keys, sweep->cases.items[i].key.hex, 0);
    }
    const Results *results = &coordinator->store.results;
    Status status = STATUS_OK;
    for (size_t i = 0; i < results->cases.count && status == STATUS_OK; i++) {
        const CaseRecord *old = &results->cases.items[i];
        if (!map_find_text(&keys, old->key, NULL) && map_find_text(&names, old->name, NULL)) {
            status = output_supersede_case(coordinator->output, old->key, error);
        }
    }
    map_free(&names);
    map_free(&keys);
    return status;
}

Status run_records_add(Coordinator *coordinator, Error *error) {
    const Sweep *sweep = coordinator->groups.sweep;
    record_run(coordinator, sweep);
    record_devices(coordinator);
    TRY(supersede_redefined(coordinator, sweep, error));
    run_records_add_cases(coordinator->output, sweep, 0);
    return STATUS_OK;
}
