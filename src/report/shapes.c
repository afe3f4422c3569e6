#include "report/shapes.h"

#include <string.h>

enum { FOR_GEMM = 1, FOR_CONV = 2, FOR_DEPTH = 4, FOR_OTHERS = 8, FOR_TRANSPOSED = 16, WHOLE = -1 };

typedef struct {
    const char *name;
    unsigned uses;
    const char *source; /* a parameter or a derived name */
    int item;           /* of a list */
} ShapeColumn;

static const ShapeColumn columns[] = {
    {"m", FOR_GEMM, "m", WHOLE},
    {"n", FOR_GEMM | FOR_CONV, "n", WHOLE},
    {"g", FOR_CONV, "g", WHOLE},
    {"c", FOR_CONV, "c", WHOLE},
    {"k", FOR_GEMM | FOR_CONV, "k", WHOLE},
    {"batch", FOR_GEMM, "batch", WHOLE},
    {"trans_a", FOR_GEMM, "trans_a", WHOLE},
    {"trans_b", FOR_GEMM, "trans_b", WHOLE},
    {"a_type", FOR_GEMM, "a_type", WHOLE},
    {"b_type", FOR_GEMM, "b_type", WHOLE},
    {"d_type", FOR_GEMM, "d_type", WHOLE},
    {"d", FOR_DEPTH, "input_3d", 0},
    {"h", FOR_CONV, "input_3d", 1},
    {"w", FOR_CONV, "input_3d", 2},
    {"z", FOR_DEPTH, "filter_3d", 0},
    {"y", FOR_CONV, "filter_3d", 1},
    {"x", FOR_CONV, "filter_3d", 2},
    {"stride_d", FOR_DEPTH, "stride_3d", 0},
    {"stride_h", FOR_CONV, "stride_3d", 1},
    {"stride_w", FOR_CONV, "stride_3d", 2},
    {"dil_d", FOR_DEPTH, "dilation_3d", 0},
    {"dil_h", FOR_CONV, "dilation_3d", 1},
    {"dil_w", FOR_CONV, "dilation_3d", 2},
    {"pad_d", FOR_DEPTH, "pad_begin_3d", 0},
    {"pad_h", FOR_CONV, "pad_begin_3d", 1},
    {"pad_w", FOR_CONV, "pad_begin_3d", 2},
    {"dtype", FOR_CONV, "dtype", WHOLE},
    {"direction", FOR_CONV, "direction", WHOLE},
    {"transposed", FOR_TRANSPOSED, "transposed", WHOLE},
    {"params", FOR_OTHERS, NULL, WHOLE},
};

typedef struct {
    const Case *first;
    int64_t calls;
    int64_t cases;
    const char *unsupported; /* the first reason among its cases */
} ShapeRow;

typedef VEC(ShapeRow) ShapeRows;

static unsigned uses_of(const Case *c) {
    if (c->op == &op_conv) {
        return FOR_CONV | (case_list(c, "input").list.count == 3 ? FOR_DEPTH : 0) |
               (case_int(c, "transposed") != 0 ? FOR_TRANSPOSED : 0);
    }
    return c->op == &op_gemm ? FOR_GEMM : FOR_OTHERS;
}

/* An empty text where the column is another op's. */
static Value cell(const Case *c, const ShapeColumn *column) {
    if ((column->uses & uses_of(c)) == 0) {
        return value_text("");
    }
    if (column->source == NULL) {
        return value_text(c->identity);
    }
    if (column->item == WHOLE) {
        return *bindings_find(&c->params, column->source);
    }
    /* A transposed layer's derived names are those of the layer that it reverses. */
    bool is_reversed =
        (uses_of(c) & FOR_TRANSPOSED) != 0 && strcmp(column->source, "input_3d") == 0;
    const char *source = is_reversed ? "output_3d" : column->source;
    return value_int(bindings_find(&c->derived, source)->list.items[column->item]);
}

static ShapeRows gather_rows(Arena *arena, const Sweep *sweep) {
    ShapeRows rows = {0};
    Map positions = {0};
    Buf key = {0};
    for (size_t i = 0; i < sweep->cases.count; i++) {
        const Case *c = &sweep->cases.items[i];
        buf_clear(&key);
        buf_add_text(&key, c->op->name);
        for (size_t j = 0; j < COUNT_OF(columns); j++) {
            buf_add_char(&key, ' ');
            value_format(&key, cell(c, &columns[j]));
        }
        size_t position = *map_entry(&positions, key.data, key.size, rows.count);
        if (position == rows.count) {
            VEC_PUSH(arena, rows, (ShapeRow){.first = c});
        }
        ShapeRow *row = &rows.items[position];
        row->calls = row->calls > INT64_MAX - c->count ? INT64_MAX : row->calls + c->count;
        row->cases++;
        row->unsupported = row->unsupported == NULL ? c->unsupported : row->unsupported;
    }
    buf_free(&key);
    map_free(&positions);
    return rows;
}

static void print_row(Table *table, const ShapeRow *row, unsigned uses) {
    table_text(table, row->first->op->name);
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        if ((columns[i].uses & uses) == 0) {
            continue;
        }
        Value value = cell(row->first, &columns[i]);
        if (value.kind == VALUE_INT) {
            table_int(table, value.integer);
        } else if (value.text[0] == '\0') {
            table_empty(table);
        } else {
            table_text(table, value.text);
        }
    }
    table_int(table, row->calls);
    table_int(table, row->cases);
    table_text(table, row->unsupported == NULL ? "" : row->unsupported);
}

void shapes_print(const Sweep *sweep, Format format, FILE *out) {
    Arena arena = {0};
    ShapeRows rows = gather_rows(&arena, sweep);
    unsigned uses = 0;
    for (size_t i = 0; i < rows.count; i++) {
        uses |= uses_of(rows.items[i].first);
    }
    StringList names = {0};
    VEC_PUSH(&arena, names, "op");
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        if ((columns[i].uses & uses) != 0) {
            VEC_PUSH(&arena, names, columns[i].name);
        }
    }
    VEC_PUSH(&arena, names, "count");
    VEC_PUSH(&arena, names, "cases");
    VEC_PUSH(&arena, names, "unsupported");
    Table *table = table_start(out, format, names.items, names.count);
    for (size_t i = 0; i < rows.count; i++) {
        print_row(table, &rows.items[i], uses);
    }
    table_finish(table);
    arena_free(&arena);
}
