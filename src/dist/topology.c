#include "dist/topology.h"

#include "core/python.h"
#include "dist/gpu_match.h"
#include "dist/launcher.h"
#include "util/host.h"
#include "util/map.h"

#include <string.h>

static double open_limit_s(const Topology *topology) {
    return topology->options.open_limit_s > 0 ? topology->options.open_limit_s : GPU_OPEN_LIMIT_S;
}

/* Returns the fault, or NULL. A GPU that opens but fails its check keeps its address. */
static const char *ask_worker(Topology *topology, Request request, Reply *reply) {
    WorkerEvent event =
        worker_ask(&topology->worker, &request, open_limit_s(topology), &topology->arena, reply);
    /* That it was stopped says nothing about its GPU. */
    if (event == WORKER_STALLED && process_is_stopped(topology->worker.child.pid)) {
        child_stop(&topology->worker.child);
        if (worker_start(&topology->worker, &topology->options.worker, &(Error){0}) == STATUS_OK) {
            event = worker_ask(&topology->worker, &request, open_limit_s(topology),
                               &topology->arena, reply);
        }
    }
    if (event == WORKER_REPLIED && reply->status == STATUS_OK) {
        return NULL;
    }
    const char *cause = event == WORKER_BUSY ? "the GPU did not answer" : reply->message;
    const char *log = buf_text(&topology->worker.child.log);
    bool adds_log = log[0] != '\0' && event != WORKER_REPLIED;
    const char *fault = arena_printf(&topology->arena, "%s%s%.1500s", cause, adds_log ? "\n" : "",
                                     adds_log ? log : "");
    child_stop(&topology->worker.child);
    *reply = (Reply){.device.pci = event == WORKER_REPLIED ? reply->device.pci : NULL};
    return fault;
}

/* Starts the worker and learns which devices it sees. Returns the fault, or NULL. */
static const char *list_devices(Topology *topology, StringList *seen) {
    Error error;
    if (worker_start(&topology->worker, &topology->options.worker, &error) != STATUS_OK) {
        return arena_strdup(&topology->arena, error.text);
    }
    Reply reply = {0};
    const char *fault = ask_worker(topology, (Request){.kind = REQUEST_DEVICES}, &reply);
    *seen = reply.configs;
    return fault;
}

/* Masks would not tell: under cgroups, equal masks can mean different GPUs. */
static int64_t find_slot(Topology *topology, const StringList *seen) {
    Arena *arena = &topology->arena;
    Buf mine = {0};
    wire_put_strings(&mine, seen);
    NodeMessages node = comm_exchange_on_node(topology->comm, arena, &mine);
    StringList *lists = ARENA_NEW(arena, StringList, node.count);
    for (size_t i = 0; i < node.count; i++) {
        lists[i] = wire_get_strings(&node.readers[i], arena);
    }
    buf_free(&mine);
    return (int64_t)gpu_match(arena, lists, node.count)[node.own];
}

void rank_info_write(Buf *out, const RankInfo *info) {
    wire_put_size(out, info->node);
    wire_put_size(out, info->gpu);
    wire_put_text(out, info->host);
    wire_put_size(out, info->cores);
    wire_put_int(out, info->fell_back);
    wire_put_text(out, info->fault);
    device_write(out, &info->device);
    wire_put_int(out, info->timer);
}

void rank_info_read(WireReader *in, Arena *arena, RankInfo *info) {
    info->node = (size_t)wire_get_int(in);
    info->gpu = (size_t)wire_get_int(in);
    info->host = wire_get_text(in, arena);
    info->cores = (size_t)wire_get_int(in);
    info->fell_back = wire_get_int(in) != 0;
    info->fault = wire_get_text(in, arena);
    device_read(in, arena, &info->device);
    info->timer = (Timer)wire_get_below(in, TIMER_COUNT);
    info->model = info->fault[0] == '\0' && !in->damaged ? device_model(arena, &info->device) : "";
}

static void note_if_lost(Topology *topology, size_t rank) {
    RankInfo *info = &topology->ranks[rank];
    if (comm_is_lost(topology->comm, rank)) {
        info->node = comm_node(topology->comm, rank);
        info->host = comm_host(topology->comm, rank);
        info->fault = comm_loss(topology->comm, rank);
    }
}

static void find_shared_gpus(Topology *topology) {
    Map first_ranks = {0};
    for (size_t rank = 0; rank < topology->size; rank++) {
        RankInfo *info = &topology->ranks[rank];
        const char *key = arena_printf(&topology->arena, "%zu %s", info->node, info->device.pci);
        info->gpu = info->fault[0] != '\0' ? rank : *map_entry_text(&first_ranks, key, rank);
    }
    map_free(&first_ranks);
}

static Status check_usable(Topology *topology, Error *error) {
    bool some_have_gpus = false;
    for (size_t rank = 0; rank < topology->size; rank++) {
        some_have_gpus |= !topology->ranks[rank].fell_back && !comm_is_lost(topology->comm, rank);
    }
    bool has_usable = false;
    for (size_t rank = 0; rank < topology->size; rank++) {
        RankInfo *info = &topology->ranks[rank];
        if (info->fell_back && some_have_gpus) {
            info->fault = "its node shows no GPU, though others of the job do";
        }
        has_usable |= info->fault[0] == '\0';
    }
    if (!has_usable) {
        return error_set(error, STATUS_FAILED, "no rank has a usable device; rank 0 on %s: %s",
                         topology->ranks[0].host, topology->ranks[0].fault);
    }
    if (!some_have_gpus) {
        notice("no GPU found, so kernels run on the cpu worker: its times say nothing about a GPU");
    }
    return STATUS_OK;
}

/* Rank 0 learns of every rank, and tells each what only the whole picture shows. */
static Status survey(Topology *topology, const RankInfo *own, Error *error) {
    Arena *arena = &topology->arena;
    Buf mine = {0};
    rank_info_write(&mine, own);
    WireReader in = wire_reader(mine.data, mine.size);
    rank_info_read(&in, arena, topology->me);
    WireReader *all = comm_gather(topology->comm, arena, &mine);
    buf_free(&mine);
    size_t count = all == NULL ? 0 : topology->size;
    for (size_t rank = 1; rank < count; rank++) {
        rank_info_read(&all[rank], arena, &topology->ranks[rank]);
        note_if_lost(topology, rank);
    }
    Status status = STATUS_OK;
    if (all != NULL) {
        status = check_usable(topology, error);
        find_shared_gpus(topology);
    }
    Buf *findings = ARENA_NEW(arena, Buf, count);
    for (size_t rank = 0; rank < count; rank++) {
        wire_put_size(&findings[rank], topology->ranks[rank].gpu);
        wire_put_text(&findings[rank], topology->ranks[rank].fault);
    }
    in = comm_scatter(topology->comm, arena, findings);
    for (size_t rank = 0; rank < count; rank++) {
        buf_free(&findings[rank]);
    }
    if (in.left > 0) {
        topology->me->gpu = wire_get_below(&in, topology->size);
        topology->me->fault = wire_get_text(&in, arena);
    }
    return comm_agree(topology->comm, status, error);
}

Status topology_start(Comm *comm, const TopologyOptions *options, Topology *topology,
                      Error *error) {
    *topology =
        (Topology){.comm = comm, .size = comm->size, .rank = comm->rank, .options = *options};
    topology->options.worker.rank = (int64_t)topology->rank;
    size_t cores = launcher_claim_cores(comm);
    if (options->expects_python && options->fault == NULL) {
        (void)python_server_start(&(Error){0});
        worker_start_spare(&topology->options.worker);
    }
    StringList seen = {0};
    const char *fault = options->fault;
    fault = fault != NULL || comm_is_cut_off(comm) ? fault : list_devices(topology, &seen);
    topology->slot = find_slot(topology, &seen);
    fault = comm_is_cut_off(comm) ? comm_loss(comm, comm->rank) : fault;
    Request request = {
        .kind = REQUEST_OPEN, .slot = topology->slot, .calibrate = options->calibrate};
    Reply reply = {0};
    fault = fault != NULL ? fault : ask_worker(topology, request, &reply);
    topology->visible_devices = reply.visible_devices;
    topology->ranks = ARENA_NEW(&topology->arena, RankInfo, comm->size);
    topology->me = &topology->ranks[topology->rank];
    RankInfo own = {.node = comm->node,
                    .host = launcher_host(&topology->arena),
                    .fault = fault != NULL ? fault : "",
                    .fell_back = options->fell_back,
                    .device = reply.device,
                    .timer = reply.timer,
                    .cores = cores};
    return survey(topology, &own, error);
}

Status topology_start_compilers(const Topology *topology, CompileOptions options,
                                CompilePool **pool, Error *error) {
    options.device = &topology->me->device;
    options.jobs = options.jobs == 0 ? topology->me->cores : options.jobs;
    return compile_pool_start(&options, pool, error);
}

/* A worker that fails here is replaced when it is next needed, also under the lock. */
static void recalibrate(Topology *topology, Timer *timer) {
    Request request = {.kind = REQUEST_RECALIBRATE, .calibrate = topology->options.calibrate};
    Reply reply = {0};
    if (!gpu_lock_wait(&topology->gpu_lock)) {
        return;
    }
    WorkerEvent event =
        worker_ask(&topology->worker, &request, open_limit_s(topology), &topology->arena, &reply);
    if (event == WORKER_REPLIED && reply.status == STATUS_OK) {
        *timer = reply.timer;
    } else {
        child_stop(&topology->worker.child);
    }
    gpu_lock_release(&topology->gpu_lock);
}

/* Each worker measured its timers' cost as it started, while its neighbours were starting on the
 * same GPU. That cost is taken off every sample, so it is measured again under the lock. */
static Status start_sharing(Topology *topology, Error *error) {
    TRY(gpu_lock_start(topology->comm, &topology->arena, topology->me->gpu, &topology->gpu_lock,
                       error));
    RankInfo *me = topology->me;
    if (me->fault[0] == '\0') {
        recalibrate(topology, &me->timer);
    }
    Buf mine = {0};
    wire_put_int(&mine, me->timer);
    WireReader *all = comm_gather(topology->comm, &topology->arena, &mine);
    buf_free(&mine);
    for (size_t rank = 1; all != NULL && rank < topology->size; rank++) {
        topology->ranks[rank].timer = (Timer)wire_get_below(&all[rank], TIMER_COUNT);
        note_if_lost(topology, rank);
    }
    return comm_agree(topology->comm, STATUS_OK, error);
}

static Status refuse_sharing(const Topology *topology, Error *error) {
    for (size_t rank = 0; topology->rank == 0 && rank < topology->size; rank++) {
        const RankInfo *info = &topology->ranks[rank];
        if (info->gpu != rank) {
            return error_set(error, STATUS_BAD_INPUT,
                             "ranks %zu and %zu are both on GPU %s of %s. Start one rank per GPU "
                             "(srun --gpus-per-task=1, or mpirun in a job with --gpus-per-node), "
                             "or add --share-gpu to make them take turns",
                             info->gpu, rank, info->device.pci, info->host);
        }
    }
    return STATUS_OK;
}

Status topology_share(Topology *topology, bool allow, Error *error) {
    Status status = comm_agree(topology->comm, refuse_sharing(topology, error), error);
    return status == STATUS_BAD_INPUT && allow ? start_sharing(topology, error) : status;
}

void topology_stop(Topology *topology) {
    worker_stop(&topology->worker);
    gpu_lock_stop(&topology->gpu_lock);
    arena_free(&topology->arena);
}
