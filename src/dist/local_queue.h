/* The tasks that a rank has been dealt, with their programs compiling ahead of the GPU. */
#ifndef HIPSWEEP_DIST_LOCAL_QUEUE_H
#define HIPSWEEP_DIST_LOCAL_QUEUE_H

#include "compile/pool.h"
#include "dist/messages.h"

#define NO_CONTEST SIZE_MAX

typedef struct HeldBatch {
    Arena arena;
    Batch batch;
    const Build *reference; /* NULL if the case has none */
    VEC(struct HeldTask *) tasks;
} HeldBatch;

typedef struct HeldTask {
    HeldBatch *held;
    const Order *order;
    const Build **builds; /* for each call; NULL for a library's */
} HeldTask;

/* Zeroed but for `compilers`, it is empty. */
typedef struct {
    CompilePool *compilers;
    VEC(HeldBatch *) batches;
    Arena source_arena;
    Sources sources;
} Hand;

void hand_add_source(Hand *hand, WireReader *in);
void hand_add_batch(Hand *hand, WireReader *in);
bool hand_has_contest(const Hand *hand, size_t contest);

/* A task whose programs are compiled, or NULL. Loading a case runs its reference again, so while
 * tasks of the `loaded` one are compiling, only a batch that is wholly ready goes before them. */
HeldTask *hand_pick(const Hand *hand, size_t loaded);
/* Frees the task, and its batch with its last task. */
void hand_drop(Hand *hand, HeldTask *task);
/* Drops about the later half of the tasks, never `busy` or an anchor, and writes NOTE_RETURNED. */
void hand_give_back(Hand *hand, const HeldTask *busy, Buf *out);

/* Stops the compilers too. */
void hand_free(Hand *hand);

#endif
