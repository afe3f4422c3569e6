#include "store/param_tables.h"

#include "util/limits.h"
#include "util/suggest.h"
#include "util/text.h"

#include <string.h>

/* HDF5 describes a table's columns in one message of at most 64 KiB, in which a column takes its
 * name and less than COLUMN_BYTES more. */
enum { HEADER_BYTES = 60000, COLUMN_BYTES = 40 };

typedef union {
    int64_t integer;
    double real;
    const char *text;
    hvl_t list;
} Cell;

typedef struct {
    const char *name;
    FieldType type;
    size_t rows; /* those that have a value in it */
} ParamColumn;

/* The cases of one op, and the union of their parameters. */
typedef struct {
    Arena *arena;
    VEC(const CaseRecord *) cases;
    VEC(ParamColumn) columns;
    Map positions;  /* of the columns, by parameter name and type */
    Map name_uses;  /* how often each column name was asked for */
    Buf key;        /* the last one that was looked up in `positions` */
    Schema part;    /* case_key, and then the columns that are being written */
    size_t skipped; /* the columns before those */
} ParamTable;

static const FieldType column_types[] = {[VALUE_INT] = FIELD_INT,
                                         [VALUE_REAL] = FIELD_REAL,
                                         [VALUE_TEXT] = FIELD_TEXT,
                                         [VALUE_LIST] = FIELD_LIST};

/* A name that is taken gets a number, as in pandas: n, n.1, n.2. */
static const char *unique_name(ParamTable *table, const char *wanted) {
    const char *name =
        text_make_valid(table->arena, arena_printf(table->arena, "%.*s", LIMIT_NAME_BYTES, wanted));
    for (size_t uses; (uses = (*map_entry_text(&table->name_uses, name, 0))++) > 0;) {
        name = arena_printf(table->arena, "%s.%zu", name, uses);
    }
    return name;
}

/* Adds the column if it is new. Custom ops may give one name different types: integers and reals
 * then share a column, and any other type gets its own. */
static size_t column_of(ParamTable *table, const Binding *param) {
    FieldType type = column_types[param->value.kind];
    buf_clear(&table->key);
    buf_add_char(&table->key, (char)(type == FIELD_INT ? FIELD_REAL : type));
    buf_add_text(&table->key, param->name);
    size_t position =
        *map_entry(&table->positions, table->key.data, table->key.size, table->columns.count);
    if (position == table->columns.count) {
        VEC_PUSH(table->arena, table->columns,
                 (ParamColumn){.name = unique_name(table, param->name), .type = type});
    }
    return position;
}

/* An integer column becomes real if some case has a real in it, or lacks it and so needs NaN. */
static void find_columns(ParamTable *table) {
    map_entry_text(&table->name_uses, "case_key", 1);
    map_entry_text(&table->name_uses, "", 1);
    for (size_t i = 0; i < table->cases.count; i++) {
        const Bindings *params = &table->cases.items[i]->params.values;
        for (size_t j = 0; j < params->count; j++) {
            size_t position = column_of(table, &params->items[j]);
            ParamColumn *column = &table->columns.items[position];
            column->rows++;
            if (params->items[j].value.kind == VALUE_REAL) {
                column->type = FIELD_REAL;
            }
        }
    }
    for (size_t i = 0; i < table->columns.count; i++) {
        ParamColumn *column = &table->columns.items[i];
        if (column->type == FIELD_INT && column->rows < table->cases.count) {
            column->type = FIELD_REAL;
        }
    }
}

static Cell cell_of(Value value, FieldType type) {
    switch (value.kind) {
    case VALUE_INT:
        return type == FIELD_INT ? (Cell){.integer = value.integer}
                                 : (Cell){.real = (double)value.integer};
    case VALUE_REAL:
        return (Cell){.real = value.real};
    case VALUE_TEXT:
        return (Cell){.text = value.text};
    default:
        return (Cell){.list = {value.list.count, (void *)value.list.items}};
    }
}

static void make_row(void *context, size_t index, void *row) {
    ParamTable *table = context;
    const CaseRecord *c = table->cases.items[index];
    Cell *cells = row;
    record_clear(&table->part, row);
    cells[0].text = c->key;
    for (size_t i = 0; i < c->params.values.count; i++) {
        const Binding *param = &c->params.values.items[i];
        size_t position = column_of(table, param);
        size_t cell = 1 + position - table->skipped;
        if (position >= table->skipped && cell < table->part.field_count) {
            cells[cell] = cell_of(param->value, table->columns.items[position].type);
        }
    }
}

/* Columns that do not fit into /params/OP continue in /params/OP.1, /params/OP.2 and so on. */
static bool write_op(hid_t group, ParamTable *table) {
    find_columns(table);
    const char *op = table->cases.items[0]->op;
    bool written = true;
    size_t next = 0;
    for (size_t number = 0; written && (number == 0 || next < table->columns.count); number++) {
        VEC(Field) fields = {0};
        VEC_PUSH(table->arena, fields, (Field){.name = "case_key", .type = FIELD_TEXT});
        table->skipped = next;
        for (size_t bytes = 0; next < table->columns.count && bytes < HEADER_BYTES; next++) {
            const ParamColumn *column = &table->columns.items[next];
            Field field = {
                .name = column->name, .type = column->type, .offset = fields.count * sizeof(Cell)};
            VEC_PUSH(table->arena, fields, field);
            bytes += strlen(column->name) + COLUMN_BYTES;
        }
        const char *name = number == 0 ? op : arena_printf(table->arena, "%s.%zu", op, number);
        table->part = (Schema){name, fields.count * sizeof(Cell), fields.items, fields.count, 0};
        written = h5_write_table(group, &table->part, table->cases.count, make_row, table);
    }
    map_free(&table->positions);
    map_free(&table->name_uses);
    buf_free(&table->key);
    return written;
}

static bool write_params(Arena *arena, hid_t file, const CaseRecord *cases, size_t count) {
    VEC(ParamTable) tables = {0};
    Map by_op = {0};
    for (size_t i = 0; i < count; i++) {
        /* A case whose record was lost to damage has no op. */
        Error unused;
        if (check_identifier(&unused, (SourceLoc){0}, cases[i].op) != STATUS_OK) {
            continue;
        }
        size_t position = *map_entry_text(&by_op, cases[i].op, tables.count);
        if (position >= tables.count) {
            VEC_PUSH(arena, tables, (ParamTable){.arena = arena});
        }
        VEC_PUSH(arena, tables.items[position].cases, &cases[i]);
    }
    map_free(&by_op);
    hid_t group = h5_create_group(file, "params");
    bool written = group >= 0;
    for (size_t i = 0; written && i < tables.count; i++) {
        written = write_op(group, &tables.items[i]);
    }
    h5_release(group);
    return written;
}

typedef struct {
    const char *case_key, *name;
    double value;
} MetricRow;

/* Each case may name its metrics as it likes, so a metric is a row and not a column. */
static bool write_metrics(Arena *arena, hid_t file, const CaseRecord *cases, size_t count) {
    Field fields[] = {FIELD(MetricRow, case_key, "case_key", TEXT),
                      FIELD(MetricRow, name, "name", TEXT), FIELD(MetricRow, value, "value", REAL)};
    VEC(MetricRow) rows = {0};
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < cases[i].metrics.values.count; j++) {
            const Binding *metric = &cases[i].metrics.values.items[j];
            if (metric->value.kind == VALUE_INT || metric->value.kind == VALUE_REAL) {
                double value = cell_of(metric->value, FIELD_REAL).real;
                VEC_PUSH(arena, rows, (MetricRow){cases[i].key, metric->name, value});
            }
        }
    }
    Schema schema = {"metrics", sizeof(MetricRow), fields, COUNT_OF(fields), 0};
    return h5_write_array(file, &schema, rows.items, rows.count);
}

bool param_tables_write(hid_t file, const CaseRecord *cases, size_t count) {
    Arena arena = {0};
    bool written =
        write_params(&arena, file, cases, count) && write_metrics(&arena, file, cases, count);
    arena_free(&arena);
    return written;
}
