#include "report/times_csv.h"

#include "util/csv.h"
#include "util/limits.h"
#include "util/lines.h"
#include "util/map.h"
#include "util/suggest.h"
#include "util/value.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum { COLUMN_CASE, COLUMN_TIME, COLUMN_DEVICE, COLUMN_NOISE, COLUMN_COUNT };

static const char *const column_names[COLUMN_COUNT] = {"case", "timeus", "device", "noise"};

typedef struct {
    CsvRows rows;
    size_t columns[COLUMN_COUNT]; /* SIZE_MAX where there is none */
    size_t width;
    char decimal_mark; /* 0 until a number has shown it */
} Csv;

/* "Time (us)" is time_us, with a micro sign or a mu too; "noise (%)" is not noise. */
static bool names_column(const char *cell, const char *name) {
    for (const char *at = cell; *at != '\0'; at++) {
        bool is_micro = strncmp(at, "\xc2\xb5", 2) == 0 || strncmp(at, "\xce\xbc", 2) == 0;
        int letter = is_micro ? 'u' : tolower((unsigned char)*at);
        if ((letter == '%' || isalnum(letter)) && letter != *name++) {
            return false;
        }
    }
    return *name == '\0';
}

static bool match_header(const CsvRows *rows, size_t columns[COLUMN_COUNT], size_t *repeated) {
    for (size_t column = 0; column < COLUMN_COUNT; column++) {
        columns[column] = SIZE_MAX;
        for (size_t i = 0; i < rows->cells.count; i++) {
            if (names_column(rows->cells.items[i], column_names[column])) {
                *repeated = columns[column] == SIZE_MAX ? *repeated : i;
                columns[column] = i;
            }
        }
    }
    return columns[COLUMN_CASE] != SIZE_MAX && columns[COLUMN_TIME] != SIZE_MAX;
}

static bool is_header(const CsvRows *rows) {
    size_t columns[COLUMN_COUNT];
    size_t repeated = 0;
    return match_header(rows, columns, &repeated);
}

/* The header is the first row that has both columns. */
static Status find_header(Csv *csv, Error *error) {
    if (!csv_find_header(&csv->rows, is_header)) {
        return error_at(error, (SourceLoc){csv->rows.loc.file, 1},
                        "is neither a result file nor a CSV with the columns case and time_us");
    }
    size_t repeated = SIZE_MAX;
    match_header(&csv->rows, csv->columns, &repeated);
    csv->width = csv->rows.cells.count;
    return repeated == SIZE_MAX ? STATUS_OK
                                : error_at(error, csv->rows.loc, "has the column '%s' twice",
                                           csv->rows.cells.items[repeated]);
}

static const char *cell_of(const Csv *csv, size_t column) {
    return csv->columns[column] < csv->rows.cells.count
               ? csv->rows.cells.items[csv->columns[column]]
               : "";
}

/* The decimal mark that a number shows, or 0: in 1,234 and 1.234 either may group thousands. */
static char shown_mark(const char *text) {
    const char *point = strrchr(text, '.');
    const char *comma = strrchr(text, ',');
    const char *last = point == NULL || (comma != NULL && comma > point) ? comma : point;
    if (last == NULL || !isdigit((unsigned char)last[1])) {
        return 0;
    }
    if (strchr(text, *last) != last) {
        return *last == '.' ? ',' : '.';
    }
    bool may_group = (point == NULL || comma == NULL) && text[0] != '0' && last - text <= 3 &&
                     strspn(last + 1, "0123456789") == 3 && last[4] == '\0';
    return (char)(may_group ? 0 : *last);
}

static void find_decimal_mark(Csv *csv) {
    for (Csv ahead = *csv; csv->decimal_mark == 0 && csv_read_row(&ahead.rows);) {
        csv->decimal_mark = shown_mark(cell_of(&ahead, COLUMN_TIME));
    }
}

/* Thousands may be grouped by the other mark, a space or an apostrophe, always in threes. */
static bool parse_grouped(Arena *arena, const char *text, char mark, double *number) {
    char *plain = arena_strdup(arena, text);
    size_t used = 0;
    for (const char *at = text; *at != '\0'; at++) {
        if (*at == mark || strchr(",.' ", *at) == NULL) {
            plain[used++] = (char)(*at == mark ? '.' : *at);
        } else if (used == 0 || memchr(plain, '.', used) != NULL ||
                   strspn(at + 1, "0123456789") != 3) {
            return false;
        }
    }
    plain[used] = '\0';
    return parse_real(plain, number);
}

static Status read_number(const Csv *csv, size_t column, double *number, Error *error) {
    static const char *const blanks[] = {"", "-", "na", "n/a", "#n/a", "nan", "null", "none"};
    const char *text = cell_of(csv, column);
    if (word_position(text, blanks, COUNT_OF(blanks)) < COUNT_OF(blanks)) {
        return STATUS_OK;
    }
    for (const char *at = text; *at != '\0'; at++) {
        if (!isascii((unsigned char)*at)) {
            return error_at(error, csv->rows.loc,
                            "'%s' has a character that is not ASCII; save the numbers with no "
                            "thousands separator or unit",
                            text);
        }
    }
    char mark = (char)(csv->decimal_mark != 0 ? csv->decimal_mark : shown_mark(text));
    if (mark == 0 && strpbrk(text, csv->rows.separator == ';' ? ",." : ",") != NULL) {
        return error_at(error, csv->rows.loc,
                        "'%s' may hold a fraction or thousands; give it one more decimal, or none",
                        text);
    }
    if (!parse_grouped(csv->rows.arena, text, (char)(mark == 0 ? '.' : mark), number) ||
        *number < 0 || (column == COLUMN_TIME && *number == 0)) {
        return error_at(error, csv->rows.loc, "'%s' is not a number above 0%s", text,
                        mark == ',' ? " with a decimal comma, as the file's first ones have" : "");
    }
    return STATUS_OK;
}

/* Blank rows, comments, Markdown's fences, and the header again where files were joined. */
static bool is_skipped(const Csv *csv) {
    return csv->rows.cells.count == 0 ||
           (csv->rows.cells.count == 1 && strchr("#`", csv->rows.cells.items[0][0]) != NULL) ||
           is_header(&csv->rows);
}

static Status read_time(const Csv *csv, Map *lines, CsvTimes *times, Error *error) {
    CsvTime time = {cell_of(csv, COLUMN_CASE), cell_of(csv, COLUMN_DEVICE), NAN, 0};
    if (csv->rows.open_quote) {
        return error_at(error, csv->rows.loc, "a quote is not closed");
    }
    if (csv->rows.cells.count > csv->width) {
        return error_at(error, csv->rows.loc,
                        "has %zu cells, and the header %zu; quote a cell that holds '%c'",
                        csv->rows.cells.count, csv->width, csv->rows.separator);
    }
    if (time.name[0] == '\0') {
        return error_at(error, csv->rows.loc, "the case has no name");
    }
    /* The apostrophe that keeps a spreadsheet from taking a name for a formula. */
    if (time.name[0] == '\'' && time.name[1] != '\0' && strchr("=+-@", time.name[1]) != NULL) {
        time.name++;
    }
    TRY(read_number(csv, COLUMN_TIME, &time.time_us, error));
    TRY(read_number(csv, COLUMN_NOISE, &time.noise, error));
    const char *key = arena_printf(csv->rows.arena, "%s\n%s", time.name, time.device);
    size_t first = *map_entry_text(lines, key, times->count);
    if (first == times->count) {
        VEC_PUSH(csv->rows.arena, *times, time);
    } else if (fmax(times->items[first].time_us, 0) != fmax(time.time_us, 0)) {
        return error_at(error, csv->rows.loc, "the case '%s' already has another time", time.name);
    }
    return STATUS_OK;
}

Status times_csv_read(Arena *arena, const char *path, CsvTimes *times, Error *error) {
    Csv csv = {.rows = {.arena = arena, .loc = {path, 0}}};
    TRY(lines_read_file(path, LIMIT_DOCUMENT_BYTES, arena, &csv.rows.at, error));
    TRY(find_header(&csv, error));
    find_decimal_mark(&csv);
    Map lines = {0};
    Status status = STATUS_OK;
    while (status == STATUS_OK && csv_read_row(&csv.rows)) {
        status = is_skipped(&csv) ? STATUS_OK : read_time(&csv, &lines, times, error);
    }
    map_free(&lines);
    return status;
}
