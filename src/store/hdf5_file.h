/* HDF5 files and tables, as plain C structs. Nothing here takes a file lock. */
#ifndef HIPSWEEP_STORE_HDF5_FILE_H
#define HIPSWEEP_STORE_HDF5_FILE_H

#include "results/schema.h"
#include "util/buf.h"

#include <hdf5.h>

/* A file is built in memory and written by h5_commit, which also closes it: HDF5 does not survive
 * a full disk, and a reader must never see half a file. `image` starts zeroed and is freed there.
 */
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

bool h5_write_version(hid_t file, int64_t version);
bool h5_read_version(hid_t file, int64_t *version);
/* Whether it is known to be absent, as opposed to unreadable. */
bool h5_lacks_version(hid_t file);

/* The columns of a table, as fields of one struct. Logs, samples and bindings are left out. */
typedef struct {
    VEC(Field) fields;
    size_t row_size;
} Columns;

/* Gives each column the value that stands for "not recorded". */
void h5_clear_row(const Columns *columns, void *row);

/* Fills `row`, a struct that the columns describe. It is called twice for each index, in order. */
typedef void RowMaker(void *context, size_t index, void *row);
/* The texts of `row` last only for the call. False means that the file is damaged. */
typedef bool RowTaker(void *context, void *row);

/* A compound dataset. Texts are UTF-8 of the column's greatest length, not of variable length: so
 * they compress, and checksums cover them. */
bool h5_write_table(hid_t file, const char *name, const Columns *columns, size_t count,
                    RowMaker *make, void *context);
/* The same, from an array of such structs. */
bool h5_write_array(hid_t file, const char *name, const Columns *columns, const void *rows,
                    size_t count);
/* Columns are matched by name, and those that the file lacks are cleared. A table
 * that the file lacks is empty. */
bool h5_read_table(hid_t file, const char *name, const Columns *columns, RowTaker *take,
                   void *context);

/* A flat, compressed dataset of bytes. One that the file lacks is read as empty. */
bool h5_write_bytes(hid_t file, const char *name, const Buf *bytes);
bool h5_read_bytes(hid_t file, const char *name, Arena *arena, Bytes *bytes);

/* A flat dataset of reals that is written or read in runs. */
typedef struct {
    hid_t dataset;
    size_t count;
    size_t start; /* of the window, which holds the values in transit */
    size_t held;
    double *window;
} Reals;

bool h5_reals_create(hid_t file, const char *name, size_t count, Reals *reals);
/* The last value that was promised writes out the rest. */
bool h5_reals_append(Reals *reals, const double *values, size_t count);
bool h5_reals_open(hid_t file, const char *name, Reals *reals);
/* Valid until the next call; NULL if it is out of range or damaged. */
double *h5_reals_get(Reals *reals, int64_t first, int64_t count);
void h5_reals_close(Reals *reals);

#endif
