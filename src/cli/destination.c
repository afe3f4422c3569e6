#include "cli/destination.h"

#include "store/output_names.h"
#include "store/result_file.h"
#include "util/files.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static StringList list_inputs(const Args *args) {
    static const char *const file_options[] = {"--kernel", "--inputs", "--sweep", "--validators"};
    StringList inputs = {0};
    VEC_APPEND(args->arena, inputs, args->operands.items, args->operands.count);
    for (size_t i = 0; i < COUNT_OF(file_options); i++) {
        StringList given = args_all(args, file_options[i]);
        VEC_APPEND(args->arena, inputs, given.items, given.count);
    }
    return inputs;
}

static Status refuse_if_input(const char *path, const StringList *inputs, Error *error) {
    struct stat output;
    bool is_file = stat(path, &output) == 0 && S_ISREG(output.st_mode);
    for (size_t i = 0; is_file && i < inputs->count; i++) {
        struct stat input;
        if (stat(inputs->items[i], &input) == 0 && input.st_dev == output.st_dev &&
            input.st_ino == output.st_ino) {
            return error_at(error, (SourceLoc){path, 0}, "is an input, so it cannot be the output");
        }
    }
    return STATUS_OK;
}

Status destination_check(const Args *args, const char *option, Error *error) {
    const char *path = args_text(args, option, "");
    StringList inputs = list_inputs(args);
    TRY(refuse_if_input(path, &inputs, error));
    if (result_file_is_one(path)) {
        return error_at(error, (SourceLoc){path, 0},
                        "%s would overwrite a result; choose another name", option);
    }
    return output_refuse_side_name(path, error);
}

Status destination_check_result(const Args *args, const char *path, Error *error) {
    StringList inputs = list_inputs(args);
    /* With --resume, the finals may join the very result that their leaders come from. */
    const char *finals_from = args_text(args, "--finals-from", NULL);
    if (finals_from != NULL && args_flag(args, "--overwrite")) {
        OutputNames from = output_names(args->arena, finals_from);
        VEC_PUSH(args->arena, inputs, from.result);
        VEC_PUSH(args->arena, inputs, from.journal);
    }
    OutputNames names = output_names(args->arena, path);
    const char *const written[] = {names.result, names.journal, names.winners, names.owner};
    for (size_t i = 0; i < COUNT_OF(written); i++) {
        TRY(refuse_if_input(written[i], &inputs, error));
    }
    return STATUS_OK;
}

Status destination_check_writable(Arena *arena, const char *path, Error *error) {
    SourceLoc loc = {path, 0};
    struct stat old;
    if (stat(path, &old) == 0 && !S_ISREG(old.st_mode)) {
        return error_at(error, loc, "is not a plain file");
    }
    const char *folder = path_folder(arena, path);
    return access(arena_printf(arena, "%s/", folder), W_OK | X_OK) == 0
               ? STATUS_OK
               : error_at(error, loc, "cannot write in %s", folder);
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
