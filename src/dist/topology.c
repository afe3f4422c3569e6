#include "dist/topology.h"

#include "dist/launcher.h"
#include "util/host.h"

#include <string.h>

/* The local rank would not do: under --gpus-per-task, ranks see different devices. */
static int64_t find_slot(Topology *topology) {
    static const char *const masks[] = {"ROCR_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES",
                                        "CUDA_VISIBLE_DEVICES", "GPU_DEVICE_ORDINAL"};
    const char *backend = topology->options.worker.backend;
    /* The cpu worker's devices are not the job's GPUs, unless it is told to pretend. */
    bool heeds_masks =
        strcmp(backend, "cpu") != 0 || host_variable("HIPSWEEP_CPU_DEVICES")[0] != '\0';
    Buf mine = {0};
    wire_put_size(&mine, topology->comm->node);
    wire_put_text(&mine, backend);
    for (size_t i = 0; heeds_masks && i < COUNT_OF(masks); i++) {
        wire_put_text(&mine, host_variable(masks[i]));
    }
    const WireReader *all = comm_exchange(topology->comm, &topology->arena, &mine);
    int64_t slot = 0;
    for (size_t i = 0; i < topology->rank; i++) {
        if (all[i].left == mine.size && memcmp(all[i].at, mine.data, mine.size) == 0) {
            slot++;
        }
    }
    buf_free(&mine);
    return slot;
}

static double open_limit_s(const Topology *topology) {
    return topology->options.open_limit_s > 0 ? topology->options.open_limit_s : GPU_OPEN_LIMIT_S;
}

/* Returns the fault, or "". A GPU that opens but fails its check keeps its address. */
static const char *open_gpu(Topology *topology, Reply *reply) {
    Error error;
    if (worker_start(&topology->worker, &topology->options.worker, &error) != STATUS_OK) {
        return arena_strdup(&topology->arena, error.text);
    }
    Request request = {
        .kind = REQUEST_OPEN, .slot = topology->slot, .calibrate = topology->options.calibrate};
    WorkerEvent event =
        worker_ask(&topology->worker, &request, open_limit_s(topology), &topology->arena, reply);
    if (event == WORKER_REPLIED && reply->status == STATUS_OK) {
        return "";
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

static void read_rank_info(WireReader *in, Arena *arena, RankInfo *info) {
    info->node = (size_t)wire_get_int(in);
    info->host = wire_get_text(in, arena);
    info->cores = (size_t)wire_get_int(in);
    info->fell_back = wire_get_int(in) != 0;
    info->fault = wire_get_text(in, arena);
    device_read(in, arena, &info->device);
    info->timer = (Timer)wire_get_below(in, TIMER_COUNT);
    info->model = info->fault[0] == '\0' ? device_model(arena, &info->device) : "";
}

static size_t first_on_gpu(const Topology *topology, size_t rank) {
    const RankInfo *info = &topology->ranks[rank];
    for (size_t other = info->node; other < rank && info->fault[0] == '\0'; other++) {
        const RankInfo *peer = &topology->ranks[other];
        if (peer->node == info->node && peer->fault[0] == '\0' &&
            strcmp(peer->device.pci, info->device.pci) == 0) {
            return other;
        }
    }
    return rank;
}

static Status check_usable(Topology *topology, Error *error) {
    bool some_have_gpus = false;
    for (size_t rank = 0; rank < topology->size; rank++) {
        some_have_gpus |= !topology->ranks[rank].fell_back;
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
    if (topology->rank == 0 && !some_have_gpus) {
        notice("no GPU found, so kernels run on the cpu worker: its times say nothing about a GPU");
    }
    return STATUS_OK;
}

Status topology_start(Comm *comm, const TopologyOptions *options, Topology *topology,
                      Error *error) {
    *topology =
        (Topology){.comm = comm, .size = comm->size, .rank = comm->rank, .options = *options};
    topology->options.worker.rank = (int64_t)topology->rank;
    size_t cores = launcher_claim_cores(comm);
    topology->slot = find_slot(topology);
    Reply reply = {0};
    const char *fault = options->fault != NULL ? options->fault : open_gpu(topology, &reply);
    topology->visible_devices = reply.visible_devices;

    Buf mine = {0};
    wire_put_size(&mine, comm->node);
    const char *slurm_name = host_variable("SLURMD_NODENAME");
    wire_put_text(&mine, slurm_name[0] != '\0' ? slurm_name : host_name(&topology->arena));
    wire_put_size(&mine, cores);
    wire_put_int(&mine, options->fell_back);
    wire_put_text(&mine, fault);
    device_write(&mine, &reply.device);
    wire_put_int(&mine, reply.timer);
    WireReader *all = comm_exchange(comm, &topology->arena, &mine);
    buf_free(&mine);
    topology->ranks = ARENA_NEW(&topology->arena, RankInfo, comm->size);
    for (size_t rank = 0; rank < comm->size; rank++) {
        read_rank_info(&all[rank], &topology->arena, &topology->ranks[rank]);
    }
    topology->me = &topology->ranks[topology->rank];
    TRY(check_usable(topology, error));
    for (size_t rank = 0; rank < comm->size; rank++) {
        topology->ranks[rank].gpu = first_on_gpu(topology, rank);
    }
    return STATUS_OK;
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
    gpu_lock_wait(&topology->gpu_lock);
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
    TRY(gpu_lock_start(topology->comm, topology->me->gpu, &topology->gpu_lock, error));
    RankInfo *me = topology->me;
    if (me->fault[0] == '\0') {
        recalibrate(topology, &me->timer);
    }
    Buf mine = {0};
    wire_put_int(&mine, me->timer);
    WireReader *all = comm_exchange(topology->comm, &topology->arena, &mine);
    buf_free(&mine);
    for (size_t other = 0; other < topology->size; other++) {
        topology->ranks[other].timer = (Timer)wire_get_below(&all[other], TIMER_COUNT);
    }
    return STATUS_OK;
}

Status topology_share(Topology *topology, bool allow, Error *error) {
    for (size_t rank = 0; rank < topology->size; rank++) {
        size_t first = topology->ranks[rank].gpu;
        if (first == rank) {
            continue;
        }
        if (allow) {
            return start_sharing(topology, error);
        }
        return error_set(error, STATUS_BAD_INPUT,
                         "ranks %zu and %zu are both on GPU %s of %s. Start one rank per GPU (srun "
                         "--gpus-per-task=1, or mpirun in a job with --gpus-per-node), or add "
                         "--share-gpu to make them take turns",
                         first, rank, topology->ranks[rank].device.pci, topology->ranks[rank].host);
    }
    return STATUS_OK;
}

void topology_stop(Topology *topology) {
    worker_stop(&topology->worker);
    gpu_lock_stop(&topology->gpu_lock);
    arena_free(&topology->arena);
}
