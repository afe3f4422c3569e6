#include "store/hdf5_disk.h"

#include "store/hdf5_file.h"
#include "util/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#if H5_VERSION_GE(1, 13, 0)
#include <H5FDdevelop.h>
#endif

typedef struct {
    H5FD_t base; /* HDF5 fills it */
    DiskFile *disk;
    haddr_t allocated; /* the end of the addresses that HDF5 has given out */
    haddr_t size;
} Handle;

static H5FD_t *handle_open(const char *name, unsigned flags, hid_t access, haddr_t max_address) {
    (void)name, (void)flags, (void)max_address;
    Handle *handle = mem_alloc(1, sizeof *handle);
    handle->disk = *(DiskFile *const *)H5Pget_driver_info(access);
    return &handle->base;
}

static herr_t handle_close(H5FD_t *file) {
    free(file);
    return 0;
}

static herr_t handle_query(const H5FD_t *file, unsigned long *features) {
    (void)file;
    *features = H5FD_FEAT_AGGREGATE_METADATA | H5FD_FEAT_AGGREGATE_SMALLDATA;
    return 0;
}

static haddr_t handle_get_allocated(const H5FD_t *file, H5FD_mem_t type) {
    (void)type;
    return ((const Handle *)file)->allocated;
}

static herr_t handle_set_allocated(H5FD_t *file, H5FD_mem_t type, haddr_t address) {
    (void)type;
    ((Handle *)file)->allocated = address;
    return 0;
}

static haddr_t handle_get_size(const H5FD_t *file, H5FD_mem_t type) {
    (void)type;
    return ((const Handle *)file)->size;
}

/* What lies past the end of the file reads as zeros. */
static herr_t handle_read(H5FD_t *file, H5FD_mem_t type, hid_t transfer, haddr_t address,
                          size_t size, void *data) {
    (void)type, (void)transfer;
    DiskFile *disk = ((Handle *)file)->disk;
    memset(data, 0, size);
    ssize_t got = 1;
    for (size_t done = 0; done < size && got != 0 && disk->failure == 0;) {
        got = pread(disk->fd, (char *)data + done, size - done, (off_t)(address + done));
        disk->failure = got < 0 && errno != EINTR ? errno : 0;
        done += got < 0 ? 0 : (size_t)got;
    }
    return 0;
}

static herr_t handle_write(H5FD_t *file, H5FD_mem_t type, hid_t transfer, haddr_t address,
                           size_t size, const void *data) {
    (void)type, (void)transfer;
    Handle *handle = (Handle *)file;
    DiskFile *disk = handle->disk;
    if (disk->failure == 0 &&
        (lseek(disk->fd, (off_t)address, SEEK_SET) < 0 || !file_write_all(disk->fd, data, size))) {
        disk->failure = errno;
    }
    handle->size = address + size > handle->size ? address + size : handle->size;
    return 0;
}

static herr_t handle_truncate(H5FD_t *file, hid_t transfer, hbool_t closing) {
    (void)transfer, (void)closing;
    Handle *handle = (Handle *)file;
    handle->size = handle->allocated;
    if (handle->disk->failure == 0 && ftruncate(handle->disk->fd, (off_t)handle->size) != 0) {
        handle->disk->failure = errno;
    }
    return 0;
}

static const H5FD_class_t driver_class = {
#if H5_VERSION_GE(1, 13, 2)
    .version = H5FD_CLASS_VERSION,
    .value = H5_VFD_RESERVED, /* the first of the numbers that are for private use */
#endif
    .name = "hipsweep",
    .maxaddr = INT64_MAX,
    .fc_degree = H5F_CLOSE_WEAK,
    .fapl_size = sizeof(DiskFile *),
    .open = handle_open,
    .close = handle_close,
    .query = handle_query,
    .get_eoa = handle_get_allocated,
    .set_eoa = handle_set_allocated,
    .get_eof = handle_get_size,
    .read = handle_read,
    .write = handle_write,
    .truncate = handle_truncate,
    .fl_map = H5FD_FLMAP_DICHOTOMY,
};

void h5_disk_create(Arena *arena, const char *path, DiskFile *disk) {
    *disk = (DiskFile){.file = -1, .path = path, .temporary = file_temporary_name(arena, path)};
    disk->fd = open(disk->temporary, O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (disk->fd < 0) {
        disk->failure = errno;
        return;
    }
    hid_t access = h5_access_list();
    disk->driver = H5FDregister(&driver_class);
    if (H5Pset_driver(access, disk->driver, (const void *)&disk) >= 0) {
        disk->file = h5_create_with(access, disk->temporary);
    }
    h5_release(access);
}

Status h5_disk_finish(DiskFile *disk, bool built, Error *error) {
    bool whole = disk->file >= 0 && H5Fclose(disk->file) >= 0 && built && disk->failure == 0;
    h5_release(disk->driver);
    errno = disk->failure;
    Status status = file_commit(disk->fd, whole, disk->temporary, disk->path, error);
    if (!whole && disk->failure == 0) {
        status = error_set(error, STATUS_FAILED, "HDF5 cannot make %s", disk->path);
    }
    return status;
}
