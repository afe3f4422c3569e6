#include "report/rows.h"

#include "report/prose.h"

#include <stdlib.h>

Table *rows_start(FILE *out, Format format, const char *first, const Field *fields, size_t count) {
    const char **names = (const char **)mem_alloc(count + 1, sizeof *names);
    size_t used = 0;
    if (first != NULL) {
        names[used++] = first;
    }
    for (size_t i = 0; i < count; i++) {
        names[used++] = fields[i].name;
    }
    Table *table = table_start(out, format, names, used);
    table_fit(table, prose_width(out));
    free((void *)names);
    return table;
}

void rows_add(Table *table, const Field *fields, size_t count, const void *row) {
    for (size_t i = 0; i < count; i++) {
        const void *at = (const char *)row + fields[i].offset;
        if (fields[i].type == FIELD_INT) {
            table_int(table, *(const int64_t *)at);
        } else if (fields[i].type == FIELD_REAL) {
            table_real(table, *(const double *)at);
        } else {
            table_text(table, field_text(&fields[i], row));
        }
    }
}
