#include "worker/device/modules.h"

#include <string.h>

typedef struct {
    const char *name;
    Function *function;
    FunctionResources resources;
} ModuleEntry;

typedef struct {
    Digest key;
    Module *module;
    Arena arena;
    VEC(ModuleEntry) entries;
} Loaded;

/* The one used last is at the end. */
static VEC(Loaded) loaded;

static Status load_or_reuse(const Digest *key, Bytes binary, Error *error) {
    for (size_t i = loaded.count; i-- > 0;) {
        if (digest_equal(&loaded.items[i].key, key)) {
            Loaded found = loaded.items[i];
            memmove(&loaded.items[i], &loaded.items[i + 1], (loaded.count - 1 - i) * sizeof found);
            loaded.items[loaded.count - 1] = found;
            return STATUS_OK;
        }
    }
    Loaded fresh = {.key = *key};
    TRY(backend_load(binary, &fresh.module, error));
    VEC_PUSH(NULL, loaded, fresh);
    return STATUS_OK;
}

Status modules_find(const Digest *key, Bytes binary, const char *entry, Function **function,
                    FunctionResources *resources, Error *error) {
    TRY(load_or_reuse(key, binary, error));
    Loaded *module = &loaded.items[loaded.count - 1];
    size_t index = 0;
    while (index < module->entries.count && strcmp(module->entries.items[index].name, entry) != 0) {
        index++;
    }
    if (index == module->entries.count) {
        ModuleEntry fresh = {.name = arena_strdup(&module->arena, entry)};
        TRY(backend_find(module->module, entry, &fresh.function, &fresh.resources, error));
        VEC_PUSH(&module->arena, module->entries, fresh);
    }
    *function = module->entries.items[index].function;
    *resources = module->entries.items[index].resources;
    return STATUS_OK;
}

void modules_trim(size_t max) {
    while (loaded.count > max) {
        backend_unload(loaded.items[0].module);
        arena_free(&loaded.items[0].arena);
        memmove(&loaded.items[0], &loaded.items[1], --loaded.count * sizeof *loaded.items);
    }
}
