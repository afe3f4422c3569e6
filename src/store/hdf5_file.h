/* HDF5 files and tables, as plain C structs. Nothing here takes a file lock. */
#pragma once

#include "results/schema.h"

#include <hdf5.h>

/* A file is built in memory, since HDF5 does not survive a full disk and a reader must never see
 * half a file. h5_commit closes and writes it, and frees `image`, which starts zeroed. */
hid_t h5_create(Buf *image);
Status h5_commit(hid_t file, bool built, Buf *image, const char *path, Error *error);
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

/* A table is a compound dataset with a schema's name, and a column for each of its fields except
 * logs, samples and bindings. A row in memory is the struct that the schema describes. */

/* Fills `row`. It is called twice for each index, in order. */
typedef void RowMaker(void *context, size_t index, void *row);
/* The texts of `row` last only for the call. False means that the file is damaged. */
typedef bool RowTaker(void *context, void *row);

/* A text column has the fixed width of its longest value. Unlike strings of variable length, such
 * strings are compressed and covered by checksums. */
bool h5_write_table(hid_t file, const Schema *schema, size_t count, RowMaker *make, void *context);
/* The same, from an array of such structs. */
bool h5_write_array(hid_t file, const Schema *schema, const void *rows, size_t count);
/* Columns are matched by name, and those that the file lacks are cleared. A table
 * that the file lacks is empty. */
bool h5_read_table(hid_t file, const Schema *schema, RowTaker *take, void *context);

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
/* Appending the last of the `count` values writes out whatever is still buffered. */
bool h5_reals_append(RealsDataset *reals, const double *values, size_t count);
bool h5_reals_open(hid_t file, const char *name, RealsDataset *reals);
/* Valid until the next call; NULL if it is out of range or damaged. */
double *h5_reals_get(RealsDataset *reals, int64_t first, int64_t count);
void h5_reals_close(RealsDataset *reals);
