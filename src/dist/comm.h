/* The ranks of a job and the messages between them. Open MPI spins in its blocking calls, so all
 * waiting here is by polling and sleeping, and none is for a rank that has fallen silent: that one
 * is lost, as liveness.h describes. Rank 0 is never lost, since the job ends with it. A process
 * that no launcher started is a job of one rank, and does not start MPI at all. */
#pragma once

#include "util/wire.h"

typedef struct Comm {
    size_t rank;
    size_t size;
    size_t node; /* the lowest rank of this node */

    /* Private to comm.c. */
    struct Liveness *liveness;
    struct Transport *transport; /* NULL without MPI */
    Arena arena;
    size_t *nodes;      /* by rank; only on rank 0 */
    const char **hosts; /* the same */
    VEC(Buf) to_self;
    double last_message_s;
} Comm;

Comm *comm_start(void);
/* Every rank calls it, and gets rank 0's `exit_status`. Accepts NULL. It does not return if a lost
 * rank stays silent: the launcher then ends the job. */
int comm_stop(Comm *comm, int exit_status);
const char *comm_library(const Comm *comm, Arena *arena);
/* Only on rank 0. The host is "" if that rank was lost before it could say. */
const char *comm_host(const Comm *comm, size_t rank);
size_t comm_node(const Comm *comm, size_t rank);

/* Takes the message over and leaves `message` empty. Messages to one rank keep their order. Those
 * to and from a lost rank are dropped. */
void comm_send(Comm *comm, size_t to, Buf *message);
/* Never waits. True if `message` now holds one. */
bool comm_receive(Comm *comm, size_t *from, Buf *message);
/* How long the caller may sleep before it receives again: the quieter it has been, the longer. */
double comm_patience_s(const Comm *comm);

/* Every rank learns of a loss, a moment after rank 0. */
bool comm_is_lost(const Comm *comm, size_t rank);
/* Gives each lost rank once. */
bool comm_take_lost(Comm *comm, size_t *rank);
/* Why that rank is lost. */
const char *comm_loss(const Comm *comm, size_t rank);
/* This rank is lost itself, or the job is being ended in a hurry. It should stop its work. */
bool comm_is_cut_off(const Comm *comm);
/* For a command that must end soon. Replaces the time for which this rank may be blocked in a
 * system call before it is lost, and gives ranks that fall silent together no extra time. */
void comm_limit_blocking(Comm *comm, double limit_s);

/* The rest are collective: every rank calls them, in the same order. They pass through rank 0,
 * which sends or receives one message for each rank. A rank that is cut off reads empty ones. */

/* What the others are made of, for one message between rank 0 and another rank. The first is like
 * comm_send. The second waits, and is false if that rank is lost or this one is cut off. */
void comm_tell(Comm *comm, size_t to, Buf *message);
bool comm_await(Comm *comm, size_t from, Buf *message);

/* Rank 0 gets a reader for each rank, which is empty for one that was lost. The others get NULL. */
WireReader *comm_gather(Comm *comm, Arena *arena, const Buf *mine);
/* Rank 0's `message`. */
WireReader comm_broadcast(Comm *comm, Arena *arena, const Buf *message);
/* This rank's part of rank 0's `by_rank`. */
WireReader comm_scatter(Comm *comm, Arena *arena, const Buf *by_rank);

/* What the ranks of a node have sent, in their order, without those that are lost. */
typedef struct {
    size_t count;
    size_t own; /* this rank's place, which it has even if it is cut off */
    size_t *ranks;
    WireReader *readers;
} NodeMessages;

NodeMessages comm_exchange_on_node(Comm *comm, Arena *arena, const Buf *mine);
/* The status and error of the lowest rank that failed; STATUS_OK if none did. STATUS_STOPPED on a
 * rank that is cut off. */
Status comm_agree(Comm *comm, Status status, Error *error);
