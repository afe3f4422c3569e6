/* A log, a trace or a list of problems. The sweep that `import` makes of it must read back the
 * same. */
#include "harness.h"
#include "import/input.h"

static Status load(const char *path, ImportOptions *import, Sweep *sweep, Error *error) {
    StringList paths = {&path, 1, 1};
    return input_take(&paths, &(SweepOptions){0}, import, sweep, error);
}

static void read_back(Arena *arena, const Sweep *sweep) {
    Buf text = {0};
    sweep_write(sweep, false, &text);
    Sweep again;
    Error error = {""};
    const char *path = fuzz_file(arena, "imported.yaml", text.data, text.size);
    fuzz_require(load(path, &(ImportOptions){.arch = ""}, &again, &error) == STATUS_OK, error.text);
    fuzz_require(again.cases.count == sweep->cases.count, "the sweep has other cases");
    for (size_t i = 0; i < again.cases.count; i++) {
        fuzz_require(digest_equal(&again.cases.items[i].key, &sweep->cases.items[i].key) &&
                         again.cases.items[i].count == sweep->cases.items[i].count,
                     "a case reads back as another");
    }
    sweep_free(&again);
    buf_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    ImportOptions import = {.arch = "gfx942", .skipped = fuzz_sink()};
    Sweep sweep;
    Error error = {""};
    Status status = load(fuzz_file(&arena, "input.log", data, size), &import, &sweep, &error);
    if (fuzz_accepted(status, &error) && !import.has_names) {
        read_back(&arena, &sweep);
    }
    sweep_free(&sweep);
    arena_free(&arena);
    return 0;
}
