/* A sweep file, a benchmark's JSON or a grid, and the first candidates of its last case. */
#include "harness.h"
#include "import/input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    StringList paths = {0};
    VEC_PUSH(&arena, paths, fuzz_file(&arena, "input.yaml", data, size));
    Sweep sweep;
    Error error = {""};
    if (fuzz_accepted(input_load(&paths, &(SweepOptions){0}, "gfx942", &sweep, &error), &error)) {
        fuzz_plan_case(&sweep.cases.items[sweep.cases.count - 1]);
    }
    sweep_free(&sweep);
    arena_free(&arena);
    return 0;
}
