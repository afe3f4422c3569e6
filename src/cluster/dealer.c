#include "cluster/dealer.h"

#include "base/size.h"
#include "plan/deal.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    WINDOW = 384, /* the tasks that a rank may hold; it is topped up at half of that */
    /* A case that so many GPUs cannot load is given up, and a task that has been in hand when so
     * many GPUs failed is blamed for it. */
    MOST_REFUSALS = 3,
    MOST_CASUALTIES = 2,
    HINTS = 3,
};

#define NO_RANK SIZE_MAX

typedef VEC(size_t) Ids;

/* The dealer's notes on a contest. */
typedef struct {
    Contest *contest;
    const Pool *pool;
    DealItem deal;
    size_t dealt;
    double guess_s; /* a trial, before any is known */
    double spent_s;
    size_t reports;
    size_t able_rank; /* one that has loaded the case */
    Ids refusers;
    bool has_hints;
} Board;

typedef struct {
    Task task;
    Board *board; /* NULL in a free card */
    size_t rank;
    int casualties;
} Card;

typedef struct {
    const Pool *pool; /* NULL if it has no GPU or is retired */
    Ids queue;        /* the ids before `next` have been sent */
    size_t next;
    Ids urgent; /* sent at once */
    Ids held;
    Sources sources;
    Buf outbox;
    bool recalling;
    bool has_nothing_to_spare;
    bool awaits_go_on;
} Seat;

struct Dealer {
    Link *link;
    const Pools *pools;
    Seat *seats;
    Board *boards;
    size_t board_count;
    VEC(Card) cards;
    Ids free_cards;
    Ids finished; /* boards with a winner */
    size_t failures;
    bool *has_yardstick; /* by pool */
    bool may_balance;
};

static bool ids_have(const Ids *ids, size_t id) {
    for (size_t i = 0; i < ids->count; i++) {
        if (ids->at[i] == id) {
            return true;
        }
    }
    return false;
}

static bool ids_remove(Ids *ids, size_t id) {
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

static size_t add_card(Dealer *dealer, Board *board, Task task) {
    if (dealer->free_cards.count == 0) {
        VEC_PUSH(NULL, dealer->free_cards, dealer->cards.count);
        VEC_PUSH(NULL, dealer->cards, (Card){0});
    }
    size_t id = dealer->free_cards.at[--dealer->free_cards.count];
    dealer->cards.at[id] = (Card){.task = task, .board = board, .rank = NO_RANK};
    return id;
}

static Card take_card(Dealer *dealer, size_t id) {
    Card card = dealer->cards.at[id];
    dealer->cards.at[id].board = NULL;
    VEC_PUSH(NULL, dealer->free_cards, id);
    return card;
}

static bool can_take(const Dealer *dealer, const Board *board, size_t rank) {
    return rank != NO_RANK && dealer->seats[rank].pool != NULL && !ids_have(&board->refusers, rank);
}

/* `wish` if it can take the case, else the next rank of the pool that can; NO_RANK if none. */
static size_t find_taker(const Dealer *dealer, const Board *board, size_t wish) {
    if (can_take(dealer, board, wish)) {
        return wish;
    }
    const Pool *pool = board->pool;
    for (size_t i = 0; i < pool->ranks.count; i++) {
        size_t rank = pool->ranks.at[((size_t)(board - dealer->boards) + i) % pool->ranks.count];
        if (can_take(dealer, board, rank)) {
            return rank;
        }
    }
    return NO_RANK;
}

/* A task that no rank can take is dropped. If its pool has just lost its last GPU, the task stays
 * open in its contest, so that the run is not complete. */
static void place(Dealer *dealer, size_t id, size_t wish, bool urgent) {
    Card *card = &dealer->cards.at[id];
    Contest *contest = card->board->contest;
    bool pinned = card->task.kind == TASK_ANCHOR;
    size_t rank = find_taker(dealer, card->board, pinned ? card->task.rank : wish);
    if (contest->abandoned || (pinned && rank != card->task.rank)) {
        contest_cancel(contest, &card->task);
        take_card(dealer, id);
    } else if (rank == NO_RANK) {
        take_card(dealer, id);
    } else {
        card->rank = rank;
        Ids *list = urgent ? &dealer->seats[rank].urgent : &dealer->seats[rank].queue;
        VEC_PUSH(NULL, *list, id);
    }
    dealer->may_balance = true;
}

/* Ranks that tune whole cases would never time the same thing, and so could not be compared. */
static void send_yardstick(Dealer *dealer, Board *board) {
    bool *sent = &dealer->has_yardstick[board->pool - dealer->pools->at];
    for (size_t i = 0; !*sent && i < board->pool->ranks.count; i++) {
        Task task;
        size_t rank = board->pool->ranks.at[i];
        if (contest_anchor(board->contest, rank, &task)) {
            place(dealer, add_card(dealer, board, task), rank, false);
        }
    }
    *sent = true;
}

static void give_hints(Dealer *dealer, Board *board) {
    struct {
        double distance;
        const Contest *contest;
    } nearest[HINTS] = {{0}};
    for (size_t i = 0; i < dealer->finished.count; i++) {
        const Board *other = &dealer->boards[dealer->finished.at[i]];
        double distance = search_case_distance(board->contest->venue.c, other->contest->venue.c);
        size_t worst = 0;
        for (size_t j = 1; j < HINTS && nearest[worst].contest != NULL; j++) {
            worst = nearest[j].contest == NULL || nearest[j].distance > nearest[worst].distance
                        ? j
                        : worst;
        }
        if (other->pool == board->pool && isfinite(distance) &&
            (nearest[worst].contest == NULL || distance < nearest[worst].distance)) {
            nearest[worst].distance = distance;
            nearest[worst].contest = other->contest;
        }
    }
    Arena scratch = {0};
    for (size_t j = 0; j < HINTS && nearest[j].contest != NULL; j++) {
        const Results *results = board->contest->ledger->results;
        Verdict verdict = ranking_judge(&scratch, results, &nearest[j].contest->records);
        contest_hint(board->contest, &results->trials.at[verdict.winner]);
        board->has_hints = true;
    }
    arena_free(&scratch);
}

static void place_due(Dealer *dealer, Board *board, const Tasks *due, size_t reporter) {
    const Pool *pool = board->pool;
    for (size_t i = 0; i < due->count; i++) {
        size_t wish = reporter;
        if (reporter == NO_RANK || (due->at[i].kind == TASK_TRIAL && !board->deal.whole)) {
            wish = pool->ranks.at[deal_seat(&board->deal, board->dealt++, pool->ranks.count)];
        }
        place(dealer, add_card(dealer, board, due->at[i]), wish, reporter != NO_RANK);
    }
}

static void note_if_finished(Dealer *dealer, Board *board) {
    if (board->contest->done && board->contest->baseline != NO_TRIAL) {
        VEC_PUSH(NULL, dealer->finished, (size_t)(board - dealer->boards));
        if (board->reports > 0) {
            send_yardstick(dealer, board);
        }
    }
}

/* Deals what follows from the contest's latest news, which came from `reporter`. */
static Status follow_up(Dealer *dealer, Board *board, size_t reporter, Error *error) {
    Contest *contest = board->contest;
    if (contest->search != NULL && !board->has_hints) {
        give_hints(dealer, board);
    }
    Status status = STATUS_OK;
    for (bool goes_on = !contest->done; goes_on;) {
        Tasks due = {0};
        status = contest_advance(contest, &due, error);
        place_due(dealer, board, &due, reporter);
        note_if_finished(dealer, board);
        /* Anchors for retired ranks are cancelled as they are placed. */
        goes_on = status == STATUS_OK && !contest->done && contest->open == 0;
        free(due.at);
    }
    return status;
}

static Status deal_pool(Dealer *dealer, const Pool *pool, Board *boards, Error *error) {
    DealItem *items = mem_alloc(pool->contest_count, sizeof *items);
    size_t count = 0;
    for (size_t i = 0; i < pool->contest_count; i++) {
        Contest *contest = &pool->contests[i];
        boards[i] = (Board){.contest = contest,
                            .pool = pool,
                            .able_rank = NO_RANK,
                            .deal = {.whole = true, .first_seat = i % pool->ranks.count},
                            .guess_s = deal_trial_cost_s(contest->venue.c, contest->venue.device)};
        size_t trials = size_max(contest->planned, contest->prepared.count);
        if (trials > 0) {
            items[count++] = (DealItem){
                .index = i, .trials = trials, .cost_s = (double)trials * boards[i].guess_s};
        }
    }
    deal_cases(items, count, pool->ranks.count);
    Status status = STATUS_OK;
    for (size_t i = 0; i < count && status == STATUS_OK; i++) {
        Board *board = &boards[items[i].index];
        board->deal = items[i];
        status = follow_up(dealer, board, NO_RANK, error);
    }
    for (size_t i = 0; i < pool->contest_count && status == STATUS_OK; i++) {
        if (boards[i].deal.trials == 0) {
            status = follow_up(dealer, &boards[i], NO_RANK, error);
        }
    }
    free(items);
    return status;
}

Status dealer_start(Link *link, const Pools *pools, Dealer **result, Error *error) {
    Dealer *dealer = mem_alloc(1, sizeof *dealer);
    *result = dealer;
    dealer->link = link;
    dealer->pools = pools;
    dealer->seats = mem_alloc(link_size(link), sizeof *dealer->seats);
    dealer->has_yardstick = mem_alloc(pools->count, sizeof *dealer->has_yardstick);
    dealer->boards = mem_alloc(pools->count * pools->at[0].contest_count, sizeof *dealer->boards);
    for (size_t p = 0; p < pools->count; p++) {
        const Pool *pool = &pools->at[p];
        for (size_t i = 0; i < pool->ranks.count; i++) {
            dealer->seats[pool->ranks.at[i]].pool = pool;
        }
        Board *boards = dealer->boards + dealer->board_count;
        dealer->board_count += pool->contest_count;
        TRY(deal_pool(dealer, pool, boards, error));
    }
    return STATUS_OK;
}

static Status record(Dealer *dealer, size_t id, size_t rank, const Report *report, Error *error) {
    Card card = take_card(dealer, id);
    card.board->spent_s += report->spent_s;
    card.board->reports++;
    dealer->failures += card.task.kind == TASK_TRIAL && report->measurements.count > 0 &&
                        report->measurements.at[0].outcome != OUTCOME_OK;
    contest_record(card.board->contest, &card.task, rank, report);
    return follow_up(dealer, card.board, rank, error);
}

static Status record_failure(Dealer *dealer, size_t id, size_t rank, Measurement failure,
                             Error *error) {
    Report report = {.measurements = {&failure, 1, 1}};
    report.kind = dealer->cards.at[id].task.entrant_count > 1 ? REPORT_NO_CULPRIT : REPORT_DONE;
    return record(dealer, id, rank, &report, error);
}

/* Another GPU may have the memory that this one lacks. */
static Status hear_refusal(Dealer *dealer, size_t id, size_t rank, const Measurement *why,
                           Error *error) {
    Board *board = dealer->cards.at[id].board;
    if (!ids_have(&board->refusers, rank)) {
        VEC_PUSH(NULL, board->refusers, rank);
    }
    bool has_hope =
        can_take(dealer, board, board->able_rank) ||
        (board->refusers.count < MOST_REFUSALS && find_taker(dealer, board, NO_RANK) != NO_RANK);
    if (!has_hope && !board->contest->abandoned && !board->contest->done) {
        contest_abandon(board->contest, rank, why);
    }
    place(dealer, id, board->able_rank, false);
    return follow_up(dealer, board, rank, error);
}

static Status hear_report(Dealer *dealer, size_t rank, WireReader *in, Error *error) {
    Arena scratch = {0};
    Report report;
    report_read(in, &scratch, &report);
    Status status = STATUS_OK;
    if (!in->damaged && ids_remove(&dealer->seats[rank].held, report.task)) {
        if (report.kind == REPORT_NO_CASE) {
            status = hear_refusal(dealer, report.task, rank, &report.measurements.at[0], error);
        } else {
            if (report.measurements.count > 0 && report.measurements.at[0].outcome == OUTCOME_OK) {
                dealer->cards.at[report.task].board->able_rank = rank;
            }
            status = record(dealer, report.task, rank, &report, error);
        }
    }
    arena_free(&scratch);
    return status;
}

static Ids find_hungry(const Dealer *dealer, const Pool *pool) {
    Ids hungry = {0};
    for (size_t i = 0; i < pool->ranks.count; i++) {
        const Seat *seat = &dealer->seats[pool->ranks.at[i]];
        if (seat->pool != NULL && load_of(seat) == 0) {
            VEC_PUSH(NULL, hungry, pool->ranks.at[i]);
        }
    }
    return hungry;
}

/* Deals tasks out in runs, so that each taker loads few cases. */
static void share_out(Dealer *dealer, const Ids *ids, const Ids *takers, size_t owner) {
    for (size_t i = 0; i < ids->count; i++) {
        size_t taker = takers->count == 0 ? owner : takers->at[i * takers->count / ids->count];
        place(dealer, ids->at[i],
              can_take(dealer, dealer->cards.at[ids->at[i]].board, taker) ? taker : owner, false);
    }
}

static void hear_returned(Dealer *dealer, size_t rank, WireReader *in) {
    Seat *seat = &dealer->seats[rank];
    Ids returned = {0};
    for (size_t count = wire_get_count(in); count > 0; count--) {
        size_t id = wire_get_below(in, dealer->cards.count);
        if (ids_remove(&seat->held, id)) {
            VEC_PUSH(NULL, returned, id);
        }
    }
    Ids hungry = find_hungry(dealer, seat->pool);
    share_out(dealer, &returned, &hungry, rank);
    seat->recalling = false;
    seat->has_nothing_to_spare = returned.count == 0 || load_of(seat) > seat->held.count;
    free(hungry.at);
    free(returned.at);
}

Status dealer_hear(Dealer *dealer, size_t rank, NoteKind kind, WireReader *in, Error *error) {
    dealer->may_balance = true;
    if (kind == NOTE_RETURNED) {
        hear_returned(dealer, rank, in);
    } else if (kind == NOTE_CASE_DONE) {
        dealer->seats[rank].awaits_go_on = true;
    } else {
        dealer->seats[rank].has_nothing_to_spare = false;
        return hear_report(dealer, rank, in, error);
    }
    return STATUS_OK;
}

Status dealer_retire(Dealer *dealer, size_t rank, int64_t in_hand, Error *error) {
    Seat *seat = &dealer->seats[rank];
    seat->pool = NULL;
    Ids orphans = seat->held;
    for (size_t i = 0; i < seat->urgent.count; i++) {
        VEC_PUSH(NULL, orphans, seat->urgent.at[i]);
    }
    for (; seat->next < seat->queue.count; seat->next++) {
        VEC_PUSH(NULL, orphans, seat->queue.at[seat->next]);
    }
    seat->held = (Ids){0};
    seat->urgent.count = 0;
    Status status = STATUS_OK;
    for (size_t i = 0; i < orphans.count && status == STATUS_OK; i++) {
        size_t id = orphans.at[i];
        Board *board = dealer->cards.at[id].board;
        if ((int64_t)id == in_hand && ++dealer->cards.at[id].casualties >= MOST_CASUALTIES) {
            const char *reason = "two GPUs in turn stopped working while they ran it";
            status = record_failure(dealer, id, rank,
                                    measurement_failed(OUTCOME_CRASHED, reason, ""), error);
        } else {
            place(dealer, id, NO_RANK, false);
            status = follow_up(dealer, board, NO_RANK, error);
        }
    }
    free(orphans.at);
    return status;
}

static double task_cost_s(const Dealer *dealer, size_t id) {
    const Board *board = dealer->cards.at[id].board;
    return board->reports > 0 ? board->spent_s / (double)board->reports : board->guess_s;
}

/* The rank with the most work that it could give up, or NO_RANK. */
static size_t find_busiest(const Dealer *dealer, const Pool *pool) {
    size_t busiest = NO_RANK;
    double most_s = -1;
    for (size_t i = 0; i < pool->ranks.count; i++) {
        const Seat *seat = &dealer->seats[pool->ranks.at[i]];
        bool can_spare = seat->held.count > 0 && load_of(seat) > 1 && !seat->has_nothing_to_spare &&
                         (queued(seat) > 0 || !seat->recalling);
        if (seat->pool != NULL && can_spare) {
            const Ids *last = queued(seat) > 0 ? &seat->queue : &seat->held;
            double work_s =
                (double)(load_of(seat) - 1) * task_cost_s(dealer, last->at[last->count - 1]);
            busiest = work_s > most_s ? pool->ranks.at[i] : busiest;
            most_s = fmax(most_s, work_s);
        }
    }
    return busiest;
}

static void balance(Dealer *dealer, const Pool *pool) {
    Ids hungry = find_hungry(dealer, pool);
    size_t recalls = 0;
    for (size_t i = 0; i < pool->ranks.count; i++) {
        recalls += dealer->seats[pool->ranks.at[i]].pool != NULL &&
                   dealer->seats[pool->ranks.at[i]].recalling;
    }
    for (size_t i = recalls; i < hungry.count; i++) {
        size_t busiest = find_busiest(dealer, pool);
        if (busiest == NO_RANK) {
            break;
        }
        Seat *seat = &dealer->seats[busiest];
        if (queued(seat) == 0) {
            wire_put_int(&seat->outbox, NOTE_RECALL);
            seat->recalling = true;
            continue;
        }
        size_t count = size_min(queued(seat), load_of(seat) / 2);
        seat->queue.count -= count;
        Ids taken = {mem_alloc(count, sizeof(size_t)), count, count};
        memcpy(taken.at, seat->queue.at + seat->queue.count, count * sizeof(size_t));
        share_out(dealer, &taken, &(Ids){&hungry.at[i], 1, 1}, busiest);
        seat->has_nothing_to_spare = load_of(&dealer->seats[hungry.at[i]]) == 0;
        free(taken.at);
    }
    free(hungry.at);
}

/* Sends tasks that are all of one contest. */
static Status send_batch(Dealer *dealer, size_t rank, const Ids *ids, bool urgent, Error *error) {
    Seat *seat = &dealer->seats[rank];
    Board *board = dealer->cards.at[ids->at[0]].board;
    Arena scratch = {0};
    Batch batch = {
        .contest = (size_t)(board - dealer->boards), .urgent = urgent, .timer = board->pool->timer};
    Status status = space_problem(&scratch, board->contest->venue.space, &batch.problem, error);
    for (size_t i = 0; i < ids->count && status == STATUS_OK; i++) {
        size_t id = ids->at[i];
        Order order;
        Error cause;
        if (board->contest->abandoned || !can_take(dealer, board, rank)) {
            place(dealer, id, board->able_rank, false);
            status = follow_up(dealer, board, NO_RANK, error);
        } else if (contest_order(board->contest, &dealer->cards.at[id].task, &scratch, &order,
                                 &cause) != STATUS_OK) {
            status = record_failure(
                dealer, id, rank, measurement_failed(OUTCOME_LAUNCH_ERROR, cause.text, ""), error);
        } else {
            order.id = id;
            VEC_PUSH(&scratch, batch.orders, order);
            VEC_PUSH(NULL, seat->held, id);
        }
    }
    if (batch.orders.count > 0) {
        batch_write(&seat->outbox, &batch, &seat->sources);
    }
    arena_free(&scratch);
    return status;
}

/* Sends the tasks of `list` from `*next` that are of one contest, at most `most` of them. */
static Status send_next(Dealer *dealer, size_t rank, const Ids *list, size_t *next, size_t most,
                        Error *error) {
    const Board *board = dealer->cards.at[list->at[*next]].board;
    Ids ids = {0};
    do {
        VEC_PUSH(NULL, ids, list->at[*next]);
        ++*next;
    } while (*next < list->count && ids.count < most &&
             dealer->cards.at[list->at[*next]].board == board);
    Status status = send_batch(dealer, rank, &ids, list == &dealer->seats[rank].urgent, error);
    free(ids.at);
    return status;
}

static Status serve(Dealer *dealer, size_t rank, Error *error) {
    Seat *seat = &dealer->seats[rank];
    for (size_t next = 0; next < seat->urgent.count;) {
        TRY(send_next(dealer, rank, &seat->urgent, &next, SIZE_MAX, error));
    }
    seat->urgent.count = 0;
    if (seat->held.count <= WINDOW / 2) {
        while (queued(seat) > 0 && seat->held.count < WINDOW) {
            TRY(send_next(dealer, rank, &seat->queue, &seat->next, WINDOW - seat->held.count,
                          error));
        }
    }
    if (seat->awaits_go_on) {
        wire_put_int(&seat->outbox, NOTE_GO_ON);
        seat->awaits_go_on = false;
    }
    if (seat->outbox.size > 0) {
        link_send(dealer->link, rank, &seat->outbox);
    }
    return STATUS_OK;
}

Status dealer_step(Dealer *dealer, Error *error) {
    while (dealer->may_balance) {
        dealer->may_balance = false;
        for (size_t p = 0; p < dealer->pools->count; p++) {
            balance(dealer, &dealer->pools->at[p]);
        }
        for (size_t rank = 0; rank < link_size(dealer->link); rank++) {
            if (dealer->seats[rank].pool != NULL) {
                TRY(serve(dealer, rank, error));
            }
        }
    }
    return STATUS_OK;
}

bool dealer_is_idle(const Dealer *dealer) {
    return dealer->free_cards.count == dealer->cards.count;
}

Tally dealer_tally(const Dealer *dealer) {
    Tally tally = {.cases = dealer->board_count, .failures = dealer->failures};
    for (size_t i = 0; i < dealer->board_count; i++) {
        const Contest *contest = dealer->boards[i].contest;
        size_t trials = size_max(contest->planned, contest->tried);
        tally.cases_done += contest->done;
        tally.trials += trials;
        tally.trials_done += contest->tried;
        tally.work += (double)trials * dealer->boards[i].guess_s;
        tally.work_done += (double)contest->tried * dealer->boards[i].guess_s;
    }
    return tally;
}

void dealer_free(Dealer *dealer) {
    if (dealer == NULL) {
        return;
    }
    for (size_t rank = 0; rank < link_size(dealer->link); rank++) {
        Seat *seat = &dealer->seats[rank];
        free(seat->queue.at);
        free(seat->urgent.at);
        free(seat->held.at);
        free(seat->sources.at);
        buf_free(&seat->outbox);
    }
    for (size_t i = 0; i < dealer->board_count; i++) {
        free(dealer->boards[i].refusers.at);
    }
    free(dealer->seats);
    free(dealer->boards);
    free(dealer->cards.at);
    free(dealer->free_cards.at);
    free(dealer->finished.at);
    free(dealer->has_yardstick);
    free(dealer);
}
