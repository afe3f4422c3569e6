#include "dist/coordinator.h"

#include "dist/launcher.h"
#include "dist/roof_orders.h"
#include "dist/run_records.h"
#include "dist/write_helpers.h"
#include "util/host.h"
#include "util/stop.h"

/* mpirun kills its ranks one second after it has passed SIGTERM on, so a run that was stopped does
 * not wait longer than this for their PACKET_EXIT before it writes the result. */
static const double exit_limit_s = 0.3;

static void record_retired(void *context, size_t rank, const char *reason) {
    Coordinator *coordinator = context;
    DeviceRecord *device = &coordinator->devices[rank];
    if (device->retired == NULL) {
        progress_clear(&coordinator->progress);
        notice("retired the GPU of rank %zu (%s %s): %s", rank, device->host, device->device.pci,
               reason);
        device->retired = reason;
        output_add(coordinator->output, RECORD_DEVICE, device);
    }
}

Status coordinator_start(Topology *topology, Sweep *sweep, const CoordinatorOptions *options,
                         Coordinator *coordinator, Error *error) {
    *coordinator = (Coordinator){
        .topology = topology, .options = options, .arena = &coordinator->run_context.arena};
    coordinator->has_exited = ARENA_NEW(coordinator->arena, bool, topology->size);
    coordinator->run_context.results = &coordinator->store.results;
    coordinator->run_context.reused = options->reused == NULL ? NULL : &options->reused->results;
    coordinator->groups =
        (DeviceGroups){&coordinator->run_context, sweep, topology->ranks, topology->size, {0}};
    size_t team_size = 0;
    TRY(teams_read_size(&team_size, error));
    groups_form(&coordinator->groups);
    TRY(output_start(options->path, options->mode, &coordinator->store, &coordinator->output,
                     error));
    coordinator->kept = coordinator->store.trial_count;
    groups_choose_timers(&coordinator->groups, options->timer, options->tuning.cache);
    TRY(run_records_add(coordinator, error));
    for (size_t rank = 0; rank < topology->size; rank++) {
        if (topology->ranks[rank].fault[0] != '\0') {
            record_retired(coordinator, rank, topology->ranks[rank].fault);
        }
    }
    coordinator->teams = (Teams){.comm = topology->comm,
                                 .groups = &coordinator->groups,
                                 .options = &options->tuning,
                                 .run = coordinator->run.id,
                                 .output = coordinator->output,
                                 .sources = {[SOURCE_RESULT] = &coordinator->store,
                                             [SOURCE_REUSED] = options->reused,
                                             [SOURCE_FINALS_FROM] = options->finals_from},
                                 .on_retired = record_retired,
                                 .context = coordinator};
    teams_start(&coordinator->teams, team_size);
    rounds_start(&coordinator->rounds, &coordinator->teams, sweep);
    return STATUS_OK;
}

static void tell_every_rank(const Coordinator *coordinator, PacketKind kind) {
    for (size_t rank = 0; rank < coordinator->topology->size; rank++) {
        Buf packet = {0};
        wire_put_int(&packet, kind);
        comm_send(coordinator->topology->comm, rank, &packet);
    }
}

static void announce_group(const Coordinator *coordinator, const DeviceGroup *group,
                           const TeamPlan *plan) {
    for (size_t i = 0; i < plan->missing_libraries.count; i++) {
        notice("%s is left out: it is not installed, or has no kernels for %s",
               plan->missing_libraries.items[i], group->first->device.arch);
    }
    size_t cases = coordinator->groups.sweep->cases.count;
    notice("%zu case%s on %zu x %s: %zu trial%s%s", cases, cases == 1 ? "" : "s",
           group->ranks.count, group->first->model, plan->trials, plan->trials == 1 ? "" : "s",
           plan->lists ? ", and those that libraries or programs list" : "");
}

/* Until now nothing has been written, so input that a leader refuses leaves no file behind. */
static Status start_work(Coordinator *coordinator, Error *error) {
    const CoordinatorOptions *options = coordinator->options;
    TeamPlan whole = teams_plan(&coordinator->teams, NULL);
    if (options->finals_from != NULL && whole.leading_candidates == 0) {
        return error_at(error, (SourceLoc){"--finals-from", 0},
                        "the file has no verified trial of these cases on %s",
                        coordinator->groups.all.items[0].first->model);
    }
    for (size_t g = 0; g < coordinator->groups.all.count; g++) {
        const DeviceGroup *group = &coordinator->groups.all.items[g];
        TeamPlan plan = teams_plan(&coordinator->teams, group);
        announce_group(coordinator, group, &plan);
        if (options->measures_roofs && plan.has_work) {
            roof_orders_add(coordinator, group);
        }
    }
    if (coordinator->kept > 0) {
        notice("resuming %s, which has %zu measurements", options->path, coordinator->kept);
    }
    if (options->reused != NULL) {
        notice("reusing %zu of the %zu measurements that --reuse offers", whole.reused,
               options->reused->trial_count);
    }
    coordinator->progress = progress_start(options->path, launcher_has_terminal());
    stop_defer();
    TRY(output_flush(coordinator->output, error));
    coordinator->has_started = true;
    tell_every_rank(coordinator, PACKET_START);
    return STATUS_OK;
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

static void note_exit(Coordinator *coordinator, size_t rank) {
    coordinator->exited += coordinator->has_exited[rank] ? 0 : 1;
    coordinator->has_exited[rank] = true;
}

static void leave_out_lost_ranks(Coordinator *coordinator) {
    Comm *comm = coordinator->topology->comm;
    for (size_t rank = 0; comm_take_lost(comm, &rank);) {
        note_exit(coordinator, rank);
        if (!coordinator->written) {
            teams_lose_rank(&coordinator->teams, rank, comm_loss(comm, rank));
        }
    }
}

void coordinator_on_packet(Coordinator *coordinator, size_t rank, PacketKind kind, WireReader *in) {
    if (kind == PACKET_EXIT) {
        coordinator->devices[rank].spent = exit_packet_read(in);
        note_exit(coordinator, rank);
    } else if (kind == PACKET_DISBANDED) {
        rounds_on_disbanded(&coordinator->rounds, rank);
    } else if (!coordinator->written) {
        Error error;
        keep_status(coordinator, teams_on_reports(&coordinator->teams, rank, in, &error), &error);
    }
}

static void stop_ranks(Coordinator *coordinator) {
    coordinator->stopping = coordinator->teams.is_stopped = true;
    coordinator->stopping_s = host_now_s();
    progress_clear(&coordinator->progress);
    tell_every_rank(coordinator, PACKET_STOP);
}

static void finish_devices(Coordinator *coordinator) {
    const double *relative = teams_relative_times(coordinator->arena, &coordinator->teams);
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

/* Whether every case is done. If so, but one has no winner, that is the run's status. */
static bool judge_run(Coordinator *coordinator) {
    const DeviceGroup *unfinished = teams_find_unfinished(&coordinator->teams);
    if (unfinished != NULL) {
        if (coordinator->status == STATUS_OK) {
            coordinator->status = error_set(&coordinator->error, STATUS_FAILED,
                                            "no working GPU of the model %s is left; "
                                            "the same command with --resume goes on from here",
                                            unfinished->first->model);
        }
        return false;
    }
    if (!coordinator->rounds.are_over) {
        return false;
    }
    coordinator->status = coordinator->status == STATUS_STOPPED ? STATUS_OK : coordinator->status;
    const char *name = NULL;
    size_t unwon = teams_count_unwon(&coordinator->teams, &name);
    if (unwon > 0 && coordinator->status == STATUS_OK) {
        const char *others =
            unwon == 1 ? "" : arena_printf(coordinator->arena, " and %zu more", unwon - 1);
        coordinator->status = error_set(&coordinator->error, STATUS_FAILED,
                                        "no winner for %s%s; hipsweep report %s --trials says why",
                                        name, others, coordinator->options->path);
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
    WriteHelpers helpers = write_helpers_of(coordinator->topology->comm);
    bool can_help = coordinator->exited == coordinator->topology->size;
    if (output_write(coordinator->output, coordinator->run.complete != 0,
                     can_help ? &helpers : NULL, &coordinator->summary, &error) != STATUS_OK) {
        coordinator->status = STATUS_FAILED;
        coordinator->error = error;
    }
    output_close(coordinator->output);
    coordinator->output = NULL;
    coordinator->written = true;
}

static void step_before_start(Coordinator *coordinator) {
    Error error;
    if (coordinator->status == STATUS_OK) {
        keep_status(coordinator, teams_step(&coordinator->teams, &error), &error);
    }
    if (coordinator->status == STATUS_OK && teams_have_plans(&coordinator->teams)) {
        keep_status(coordinator, start_work(coordinator, &error), &error);
    }
    if (coordinator->status != STATUS_OK && !coordinator->stopping) {
        stop_ranks(coordinator);
    }
}

void coordinator_step(Coordinator *coordinator) {
    leave_out_lost_ranks(coordinator);
    if (!coordinator->has_started) {
        step_before_start(coordinator);
        return;
    }
    if (coordinator->written) {
        return;
    }
    Error error;
    if (!coordinator->stopping && coordinator->status == STATUS_OK) {
        keep_status(coordinator, rounds_step(&coordinator->rounds, &error), &error);
        progress_show_if_due(&coordinator->progress, &coordinator->teams);
    }
    if (!coordinator->stopping) {
        heed_stop(coordinator);
    }
    keep_status(coordinator, output_flush(coordinator->output, &error), &error);
    if (!coordinator->stopping &&
        (coordinator->status != STATUS_OK || rounds_are_finished(&coordinator->rounds))) {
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
    return (coordinator->written || !coordinator->has_started) &&
           coordinator->exited == coordinator->topology->size;
}

void coordinator_free(Coordinator *coordinator) {
    rounds_free(&coordinator->rounds);
    teams_free(&coordinator->teams);
    output_close(coordinator->output);
    buf_free(&coordinator->roof_orders);
    arena_free(&coordinator->summary.arena);
    store_free(&coordinator->store);
    arena_free(&coordinator->run_context.arena);
}
