/* The CSV of another program's times, which `compare` reads. */
#include "harness.h"
#include "report/times_csv.h"

#include <math.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    CsvTimes times = {0};
    Error error = {""};
    const char *path = fuzz_file(&arena, "input.csv", data, size);
    bool accepted = fuzz_accepted(times_csv_read(&arena, path, &times, &error), &error);
    for (size_t i = 0; accepted && i < times.count; i++) {
        const CsvTime *time = &times.items[i];
        fuzz_require(isnan(time->time_us) || (isfinite(time->time_us) && time->time_us > 0),
                     "a time is not above 0");
        fuzz_require(isfinite(time->noise) && time->noise >= 0, "a noise is out of range");
    }
    arena_free(&arena);
    return 0;
}
