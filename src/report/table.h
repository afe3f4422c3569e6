/* Rows of named columns, printed for people or for programs. */
#pragma once

#include "util/mem.h"

#include <stdio.h>

typedef enum { FORMAT_TABLE, FORMAT_CSV, FORMAT_JSON, FORMAT_MD, FORMAT_HTML, FORMAT_COUNT } Format;

extern const char *const format_names[FORMAT_COUNT];

/* Whether programs read the format, so that it gets every column and every digit. */
bool format_is_data(Format format);

/* JSON is a list of objects. Formats that need no column widths are written row by row. */
typedef struct Table Table;

Table *table_start(FILE *out, Format format, const char *const *columns, size_t column_count);
/* Makes FORMAT_TABLE wrap its texts, the last column's first, to fit `width` columns. */
void table_fit(Table *table, size_t width);
/* Cells come in order, row after row. Texts are copied, and stay text in every format. */
void table_text(Table *table, const char *text);
void table_int(Table *table, int64_t number);
/* NaN is an empty cell. */
void table_real(Table *table, double number);
/* The same; people see `unit` after it, and `decimals` digits after the point. */
void table_fixed(Table *table, double number, int decimals, const char *unit);
void table_empty(Table *table);
/* Prints what is left and frees the table. */
void table_finish(Table *table);
