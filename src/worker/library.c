#include "worker/library.h"

#include "util/host.h"

#include <string.h>

Status library_find(const char *name, const Library **library, Error *error) {
    for (size_t i = 0; backend_libraries[i] != NULL; i++) {
        if (strcmp(backend_libraries[i]->name, name) == 0) {
            *library = backend_libraries[i];
            return STATUS_OK;
        }
    }
    error_set(error, STATUS_UNSUPPORTED, "the %s worker has no library %s", backend_name, name);
    return STATUS_UNSUPPORTED;
}

Status library_list_limit(size_t *max, Error *error) {
    const char *variable = "HIPSWEEP_LIBRARY_CONFIGS";
    int64_t given = (int64_t)*max;
    if (*host_variable(variable) != '\0' &&
        (!parse_int(host_variable(variable), &given) || given < 1)) {
        return error_at(error, (SourceLoc){variable, 0}, "must be a number from 1");
    }
    *max = (size_t)given;
    return STATUS_OK;
}

const char *library_describe_all(Arena *arena) {
    Buf text = {0};
    for (size_t i = 0; backend_libraries[i] != NULL; i++) {
        const char *version = backend_libraries[i]->version(arena);
        if (version != NULL) {
            buf_printf(&text, "%s%s=%s", text.size > 0 ? "," : "", backend_libraries[i]->name,
                       version);
        }
    }
    return buf_finish(&text, arena);
}
