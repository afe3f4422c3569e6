/* The dealer's table: which task waits for which rank. Private to dealer.c and seats.c. */
#ifndef HIPSWEEP_DIST_RANK_QUEUES_H
#define HIPSWEEP_DIST_RANK_QUEUES_H

#include "dist/device_group.h"
#include "scheduler/partition.h"

#define NO_RANK SIZE_MAX

typedef VEC(size_t) Ids;

/* The dealer's notes on a contest. */
typedef struct {
    Contest *contest;
    const Pool *pool;
    size_t index;
    DealItem deal;
    size_t dealt;
    double guess_s; /* a trial, before any is known */
    double spent_s;
    double best_us; /* 0 until one verifies */
    size_t reports;
    size_t reporter;  /* of the latest report */
    size_t able_rank; /* one that has verified a candidate */
    Ids refusers;     /* ranks that cannot load the case */
    bool has_hints;
    bool has_news;
} Board;

/* A task that is out. Its id is its place among the cards. */
typedef struct {
    Task task;
    Board *board;
    int casualties;  /* the GPUs that failed with it in hand */
    size_t refusals; /* the GPUs that lacked room for it; it is not taken from the next one */
} Card;

typedef struct {
    const Pool *pool; /* NULL if it has no GPU or is retired */
    Ids queue;        /* the ids before `next` have been sent */
    size_t next;
    Ids urgent; /* to be sent at once */
    Ids held;   /* sent, and not yet reported */
    Sources sources;
    Buf outbox;
    bool recalling;
    bool has_nothing_to_spare; /* until its next report */
    bool awaits_go_on;
} Seat;

typedef struct {
    Seat *at; /* by rank */
    size_t count;
    VEC(Card) cards;
    Ids free_cards;
    VEC(Board *) news; /* the contests that have something to answer */
    bool changed;
} Seats;

bool ids_have(const Ids *ids, size_t id);
bool ids_remove(Ids *ids, size_t id);

size_t seats_add_card(Seats *seats, Board *board, Task task);
/* Frees the id, and gives the card's contest news. */
Card seats_take_card(Seats *seats, size_t id);
void seats_give_news(Seats *seats, Board *board);

bool seats_can_take(const Seats *seats, const Board *board, size_t rank);
/* `wish` if it can take the case, else another rank of its pool that can; NO_RANK if none. */
size_t seats_find_taker(const Seats *seats, const Board *board, size_t wish);
/* A task that is of no more use is cancelled. One whose pool has lost its last GPU is dropped but
 * stays open in its contest, so that the run is not complete. */
void seats_place(Seats *seats, size_t id, size_t wish, bool urgent);

/* Gives each idle rank of the pool half the queue of the busiest, or recalls tasks for it. */
void seats_balance(Seats *seats, const Pool *pool);
/* Takes a NOTE_RETURNED. */
void seats_hear_returned(Seats *seats, size_t rank, WireReader *in);
/* Retires the rank, and returns all its tasks in a heap-grown list. */
Ids seats_vacate(Seats *seats, size_t rank);
void seats_free(Seats *seats);

#endif
