/* Turns on a GPU that several ranks of a node share, first come first served. */
#ifndef HIPSWEEP_DIST_GPU_LOCK_H
#define HIPSWEEP_DIST_GPU_LOCK_H

#include "dist/comm.h"

/* Zeroed, the GPU is this rank's alone and it always has the turn. */
typedef struct {
    struct TurnQueue *queues; /* in the node's shared memory, one for each of its ranks */
    size_t queue_count;
    size_t queue;
    bool has_ticket;
    unsigned ticket;
} Turns;

/* Every rank calls it. Ranks of a node that give the same `gpu` take turns. */
Status turns_start(Link *link, const char *gpu, Turns *turns, Error *error);
/* Joins the queue if it has not, and says whether the turn has come. Never waits. */
bool turns_take(Turns *turns);
void turns_wait(Turns *turns);
/* Ends the turn. A rank that has joined the queue must go on to take its turn and give it up. */
void turns_give(Turns *turns);
void turns_stop(Turns *turns);

#endif
