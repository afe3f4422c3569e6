/* A bundle's index, with its checksums corrected, and the look-ups in it. The first line of the
 * input is a problem's parameters. */
#include "bundle/bundle.h"
#include "harness.h"

#include <string.h>
#include <zlib.h>

enum { MAX_CASES = 4, MAX_PAGES = 2 };

/* Or nearly every mutation of a recipe would only make its page fail to inflate. */
static void take_as_uncompressed(Arena *arena, RecipePage *page) {
    uLongf size = page->raw_bytes < 1 << 16 ? page->raw_bytes : 0;
    Bytef *raw = arena_alloc(arena, size, 1);
    if (uncompress(raw, &size, page->compressed.data, page->compressed.size) != Z_OK) {
        Buf bytes = {0};
        buf_add(&bytes, page->compressed.data, page->compressed.size);
        *page = bundle_finish_page(arena, &bytes);
        buf_free(&bytes);
    }
}

static void read_case(Arena *arena, const Bundle *bundle, const BundleCase *c) {
    for (size_t i = 0; i < c->pages.count && i < MAX_PAGES; i++) {
        take_as_uncompressed(arena, &c->pages.items[i]);
    }
    const int64_t sizes[] = {c->first, c->last};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Recipe recipe;
        bool found = false;
        Error error = {""};
        Status status = bundle_read_recipe(arena, bundle, c, sizes[i], &recipe, &found, &error);
        if (fuzz_accepted(status, &error) && found && recipe.library[0] == '\0') {
            fuzz_require(recipe.binary < bundle->binaries.count, "a recipe's binary exists");
            Buf page = {0};
            bundle_add_recipe(&page, &recipe);
            buf_free(&page);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const uint8_t *end = size == 0 ? NULL : memchr(data, '\n', size);
    if (end == NULL) {
        return 0;
    }
    Arena arena = {0};
    const char *parameters = arena_strndup(&arena, (const char *)data, (size_t)(end - data));
    Bytes body = {end + 1, size - (size_t)(end + 1 - data)};
    Buf index = {0};
    buf_printf(&index, "%s1\n%s\n", bundle_signature, digest_of(body.data, body.size).hex);
    buf_add(&index, body.data, body.size);
    Bundle bundle;
    Error error = {""};
    (void)fuzz_accepted(bundle_read_index(&arena, body, &bundle, &error), &error);
    Status status = bundle_read_index(&arena, (Bytes){index.data, index.size}, &bundle, &error);
    if (fuzz_accepted(status, &error) && bundle.gpus.count > 0) {
        const BundleGpu *gpu = &bundle.gpus.items[0];
        for (size_t i = 0; i < gpu->cases.count && i < MAX_CASES; i++) {
            read_case(&arena, &bundle, &gpu->cases.items[i]);
            Case problem;
            Recipe recipe;
            (void)bundle_match(&arena, &bundle, gpu, gpu->cases.items[i].op, parameters, &problem,
                               &recipe, &error);
        }
    }
    buf_free(&index);
    arena_free(&arena);
    return 0;
}
