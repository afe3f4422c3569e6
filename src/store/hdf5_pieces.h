/* Writing one table with the help of many processes. Compressing takes most of the time, so each of
 * them compresses a range of the rows, in pieces that end where a chunk does. The process that has
 * the file only joins the pieces of each chunk into one zlib stream. */
#pragma once

#include "store/hdf5_table.h"

/* Appends to `out` the packed `rows`, which start at row `first` of a table of `total`. */
void h5_pieces_put(const TableLayout *layout, size_t total, size_t first, Bytes rows, Buf *out);

typedef struct {
    hid_t dataset;
    size_t chunk_rows;
    size_t row_size;
    size_t row;        /* the next */
    Buf chunk;         /* the pieces so far of the chunk that `row` is in */
    uint32_t checksum; /* the Adler-32 of their rows */
} PieceJoiner;

bool h5_pieces_create(hid_t file, const TableLayout *layout, size_t total, PieceJoiner *joiner);
/* Takes what one h5_pieces_put wrote. The ranges must come in order. */
bool h5_pieces_join(PieceJoiner *joiner, WireReader *in);
void h5_pieces_close(PieceJoiner *joiner);
