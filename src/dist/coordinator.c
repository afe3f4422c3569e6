#include "dist/coordinator.h"

#include "dist/launcher.h"
#include "dist/measure_roofs.h"
#include "util/host.h"
#include "util/stop.h"

#include <limits.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

/* mpirun kills its ranks one second after it has passed SIGTERM on, so a run that was stopped does
 * not wait longer than this for their MSG_EXIT before it writes the result. */
static const double exit_limit_s = 0.3;
/* The other ranks wait for the roofs, which take a few seconds unless something hangs. */
static const double roofs_limit_s = 60;
/* A probe is given --timeout, but is not failed by one that suits only tiny candidates. */
static const double least_probe_timeout_s = 10;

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
    const char *lineage = resumed_lineage(&coordinator->results);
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
        .cluster = host_variable("SLURM_CLUSTER_NAME"),
        .slurm_job = host_variable("SLURM_JOB_ID"),
        .slurm_array_task = host_variable("SLURM_ARRAY_TASK_ID"),
        .mpi = comm_library(coordinator->topology->comm, arena),
        .search = search_kind_names[options->search.kind],
        .budget = describe_budget(arena, &options->search),
        .leaders_only = options->finals_from != NULL,
        .seed = (int64_t)options->search.seed,
        .ranks = (int64_t)coordinator->topology->size,
        .timeout_s = options->executor.timeout_s,
        .compile_timeout_s = options->executor.compile.timeout_s,
    };
    coordinator->run_context.id = id;
    output_add_run(coordinator->output, &coordinator->run);
}

static void report_retired(Coordinator *coordinator, size_t rank, const char *reason) {
    const RankInfo *info = &coordinator->topology->ranks[rank];
    progress_clear(&coordinator->progress);
    notice("retired the GPU of rank %zu (%s %s): %s", rank, info->host, info->device.pci, reason);
    coordinator->devices[rank].retired = reason;
}

static void record_devices(Coordinator *coordinator) {
    coordinator->devices = ARENA_NEW(coordinator->arena, DeviceRecord, coordinator->topology->size);
    coordinator->has_exited = ARENA_NEW(coordinator->arena, bool, coordinator->topology->size);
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
        if (info->fault[0] != '\0') {
            report_retired(coordinator, rank, info->fault);
        }
        output_add(coordinator->output, RECORD_DEVICE, record);
    }
}

static void record_cases(Coordinator *coordinator, const Sweep *sweep) {
    for (size_t i = 0; i < sweep->cases.count; i++) {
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
        output_add(coordinator->output, RECORD_CASE, &record);
        arena_free(&scratch);
    }
}

static void announce(const Coordinator *coordinator, size_t kept) {
    for (size_t g = 0; g < coordinator->groups.all.count; g++) {
        const DeviceGroup *group = &coordinator->groups.all.items[g];
        TunerStatus status = group_status(group);
        size_t cases = coordinator->groups.sweep->cases.count;
        notice("%zu case%s on %zu x %s: %zu trial%s%s", cases, cases == 1 ? "" : "s",
               group->ranks.count, group->first->model, status.planned,
               status.planned == 1 ? "" : "s",
               status.lists ? ", and those that libraries or programs list" : "");
    }
    if (kept > 0) {
        notice("resuming %s, which has %zu measurements", coordinator->options->path, kept);
    }
    const Results *reused = coordinator->options->reused;
    if (reused != NULL) {
        notice("reusing %zu of the %zu measurements that --reuse offers",
               coordinator->results.trials.count - kept, reused->trials.count);
    }
}

static bool needs_roofs(const DeviceGroup *group, const Results *results) {
    for (size_t i = 0; i < results->roofs.count; i++) {
        if (strcmp(results->roofs.items[i].model, group->first->model) == 0) {
            return false;
        }
    }
    TunerStatus status = group_status(group);
    return status.planned > 0 || status.prepared > 0;
}

static void order_roofs(Coordinator *coordinator, const DeviceGroup *group) {
    for (size_t i = 0; i < group->ranks.count; i++) {
        if (!comm_is_lost(coordinator->topology->comm, group->ranks.items[i])) {
            wire_put_size(&coordinator->roof_orders, group->ranks.items[i]);
            wire_put_int(&coordinator->roof_orders, group->timer);
            return;
        }
    }
}

static size_t add_trial(void *coordinator, const TrialRecord *record) {
    return output_add(((Coordinator *)coordinator)->output, RECORD_TRIAL, record);
}

static void add_record(void *coordinator, RecordKind kind, const void *record) {
    output_add(((Coordinator *)coordinator)->output, kind, record);
}

static void send_packet(void *comm, size_t rank, Buf *packet) {
    comm_send(comm, rank, packet);
}

Status coordinator_start(Topology *topology, const Sweep *sweep, const CoordinatorOptions *options,
                         Coordinator *coordinator, Error *error) {
    *coordinator = (Coordinator){
        .topology = topology, .options = options, .arena = &coordinator->run_context.arena};
    coordinator->run_context =
        (RunContext){.results = &coordinator->results,
                     .add_trial = add_trial,
                     .add_record = add_record,
                     .sink = coordinator,
                     .reused = options->reused,
                     .exec_line = options->exec_line,
                     .load = options->executor.load,
                     .timeout_s = options->executor.timeout_s,
                     .compile_timeout_s = options->executor.compile.timeout_s,
                     .retries = options->retries};
    coordinator->groups =
        (DeviceGroups){&coordinator->run_context, sweep, topology->ranks, topology->size, {0}};
    TRY(groups_make(&coordinator->groups, options->search, error));
    TRY(output_open(options->path, options->mode, &coordinator->results, &coordinator->output,
                    error));
    size_t kept = coordinator->results.trials.count;
    groups_choose_timers(&coordinator->groups, options->timer, options->executor.cache);
    record_run(coordinator, sweep);
    record_devices(coordinator);
    groups_resume(&coordinator->groups);
    record_cases(coordinator, sweep);
    if (options->finals_from != NULL) {
        TRY(groups_enter_leaders(&coordinator->groups, options->finals_from, error));
    }
    announce(coordinator, kept);
    for (size_t g = 0; g < coordinator->groups.all.count && options->measures_roofs; g++) {
        const DeviceGroup *group = &coordinator->groups.all.items[g];
        if (needs_roofs(group, &coordinator->results)) {
            order_roofs(coordinator, group);
        }
    }
    coordinator->scheduler = scheduler_start(&coordinator->groups, send_packet, topology->comm);
    coordinator->progress = progress_start(launcher_has_terminal());
    stop_defer();
    return output_flush(coordinator->output, error);
}

/* The timer that this rank is to measure roofs with, or TIMER_COUNT if it is not to. */
static Timer own_roof_order(WireReader orders, const Comm *comm) {
    while (orders.left > 0 && !orders.damaged) {
        size_t rank = wire_get_below(&orders, comm->size);
        Timer timer = (Timer)wire_get_below(&orders, TIMER_COUNT);
        if (rank == comm->rank) {
            return timer;
        }
    }
    return TIMER_COUNT;
}

/* Roofs that were cut short are dropped, so that a resumed run measures them again. */
static void record_roofs(Coordinator *coordinator, size_t rank, const MeasuredRoofs *measured) {
    if (measured->fault[0] != '\0' && !stop_requested()) {
        notice("warning: the roofs of %s may be missing or low: %s",
               coordinator->topology->ranks[rank].model, measured->fault);
    }
    for (size_t i = 0; i < measured->roofs.count && !measured->cut_short; i++) {
        RoofRecord roof = measured->roofs.items[i];
        roof.run = coordinator->run.id;
        output_add(coordinator->output, RECORD_ROOF, &roof);
    }
    roofs_flag_excess(measured);
}

/* The order of a rank that was lost goes to the next one of its group. */
static void settle_roof_orders(Coordinator *coordinator, WireReader orders,
                               const MeasuredRoofs *measured) {
    const Topology *topology = coordinator->topology;
    buf_clear(&coordinator->roof_orders);
    while (orders.left > 0 && !orders.damaged) {
        size_t rank = wire_get_below(&orders, topology->size);
        wire_get_int(&orders);
        if (!measured[rank].cut_short || !comm_is_lost(topology->comm, rank)) {
            record_roofs(coordinator, rank, &measured[rank]);
            continue;
        }
        const DeviceGroup *group = coordinator->groups.all.items;
        while (strcmp(group->first->model, topology->ranks[rank].model) != 0) {
            group++;
        }
        order_roofs(coordinator, group);
    }
}

void coordinator_measure_roofs(Coordinator *coordinator, Topology *topology,
                               const ExecutorOptions *options, CompilePool *compilers) {
    Arena arena = {0};
    for (;;) {
        WireReader orders = comm_broadcast(
            topology->comm, &arena, coordinator != NULL ? &coordinator->roof_orders : &(Buf){0});
        if (orders.left == 0) {
            break;
        }
        RoofOptions own = {.compile = options->compile,
                           .pool = compilers,
                           .timer = own_roof_order(orders, topology->comm),
                           .cache_bytes = options->cache_bytes,
                           .limit_s = roofs_limit_s,
                           .timeout_s = fmax(options->timeout_s, least_probe_timeout_s)};
        const MeasuredRoofs *measured =
            roofs_measure(&arena, topology, own.timer == TIMER_COUNT ? NULL : &own);
        if (coordinator != NULL) {
            settle_roof_orders(coordinator, orders, measured);
        }
    }
    arena_free(&arena);
}

/* Keeps the first failure, or else the first reason for an orderly stop. */
static void keep_status(Coordinator *coordinator, Status status, const Error *error) {
    bool replaces = coordinator->status == STATUS_OK ||
                    (coordinator->status == STATUS_STOPPED && status != STATUS_STOPPED);
    if (status != STATUS_OK && replaces) {
        coordinator->status = status;
        coordinator->error = *error;
    }
}

static void heed_stop(Coordinator *coordinator) {
    Error why;
    if ((coordinator->status == STATUS_OK || coordinator->status == STATUS_STOPPED) &&
        stop_check(&why) != STATUS_OK) {
        coordinator->status =
            error_set(&coordinator->error, STATUS_STOPPED,
                      "%s; the same command with --resume goes on from here", why.text);
    }
}

static void record_retired(Coordinator *coordinator, size_t rank, const char *reason) {
    if (coordinator->devices[rank].retired == NULL) {
        report_retired(coordinator, rank, reason);
        output_add(coordinator->output, RECORD_DEVICE, &coordinator->devices[rank]);
    }
}

static void record_sick(Coordinator *coordinator) {
    size_t rank = 0;
    const char *reason = NULL;
    while (scheduler_take_sick(coordinator->scheduler, &rank, &reason)) {
        record_retired(coordinator, rank, reason);
    }
}

static void note_exit(Coordinator *coordinator, size_t rank) {
    coordinator->exited += coordinator->has_exited[rank] ? 0 : 1;
    coordinator->has_exited[rank] = true;
}

static void leave_out_lost_ranks(Coordinator *coordinator) {
    Comm *comm = coordinator->topology->comm;
    for (size_t rank = 0; comm_take_lost(comm, &rank);) {
        note_exit(coordinator, rank);
        if (!coordinator->written && coordinator->devices[rank].retired == NULL) {
            record_retired(coordinator, rank, comm_loss(comm, rank));
            scheduler_retire(coordinator->scheduler, rank, -1);
            record_sick(coordinator);
        }
    }
}

void coordinator_on_message(Coordinator *coordinator, size_t rank, MsgKind kind, WireReader *in) {
    if (kind == MSG_EXIT) {
        coordinator->devices[rank].spent = exit_message_read(in);
        note_exit(coordinator, rank);
    } else if (coordinator->written) {
        in->left = 0; /* MSG_EXIT has a packet of its own, so none is lost here */
    } else if (kind == MSG_RETIRED) {
        record_retired(coordinator, rank, wire_get_text(in, coordinator->arena));
        scheduler_retire(coordinator->scheduler, rank, wire_get_int(in));
        record_sick(coordinator);
    } else {
        scheduler_on_message(coordinator->scheduler, rank, kind, in);
        record_sick(coordinator);
    }
}

static void stop_ranks(Coordinator *coordinator) {
    coordinator->stopping = true;
    coordinator->stopping_s = host_now_s();
    progress_clear(&coordinator->progress);
    for (size_t rank = 0; rank < coordinator->topology->size; rank++) {
        Buf message = {0};
        wire_put_int(&message, MSG_STOP);
        comm_send(coordinator->topology->comm, rank, &message);
    }
}

static void finish_devices(Coordinator *coordinator) {
    const double *relative = groups_relative_times(coordinator->arena, &coordinator->groups);
    for (size_t rank = 0; rank < coordinator->topology->size; rank++) {
        DeviceRecord *device = &coordinator->devices[rank];
        device->relative_time = relative[rank];
        output_add(coordinator->output, RECORD_DEVICE, device);
        if (relative[rank] > slow_gpu_ratio) {
            notice("the GPU of rank %zu (%s %s) is %.0f %% slower than its peers", rank,
                   device->host, device->device.pci, 100 * (relative[rank] - 1));
        }
    }
}

/* Whether every tuner is done. If so, but a case has no winner, that is the run's status. */
static bool judge_run(Coordinator *coordinator) {
    Arena *arena = coordinator->arena;
    StringList unwon = {0};
    for (size_t g = 0; g < coordinator->groups.all.count; g++) {
        const DeviceGroup *group = &coordinator->groups.all.items[g];
        if (!group_status(group).done) {
            if (coordinator->status == STATUS_OK) {
                coordinator->status = error_set(&coordinator->error, STATUS_FAILED,
                                                "no working GPU of the model %s is left; "
                                                "the same command with --resume goes on from here",
                                                group->first->model);
            }
            return false;
        }
        group_list_unwon(arena, group, &unwon);
    }
    coordinator->status = coordinator->status == STATUS_STOPPED ? STATUS_OK : coordinator->status;
    if (unwon.count > 0 && coordinator->status == STATUS_OK) {
        const char *others =
            unwon.count == 1 ? "" : arena_printf(arena, " and %zu more", unwon.count - 1);
        coordinator->status = error_set(&coordinator->error, STATUS_FAILED,
                                        "no winner for %s%s; hipsweep report %s --trials says why",
                                        unwon.items[0], others, coordinator->options->path);
    }
    return true;
}

static void write_result(Coordinator *coordinator) {
    finish_devices(coordinator);
    coordinator->run.complete = judge_run(coordinator);
    coordinator->run.finished = host_date(coordinator->arena, time(NULL));
    coordinator->run.wall_s = host_now_s() - coordinator->options->executor.started_s;
    output_add_run(coordinator->output, &coordinator->run);
    Error error;
    if (output_finish(coordinator->output, coordinator->run.complete != 0, &error) != STATUS_OK) {
        coordinator->status = STATUS_FAILED;
        coordinator->error = error;
    }
    output_close(coordinator->output);
    coordinator->output = NULL;
    coordinator->written = true;
}

void coordinator_dispatch(Coordinator *coordinator) {
    Error error;
    keep_status(coordinator, scheduler_step(coordinator->scheduler, &error), &error);
}

void coordinator_step(Coordinator *coordinator) {
    leave_out_lost_ranks(coordinator);
    if (coordinator->written) {
        return;
    }
    Error error;
    if (!coordinator->stopping && coordinator->status == STATUS_OK) {
        coordinator_dispatch(coordinator);
        progress_show_if_due(&coordinator->progress, coordinator->scheduler);
    }
    if (!coordinator->stopping) {
        heed_stop(coordinator);
    }
    keep_status(coordinator, output_flush(coordinator->output, &error), &error);
    if (!coordinator->stopping &&
        (coordinator->status != STATUS_OK || scheduler_is_idle(coordinator->scheduler))) {
        stop_ranks(coordinator);
    }
    bool cannot_wait = coordinator->status == STATUS_STOPPED &&
                       host_now_s() - coordinator->stopping_s > exit_limit_s;
    if (coordinator->stopping &&
        (coordinator->exited == coordinator->topology->size || cannot_wait)) {
        write_result(coordinator);
    }
}

bool coordinator_is_over(const Coordinator *coordinator) {
    return coordinator->written && coordinator->exited == coordinator->topology->size;
}

void coordinator_free(Coordinator *coordinator) {
    scheduler_free(coordinator->scheduler);
    groups_free(&coordinator->groups);
    output_close(coordinator->output);
    buf_free(&coordinator->roof_orders);
    results_free(&coordinator->results);
    arena_free(&coordinator->run_context.arena);
}
