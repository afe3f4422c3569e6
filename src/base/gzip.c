#include "base/gzip.h"

#include "base/buf.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdbool.h>
#include <string.h>

typedef struct {
    void *(*open)(const char *path, const char *mode);
    int (*read)(void *file, void *data, unsigned size);
    int (*close)(void *file);
} Zlib;

/* ISO C has no cast from an object pointer to a function pointer. */
static bool find_function(void *library, const char *name, void *function) {
    void *symbol = dlsym(library, name);
    memcpy(function, (const void *)&symbol, sizeof symbol);
    return symbol != NULL;
}

static Status inflate_file(const Zlib *zlib, const char *path, size_t limit_bytes, Buf *out,
                           Error *error) {
    Place place = {path, 0};
    void *file = zlib->open(path, "rb");
    if (file == NULL) {
        return error_at(error, place, "%s", strerror(errno));
    }
    int got = 1;
    while (got > 0 && out->size <= limit_bytes) {
        char chunk[65536];
        got = zlib->read(file, chunk, sizeof chunk);
        buf_add(out, chunk, got > 0 ? (size_t)got : 0);
    }
    /* A stream that was cut short shows only in the result of closing it. */
    bool whole = zlib->close(file) == 0 && got == 0;
    if (out->size > limit_bytes) {
        return error_at(error, place, "expands past the limit of %zu bytes", limit_bytes);
    }
    if (!whole) {
        return error_at(error, place, "is a damaged or incomplete gzip file");
    }
    return strlen(buf_text(out)) == out->size ? STATUS_OK
                                              : error_at(error, place, "does not hold UTF-8 text");
}

Status gzip_read_text(const char *path, size_t limit_bytes, Arena *arena, const char **text,
                      Error *error) {
    void *library = dlopen("libz.so.1", RTLD_NOW);
    Zlib zlib = {0};
    Buf bytes = {0};
    Status status = STATUS_OK;
    if (library != NULL && find_function(library, "gzopen", (void *)&zlib.open) &&
        find_function(library, "gzread", (void *)&zlib.read) &&
        find_function(library, "gzclose", (void *)&zlib.close)) {
        status = inflate_file(&zlib, path, limit_bytes, &bytes, error);
    } else {
        status = error_at(error, (Place){path, 0}, "libz.so.1 is missing; gunzip the file first");
    }
    if (status == STATUS_OK) {
        *text = arena_strdup(arena, buf_text(&bytes));
    }
    buf_free(&bytes);
    if (library != NULL) {
        dlclose(library);
    }
    return status;
}
