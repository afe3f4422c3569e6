/* Another program's times: a CSV with the columns `case` and `time_us`, as people save it. */
#pragma once

#include "util/mem.h"

typedef struct {
    const char *name;
    const char *device; /* from a column `device`; else "" */
    double time_us;     /* NaN where the cell is empty */
    double noise;       /* from a column `noise`; else 0 */
} CsvTime;

typedef VEC(CsvTime) CsvTimes;

Status times_csv_read(Arena *arena, const char *path, CsvTimes *times, Error *error);
