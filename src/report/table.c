#include "report/table.h"

#include "util/escape.h"
#include "util/size.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { GAP = 2, NARROWEST_LAST = 28, NARROWEST = 8, NUMBER_BYTES = 64 };

const char *const format_names[FORMAT_COUNT] = {
    [FORMAT_TABLE] = "table", [FORMAT_CSV] = "csv",   [FORMAT_JSON] = "json",
    [FORMAT_MD] = "md",       [FORMAT_HTML] = "html",
};

static void (*const escapes[FORMAT_COUNT])(Buf *, const char *) = {
    [FORMAT_TABLE] = escape_terminal, [FORMAT_CSV] = escape_csv,   [FORMAT_JSON] = escape_json,
    [FORMAT_MD] = escape_markdown,    [FORMAT_HTML] = escape_html,
};

typedef struct {
    const char *name; /* escaped */
    size_t width;
    bool has_numbers;
    bool has_texts;
    const char *rest; /* while printing: what is left of this row's cell */
} Column;

struct Table {
    FILE *out;
    Format format;
    Arena arena;
    Column *columns;
    size_t column_count;
    size_t cell_count;
    size_t fit_width;
    Buf cell;
    /* The row being made; or where columns are padded, all the cells, each ended by a NUL. */
    Buf text;
};

bool format_is_data(Format format) {
    return format == FORMAT_CSV || format == FORMAT_JSON;
}

static bool is_padded(const Table *table) {
    return table->format == FORMAT_TABLE || table->format == FORMAT_MD;
}

static size_t width_of(const char *text) {
    size_t width = 0;
    escape_measure(text, SIZE_MAX, &width);
    return width;
}

static void print_head(const Table *table) {
    if (table->format == FORMAT_JSON) {
        fputs("[", table->out);
        return;
    }
    bool html = table->format == FORMAT_HTML;
    if (html) {
        fputs("<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>hipsweep</title>\n<style>"
              "table{border-collapse:collapse;font:14px sans-serif}"
              "td,th{padding:3px 10px;border-bottom:1px solid #ccc;text-align:left}"
              "td.n{text-align:right}</style>\n<table>\n<tr>",
              table->out);
    }
    for (size_t i = 0; i < table->column_count; i++) {
        const char *comma = i == 0 ? "" : ",";
        fprintf(table->out, "%s%s%s", html ? "<th>" : comma, table->columns[i].name,
                html ? "</th>" : "");
    }
    fputs(html ? "</tr>\n" : "\n", table->out);
}

Table *table_start(FILE *out, Format format, const char *const *columns, size_t column_count) {
    Table *table = mem_alloc(1, sizeof *table);
    *table = (Table){.out = out, .format = format, .column_count = column_count};
    table->columns = ARENA_NEW(&table->arena, Column, column_count);
    for (size_t i = 0; i < column_count; i++) {
        Buf escaped = {0};
        escapes[format](&escaped, columns[i]);
        const char *name = buf_finish(&escaped, &table->arena);
        table->columns[i] = (Column){.name = name, .width = width_of(name)};
    }
    if (!is_padded(table)) {
        print_head(table);
    }
    return table;
}

void table_fit(Table *table, size_t width) {
    table->fit_width = table->format == FORMAT_TABLE ? width : 0;
}

static void stream_cell(Table *table, size_t index, const char *cell, bool is_number) {
    Buf *row = &table->text;
    const char *row_end = "\n";
    if (table->format == FORMAT_JSON) {
        const char *row_start = table->cell_count > 0 ? ",\n  {" : "\n  {";
        buf_add_text(row, index > 0 ? ", " : row_start);
        buf_add_text(row, table->columns[index].name);
        buf_add_text(row, ": ");
        buf_add_text(row, cell[0] == '\0' ? "null" : cell);
        row_end = "}";
    } else if (table->format == FORMAT_HTML) {
        buf_printf(row, "%s<td%s>%s</td>", index == 0 ? "<tr>" : "", is_number ? " class=n" : "",
                   cell);
        row_end = "</tr>\n";
    } else {
        buf_add_text(row, index == 0 ? "" : ",");
        buf_add_text(row, cell);
    }
    if (index + 1 == table->column_count) {
        buf_add_text(row, row_end);
        fputs(buf_text(row), table->out);
        buf_clear(row);
    }
}

static void add_cell(Table *table, const char *cell, bool is_number) {
    size_t index = table->cell_count % table->column_count;
    if (is_padded(table)) {
        Column *column = &table->columns[index];
        column->width = size_max(column->width, width_of(cell));
        column->has_numbers |= is_number;
        column->has_texts |= !is_number && cell[0] != '\0';
        buf_add(&table->text, cell, strlen(cell) + 1);
    } else {
        stream_cell(table, index, cell, is_number);
    }
    table->cell_count++;
}

void table_text(Table *table, const char *text) {
    buf_clear(&table->cell);
    escapes[table->format](&table->cell, text);
    add_cell(table, buf_text(&table->cell), false);
}

void table_int(Table *table, int64_t number) {
    char text[NUMBER_BYTES];
    snprintf(text, sizeof text, "%" PRId64, number);
    add_cell(table, text, true);
}

void table_empty(Table *table) {
    add_cell(table, "", false);
}

void table_fixed(Table *table, double number, int decimals, const char *unit) {
    char text[NUMBER_BYTES] = "";
    bool is_data = format_is_data(table->format);
    if (isnan(number) || (isinf(number) && table->format == FORMAT_JSON)) {
        table_empty(table);
        return;
    }
    if (fabs(number) > 0x1p53) {
        snprintf(text, sizeof text, "%.*g", is_data ? 9 : 3, number);
    } else if (!is_data) {
        snprintf(text, sizeof text, "%.*f%s", decimals, number, unit);
    } else {
        snprintf(text, sizeof text, number == floor(number) ? "%.0f" : "%.9g", number);
    }
    add_cell(table, text, true);
}

/* People get at least three significant digits, down to a millionth. */
void table_real(Table *table, double number) {
    double size = fabs(number);
    int decimals = size >= 100 ? 1 : 2;
    for (; size > 0 && size < 1 && decimals < 8; decimals++) {
        size *= 10;
    }
    table_fixed(table, number, size >= 1000 || size == 0 ? 0 : decimals, "");
}

static void narrow_columns(Table *table) {
    size_t total = GAP * (table->column_count - 1);
    for (size_t i = 0; i < table->column_count; i++) {
        total += table->columns[i].width;
    }
    Column *last = &table->columns[table->column_count - 1];
    for (; total > table->fit_width; total--) {
        Column *widest = NULL;
        for (Column *column = table->columns; column <= last; column++) {
            if (column->has_texts && column->width > NARROWEST &&
                (widest == NULL || column->width > widest->width)) {
                widest = column;
            }
        }
        if (widest == NULL) {
            return;
        }
        (last->has_texts && last->width > NARROWEST_LAST ? last : widest)->width--;
    }
}

/* The bytes of the cell's next line, which ends after a separator where it can. */
static size_t next_piece(const Column *column, size_t *width) {
    size_t size = escape_measure(column->rest, column->width, width);
    for (size_t end = size; column->rest[size] != '\0' && end > size / 3; end--) {
        if (strchr(", -/", column->rest[end - 1]) != NULL) {
            size_t dropped = 0;
            escape_measure(column->rest + end, SIZE_MAX, &dropped);
            return escape_measure(column->rest, width_of(column->rest) - dropped, width);
        }
    }
    return size;
}

static bool is_right_aligned(const Column *column) {
    return column->has_numbers && !column->has_texts;
}

/* Prints the columns' `rest`, on as many lines as that takes. */
static void print_row(Table *table) {
    bool markdown = table->format == FORMAT_MD;
    Buf *line = &table->cell;
    for (bool more = true; more;) {
        more = false;
        buf_clear(line);
        for (size_t i = 0; i < table->column_count; i++) {
            Column *column = &table->columns[i];
            size_t width = 0;
            size_t size = next_piece(column, &width);
            int padding = (int)(column->width - width);
            int left = is_right_aligned(column) ? padding : 0;
            buf_printf(line, "%s%*s%.*s%*s%s", markdown ? "| " : "", left, "", (int)size,
                       column->rest, padding - left, "", markdown ? " " : "  ");
            column->rest += size;
            more |= column->rest[0] != '\0';
        }
        while (!markdown && line->size > 0 && line->data[line->size - 1] == ' ') {
            line->size--;
        }
        fprintf(table->out, "%.*s%s\n", (int)line->size, buf_text(line), markdown ? "|" : "");
    }
}

static void print_padded(Table *table) {
    if (table->fit_width > 0) {
        narrow_columns(table);
    }
    for (size_t i = 0; i < table->column_count; i++) {
        table->columns[i].rest = table->columns[i].name;
    }
    print_row(table);
    for (size_t i = 0; table->format == FORMAT_MD && i < table->column_count; i++) {
        fputc('|', table->out);
        for (size_t dash = 0; dash <= table->columns[i].width; dash++) {
            fputc('-', table->out);
        }
        fputc(is_right_aligned(&table->columns[i]) ? ':' : '-', table->out);
        fputs(i + 1 == table->column_count ? "|\n" : "", table->out);
    }
    const char *cell = buf_text(&table->text);
    for (size_t done = 0; done < table->cell_count; done += table->column_count) {
        for (size_t i = 0; i < table->column_count; i++) {
            table->columns[i].rest = cell;
            cell += strlen(cell) + 1;
        }
        print_row(table);
    }
}

void table_finish(Table *table) {
    if (is_padded(table)) {
        print_padded(table);
    } else if (table->format == FORMAT_JSON) {
        fputs(table->cell_count == 0 ? "]\n" : "\n]\n", table->out);
    } else if (table->format == FORMAT_HTML) {
        fputs("</table>\n", table->out);
    }
    buf_free(&table->cell);
    buf_free(&table->text);
    arena_free(&table->arena);
    free(table);
}
