#include "harness.h"

#include "external/plan.h"
#include "space/kernel_space.h"
#include "util/files.h"
#include "util/lines.h"

#include <sanitizer/common_interface_defs.h>
#include <stdlib.h>
#include <string.h>

/* Walking a space takes as long as its author asks, so the large ones are only sampled. */
enum { MAX_POINTS_WALKED = 2000, POINTS_SAMPLED = 4 };

void fuzz_require(bool holds, const char *what) {
    if (!holds) {
        __sanitizer_report_error_summary(what);
        abort();
    }
}

bool fuzz_accepted(Status status, const Error *error) {
    fuzz_require(status == STATUS_OK || status == STATUS_BAD_INPUT || status == STATUS_UNSUPPORTED,
                 error->text);
    fuzz_require(status == STATUS_OK || error->text[0] != '\0', "a refusal has no message");
    return status == STATUS_OK;
}

static const char *folder(void) {
    const char *path = getenv("HIPSWEEP_FUZZ_FOLDER");
    fuzz_require(path != NULL && path[0] == '/', "HIPSWEEP_FUZZ_FOLDER is no absolute path");
    return path;
}

const char *fuzz_file(Arena *arena, const char *name, const void *data, size_t size) {
    const char *path = path_join(arena, folder(), name);
    remove(path); /* some file systems sync a file that was truncated */
    FILE *file = fopen(path, "wbe");
    fuzz_require(file != NULL && fwrite(data, 1, size, file) == size && fclose(file) == 0,
                 "cannot write the input");
    return path;
}

FILE *fuzz_sink(void) {
    static FILE *sink;
    if (sink == NULL) {
        sink = fopencookie(NULL, "w", (cookie_io_functions_t){0});
    }
    return sink;
}

/* Every file that an input names is reached through the next two, which the linker puts in place of
 * lines_read_file and file_exists. */
__typeof__(lines_read_file) __real_lines_read_file, __wrap_lines_read_file;
__typeof__(file_exists) __real_file_exists, __wrap_file_exists;

static bool is_in_folder(const char *path) {
    size_t length = strlen(folder());
    return strncmp(path, folder(), length) == 0 && path[length] == '/' &&
           strstr(path + length, "..") == NULL;
}

Status __wrap_lines_read_file(const char *path, size_t limit_bytes, Arena *arena, const char **text,
                              Error *error) {
    return is_in_folder(path) ? __real_lines_read_file(path, limit_bytes, arena, text, error)
                              : error_at(error, (SourceLoc){path, 0}, "is outside the folder");
}

bool __wrap_file_exists(const char *path) {
    return is_in_folder(path) && __real_file_exists(path);
}

/* Reading the built-in kernels takes far longer than reading an input, so it is done once. */
__typeof__(kernel_load_builtins) __real_kernel_load_builtins, __wrap_kernel_load_builtins;

Status __wrap_kernel_load_builtins(Arena *arena, Kernels *kernels, Error *error) {
    static Arena lasting;
    static Kernels builtins;
    if (builtins.count == 0) {
        TRY(__real_kernel_load_builtins(&lasting, &builtins, error));
    }
    for (size_t i = 0; i < builtins.count; i++) {
        VEC_PUSH(arena, *kernels, builtins.items[i]);
    }
    return STATUS_OK;
}

static void plan_kernel(Arena *arena, const Space *space, size_t kernel) {
    const KernelSpace *bound = &space->kernels[kernel];
    Error error = {""};
    if (bound->kernel->kind == KERNEL_EXTERNAL && bound->points <= MAX_POINTS_WALKED) {
        ExternalPlan plan;
        fuzz_accepted(external_plan_make(arena, space, kernel, &plan, &error), &error);
    }
    if (!space_uses_kernel(space, kernel) || bound->kernel->kind == KERNEL_LIBRARY) {
        return;
    }
    Points points = {0};
    Walk walk = {.limit = POINTS_SAMPLED, .max_steps = MAX_POINTS_WALKED, .out = &points};
    fuzz_accepted(kernel_space_walk(bound, &walk, &error), &error);
    for (size_t i = 0; i < points.count; i++) {
        Candidate candidate = {kernel, points.items[i]};
        Call call;
        space_config(arena, space, candidate);
        fuzz_accepted(space_call(arena, space, candidate, &call, &error), &error);
    }
    free(points.items);
}

void fuzz_plan_case(const Case *c) {
    static const char *const profiles[] = {"gfx942", "sm_90a"};
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(profiles); i++) {
        Error error = {""};
        Device device;
        const Space *space = NULL;
        Problem problem;
        fuzz_require(device_from_profile(&arena, profiles[i], &device, &error) == STATUS_OK,
                     error.text);
        if (fuzz_accepted(space_make(&arena, c, &device, &space, &error), &error) &&
            fuzz_accepted(space_problem(&arena, space, &problem, &error), &error)) {
            for (size_t kernel = 0; kernel < space->c->kernels.count; kernel++) {
                plan_kernel(&arena, space, kernel);
            }
        }
    }
    arena_free(&arena);
}
