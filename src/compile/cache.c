#include "compile/cache.h"

#include "core/builtin.h"
#include "util/files.h"
#include "util/host.h"
#include "util/size.h"
#include "util/value.h"
#include "util/wire.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* An entry is FOLDER/XX/KEY.bin, where XX starts the key. It holds a checksum of the key and of
 * what follows, then the binary and the log as wire bytes. */
enum {
    BUCKET_COUNT = 256,
    DIGEST_DIGITS = 32,
    ENTRY_LIMIT_BYTES = 1 << 30,
    TOUCH_AFTER_S = 3600, /* so that most hits write no metadata */
    STALE_AFTER_S = 3600,
    TRIMS_PER_FILLING = 8,
    /* Binaries are run, so the folder is private unless its user makes it beforehand or opens it
     * up. What is inside follows the umask. */
    FOLDER_MODE = 0700,
};

static const char folder_variable[] = "HIPSWEEP_CACHE_DIR";
static const char size_variable[] = "HIPSWEEP_CACHE_SIZE";
static const char entry_suffix[] = ".bin";
static const char claim_suffix[] = ".claim";
static const int64_t default_limit_bytes = INT64_C(4) << 30;

static bool read_limit(int64_t *limit_bytes) {
    static const char units[] = "KMGT";
    const char *text = host_variable(size_variable);
    *limit_bytes = default_limit_bytes;
    if (*text == '\0') {
        return true;
    }
    Arena arena = {0};
    size_t length = strlen(text);
    const char *unit = strchr(units, toupper((unsigned char)text[length - 1]));
    int64_t scale = unit == NULL ? 1 : INT64_C(1) << (10 * (unit - units + 1));
    int64_t count = 0;
    bool valid =
        parse_int(arena_strndup(&arena, text, unit == NULL ? length : length - 1), &count) &&
        count >= 0 && size_mul(count, scale, &count);
    arena_free(&arena);
    if (valid) {
        *limit_bytes = count;
    }
    return valid;
}

static int64_t limit_bytes(void) {
    int64_t limit = 0;
    (void)read_limit(&limit);
    return limit;
}

Status cache_check_settings(Error *error) {
    int64_t limit = 0;
    if (!read_limit(&limit)) {
        return error_set(error, STATUS_BAD_INPUT, "%s: '%s' is not a size such as 500M or 4G",
                         size_variable, host_variable(size_variable));
    }
    return STATUS_OK;
}

const char *cache_folder(Arena *arena) {
    const char *chosen = host_variable(folder_variable);
    const char *caches = host_variable("XDG_CACHE_HOME");
    const char *home = host_variable("HOME");
    if (limit_bytes() == 0) {
        return NULL;
    }
    if (*chosen != '\0') {
        return arena_strdup(arena, chosen);
    }
    if (*caches == '/') {
        return path_join(arena, caches, "hipsweep");
    }
    return *home == '\0' ? NULL : path_join(arena, home, ".cache/hipsweep");
}

/* Whoever can write the folder chooses the code that is run. A default one, as under an
 * XDG_CACHE_HOME of /tmp, may have been made by somebody else first. */
static Status check_trust(const char *folder, Error *error) {
    struct stat about;
    if (stat(folder, &about) != 0) {
        return STATUS_OK;
    }
    if ((about.st_mode & S_IWOTH) != 0) {
        return error_set(error, STATUS_FAILED, "every user can write to the cache %s", folder);
    }
    if (*host_variable(folder_variable) == '\0' && about.st_uid != 0 && about.st_uid != geteuid()) {
        return error_set(error, STATUS_FAILED, "the cache %s is another user's, and %s is not set",
                         folder, folder_variable);
    }
    return STATUS_OK;
}

Status cache_check_writable(Error *error) {
    Arena arena = {0};
    const char *folder = cache_folder(&arena);
    Status status = folder == NULL ? error_set(error, STATUS_FAILED,
                                               "there is no cache: %s is 0, or neither %s nor HOME "
                                               "is set",
                                               size_variable, folder_variable)
                                   : folder_make(folder, FOLDER_MODE, error);
    if (folder != NULL && status == STATUS_OK) {
        status = check_trust(folder, error);
    }
    if (folder != NULL && status == STATUS_OK &&
        access(path_join(&arena, folder, "./"), W_OK | X_OK) != 0) {
        status = error_from_errno(error, "cannot write to the cache %s", folder);
    }
    arena_free(&arena);
    return status;
}

/* NULL where there is no cache that can be trusted. */
static const char *key_path(Arena *arena, const Digest *key, const char *suffix) {
    const char *folder = cache_folder(arena);
    if (folder == NULL || check_trust(folder, &(Error){0}) != STATUS_OK) {
        return NULL;
    }
    return arena_printf(arena, "%s/%.2s/%s%s", folder, key->hex, key->hex, suffix);
}

/* Makes the folders only if they are missing, since metadata operations are slow on a cluster. */
static int create(Arena *arena, const char *path, int flags) {
    flags |= O_WRONLY | O_CREAT | O_CLOEXEC;
    int fd = open(path, flags, 0666);
    Error ignored;
    if (fd < 0 && errno == ENOENT &&
        folder_make(cache_folder(arena), FOLDER_MODE, &ignored) == STATUS_OK) {
        (void)mkdir(path_folder(arena, path), 0777);
        fd = open(path, flags, 0666);
    }
    return fd;
}

static Digest checksum(const Digest *key, bool is_for_this_release, const char *body, size_t size) {
    static const char folder[] = "common/compat/";
    Hasher hasher = hasher_start();
    for (size_t i = 0; is_for_this_release && i < builtin_file_count; i++) {
        if (strncmp(builtin_files[i].path, folder, strlen(folder)) == 0) {
            hasher_add_text(&hasher, HIPSWEEP_VERSION);
            hasher_add_text(&hasher, builtin_files[i].text);
        }
    }
    hasher_add_text(&hasher, key->hex);
    hasher_add(&hasher, body, size);
    return hasher_finish(&hasher);
}

static bool unpack(const Digest *key, const Buf *file, Buf *binary, Buf *log) {
    if (file->size < DIGEST_DIGITS) {
        return false;
    }
    WireReader in = wire_reader(file->data + DIGEST_DIGITS, file->size - DIGEST_DIGITS);
    Bytes body = {in.at, in.left};
    Bytes part = wire_get_bytes(&in);
    bool is_valid = false;
    for (int is_for_this_release = part.size == 0; !is_valid && is_for_this_release <= 1;
         is_for_this_release++) {
        Digest sum = checksum(key, is_for_this_release, body.data, body.size);
        is_valid = memcmp(sum.hex, file->data, DIGEST_DIGITS) == 0;
    }
    if (!is_valid) {
        return false;
    }
    buf_add(binary, part.data, part.size);
    part = wire_get_bytes(&in);
    buf_add(log, part.data, part.size);
    return true;
}

bool cache_load(const Digest *key, Buf *binary, Buf *log) {
    Arena arena = {0};
    Buf file = {0};
    Error ignored;
    struct stat info;
    const char *path = key_path(&arena, key, entry_suffix);
    bool found = path != NULL && file_read(path, ENTRY_LIMIT_BYTES, &file, &ignored) == STATUS_OK &&
                 unpack(key, &file, binary, log);
    if (found && stat(path, &info) == 0 && time(NULL) - info.st_mtime > TOUCH_AFTER_S) {
        (void)utimensat(AT_FDCWD, path, NULL, 0);
    }
    buf_free(&file);
    arena_free(&arena);
    return found;
}

typedef struct {
    Weighted used_at;
    const char *name;
    int64_t bytes;
} CacheEntry;

/* Holds the bucket of `kept` to its share of the limit, and clears away what killed writers left.
 * The folder may be anyone's, so only names of our own making are touched. */
static void trim(Arena *arena, const char *kept, int64_t free_bytes) {
    DIR *bucket = opendir(path_folder(arena, kept));
    if (bucket == NULL) {
        return;
    }
    VEC(CacheEntry) entries = {0};
    for (const struct dirent *item; (item = readdir(bucket)) != NULL;) {
        const char *name = item->d_name;
        struct stat info;
        if (strspn(name, "0123456789abcdef") != DIGEST_DIGITS ||
            strcmp(name, basename(kept)) == 0 ||
            fstatat(dirfd(bucket), name, &info, AT_SYMLINK_NOFOLLOW) != 0) {
            continue;
        }
        const char *suffix = name + DIGEST_DIGITS;
        bool is_stale = strcmp(suffix, claim_suffix) == 0 || strncmp(suffix, ".bin.", 5) == 0;
        if (strcmp(suffix, entry_suffix) == 0) {
            VEC_PUSH(
                arena, entries,
                (CacheEntry){{(double)info.st_mtime, 0}, arena_strdup(arena, name), info.st_size});
        } else if (is_stale && time(NULL) - info.st_mtime > STALE_AFTER_S) {
            (void)unlinkat(dirfd(bucket), name, 0);
        }
    }
    sort_heaviest_first(entries.items, entries.count, sizeof *entries.items); /* newest first */
    for (size_t i = 0; i < entries.count; i++) {
        free_bytes -= entries.items[i].bytes;
        if (free_bytes < 0) {
            (void)unlinkat(dirfd(bucket), entries.items[i].name, 0);
        }
    }
    closedir(bucket);
}

/* Listing a bucket is slow on a cluster's file system, so the key's last digits, which are random,
 * pick which writers do it: on average one for each eighth of the bucket's share. */
static bool is_turn_to_trim(const Digest *key, int64_t bytes, int64_t share_bytes) {
    double draw = (double)strtol(key->hex + DIGEST_DIGITS - 4, NULL, 16) / 65536;
    return draw * (double)share_bytes <= (double)bytes * TRIMS_PER_FILLING;
}

/* There is no sync: an entry that a power cut damages fails its checksum. */
void cache_store(const Digest *key, bool is_adapted, const Buf *binary, const Buf *log) {
    Arena arena = {0};
    Buf body = {0};
    const char *path = key_path(&arena, key, entry_suffix);
    const char *temporary = path == NULL ? NULL : file_temporary_name(&arena, path);
    int fd = temporary == NULL ? -1 : create(&arena, temporary, O_TRUNC);
    if (fd >= 0) {
        wire_put_bytes(&body, buf_text(binary), binary->size);
        wire_put_bytes(&body, buf_text(log), log->size);
        Digest sum = checksum(key, is_adapted || binary->size == 0, body.data, body.size);
        bool written =
            file_write_all(fd, sum.hex, DIGEST_DIGITS) && file_write_all(fd, body.data, body.size);
        if (close(fd) != 0 || !written || rename(temporary, path) != 0) {
            (void)unlink(temporary);
        }
        int64_t bytes = DIGEST_DIGITS + (int64_t)body.size;
        int64_t share_bytes = limit_bytes() / BUCKET_COUNT;
        if (is_turn_to_trim(key, bytes, share_bytes)) {
            trim(&arena, path, share_bytes - bytes);
        }
    }
    buf_free(&body);
    arena_free(&arena);
}

bool cache_claim(const Digest *key) {
    Arena arena = {0};
    const char *path = key_path(&arena, key, claim_suffix);
    int fd = path == NULL ? -1 : create(&arena, path, O_EXCL);
    bool taken = path != NULL && fd < 0 && errno == EEXIST;
    if (fd >= 0) {
        close(fd);
    }
    arena_free(&arena);
    return !taken;
}

void cache_drop_claim(const Digest *key) {
    Arena arena = {0};
    const char *path = key_path(&arena, key, claim_suffix);
    if (path != NULL) {
        (void)unlink(path);
    }
    arena_free(&arena);
}
