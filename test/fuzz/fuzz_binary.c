/* An AMD code object, whose metadata a launch is checked against. */
#include "compile/code_object.h"
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bytes binary = {data, size};
    Arg arg = {.kind = ARG_I32, .integer = 300};
    Constant constant = {"table", 0, 4};
    Launch launch = {.entry = "kernel",
                     .grid = {1, 1, 1},
                     .block = {64, 1, 1},
                     .cluster = {1, 1, 1},
                     .args = {&arg, 1, 1},
                     .constants = {&constant, 1, 1}};
    Call call = {.launches = {&launch, 1, 1}};
    Device device = {.max_threads = 1024, .max_shared_bytes = 65536};
    Error error;
    Status status = code_object_check(binary, &call, &device, &error);
    Parameters parameters = code_object_parameters(binary, launch.entry);
    fuzz_require(status != STATUS_OK || !parameters.known || parameters.count == 1,
                 "a launch with the wrong number of arguments passes");
    return 0;
}
