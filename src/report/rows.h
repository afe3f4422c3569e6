/* Tables whose rows are structs, described by fields. */
#ifndef HIPSWEEP_REPORT_ROWS_H
#define HIPSWEEP_REPORT_ROWS_H

#include "report/table.h"
#include "store/schema.h"

/* `first` names a column in front of the fields', whose cells the caller adds; or is NULL. */
Table *rows_start(FILE *out, Format format, const char *first, const Field *fields, size_t count);
void rows_add(Table *table, const Field *fields, size_t count, const void *row);

#endif
