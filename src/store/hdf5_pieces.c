#include "store/hdf5_pieces.h"

#include "util/size.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

static size_t rows_per_chunk(const TableLayout *layout, size_t total) {
    return size_max(1, size_min(layout->chunk_rows, total));
}

/* Deflate blocks with no header, none marked as the last, which end on a whole byte. */
static void put_deflated(Bytes bytes, Buf *out) {
    enum { MEMORY_LEVEL = 8, FLUSH_BYTES = 16 };
    z_stream stream = {.next_in = bytes.data, .avail_in = (uInt)bytes.size};
    if (deflateInit2(&stream, H5_DEFLATE_LEVEL, Z_DEFLATED, -MAX_WBITS, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        abort(); /* out of memory */
    }
    Buf deflated = {0};
    stream.avail_out = (uInt)deflateBound(&stream, bytes.size) + FLUSH_BYTES;
    stream.next_out = (Bytef *)buf_reserve(&deflated, stream.avail_out);
    deflate(&stream, Z_SYNC_FLUSH);
    wire_put_bytes(out, deflated.data, stream.total_out);
    deflateEnd(&stream);
    buf_free(&deflated);
}

static void put_piece(const TableLayout *layout, const char *rows, size_t count, Buf *out) {
    Bytes bytes = {rows, count * layout->row_size};
    wire_put_size(out, count);
    wire_put_size(out, adler32(adler32(0, NULL, 0), bytes.data, (uInt)bytes.size));
    if (h5_can_deflate()) {
        put_deflated(bytes, out);
    } else {
        wire_put_bytes(out, bytes.data, bytes.size);
    }
}

void h5_pieces_put(const TableLayout *layout, size_t total, size_t first, Bytes rows, Buf *out) {
    size_t chunk_rows = rows_per_chunk(layout, total);
    size_t end = first + rows.size / layout->row_size;
    for (size_t row = first, count = 0; row < end; row += count) {
        count = size_min(end - row, chunk_rows - row % chunk_rows);
        put_piece(layout, (const char *)rows.data + (row - first) * layout->row_size, count, out);
    }
    /* HDF5 stores the last chunk whole. */
    if (first < end && end == total && total % chunk_rows != 0) {
        size_t count = chunk_rows - total % chunk_rows;
        char *zeros = mem_alloc(count, layout->row_size);
        put_piece(layout, zeros, count, out);
        free(zeros);
    }
    wire_put_size(out, 0);
}

bool h5_pieces_create(hid_t file, const TableLayout *layout, size_t total, PieceJoiner *joiner) {
    *joiner = (PieceJoiner){.dataset = h5_create_table(file, layout, total),
                            .chunk_rows = rows_per_chunk(layout, total),
                            .row_size = layout->row_size};
    return joiner->dataset >= 0;
}

static bool write_chunk(PieceJoiner *joiner) {
    static const uint8_t empty_last_block[] = {0x03, 0x00};
    Buf *chunk = &joiner->chunk;
    if (h5_can_deflate()) {
        buf_add(chunk, empty_last_block, sizeof empty_last_block);
        uint32_t checksum = htobe32(joiner->checksum);
        buf_add(chunk, &checksum, sizeof checksum);
    }
    bool written = h5_write_chunk(joiner->dataset, joiner->row - joiner->chunk_rows, chunk);
    buf_clear(chunk);
    return written;
}

bool h5_pieces_join(PieceJoiner *joiner, WireReader *in) {
    static const uint8_t zlib_header[] = {0x78, 0x01};
    for (;;) {
        size_t done = joiner->row % joiner->chunk_rows;
        size_t count = wire_get_below(in, joiner->chunk_rows - done + 1);
        if (count == 0) {
            return !in->damaged;
        }
        if (done == 0) {
            buf_add(&joiner->chunk, zlib_header, h5_can_deflate() ? sizeof zlib_header : 0);
            joiner->checksum = (uint32_t)adler32(0, NULL, 0);
        }
        joiner->checksum = (uint32_t)adler32_combine(joiner->checksum, (uLong)wire_get_int(in),
                                                     (z_off_t)(count * joiner->row_size));
        Bytes piece = wire_get_bytes(in);
        buf_add(&joiner->chunk, piece.data, piece.size);
        joiner->row += count;
        if (done + count == joiner->chunk_rows && !write_chunk(joiner)) {
            return false;
        }
    }
}

void h5_pieces_close(PieceJoiner *joiner) {
    h5_release(joiner->dataset);
    buf_free(&joiner->chunk);
}
