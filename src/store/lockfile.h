/* NAME.owner, which keeps a second run from writing the same output. It holds a process id and a
 * heartbeat, because cluster file systems often lack working file locks. */
#pragma once

#include "util/mem.h"

typedef struct {
    const char *path;
    const char *claim; /* the file's first line, which names this process */
    double beat_s;     /* how often lockfile_beat is due */
    uint64_t beats;
} Lockfile;

/* STATUS_BAD_INPUT if the file cannot be made or a live run has it. `output` is for messages. */
Status lockfile_take(Arena *arena, const char *path, const char *output, Lockfile *lock,
                     Error *error);
/* Shows that this process lives. False once another has taken the file over. */
bool lockfile_beat(Lockfile *lock);
void lockfile_release(Lockfile *lock);

/* The claim with which this process takes a lock. */
const char *lockfile_own_claim(Arena *arena);
/* The claim of the lock's owner, or NULL if it shows no sign of life within three beats. That is
 * enough for a report, but not to take the lock over. */
const char *lockfile_live_claim(Arena *arena, const char *path);
