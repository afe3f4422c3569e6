#include "dist/comm.h"

#include "dist/launch_env.h"
#include "dist/launcher.h"
#include "dist/liveness.h"
#include "util/host.h"
#include "util/map.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double min_sleep_s = 100e-6;
/* A poll takes about 0.1 ms on a slow machine, so waiting costs about 1 % of a core. */
static const double max_sleep_s = 10e-3;
static const double sleep_alone_s = 0.1;

static void free_messages(Buf *messages, size_t count) {
    for (size_t i = 0; i < count; i++) {
        buf_free(&messages[i]);
    }
}

/* Both names count: a launcher may pass Slurm's on to other nodes, and a host may be several. */
static void find_nodes(Comm *comm) {
    Arena scratch = {0};
    Buf mine = {0};
    wire_put_text(&mine, launcher_host(&scratch));
    wire_put_text(&mine, host_name(&scratch));
    WireReader *all = comm_gather(comm, &scratch, &mine);
    size_t count = all == NULL ? 0 : comm->size;
    comm->nodes = ARENA_NEW(&comm->arena, size_t, count);
    comm->hosts = ARENA_NEW(&comm->arena, const char *, count);
    Buf *answers = ARENA_NEW(&scratch, Buf, count);
    Map first_ranks = {0};
    for (size_t rank = 0; rank < count; rank++) {
        WireReader *in = &all[rank];
        comm->nodes[rank] = in->left == 0 ? rank : *map_entry(&first_ranks, in->at, in->left, rank);
        comm->hosts[rank] = wire_get_text(in, &comm->arena);
        wire_put_size(&answers[rank], comm->nodes[rank]);
    }
    WireReader answer = comm_scatter(comm, &scratch, answers);
    comm->node = wire_get_below(&answer, comm->size);
    map_free(&first_ranks);
    free_messages(answers, count);
    buf_free(&mine);
    arena_free(&scratch);
}

Comm *comm_start(void) {
    World world;
    Liveness *liveness = liveness_start(launch_offers_mpi(), &world);
    Comm *comm = mem_alloc(1, sizeof *comm);
    *comm = (Comm){
        .rank = world.rank, .size = world.size, .liveness = liveness, .transport = world.transport};
    find_nodes(comm);
    return comm;
}

int comm_stop(Comm *comm, int exit_status) {
    if (comm == NULL) {
        return exit_status;
    }
    exit_status = liveness_stop(comm->liveness, exit_status);
    free_messages(comm->to_self.items, comm->to_self.count);
    free(comm->to_self.items);
    arena_free(&comm->arena);
    free(comm);
    return exit_status;
}

const char *comm_library(const Comm *comm, Arena *arena) {
    return comm != NULL && comm->transport == NULL ? "" : transport_library(arena);
}

const char *comm_host(const Comm *comm, size_t rank) {
    return comm->hosts[rank];
}

size_t comm_node(const Comm *comm, size_t rank) {
    return comm->nodes[rank];
}

void comm_send(Comm *comm, size_t to, Buf *message) {
    if (to == comm->rank) {
        VEC_PUSH(NULL, comm->to_self, *message);
        *message = (Buf){0};
    } else if (comm_is_lost(comm, to) || comm_is_cut_off(comm)) {
        buf_free(message);
    } else {
        transport_send(comm->transport, CHANNEL_WORK, to, message);
        comm->last_message_s = host_now_s();
    }
}

bool comm_receive(Comm *comm, size_t *from, Buf *message) {
    if (comm->to_self.count > 0) {
        buf_free(message);
        *message = comm->to_self.items[0];
        *from = comm->rank;
        memmove(comm->to_self.items, comm->to_self.items + 1, --comm->to_self.count * sizeof(Buf));
        return true;
    }
    while (comm->size > 1 && transport_receive(comm->transport, CHANNEL_WORK, from, message)) {
        if (!comm_is_lost(comm, *from)) {
            comm->last_message_s = host_now_s();
            return true;
        }
    }
    return false;
}

static double backed_off_s(double quiet_since_s) {
    return fmin(fmax((host_now_s() - quiet_since_s) / 8, min_sleep_s), max_sleep_s);
}

double comm_patience_s(const Comm *comm) {
    if (comm->to_self.count > 0) {
        return 0;
    }
    return comm->size == 1 ? sleep_alone_s : backed_off_s(comm->last_message_s);
}

bool comm_is_lost(const Comm *comm, size_t rank) {
    return liveness_is_lost(comm->liveness, rank);
}

bool comm_take_lost(Comm *comm, size_t *rank) {
    return liveness_take_lost(comm->liveness, rank);
}

const char *comm_loss(const Comm *comm, size_t rank) {
    return liveness_loss(comm->liveness, rank);
}

bool comm_is_cut_off(const Comm *comm) {
    return liveness_is_cut_off(comm->liveness);
}

void comm_limit_blocking(Comm *comm, double limit_s) {
    liveness_limit_blocking(comm->liveness, limit_s);
}

static WireReader read_copy(Arena *arena, const Buf *message) {
    return wire_reader(arena_copy(arena, buf_text(message), message->size, 1), message->size);
}

void comm_tell(Comm *comm, size_t to, Buf *message) {
    if (comm_is_lost(comm, to) || comm_is_cut_off(comm)) {
        buf_free(message);
    } else {
        transport_send(comm->transport, CHANNEL_COLLECTIVE, to, message);
    }
}

static void send_copy(Comm *comm, size_t to, const Buf *message) {
    Buf copy = {0};
    buf_add(&copy, buf_text(message), message->size);
    comm_tell(comm, to, &copy);
}

/* Once it has given a rank up, it never reads from it again, so no message is taken for another. */
bool comm_await(Comm *comm, size_t from, Buf *message) {
    for (double start_s = host_now_s(); !comm_is_lost(comm, from) && !comm_is_cut_off(comm);) {
        if (transport_receive_from(comm->transport, from, message)) {
            return true;
        }
        host_sleep_s(backed_off_s(start_s));
    }
    return false;
}

static WireReader await_message(Comm *comm, Arena *arena, size_t from) {
    Buf message = {0};
    comm_await(comm, from, &message);
    WireReader reader = read_copy(arena, &message);
    buf_free(&message);
    return reader;
}

WireReader *comm_gather(Comm *comm, Arena *arena, const Buf *mine) {
    if (comm->rank != 0) {
        send_copy(comm, 0, mine);
        return NULL;
    }
    WireReader *readers = ARENA_NEW(arena, WireReader, comm->size);
    readers[0] = read_copy(arena, mine);
    for (size_t rank = 1; rank < comm->size; rank++) {
        readers[rank] = await_message(comm, arena, rank);
    }
    return readers;
}

/* Rank r gets messages[r * stride]. */
static WireReader hand_out(Comm *comm, Arena *arena, const Buf *messages, size_t stride) {
    if (comm->rank != 0) {
        return await_message(comm, arena, 0);
    }
    for (size_t rank = 1; rank < comm->size; rank++) {
        send_copy(comm, rank, &messages[rank * stride]);
    }
    return read_copy(arena, &messages[0]);
}

WireReader comm_broadcast(Comm *comm, Arena *arena, const Buf *message) {
    return hand_out(comm, arena, message, 0);
}

WireReader comm_scatter(Comm *comm, Arena *arena, const Buf *by_rank) {
    return hand_out(comm, arena, by_rank, 1);
}

/* A rank's message is its number and its bytes, and a node's is those of its ranks in a row. */
static WireReader relay_within_nodes(Comm *comm, Arena *arena, const Buf *mine) {
    const WireReader *all = comm_gather(comm, arena, mine);
    size_t count = all == NULL ? 0 : comm->size;
    Buf *by_node = ARENA_NEW(arena, Buf, count);
    Buf *by_rank = ARENA_NEW(arena, Buf, count);
    for (size_t rank = 0; rank < count; rank++) {
        buf_add(&by_node[comm->nodes[rank]], all[rank].at, all[rank].left);
    }
    for (size_t rank = 0; rank < count; rank++) {
        by_rank[rank] = by_node[comm->nodes[rank]];
    }
    WireReader relayed = comm_scatter(comm, arena, by_rank);
    free_messages(by_node, count);
    return relayed;
}

NodeMessages comm_exchange_on_node(Comm *comm, Arena *arena, const Buf *mine) {
    Buf framed = {0};
    wire_put_size(&framed, comm->rank);
    wire_put_bytes(&framed, buf_text(mine), mine->size);
    WireReader in = relay_within_nodes(comm, arena, &framed);
    if (in.left == 0) {
        in = read_copy(arena, &framed);
    }
    buf_free(&framed);
    VEC(size_t) ranks = {0};
    VEC(WireReader) readers = {0};
    size_t own = 0;
    while (in.left > 0 && !in.damaged) {
        size_t rank = wire_get_below(&in, comm->size);
        Bytes bytes = wire_get_bytes(&in);
        own = rank == comm->rank ? ranks.count : own;
        VEC_PUSH(arena, ranks, rank);
        VEC_PUSH(arena, readers, wire_reader(bytes.data, bytes.size));
    }
    return (NodeMessages){ranks.count, own, ranks.items, readers.items};
}

Status comm_agree(Comm *comm, Status status, Error *error) {
    Arena arena = {0};
    Buf message = {0};
    if (status != STATUS_OK) {
        wire_put_int(&message, status);
        wire_put_text(&message, error->text);
    }
    const WireReader *all = comm_gather(comm, &arena, &message);
    for (size_t rank = 1; all != NULL && rank < comm->size && message.size == 0; rank++) {
        buf_add(&message, all[rank].at, all[rank].left);
    }
    WireReader verdict = comm_broadcast(comm, &arena, &message);
    if (comm_is_cut_off(comm)) {
        status = error_set(error, STATUS_STOPPED, "%s", "");
    } else if (verdict.left > 0) {
        status = (Status)wire_get_int(&verdict);
        error_set(error, status, "%s", wire_get_text(&verdict, &arena));
    }
    buf_free(&message);
    arena_free(&arena);
    return status;
}
