#include "store/lockfile.h"

#include "util/files.h"
#include "util/host.h"
#include "util/stop.h"
#include "util/value.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { TEXT_BYTES = 1024, BEATS_TO_STALE = 30, MIN_BEATS_WATCHED = 3, MAX_TRIES = 8 };

typedef struct {
    char text[TEXT_BYTES];
    double age_s;
} FileSnapshot;

/* Opens the file anew each time, which is what makes NFS show another host's writes. */
static bool read_snapshot(const char *path, FileSnapshot *seen) {
    *seen = (FileSnapshot){"", 0};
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
static const char *process_start_time(Arena *arena, const char *pid) {
    FileSnapshot stat;
    read_snapshot(arena_printf(arena, "/proc/%s/stat", pid), &stat);
    const char *at = strrchr(stat.text, ')');
    if (at == NULL || strncmp(at, ") Z", 3) == 0 || strncmp(at, ") X", 3) == 0) {
        return "";
    }
    for (int field = 0; field < 20 && at != NULL; field++) {
        at = strchr(at + 1, ' ');
    }
    return at == NULL ? "" : arena_strndup(arena, at + 1, strcspn(at + 1, " "));
}

/* Identifies the scope in which a process id can be checked: this boot, this PID namespace and this
 * user, since /proc may hide other users' processes. */
static const char *pid_namespace(Arena *arena) {
    FileSnapshot boot;
    struct stat space = {0};
    read_snapshot("/proc/sys/kernel/random/boot_id", &boot);
    (void)stat("/proc/self/ns/pid", &space);
    return arena_printf(arena, "%.36s/%ju/%ju", boot.text, (uintmax_t)space.st_ino,
                        (uintmax_t)getuid());
}

static const char *claim_field(Arena *arena, const char *text, const char *name) {
    const char *at = strstr(text, name);
    at = at == NULL ? "" : at + strlen(name);
    return arena_strndup(arena, at, strcspn(at, " \n"));
}

static bool write_beat(Lockfile *lock, int fd) {
    char text[TEXT_BYTES];
    snprintf(text, sizeof text, "%sbeat=%020" PRIu64 "\n", lock->claim, lock->beats++);
    bool written = file_write_all(fd, text, strlen(text));
    return close(fd) == 0 && written;
}

/* False leaves errno set. */
static bool create(Lockfile *lock) {
    int fd = open(lock->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd < 0 || write_beat(lock, fd)) {
        return fd >= 0;
    }
    int code = errno;
    unlink(lock->path);
    errno = code;
    return false;
}

typedef enum { OWNER_IS_DEAD, OWNER_IS_ALIVE, OWNER_IS_UNKNOWN } OwnerState;

/* Only an owner on this host can be looked up in /proc. One that has stopped beating is unknown. */
static OwnerState look_up_owner(Arena *arena, const FileSnapshot *seen, double stale_s) {
    const char *birth = claim_field(arena, seen->text, "birth=");
    if (birth[0] == '\0' ||
        strcmp(claim_field(arena, seen->text, "host="), host_name(arena)) != 0 ||
        strcmp(claim_field(arena, seen->text, "space="), pid_namespace(arena)) != 0) {
        return OWNER_IS_UNKNOWN;
    }
    if (strcmp(process_start_time(arena, claim_field(arena, seen->text, "pid=")), birth) != 0) {
        return OWNER_IS_DEAD;
    }
    return seen->age_s < stale_s ? OWNER_IS_ALIVE : OWNER_IS_UNKNOWN;
}

static bool beats_within(const Lockfile *lock, const FileSnapshot *first, double watch_s) {
    for (double end = host_now_s() + watch_s; host_now_s() < end;) {
        host_sleep_s(lock->beat_s / 4);
        FileSnapshot now;
        if (!read_snapshot(lock->path, &now)) {
            return false;
        }
        if (strcmp(now.text, first->text) != 0) {
            return true;
        }
    }
    return false;
}

/* An owner that cannot be looked up is watched for a heartbeat. Hosts' clocks may disagree, so an
 * old timestamp shortens the watch but never skips it. */
static bool is_alive(Arena *arena, const Lockfile *lock, const FileSnapshot *first) {
    double stale_s = BEATS_TO_STALE * lock->beat_s;
    OwnerState state = look_up_owner(arena, first, stale_s);
    if (state != OWNER_IS_UNKNOWN) {
        return state == OWNER_IS_ALIVE;
    }
    const char *host = claim_field(arena, first->text, "host=");
    double watch_s = fmax(stale_s - fmax(first->age_s, 0), MIN_BEATS_WATCHED * lock->beat_s);
    notice("%s names a run on %s; waiting up to %.0f s to see whether it is alive", lock->path,
           host[0] == '\0' ? "an unknown host" : host, ceil(watch_s));
    return beats_within(lock, first, watch_s);
}

static Status read_beat_interval(double *beat_s, Error *error) {
    double stale_s = BEATS_TO_STALE;
    const char *setting = host_variable("HIPSWEEP_STALE_SECONDS");
    if (setting[0] != '\0' && (!parse_real(setting, &stale_s) || stale_s <= 0 || stale_s > 86400)) {
        return error_at(error, (SourceLoc){"HIPSWEEP_STALE_SECONDS", 0},
                        "'%s' is not a number above 0, up to 86400", setting);
    }
    *beat_s = stale_s / BEATS_TO_STALE;
    return STATUS_OK;
}

const char *lockfile_own_claim(Arena *arena) {
    const char *pid = arena_printf(arena, "%ld", (long)getpid());
    return arena_printf(arena, "host=%s pid=%s birth=%s space=%s\n", host_name(arena), pid,
                        process_start_time(arena, pid), pid_namespace(arena));
}

const char *lockfile_live_claim(Arena *arena, const char *path) {
    Lockfile lock = {.path = path, .beat_s = 1};
    FileSnapshot seen;
    struct stat about;
    if (stat(path, &about) != 0 || !S_ISREG(about.st_mode) || !read_snapshot(path, &seen)) {
        return NULL;
    }
    (void)read_beat_interval(&lock.beat_s, &(Error){0});
    double watch_s = MIN_BEATS_WATCHED * lock.beat_s;
    OwnerState state = look_up_owner(arena, &seen, watch_s);
    bool lives =
        state == OWNER_IS_UNKNOWN ? beats_within(&lock, &seen, watch_s) : state == OWNER_IS_ALIVE;
    return lives ? arena_printf(arena, "%.*s\n", (int)strcspn(seen.text, "\n"), seen.text) : NULL;
}

/* Of several runs that find the same dead owner, only one can rename its file. A slower one moves
 * the winner's new file instead, sees that, and puts it back. */
static void evict(Arena *arena, const Lockfile *lock, const FileSnapshot *dead) {
    const char *aside = file_temporary_name(arena, lock->path);
    FileSnapshot moved;
    if (rename(lock->path, aside) == 0) {
        bool another = read_snapshot(aside, &moved) && strcmp(moved.text, dead->text) != 0;
        if (!another || rename(aside, lock->path) != 0) {
            unlink(aside);
        }
    }
}

Status lockfile_take(Arena *arena, const char *path, const char *output, Lockfile *lock,
                     Error *error) {
    SourceLoc loc = {output, 0};
    Lockfile wanted = {.path = path, .claim = lockfile_own_claim(arena)};
    TRY(read_beat_interval(&wanted.beat_s, error));
    for (int tries = 1; !create(&wanted); tries++) {
        if (errno != EEXIST) {
            return error_at(error, loc, "cannot be written: %s", strerror(errno));
        }
        if (tries == MAX_TRIES) {
            return error_at(error, loc, "cannot take over %s; remove it if no run is alive", path);
        }
        FileSnapshot seen;
        if (!read_snapshot(path, &seen)) {
            continue;
        }
        if (is_alive(arena, &wanted, &seen)) {
            return error_at(error, loc,
                            "another run is writing it (process %s on %s); wait for that run, or "
                            "choose another name with -o",
                            claim_field(arena, seen.text, "pid="),
                            claim_field(arena, seen.text, "host="));
        }
        evict(arena, &wanted, &seen);
    }
    *lock = wanted;
    stop_note_leftover(path);
    return STATUS_OK;
}

static bool is_ours(const Lockfile *lock, const char *text) {
    return strncmp(text, lock->claim, strlen(lock->claim)) == 0;
}

/* A passing error of the file system does not count as losing the lock. */
bool lockfile_beat(Lockfile *lock) {
    int fd = open(lock->path, O_RDWR | O_CLOEXEC);
    if (fd < 0) {
        return errno != ENOENT || create(lock) || errno != EEXIST;
    }
    char text[TEXT_BYTES] = "";
    ssize_t size = pread(fd, text, sizeof text - 1, 0);
    if (size < 0 || !is_ours(lock, text)) {
        close(fd);
        return size < 0;
    }
    (void)write_beat(lock, fd);
    return true;
}

void lockfile_release(Lockfile *lock) {
    stop_note_leftover(NULL);
    FileSnapshot seen;
    if (lock->path != NULL && read_snapshot(lock->path, &seen) && is_ours(lock, seen.text)) {
        unlink(lock->path);
    }
    lock->path = NULL;
}
