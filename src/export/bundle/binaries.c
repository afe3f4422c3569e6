#include "export/bundle/binaries.h"

#include "compile/cache.h"

#include <string.h>

/* A kernel that has a range's parameter in a macro needs one for each size. */
enum { MAX_BINARIES = 8192 };

static size_t add_binary(Binaries *binaries, Bytes content) {
    Bundle *bundle = binaries->bundle;
    Digest digest = digest_of(content.data, content.size);
    for (size_t i = 0; i < bundle->binaries.count; i++) {
        if (digest_equal(&bundle->binaries.items[i].digest, &digest)) {
            return i;
        }
    }
    content.data = arena_copy(binaries->arena, content.data, content.size, 1);
    VEC_PUSH(binaries->arena, bundle->binaries, (BundleBinary){digest, content});
    return bundle->binaries.count - 1;
}

static bool take_cached(Binaries *binaries, const Digest *key, WantedBinary *wanted) {
    Buf binary = {0};
    Buf log = {0};
    bool found = cache_load(key, &binary, &log) && binary.size > 0;
    if (found) {
        wanted->position = add_binary(binaries, (Bytes){binary.data, binary.size});
    }
    buf_free(&binary);
    buf_free(&log);
    return found;
}

static Status require_compiler(Binaries *binaries, const Device *device, Error *error) {
    if (binaries->pool == NULL) {
        binaries->local = *device;
        binaries->options.device = &binaries->local;
        if (compile_identify(binaries->arena, &binaries->local, error) != STATUS_OK) {
            return error_set(
                error, STATUS_FAILED,
                "its binary is not in the compile cache, and cannot be compiled here: %s",
                error->text);
        }
        TRY(compile_pool_start(&binaries->options, &binaries->pool, error));
    }
    if (strcmp(binaries->local.compiler, device->compiler) != 0) {
        return error_set(
            error, STATUS_BAD_INPUT,
            "its binary is not in the compile cache, and was measured as %s compiles it, "
            "not as %s does; export with the run's cache in HIPSWEEP_CACHE_DIR or with "
            "its compiler, or tune again",
            device->compiler, binaries->local.compiler);
    }
    return STATUS_OK;
}

Status binaries_request(Binaries *binaries, const Program *program, const Device *device,
                        Error *error) {
    if (map_find_text(&binaries->keys, program->key.hex, NULL)) {
        return STATUS_OK;
    }
    if (binaries->wanted.count == MAX_BINARIES) {
        return error_set(
            error, STATUS_BAD_INPUT,
            "the bundle would have over %d binaries for one GPU; export fewer cases, or "
            "pass a range's size to its kernels as an argument and not as a macro",
            MAX_BINARIES);
    }
    WantedBinary wanted = {0};
    if (!take_cached(binaries, &program->key, &wanted)) {
        TRY(require_compiler(binaries, device, error));
        wanted.build = compile_pool_request(binaries->pool, program);
    }
    map_entry_text(&binaries->keys, program->key.hex, binaries->wanted.count);
    VEC_PUSH(binaries->arena, binaries->wanted, wanted);
    return STATUS_OK;
}

Status binaries_wait(Binaries *binaries, const Program *program, size_t *position, Error *error) {
    WantedBinary *wanted =
        &binaries->wanted.items[*map_entry_text(&binaries->keys, program->key.hex, 0)];
    if (wanted->build != NULL) {
        TRY(compile_pool_wait(binaries->pool, wanted->build, error));
        if (wanted->build->outcome == OUTCOME_OK) {
            wanted->position = add_binary(binaries, wanted->build->binary);
        } else {
            wanted->failure = arena_strdup(binaries->arena, wanted->build->reason);
        }
        compile_pool_release(binaries->pool, wanted->build);
        wanted->build = NULL;
    }
    *position = wanted->position;
    return wanted->failure == NULL
               ? STATUS_OK
               : error_set(error, STATUS_UNSUPPORTED, "it does not compile: %s", wanted->failure);
}

void binaries_free(Binaries *binaries) {
    compile_pool_stop(binaries->pool);
    map_free(&binaries->keys);
}
