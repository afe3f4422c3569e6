/* An HDF5 file that is written straight to disk, beside its name, and renamed when it is whole.
 *
 * HDF5 does not survive a write that fails: it cannot close the file, and crashes later. So the
 * file gets a driver that keeps such a failure to itself. */
#pragma once

#include "util/mem.h"

#include <hdf5.h>

typedef struct {
    hid_t file;
    int failure; /* the errno of the first read or write that failed; there is no use going on */

    /* Private to hdf5_disk.c. */
    hid_t driver;
    int fd;
    const char *path;
    const char *temporary;
} DiskFile;

/* `disk` must not move. h5_disk_finish is due, even if `disk->file` is invalid. */
void h5_disk_create(Arena *arena, const char *path, DiskFile *disk);
/* Gives the file its name if `built`, and else removes it. All its objects must be closed. */
Status h5_disk_finish(DiskFile *disk, bool built, Error *error);
