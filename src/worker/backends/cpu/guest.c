/* The emulated GPU as a guest. Its memory is the host's, and one thread at a time runs on it. */
#include "worker/guest.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 256 };

#ifdef HIPSWEEP_GUEST /* a worker has this from its compiler */
const char backend_name[] = "cpu";
#endif

struct Guest {
    int ordinal;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void *current_stream;

Status guest_open(Arena *arena, int ordinal, Device *device, const Guest **guest, Error *error) {
    if (ordinal != 0) {
        return error_set(error, STATUS_BAD_INPUT, "there is no GPU %d, but only GPU 0", ordinal);
    }
    *guest = ARENA_NEW(arena, Guest, 1);
    int64_t visible = 0;
    pthread_mutex_lock(&lock);
    Status status = backend_open(arena, 0, device, &visible, error);
    pthread_mutex_unlock(&lock);
    return status;
}

Status guest_enter(const Guest *guest, void *stream, Error *error) {
    (void)guest;
    (void)error;
    pthread_mutex_lock(&lock);
    current_stream = stream;
    return STATUS_OK;
}

void guest_leave(void) {
    pthread_mutex_unlock(&lock);
}

void guest_allow_setup(void) {
}

Status guest_alloc_zeroed(int64_t bytes, void **memory, Error *error) {
    if (posix_memalign(memory, ALIGNMENT, (size_t)bytes) != 0) {
        return error_set(error, STATUS_UNSUPPORTED, "out of memory");
    }
    memset(*memory, 0, (size_t)bytes);
    return STATUS_OK;
}

void guest_release(void *memory) {
    free(memory);
}

bool guest_identify_queue(QueueIdentity *identity) {
    *identity = (QueueIdentity){.stream = (uintptr_t)current_stream};
    return true;
}

void guest_take_handles(void) {
}
