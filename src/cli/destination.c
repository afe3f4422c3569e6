#include "cli/destination.h"

#include "base/files.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

Status destination_check(const Args *args, const char *option, Error *error) {
    const char *path = args_text(args, option, "");
    struct stat output;
    for (size_t i = 0; i < args->operands.count && stat(path, &output) == 0; i++) {
        struct stat input;
        if (stat(args->operands.at[i], &input) == 0 && input.st_dev == output.st_dev &&
            input.st_ino == output.st_ino) {
            return error_at(error, (Place){path, 0}, "%s would overwrite an input", option);
        }
    }
    return STATUS_OK;
}

static Status write_in_place(const char *path, const char *data, size_t size, Error *error) {
    FILE *file = fopen(path, "w");
    bool written = file != NULL && fwrite(data, 1, size, file) == size;
    bool closed = file != NULL && fclose(file) == 0;
    return written && closed ? STATUS_OK : error_from_errno(error, "%s", path);
}

Status destination_write(const Args *args, const char *data, size_t size, Error *error) {
    const char *path = args_text(args, "--output", "-");
    if (strcmp(path, "-") == 0) {
        bool written = fwrite(data, 1, size, stdout) == size && fflush(stdout) == 0;
        return written ? STATUS_OK : error_from_errno(error, "standard output");
    }
    /* A rename would put a plain file in the place of a link, a pipe or a device. */
    struct stat found;
    bool is_special = lstat(path, &found) == 0 && !S_ISREG(found.st_mode);
    Status status = is_special ? write_in_place(path, data, size, error)
                               : file_replace(path, data, size, error);
    return status == STATUS_OK ? STATUS_OK : STATUS_BAD_INPUT;
}
