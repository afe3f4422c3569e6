#include "dist/event_loop.h"

#include "dist/leader.h"
#include "dist/roof_orders.h"

#include <math.h>
#include <stdlib.h>

/* A rank attends to its own worker, and rank 0 to its journal, at least this often. */
enum { MAX_PACKETS_PER_STEP = 256 };

/* No GPU waits for the answer of a rank that neither leads nor has a GPU, so it polls seldom. */
static const double leisurely_s = 0.05;

typedef struct {
    Comm *comm;
    Executor executor;
    Coordinator *coordinator; /* NULL on every rank but 0 */
    VEC(Leader *) leaders;    /* by team; NULL for those that it does not lead */
    bool has_start;
} Loop;

static Leader *leader_of(Loop *loop, size_t team) {
    while (loop->leaders.count <= team) {
        VEC_PUSH(NULL, loop->leaders, NULL);
    }
    if (loop->leaders.items[team] == NULL) {
        loop->leaders.items[team] = leader_make(loop->comm, team);
    }
    return loop->leaders.items[team];
}

static void for_each_leader(const Loop *loop, void (*act)(Leader *)) {
    for (size_t team = 0; team < loop->leaders.count; team++) {
        if (loop->leaders.items[team] != NULL) {
            act(loop->leaders.items[team]);
        }
    }
}

static void disband(Loop *loop) {
    for_each_leader(loop, leader_stop);
    for_each_leader(loop, leader_free);
    loop->leaders.count = 0;
    Buf answer = {0};
    wire_put_int(&answer, PACKET_DISBANDED);
    comm_send(loop->comm, 0, &answer);
}

static void take_packet(Loop *loop, size_t from, WireReader *in) {
    PacketKind kind = (PacketKind)wire_get_below(in, PACKET_KIND_COUNT);
    if (kind == PACKET_REPORTS || kind == PACKET_EXIT || kind == PACKET_DISBANDED) {
        coordinator_on_packet(loop->coordinator, from, kind, in);
    } else if (loop->executor.stopped) {
        return;
    } else if (kind == PACKET_TASKS) {
        executor_on_packet(&loop->executor, from, in);
    } else if (kind == PACKET_RESULTS) {
        Membership membership = packet_get_membership(in);
        leader_on_results(leader_of(loop, membership.team), from, membership.term, in);
    } else if (kind == PACKET_START) {
        loop->has_start = true;
    } else if (kind == PACKET_DISBAND) {
        disband(loop);
    } else if (kind == PACKET_STOP) {
        for_each_leader(loop, leader_stop);
        executor_stop(&loop->executor);
    } else {
        leader_on_order(leader_of(loop, wire_get_below(in, loop->comm->size)), kind, in);
    }
}

/* False if packets are left. */
static bool receive_packets(Loop *loop) {
    Buf packet = {0};
    size_t from = 0;
    int count = 0;
    for (; count < MAX_PACKETS_PER_STEP && comm_receive(loop->comm, &from, &packet); count++) {
        WireReader in = wire_reader(packet.data, packet.size);
        take_packet(loop, from, &in);
    }
    buf_free(&packet);
    return count < MAX_PACKETS_PER_STEP;
}

static double patience_s(const Loop *loop) {
    double patience_s = comm_patience_s(loop->comm);
    bool is_at_leisure =
        loop->executor.retired && loop->leaders.count == 0 && !loop->executor.stopped;
    return is_at_leisure && patience_s > 0 ? leisurely_s : patience_s;
}

/* The leaders send the first tasks before the start, so that compilers work while roofs are
 * measured. */
void loop_run(Topology *topology, const ExecutorOptions *options, Coordinator *coordinator) {
    Loop loop = {.comm = topology->comm, .coordinator = coordinator};
    executor_start(&loop.executor, topology, options);
    PollSet set = {0};
    for (bool is_working = false;;) {
        bool received_all = receive_packets(&loop);
        if (loop.has_start && !is_working) {
            roof_orders_carry_out(coordinator, topology, options, loop.executor.queue.compilers);
            is_working = true;
        }
        if (!loop.executor.stopped) {
            for_each_leader(&loop, leader_step);
        }
        if (coordinator != NULL) {
            coordinator_step(coordinator);
        }
        if (comm_is_cut_off(loop.comm) ||
            (coordinator != NULL ? coordinator_is_over(coordinator) : loop.executor.stopped)) {
            break;
        }
        double sleep_s = is_working ? executor_step(&loop.executor, &set) : (double)INFINITY;
        poll_set_wait(&set, received_all ? fmin(sleep_s, patience_s(&loop)) : 0);
    }
    free(set.items);
    executor_free(&loop.executor);
    for_each_leader(&loop, leader_free);
    free(loop.leaders.items);
}
