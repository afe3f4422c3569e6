#include "cli/version.h"

#include "compile/pool.h"
#include "dist/comm.h"
#include "rpc/client.h"
#include "store/result_file.h"
#include "util/yaml.h"

#include <stdio.h>
#include <string.h>

static const char *describe_worker(Arena *arena, const char *backend) {
    Error error = {""};
    const char *path = NULL;
    Device device = {.backend = backend};
    if (worker_path(arena, backend, &path, &error) != STATUS_OK) {
        return "not built";
    }
    if (compile_identify(arena, &device, &error) != STATUS_OK) {
        return arena_printf(arena, "built, but cannot compile here: %.*s",
                            (int)strcspn(error.text, "\n"), error.text);
    }
    return device.compiler;
}

void version_print(Arena *arena) {
    static const char *const backends[] = {"hip", "cuda", "cpu"};
    printf("hipsweep %s\n", HIPSWEEP_VERSION);
    printf("result format: %d\n", FORMAT_VERSION);
    printf("MPI: %s\n", comm_library(NULL, arena));
    printf("HDF5: %s\n", result_file_library_version(arena));
    printf("libyaml: %s\n", yaml_library_version());
    for (size_t i = 0; i < COUNT_OF(backends); i++) {
        fflush(stdout);
        printf("%s worker: %s\n", backends[i], describe_worker(arena, backends[i]));
    }
}
