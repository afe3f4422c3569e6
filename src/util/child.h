/* Child processes that cannot outlive their parent, and the framed messages exchanged with them.
 * They are started with posix_spawn: fork is not safe beside MPI's pinned memory and threads. */
#pragma once

#include "util/buf.h"

#include <poll.h>
#include <sys/types.h>

enum {
    CHILD_CHANNEL_FD = 3,    /* the child's end of the message socket */
    CHILD_LOG_BYTES = 16384, /* the end of a child's output that is kept */
};

typedef VEC(struct pollfd) PollSet;

/* The parent's side. Only child_await and child_stop wait. A zeroed Child is not running. */
typedef struct {
    pid_t pid;
    int channel;
    int output; /* the child's standard output and error */
    Buf to_send;
    size_t sent;
    Buf received;
    Buf log;              /* the end of the output; the parent may clear it */
    bool keeps_whole_log; /* set by a parent that reads the output as data */
    bool ended;           /* it has exited, and all that it wrote has been read */
    int wait_status;
} Child;

/* Starts argv[0], searched for in PATH, as the leader of a new process group. `variables` is NULL
 * or a NULL-ended list of NAME=VALUE that add to or replace the environment; a NAME alone is
 * removed from it. */
Status child_start(Child *child, const char *const *argv, const char *const *variables,
                   Error *error);
void child_send(Child *child, const Buf *message);
/* Moves what can be moved without waiting. True if `message` now holds the next whole one. */
bool child_receive(Child *child, Buf *message);
/* The same, but waits until the child ends or timeout_clock_s reaches `deadline_s`. */
bool child_await(Child *child, Buf *message, double deadline_s);
/* Adds what to wait for to a heap-grown set. */
void child_watch(const Child *child, PollSet *set);
/* "exited with status 3", "was killed by signal 11 (Segmentation fault)". */
const char *child_describe_end(const Child *child, Arena *arena);
/* Kills the child's process group and leaves `child` zeroed. */
void child_stop(Child *child);

/* Sleeps until something in the set is ready, a signal arrives or the time is up; empties it. */
void poll_set_wait(PollSet *set, double seconds);

/* The child's side. child_adopt comes first in main: the process then ignores the signals that
 * launchers send to a whole job, and dies with its parent, taking its own children along. */
void child_adopt(bool starts_children);
/* Both wait, and return false once the parent has gone. */
bool parent_receive(Buf *message);
bool parent_send(const Buf *message);
