#include "cli/bundle_folder.h"

#include "bundle/bundle.h"
#include "store/output_names.h"
#include "util/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A link is followed, as it is for a file. */
static const char *resolve(Arena *arena, const char *path) {
    char *real = realpath(path, NULL);
    char *name = arena_strdup(arena, real != NULL ? real : path);
    free(real);
    for (size_t end = strlen(name); end > 1 && name[end - 1] == '/'; end--) {
        name[end - 1] = '\0';
    }
    return path_resolve(arena, name);
}

static bool list_names(Arena *arena, const char *folder, StringList *names) {
    DIR *listing = opendir(folder);
    if (listing == NULL) {
        return false;
    }
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            VEC_PUSH(arena, *names, arena_strdup(arena, entry->d_name));
        }
    }
    closedir(listing);
    return true;
}

static bool is_bundle_file(Arena *arena, const char *folder, const char *name) {
    Digest digest = {{0}};
    size_t digits = strspn(name, "0123456789abcdef");
    if (digits == sizeof digest.hex - 1) {
        memcpy(digest.hex, name, digits);
    }
    struct stat about;
    return lstat(path_join(arena, folder, name), &about) == 0 && S_ISREG(about.st_mode) &&
           (strcmp(name, bundle_index_name) == 0 ||
            (digest.hex[0] != '\0' && strcmp(name, bundle_binary_name(arena, &digest)) == 0));
}

static void remove_bundle(Arena *arena, const char *folder) {
    StringList names = {0};
    (void)list_names(arena, folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        if (is_bundle_file(arena, folder, names.items[i])) {
            unlink(path_join(arena, folder, names.items[i]));
        }
    }
    rmdir(folder);
}

/* Its checksums show that, so no history of outputs is needed. */
static Status check_is_unchanged(const char *folder, size_t files, Error *error) {
    Arena scratch = {0};
    Bundle old = {0};
    bool is_whole =
        bundle_load(&scratch, folder, &old, error) == STATUS_OK && old.binaries.count + 1 == files;
    arena_free(&scratch);
    if (!is_whole) {
        return error_at(error, (SourceLoc){folder, 0},
                        "exists, and is not a bundle as hipsweep wrote it; move it, choose another "
                        "name, or add --overwrite to replace it");
    }
    return STATUS_OK;
}

Status bundle_folder_check(const Args *args, const char *path, Error *error) {
    SourceLoc loc = {path, 0};
    if (strcmp(path, "-") == 0 || path[0] == '\0') {
        return error_set(error, STATUS_BAD_INPUT, "a bundle is a folder; name it with -o");
    }
    const char *folder = resolve(args->arena, path);
    TRY(output_refuse_side_name(folder, error));
    StringList names = {0};
    if (!list_names(args->arena, folder, &names)) {
        return errno == ENOENT ? STATUS_OK
                               : error_at(error, loc, "a bundle is a folder: %s", strerror(errno));
    }
    for (size_t i = 0; i < names.count; i++) {
        if (!is_bundle_file(args->arena, folder, names.items[i])) {
            return error_at(
                error, loc,
                "holds %s, which is no part of a bundle; a bundle needs a folder of its own",
                names.items[i]);
        }
    }
    return names.count == 0 || args_flag(args, "--overwrite")
               ? STATUS_OK
               : check_is_unchanged(folder, names.count, error);
}

/* Leaves any old bundle under `*fresh`, which it may change. Network file systems cannot exchange
 * two names, and there the old one is moved aside first. */
static bool put_in_place(Arena *arena, const char **fresh, const char *folder) {
    if (rename(*fresh, folder) == 0 ||
        renameat2(AT_FDCWD, *fresh, AT_FDCWD, folder, RENAME_EXCHANGE) == 0) {
        return true;
    }
    const char *aside = arena_printf(arena, "%s.old", *fresh);
    if (rename(folder, aside) != 0) {
        return false;
    }
    if (rename(*fresh, folder) != 0) {
        int cause = errno;
        (void)rename(aside, folder);
        errno = cause;
        return false;
    }
    *fresh = aside;
    return true;
}

Status bundle_folder_write(const Args *args, const char *path, const Export *job, Error *error) {
    Arena *arena = args->arena;
    TRY(bundle_folder_check(args, path, error));
    const char *folder = resolve(arena, path);
    const char *fresh = file_temporary_name(arena, folder);
    remove_bundle(arena, fresh); /* of a killed export that had this process's id */
    Status status = folder_make(fresh, 0777, error);
    struct stat old;
    if (status == STATUS_OK && stat(folder, &old) == 0) {
        (void)chmod(fresh, (old.st_mode & ALLPERMS) | S_IRWXU);
    }
    for (size_t i = 0; i < job->files.count && status == STATUS_OK; i++) {
        const ExportFile *file = &job->files.items[i];
        status = file_replace(path_join(arena, fresh, file->name), file->text, file->size, error);
    }
    if (status == STATUS_OK && !put_in_place(arena, &fresh, folder)) {
        status = error_from_errno(error, "cannot write %s", path);
    }
    remove_bundle(arena, fresh);
    return status == STATUS_OK ? STATUS_OK : STATUS_BAD_INPUT;
}
