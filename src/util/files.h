/* Files and paths. Nothing here takes a lock, since cluster file systems may have none. */
#pragma once

#include "util/buf.h"

#include <sys/types.h>

/* Appends the file to `out`. A missing file, or one over `limit_bytes`, is STATUS_BAD_INPUT. */
Status file_read(const char *path, size_t limit_bytes, Buf *out, Error *error);

/* Writes all of `data`, through short writes and signals. False leaves errno set. */
bool file_write_all(int fd, const void *data, size_t size);

/* Writes beside `path`, syncs and renames: a reader sees the old file or the new one, whole. */
Status file_replace(const char *path, const void *data, size_t size, Error *error);
/* The second half of that, for a file that the caller has written under the name `temporary`.
 * Closes `fd`, which may be negative. Unless `written`, errno must say why, and the file is
 * removed. */
Status file_commit(int fd, bool written, const char *temporary, const char *path, Error *error);

/* A name beside `path` that is unique across hosts. */
const char *file_temporary_name(Arena *arena, const char *path);

bool file_exists(const char *path);
/* Makes the folder and its missing parents. */
Status folder_make(const char *path, mode_t mode, Error *error);

/* "." where the path has no folder. */
const char *path_folder(Arena *arena, const char *path);
/* `name` itself if it is absolute. */
const char *path_join(Arena *arena, const char *folder, const char *name);
/* Absolute, and with links followed. The file itself need not exist. */
const char *path_resolve(Arena *arena, const char *path);
/* The folder that holds the running executable. */
const char *path_of_programs(Arena *arena);
/* Replaces that folder, where the executable is not hipsweep's. It is not copied. */
void path_set_programs(const char *folder);
