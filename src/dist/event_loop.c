#include "dist/event_loop.h"

#include "util/host.h"
#include "util/timeout_clock.h"

#include <math.h>
#include <stdlib.h>

enum {
    /* Rank 0 turns to its own worker and its journal at least this often, however much arrives. */
    MESSAGES_A_TURN = 256,
    BEATS_A_SILENCE = 8,
    /* Rank 0 may be waiting for a file system, so the others give it this many times as long. */
    COORDINATOR_PATIENCE = 15,
};

static const double default_silence_s = 120;

/* Plain srun lets a job go on when one of its ranks has died, and MPI does not notice. So rank 0
 * and the others send each other empty messages, and a long silence ends the job. */
typedef struct {
    double limit_s;
    double beat_s;
    double *heard_s; /* by rank, on the awake clock; infinite once it has said goodbye */
} Heartbeat;

static Heartbeat heartbeat_start(const Comm *comm) {
    Heartbeat heartbeat = {.beat_s = timeout_clock_s(),
                           .heard_s = mem_alloc(comm_size(comm), sizeof(double))};
    for (size_t rank = 0; rank < comm_size(comm); rank++) {
        heartbeat.heard_s[rank] = heartbeat.beat_s;
    }
    if (!parse_real(host_variable("HIPSWEEP_SILENCE_SECONDS"), &heartbeat.limit_s) ||
        heartbeat.limit_s <= 0) {
        heartbeat.limit_s = default_silence_s;
    }
    return heartbeat;
}

static void heartbeat_step(Heartbeat *heartbeat, Comm *comm, Coordinator *coordinator) {
    double now_s = timeout_clock_s();
    if (now_s < heartbeat->beat_s + heartbeat->limit_s / BEATS_A_SILENCE) {
        return;
    }
    heartbeat->beat_s = now_s;
    bool leads = coordinator != NULL;
    for (size_t peer = leads ? 1 : 0; peer < (leads ? comm_size(comm) : 1); peer++) {
        if (now_s - heartbeat->heard_s[peer] >
            heartbeat->limit_s * (leads ? 1 : COORDINATOR_PATIENCE)) {
            comm_break(comm);
            heartbeat->heard_s[peer] = INFINITY;
            if (leads) {
                coordinator_lose_rank(coordinator, peer);
            } else {
                notice("rank %zu ends the job, since rank 0 has gone silent", comm_rank(comm));
            }
        } else if (!leads || !coordinator_is_stopping(coordinator)) {
            comm_send(comm, peer, &(Buf){0});
        }
    }
}

/* False if messages are left. */
static bool hear_messages(Comm *comm, Executor *rank, Coordinator *coordinator,
                          Heartbeat *heartbeat, Buf *message) {
    for (int count = 0; count < MESSAGES_A_TURN; count++) {
        size_t from = 0;
        if (!comm_receive(comm, &from, message)) {
            return true;
        }
        if (isinf(heartbeat->heard_s[from]) && from != comm_rank(comm)) {
            continue; /* it was given up for dead */
        }
        heartbeat->heard_s[from] = timeout_clock_s();
        WireReader in = wire_reader(message->data, message->size);
        while (in.left > 0 && !in.damaged) {
            MsgKind kind = (MsgKind)wire_get_below(&in, MSG_KIND_COUNT);
            heartbeat->heard_s[from] =
                kind == MSG_EXIT ? (double)INFINITY : heartbeat->heard_s[from];
            if (kind <= MSG_STOP) {
                executor_on_message(rank, kind, &in);
            } else {
                coordinator_on_message(coordinator, from, kind, &in);
            }
        }
    }
    return false;
}

/* Rank 0 takes its first hand beforehand, so that its compilers work while the probes run. */
static void measure_roofs(Topology *topology, const ExecutorOptions *options, Executor *rank,
                          Coordinator *coordinator) {
    if (coordinator != NULL) {
        Heartbeat heartbeat = heartbeat_start(topology->comm);
        Buf message = {0};
        coordinator_dispatch(coordinator);
        hear_messages(topology->comm, rank, coordinator, &heartbeat, &message);
        buf_free(&message);
        free(heartbeat.heard_s);
    }
    coordinator_measure_roofs(coordinator, topology, options, executor_compilers(rank));
}

void loop_run(Topology *topology, const ExecutorOptions *options, Coordinator *coordinator) {
    Comm *comm = topology->comm;
    Executor *rank = executor_start(topology, options);
    measure_roofs(topology, options, rank, coordinator);
    Heartbeat heartbeat = heartbeat_start(comm);
    Buf message = {0};
    PollSet set = {0};
    for (;;) {
        bool heard_all = hear_messages(comm, rank, coordinator, &heartbeat, &message);
        if (coordinator != NULL) {
            coordinator_step(coordinator);
        }
        if (coordinator != NULL ? coordinator_is_over(coordinator)
                                : executor_has_stopped(rank) || comm_is_broken(comm)) {
            break;
        }
        heartbeat_step(&heartbeat, comm, coordinator);
        double sleep_s = executor_step(rank, &set);
        poll_set_wait(&set, heard_all ? fmin(sleep_s, comm_patience_s(comm)) : 0);
    }
    free(heartbeat.heard_s);
    free(set.items);
    buf_free(&message);
    executor_free(rank);
}
