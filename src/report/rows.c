#include "report/rows.h"

#include "report/prose.h"
#include "util/size.h"
#include "util/suggest.h"
#include "util/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

Sheet sheet_make(Arena *arena, const void *items, size_t count, size_t row_size) {
    Sheet sheet = {.row_size = row_size, .items = items};
    sheet.rows = (RowList){ARENA_NEW(arena, size_t, count), count, count};
    for (size_t i = 0; i < count; i++) {
        sheet.rows.items[i] = i;
    }
    return sheet;
}

static const void *row_at(const Sheet *sheet, size_t index, void *buffer) {
    if (sheet->make == NULL) {
        return (const char *)sheet->items + index * sheet->row_size;
    }
    sheet->make(sheet->items, index, buffer);
    return buffer;
}

static double number_of(const Field *field, const void *row) {
    const void *at = (const char *)row + field->offset;
    return field->type == FIELD_INT ? (double)*(const int64_t *)at : *(const double *)at;
}

static StringList column_names(Arena *arena, const Sheet *sheet) {
    StringList names = {0};
    for (size_t i = 0; i < sheet->fields.count; i++) {
        VEC_PUSH(arena, names, sheet->fields.items[i].name);
    }
    return names;
}

static Status find_column(Arena *arena, const Sheet *sheet, const char *name, SourceLoc loc,
                          size_t *index, Error *error) {
    StringList names = column_names(arena, sheet);
    return suggest_choose(error, loc, "column", name, names.items, names.count, index);
}

typedef struct {
    StringList globs;
    double least, most;
    bool bounded;
} Condition;

static Status add_condition(Arena *arena, const Field *field, const Setting *setting,
                            Condition *condition, Error *error) {
    const char *text = setting->text;
    size_t choice = 0;
    if (field->type == FIELD_CHOICE && strpbrk(text, "*?[") == NULL) {
        TRY(suggest_choose(error, setting->loc, field->name, text, field->choices,
                           field->choice_count, &choice));
        text = field->choices[choice];
    }
    if (!field_is_number(field)) {
        VEC_PUSH(arena, condition->globs, text);
        return STATUS_OK;
    }
    size_t sign = strspn(text, "<>=");
    double number = 0;
    if (sign > 2 || (sign == 2 && text[1] != '=') || !parse_real(text + sign, &number)) {
        return error_at(error, setting->loc, "%s is a number, which '%s' is not", field->name,
                        text);
    }
    if (!condition->bounded) {
        *condition = (Condition){.least = -INFINITY, .most = INFINITY, .bounded = true};
    }
    bool strict = sign == 1 && text[0] != '=';
    if (text[0] != '<') {
        condition->least = fmax(condition->least, strict ? nextafter(number, INFINITY) : number);
    }
    if (text[0] != '>') {
        condition->most = fmin(condition->most, strict ? nextafter(number, -INFINITY) : number);
    }
    return STATUS_OK;
}

static bool meets(const Field *field, const Condition *condition, const void *row) {
    if (condition->bounded) {
        double number = number_of(field, row);
        return number >= condition->least && number <= condition->most;
    }
    return condition->globs.count == 0 ||
           text_is_selected(field_text(field, row), &condition->globs);
}

static Status filter_rows(Arena *arena, Sheet *sheet, const Settings *where, Error *error) {
    Condition *conditions = ARENA_NEW(arena, Condition, sheet->fields.count);
    for (size_t i = 0; i < where->count; i++) {
        size_t column = 0;
        TRY(find_column(arena, sheet, where->items[i].name, where->items[i].loc, &column, error));
        TRY(add_condition(arena, &sheet->fields.items[column], &where->items[i],
                          &conditions[column], error));
    }
    void *buffer = arena_alloc(arena, 1, sheet->row_size);
    size_t kept = 0;
    for (size_t i = 0; i < sheet->rows.count; i++) {
        const void *row = row_at(sheet, sheet->rows.items[i], buffer);
        size_t met = 0;
        while (met < sheet->fields.count &&
               meets(&sheet->fields.items[met], &conditions[met], row)) {
            met++;
        }
        if (met == sheet->fields.count) {
            sheet->rows.items[kept++] = sheet->rows.items[i];
        }
    }
    if (kept == 0 && sheet->rows.count > 0) {
        notice("none of the %zu rows passes the filters", sheet->rows.count);
    }
    sheet->rows.count = kept;
    return STATUS_OK;
}

typedef struct {
    const char *text; /* NULL for a number */
    double number;
    size_t row;
} SortKey;

/* Empty cells come last in both directions, and equal ones keep their order. */
static int compare_keys(const void *a, const void *b, void *direction) {
    const SortKey *x = a;
    const SortKey *y = b;
    int order = x->text != NULL ? strverscmp(x->text, y->text) : ORDER(x->number, y->number);
    order = order != 0 ? order * *(int *)direction : ORDER(!isnan(y->number), !isnan(x->number));
    return order != 0 ? order : ORDER(x->row, y->row);
}

static Status sort_rows(Arena *arena, Sheet *sheet, const char *sort, Error *error) {
    int direction = sort[0] == '-' ? -1 : 1;
    size_t column = 0;
    TRY(find_column(arena, sheet, direction < 0 ? sort + 1 : sort, (SourceLoc){"--sort", 0},
                    &column, error));
    const Field *field = &sheet->fields.items[column];
    void *buffer = arena_alloc(arena, 1, sheet->row_size);
    SortKey *keys = mem_alloc(sheet->rows.count, sizeof *keys);
    for (size_t i = 0; i < sheet->rows.count; i++) {
        const void *row = row_at(sheet, sheet->rows.items[i], buffer);
        keys[i] = field_is_number(field)
                      ? (SortKey){NULL, number_of(field, row), sheet->rows.items[i]}
                      : (SortKey){field_text(field, row), 0, sheet->rows.items[i]};
    }
    qsort_r(keys, sheet->rows.count, sizeof *keys, compare_keys, &direction);
    for (size_t i = 0; i < sheet->rows.count; i++) {
        sheet->rows.items[i] = keys[i].row;
    }
    free(keys);
    return STATUS_OK;
}

Status sheet_select(Arena *arena, Sheet *sheet, const Selection *selection, Error *error) {
    if (selection->where.count > 0) {
        TRY(filter_rows(arena, sheet, &selection->where, error));
    }
    if (selection->sort != NULL) {
        TRY(sort_rows(arena, sheet, selection->sort, error));
    }
    if (selection->top > 0) {
        sheet->rows.count = size_min(sheet->rows.count, selection->top);
    }
    return STATUS_OK;
}

static Status keep_columns(Arena *arena, Sheet *sheet, const char *columns, Error *error) {
    Sheet kept = {0};
    for (const char *at = columns; kept.fields.count == 0 || *at != '\0';) {
        size_t length = strcspn(at, ", ");
        size_t column = 0;
        TRY(find_column(arena, sheet, arena_strndup(arena, at, length), (SourceLoc){"--columns", 0},
                        &column, error));
        VEC_PUSH(arena, kept.fields, sheet->fields.items[column]);
        at += length + strspn(at + length, ", ");
    }
    sheet->fields = kept.fields;
    return STATUS_OK;
}

void sheet_print_all(Arena *arena, FILE *out, Format format, const Sheet *sheet, size_t width) {
    StringList names = column_names(arena, sheet);
    Table *table = table_start(out, format, names.items, names.count);
    table_fit(table, width);
    void *buffer = arena_alloc(arena, 1, sheet->row_size);
    for (size_t i = 0; i < sheet->rows.count; i++) {
        const char *row = row_at(sheet, sheet->rows.items[i], buffer);
        for (size_t j = 0; j < sheet->fields.count; j++) {
            const Field *field = &sheet->fields.items[j];
            if (field->type == FIELD_INT) {
                table_int(table, *(const int64_t *)(row + field->offset));
            } else if (field->type == FIELD_REAL) {
                table_real(table, number_of(field, row));
            } else {
                table_text(table, field_text(field, row));
            }
        }
    }
    table_finish(table);
}

Status sheet_print(FILE *out, Format format, const Sheet *sheet, const char *columns,
                   Error *error) {
    Arena arena = {0};
    Sheet shown = *sheet;
    columns = columns != NULL || format_is_data(format) ? columns : sheet->brief;
    Status status = columns == NULL ? STATUS_OK : keep_columns(&arena, &shown, columns, error);
    if (status == STATUS_OK) {
        sheet_print_all(&arena, out, format, &shown, prose_width(out));
    }
    arena_free(&arena);
    return status;
}
