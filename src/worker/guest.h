/* The back end as a guest in a user's process, with any number of threads, streams and GPUs.
 * Between guest_enter and guest_leave, a thread may call the functions of backend.h that load,
 * launch, allocate and set. Only libhipsweep has this. */
#pragma once

#include "worker/backend.h"

/* One GPU. */
typedef struct Guest Guest;

/* The guest lives in `arena`, and `device` lacks `compiler` and `libraries`. STATUS_BAD_INPUT if
 * there is no such GPU. */
Status guest_open(Arena *arena, int ordinal, Device *device, const Guest **guest, Error *error);

/* Makes the GPU this thread's current one, until guest_leave. If it fails, nothing is to be left.
 */
Status guest_enter(const Guest *guest, void *stream, Error *error);
void guest_leave(void);

/* Until guest_leave, this thread may load and allocate even while a graph is being captured. */
void guest_allow_setup(void);
/* Zeroed memory, which is ready for any stream on return. */
Status guest_alloc_zeroed(int64_t bytes, void **memory, Error *error);
void guest_release(void *memory);

/* Work with the same identity never runs at the same time. */
typedef struct {
    uint64_t stream;
    uint64_t capture; /* 0 unless the stream is being captured */
} QueueIdentity;

/* False if it cannot be told. */
bool guest_identify_queue(QueueIdentity *identity);

/* Until guest_leave, this thread has the vendor libraries' handles for its stream to itself. */
void guest_take_handles(void);
