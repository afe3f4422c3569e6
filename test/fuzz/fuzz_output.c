/* What an outside program prints, read in two pieces with the patterns of each built-in one. */
#include "external/output_parser.h"
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Kernels kernels = {0};
    Error error = {""};
    fuzz_require(kernel_load_builtins(&arena, &kernels, &error) == STATUS_OK, error.text);
    for (size_t i = 0; i < kernels.count; i++) {
        if (kernels.at[i]->outside != NULL) {
            Reading reading = {0};
            reading_start(&reading, kernels.at[i]->outside);
            reading_add(&reading, (const char *)data, size / 2);
            reading_add(&reading, (const char *)data + size / 2, size - size / 2);
            reading_end(&reading, size % 2 == 0);
            reading_free(&reading);
        }
    }
    arena_free(&arena);
    return 0;
}
