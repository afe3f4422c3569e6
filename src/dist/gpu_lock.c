#include "dist/gpu_lock.h"

#include "util/host.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <unistd.h>

struct TicketQueue {
    atomic_uint next_ticket;
    atomic_uint serving;
};

static Status map_queues(const char *name, GpuLock *gpu_lock, Error *error) {
    size_t bytes = gpu_lock->queue_count * sizeof *gpu_lock->queues;
    int fd = shm_open(name, O_RDWR | O_CREAT, 0600);
    void *memory = fd >= 0 && ftruncate(fd, (off_t)bytes) == 0
                       ? mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0)
                       : MAP_FAILED;
    Status status = STATUS_OK;
    if (memory == MAP_FAILED) {
        status = error_from_errno(error, "--share-gpu: cannot make the shared memory %s", name);
    } else {
        gpu_lock->queues = memory;
    }
    if (fd >= 0) {
        close(fd);
    }
    return status;
}

Status gpu_lock_start(Comm *comm, size_t gpu, GpuLock *gpu_lock, Error *error) {
    Arena arena = {0};
    Buf mine = {0};
    wire_put_text(&mine, arena_printf(&arena, "/hipsweep-%ld-%.6f", (long)getpid(), host_now_s()));
    const char *name = wire_get_text(&comm_exchange(comm, &arena, &mine)[comm->node], &arena);
    *gpu_lock = (GpuLock){.queue_count = comm->size, .queue = gpu};
    Status status = comm_agree(comm, map_queues(name, gpu_lock, error), error);
    shm_unlink(name);
    buf_free(&mine);
    arena_free(&arena);
    return status;
}

bool gpu_lock_try(GpuLock *gpu_lock) {
    if (gpu_lock->queues == NULL) {
        return true;
    }
    struct TicketQueue *queue = &gpu_lock->queues[gpu_lock->queue];
    if (!gpu_lock->has_ticket) {
        gpu_lock->ticket = atomic_fetch_add(&queue->next_ticket, 1);
        gpu_lock->has_ticket = true;
    }
    return atomic_load(&queue->serving) == gpu_lock->ticket;
}

void gpu_lock_wait(GpuLock *gpu_lock) {
    const double poll_s = 0.002;
    while (!gpu_lock_try(gpu_lock)) {
        host_sleep_s(poll_s);
    }
}

void gpu_lock_release(GpuLock *gpu_lock) {
    if (gpu_lock->has_ticket && gpu_lock_try(gpu_lock)) {
        atomic_fetch_add(&gpu_lock->queues[gpu_lock->queue].serving, 1);
        gpu_lock->has_ticket = false;
    }
}

void gpu_lock_stop(GpuLock *gpu_lock) {
    if (gpu_lock->queues != NULL) {
        munmap(gpu_lock->queues, gpu_lock->queue_count * sizeof *gpu_lock->queues);
    }
    *gpu_lock = (GpuLock){0};
}
