#include "cli/destination.h"

#include "store/output_names.h"
#include "store/result_file.h"
#include "util/files.h"

#include <fnmatch.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const Option destination_options[] = {
    {"--overwrite", NULL, "Also replace a file that is not this command's own earlier output."},
    {0},
};

static StringList list_inputs(const Args *args) {
    static const char *const file_options[] = {
        "--kernel",        "--inputs",          "--sweep",         "--validators",
        "--hipblaslt_log", "--gridbase_config", "--tensile_config"};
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

/* Whether the path names an open stream, a pipe or a device, which a rename must not replace. */
static bool is_stream(const char *path) {
    struct stat about;
    return fnmatch("@(-|/dev/std@(out|err)|/dev/fd/*|/proc/self/fd/*)", path, FNM_EXTMATCH) == 0 ||
           (stat(path, &about) == 0 && !S_ISREG(about.st_mode) && !S_ISDIR(about.st_mode));
}

Status destination_check(const Args *args, const char *path, Error *error) {
    SourceLoc loc = {path, 0};
    StringList inputs = list_inputs(args);
    struct stat about;
    TRY(refuse_if_input(path, &inputs, error));
    if (is_stream(path)) {
        return STATUS_OK;
    }
    if (stat(path, &about) == 0 && S_ISDIR(about.st_mode)) {
        return error_at(error, loc, "is not a plain file, but a folder");
    }
    if (result_file_is_one(path)) {
        return error_at(error, loc, "this would overwrite a result; choose another name");
    }
    return output_refuse_side_name(path, error);
}

static Status check_replaceable(const Args *args, const Producer *producer, const char *path,
                                Error *error) {
    return args_flag(args, "--overwrite") || is_stream(path)
               ? STATUS_OK
               : output_history_check(path, producer, error);
}

Status destination_check_ahead(const Args *args, const Producer *producer, const char *path,
                               Error *error) {
    TRY(destination_check(args, path, error));
    TRY(check_replaceable(args, producer, path, error));
    const char *folder = path_folder(args->arena, path);
    return is_stream(path) || access(arena_printf(args->arena, "%s/", folder), W_OK | X_OK) == 0
               ? STATUS_OK
               : error_at(error, (SourceLoc){path, 0}, "cannot write in %s", folder);
}

Status destination_check_result(const Args *args, const char *path, Error *error) {
    StringList inputs = list_inputs(args);
    StringList results = args_all(args, "--reuse");
    /* With --resume, the finals may join the very result that their leaders come from. */
    const char *finals_from = args_text(args, "--finals-from", NULL);
    if (finals_from != NULL && args_flag(args, "--overwrite")) {
        VEC_PUSH(args->arena, results, finals_from);
    }
    for (size_t i = 0; i < results.count; i++) {
        OutputNames from = output_names(args->arena, results.items[i]);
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

/* It appends, since a shell may have opened the stream with >>. */
static Status write_stream(const DestinationFile *file, Error *error) {
    bool is_stdout = strcmp(file->path, "-") == 0 || strcmp(file->path, "/dev/stdout") == 0;
    FILE *out = is_stdout ? stdout : fopen(file->path, "ae");
    size_t size = file->content.size;
    bool written = out != NULL && fwrite(file->content.data, 1, size, out) == size;
    bool closed = out != NULL && (is_stdout ? fflush(out) : fclose(out)) == 0;
    if (written && closed) {
        return STATUS_OK;
    }
    Status status = error_from_errno(error, "%s", is_stdout ? "standard output" : file->path);
    return is_stdout ? status : STATUS_BAD_INPUT;
}

static Status write_file(Arena *arena, const Producer *producer, const DestinationFile *file,
                         Error *error) {
    if (is_stream(file->path)) {
        return write_stream(file, error);
    }
    struct stat about;
    bool is_link = lstat(file->path, &about) == 0 && S_ISLNK(about.st_mode);
    const char *path = is_link ? path_resolve(arena, file->path) : file->path;
    output_history_add(path, producer, file->content);
    Status status = file_replace(path, file->content.data, file->content.size, error);
    return status == STATUS_OK ? STATUS_OK : STATUS_BAD_INPUT;
}

/* Nothing is lost by replacing such a file, whoever wrote it. */
static bool has_content_already(const DestinationFile *file) {
    Buf old = {0};
    Error ignored;
    bool same = !is_stream(file->path) &&
                file_read(file->path, file->content.size, &old, &ignored) == STATUS_OK &&
                old.size == file->content.size &&
                memcmp(buf_text(&old), file->content.data, old.size) == 0;
    buf_free(&old);
    return same;
}

Status destination_write_all(const Args *args, const Producer *producer,
                             const DestinationFile *files, size_t count, Error *error) {
    for (size_t i = 0; i < count; i++) {
        TRY(destination_check(args, files[i].path, error));
        if (!has_content_already(&files[i])) {
            TRY(check_replaceable(args, producer, files[i].path, error));
        }
    }
    for (size_t i = 0; i < count; i++) {
        TRY(write_file(args->arena, producer, &files[i], error));
    }
    return STATUS_OK;
}

Status destination_write(const Args *args, const Producer *producer, const char *path,
                         Bytes content, Error *error) {
    return destination_write_all(args, producer, &(DestinationFile){path, content}, 1, error);
}
