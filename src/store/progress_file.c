#include "store/progress_file.h"

#include "store/lockfile.h"
#include "store/output_names.h"
#include "util/files.h"
#include "util/wire.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_BYTES = 64 << 20 };

/* After it comes the writer's claim, so that what a killed run left is not taken for a later run's.
 */
static const char signature[] = "hipsweep progress 1\n";

static bool is_plain_file(const char *path) {
    struct stat about;
    return lstat(path, &about) == 0 && S_ISREG(about.st_mode);
}

static bool may_replace(const char *path) {
    if (!is_plain_file(path)) {
        return lstat(path, &(struct stat){0}) != 0 && errno == ENOENT;
    }
    char start[sizeof signature] = "";
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        return false;
    }
    bool is_ours = read(fd, start, sizeof start - 1) > 0 && strcmp(start, signature) == 0;
    close(fd);
    return is_ours;
}

static void encode(Buf *out, const RunProgress *progress) {
    fields_write(out, progress_total_fields, PROGRESS_TOTAL_FIELDS, &progress->totals);
    wire_put_size(out, progress->ranks.count);
    for (size_t i = 0; i < progress->ranks.count; i++) {
        fields_write(out, rank_progress_fields, RANK_PROGRESS_FIELDS, &progress->ranks.items[i]);
    }
}

static void decode(WireReader *in, Arena *arena, RunProgress *progress) {
    *progress = (RunProgress){0};
    fields_read(in, arena, progress_total_fields, PROGRESS_TOTAL_FIELDS, &progress->totals);
    for (size_t left = wire_get_count(in); left > 0 && !in->damaged; left--) {
        RankProgress rank = {0};
        fields_read(in, arena, rank_progress_fields, RANK_PROGRESS_FIELDS, &rank);
        VEC_PUSH(arena, progress->ranks, rank);
    }
}

/* As file_replace, but without waiting for the disk. */
static void replace(Arena *arena, const char *path, const Buf *bytes) {
    const char *temporary = file_temporary_name(arena, path);
    int fd = open(temporary, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (fd >= 0) {
        bool written = file_write_all(fd, bytes->data, bytes->size);
        if (close(fd) != 0 || !written || rename(temporary, path) != 0) {
            unlink(temporary);
        }
    }
}

void progress_file_write(const char *path, const RunProgress *progress) {
    Arena arena = {0};
    const char *name = output_names(&arena, path).progress;
    if (may_replace(name)) {
        Buf bytes = {0};
        buf_add_text(&bytes, signature);
        wire_put_text(&bytes, lockfile_own_claim(&arena));
        encode(&bytes, progress);
        replace(&arena, name, &bytes);
        buf_free(&bytes);
    }
    arena_free(&arena);
}

void progress_file_remove(const char *path) {
    Arena arena = {0};
    const char *name = output_names(&arena, path).progress;
    if (may_replace(name)) {
        unlink(name);
    }
    arena_free(&arena);
}

RunState progress_file_read(Arena *arena, const char *path, RunProgress *progress) {
    OutputNames names = output_names(arena, path);
    const char *claim = lockfile_live_claim(arena, names.owner);
    if (claim == NULL) {
        return RUN_IS_OVER;
    }
    Buf bytes = {0};
    Error ignored;
    size_t start = strlen(signature);
    RunState state = RUN_IS_STARTING;
    if (is_plain_file(names.progress) &&
        file_read(names.progress, MAX_BYTES, &bytes, &ignored) == STATUS_OK &&
        strncmp(buf_text(&bytes), signature, start) == 0) {
        WireReader in = wire_reader(bytes.data + start, bytes.size - start);
        bool is_current = strcmp(wire_get_text(&in, arena), claim) == 0;
        decode(&in, arena, progress);
        state = is_current && !in.damaged ? RUN_IS_WORKING : RUN_IS_STARTING;
    }
    buf_free(&bytes);
    return state;
}
