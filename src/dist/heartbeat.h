/* Private to liveness.c: the state of its thread, and the heartbeats that the threads exchange. */
#pragma once

#include "dist/liveness.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#define HEARTBEAT_TICK_S 0.1
/* Rank 0 has many connections to accept at first, and MPI as many to close at the end. */
#define CROWDING_PER_RANK_S 0.005

typedef enum {
    PHASE_WORKING,
    PHASE_BLOCKED,  /* not rank 0: its main thread has not run for too long */
    PHASE_ENDING,   /* rank 0: it has its exit status, and waits for the others */
    PHASE_READY,    /* for MPI_Finalize; on rank 0, all ranks are */
    PHASE_ABORTING, /* rank 0: it is about to call MPI_Abort */
    PHASE_COUNT,
} Phase;

typedef enum { LOSS_NONE, LOSS_SILENT, LOSS_BLOCKED, LOSS_COUNT } Loss;

/* Only `loss` is kept on every rank. */
typedef struct {
    _Atomic Loss loss;
    Phase phase;
    double heard_s;
    double unblocked_s; /* when it was last heard in another phase than PHASE_BLOCKED */
    const char *host;   /* NULL until it is heard */
} Peer;

struct Liveness {
    World world;
    bool uses_mpi;
    double limit_s;
    Arena arena;
    const char *host;
    pthread_t thread;
    clockid_t main_cpu_clock;
    sem_t started;
    sem_t finished;

    /* Shared with the main thread. */
    Peer *peers;
    size_t *lost; /* in the order of their loss */
    atomic_size_t lost_count;
    atomic_bool hurries;
    _Atomic double blocking_limit_s;
    atomic_bool is_impatient; /* see liveness_limit_blocking */
    int own_status;           /* set before `finished` is posted */
    size_t lost_taken;

    /* The thread's own. Times are by `now_s`, and infinite for what has not happened. */
    double now_s;
    double read_at_s; /* by host_now_s */
    struct timespec main_cpu;
    double main_ran_s;
    double steady_since_s; /* when the main thread was last blocked for the silence limit */
    double outage_s;       /* when several hosts were last quiet together; -inf if never */
    bool has_finished;     /* the main thread waits in liveness_stop */
    double stop_s;
    double ending_s;
    double abort_s;
    double beat_due_s;
    size_t lost_told;
    Phase phase;
    int exit_status;
};

/* The main thread may be blocked while it holds the lock of stdout or stderr. */
#define SAY(format, ...) dprintf(STDERR_FILENO, "hipsweep: " format "\n", __VA_ARGS__)

/* Adds the time since `read_at_s`, but not that of a suspended job. */
void heartbeat_advance_clock(double *now_s, double *read_at_s);
/* Reads the clock, and notes whether the main thread has run and whether a stop was requested. */
void heartbeat_observe_process(Liveness *self);
/* Whether `since_s` is `usual_s` ago, or `stopping_s` ago along with a request to stop. */
bool heartbeat_has_lasted(const Liveness *self, double since_s, double usual_s, double stopping_s);
/* A delay by which, where many ranks would say the same, the lowest ends the job first. */
double heartbeat_turn_s(size_t rank);

/* Rank 0 sends to all the others, with the ranks that it has lost since, and they send to it. */
void heartbeat_send(Liveness *self);
void heartbeat_receive(Liveness *self);
/* `patience` multiplies the limit that holds until a stop is requested. */
bool heartbeat_is_overdue(const Liveness *self, size_t rank, double patience);
const char *heartbeat_host(const Liveness *self, size_t rank);
/* Only a rank's first loss counts. Rank 0 names it. */
void heartbeat_note_loss(Liveness *self, size_t rank, Loss loss);
