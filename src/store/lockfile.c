#include "store/lockfile.h"

#include "util/files.h"
#include "util/host.h"
#include "util/value.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { TEXT_BYTES = 1024, BEATS_TO_STALE = 30, LEAST_BEATS_WATCHED = 3, MAX_TRIES = 8 };

typedef struct {
    char text[TEXT_BYTES];
    double age_s;
} Sighting;

/* Opens the file anew each time, which is what makes NFS show another host's writes. */
static bool look(const char *path, Sighting *seen) {
    *seen = (Sighting){"", 0};
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        return false;
    }
    struct stat about;
    bool readable = fstat(fd, &about) == 0 && read(fd, seen->text, sizeof seen->text - 1) >= 0;
    seen->age_s = readable ? difftime(time(NULL), about.st_mtime) : 0;
    close(fd);
    return readable;
}

/* When the process started, in ticks since boot, which tells it from a later one with its number.
 * "" if it has ended. See proc_pid_stat(5): after the name come the state and 18 other fields. */
static const char *birth_of(Arena *arena, const char *pid) {
    Sighting stat;
    look(arena_printf(arena, "/proc/%s/stat", pid), &stat);
    const char *at = strrchr(stat.text, ')');
    if (at == NULL || strncmp(at, ") Z", 3) == 0 || strncmp(at, ") X", 3) == 0) {
        return "";
    }
    for (int field = 0; field < 20 && at != NULL; field++) {
        at = strchr(at + 1, ' ');
    }
    return at == NULL ? "" : arena_strndup(arena, at + 1, strcspn(at + 1, " "));
}

/* Where a process number means what it does here: this boot, this namespace, and this user, since
 * /proc may hide the processes of others. */
static const char *process_space(Arena *arena) {
    Sighting boot;
    struct stat space = {0};
    look("/proc/sys/kernel/random/boot_id", &boot);
    (void)stat("/proc/self/ns/pid", &space);
    return arena_printf(arena, "%.36s/%ju/%ju", boot.text, (uintmax_t)space.st_ino,
                        (uintmax_t)getuid());
}

static const char *claim_field(Arena *arena, const char *text, const char *name) {
    const char *at = strstr(text, name);
    at = at == NULL ? "" : at + strlen(name);
    return arena_strndup(arena, at, strcspn(at, " \n"));
}

static bool write_beat(Lockfile *owner, int fd) {
    char text[TEXT_BYTES];
    snprintf(text, sizeof text, "%sbeat=%020" PRIu64 "\n", owner->claim, owner->beats++);
    bool written = file_write_all(fd, text, strlen(text));
    return close(fd) == 0 && written;
}

/* False leaves errno set. */
static bool create(Lockfile *owner) {
    int fd = open(owner->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd < 0 || write_beat(owner, fd)) {
        return fd >= 0;
    }
    int code = errno;
    unlink(owner->path);
    errno = code;
    return false;
}

/* Hosts' clocks may disagree, so the file's age only shortens the watch and never replaces it. */
static bool is_alive(Arena *arena, const Lockfile *owner, const Sighting *first) {
    double stale_s = BEATS_TO_STALE * owner->beat_s;
    const char *host = claim_field(arena, first->text, "host=");
    const char *birth = claim_field(arena, first->text, "birth=");
    if (birth[0] != '\0' && strcmp(host, host_name(arena)) == 0 &&
        strcmp(claim_field(arena, first->text, "space="), process_space(arena)) == 0) {
        bool runs = strcmp(birth_of(arena, claim_field(arena, first->text, "pid=")), birth) == 0;
        if (!runs || first->age_s < stale_s) {
            return runs;
        }
    }
    double watch_s = fmax(stale_s - fmax(first->age_s, 0), LEAST_BEATS_WATCHED * owner->beat_s);
    notice("%s names a run on %s; waiting up to %.0f s to see whether it is alive", owner->path,
           host[0] == '\0' ? "an unknown host" : host, ceil(watch_s));
    for (double end = host_now_s() + watch_s; host_now_s() < end;) {
        host_sleep_s(owner->beat_s / 4);
        Sighting now;
        if (!look(owner->path, &now)) {
            return false;
        }
        if (strcmp(now.text, first->text) != 0) {
            return true;
        }
    }
    return false;
}

/* Of several runs that find the same dead owner, only one can rename its file. A slower one moves
 * the winner's new file instead, sees that, and puts it back. */
static void evict(Arena *arena, const Lockfile *owner, const Sighting *dead) {
    const char *aside = file_temporary_name(arena, owner->path);
    Sighting moved;
    if (rename(owner->path, aside) == 0) {
        bool another = look(aside, &moved) && strcmp(moved.text, dead->text) != 0;
        if (!another || rename(aside, owner->path) != 0) {
            unlink(aside);
        }
    }
}

Status lockfile_take(Arena *arena, const char *path, const char *output, Lockfile *owner,
                     Error *error) {
    SourceLoc loc = {output, 0};
    double stale_s = BEATS_TO_STALE;
    const char *setting = host_variable("HIPSWEEP_STALE_SECONDS");
    if (setting[0] != '\0' && (!parse_real(setting, &stale_s) || stale_s <= 0 || stale_s > 86400)) {
        return error_at(error, (SourceLoc){"HIPSWEEP_STALE_SECONDS", 0},
                        "'%s' is not a number above 0, up to 86400", setting);
    }
    const char *pid = arena_printf(arena, "%ld", (long)getpid());
    Lockfile taker = {.path = path, .beat_s = stale_s / BEATS_TO_STALE};
    taker.claim = arena_printf(arena, "host=%s pid=%s birth=%s space=%s\n", host_name(arena), pid,
                               birth_of(arena, pid), process_space(arena));
    for (int tries = 1; !create(&taker); tries++) {
        if (errno != EEXIST) {
            return error_at(error, loc, "cannot be written: %s", strerror(errno));
        }
        if (tries == MAX_TRIES) {
            return error_at(error, loc, "cannot take over %s; remove it if no run is alive", path);
        }
        Sighting seen;
        if (!look(path, &seen)) {
            continue;
        }
        if (is_alive(arena, &taker, &seen)) {
            return error_at(error, loc,
                            "another run is writing it (process %s on %s); wait for that run, or "
                            "choose another name with -o",
                            claim_field(arena, seen.text, "pid="),
                            claim_field(arena, seen.text, "host="));
        }
        evict(arena, &taker, &seen);
    }
    *owner = taker;
    return STATUS_OK;
}

static bool is_ours(const Lockfile *owner, const char *text) {
    return strncmp(text, owner->claim, strlen(owner->claim)) == 0;
}

/* A file system that fails for a moment does not cost the run its output. */
bool lockfile_beat(Lockfile *owner) {
    int fd = open(owner->path, O_RDWR | O_CLOEXEC);
    if (fd < 0) {
        return errno != ENOENT || create(owner) || errno != EEXIST;
    }
    char text[TEXT_BYTES] = "";
    ssize_t size = pread(fd, text, sizeof text - 1, 0);
    if (size < 0 || !is_ours(owner, text)) {
        close(fd);
        return size < 0;
    }
    (void)write_beat(owner, fd);
    return true;
}

void lockfile_release(Lockfile *owner) {
    Sighting seen;
    if (owner->path != NULL && look(owner->path, &seen) && is_ours(owner, seen.text)) {
        unlink(owner->path);
    }
    owner->path = NULL;
}
