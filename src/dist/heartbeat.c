#include "dist/heartbeat.h"

#include "util/host.h"
#include "util/stop.h"
#include "util/wire.h"

#include <math.h>

enum { BEATS_PER_LIMIT = 8 };

/* Slurm may suspend the whole job, so the thread's clock passes over a longer gap than this. */
static const double longest_gap_s = 0.5;
/* Multiples of the silence limit. */
static const double stopping_factor = 0.2; /* all silence is cut to this after a stop */
static const double rank_zero_factor = 3;  /* its silence costs the whole job */

void heartbeat_advance_clock(double *now_s, double *read_at_s) {
    double real_s = host_now_s();
    *now_s += fmin(real_s - *read_at_s, longest_gap_s);
    *read_at_s = real_s;
}

double heartbeat_turn_s(size_t rank) {
    return 0.5 * floor(log2((double)rank + 1));
}

/* Every wait of a healthy main thread wakes several times a second, and so uses some CPU time. */
void heartbeat_observe_process(Liveness *self) {
    heartbeat_advance_clock(&self->now_s, &self->read_at_s);
    struct timespec cpu = {0};
    if (self->has_finished || clock_gettime(self->main_cpu_clock, &cpu) != 0 ||
        cpu.tv_nsec != self->main_cpu.tv_nsec || cpu.tv_sec != self->main_cpu.tv_sec) {
        self->main_ran_s = self->now_s;
    }
    self->main_cpu = cpu;
    if (self->now_s > self->main_ran_s + self->limit_s) {
        self->steady_since_s = self->now_s;
    }
    if (isinf(self->stop_s) && stop_requested()) {
        self->stop_s = self->now_s;
        self->beat_due_s = 0;
    }
}

bool heartbeat_has_lasted(const Liveness *self, double since_s, double usual_s, double stopping_s) {
    return self->now_s > since_s + usual_s ||
           self->now_s > fmax(since_s, self->stop_s) + stopping_s;
}

bool heartbeat_is_overdue(const Liveness *self, size_t rank, double patience) {
    const Peer *peer = &self->peers[rank];
    double limit_s = self->limit_s * (rank == 0 ? rank_zero_factor : 1);
    double extra_s = peer->host == NULL ? CROWDING_PER_RANK_S * (double)self->world.size : 0;
    extra_s += rank == 0 ? heartbeat_turn_s(self->world.rank - 1) : 0;
    return heartbeat_has_lasted(self, peer->heard_s, patience * limit_s + extra_s,
                                stopping_factor * limit_s + extra_s);
}

const char *heartbeat_host(const Liveness *self, size_t rank) {
    return self->peers[rank].host == NULL ? "an unknown host" : self->peers[rank].host;
}

void heartbeat_note_loss(Liveness *self, size_t rank, Loss loss) {
    if (self->peers[rank].loss != LOSS_NONE || loss == LOSS_NONE) {
        return;
    }
    self->peers[rank].loss = loss;
    self->lost[self->lost_count] = rank;
    self->lost_count++;
    if (self->world.rank == 0) {
        SAY("rank %zu on %s is left out: %s", rank, heartbeat_host(self, rank),
            liveness_loss(self, rank));
        self->beat_due_s = fmin(self->beat_due_s, self->now_s + HEARTBEAT_TICK_S);
    }
}

void heartbeat_send(Liveness *self) {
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
    peer->unblocked_s = peer->phase == PHASE_BLOCKED ? peer->unblocked_s : self->now_s;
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
            heartbeat_note_loss(self, rank, (Loss)wire_get_below(in, LOSS_COUNT));
        }
    }
}

void heartbeat_receive(Liveness *self) {
    Buf beat = {0};
    size_t from = 0;
    while (transport_receive(self->world.transport, CHANNEL_LIVENESS, &from, &beat)) {
        WireReader in = wire_reader(beat.data, beat.size);
        read_beat(self, from, &in);
    }
    buf_free(&beat);
}
