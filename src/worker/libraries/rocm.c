#include "worker/libraries/rocm.h"

#include "util/files.h"
#include "util/host.h"
#include "worker/backends/gpu/runtime.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

/* Some versions abort the process when they find no kernels for its GPU, so their index files are
 * looked for first. If there are none at all, they lie where only the library knows. */
static bool lacks_kernels(Arena *arena, const RocmLibrary *library, const char *beside) {
    const char *folder = host_variable(library->kernel_variable);
    if (*folder == '\0') {
        folder = arena_printf(arena, "%s/%s/{,*/}library", beside, library->kernel_folder);
    }
    glob_t files = {0};
    glob(arena_printf(arena, "%s/{,*/}TensileLibrary_lazy_gfx*", folder), GLOB_BRACE, NULL, &files);
    const char *own = arena_printf(arena, "_%s.", gpu.info->arch);
    bool lacks = files.gl_pathc > 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *name = basename(files.gl_pathv[i]);
        lacks = lacks && strstr(name, own) == NULL && strstr(name, "generic") == NULL;
    }
    globfree(&files);
    return lacks;
}

bool rocm_open(const RocmLibrary *library, void *table) {
    int rocm = gpu.version / 10000000;
    if (rocm < 6) {
        return false;
    }
    for (const char *const *name = library->unset; *name != NULL && !IS_GUEST; name++) {
        unsetenv(*name);
    }
    /* Another release's library would bring a second runtime into the process. */
    Arena arena = {0};
    const char *folder = path_folder(&arena, dynamic_file_of((const void *)&gpu.hipInit));
    const char *file =
        arena_printf(&arena, "%s.%d", library->file,
                     rocm == 6 ? library->soname_in_rocm_6 : library->soname_in_rocm_7);
    if (!file_exists(path_join(&arena, folder, file)) &&
        file_exists(path_join(&arena, folder, library->file))) {
        file = library->file;
    }
    Error ignored;
    bool is_usable = dynamic_bind(folder, file, library->symbols, library->symbol_count, table,
                                  &ignored) == STATUS_OK;
    if (is_usable && library->kernel_folder != NULL) {
        const char *first = (const char *)table + library->symbols[0].offset;
        is_usable = !lacks_kernels(&arena, library, path_folder(&arena, dynamic_file_of(first)));
    }
    arena_free(&arena);
    return is_usable;
}

Status rocm_read_config(const char *config, const char *key, int64_t min, int64_t max,
                        int64_t *value, Error *error) {
    Arena arena = {0};
    Settings settings = {0};
    SourceLoc loc = {"--config", 0};
    Status status = settings_parse(&arena, config, loc, &settings, error);
    const Setting *setting = settings_find(&settings, key);
    if (status == STATUS_OK && setting == NULL) {
        status =
            error_at(error, loc, "no listed config has these settings, and %s is missing", key);
    } else if (status == STATUS_OK &&
               (!parse_int(setting->text, value) || *value < min || *value > max)) {
        status = error_at(error, loc, "%s cannot be '%s'", key, setting->text);
    }
    arena_free(&arena);
    return status;
}
