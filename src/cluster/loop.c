#include "cluster/loop.h"

#include <math.h>
#include <stdlib.h>

/* Rank 0 turns to its own worker and its journal at least this often, however much arrives. */
enum { MESSAGES_A_TURN = 256 };

/* False if messages are left. */
static bool hear_messages(Link *link, Rank *rank, Tuning *tuning, Buf *message) {
    for (int count = 0; count < MESSAGES_A_TURN; count++) {
        size_t from = 0;
        if (!link_receive(link, &from, message)) {
            return true;
        }
        WireReader in = wire_reader(message->data, message->size);
        while (in.left > 0 && !in.damaged) {
            NoteKind kind = (NoteKind)wire_get_below(&in, NOTE_KIND_COUNT);
            if (kind <= NOTE_STOP) {
                rank_hear(rank, kind, &in);
            } else {
                tuning_hear(tuning, from, kind, &in);
            }
        }
    }
    return false;
}

void loop_run(Crew *crew, const RankOptions *options, Tuning *tuning) {
    Rank *rank = rank_start(crew, options);
    Buf message = {0};
    PollSet set = {0};
    for (;;) {
        bool heard_all = hear_messages(crew->link, rank, tuning, &message);
        if (tuning != NULL) {
            tuning_step(tuning);
        }
        if (tuning != NULL ? tuning_is_over(tuning) : rank_has_stopped(rank)) {
            break;
        }
        double sleep_s = rank_step(rank, &set);
        poll_set_wait(&set, heard_all ? fmin(sleep_s, link_patience_s(crew->link)) : 0);
    }
    free(set.at);
    buf_free(&message);
    rank_free(rank);
}
