#include "dist/liveness.h"

#include "dist/handoff.h"
#include "dist/heartbeat.h"
#include "dist/launcher.h"
#include "util/host.h"
#include "util/stop.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { EXIT_STOPPED = 75 };
/* For MPI. Under `ulimit -s unlimited`, which clusters often set, a thread would get only 2 MiB. */
enum { STACK_BYTES = 32 << 20 };

static const double default_silence_s = 10;
static const double ending_tick_s = 0.003;
/* Multiples of the silence limit. */
static const double blocked_factor = 12; /* file systems do stall for a minute */
static const double zero_blocked_factor = 180;
static const double stop_grace_factor = 0.4; /* for a start-up to finish after a stop */
static const double hurry_factor = 0.1;      /* for a rank that is cut off to tidy up */
static const double wake_factor = 0.5;
static const double mpi_start_factor = 30;
/* In an outage, a rank is waited for this many times as long. */
static const double outage_factor = 6;

static void ignore_signal(int number) {
    (void)number;
}

/* Nobody watches a rank that is ready, so one that is stopped from then on would hang MPI_Finalize
 * or the launcher. A timer's SIGCONT reaches even a stopped process. */
static void keep_awake(void) {
    const struct timespec interval = {.tv_sec = 2};
    sigaction(SIGCONT, &(struct sigaction){.sa_handler = ignore_signal, .sa_flags = SA_RESTART},
              NULL);
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGCONT};
    timer_t timer;
    if (timer_create(CLOCK_MONOTONIC, &event, &timer) == 0) {
        timer_settime(timer, 0, &(struct itimerspec){interval, interval}, NULL);
    }
}

static void enter_phase(Liveness *self, Phase phase) {
    if (phase == PHASE_READY && self->phase != PHASE_READY && self->uses_mpi) {
        keep_awake();
    }
    self->beat_due_s = self->phase == phase ? self->beat_due_s : 0;
    self->phase = phase;
}

static volatile sig_atomic_t status_at_alarm;

static void exit_at_alarm(int number) {
    (void)number;
    static const char message[] = "hipsweep: MPI did not close in time, and is left open\n";
    (void)!write(STDERR_FILENO, message, sizeof message - 1);
    _exit(status_at_alarm);
}

/* A rank may yet freeze while MPI ends. */
static void limit_the_end(const Liveness *self, int exit_status) {
    status_at_alarm = exit_status;
    signal(SIGALRM, exit_at_alarm);
    alarm((unsigned)ceil(fmin(fmax(self->limit_s, default_silence_s), 3600) +
                         CROWDING_PER_RANK_S * (double)self->world.size));
}

static _Noreturn void abort_job(const Liveness *self, int exit_status) {
    limit_the_end(self, exit_status);
    stop_remove_leftover();
    transport_abort(self->world.transport, exit_status);
}

/* True, with a message, if rank 0's main thread is not to be waited for. */
static bool gives_up(const Liveness *self) {
    Error why;
    if (!stop_is_deferred()) {
        if (self->now_s < self->stop_s + stop_grace_factor * self->limit_s) {
            return false;
        }
        stop_check(&why);
        SAY("%s, before there was anything to save", why.text);
        return true;
    }
    if (!heartbeat_has_lasted(self, self->main_ran_s, zero_blocked_factor * self->limit_s,
                              self->limit_s)) {
        return false;
    }
    SAY("rank 0 on %s has been blocked for %.0f s, as by a file system that hangs; the same "
        "command with --resume goes on from its journal",
        self->host, self->now_s - self->main_ran_s);
    return true;
}

/* MPI_Finalize needs the ranks that were left out too, so they get a chance to wake. */
static void close_ranks(Liveness *self) {
    size_t asleep = 0;
    for (size_t rank = 1; rank < self->world.size; rank++) {
        if (self->peers[rank].phase != PHASE_READY) {
            if (self->peers[rank].loss == LOSS_NONE) {
                return;
            }
            asleep++;
        }
    }
    if (asleep == 0) {
        enter_phase(self, PHASE_READY);
    } else if (isinf(self->abort_s)) {
        double factor = launcher_wake_ranks() ? wake_factor : hurry_factor;
        self->abort_s = self->now_s + factor * self->limit_s + 5 * HEARTBEAT_TICK_S;
    } else if (self->now_s > self->abort_s) {
        SAY("MPI cannot be closed without the silent rank%s, so the job is aborted with status %d",
            asleep == 1 ? "" : "s", self->exit_status);
        enter_phase(self, PHASE_ABORTING);
        heartbeat_send(self);
        for (double end_s = host_now_s() + 3 * HEARTBEAT_TICK_S; host_now_s() < end_s;) {
            heartbeat_receive(self); /* which also moves what is being sent */
            host_sleep_s(ending_tick_s);
        }
        abort_job(self, self->exit_status);
    }
}

static bool is_watched(const Peer *peer) {
    return peer->loss == LOSS_NONE && peer->phase != PHASE_READY;
}

/* Nodes fail one at a time. If several fall quiet together, it is more likely that the network or a
 * file system has stalled, or that Slurm has suspended them ahead of rank 0, and that passes. */
static bool sees_outage(const Liveness *self) {
    const Peer *first = NULL;
    for (size_t rank = 1; rank < self->world.size; rank++) {
        const Peer *peer = &self->peers[rank];
        bool is_quiet =
            peer->phase == PHASE_BLOCKED || self->now_s > peer->heard_s + self->limit_s / 2;
        if (!is_watched(peer) || !is_quiet) {
            continue;
        }
        if (first != NULL &&
            (first->host == NULL || peer->host == NULL || strcmp(first->host, peer->host) != 0)) {
            return true;
        }
        first = peer;
    }
    return false;
}

static void leave_out_silent_ranks(Liveness *self) {
    /* A file system that holds rank 0 up as well is no fault of another rank's node. */
    bool is_steady = self->now_s > fmin(self->steady_since_s + self->limit_s, self->stop_s);
    self->outage_s = !self->is_impatient && sees_outage(self) ? self->now_s : self->outage_s;
    /* The nodes do not all come back at the same moment. */
    bool in_outage = self->now_s < self->outage_s + self->limit_s && isinf(self->stop_s);
    double patience = in_outage ? outage_factor : 1;
    /* A rank says that it is blocked once it has been for the limit. Others may soon say so too. */
    double grace_s = isinf(self->stop_s) && !self->is_impatient ? self->limit_s : 0;
    grace_s += (patience - 1) * self->blocking_limit_s;
    for (size_t rank = 1; rank < self->world.size; rank++) {
        const Peer *peer = &self->peers[rank];
        if (!is_watched(peer)) {
            continue;
        }
        if (peer->phase == PHASE_BLOCKED && is_steady &&
            self->now_s >= peer->unblocked_s + grace_s) {
            heartbeat_note_loss(self, rank, LOSS_BLOCKED);
        } else if (heartbeat_is_overdue(self, rank, patience)) {
            heartbeat_note_loss(self, rank, LOSS_SILENT);
        }
    }
}

static void lead(Liveness *self) {
    leave_out_silent_ranks(self);
    if (self->phase == PHASE_WORKING && (self->has_finished || gives_up(self))) {
        self->hurries = !self->has_finished;
        self->exit_status = self->has_finished ? self->own_status : EXIT_STOPPED;
        enter_phase(self, PHASE_ENDING);
    }
    if (self->phase == PHASE_ENDING) {
        close_ranks(self);
    }
}

static void follow(Liveness *self) {
    /* MPI would take the end of rank 0 for an error, whose status might replace the run's. */
    if (self->peers[0].phase == PHASE_ABORTING) {
        limit_the_end(self, self->exit_status);
        for (;;) {
            pause();
        }
    }
    bool is_cut_off = liveness_is_cut_off(self);
    if (!liveness_is_lost(self, self->world.rank) && heartbeat_is_overdue(self, 0, 1)) {
        SAY("rank %zu ends the job, because rank 0 on %s has fallen silent; after a run, the same "
            "command with --resume goes on from its journal",
            self->world.rank, heartbeat_host(self, 0));
        abort_job(self, self->peers[0].phase == PHASE_WORKING ? EXIT_STOPPED : self->exit_status);
    }
    if (self->peers[0].phase != PHASE_WORKING) {
        self->ending_s = fmin(self->ending_s, self->now_s);
        if (self->has_finished ||
            (is_cut_off && self->now_s > self->ending_s + hurry_factor * self->limit_s)) {
            enter_phase(self, PHASE_READY);
        }
    }
    if (self->phase != PHASE_READY) {
        bool is_blocked = heartbeat_has_lasted(self, self->main_ran_s, self->blocking_limit_s,
                                               stop_grace_factor * self->limit_s);
        enter_phase(self, is_blocked ? PHASE_BLOCKED : PHASE_WORKING);
    }
}

/* Returns true once all ranks are ready for MPI_Finalize. */
static bool step(Liveness *self) {
    bool leads = self->world.rank == 0;
    bool was_ready = self->phase == PHASE_READY;
    heartbeat_observe_process(self);
    if (self->world.size > 1) {
        heartbeat_receive(self);
    }
    if (leads) {
        lead(self);
    } else {
        follow(self);
    }
    if (self->world.size == 1) {
        return self->phase == PHASE_READY;
    }
    if (self->now_s >= self->beat_due_s && !was_ready) {
        heartbeat_send(self);
    }
    if (self->has_finished || self->phase >= PHASE_ENDING) {
        transport_discard(self->world.transport);
    }
    return (leads ? self->phase : self->peers[0].phase) == PHASE_READY;
}

static void *run_thread(void *liveness) {
    Liveness *self = liveness;
    World *world = &self->world;
    if (self->uses_mpi) {
        world->transport = transport_start(&world->rank, &world->size);
    }
    self->peers = ARENA_NEW(&self->arena, Peer, world->size);
    self->lost = ARENA_NEW(&self->arena, size_t, world->size);
    self->read_at_s = host_now_s();
    sem_post(&self->started);
    while (!step(self)) {
        bool is_ending = self->phase >= PHASE_ENDING ||
                         (self->has_finished && !liveness_is_lost(self, world->rank));
        double tick_s = is_ending ? ending_tick_s : HEARTBEAT_TICK_S;
        bool has_waited = transport_serve(world->transport, tick_s);
        self->has_finished |= semaphore_await(&self->finished, has_waited ? 0 : tick_s);
    }
    if (self->uses_mpi) {
        limit_the_end(self, self->exit_status);
        while (transport_is_sending(world->transport, CHANNEL_LIVENESS)) {
            host_sleep_s(ending_tick_s);
        }
        transport_finalize(world->transport);
        alarm(0);
    }
    if (!self->has_finished) {
        limit_the_end(self, self->exit_status);
        stop_remove_leftover();
        _exit(self->exit_status);
    }
    return NULL;
}

/* MPI_Init waits for every rank, and cannot say for which. It also changes the environment, which
 * this thread must not read meanwhile. */
static void await_mpi(Liveness *self, double own_turn_s) {
    double now_s = 0;
    double read_at_s = host_now_s();
    double stop_s = INFINITY;
    while (!semaphore_await(&self->started, HEARTBEAT_TICK_S)) {
        heartbeat_advance_clock(&now_s, &read_at_s);
        Error why = {"giving up"};
        stop_s = stop_check(&why) == STATUS_OK ? stop_s : fmin(stop_s, now_s);
        if (now_s - own_turn_s >
            fmin(mpi_start_factor * self->limit_s, stop_s + stop_grace_factor * self->limit_s)) {
            SAY("%s: MPI_Init has not returned on %s after %.0f s; a rank of the job is frozen, "
                "was never started or cannot be reached",
                why.text, self->host, now_s);
            _exit(EXIT_STOPPED);
        }
    }
}

Liveness *liveness_start(bool uses_mpi, World *world) {
    Liveness *self = mem_alloc(1, sizeof *self);
    self->world.size = 1;
    self->uses_mpi = uses_mpi;
    if (!parse_real(host_variable("HIPSWEEP_SILENCE_SECONDS"), &self->limit_s) ||
        self->limit_s <= 0) {
        self->limit_s = default_silence_s;
    }
    self->blocking_limit_s = blocked_factor * self->limit_s;
    self->stop_s = self->ending_s = self->abort_s = INFINITY;
    self->outage_s = -INFINITY;
    self->host = launcher_host(&self->arena);
    sem_init(&self->started, 0, 0);
    sem_init(&self->finished, 0, 0);
    pthread_getcpuclockid(pthread_self(), &self->main_cpu_clock);
    double own_turn_s = heartbeat_turn_s(launcher_rank());
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int code = pthread_create(&self->thread, &attributes, run_thread, self);
    pthread_attr_destroy(&attributes);
    if (code != 0) {
        notice("cannot start a thread: %s", strerror(code));
        exit(EXIT_FAILURE);
    }
    await_mpi(self, own_turn_s);
    *world = self->world;
    return self;
}

int liveness_stop(Liveness *self, int exit_status) {
    self->own_status = exit_status;
    sem_post(&self->finished);
    pthread_join(self->thread, NULL);
    exit_status = self->exit_status;
    transport_free(self->world.transport);
    sem_destroy(&self->started);
    sem_destroy(&self->finished);
    arena_free(&self->arena);
    free(self);
    return exit_status;
}

void liveness_limit_blocking(Liveness *self, double limit_s) {
    self->is_impatient = true;
    self->blocking_limit_s = fmax(limit_s, self->limit_s);
}

bool liveness_is_lost(const Liveness *self, size_t rank) {
    return self->peers[rank].loss != LOSS_NONE;
}

bool liveness_take_lost(Liveness *self, size_t *rank) {
    if (self->lost_taken == self->lost_count) {
        return false;
    }
    *rank = self->lost[self->lost_taken++];
    return true;
}

const char *liveness_loss(const Liveness *self, size_t rank) {
    return self->peers[rank].loss == LOSS_BLOCKED
               ? "the rank fell silent, blocked as by a file system or a driver that hangs"
               : "the rank fell silent";
}

bool liveness_is_cut_off(const Liveness *self) {
    return self->hurries || liveness_is_lost(self, self->world.rank);
}
