/* Saved output of `devices`, as --arch takes it. */
#include "core/device.h"
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Device device;
    Error error = {""};
    const char *path = fuzz_file(&arena, "input", data, size);
    if (fuzz_accepted(device_from_profile(&arena, path, &device, &error), &error)) {
        device_model(&arena, &device);
        device_bindings(&arena, &device);
    }
    arena_free(&arena);
    return 0;
}
