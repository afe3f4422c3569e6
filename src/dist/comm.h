/* The ranks of a job and the messages between them: the only use of MPI. Open MPI spins in its
 * blocking calls, so all waiting here is by polling and sleeping. A process that no launcher
 * started is a job of one rank, and does not start MPI at all. */
#ifndef HIPSWEEP_DIST_COMM_H
#define HIPSWEEP_DIST_COMM_H

#include "util/wire.h"

typedef struct Comm Comm;

Comm *comm_start(void);
/* Every rank calls it, once all messages have been received. Accepts NULL. After comm_break, MPI
 * cannot be closed, so the whole job is ended with `exit_status` instead. */
void comm_stop(Comm *comm, int exit_status);
/* Declares that another rank has died. From then on, comm_agree keeps this rank's own status. */
void comm_break(Comm *comm);
bool comm_is_broken(const Comm *comm);

size_t comm_rank(const Comm *comm);
size_t comm_size(const Comm *comm);
/* The lowest rank of this node. */
size_t comm_node(const Comm *comm);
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

#endif
