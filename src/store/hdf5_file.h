/* HDF5 files and their flat datasets. Nothing here takes a file lock. */
#pragma once

#include "util/buf.h"

#include <hdf5.h>

enum { H5_CHUNK_BYTES = 1 << 18, H5_MAX_ROW_BYTES = 1 << 30, H5_DEFLATE_LEVEL = 1 };

/* The properties with which every file is opened. The caller releases them. */
hid_t h5_access_list(void);
hid_t h5_create_with(hid_t access, const char *name);
/* A file in memory. Once it is closed, its bytes are in `image`, which starts zeroed. */
hid_t h5_create(Buf *image);
/* For reading. A missing, foreign or damaged file is STATUS_BAD_INPUT. */
Status h5_open(const char *path, hid_t *file, Error *error);
/* False leaves errno set, or 0 if the file can be read. */
bool h5_has_signature(const char *path);
/* Releases an identifier of any kind; accepts an invalid one. */
void h5_release(hid_t id);

/* The caller releases it. Negative on failure. */
hid_t h5_create_group(hid_t file, const char *name);

extern const char h5_version_name[]; /* an attribute of the file */
bool h5_write_version(hid_t file, int64_t version);
bool h5_read_version(hid_t file, int64_t *version);

/* HDF5 can be built without it, and then nothing is compressed. */
bool h5_can_deflate(void);
/* Of one dimension, in chunks with checksums. The caller releases it. Negative on failure. */
hid_t h5_create_dataset(hid_t file, const char *name, hid_t type, size_t count, size_t chunk,
                        bool compresses);
bool h5_transfer(hid_t dataset, hid_t type, size_t start, size_t count, void *data, bool writes);
/* Adds the checksum to a chunk that is already compressed, and writes it as that of row `start`. */
bool h5_write_chunk(hid_t dataset, size_t start, Buf *chunk);
/* False unless it has one dimension. */
bool h5_count_rows(hid_t dataset, size_t *count);

/* A flat, compressed dataset of bytes. One that the file lacks is read as empty. */
bool h5_write_bytes(hid_t file, const char *name, const Buf *bytes);
bool h5_read_bytes(hid_t file, const char *name, Arena *arena, Bytes *bytes);

/* A flat dataset of reals that is written or read a piece at a time. */
typedef struct {
    hid_t dataset;
    size_t count;
    size_t start; /* of the window, which holds the values in transit */
    size_t held;
    double *window;
} RealsDataset;

bool h5_reals_create(hid_t file, const char *name, size_t count, RealsDataset *reals);
/* For appending to a part of a new dataset. Both are to be closed. */
void h5_reals_range(const RealsDataset *whole, size_t start, size_t count, RealsDataset *range);
/* `values` need not be aligned. Appending the last one writes out whatever is still buffered. */
bool h5_reals_append(RealsDataset *reals, const void *values, size_t count);
bool h5_reals_open(hid_t file, const char *name, RealsDataset *reals);
/* Valid until the next call; NULL if it is out of range or damaged. */
double *h5_reals_get(RealsDataset *reals, int64_t first, int64_t count);
void h5_reals_close(RealsDataset *reals);
