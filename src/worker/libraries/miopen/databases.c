/* The worker's own MIOpen databases, in a node-local folder that ends with the worker. MIOpen's
 * lock files lie there too, so ranks share none, and the user's databases are never opened. */
#include "compile/scratch.h"
#include "util/files.h"
#include "util/host.h"
#include "worker/libraries/miopen/miopen.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DATABASE_BYTES = 1 << 20, MAX_USER_DATABASE_BYTES = 1 << 28 };

static const char *folder;

/* These would change MIOpen's own pick, slow its calls, or hide the databases from it. */
static const char *const unwanted_variables[] = {
    "MIOPEN_FIND_MODE",          "MIOPEN_FIND_ENFORCE",          "MIOPEN_DEBUG_FIND_ONLY_SOLVER",
    "MIOPEN_DEBUG_COMPILE_ONLY", "MIOPEN_DEBUG_DISABLE_FIND_DB", "MIOPEN_DEVICE_ARCH",
    "MIOPEN_DEVICE_CU",          "MIOPEN_CHECK_NUMERICS",        "MIOPEN_ENABLE_LOGGING",
    "MIOPEN_ENABLE_LOGGING_CMD", "MIOPEN_DISABLE_CACHE",
};

/* Compiled kernels outlast the worker only if the user names a folder for them. They are in SQLite
 * files, which ranks cannot safely share on a cluster's file system. */
static const char *kernel_cache(Arena *arena) {
    const char *kept = host_variable("MIOPEN_CUSTOM_CACHE_DIR");
    return *kept == '\0' ? path_join(arena, folder, "kernels")
                         : arena_printf(arena, "%s/hipsweep-%s-%s", kept, host_name(arena),
                                        host_variable("HIPSWEEP_RANK"));
}

Status miopen_databases_open(Error *error) {
    if (folder != NULL) {
        return STATUS_OK;
    }
    if (scratch_enter(&folder, error) != STATUS_OK) {
        return STATUS_BAD_INPUT;
    }
    atexit(scratch_leave);
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(unwanted_variables); i++) {
        unsetenv(unwanted_variables[i]);
    }
    setenv("MIOPEN_USER_DB_PATH", folder, 1);
    setenv("MIOPEN_CUSTOM_CACHE_DIR", kernel_cache(&arena), 1);
    setenv("MIOPEN_COMPILE_PARALLEL_LEVEL", arena_printf(&arena, "%d", host_core_count()), 0);
    arena_free(&arena);
    return STATUS_OK;
}

static glob_t find_files(Arena *arena, const char *within, const char *ending) {
    Buf pattern = {0};
    for (const char *at = within; *at != '\0'; at++) {
        buf_printf(&pattern, "%s%c", strchr("\\*?[", *at) != NULL ? "\\" : "", *at);
    }
    buf_printf(&pattern, "/*%s", ending);
    glob_t files = {0};
    glob(buf_finish(&pattern, arena), 0, NULL, &files);
    return files;
}

/* MIOpen keeps a database in memory until the time in a file beside it is later than its last
 * reading. With the latest time there is, it reads the database at every look-up. */
static Status write_database(Arena *arena, const char *path, const char *text, Error *error) {
    const char *latest = "9223372036854775807";
    bool is_written = file_replace(path, text, strlen(text), error) == STATUS_OK &&
                      file_replace(arena_printf(arena, "%s.time", path), latest, strlen(latest),
                                   error) == STATUS_OK;
    return is_written ? STATUS_OK : STATUS_BAD_INPUT;
}

Status miopen_database_set(const char *ending, const MiopenRecord *record, Error *error) {
    Arena arena = {0};
    Status status = STATUS_OK;
    if (record != NULL) {
        status =
            write_database(&arena, arena_printf(&arena, "%s/%s%s", folder, record->db, ending),
                           arena_printf(&arena, "%s=%s\n", record->key, record->entries), error);
    } else {
        glob_t files = find_files(&arena, folder, ending);
        for (size_t i = 0; i < files.gl_pathc && status == STATUS_OK; i++) {
            status = write_database(&arena, files.gl_pathv[i], "", error);
        }
        globfree(&files);
    }
    arena_free(&arena);
    return status;
}

bool miopen_user_database_has(Arena *arena, const MiopenRecord *record) {
    const char *within = host_variable("MIOPEN_USER_DB_PATH");
    if (*within == '\0') {
        within = path_join(arena, host_variable("HOME"), ".config/miopen");
    }
    Buf text = {0};
    (void)file_read(arena_printf(arena, "%s/%s" MIOPEN_PERF_DB, within, record->db),
                    MAX_USER_DATABASE_BYTES, &text, &(Error){0});
    char *rest = buf_finish(&text, arena);
    bool has = false;
    for (char *line; !has && (line = strsep(&rest, "\n")) != NULL;) {
        bool is_wanted = strcmp(strsep(&line, "="), record->key) == 0;
        for (const char *entry; is_wanted && (entry = strsep(&line, ";")) != NULL;) {
            has |= strcmp(entry, record->entries) == 0;
        }
    }
    return has;
}

const char *miopen_databases_add(Arena *arena) {
    static int count;
    const char *path = arena_printf(arena, "%s/find-%d", folder, ++count);
    (void)folder_make(path, 0700, &(Error){0});
    return path;
}

MiopenRecord miopen_database_read(Arena *arena, const char *within, const char *ending) {
    MiopenRecord record = {0};
    Buf text = {0};
    glob_t files = find_files(arena, within, ending);
    if (files.gl_pathc == 1 &&
        file_read(files.gl_pathv[0], MAX_DATABASE_BYTES, &text, &(Error){0}) == STATUS_OK) {
        const char *name = basename(files.gl_pathv[0]);
        char *line = arena_strndup(arena, buf_text(&text), strcspn(buf_text(&text), "\n"));
        char *equals = strchr(line, '=');
        if (equals != NULL) {
            *equals = '\0';
            record = (MiopenRecord){arena_strndup(arena, name, strlen(name) - strlen(ending)), line,
                                    equals + 1};
        }
    }
    globfree(&files);
    buf_free(&text);
    return record;
}
