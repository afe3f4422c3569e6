#include "dist/liveness.h"

#include "dist/launcher.h"
#include "util/host.h"
#include "util/stop.h"
#include "util/wire.h"

#include <math.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BEATS_PER_LIMIT = 8, EXIT_STOPPED = 75 };

static const double default_silence_s = 10;
static const double tick_s = 0.1;
static const double ending_tick_s = 0.003;
/* Slurm may suspend the whole job, so the thread's clock passes over a longer gap than this. */
static const double longest_gap_s = 0.5;
/* Rank 0 has many connections to accept at first, and MPI as many to close at the end. */
static const double crowding_per_rank_s = 0.005;

/* Multiples of the silence limit. */
static const double stopping_factor = 0.2; /* all silence is cut to this after a stop */
static const double rank_zero_factor = 3;  /* its silence costs the whole job */
static const double blocked_factor = 12;   /* file systems do stall for a minute */
static const double zero_blocked_factor = 180;
static const double stop_grace_factor = 0.4; /* for a start-up to finish after a stop */
static const double hurry_factor = 0.1;      /* for a rank that is cut off to tidy up */
static const double wake_factor = 0.5;
static const double mpi_start_factor = 30;

typedef enum {
    PHASE_WORKING,
    PHASE_BLOCKED, /* not rank 0: its main thread has not run for too long */
    PHASE_ENDING,  /* rank 0: it has its exit status, and waits for the others */
    PHASE_READY,   /* for MPI_Finalize; on rank 0, all ranks are */
    PHASE_COUNT,
} Phase;

typedef enum { LOSS_NONE, LOSS_SILENT, LOSS_BLOCKED, LOSS_COUNT } Loss;

/* Only `loss` is kept on every rank. */
typedef struct {
    _Atomic Loss loss;
    Phase phase;
    double heard_s;
    const char *host; /* NULL until it is heard */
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
    int own_status; /* set before `finished` is posted */
    size_t lost_taken;

    /* The thread's own. Times are by `now_s`, and infinite for what has not happened. */
    double now_s;
    double read_at_s; /* by host_now_s */
    struct timespec main_cpu;
    double main_ran_s;
    bool has_finished; /* the main thread waits in liveness_stop */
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

static bool await_post(sem_t *semaphore, double seconds) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    struct timespec until = host_timespec(1e-9 * (double)now.tv_nsec + seconds);
    until.tv_sec += now.tv_sec;
    return sem_timedwait(semaphore, &until) == 0;
}

static void advance_clock(double *now_s, double *read_at_s) {
    double real_s = host_now_s();
    *now_s += fmin(real_s - *read_at_s, longest_gap_s);
    *read_at_s = real_s;
}

/* Where many ranks would say the same, the lowest gets the time to end the job first. */
static double turn_s(size_t rank) {
    return 0.5 * floor(log2((double)rank + 1));
}

static void enter_phase(Liveness *self, Phase phase) {
    self->beat_due_s = self->phase == phase ? self->beat_due_s : 0;
    self->phase = phase;
}

/* Every wait of a healthy main thread wakes several times a second, and so uses some CPU time. */
static void observe_process(Liveness *self) {
    advance_clock(&self->now_s, &self->read_at_s);
    struct timespec cpu = {0};
    if (self->has_finished || clock_gettime(self->main_cpu_clock, &cpu) != 0 ||
        cpu.tv_nsec != self->main_cpu.tv_nsec || cpu.tv_sec != self->main_cpu.tv_sec) {
        self->main_ran_s = self->now_s;
    }
    self->main_cpu = cpu;
    if (isinf(self->stop_s) && stop_requested()) {
        self->stop_s = self->now_s;
        self->beat_due_s = 0;
    }
}

/* Whether `since_s` is `usual_s` ago, or `stopping_s` ago along with a request to stop. */
static bool has_lasted(const Liveness *self, double since_s, double usual_s, double stopping_s) {
    return self->now_s > since_s + usual_s ||
           self->now_s > fmax(since_s, self->stop_s) + stopping_s;
}

static bool is_silent(const Liveness *self, size_t rank) {
    const Peer *peer = &self->peers[rank];
    double limit_s = self->limit_s * (rank == 0 ? rank_zero_factor : 1);
    double extra_s = peer->host == NULL ? crowding_per_rank_s * (double)self->world.size : 0;
    extra_s += rank == 0 ? turn_s(self->world.rank - 1) : 0;
    return has_lasted(self, peer->heard_s, limit_s + extra_s, stopping_factor * limit_s + extra_s);
}

static const char *host_of(const Liveness *self, size_t rank) {
    return self->peers[rank].host == NULL ? "an unknown host" : self->peers[rank].host;
}

static void note_loss(Liveness *self, size_t rank, Loss loss) {
    if (self->peers[rank].loss != LOSS_NONE || loss == LOSS_NONE) {
        return;
    }
    self->peers[rank].loss = loss;
    self->lost[self->lost_count] = rank;
    self->lost_count++;
    if (self->world.rank == 0) {
        SAY("rank %zu on %s is left out: %s", rank, host_of(self, rank), liveness_loss(self, rank));
        self->beat_due_s = fmin(self->beat_due_s, self->now_s + tick_s);
    }
}

static void send_beats(Liveness *self) {
    bool leads = self->world.rank == 0;
    double limit_s = self->limit_s * (leads ? rank_zero_factor : 1);
    limit_s *= isinf(self->stop_s) ? 1 : stopping_factor;
    self->beat_due_s = self->now_s + limit_s / BEATS_PER_LIMIT;
    Buf beat = {0};
    wire_put_int(&beat, self->phase);
    wire_put_text(&beat, self->host);
    wire_put_int(&beat, stop_cause());
    wire_put_int(&beat, self->exit_status);
    wire_put_int(&beat, self->hurries);
    bool has_news = self->lost_told < self->lost_count || self->phase != PHASE_WORKING;
    for (; leads && self->lost_told < self->lost_count; self->lost_told++) {
        wire_put_size(&beat, self->lost[self->lost_told]);
        wire_put_int(&beat, self->peers[self->lost[self->lost_told]].loss);
    }
    for (size_t rank = leads ? 1 : 0; rank < (leads ? self->world.size : 1); rank++) {
        if (has_news || self->peers[rank].loss == LOSS_NONE) {
            Buf copy = {0};
            buf_add(&copy, beat.data, beat.size);
            transport_send(self->world.transport, CHANNEL_LIVENESS, rank, &copy);
        }
    }
    buf_free(&beat);
}

static void read_beat(Liveness *self, size_t from, WireReader *in) {
    Peer *peer = &self->peers[from];
    peer->heard_s = self->now_s;
    peer->phase = (Phase)wire_get_below(in, PHASE_COUNT);
    Bytes host = wire_get_bytes(in);
    if (peer->host == NULL) {
        peer->host = arena_strndup(&self->arena, host.data, host.size);
    }
    int cause = (int)wire_get_int(in);
    stop_request(peer->loss == LOSS_NONE ? cause : 0);
    if (from == 0) {
        self->exit_status = (int)wire_get_int(in);
        self->hurries = wire_get_int(in) != 0;
        while (in->left > 0 && !in->damaged) {
            size_t rank = wire_get_below(in, self->world.size);
            note_loss(self, rank, (Loss)wire_get_below(in, LOSS_COUNT));
        }
    }
}

static void receive_beats(Liveness *self) {
    Buf beat = {0};
    size_t from = 0;
    while (transport_receive(self->world.transport, CHANNEL_LIVENESS, &from, &beat)) {
        WireReader in = wire_reader(beat.data, beat.size);
        read_beat(self, from, &in);
    }
    buf_free(&beat);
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
    alarm(
        (unsigned)ceil(fmin(self->limit_s, 3600) + crowding_per_rank_s * (double)self->world.size));
}

static _Noreturn void abort_job(const Liveness *self, int exit_status) {
    limit_the_end(self, exit_status);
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
    if (!has_lasted(self, self->main_ran_s, zero_blocked_factor * self->limit_s, self->limit_s)) {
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
        double factor = launcher_wake_ranks() ? wake_factor : 2 * hurry_factor;
        self->abort_s = self->now_s + factor * self->limit_s;
    } else if (self->now_s > self->abort_s) {
        SAY("MPI cannot be closed without the silent rank%s, so the job is aborted with status %d",
            asleep == 1 ? "" : "s", self->exit_status);
        abort_job(self, self->exit_status);
    }
}

static void lead(Liveness *self) {
    for (size_t rank = 1; rank < self->world.size; rank++) {
        if (self->peers[rank].phase == PHASE_BLOCKED) {
            note_loss(self, rank, LOSS_BLOCKED);
        } else if (self->peers[rank].phase != PHASE_READY && is_silent(self, rank)) {
            note_loss(self, rank, LOSS_SILENT);
        }
    }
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
    bool is_cut_off = liveness_is_cut_off(self);
    if (!liveness_is_lost(self, self->world.rank) && is_silent(self, 0)) {
        SAY("rank %zu ends the job, because rank 0 on %s has fallen silent; after a run, the same "
            "command with --resume goes on from its journal",
            self->world.rank, host_of(self, 0));
        abort_job(self, EXIT_STOPPED);
    }
    if (self->peers[0].phase != PHASE_WORKING) {
        self->ending_s = fmin(self->ending_s, self->now_s);
        if (self->has_finished ||
            (is_cut_off && self->now_s > self->ending_s + hurry_factor * self->limit_s)) {
            enter_phase(self, PHASE_READY);
        }
    }
    if (self->phase == PHASE_WORKING && has_lasted(self, self->main_ran_s, self->blocking_limit_s,
                                                   stop_grace_factor * self->limit_s)) {
        enter_phase(self, PHASE_BLOCKED);
    }
}

/* Returns true once all ranks are ready for MPI_Finalize. */
static bool step(Liveness *self) {
    bool leads = self->world.rank == 0;
    bool was_ready = self->phase == PHASE_READY;
    observe_process(self);
    if (self->world.size > 1) {
        receive_beats(self);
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
        send_beats(self);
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
        self->has_finished |= await_post(&self->finished, is_ending ? ending_tick_s : tick_s);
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
        _exit(self->exit_status);
    }
    return NULL;
}

/* MPI_Init waits for every rank, and cannot say for which. */
static void await_mpi(Liveness *self) {
    double now_s = 0;
    double read_at_s = host_now_s();
    double stop_s = INFINITY;
    double own_turn_s = turn_s(launcher_rank());
    while (!await_post(&self->started, tick_s)) {
        advance_clock(&now_s, &read_at_s);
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
    self->host = launcher_host(&self->arena);
    sem_init(&self->started, 0, 0);
    sem_init(&self->finished, 0, 0);
    pthread_getcpuclockid(pthread_self(), &self->main_cpu_clock);
    int code = pthread_create(&self->thread, NULL, run_thread, self);
    if (code != 0) {
        notice("cannot start a thread: %s", strerror(code));
        exit(EXIT_FAILURE);
    }
    await_mpi(self);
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
