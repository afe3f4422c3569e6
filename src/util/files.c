#include "util/files.h"

#include "util/host.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Status file_read(const char *path, size_t limit_bytes, Buf *out, Error *error) {
    SourceLoc loc = {path, 0};
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        return error_at(error, loc, "%s", strerror(errno));
    }
    Status status = STATUS_OK;
    char chunk[65536];
    size_t start = out->size;
    for (ssize_t got; status == STATUS_OK && (got = read(fd, chunk, sizeof chunk)) != 0;) {
        if (got < 0) {
            status = errno == EINTR ? STATUS_OK : error_at(error, loc, "%s", strerror(errno));
        } else if (out->size - start + (size_t)got > limit_bytes) {
            status = error_at(error, loc, "is larger than the limit of %zu bytes", limit_bytes);
        } else {
            buf_add(out, chunk, (size_t)got);
        }
    }
    close(fd);
    return status;
}

bool file_write_all(int fd, const void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t wrote = write(fd, (const char *)data + done, size - done);
        if (wrote < 0 && errno != EINTR) {
            return false;
        }
        done += wrote < 0 ? 0 : (size_t)wrote;
    }
    return true;
}

const char *file_temporary_name(Arena *arena, const char *path) {
    return arena_printf(arena, "%s.%s.%ld.tmp", path, host_name(arena), (long)getpid());
}

Status file_commit(int fd, bool written, const char *temporary, const char *path, Error *error) {
    Arena arena = {0};
    /* Some file systems cannot sync at all; they say EINVAL. */
    written = written && (fsync(fd) == 0 || errno == EINVAL);
    Status status = STATUS_OK;
    if (fd < 0 || close(fd) != 0 || !written || rename(temporary, path) != 0) {
        status = error_from_errno(error, "cannot write %s", path);
        unlink(temporary);
    } else if ((fd = open(path_folder(&arena, path), O_RDONLY | O_CLOEXEC)) >= 0) {
        (void)fsync(fd);
        close(fd);
    }
    arena_free(&arena);
    return status;
}

Status file_replace(const char *path, const void *data, size_t size, Error *error) {
    Arena arena = {0};
    const char *temporary = file_temporary_name(&arena, path);
    int fd = open(temporary, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    bool written = fd >= 0 && file_write_all(fd, data, size);
    Status status = file_commit(fd, written, temporary, path, error);
    arena_free(&arena);
    return status;
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

Status folder_make(const char *path, mode_t mode, Error *error) {
    Arena arena = {0};
    char *partial = arena_strdup(&arena, path);
    Status status = STATUS_OK;
    for (size_t end = 1, length = strlen(path); end <= length && status == STATUS_OK; end++) {
        if (path[end] == '/' || path[end] == '\0') {
            partial[end] = '\0';
            if (!file_exists(partial) && mkdir(partial, mode) != 0 && errno != EEXIST) {
                status = error_from_errno(error, "cannot make the folder %s", partial);
            }
            partial[end] = path[end];
        }
    }
    arena_free(&arena);
    return status;
}

const char *path_folder(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    if (slash == NULL) {
        return ".";
    }
    return slash == path ? "/" : arena_strndup(arena, path, (size_t)(slash - path));
}

const char *path_join(Arena *arena, const char *folder, const char *name) {
    if (name[0] == '/' || strcmp(folder, ".") == 0) {
        return arena_strdup(arena, name);
    }
    return arena_printf(arena, "%s/%s", folder, name);
}

const char *path_resolve(Arena *arena, const char *path) {
    enum { MAX_LINKS = 40 };
    char target[PATH_MAX];
    ssize_t length = 0;
    for (int i = 0; i < MAX_LINKS && (length = readlink(path, target, sizeof target)) > 0; i++) {
        path = path_join(arena, path_folder(arena, path),
                         arena_strndup(arena, target, (size_t)length));
    }
    if (realpath(path_folder(arena, path), target) == NULL) {
        return path;
    }
    return path_join(arena, strcmp(target, "/") == 0 ? "" : target, basename(path));
}

static const char *programs_folder;

void path_set_programs(const char *folder) {
    programs_folder = folder;
}

const char *path_of_programs(Arena *arena) {
    if (programs_folder != NULL) {
        return programs_folder;
    }
    char path[PATH_MAX];
    ssize_t length = readlink("/proc/self/exe", path, sizeof path - 1);
    path[length < 0 ? 0 : length] = '\0';
    return path_folder(arena, path);
}
