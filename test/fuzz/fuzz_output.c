/* What an external program prints, read in two pieces with the patterns of each built-in one. */
#include "external/output_parser.h"
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Kernels kernels = {0};
    Error error = {""};
    fuzz_require(kernel_load_builtins(&arena, &kernels, &error) == STATUS_OK, error.text);
    for (size_t i = 0; i < kernels.count; i++) {
        if (kernels.items[i]->external != NULL) {
            OutputParser parser = {0};
            output_parser_start(&parser, kernels.items[i]->external);
            output_parser_add(&parser, (const char *)data, size / 2);
            output_parser_add(&parser, (const char *)data + size / 2, size - size / 2);
            output_parser_end(&parser, size % 2 == 0);
            output_parser_free(&parser);
        }
    }
    arena_free(&arena);
    return 0;
}
