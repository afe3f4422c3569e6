#include "dist/gpu_lock.h"

#include "util/host.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

struct TurnQueue {
    atomic_uint next_ticket;
    atomic_uint serving;
};

static Status map_queues(const char *name, Turns *turns, Error *error) {
    size_t bytes = turns->queue_count * sizeof *turns->queues;
    int fd = shm_open(name, O_RDWR | O_CREAT, 0600);
    void *memory = fd >= 0 && ftruncate(fd, (off_t)bytes) == 0
                       ? mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0)
                       : MAP_FAILED;
    Status status = STATUS_OK;
    if (memory == MAP_FAILED) {
        status = error_from_errno(error, "--share-gpu: cannot make the shared memory %s", name);
    } else {
        turns->queues = memory;
    }
    if (fd >= 0) {
        close(fd);
    }
    return status;
}

Status turns_start(Link *link, const char *gpu, Turns *turns, Error *error) {
    Arena arena = {0};
    Buf mine = {0};
    wire_put_text(&mine, arena_printf(&arena, "/hipsweep-%ld-%.6f", (long)getpid(), host_now_s()));
    wire_put_text(&mine, gpu);
    size_t my_index = 0;
    *turns = (Turns){0};
    WireReader *all = link_exchange_on_node(link, &arena, &mine, &turns->queue_count, &my_index);
    const char *name = "";
    size_t sharers = 0;
    for (size_t i = turns->queue_count; i-- > 0;) {
        name = wire_get_text(&all[i], &arena);
        if (strcmp(wire_get_text(&all[i], &arena), gpu) == 0) {
            turns->queue = i;
            sharers++;
        }
    }
    Status status =
        link_agree(link, sharers > 1 ? map_queues(name, turns, error) : STATUS_OK, error);
    shm_unlink(name);
    buf_free(&mine);
    arena_free(&arena);
    return status;
}

bool turns_take(Turns *turns) {
    if (turns->queues == NULL) {
        return true;
    }
    struct TurnQueue *queue = &turns->queues[turns->queue];
    if (!turns->has_ticket) {
        turns->ticket = atomic_fetch_add(&queue->next_ticket, 1);
        turns->has_ticket = true;
    }
    return atomic_load(&queue->serving) == turns->ticket;
}

void turns_wait(Turns *turns) {
    const double poll_s = 0.002;
    while (!turns_take(turns)) {
        host_sleep_s(poll_s);
    }
}

void turns_give(Turns *turns) {
    if (turns->has_ticket && turns_take(turns)) {
        atomic_fetch_add(&turns->queues[turns->queue].serving, 1);
        turns->has_ticket = false;
    }
}

void turns_stop(Turns *turns) {
    if (turns->queues != NULL) {
        munmap(turns->queues, turns->queue_count * sizeof *turns->queues);
    }
    *turns = (Turns){0};
}
