#include "store/hdf5_table.h"

#include "util/size.h"

#include <string.h>

static bool is_text(const Field *field) {
    return field->type == FIELD_TEXT || field->type == FIELD_CHOICE;
}

TableLayout h5_layout_start(Arena *arena, const Schema *schema) {
    static const size_t least_widths[] = {[FIELD_TEXT] = 1,
                                          [FIELD_CHOICE] = 1,
                                          [FIELD_INT] = sizeof(int64_t),
                                          [FIELD_REAL] = sizeof(double),
                                          [FIELD_LIST] = sizeof(hvl_t)};
    TableLayout layout = {*schema, ARENA_NEW(arena, size_t, schema->field_count), 0, 0};
    for (size_t i = 0; i < schema->field_count; i++) {
        layout.widths[i] = least_widths[schema->fields[i].type];
    }
    return layout;
}

void h5_layout_fit(TableLayout *layout, const void *row) {
    for (size_t i = 0; i < layout->schema.field_count; i++) {
        const Field *field = &layout->schema.fields[i];
        if (is_text(field)) {
            layout->widths[i] = size_max(layout->widths[i], strlen(field_text(field, row)));
        }
    }
}

bool h5_layout_finish(TableLayout *layout) {
    layout->row_size = 0;
    for (size_t i = 0; i < layout->schema.field_count; i++) {
        layout->row_size += layout->widths[i];
    }
    if (layout->row_size == 0 || layout->row_size > H5_MAX_ROW_BYTES) {
        return false;
    }
    layout->chunk_rows = size_max(1, H5_CHUNK_BYTES / layout->row_size);
    return true;
}

void h5_pack_row(const TableLayout *layout, const void *row, Buf *out) {
    char *at = buf_reserve(out, layout->row_size);
    for (size_t i = 0; i < layout->schema.field_count; at += layout->widths[i++]) {
        const Field *field = &layout->schema.fields[i];
        if (is_text(field)) {
            strncpy(at, field_text(field, row), layout->widths[i]);
        } else {
            memcpy(at, (const char *)row + field->offset, layout->widths[i]);
        }
    }
    *at = '\0';
    out->size += layout->row_size;
}

static hid_t column_type(const Field *field, size_t width) {
    if (field_is_number(field)) {
        return H5Tcopy(field->type == FIELD_INT ? H5T_NATIVE_INT64 : H5T_NATIVE_DOUBLE);
    }
    if (field->type == FIELD_LIST) {
        return H5Tvlen_create(H5T_NATIVE_INT64);
    }
    hid_t type = H5Tcopy(H5T_C_S1);
    H5Tset_size(type, width);
    H5Tset_strpad(type, H5T_STR_NULLPAD);
    H5Tset_cset(type, H5T_CSET_UTF8);
    return type;
}

static hid_t row_type(const TableLayout *layout) {
    hid_t row = H5Tcreate(H5T_COMPOUND, layout->row_size);
    bool made = true;
    for (size_t i = 0, offset = 0; i < layout->schema.field_count; offset += layout->widths[i++]) {
        const Field *field = &layout->schema.fields[i];
        if (layout->widths[i] > 0) {
            hid_t type = column_type(field, layout->widths[i]);
            made &= H5Tinsert(row, field->name, offset, type) >= 0;
            h5_release(type);
        }
    }
    if (!made) {
        h5_release(row);
    }
    return made ? row : -1;
}

hid_t h5_create_table(hid_t file, const TableLayout *layout, size_t count) {
    hid_t type = row_type(layout);
    hid_t dataset =
        h5_create_dataset(file, layout->schema.name, type, count, layout->chunk_rows, true);
    h5_release(type);
    return dataset;
}

bool h5_write_table(hid_t file, const Schema *schema, size_t count, RowMaker *make, void *context) {
    Arena arena = {0};
    TableLayout layout = h5_layout_start(&arena, schema);
    void *row = arena_alloc(&arena, 1, schema->size);
    for (size_t i = 0; i < count; i++) {
        make(context, i, row);
        h5_layout_fit(&layout, row);
    }
    hid_t dataset = h5_layout_finish(&layout) ? h5_create_table(file, &layout, count) : -1;
    bool written = dataset >= 0;
    hid_t type = written ? row_type(&layout) : -1;
    Buf packed = {0};
    for (size_t start = 0; written && start < count; start += layout.chunk_rows) {
        size_t rows = size_min(layout.chunk_rows, count - start);
        buf_clear(&packed);
        for (size_t i = 0; i < rows; i++) {
            make(context, start + i, row);
            h5_pack_row(&layout, row, &packed);
        }
        written = h5_transfer(dataset, type, start, rows, packed.data, true);
    }
    buf_free(&packed);
    h5_release(type);
    h5_release(dataset);
    arena_free(&arena);
    return written;
}

typedef struct {
    const char *rows;
    size_t row_size;
} RowArray;

static void copy_row(void *context, size_t index, void *row) {
    const RowArray *array = context;
    memcpy(row, array->rows + index * array->row_size, array->row_size);
}

bool h5_write_array(hid_t file, const Schema *schema, const void *rows, size_t count) {
    return h5_write_table(file, schema, count, copy_row, &(RowArray){rows, schema->size});
}

static bool match_columns(TableLayout *layout, hid_t dataset) {
    hid_t stored = H5Dget_type(dataset);
    bool matched = H5Tget_class(stored) == H5T_COMPOUND;
    for (size_t i = 0; matched && i < layout->schema.field_count; i++) {
        const Field *field = &layout->schema.fields[i];
        int member = H5Tget_member_index(stored, field->name);
        if (member >= 0 && field_is_number(field)) {
            layout->widths[i] = sizeof(int64_t);
        } else if (member >= 0 && is_text(field)) {
            hid_t type = H5Tget_member_type(stored, (unsigned)member);
            matched = H5Tget_class(type) == H5T_STRING && H5Tis_variable_str(type) == 0;
            layout->widths[i] = H5Tget_size(type);
            h5_release(type);
        }
    }
    h5_release(stored);
    return matched && h5_layout_finish(layout);
}

/* `texts` has space for a packed row and a NUL for each column. */
static bool unpack_row(const TableLayout *layout, const char *in, char *row, char *texts) {
    const Schema *schema = &layout->schema;
    record_clear(schema, row);
    for (size_t i = 0; i < schema->field_count; in += layout->widths[i++]) {
        const Field *field = &schema->fields[i];
        if (!is_text(field) || layout->widths[i] == 0) {
            memcpy(row + field->offset, in, layout->widths[i]);
            continue;
        }
        size_t length = strnlen(in, layout->widths[i]);
        memcpy(texts, in, length);
        texts[length] = '\0';
        if (!field_set_text(field, row, texts)) {
            return false;
        }
        texts += length + 1;
    }
    return true;
}

bool h5_read_table(hid_t file, const Schema *schema, RowTaker *take, void *context) {
    if (H5Lexists(file, schema->name, H5P_DEFAULT) == 0) {
        return true;
    }
    Arena arena = {0};
    hid_t dataset = H5Dopen2(file, schema->name, H5P_DEFAULT);
    TableLayout layout = {*schema, ARENA_NEW(&arena, size_t, schema->field_count), 0, 0};
    size_t count = 0;
    bool whole = h5_count_rows(dataset, &count) && match_columns(&layout, dataset);
    hid_t type = whole ? row_type(&layout) : -1;
    char *packed = arena_alloc(&arena, layout.chunk_rows, layout.row_size);
    char *texts = arena_alloc(&arena, whole ? layout.row_size + schema->field_count : 0, 1);
    char *row = arena_alloc(&arena, 1, schema->size);
    for (size_t start = 0; whole && start < count; start += layout.chunk_rows) {
        size_t rows = size_min(layout.chunk_rows, count - start);
        whole = h5_transfer(dataset, type, start, rows, packed, false);
        for (size_t i = 0; whole && i < rows; i++) {
            whole =
                unpack_row(&layout, packed + i * layout.row_size, row, texts) && take(context, row);
        }
    }
    h5_release(type);
    h5_release(dataset);
    arena_free(&arena);
    return whole;
}
