#include "store/spool.h"

#include "util/files.h"
#include "util/size.h"

#include <errno.h>
#include <unistd.h>

off_t spool_size(const Spool *spool) {
    return spool->written + (off_t)spool->pending.size;
}

bool spool_flush(Spool *spool) {
    if (!file_write_all(spool->fd, spool->pending.data, spool->pending.size)) {
        return false;
    }
    spool->written += (off_t)spool->pending.size;
    buf_clear(&spool->pending);
    return true;
}

bool spool_read(const Spool *spool, off_t at, size_t size, Buf *out) {
    while (size > 0 && at < spool->written) {
        size_t wanted = size_min(size, (size_t)(spool->written - at));
        ssize_t got = pread(spool->fd, buf_reserve(out, wanted), wanted, at);
        if (got == 0 || (got < 0 && errno != EINTR)) {
            errno = got == 0 ? ENODATA : errno;
            return false;
        }
        got = got < 0 ? 0 : got;
        out->size += (size_t)got;
        at += got;
        size -= (size_t)got;
    }
    buf_add(out, size == 0 ? NULL : spool->pending.data + (at - spool->written), size);
    return true;
}

void spool_free(Spool *spool) {
    if (spool->has_file) {
        close(spool->fd);
    }
    buf_free(&spool->pending);
    *spool = (Spool){0};
}
