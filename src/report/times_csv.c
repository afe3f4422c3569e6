#include "report/times_csv.h"

#include "util/limits.h"
#include "util/lines.h"
#include "util/map.h"
#include "util/suggest.h"
#include "util/text.h"
#include "util/value.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum { MAX_TITLE_ROWS = 50 };
enum { COLUMN_CASE, COLUMN_TIME, COLUMN_DEVICE, COLUMN_NOISE, COLUMN_COUNT };

static const char *const column_names[COLUMN_COUNT] = {"case", "timeus", "device", "noise"};

typedef struct {
    Arena *arena;
    const char *at;
    SourceLoc loc; /* of the row last read */
    int next_line;
    char separator;
    StringList cells;
    bool open_quote;
    size_t columns[COLUMN_COUNT]; /* SIZE_MAX where there is none */
    size_t width;
    char decimal_mark; /* 0 until a number has shown it */
} Csv;

static const char *read_cell(Csv *csv) {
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

/* Leaves out the empty cells at its end. False at the end of the file. */
static bool read_row(Csv *csv) {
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

static bool match_header(const Csv *csv, size_t columns[COLUMN_COUNT], size_t *repeated) {
    for (size_t column = 0; column < COLUMN_COUNT; column++) {
        columns[column] = SIZE_MAX;
        for (size_t i = 0; i < csv->cells.count; i++) {
            if (names_column(csv->cells.items[i], column_names[column])) {
                *repeated = columns[column] == SIZE_MAX ? *repeated : i;
                columns[column] = i;
            }
        }
    }
    return columns[COLUMN_CASE] != SIZE_MAX && columns[COLUMN_TIME] != SIZE_MAX;
}

/* The header is the first row that has both columns, and it shows the separator. */
static Status find_header(Csv *csv, Error *error) {
    for (int line = 1; line <= MAX_TITLE_ROWS && *csv->at != '\0'; line++) {
        const char *start = csv->at;
        for (const char *separator = ",;\t|"; *separator != '\0'; separator++) {
            size_t repeated = SIZE_MAX;
            csv->at = start;
            csv->next_line = line;
            csv->separator = *separator;
            read_row(csv);
            if (match_header(csv, csv->columns, &repeated)) {
                csv->width = csv->cells.count;
                return repeated == SIZE_MAX ? STATUS_OK
                                            : error_at(error, csv->loc, "has the column '%s' twice",
                                                       csv->cells.items[repeated]);
            }
        }
        csv->at = start + strcspn(start, "\n");
        csv->at += *csv->at != '\0' ? 1 : 0;
    }
    return error_at(error, (SourceLoc){csv->loc.file, 1},
                    "is neither a result file nor a CSV with the columns case and time_us");
}

static const char *cell_of(const Csv *csv, size_t column) {
    return csv->columns[column] < csv->cells.count ? csv->cells.items[csv->columns[column]] : "";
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
    for (Csv ahead = *csv; csv->decimal_mark == 0 && read_row(&ahead);) {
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
            return error_at(error, csv->loc,
                            "'%s' has a character that is not ASCII; save the numbers with no "
                            "thousands separator or unit",
                            text);
        }
    }
    char mark = (char)(csv->decimal_mark != 0 ? csv->decimal_mark : shown_mark(text));
    if (mark == 0 && strpbrk(text, csv->separator == ';' ? ",." : ",") != NULL) {
        return error_at(error, csv->loc,
                        "'%s' may hold a fraction or thousands; give it one more decimal, or none",
                        text);
    }
    if (!parse_grouped(csv->arena, text, (char)(mark == 0 ? '.' : mark), number) || *number < 0 ||
        (column == COLUMN_TIME && *number == 0)) {
        return error_at(error, csv->loc, "'%s' is not a number above 0%s", text,
                        mark == ',' ? " with a decimal comma, as the file's first ones have" : "");
    }
    return STATUS_OK;
}

/* Blank rows, comments, Markdown's fences, and the header again where files were joined. */
static bool is_skipped(const Csv *csv) {
    size_t columns[COLUMN_COUNT];
    size_t repeated = 0;
    return csv->cells.count == 0 ||
           (csv->cells.count == 1 && strchr("#`", csv->cells.items[0][0]) != NULL) ||
           match_header(csv, columns, &repeated);
}

static Status read_time(const Csv *csv, Map *lines, CsvTimes *times, Error *error) {
    CsvTime time = {cell_of(csv, COLUMN_CASE), cell_of(csv, COLUMN_DEVICE), NAN, 0};
    if (csv->open_quote) {
        return error_at(error, csv->loc, "a quote is not closed");
    }
    if (csv->cells.count > csv->width) {
        return error_at(error, csv->loc,
                        "has %zu cells, and the header %zu; quote a cell that holds '%c'",
                        csv->cells.count, csv->width, csv->separator);
    }
    if (time.name[0] == '\0') {
        return error_at(error, csv->loc, "the case has no name");
    }
    /* The apostrophe that keeps a spreadsheet from taking a name for a formula. */
    if (time.name[0] == '\'' && time.name[1] != '\0' && strchr("=+-@", time.name[1]) != NULL) {
        time.name++;
    }
    TRY(read_number(csv, COLUMN_TIME, &time.time_us, error));
    TRY(read_number(csv, COLUMN_NOISE, &time.noise, error));
    const char *key = arena_printf(csv->arena, "%s\n%s", time.name, time.device);
    size_t first = *map_entry_text(lines, key, times->count);
    if (first == times->count) {
        VEC_PUSH(csv->arena, *times, time);
    } else if (fmax(times->items[first].time_us, 0) != fmax(time.time_us, 0)) {
        return error_at(error, csv->loc, "the case '%s' already has another time", time.name);
    }
    return STATUS_OK;
}

Status times_csv_read(Arena *arena, const char *path, CsvTimes *times, Error *error) {
    Csv csv = {.arena = arena, .loc = {path, 0}};
    TRY(lines_read_file(path, LIMIT_DOCUMENT_BYTES, arena, &csv.at, error));
    TRY(find_header(&csv, error));
    find_decimal_mark(&csv);
    Map lines = {0};
    Status status = STATUS_OK;
    while (status == STATUS_OK && read_row(&csv)) {
        status = is_skipped(&csv) ? STATUS_OK : read_time(&csv, &lines, times, error);
    }
    map_free(&lines);
    return status;
}
