#include "dist/event_loop.h"

#include <math.h>
#include <stdlib.h>

/* Rank 0 attends to its own worker and its journal at least this often. */
enum { MAX_PACKETS_PER_STEP = 256 };

typedef struct {
    Comm *comm;
    Executor executor;
    Coordinator *coordinator; /* NULL on every rank but 0 */
} Loop;

/* False if packets are left. */
static bool receive_packets(Loop *loop) {
    Buf packet = {0};
    size_t from = 0;
    int count = 0;
    for (; count < MAX_PACKETS_PER_STEP && comm_receive(loop->comm, &from, &packet); count++) {
        WireReader in = wire_reader(packet.data, packet.size);
        while (in.left > 0 && !in.damaged) {
            MsgKind kind = (MsgKind)wire_get_below(&in, MSG_KIND_COUNT);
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
    Loop loop = {.comm = comm, .coordinator = coordinator};
    executor_start(&loop.executor, topology, options);
    /* Rank 0 takes its first tasks now, so that its compilers work while roofs are measured. */
    if (coordinator != NULL) {
        coordinator_dispatch(coordinator);
        receive_packets(&loop);
    }
    coordinator_measure_roofs(coordinator, topology, options, loop.executor.queue.compilers);
    PollSet set = {0};
    for (;;) {
        bool received_all = receive_packets(&loop);
        if (coordinator != NULL) {
            coordinator_step(coordinator);
        }
        if (comm_is_cut_off(comm) ||
            (coordinator != NULL ? coordinator_is_over(coordinator) : loop.executor.stopped)) {
            break;
        }
        double sleep_s = executor_step(&loop.executor, &set);
        poll_set_wait(&set, received_all ? fmin(sleep_s, comm_patience_s(comm)) : 0);
    }
    free(set.items);
    executor_free(&loop.executor);
}
