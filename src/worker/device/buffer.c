#include "worker/device/buffer.h"

#include "core/platform.h"
#include "util/size.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_SPARES = 64, GUARD_STEP_BYTES = 1024, MAX_GUARD_BYTES = 65536 };

typedef struct {
    char *memory;
    int64_t bytes;
} Block;

static struct {
    bool guarded;
    int64_t max_bytes;
    int64_t bytes;
    Block items[MAX_SPARES]; /* the oldest first */
    size_t count;
} spares;

void buffers_configure(int64_t spare_bytes) {
    spares.guarded = !worker_has_memory_checker();
    spares.max_bytes = spares.guarded ? spare_bytes : 0;
}

static Block take_spare(size_t index) {
    Block block = spares.items[index];
    memmove(&spares.items[index], &spares.items[index + 1],
            (--spares.count - index) * sizeof block);
    spares.bytes -= block.bytes;
    return block;
}

void buffers_release_spares(void) {
    while (spares.count > 0) {
        backend_release(take_spare(0).memory);
    }
}

static Status take_block(int64_t bytes, Block *block, Error *error) {
    size_t best = spares.count;
    for (size_t i = 0; i < spares.count; i++) {
        bool suits = spares.items[i].bytes >= bytes && spares.items[i].bytes / 4 <= bytes;
        if (suits && (best == spares.count || spares.items[i].bytes < spares.items[best].bytes)) {
            best = i;
        }
    }
    if (best < spares.count) {
        *block = take_spare(best);
        return STATUS_OK;
    }
    void *memory = NULL;
    Status status = backend_alloc(bytes, &memory, error);
    if (status == STATUS_UNSUPPORTED && spares.count > 0) {
        buffers_release_spares();
        status = backend_alloc(bytes, &memory, error);
    }
    *block = (Block){memory, bytes};
    return status;
}

Status buffer_make(int64_t bytes, int64_t copies, int guard_byte, Buffer *buffer, Error *error) {
    *buffer = (Buffer){0};
    if (bytes == 0) {
        return STATUS_OK;
    }
    Buffer made = {.bytes = bytes, .copies = copies, .stride = bytes, .guard_byte = guard_byte};
    bool fits = true;
    if (spares.guarded) {
        int64_t guard = size_ceil_div(bytes, (int64_t)32 * GUARD_STEP_BYTES) * GUARD_STEP_BYTES;
        made.guard_bytes = guard < MAX_GUARD_BYTES ? guard : MAX_GUARD_BYTES;
        int64_t steps = size_ceil_div(bytes, GUARD_STEP_BYTES);
        fits = size_mul(steps + 2 * made.guard_bytes / GUARD_STEP_BYTES, GUARD_STEP_BYTES,
                        &made.stride);
    }
    int64_t total = 0;
    if (!fits || !size_mul(made.stride, copies, &total)) {
        return error_set(error, STATUS_UNSUPPORTED, "no room for %" PRId64 " bytes", bytes);
    }
    Block block;
    TRY(take_block(total, &block, error));
    made.block = block.memory;
    made.block_bytes = block.bytes;
    *buffer = made;
    return buffer_wipe(buffer, error);
}

Status buffer_wipe(const Buffer *buffer, Error *error) {
    if (buffer->guard_bytes == 0) {
        return STATUS_OK;
    }
    if (buffer->copies > 1) {
        return backend_set(buffer->block, buffer->guard_byte, buffer->stride * buffer->copies,
                           error);
    }
    int64_t end = buffer->guard_bytes + buffer->bytes;
    TRY(backend_set(buffer->block, buffer->guard_byte, buffer->guard_bytes, error));
    return backend_set(buffer->block + end, buffer->guard_byte, buffer->stride - end, error);
}

Status buffer_set(const Buffer *buffer, int byte, Error *error) {
    return buffer->bytes == 0 ? STATUS_OK
                              : backend_set(buffer_at(buffer, 0), byte, buffer->bytes, error);
}

void *buffer_at(const Buffer *buffer, int64_t copy) {
    return buffer->bytes == 0
               ? NULL
               : buffer->block + buffer->guard_bytes + copy % buffer->copies * buffer->stride;
}

void buffer_release(Buffer *buffer) {
    if (buffer->block_bytes > spares.max_bytes) {
        backend_release(buffer->block);
    } else if (buffer->block != NULL) {
        while (spares.count == MAX_SPARES ||
               spares.bytes + buffer->block_bytes > spares.max_bytes) {
            backend_release(take_spare(0).memory);
        }
        spares.items[spares.count++] = (Block){buffer->block, buffer->block_bytes};
        spares.bytes += buffer->block_bytes;
    }
    *buffer = (Buffer){0};
}
