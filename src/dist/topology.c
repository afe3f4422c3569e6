#include "dist/topology.h"

#include "dist/launcher.h"
#include "util/host.h"

#include <string.h>

/* The local rank would not do: under --gpus-per-task, ranks see different devices. */
static int64_t find_slot(Crew *crew) {
    static const char *const masks[] = {"ROCR_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES",
                                        "CUDA_VISIBLE_DEVICES", "GPU_DEVICE_ORDINAL"};
    Buf mine = {0};
    wire_put_text(&mine, crew->options.backend);
    for (size_t i = 0; i < COUNT_OF(masks); i++) {
        wire_put_text(&mine, host_variable(masks[i]));
    }
    /* The cpu worker's devices are not the job's GPUs, unless it is told to pretend. */
    bool ignores_masks = strcmp(crew->options.backend, "cpu") == 0 &&
                         host_variable("HIPSWEEP_CPU_DEVICES")[0] == '\0';
    if (ignores_masks) {
        buf_clear(&mine);
        wire_put_text(&mine, crew->options.backend);
    }
    size_t count = 0;
    size_t my_index = 0;
    const WireReader *all =
        link_exchange_on_node(crew->link, &crew->arena, &mine, &count, &my_index);
    int64_t slot = 0;
    for (size_t i = 0; i < my_index; i++) {
        slot += all[i].left == mine.size && memcmp(all[i].at, mine.data, mine.size) == 0;
    }
    buf_free(&mine);
    return slot;
}

/* Returns the fault, or "". */
static const char *open_gpu(Crew *crew, Reply *reply) {
    Error error;
    if (worker_start(&crew->worker, &crew->options, &error) != STATUS_OK) {
        return arena_strdup(&crew->arena, error.text);
    }
    Request request = {.kind = REQUEST_OPEN, .slot = crew->slot, .calibrate = crew->chooses_timer};
    WorkerEvent event = worker_ask(&crew->worker, &request, CREW_OPEN_LIMIT_S, &crew->arena, reply);
    if (event == WORKER_REPLIED && reply->status == STATUS_OK) {
        return "";
    }
    const char *cause = event == WORKER_BUSY ? "the GPU did not answer" : reply->message;
    const char *log = buf_text(&crew->worker.child.log);
    bool adds_news = log[0] != '\0' && event != WORKER_REPLIED;
    const char *fault = arena_printf(&crew->arena, "%s%s%.1500s", cause, adds_news ? "\n" : "",
                                     adds_news ? log : "");
    child_stop(&crew->worker.child);
    return fault;
}

static void read_member(WireReader *in, Arena *arena, Member *member) {
    member->node = (size_t)wire_get_int(in);
    member->host = wire_get_text(in, arena);
    member->cores = (size_t)wire_get_int(in);
    member->fell_back = wire_get_int(in) != 0;
    member->fault = wire_get_text(in, arena);
    member->model = "";
    member->device = (Device){.backend = "",
                              .name = "",
                              .arch = "",
                              .pci = "",
                              .driver = "",
                              .runtime = "",
                              .compiler = "",
                              .libraries = ""};
    if (member->fault[0] == '\0') {
        device_read(in, arena, &member->device);
        member->timer = (Timer)wire_get_below(in, TIMER_COUNT);
        member->model = device_model(arena, &member->device);
    }
}

static Status review(Crew *crew, Error *error) {
    size_t size = link_size(crew->link);
    bool some_have_gpus = false;
    for (size_t rank = 0; rank < size; rank++) {
        some_have_gpus |= !crew->members[rank].fell_back;
    }
    size_t usable = 0;
    for (size_t rank = 0; rank < size; rank++) {
        Member *member = &crew->members[rank];
        if (member->fell_back && some_have_gpus) {
            member->fault = "its node shows no GPU, though others of the job do";
        }
        usable += member->fault[0] == '\0';
    }
    if (usable == 0) {
        return error_set(error, STATUS_FAILED, "no rank has a usable device; rank 0 on %s: %s",
                         crew->members[0].host, crew->members[0].fault);
    }
    if (link_rank(crew->link) == 0 && !some_have_gpus) {
        notice("no GPU found, so kernels run on the cpu worker: its times say nothing about a GPU");
    }
    return STATUS_OK;
}

Status crew_start(Link *link, const CrewOptions *options, Crew *crew, Error *error) {
    *crew = (Crew){.link = link, .options = options->worker, .chooses_timer = options->calibrate};
    crew->options.rank = (int64_t)link_rank(link);
    size_t cores = launcher_claim_cores(link);
    crew->slot = find_slot(crew);
    Reply reply = {0};
    const char *fault = options->fault != NULL ? options->fault : open_gpu(crew, &reply);
    crew->visible_devices = reply.visible_devices;

    Buf mine = {0};
    wire_put_size(&mine, link_node(link));
    wire_put_text(&mine, launcher_node_name(&crew->arena));
    wire_put_size(&mine, cores);
    wire_put_int(&mine, options->fell_back);
    wire_put_text(&mine, fault);
    if (fault[0] == '\0') {
        device_write(&mine, &reply.device);
        wire_put_int(&mine, reply.timer);
    }
    WireReader *all = link_exchange(link, &crew->arena, &mine);
    buf_free(&mine);
    crew->members = ARENA_NEW(&crew->arena, Member, link_size(link));
    for (size_t rank = 0; rank < link_size(link); rank++) {
        read_member(&all[rank], &crew->arena, &crew->members[rank]);
    }
    return review(crew, error);
}

size_t crew_first_on_gpu(const Crew *crew, size_t rank) {
    const Member *member = &crew->members[rank];
    for (size_t other = member->node; other < rank && member->fault[0] == '\0'; other++) {
        const Member *peer = &crew->members[other];
        if (peer->node == member->node && peer->fault[0] == '\0' &&
            strcmp(peer->device.pci, member->device.pci) == 0) {
            return other;
        }
    }
    return rank;
}

/* A worker that fails here is replaced when it is next needed, which is within a turn too. */
static void recalibrate(Crew *crew, Timer *timer) {
    Request request = {.kind = REQUEST_RECALIBRATE, .calibrate = crew->chooses_timer};
    Reply reply = {0};
    turns_wait(&crew->turns);
    WorkerEvent event =
        worker_ask(&crew->worker, &request, CREW_OPEN_LIMIT_S, &crew->arena, &reply);
    if (event == WORKER_REPLIED && reply.status == STATUS_OK) {
        *timer = reply.timer;
    } else {
        child_stop(&crew->worker.child);
    }
    turns_give(&crew->turns);
}

/* Each worker measured its timers' cost as it started, while its neighbours were starting on the
 * same GPU. That cost is taken off every sample, so it is measured again in turns. */
static Status start_taking_turns(Crew *crew, Error *error) {
    size_t rank = link_rank(crew->link);
    const char *gpu = arena_printf(&crew->arena, "%zu", crew_first_on_gpu(crew, rank));
    TRY(turns_start(crew->link, gpu, &crew->turns, error));
    Member *me = &crew->members[rank];
    if (me->fault[0] == '\0') {
        recalibrate(crew, &me->timer);
    }
    Buf mine = {0};
    wire_put_int(&mine, me->timer);
    WireReader *all = link_exchange(crew->link, &crew->arena, &mine);
    buf_free(&mine);
    for (size_t other = 0; other < link_size(crew->link); other++) {
        crew->members[other].timer = (Timer)wire_get_below(&all[other], TIMER_COUNT);
    }
    return STATUS_OK;
}

Status crew_share(Crew *crew, bool allow, Error *error) {
    for (size_t rank = 0; rank < link_size(crew->link); rank++) {
        size_t first = crew_first_on_gpu(crew, rank);
        if (first == rank) {
            continue;
        }
        if (allow) {
            return start_taking_turns(crew, error);
        }
        return error_set(error, STATUS_BAD_INPUT,
                         "ranks %zu and %zu are both on GPU %s of %s. Start one rank a GPU (srun "
                         "--gpus-per-task=1, or mpirun in a job with --gpus-per-node), or add "
                         "--share-gpu to make them take turns",
                         first, rank, crew->members[rank].device.pci, crew->members[rank].host);
    }
    return STATUS_OK;
}

void crew_stop(Crew *crew) {
    child_stop(&crew->worker.child);
    turns_stop(&crew->turns);
    arena_free(&crew->arena);
}
