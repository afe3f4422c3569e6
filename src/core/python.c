#include "core/python.h"

#include "util/escape.h"
#include "util/files.h"
#include "util/host.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static Child server;
static char *assumed_device;

/* Where the build has it, or else where it is installed. */
static const char *package_folder(Arena *arena) {
    const char *programs = path_of_programs(arena);
    const char *built = path_join(arena, programs, "../python");
    return file_exists(path_join(arena, built, "hipsweep/kernels"))
               ? built
               : path_join(arena, programs, HIPSWEEP_PYTHON_FROM_BIN);
}

StringList python_command(Arena *arena, const char *module) {
    const char *chosen = host_variable("HIPSWEEP_PYTHON");
    /* The package goes before any other copy, and the working folder leaves the path. */
    const char *words[] = {
        *chosen != '\0' ? chosen : "python3", "-c",
        arena_printf(arena,
                     "import sys; sys.path = [sys.argv.pop(1), *filter(None, sys.path)]; "
                     "from hipsweep.kernels.%s import main; main(*sys.argv[1:])",
                     module),
        package_folder(arena)};
    StringList argv = {0};
    VEC_APPEND(arena, argv, words, COUNT_OF(words));
    return argv;
}

Status python_server_start(Error *error) {
    if (server.pid != 0) {
        return STATUS_OK;
    }
    Arena arena = {0};
    StringList argv = python_command(&arena, "server");
    VEC_PUSH(&arena, argv, NULL);
    Status status = child_start(&server, argv.items, NULL, error);
    arena_free(&arena);
    return status == STATUS_OK
               ? STATUS_OK
               : error_set(error, status, "%s; set HIPSWEEP_PYTHON to a Python that has PyTorch",
                           error->text);
}

Child *python_server(void) {
    return &server;
}

Child python_server_take(void) {
    Child taken = server;
    server = (Child){0};
    return taken;
}

Status python_server_describe_end(const Child *child, Error *error) {
    Arena arena = {0};
    const size_t shown = 1200;
    const char *log = buf_text(&child->log);
    size_t length = strlen(log);
    length -= length > 0 && log[length - 1] == '\n' ? 1 : 0;
    size_t start = length > shown ? length - shown : 0;
    error_set(error, STATUS_FAILED, "Python %s%s%.*s", child_describe_end(child, &arena),
              length > 0 ? ": " : "", (int)(length - start), log + start);
    arena_free(&arena);
    return STATUS_FAILED;
}

void python_put(Buf *message, const char *text) {
    buf_add(message, text, strlen(text) + 1);
}

void python_split(const Buf *message, const char **texts, size_t count) {
    for (size_t i = 0, at = 0; i < count; i++) {
        texts[i] = at < message->size ? message->data + at : "";
        at += strlen(texts[i]) + 1;
    }
}

const char *python_describe_device(Arena *arena, const Device *device) {
    Buf json = {0};
    buf_add_text(&json, "{\"name\":");
    escape_json(&json, device->name != NULL ? device->name : "");
    buf_add_text(&json, ",\"arch\":");
    escape_json(&json, device->arch);
    buf_printf(&json,
               ",\"compute_units\":%" PRId64 ",\"wave_size\":%" PRId64
               ",\"max_shared_bytes\":%" PRId64 ",\"memory_bytes\":%" PRId64 "}",
               device->compute_units, device->wave_size, device->max_shared_bytes,
               device->memory_bytes);
    return buf_finish(&json, arena);
}

void python_assume_device(const Device *device) {
    Arena arena = {0};
    free(assumed_device);
    assumed_device = mem_strdup(python_describe_device(&arena, device));
    arena_free(&arena);
}

const char *python_assumed_device(void) {
    return assumed_device != NULL ? assumed_device : "{}";
}
