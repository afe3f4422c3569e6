/* The ranks of a job and the messages between them: the only use of MPI. Open MPI spins in its
 * blocking calls, so all waiting here is by polling and sleeping. A process that no launcher
 * started is a job of one rank, and does not start MPI at all. */
#ifndef HIPSWEEP_DIST_COMM_H
#define HIPSWEEP_DIST_COMM_H

#include "util/wire.h"

typedef struct Link Link;

Link *link_start(void);
/* Every rank calls it, once all messages have been received. Accepts NULL. A broken link cannot be
 * closed, so the whole job is ended with `exit_status` instead. */
void link_stop(Link *link, int exit_status);
/* Declares that another rank has died. From then on, link_agree keeps this rank's own status. */
void link_break(Link *link);
bool link_is_broken(const Link *link);

size_t link_rank(const Link *link);
size_t link_size(const Link *link);
/* The lowest rank of this node. */
size_t link_node(const Link *link);
const char *link_library(const Link *link, Arena *arena);

/* Takes the message over and leaves `message` empty. Messages to one rank keep their order. */
void link_send(Link *link, size_t to, Buf *message);
/* Never waits. True if `message` now holds one. */
bool link_receive(Link *link, size_t *from, Buf *message);
/* How long the caller may sleep before it receives again: longer, the longer it has been quiet. */
double link_patience_s(const Link *link);

/* Every rank makes each of the calls below, in the same order. */

/* A reader for the `mine` of each rank, or of each rank of this node in the order of their ranks.
 */
WireReader *link_exchange(Link *link, Arena *arena, const Buf *mine);
WireReader *link_exchange_on_node(Link *link, Arena *arena, const Buf *mine, size_t *count,
                                  size_t *my_index);
/* The status and error of the lowest rank that failed; STATUS_OK if none did. */
Status link_agree(Link *link, Status status, Error *error);

#endif
