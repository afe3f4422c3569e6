#include "store/hdf5_file.h"

#include "util/size.h"

#include <endian.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK_REALS = H5_CHUNK_BYTES / sizeof(double) };

const char h5_version_name[] = "format_version";

void h5_release(hid_t id) {
    if (id > 0) {
        H5Idec_ref(id);
    }
}

#define HAS_LOCKING_PROPERTY                                                                       \
    (H5_VERSION_GE(1, 12, 1) || (H5_VERSION_GE(1, 10, 7) && !H5_VERSION_GE(1, 11, 0)))

#if !HAS_LOCKING_PROPERTY
/* Before main, since setenv is not safe once MPI's threads may read the environment. */
__attribute__((constructor)) static void turn_locking_off(void) {
    setenv("HDF5_USE_FILE_LOCKING", "FALSE", 1);
}
#endif

hid_t h5_access_list(void) {
    hid_t list = H5Pcreate(H5P_FILE_ACCESS);
#if HAS_LOCKING_PROPERTY
    H5Pset_file_locking(list, false, true);
#endif
    H5Eset_auto2(H5E_DEFAULT, NULL, NULL);
    return list;
}

/* The 1.10 format has checksums on its metadata. Without timestamps, equal records give equal
 * bytes. */
hid_t h5_create_with(hid_t access, const char *name) {
    hid_t creation = H5Pcreate(H5P_FILE_CREATE);
    bool ready = H5Pset_libver_bounds(access, H5F_LIBVER_V110, H5F_LIBVER_V110) >= 0 &&
                 H5Pset_obj_track_times(creation, false) >= 0;
    hid_t file = ready ? H5Fcreate(name, H5F_ACC_TRUNC, creation, access) : -1;
    h5_release(creation);
    return file;
}

/* These callbacks keep the file's image after it is closed. H5Fget_file_image would copy it. */
static void *image_resize(void *old, size_t size, H5FD_file_image_op_t when, void *context) {
    (void)when;
    Buf *image = context;
    image->data = mem_resize(old, size, 1);
    image->size = size;
    return image->data;
}

static herr_t image_keep(void *data, H5FD_file_image_op_t when, void *context) {
    (void)data, (void)when, (void)context;
    return 0;
}

static void *context_share(void *context) {
    return context;
}

static herr_t context_keep(void *context) {
    (void)context;
    return 0;
}

hid_t h5_create(Buf *image) {
    enum { GROWTH_BYTES = 4096 };
    H5FD_file_image_callbacks_t callbacks = {.image_realloc = image_resize,
                                             .image_free = image_keep,
                                             .udata_copy = context_share,
                                             .udata_free = context_keep,
                                             .udata = image};
    hid_t access = h5_access_list();
    bool ready = H5Pset_fapl_core(access, GROWTH_BYTES, false) >= 0 &&
                 H5Pset_file_image_callbacks(access, &callbacks) >= 0;
    /* The in-memory driver would open an existing file, so it gets a name that cannot exist. */
    hid_t file = ready ? h5_create_with(access, "/dev/null/image") : -1;
    h5_release(access);
    return file;
}

bool h5_has_signature(const char *path) {
    static const char signature[] = "\x89HDF";
    char start[sizeof signature] = "";
    errno = 0;
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    bool found = fd >= 0 && read(fd, start, sizeof start - 1) > 0 && strcmp(start, signature) == 0;
    if (fd >= 0) {
        close(fd);
    }
    return found;
}

Status h5_open(const char *path, hid_t *file, Error *error) {
    SourceLoc loc = {path, 0};
    struct stat about;
    if (stat(path, &about) == 0 && !S_ISREG(about.st_mode)) {
        return error_at(error, loc, "is not a plain file, as an HDF5 file must be");
    }
    hid_t access = h5_access_list();
    *file = H5Fopen(path, H5F_ACC_RDONLY, access);
    h5_release(access);
    if (*file >= 0) {
        return STATUS_OK;
    }
    if (h5_has_signature(path)) {
        return error_at(error, loc, "is damaged or cut short");
    }
    return error_at(error, loc, "%s", errno != 0 ? strerror(errno) : "is not an HDF5 file");
}

hid_t h5_create_group(hid_t file, const char *name) {
    hid_t creation = H5Pcreate(H5P_GROUP_CREATE);
    H5Pset_obj_track_times(creation, false);
    hid_t group = H5Gcreate2(file, name, H5P_DEFAULT, creation, H5P_DEFAULT);
    h5_release(creation);
    return group;
}

bool h5_write_version(hid_t file, int64_t version) {
    hid_t space = H5Screate(H5S_SCALAR);
    hid_t attribute =
        H5Acreate2(file, h5_version_name, H5T_STD_I64LE, space, H5P_DEFAULT, H5P_DEFAULT);
    bool written = H5Awrite(attribute, H5T_NATIVE_INT64, &version) >= 0;
    h5_release(attribute);
    h5_release(space);
    return written;
}

bool h5_read_version(hid_t file, int64_t *version) {
    hid_t attribute = H5Aopen(file, h5_version_name, H5P_DEFAULT);
    hid_t space = H5Aget_space(attribute);
    bool found = H5Sget_simple_extent_npoints(space) == 1 &&
                 H5Aread(attribute, H5T_NATIVE_INT64, version) >= 0;
    h5_release(space);
    h5_release(attribute);
    return found;
}

bool h5_can_deflate(void) {
    return H5Zfilter_avail(H5Z_FILTER_DEFLATE) > 0;
}

hid_t h5_create_dataset(hid_t file, const char *name, hid_t type, size_t count, size_t chunk,
                        bool compresses) {
    hsize_t extent = count;
    hsize_t chunk_extent = size_min(chunk, count);
    hid_t space = H5Screate_simple(1, &extent, NULL);
    hid_t creation = H5Pcreate(H5P_DATASET_CREATE);
    H5Pset_obj_track_times(creation, false);
    if (count > 0) {
        H5Pset_chunk(creation, 1, &chunk_extent);
        if (compresses && h5_can_deflate()) {
            H5Pset_deflate(creation, H5_DEFLATE_LEVEL);
        }
        H5Pset_fletcher32(creation);
    }
    hid_t dataset = H5Dcreate2(file, name, type, space, H5P_DEFAULT, creation, H5P_DEFAULT);
    h5_release(creation);
    h5_release(space);
    return dataset;
}

bool h5_transfer(hid_t dataset, hid_t type, size_t start, size_t count, void *data, bool writes) {
    hsize_t offset = start;
    hsize_t extent = count;
    hid_t in_memory = H5Screate_simple(1, &extent, NULL);
    hid_t in_file = H5Dget_space(dataset);
    bool moved = H5Sselect_hyperslab(in_file, H5S_SELECT_SET, &offset, NULL, &extent, NULL) >= 0 &&
                 (writes ? H5Dwrite(dataset, type, in_memory, in_file, H5P_DEFAULT, data)
                         : H5Dread(dataset, type, in_memory, in_file, H5P_DEFAULT, data)) >= 0;
    h5_release(in_file);
    h5_release(in_memory);
    return moved;
}

/* The same remainder modulo 65535, which is 0 only for 0. */
static uint64_t fold(uint64_t sum) {
    return sum == 0 ? 0 : (sum - 1) % 0xffff + 1;
}

/* As HDF5's filter computes it: over big-endian words, with an odd last byte padded by a zero. That
 * zero is the NUL after a Buf. */
static uint32_t fletcher32(const Buf *buf) {
    enum { BYTES_PER_FOLD = 1 << 20 };
    const uint8_t *bytes = (const uint8_t *)buf->data;
    uint64_t low = 0;
    uint64_t high = 0;
    for (size_t at = 0; at < buf->size;) {
        for (size_t end = size_min(buf->size, at + BYTES_PER_FOLD); at < end; at += 2) {
            uint16_t word = 0;
            memcpy(&word, bytes + at, sizeof word);
            low += be16toh(word);
            high += low;
        }
        low = fold(low);
        high = fold(high);
    }
    return (uint32_t)(high << 16 | low);
}

bool h5_write_chunk(hid_t dataset, size_t start, Buf *chunk) {
    hsize_t offset = start;
    uint32_t checksum = htole32(fletcher32(chunk));
    buf_add(chunk, &checksum, sizeof checksum);
    return H5Dwrite_chunk(dataset, H5P_DEFAULT, 0, &offset, chunk->size, chunk->data) >= 0;
}

bool h5_count_rows(hid_t dataset, size_t *count) {
    hid_t space = H5Dget_space(dataset);
    hsize_t extent = 0;
    bool flat = H5Sget_simple_extent_ndims(space) == 1 &&
                H5Sget_simple_extent_dims(space, &extent, NULL) == 1;
    h5_release(space);
    *count = (size_t)extent;
    return flat;
}

bool h5_write_bytes(hid_t file, const char *name, const Buf *bytes) {
    hid_t dataset = h5_create_dataset(file, name, H5T_STD_U8LE, bytes->size, H5_CHUNK_BYTES, true);
    bool written =
        H5Dwrite(dataset, H5T_NATIVE_UINT8, H5S_ALL, H5S_ALL, H5P_DEFAULT, buf_text(bytes)) >= 0;
    h5_release(dataset);
    return written;
}

bool h5_read_bytes(hid_t file, const char *name, Arena *arena, Bytes *bytes) {
    *bytes = (Bytes){0};
    if (H5Lexists(file, name, H5P_DEFAULT) == 0) {
        return true;
    }
    hid_t dataset = H5Dopen2(file, name, H5P_DEFAULT);
    bool whole = h5_count_rows(dataset, &bytes->size) && bytes->size <= UINT32_MAX;
    void *data = arena_alloc(arena, whole ? bytes->size : 0, 1);
    whole = whole && H5Dread(dataset, H5T_NATIVE_UINT8, H5S_ALL, H5S_ALL, H5P_DEFAULT, data) >= 0;
    bytes->data = data;
    h5_release(dataset);
    return whole;
}

bool h5_reals_create(hid_t file, const char *name, size_t count, RealsDataset *reals) {
    *reals = (RealsDataset){.count = count, .window = mem_alloc(CHUNK_REALS, sizeof(double))};
    reals->dataset = h5_create_dataset(file, name, H5T_IEEE_F64LE, count, CHUNK_REALS, false);
    return reals->dataset >= 0;
}

void h5_reals_range(const RealsDataset *whole, size_t start, size_t count, RealsDataset *range) {
    H5Iinc_ref(whole->dataset);
    *range = (RealsDataset){.dataset = whole->dataset,
                            .count = start + count,
                            .start = start,
                            .window = mem_resize(NULL, CHUNK_REALS, sizeof(double))};
}

bool h5_reals_append(RealsDataset *reals, const void *values, size_t count) {
    bool written = count <= reals->count - reals->start - reals->held;
    for (size_t done = 0; done < count && written;) {
        size_t end = size_min(reals->count, (reals->start / CHUNK_REALS + 1) * CHUNK_REALS);
        size_t part = size_min(count - done, end - reals->start - reals->held);
        memcpy(reals->window + reals->held, (const char *)values + done * sizeof(double),
               part * sizeof(double));
        reals->held += part;
        done += part;
        if (reals->start + reals->held == end) {
            written = h5_transfer(reals->dataset, H5T_NATIVE_DOUBLE, reals->start, reals->held,
                                  reals->window, true);
            reals->start = end;
            reals->held = 0;
        }
    }
    return written;
}

bool h5_reals_open(hid_t file, const char *name, RealsDataset *reals) {
    *reals = (RealsDataset){.dataset = H5Dopen2(file, name, H5P_DEFAULT)};
    return h5_count_rows(reals->dataset, &reals->count);
}

double *h5_reals_get(RealsDataset *reals, int64_t first, int64_t count) {
    size_t start = (size_t)first;
    size_t wanted = (size_t)count;
    if (first < 0 || count < 1 || count > H5_MAX_ROW_BYTES / 8 || start + wanted > reals->count) {
        return NULL;
    }
    if (start < reals->start || start + wanted > reals->start + reals->held) {
        reals->start = start;
        reals->held = size_min(size_max(wanted, CHUNK_REALS), reals->count - start);
        reals->window = mem_resize(reals->window, reals->held, sizeof(double));
        if (!h5_transfer(reals->dataset, H5T_NATIVE_DOUBLE, start, reals->held, reals->window,
                         false)) {
            reals->held = 0;
            return NULL;
        }
    }
    return reals->window + (start - reals->start);
}

void h5_reals_close(RealsDataset *reals) {
    h5_release(reals->dataset);
    free(reals->window);
    *reals = (RealsDataset){0};
}
