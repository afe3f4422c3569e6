/* A table is a compound dataset with a schema's name, and a column for each of its fields except
 * logs, samples and bindings. A row in memory is the struct that the schema describes.
 *
 * A text column has the fixed width of its longest value. Unlike strings of variable length, such
 * strings are compressed and covered by checksums. */
#pragma once

#include "results/schema.h"
#include "store/hdf5_file.h"

/* Fills `row`. It is called twice for each index, in order. */
typedef void RowMaker(void *context, size_t index, void *row);
/* The texts of `row` last only for the call. False means that the file is damaged. */
typedef bool RowTaker(void *context, void *row);

bool h5_write_table(hid_t file, const Schema *schema, size_t count, RowMaker *make, void *context);
/* The same, from an array of such structs. */
bool h5_write_array(hid_t file, const Schema *schema, const void *rows, size_t count);
/* Columns are matched by name, and those that the file lacks are cleared. A table
 * that the file lacks is empty. */
bool h5_read_table(hid_t file, const Schema *schema, RowTaker *take, void *context);

/* Rows as HDF5 stores them: the columns side by side, with no padding. */
typedef struct {
    Schema schema;
    size_t *widths; /* by field; 0 for one that is left out */
    /* h5_layout_finish sets these two. */
    size_t row_size;
    size_t chunk_rows;
} TableLayout;

/* With the widths of a table that has no rows. */
TableLayout h5_layout_start(Arena *arena, const Schema *schema);
/* Widens the columns to hold `row`. */
void h5_layout_fit(TableLayout *layout, const void *row);
/* False if a row would be empty or too large. */
bool h5_layout_finish(TableLayout *layout);
void h5_pack_row(const TableLayout *layout, const void *row, Buf *out);
/* An unwritten table, which the caller releases. Negative on failure. */
hid_t h5_create_table(hid_t file, const TableLayout *layout, size_t count);
