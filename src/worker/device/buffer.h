/* Device memory between guard bands. Freed allocations are kept for reuse, since the driver can
 * take longer to allocate than a small trial takes to run. */
#pragma once

#include "worker/backend.h"

/* Each copy is a guard band, the data, and a guard band up to the stride. A zeroed Buffer has no
 * bytes, and NULL for an address. */
typedef struct {
    int64_t bytes;
    int64_t copies;
    int64_t guard_bytes;
    int64_t stride;
    int guard_byte;
    char *block;
    int64_t block_bytes;
} Buffer;

/* At most `spare_bytes` of released memory is kept. */
void buffers_configure(int64_t spare_bytes);
void buffers_release_spares(void);

/* STATUS_UNSUPPORTED if it does not fit in memory. Fills the guard bands. */
Status buffer_make(int64_t bytes, int64_t copies, int guard_byte, Buffer *buffer, Error *error);
/* Fills the guard bands again, and loses the data. */
Status buffer_wipe(const Buffer *buffer, Error *error);
/* Sets the data of the first copy. */
Status buffer_set(const Buffer *buffer, int byte, Error *error);
/* `copy` is taken modulo the number of copies. */
void *buffer_at(const Buffer *buffer, int64_t copy);
void buffer_release(Buffer *buffer);
