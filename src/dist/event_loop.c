#include "dist/event_loop.h"

#include "util/host.h"
#include "util/timeout_clock.h"

#include <math.h>
#include <stdlib.h>

enum {
    /* Rank 0 turns to its own worker and its journal at least this often, however much arrives. */
    MESSAGES_A_TURN = 256,
    BEATS_A_SILENCE = 8,
    /* Rank 0 may be waiting for a file system, so the others give it this many times as long. */
    DEALER_PATIENCE = 15,
};

static const double default_silence_s = 120;

/* Plain srun lets a job go on when one of its ranks has died, and MPI does not notice. So rank 0
 * and the others send each other empty messages, and a long silence ends the job. */
typedef struct {
    double limit_s;
    double beat_s;
    double *heard_s; /* by rank, on the awake clock; infinite once it has said goodbye */
} Pulse;

static Pulse pulse_start(const Link *link) {
    Pulse pulse = {.beat_s = awake_now_s(), .heard_s = mem_alloc(link_size(link), sizeof(double))};
    for (size_t rank = 0; rank < link_size(link); rank++) {
        pulse.heard_s[rank] = pulse.beat_s;
    }
    if (!parse_real(host_variable("HIPSWEEP_SILENCE_SECONDS"), &pulse.limit_s) ||
        pulse.limit_s <= 0) {
        pulse.limit_s = default_silence_s;
    }
    return pulse;
}

static void pulse_step(Pulse *pulse, Link *link, Tuning *tuning) {
    double now_s = awake_now_s();
    if (now_s < pulse->beat_s + pulse->limit_s / BEATS_A_SILENCE) {
        return;
    }
    pulse->beat_s = now_s;
    bool leads = tuning != NULL;
    for (size_t peer = leads ? 1 : 0; peer < (leads ? link_size(link) : 1); peer++) {
        if (now_s - pulse->heard_s[peer] > pulse->limit_s * (leads ? 1 : DEALER_PATIENCE)) {
            link_break(link);
            pulse->heard_s[peer] = INFINITY;
            if (leads) {
                tuning_lose_rank(tuning, peer);
            } else {
                notice("rank %zu ends the job, since rank 0 has gone silent", link_rank(link));
            }
        } else if (!leads || !tuning_is_stopping(tuning)) {
            link_send(link, peer, &(Buf){0});
        }
    }
}

/* False if messages are left. */
static bool hear_messages(Link *link, Rank *rank, Tuning *tuning, Pulse *pulse, Buf *message) {
    for (int count = 0; count < MESSAGES_A_TURN; count++) {
        size_t from = 0;
        if (!link_receive(link, &from, message)) {
            return true;
        }
        if (isinf(pulse->heard_s[from]) && from != link_rank(link)) {
            continue; /* it was given up for dead */
        }
        pulse->heard_s[from] = awake_now_s();
        WireReader in = wire_reader(message->data, message->size);
        while (in.left > 0 && !in.damaged) {
            NoteKind kind = (NoteKind)wire_get_below(&in, NOTE_KIND_COUNT);
            pulse->heard_s[from] = kind == NOTE_BYE ? (double)INFINITY : pulse->heard_s[from];
            if (kind <= NOTE_STOP) {
                rank_hear(rank, kind, &in);
            } else {
                tuning_hear(tuning, from, kind, &in);
            }
        }
    }
    return false;
}

/* Rank 0 takes its first hand beforehand, so that its compilers work while the probes run. */
static void measure_roofs(Crew *crew, const RankOptions *options, Rank *rank, Tuning *tuning) {
    if (tuning != NULL) {
        Pulse pulse = pulse_start(crew->link);
        Buf message = {0};
        tuning_deal(tuning);
        hear_messages(crew->link, rank, tuning, &pulse, &message);
        buf_free(&message);
        free(pulse.heard_s);
    }
    tuning_measure_roofs(tuning, crew, options, rank_compilers(rank));
}

void loop_run(Crew *crew, const RankOptions *options, Tuning *tuning) {
    Link *link = crew->link;
    Rank *rank = rank_start(crew, options);
    measure_roofs(crew, options, rank, tuning);
    Pulse pulse = pulse_start(link);
    Buf message = {0};
    PollSet set = {0};
    for (;;) {
        bool heard_all = hear_messages(link, rank, tuning, &pulse, &message);
        if (tuning != NULL) {
            tuning_step(tuning);
        }
        if (tuning != NULL ? tuning_is_over(tuning)
                           : rank_has_stopped(rank) || link_is_broken(link)) {
            break;
        }
        pulse_step(&pulse, link, tuning);
        double sleep_s = rank_step(rank, &set);
        poll_set_wait(&set, heard_all ? fmin(sleep_s, link_patience_s(link)) : 0);
    }
    free(pulse.heard_s);
    free(set.at);
    buf_free(&message);
    rank_free(rank);
}
