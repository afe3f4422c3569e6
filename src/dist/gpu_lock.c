#include "dist/gpu_lock.h"

#include "util/host.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <unistd.h>

struct GpuClaim {
    _Atomic double asked_s; /* by host_now_s; 0 unless its rank holds the lock or waits for it */
    atomic_size_t holder;   /* only in a GPU's first claim: 1 + the index of the holder's, or 0 */
};

static Status map_claims(const char *name, GpuLock *gpu_lock, Error *error) {
    size_t bytes = gpu_lock->count * sizeof *gpu_lock->claims;
    int fd = shm_open(name, O_RDWR | O_CREAT, 0600);
    void *memory = fd >= 0 && ftruncate(fd, (off_t)bytes) == 0
                       ? mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0)
                       : MAP_FAILED;
    Status status = STATUS_OK;
    if (memory == MAP_FAILED) {
        status = error_from_errno(error, "--share-gpu: cannot make the shared memory %s", name);
    } else {
        gpu_lock->claims = memory;
    }
    if (fd >= 0) {
        close(fd);
    }
    return status;
}

Status gpu_lock_start(Comm *comm, Arena *arena, size_t gpu, GpuLock *gpu_lock, Error *error) {
    Buf mine = {0};
    wire_put_size(&mine, gpu);
    wire_put_text(&mine, arena_printf(arena, "/hipsweep-%ld-%.6f", (long)getpid(), host_now_s()));
    NodeMessages node = comm_exchange_on_node(comm, arena, &mine);
    buf_free(&mine);
    size_t *gpus = ARENA_NEW(arena, size_t, node.count);
    *gpu_lock = (GpuLock){
        .comm = comm, .count = node.count, .own = node.own, .ranks = node.ranks, .gpus = gpus};
    for (size_t i = node.count; i-- > 0;) {
        gpus[i] = wire_get_below(&node.readers[i], comm->size);
        gpu_lock->first = gpus[i] == gpu ? i : gpu_lock->first;
    }
    const char *name = wire_get_text(&node.readers[0], arena);
    Status status = comm_agree(comm, map_claims(name, gpu_lock, error), error);
    shm_unlink(name);
    return status;
}

static bool is_lost(const GpuLock *gpu_lock, size_t claim) {
    return comm_is_lost(gpu_lock->comm, gpu_lock->ranks[claim]);
}

static bool is_next(const GpuLock *gpu_lock) {
    double own_s = gpu_lock->claims[gpu_lock->own].asked_s;
    for (size_t i = gpu_lock->first; i < gpu_lock->count; i++) {
        double asked_s = gpu_lock->claims[i].asked_s;
        if (gpu_lock->gpus[i] == gpu_lock->gpus[gpu_lock->own] && asked_s > 0 && asked_s < own_s &&
            !is_lost(gpu_lock, i)) {
            return false;
        }
    }
    return true;
}

/* Only the exchange excludes others, so a rank may freeze between any two of these steps. */
bool gpu_lock_try(GpuLock *gpu_lock) {
    if (gpu_lock->claims == NULL) {
        return true;
    }
    size_t own = gpu_lock->own;
    if (gpu_lock->claims[own].asked_s == 0) {
        gpu_lock->claims[own].asked_s = host_now_s();
    }
    atomic_size_t *holder = &gpu_lock->claims[gpu_lock->first].holder;
    size_t seen = *holder;
    return seen == own + 1 || ((seen == 0 || is_lost(gpu_lock, seen - 1)) && is_next(gpu_lock) &&
                               atomic_compare_exchange_strong(holder, &seen, own + 1));
}

bool gpu_lock_wait(GpuLock *gpu_lock) {
    const double poll_s = 0.002;
    while (!gpu_lock_try(gpu_lock)) {
        if (comm_is_cut_off(gpu_lock->comm)) {
            gpu_lock_release(gpu_lock);
            return false;
        }
        host_sleep_s(poll_s);
    }
    return true;
}

void gpu_lock_release(GpuLock *gpu_lock) {
    if (gpu_lock->claims != NULL) {
        size_t held = gpu_lock->own + 1;
        gpu_lock->claims[gpu_lock->own].asked_s = 0;
        atomic_compare_exchange_strong(&gpu_lock->claims[gpu_lock->first].holder, &held, 0);
    }
}

void gpu_lock_stop(GpuLock *gpu_lock) {
    gpu_lock_release(gpu_lock);
    if (gpu_lock->claims != NULL) {
        munmap(gpu_lock->claims, gpu_lock->count * sizeof *gpu_lock->claims);
    }
    *gpu_lock = (GpuLock){0};
}
