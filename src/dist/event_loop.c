#include "dist/event_loop.h"

#include "util/host.h"
#include "util/timeout_clock.h"

#include <math.h>
#include <stdlib.h>

enum {
    /* Rank 0 attends to its own worker and its journal at least this often. */
    MAX_PACKETS_PER_STEP = 256,
    HEARTBEATS_PER_LIMIT = 8,
    /* Rank 0 may be waiting for a file system, so the others give it this many times as long. */
    COORDINATOR_PATIENCE = 15,
};

static const double default_silence_s = 120;

typedef struct {
    Comm *comm;
    Executor executor;
    Coordinator *coordinator; /* NULL on every rank but 0 */
    double silence_limit_s;
    /* By timeout_clock_s. */
    double heartbeat_s;
    double *last_seen_s; /* by rank; infinite once it has exited or is given up for dead */
} Loop;

static void reset_heartbeat(Loop *loop) {
    loop->heartbeat_s = timeout_clock_s();
    for (size_t rank = 0; rank < loop->comm->size; rank++) {
        loop->last_seen_s[rank] = loop->heartbeat_s;
    }
}

/* Plain srun lets a job go on when one of its ranks has died, and MPI does not notice. So rank 0
 * and the others send each other empty packets, and a long silence ends the job. */
static void step_heartbeat(Loop *loop) {
    double now_s = timeout_clock_s();
    if (now_s < loop->heartbeat_s + loop->silence_limit_s / HEARTBEATS_PER_LIMIT) {
        return;
    }
    loop->heartbeat_s = now_s;
    bool leads = loop->coordinator != NULL;
    double limit_s = loop->silence_limit_s * (leads ? 1 : COORDINATOR_PATIENCE);
    for (size_t peer = leads ? 1 : 0; peer < (leads ? loop->comm->size : 1); peer++) {
        if (now_s - loop->last_seen_s[peer] > limit_s) {
            loop->comm->broken = true;
            loop->last_seen_s[peer] = INFINITY;
            if (leads) {
                coordinator_lose_rank(loop->coordinator, peer);
            } else {
                notice("rank %zu ends the job, since rank 0 has gone silent", loop->comm->rank);
            }
        } else if (!leads || !loop->coordinator->stopping) {
            comm_send(loop->comm, peer, &(Buf){0});
        }
    }
}

/* False if packets are left. */
static bool receive_packets(Loop *loop) {
    Buf packet = {0};
    size_t from = 0;
    int count = 0;
    for (; count < MAX_PACKETS_PER_STEP && comm_receive(loop->comm, &from, &packet); count++) {
        if (isinf(loop->last_seen_s[from]) && from != loop->comm->rank) {
            continue;
        }
        loop->last_seen_s[from] = timeout_clock_s();
        WireReader in = wire_reader(packet.data, packet.size);
        while (in.left > 0 && !in.damaged) {
            MsgKind kind = (MsgKind)wire_get_below(&in, MSG_KIND_COUNT);
            loop->last_seen_s[from] = kind == MSG_EXIT ? (double)INFINITY : loop->last_seen_s[from];
            if (kind <= MSG_STOP) {
                executor_on_message(&loop->executor, kind, &in);
            } else {
                coordinator_on_message(loop->coordinator, from, kind, &in);
            }
        }
    }
    buf_free(&packet);
    return count < MAX_PACKETS_PER_STEP;
}

void loop_run(Topology *topology, const ExecutorOptions *options, Coordinator *coordinator) {
    Comm *comm = topology->comm;
    Loop loop = {.comm = comm,
                 .coordinator = coordinator,
                 .last_seen_s = ARENA_NEW(&topology->arena, double, comm->size)};
    executor_start(&loop.executor, topology, options);
    if (!parse_real(host_variable("HIPSWEEP_SILENCE_SECONDS"), &loop.silence_limit_s) ||
        loop.silence_limit_s <= 0) {
        loop.silence_limit_s = default_silence_s;
    }
    /* Rank 0 takes its first tasks now, so that its compilers work while roofs are measured. */
    if (coordinator != NULL) {
        coordinator_dispatch(coordinator);
        receive_packets(&loop);
    }
    coordinator_measure_roofs(coordinator, topology, options, loop.executor.queue.compilers);
    reset_heartbeat(&loop);
    PollSet set = {0};
    for (;;) {
        bool received_all = receive_packets(&loop);
        if (coordinator != NULL) {
            coordinator_step(coordinator);
        }
        if (coordinator != NULL ? coordinator_is_over(coordinator)
                                : loop.executor.stopped || comm->broken) {
            break;
        }
        step_heartbeat(&loop);
        double sleep_s = executor_step(&loop.executor, &set);
        poll_set_wait(&set, received_all ? fmin(sleep_s, comm_patience_s(comm)) : 0);
    }
    free(set.items);
    executor_free(&loop.executor);
}
