#include "store/output_history.h"

#include "util/digest.h"
#include "util/files.h"
#include "util/host.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A line of the history is "PATH_DIGEST SIZE CONTENT_DIGEST COMMAND". It goes to the file that is
 * named by its first two digits, and lines are only appended. python/hipsweep/outputs.py adds some.
 */
enum { HISTORY_LIMIT_BYTES = 1 << 30, FIRST_LINE_BYTES = 1024 };

static Digest path_digest(Arena *arena, const char *path) {
    const char *resolved = path_resolve(arena, path);
    return digest_of(resolved, strlen(resolved));
}

static const char *history_path(Arena *arena, const Digest *key) {
    const char *state = host_variable("XDG_STATE_HOME");
    if (state[0] != '/') {
        state = arena_printf(arena, "%s/.local/state", host_variable("HOME"));
    }
    return arena_printf(arena, "%s/hipsweep/outputs/%.2s", state, key->hex);
}

static const char *history_line(Arena *arena, const Digest *key, const Producer *producer,
                                Bytes content) {
    return arena_printf(arena, "%s %zu %s %s\n", key->hex, content.size,
                        digest_of(content.data, content.size).hex, producer->command);
}

void output_history_add(const char *path, const Producer *producer, Bytes content) {
    Arena arena = {0};
    Digest key = path_digest(&arena, path);
    const char *history = history_path(&arena, &key);
    const char *line = history_line(&arena, &key, producer, content);
    Error ignored;
    (void)folder_make(path_folder(&arena, history), 0700, &ignored);
    int fd = open(history, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    if (fd >= 0) {
        (void)file_write_all(fd, line, strlen(line));
        close(fd);
    }
    arena_free(&arena);
}

/* A power cut, or two hosts that append over NFS, can leave NUL bytes before the later lines. */
static const char *read_text(Arena *arena, const char *path) {
    Buf text = {0};
    Error ignored;
    (void)file_read(path, HISTORY_LIMIT_BYTES, &text, &ignored);
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] == '\0') {
            text.data[i] = '\n';
        }
    }
    return buf_finish(&text, arena);
}

bool output_history_has(const char *path, const Producer *producer, Bytes content) {
    Arena arena = {0};
    Digest key = path_digest(&arena, path);
    bool has = strstr(read_text(&arena, history_path(&arena, &key)),
                      history_line(&arena, &key, producer, content)) != NULL;
    arena_free(&arena);
    return has;
}

static Digest content_digest(const char *path) {
    Buf content = {0};
    Error ignored;
    (void)file_read(path, SIZE_MAX, &content, &ignored);
    Digest digest = digest_of(buf_text(&content), content.size);
    buf_free(&content);
    return digest;
}

bool output_has_signature(const char *path, const char *signature) {
    char line[FIRST_LINE_BYTES];
    FILE *file = signature == NULL ? NULL : fopen(path, "re");
    if (file == NULL) {
        return false;
    }
    bool found = fgets(line, sizeof line, file) != NULL && strstr(line, signature) != NULL;
    fclose(file);
    return found;
}

/* Why the file is not the producer's own, or NULL if it is. */
static const char *find_objection(Arena *arena, const char *path, off_t size,
                                  const Producer *producer) {
    Digest key = path_digest(arena, path);
    const char *same_size = arena_printf(arena, "%s %jd ", key.hex, (intmax_t)size);
    const char *history = read_text(arena, history_path(arena, &key));
    if (strstr(history, key.hex) == NULL) {
        return output_has_signature(path, producer->signature)
                   ? NULL
                   : arena_printf(arena, "exists, and is not known as an output of hipsweep %s",
                                  producer->command);
    }
    const char *objection = "has been changed since hipsweep wrote it";
    if (strstr(history, same_size) == NULL) {
        return objection;
    }
    const char *same = arena_printf(arena, "%s%s ", same_size, content_digest(path).hex);
    for (const char *at = history; (at = strstr(at, same)) != NULL;) {
        at += strlen(same);
        const char *command = arena_strndup(arena, at, strcspn(at, "\n"));
        if (strcmp(command, producer->command) == 0) {
            return NULL;
        }
        objection = arena_printf(arena, "is an output of another command, hipsweep %s", command);
    }
    return objection;
}

Status output_history_check(const char *path, const Producer *producer, Error *error) {
    struct stat about;
    if (stat(path, &about) != 0 || !S_ISREG(about.st_mode) || about.st_size == 0) {
        return STATUS_OK;
    }
    Arena arena = {0};
    const char *objection = find_objection(&arena, path, about.st_size, producer);
    Status status = STATUS_OK;
    if (objection != NULL) {
        status = error_at(error, (SourceLoc){path, 0},
                          "%s; move it, choose another name, or add --overwrite to replace it",
                          objection);
    }
    arena_free(&arena);
    return status;
}
