#include "cli/output_path.h"

#include "base/files.h"

#include <sys/stat.h>
#include <unistd.h>

Status output_path_check(Arena *arena, const char *path, const char *input, Error *error) {
    Place place = {path, 0};
    struct stat old;
    struct stat other;
    if (stat(path, &old) == 0) {
        if (!S_ISREG(old.st_mode)) {
            return error_at(error, place, "is not a plain file");
        }
        if (input != NULL && stat(input, &other) == 0 && other.st_dev == old.st_dev &&
            other.st_ino == old.st_ino) {
            return error_at(error, place, "is also an input, which would be lost");
        }
    }
    const char *folder = path_folder(arena, path);
    return access(arena_printf(arena, "%s/", folder), W_OK | X_OK) == 0
               ? STATUS_OK
               : error_at(error, place, "cannot write in %s", folder);
}
