/* The ranks of a job and the messages between them: the only use of MPI. Open MPI spins in its
 * blocking calls, so all waiting here is by polling and sleeping. A process that no launcher
 * started is a job of one rank, and does not start MPI at all. */
#pragma once

#include "util/wire.h"

typedef VEC(struct Transfer) Transfers;

typedef struct Comm {
    size_t rank;
    size_t size;
    size_t node; /* the lowest rank of this node */
    /* Set by whoever finds that a rank has died. comm_agree then keeps this rank's own status. */
    bool broken;

    /* Private to comm.c. */
    bool has_mpi;
    Transfers sends;
    Transfers receives; /* in the order of arrival; a rank's messages to itself start here */
    double last_message_s;
} Comm;

Comm *comm_start(void);
/* Every rank calls it, once all messages have been received. Accepts NULL. If it is broken, MPI
 * cannot be closed, so the whole job is ended with `exit_status` instead. */
void comm_stop(Comm *comm, int exit_status);
const char *comm_library(const Comm *comm, Arena *arena);

/* Takes the message over and leaves `message` empty. Messages to one rank keep their order. */
void comm_send(Comm *comm, size_t to, Buf *message);
/* Never waits. True if `message` now holds one. */
bool comm_receive(Comm *comm, size_t *from, Buf *message);
/* How long the caller may sleep before it receives again: the quieter it has been, the longer. */
double comm_patience_s(const Comm *comm);

/* The rest are collective: every rank calls them, in the same order. */

/* An all-gather of `mine`. Gives a reader for each rank. */
WireReader *comm_exchange(Comm *comm, Arena *arena, const Buf *mine);
/* The status and error of the lowest rank that failed; STATUS_OK if none did. */
Status comm_agree(Comm *comm, Status status, Error *error);
