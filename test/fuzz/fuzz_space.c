/* A measured space for `replay`: a T4 file or a Kernel Tuner cache. */
#include "harness.h"
#include "replay/measured_space.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    MeasuredSpace space = {0};
    Error error = {""};
    const char *text = arena_strndup(&arena, (const char *)data, size);
    fuzz_accepted(measured_space_read_json(&arena, "input", text, &space, &error), &error);
    arena_free(&arena);
    return 0;
}
