/* A T1 file, and the first candidates of the sweep that it becomes. */
#include "harness.h"
#include "import/formats/table.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Sweep sweep;
    Error error = {""};
    const YamlNode *root = NULL;
    const YamlNode *made = NULL;
    fuzz_require(sweep_start(&sweep, &(SweepOptions){0}, &error) == STATUS_OK, error.text);
    Arena *arena = &sweep.arena;
    const char *path = fuzz_file(arena, "input.json", data, size);
    if (fuzz_accepted(yaml_load(arena, path, &root, &error), &error) && format_t1.recognise(root) &&
        fuzz_accepted(format_t1.make_sweep(arena, root, &made, &error), &error) &&
        fuzz_accepted(sweep_add_document(&sweep, made, &error), &error) &&
        fuzz_accepted(sweep_finish(&sweep, &error), &error)) {
        fuzz_plan_case(&sweep.cases.items[0]);
    }
    sweep_free(&sweep);
    return 0;
}
