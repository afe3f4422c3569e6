/* The rows of a CSV file as spreadsheets save it: with any of four separators, quoted cells, and
 * titles above the header. */
#pragma once

#include "util/mem.h"

enum { CSV_MAX_TITLE_ROWS = 50 };

/* The caller gives the first three fields. */
typedef struct {
    Arena *arena;   /* gets the cells */
    const char *at; /* the rest of the text, whose lines end in "\n" */
    SourceLoc loc;  /* of the row last read */
    int next_line;
    char separator;
    StringList cells;
    bool open_quote;
} CsvRows;

/* Reads up to the first row that is a header with some separator, which it then keeps. */
bool csv_find_header(CsvRows *csv, bool (*is_header)(const CsvRows *csv));
/* Leaves out the empty cells at the row's end. False at the end of the file. */
bool csv_read_row(CsvRows *csv);
