#include "util/csv.h"

#include "util/buf.h"
#include "util/text.h"

#include <string.h>

static const char *read_cell(CsvRows *csv) {
    Buf cell = {0};
    csv->at += strspn(csv->at, " ");
    bool quoted = *csv->at == '"';
    for (csv->at += quoted ? 1 : 0; *csv->at != '\0'; csv->at++) {
        if (quoted && *csv->at == '"' && *++csv->at != '"') {
            quoted = false;
        }
        if (*csv->at == '\0' || (!quoted && (*csv->at == csv->separator || *csv->at == '\n'))) {
            break;
        }
        csv->next_line += *csv->at == '\n' ? 1 : 0;
        buf_add_char(&cell, *csv->at);
    }
    csv->open_quote = quoted;
    const char *text = text_trim(csv->arena, buf_text(&cell), cell.size);
    buf_free(&cell);
    return text;
}

bool csv_read_row(CsvRows *csv) {
    if (*csv->at == '\0') {
        return false;
    }
    csv->loc.line = csv->next_line++;
    csv->cells.count = 0;
    for (bool more = true; more; csv->at += *csv->at != '\0' ? 1 : 0) {
        const char *cell = read_cell(csv);
        VEC_PUSH(csv->arena, csv->cells, cell);
        more = *csv->at == csv->separator;
    }
    while (csv->cells.count > 0 && csv->cells.items[csv->cells.count - 1][0] == '\0') {
        csv->cells.count--;
    }
    return true;
}

bool csv_find_header(CsvRows *csv, bool (*is_header)(const CsvRows *csv)) {
    for (int line = 1; line <= CSV_MAX_TITLE_ROWS && *csv->at != '\0'; line++) {
        const char *start = csv->at;
        for (const char *separator = ",;\t|"; *separator != '\0'; separator++) {
            csv->at = start;
            csv->next_line = line;
            csv->separator = *separator;
            if (csv_read_row(csv) && is_header(csv)) {
                return true;
            }
        }
        csv->at = start + strcspn(start, "\n");
        csv->at += *csv->at != '\0' ? 1 : 0;
    }
    return false;
}
