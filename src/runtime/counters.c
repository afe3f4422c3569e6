#include "runtime/counters.h"

#include "util/map.h"
#include "util/size.h"

#include <pthread.h>
#include <stdlib.h>

enum { MAX_SLOTS = 4096, POOL_BYTES = 16 << 20 };

struct CounterSlot {
    pthread_mutex_t lock; /* so that two threads' launches do not mingle on one stream */
    bool is_spoilt;
};

struct Counters {
    void *memory;
    int64_t slot_bytes;
    size_t count;
    CounterSlot *slots;
    pthread_mutex_t lock;
    Map owners;
};

Counters *counters_make(int64_t slot_bytes) {
    Counters *counters = mem_alloc(1, sizeof *counters);
    size_t count = slot_bytes == 0 ? 0 : size_min(MAX_SLOTS, (size_t)(POOL_BYTES / slot_bytes));
    if (count > 0 && guest_alloc_zeroed(slot_bytes * (int64_t)count, &counters->memory,
                                        &(Error){0}) == STATUS_OK) {
        counters->count = count;
        counters->slot_bytes = slot_bytes;
    }
    counters->slots = mem_alloc(counters->count, sizeof *counters->slots);
    for (size_t i = 0; i < counters->count; i++) {
        pthread_mutex_init(&counters->slots[i].lock, NULL);
    }
    pthread_mutex_init(&counters->lock, NULL);
    return counters;
}

void counters_free(Counters *counters) {
    if (counters == NULL) {
        return;
    }
    if (counters->memory != NULL) {
        guest_release(counters->memory);
    }
    map_free(&counters->owners);
    free(counters->slots);
    free(counters);
}

CounterSlot *counters_take(Counters *counters, int64_t bytes, char **memory) {
    QueueIdentity queue;
    if (bytes > counters->slot_bytes || !guest_identify_queue(&queue)) {
        return NULL;
    }
    pthread_mutex_lock(&counters->lock);
    size_t position = counters->owners.count;
    if (!map_find(&counters->owners, &queue, sizeof queue, &position) &&
        position < counters->count) {
        map_entry(&counters->owners, &queue, sizeof queue, position);
    }
    pthread_mutex_unlock(&counters->lock);
    if (position == counters->count) {
        return NULL;
    }
    CounterSlot *slot = &counters->slots[position];
    pthread_mutex_lock(&slot->lock);
    if (slot->is_spoilt) {
        pthread_mutex_unlock(&slot->lock);
        return NULL;
    }
    *memory = (char *)counters->memory + (int64_t)position * counters->slot_bytes;
    return slot;
}

void counters_return(CounterSlot *slot, bool is_still_zero) {
    slot->is_spoilt = !is_still_zero;
    pthread_mutex_unlock(&slot->lock);
}
