#include "compile/scratch.h"

#include "util/digest.h"
#include "util/host.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { ROOT_COUNT = 3, MAX_DEPTH = 8, REMOVE_TRIES = 4 };

static char current[PATH_MAX];
static char *users_tmpdir;
static struct sigaction users_hangup;

/* Clusters often export a TMPDIR that exists only on the login node. */
static const char *root(size_t index) {
    const char *roots[ROOT_COUNT] = {host_variable("TMPDIR"), "/tmp", "/dev/shm"};
    return roots[index];
}

/* A process id follows the prefix, so the prefix identifies the host and the PID namespace. */
static const char *name_prefix(Arena *arena) {
    struct stat space = {0};
    (void)stat("/proc/self/ns/pid", &space);
    Hasher hasher = hasher_start();
    hasher_add_text(&hasher, host_name(arena));
    hasher_add_int(&hasher, (int64_t)space.st_ino);
    hasher_add_int(&hasher, getuid());
    return arena_printf(arena, "hipsweep-compile-%.8s-", hasher_finish(&hasher).hex);
}

/* By bare system calls, since a signal handler runs it. It follows no link. A compiler that is
 * still running may add a file meanwhile, hence the further tries. */
static void remove_tree(int parent, const char *name, int depth) {
    for (int try = 0; try < REMOVE_TRIES && depth < MAX_DEPTH; try++) {
        int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
        if (folder < 0) {
            (void)unlinkat(parent, name, 0);
            return;
        }
        _Alignas(struct dirent64) char items[4096];
        /* NOLINTNEXTLINE(bugprone-signal-handler): getdents64 takes no lock */
        for (long size; (size = syscall(SYS_getdents64, folder, items, sizeof items)) > 0;) {
            for (long at = 0; at < size;) {
                const struct dirent64 *item = (const void *)(items + at);
                if (strcmp(item->d_name, ".") != 0 && strcmp(item->d_name, "..") != 0) {
                    remove_tree(folder, item->d_name, depth + 1);
                }
                at += item->d_reclen;
            }
        }
        close(folder);
        if (unlinkat(parent, name, AT_REMOVEDIR) == 0) {
            return;
        }
    }
}

static void on_hangup(int number) {
    remove_tree(AT_FDCWD, current, 0);
    sigaction(number, &users_hangup, NULL);
    raise(number);
}

Status scratch_enter(const char **folder, Error *error) {
    Arena arena = {0};
    const char *prefix = name_prefix(&arena);
    bool made = false;
    for (size_t i = 0; i < ROOT_COUNT && !made; i++) {
        snprintf(current, sizeof current, "%s/%s%ld-XXXXXX", root(i), prefix, (long)getpid());
        made = *root(i) != '\0' && mkdtemp(current) != NULL;
    }
    Status status = made ? STATUS_OK
                         : error_from_errno(error, "cannot make a folder to compile in, in "
                                                   "TMPDIR, /tmp or /dev/shm");
    arena_free(&arena);
    if (made) {
        users_tmpdir = mem_strdup(host_variable("TMPDIR"));
        setenv("TMPDIR", current, 1);
        sigaction(SIGHUP, NULL, &users_hangup);
        if (users_hangup.sa_handler != SIG_IGN) {
            signal(SIGHUP, on_hangup);
        }
        *folder = current;
    }
    return status;
}

void scratch_leave(void) {
    remove_tree(AT_FDCWD, current, 0);
    sigaction(SIGHUP, &users_hangup, NULL);
    if (*users_tmpdir == '\0') {
        unsetenv("TMPDIR");
    } else {
        setenv("TMPDIR", users_tmpdir, 1);
    }
    free(users_tmpdir);
    users_tmpdir = NULL;
}

static void sweep_root(DIR *folder, const char *prefix) {
    size_t length = strlen(prefix);
    for (const struct dirent *item; (item = readdir(folder)) != NULL;) {
        bool is_ours = strncmp(item->d_name, prefix, length) == 0;
        long owner = is_ours ? strtol(item->d_name + length, NULL, 10) : 0;
        struct stat info;
        if (owner > 0 && kill((pid_t)owner, 0) != 0 && errno == ESRCH &&
            fstatat(dirfd(folder), item->d_name, &info, AT_SYMLINK_NOFOLLOW) == 0 &&
            info.st_uid == getuid()) {
            remove_tree(dirfd(folder), item->d_name, 0);
        }
    }
}

void scratch_sweep(void) {
    Arena arena = {0};
    const char *prefix = name_prefix(&arena);
    for (size_t i = 0; i < ROOT_COUNT; i++) {
        DIR *folder = opendir(root(i));
        if (folder != NULL) {
            sweep_root(folder, prefix);
            closedir(folder);
        }
    }
    arena_free(&arena);
}
