#include "worker/backends/gpu/dynamic.h"

#include "util/files.h"
#include "worker/backend.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

Status dynamic_bind(const char *folder, const char *soname, const DynamicSymbol *symbols,
                    size_t count, void *table, Error *error) {
    Arena arena = {0};
    const char *path = folder == NULL ? soname : path_join(&arena, folder, soname);
    /* A framework may have brought a copy of its own, and a second one must not join it. */
    void *library = IS_GUEST ? dlopen(soname, RTLD_LAZY | RTLD_NOLOAD) : NULL;
    if (library == NULL) {
        library = dlopen(folder != NULL && file_exists(path) ? path : soname, RTLD_LAZY);
    }
    arena_free(&arena);
    if (library == NULL) {
        return error_set(error, STATUS_FAILED, "cannot load %s: %s; is it in LD_LIBRARY_PATH?",
                         soname, dlerror());
    }
    for (size_t i = 0; i < count; i++) {
        void *address = dlsym(library, symbols[i].name);
        if (address == NULL) {
            return error_set(error, STATUS_FAILED,
                             "%s lacks %s: it is older than the toolkit that built this worker",
                             soname, symbols[i].name);
        }
        memcpy((char *)table + symbols[i].offset, &address, sizeof address);
    }
    return STATUS_OK;
}

const char *dynamic_folder(const char *build_folder, const char *soname) {
    Arena arena = {0};
    const char *variable = getenv("LD_LIBRARY_PATH");
    char *folders = arena_strdup(&arena, variable == NULL ? "" : variable);
    bool is_found = false;
    for (const char *folder; !is_found && (folder = strsep(&folders, ":")) != NULL;) {
        is_found = folder[0] != '\0' && file_exists(path_join(&arena, folder, soname));
    }
    arena_free(&arena);
    return is_found ? NULL : build_folder;
}

const char *dynamic_file_of(const void *field) {
    void *address = NULL;
    memcpy((void *)&address, field, sizeof address);
    Dl_info found;
    return dladdr(address, &found) != 0 ? found.dli_fname : "";
}
