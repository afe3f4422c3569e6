/* A ticket lock on a GPU that several ranks of a node share, with --share-gpu. */
#pragma once

#include "dist/comm.h"

/* Zeroed, the GPU is this rank's alone and it always holds the lock. */
typedef struct {
    struct TicketQueue *queues; /* in the node's shared memory, one for each rank */
    size_t queue_count;
    size_t queue;
    bool has_ticket;
    unsigned ticket;
} GpuLock;

/* Every rank calls it, with the lowest rank that is on the same GPU. */
Status gpu_lock_start(Comm *comm, size_t gpu, GpuLock *gpu_lock, Error *error);
/* Takes a ticket if it has none, and says whether it now holds the lock. Never waits. */
bool gpu_lock_try(GpuLock *gpu_lock);
void gpu_lock_wait(GpuLock *gpu_lock);
/* A rank that has taken a ticket must go on to get the lock and release it. */
void gpu_lock_release(GpuLock *gpu_lock);
void gpu_lock_stop(GpuLock *gpu_lock);
