/* A kernel's source, whose declarations are found and whose host code is left out. */
#include "harness.h"
#include "kernel/adapt.h"
#include "kernel/declarations.h"

#include <string.h>

static size_t count_lines(const char *text) {
    size_t count = 0;
    for (; (text = strchr(text, '\n')) != NULL; text++) {
        count++;
    }
    return count;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    const char *text = arena_strndup(&arena, (const char *)data, size);
    Source source = {0};
    VEC_PUSH(&arena, source.files, (SourceFile){"k.hip", "k.hip", text});
    Declarations declarations = declarations_find(&arena, &source);
    (void)declarations_show_cxx_kernel(&declarations, "filter");
    Program program = {.source = &source, .macros = "HS_CXX_ENTRY_0=k<1>\n"};
    Source adapted;
    (void)source_adapt(&arena, &program, "cuda", true, &adapted);
    fuzz_require(count_lines(adapted.files.items[0].text) == count_lines(text), "a line has moved");
    arena_free(&arena);
    return 0;
}
