#include "dist/rank_queues.h"

#include "util/size.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool ids_have(const Ids *ids, size_t id) {
    for (size_t i = 0; i < ids->count; i++) {
        if (ids->at[i] == id) {
            return true;
        }
    }
    return false;
}

bool ids_remove(Ids *ids, size_t id) {
    for (size_t i = 0; i < ids->count; i++) {
        if (ids->at[i] == id) {
            memmove(&ids->at[i], &ids->at[i + 1], (--ids->count - i) * sizeof *ids->at);
            return true;
        }
    }
    return false;
}

static size_t queued(const Seat *seat) {
    return seat->queue.count - seat->next;
}

static size_t load_of(const Seat *seat) {
    return queued(seat) + seat->urgent.count + seat->held.count;
}

size_t seats_add_card(Seats *seats, Board *board, Task task) {
    Card card = {.task = task, .board = board};
    if (seats->free_cards.count == 0) {
        VEC_PUSH(NULL, seats->cards, card);
        return seats->cards.count - 1;
    }
    size_t id = seats->free_cards.at[--seats->free_cards.count];
    seats->cards.at[id] = card;
    return id;
}

void seats_give_news(Seats *seats, Board *board) {
    if (!board->has_news) {
        board->has_news = true;
        VEC_PUSH(NULL, seats->news, board);
    }
    seats->changed = true;
}

Card seats_take_card(Seats *seats, size_t id) {
    VEC_PUSH(NULL, seats->free_cards, id);
    seats_give_news(seats, seats->cards.at[id].board);
    return seats->cards.at[id];
}

bool seats_can_take(const Seats *seats, const Board *board, size_t rank) {
    return rank != NO_RANK && seats->at[rank].pool != NULL && !ids_have(&board->refusers, rank);
}

size_t seats_find_taker(const Seats *seats, const Board *board, size_t wish) {
    const Pool *pool = board->pool;
    for (size_t i = 0; i < pool->ranks.count && !seats_can_take(seats, board, wish); i++) {
        wish = pool->ranks.at[(board->index + i) % pool->ranks.count];
    }
    return seats_can_take(seats, board, wish) ? wish : NO_RANK;
}

void seats_place(Seats *seats, size_t id, size_t wish, bool urgent) {
    const Card *card = &seats->cards.at[id];
    bool pinned = card->task.kind == TASK_ANCHOR;
    size_t rank = seats_find_taker(seats, card->board, pinned ? card->task.rank : wish);
    if (card->board->contest->abandoned || (pinned && rank != card->task.rank)) {
        contest_cancel(card->board->contest, &card->task);
        rank = NO_RANK;
    }
    if (rank == NO_RANK) {
        seats_take_card(seats, id);
        return;
    }
    Ids *list = urgent ? &seats->at[rank].urgent : &seats->at[rank].queue;
    VEC_PUSH(NULL, *list, id);
    seats->changed = true;
}

static Ids find_idle(const Seats *seats, const Pool *pool) {
    Ids idle = {0};
    for (size_t i = 0; i < pool->ranks.count; i++) {
        const Seat *seat = &seats->at[pool->ranks.at[i]];
        if (seat->pool != NULL && load_of(seat) == 0) {
            VEC_PUSH(NULL, idle, pool->ranks.at[i]);
        }
    }
    return idle;
}

static bool starts_case(const Seats *seats, const Ids *ids, size_t i) {
    return i == 0 || seats->cards.at[ids->at[i]].board != seats->cards.at[ids->at[i - 1]].board;
}

/* Moves tasks of `owner` to the takers, in whole cases if there are several, and frees the list.
 * If none can be moved, the owner is not asked again until it has reported. */
static void share_out(Seats *seats, Ids ids, const size_t *takers, size_t taker_count,
                      size_t owner) {
    size_t cases = 0;
    for (size_t i = 0; i < ids.count; i++) {
        cases += starts_case(seats, &ids, i);
    }
    size_t parts = cases > 1 ? cases : ids.count;
    size_t moved = 0;
    for (size_t i = 0, part = 0; i < ids.count; i++) {
        const Card *card = &seats->cards.at[ids.at[i]];
        part += i > 0 && (cases == 1 || starts_case(seats, &ids, i));
        size_t taker = taker_count == 0 ? NO_RANK : takers[part * taker_count / parts];
        bool moves = card->task.kind != TASK_ANCHOR && card->refusals == 0 &&
                     seats_can_take(seats, card->board, taker);
        moved += moves;
        seats_place(seats, ids.at[i], moves ? taker : owner, false);
    }
    seats->at[owner].has_nothing_to_spare = moved == 0;
    free(ids.at);
}

void seats_hear_returned(Seats *seats, size_t rank, WireReader *in) {
    Seat *seat = &seats->at[rank];
    Ids idle = find_idle(seats, seat->pool);
    Ids returned = {0};
    for (size_t count = wire_get_count(in); count > 0; count--) {
        size_t id = wire_get_below(in, seats->cards.count);
        if (ids_remove(&seat->held, id)) {
            VEC_PUSH(NULL, returned, id);
        }
    }
    share_out(seats, returned, idle.at, idle.count, rank);
    seat->recalling = false;
    free(idle.at);
}

/* The work that a rank could give up, as if all of it were like its last task. */
static double spare_work_s(const Seats *seats, const Seat *seat) {
    if (seat->pool == NULL || seat->held.count == 0 || load_of(seat) < 2 ||
        seat->has_nothing_to_spare || (queued(seat) == 0 && seat->recalling)) {
        return -1;
    }
    const Ids *last = queued(seat) > 0 ? &seat->queue : &seat->held;
    const Board *board = seats->cards.at[last->at[last->count - 1]].board;
    double task_s = board->reports > 0 ? board->spent_s / (double)board->reports : board->guess_s;
    return (double)(load_of(seat) - 1) * task_s;
}

static size_t find_busiest(const Seats *seats, const Pool *pool) {
    size_t busiest = NO_RANK;
    double most_s = -1;
    for (size_t i = 0; i < pool->ranks.count; i++) {
        double work_s = spare_work_s(seats, &seats->at[pool->ranks.at[i]]);
        busiest = work_s > most_s ? pool->ranks.at[i] : busiest;
        most_s = fmax(most_s, work_s);
    }
    return busiest;
}

/* Appends the end of the queue, from `start`, to `to`. */
static void cut_queue(Seat *seat, size_t start, Ids *to) {
    for (size_t i = start; i < seat->queue.count; i++) {
        VEC_PUSH(NULL, *to, seat->queue.at[i]);
    }
    seat->queue.count = start;
}

/* Where the later half of a rank's work starts in its queue. */
static size_t find_half(const Seats *seats, const Seat *seat) {
    size_t count = queued(seat) + 1;
    size_t *cases = mem_alloc(count, sizeof *cases);
    cases[0] = seats->cards.at[seat->held.at[seat->held.count - 1]].board->index;
    for (size_t i = 1; i < count; i++) {
        cases[i] = seats->cards.at[seat->queue.at[seat->next + i - 1]].board->index;
    }
    size_t cut = deal_cut(cases, count, count - size_min(queued(seat), load_of(seat) / 2));
    free(cases);
    return seat->next + cut - 1;
}

void seats_balance(Seats *seats, const Pool *pool) {
    Ids idle = find_idle(seats, pool);
    size_t recalls = 0;
    for (size_t i = 0; i < pool->ranks.count; i++) {
        recalls += seats->at[pool->ranks.at[i]].recalling;
    }
    for (size_t i = recalls; i < idle.count; i++) {
        size_t busiest = find_busiest(seats, pool);
        if (busiest == NO_RANK) {
            break;
        }
        Seat *seat = &seats->at[busiest];
        if (queued(seat) == 0) {
            wire_put_int(&seat->outbox, NOTE_RECALL);
            seat->recalling = true;
        } else {
            Ids taken = {0};
            cut_queue(seat, find_half(seats, seat), &taken);
            share_out(seats, taken, &idle.at[i], 1, busiest);
        }
    }
    free(idle.at);
}

Ids seats_vacate(Seats *seats, size_t rank) {
    Seat *seat = &seats->at[rank];
    Ids orphans = seat->held;
    for (size_t i = 0; i < seat->urgent.count; i++) {
        VEC_PUSH(NULL, orphans, seat->urgent.at[i]);
    }
    cut_queue(seat, seat->next, &orphans);
    seat->held = (Ids){0};
    seat->urgent.count = 0;
    seat->recalling = false;
    seat->pool = NULL;
    return orphans;
}

void seats_free(Seats *seats) {
    for (size_t rank = 0; rank < seats->count; rank++) {
        Seat *seat = &seats->at[rank];
        free(seat->queue.at);
        free(seat->urgent.at);
        free(seat->held.at);
        free(seat->sources.at);
        buf_free(&seat->outbox);
    }
    free(seats->at);
    free(seats->cards.at);
    free(seats->free_cards.at);
    free(seats->news.at);
}
