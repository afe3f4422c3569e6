/* Bytes that are appended to a file, and can be read back whether or not they have reached it. */
#pragma once

#include "util/buf.h"

#include <sys/types.h>

/* A zeroed one is empty, and has no file. */
typedef struct {
    bool has_file;
    int fd;
    off_t written; /* the size of the file, and so the offset of the first pending byte */
    Buf pending;   /* append here */
} Spool;

off_t spool_size(const Spool *spool);
/* Moves the pending bytes to the file. False leaves errno set, and the bytes pending. */
bool spool_flush(Spool *spool);
/* Appends the range to `out`. False leaves errno set. */
bool spool_read(const Spool *spool, off_t at, size_t size, Buf *out);
/* Closes its file too. */
void spool_free(Spool *spool);
