/* A sheet is an array of structs that can be filtered, sorted and printed by its columns' names. */
#pragma once

#include "report/table.h"
#include "results/schema.h"

typedef VEC(size_t) RowList;

typedef struct {
    VEC(Field) fields;
    const char *brief; /* the columns that people get unless they ask for others; NULL for all */
    size_t row_size;
    RowList rows;
    /* Row i is at `items + i * row_size`, unless there is a `make`, which fills it on demand. */
    const void *items;
    void (*make)(const void *items, size_t index, void *row);
} Sheet;

/* With all of its `count` rows, and no columns yet. */
Sheet sheet_make(Arena *arena, const void *items, size_t count, size_t row_size);

typedef struct {
    /* A column and a glob, or for numbers a value after an optional <, <=, > or >=. A row must meet
     * one of the conditions on each column's text, and all of those on numbers. */
    Settings where;
    const char *sort; /* a column, with "-" in front for descending; or NULL */
    size_t top;       /* 0 for all */
} Selection;

Status sheet_select(Arena *arena, Sheet *sheet, const Selection *selection, Error *error);
/* `columns` is a comma-separated list of names, or NULL. */
Status sheet_print(FILE *out, Format format, const Sheet *sheet, const char *columns, Error *error);
/* Every column, wrapped to `width` unless that is 0. */
void sheet_print_all(Arena *arena, FILE *out, Format format, const Sheet *sheet, size_t width);
