#include "dist/scheduler.h"

#include "dist/rank_queues.h"
#include "util/size.h"

#include <math.h>
#include <stdlib.h>

enum {
    WINDOW = 384, /* a rank is sent batches until it holds so many tasks, and again at half that */
    /* A case that so many GPUs cannot load is given up, and a task that has been in hand when so
     * many GPUs failed is blamed for it. */
    MOST_REFUSALS = 3,
    MOST_CASUALTIES = 2,
    HINTS = 3,
};

struct Dealer {
    Link *link;
    const Pools *pools;
    Seats seats;
    Board *boards;
    size_t board_count;
    VEC(const Board *) won;
    size_t failures;
    bool *has_yardstick; /* by pool */
};

/* Orders the pool's contests for the first deal, which is made as their news is answered. */
static void order_pool(Dealer *dealer, const Pool *pool) {
    Board *boards = dealer->boards + dealer->board_count;
    DealItem *items = mem_alloc(pool->contest_count, sizeof *items);
    size_t count = 0;
    for (size_t i = 0; i < pool->contest_count; i++) {
        Contest *contest = &pool->contests[i];
        boards[i] = (Board){.contest = contest,
                            .pool = pool,
                            .index = dealer->board_count++,
                            .reporter = NO_RANK,
                            .able_rank = NO_RANK,
                            .deal = {.whole = true, .first_seat = i},
                            .guess_s = deal_trial_cost_s(contest->venue.c, contest->venue.device)};
        size_t trials = size_max(contest->planned, contest->prepared.count);
        if (trials > 0) {
            items[count++] = (DealItem){
                .index = i, .trials = trials, .cost_s = (double)trials * boards[i].guess_s};
        }
    }
    deal_cases(items, count, pool->ranks.count);
    for (size_t i = 0; i < count; i++) {
        boards[items[i].index].deal = items[i];
        seats_give_news(&dealer->seats, &boards[items[i].index]);
    }
    for (size_t i = 0; i < pool->contest_count; i++) {
        seats_give_news(&dealer->seats, &boards[i]);
    }
    free(items);
}

Dealer *dealer_start(Link *link, const Pools *pools) {
    Dealer *dealer = mem_alloc(1, sizeof *dealer);
    dealer->link = link;
    dealer->pools = pools;
    dealer->seats =
        (Seats){.at = mem_alloc(link_size(link), sizeof(Seat)), .count = link_size(link)};
    dealer->has_yardstick = mem_alloc(pools->count, sizeof *dealer->has_yardstick);
    size_t contests = 0;
    for (size_t p = 0; p < pools->count; p++) {
        contests += pools->at[p].contest_count;
    }
    dealer->boards = mem_alloc(contests, sizeof *dealer->boards);
    for (size_t p = 0; p < pools->count; p++) {
        const Pool *pool = &pools->at[p];
        for (size_t i = 0; i < pool->ranks.count; i++) {
            dealer->seats.at[pool->ranks.at[i]].pool = pool;
        }
        order_pool(dealer, pool);
    }
    return dealer;
}

/* Ranks that tune whole cases would never time the same thing, and so could not be compared. */
static void send_yardstick(Dealer *dealer, Board *board) {
    bool *sent = &dealer->has_yardstick[board->pool - dealer->pools->at];
    for (size_t i = 0; !*sent && i < board->pool->ranks.count; i++) {
        Task task;
        if (contest_anchor(board->contest, board->pool->ranks.at[i], &task)) {
            seats_place(&dealer->seats, seats_add_card(&dealer->seats, board, task), NO_RANK, true);
        }
    }
    *sent = true;
}

/* Offers a search the winners of the most similar cases that are finished. */
static void give_hints(const Dealer *dealer, Board *board) {
    const Results *results = board->contest->ledger->results;
    Arena scratch = {0};
    double *distances = ARENA_NEW(&scratch, double, dealer->won.count);
    for (size_t i = 0; i < dealer->won.count; i++) {
        const Board *other = dealer->won.at[i];
        distances[i] = other->pool != board->pool
                           ? INFINITY
                           : search_case_distance(board->contest->venue.c, other->contest->venue.c);
    }
    for (int hint = 0; hint < HINTS; hint++) {
        size_t nearest = 0;
        for (size_t i = 1; i < dealer->won.count; i++) {
            nearest = distances[i] < distances[nearest] ? i : nearest;
        }
        if (isfinite(distances[nearest])) {
            Verdict verdict =
                ranking_judge(&scratch, results, &dealer->won.at[nearest]->contest->records);
            contest_hint(board->contest, &results->trials.at[verdict.winner]);
            board->has_hints = true;
            distances[nearest] = INFINITY;
        }
    }
    arena_free(&scratch);
}

/* What follows from a report goes to the rank that made it, which has the case loaded. */
static Status answer_news(Dealer *dealer, Board *board, Error *error) {
    Contest *contest = board->contest;
    const Pool *pool = board->pool;
    board->has_news = false;
    if (contest->done) {
        return STATUS_OK;
    }
    if (contest->search != NULL && search_kind(contest->search) == SEARCH_MODEL &&
        !board->has_hints && dealer->won.count > 0) {
        give_hints(dealer, board);
    }
    Tasks due = {0};
    Status status = contest_advance(contest, &due, error);
    for (size_t i = 0; i < due.count; i++) {
        size_t wish = board->reporter;
        if (wish == NO_RANK || (due.at[i].kind == TASK_TRIAL && !board->deal.whole)) {
            wish = pool->ranks.at[deal_seat(&board->deal, board->dealt++, pool->ranks.count)];
        }
        size_t id = seats_add_card(&dealer->seats, board, due.at[i]);
        seats_place(&dealer->seats, id, wish, board->reporter != NO_RANK);
    }
    free(due.at);
    if (contest->done && contest->baseline != NO_TRIAL && contest->outside == NULL) {
        VEC_PUSH(NULL, dealer->won, board);
        if (board->reports > 0) {
            send_yardstick(dealer, board);
        }
    }
    return status;
}

static void record(Dealer *dealer, size_t id, size_t rank, const Report *report) {
    Card card = seats_take_card(&dealer->seats, id);
    Board *board = card.board;
    board->spent_s += report->spent_s;
    board->reports++;
    board->reporter = rank;
    if (card.task.kind == TASK_TRIAL && report->measurements.count > 0) {
        bool verified = report->measurements.at[0].outcome == OUTCOME_OK;
        dealer->failures += !verified;
        board->able_rank = verified ? rank : board->able_rank;
        double time_us = report->measurements.at[0].time_us;
        if (verified && (board->best_us == 0 || time_us < board->best_us)) {
            board->best_us = time_us;
        }
    }
    contest_record(board->contest, &card.task, rank, report);
}

static void record_failure(Dealer *dealer, size_t id, size_t rank, Outcome outcome,
                           const char *reason) {
    Measurement failure = measurement_failed(outcome, reason, "");
    Report report = {.measurements = {&failure, 1, 1}};
    report.kind =
        dealer->seats.cards.at[id].task.entrant_count > 1 ? REPORT_NO_CULPRIT : REPORT_DONE;
    record(dealer, id, rank, &report);
}

/* Another GPU may have the memory that this one lacks. */
static void hear_refusal(Seats *seats, size_t id, size_t rank, const Measurement *why) {
    Board *board = seats->cards.at[id].board;
    if (!ids_have(&board->refusers, rank)) {
        VEC_PUSH(NULL, board->refusers, rank);
    }
    bool has_hope = seats_can_take(seats, board, board->able_rank) ||
                    (board->refusers.count < MOST_REFUSALS &&
                     seats_find_taker(seats, board, NO_RANK) != NO_RANK);
    if (!has_hope && !board->contest->abandoned && !board->contest->done) {
        contest_abandon(board->contest, rank, why);
    }
    seats_place(seats, id, board->able_rank, false);
}

/* Gives a candidate whose workspaces did not fit to the next GPU, if one is left to try. */
static bool pass_on(Seats *seats, size_t id, size_t rank, const Report *report) {
    Card *card = &seats->cards.at[id];
    const Pool *pool = card->board->pool;
    if (card->task.kind != TASK_TRIAL || report->measurements.count == 0 ||
        report->measurements.at[0].outcome != OUTCOME_UNSUPPORTED ||
        ++card->refusals >= size_min(MOST_REFUSALS, pool->ranks.count)) {
        return false;
    }
    size_t at = 0;
    while (pool->ranks.at[at] != rank) {
        at++;
    }
    seats_place(seats, id, pool->ranks.at[(at + 1) % pool->ranks.count], false);
    return true;
}

static void hear_report(Dealer *dealer, size_t rank, WireReader *in) {
    Arena scratch = {0};
    Report report;
    report_read(in, &scratch, &report);
    dealer->seats.at[rank].has_nothing_to_spare = false;
    if (!in->damaged && ids_remove(&dealer->seats.at[rank].held, report.task)) {
        if (report.kind == REPORT_NO_CASE) {
            hear_refusal(&dealer->seats, report.task, rank, &report.measurements.at[0]);
        } else if (!pass_on(&dealer->seats, report.task, rank, &report)) {
            record(dealer, report.task, rank, &report);
        }
    }
    arena_free(&scratch);
}

void dealer_hear(Dealer *dealer, size_t rank, NoteKind kind, WireReader *in) {
    dealer->seats.changed = true;
    if (kind == NOTE_RETURNED) {
        seats_hear_returned(&dealer->seats, rank, in);
    } else if (kind == NOTE_CASE_DONE) {
        dealer->seats.at[rank].awaits_go_on = true;
    } else {
        hear_report(dealer, rank, in);
    }
}

void dealer_retire(Dealer *dealer, size_t rank, int64_t in_hand) {
    Ids orphans = seats_vacate(&dealer->seats, rank);
    for (size_t i = 0; i < orphans.count; i++) {
        size_t id = orphans.at[i];
        if ((int64_t)id == in_hand && ++dealer->seats.cards.at[id].casualties >= MOST_CASUALTIES) {
            record_failure(dealer, id, rank, OUTCOME_CRASHED,
                           "two GPUs in turn stopped working while they ran it");
        } else {
            seats_place(&dealer->seats, id, NO_RANK, false);
        }
    }
    free(orphans.at);
}

/* Sends the tasks of `list` from `*next` that are of one contest, at most `most` of them. */
static Status send_batch(Dealer *dealer, size_t rank, const Ids *list, size_t *next, size_t most,
                         Error *error) {
    Seats *seats = &dealer->seats;
    Seat *seat = &seats->at[rank];
    Board *board = seats->cards.at[list->at[*next]].board;
    Arena scratch = {0};
    Batch batch = {.contest = board->index,
                   .urgent = list == &seat->urgent,
                   .timer = board->pool->timer,
                   .best_us = board->best_us};
    Status status =
        board->contest->outside != NULL
            ? STATUS_OK
            : space_problem(&scratch, board->contest->venue.space, &batch.problem, error);
    while (status == STATUS_OK && batch.orders.count < most && *next < list->count &&
           seats->cards.at[list->at[*next]].board == board) {
        size_t id = list->at[(*next)++];
        Order order;
        Error cause;
        if (board->contest->abandoned || !seats_can_take(seats, board, rank)) {
            seats_place(seats, id, board->able_rank, false);
        } else if (contest_order(board->contest, &seats->cards.at[id].task, &scratch, &order,
                                 &cause) != STATUS_OK) {
            record_failure(dealer, id, rank, OUTCOME_LAUNCH_ERROR, cause.text);
        } else {
            order.id = id;
            order.is_suspect = seats->cards.at[id].casualties > 0;
            VEC_PUSH(&scratch, batch.orders, order);
            VEC_PUSH(NULL, seat->held, id);
        }
    }
    if (batch.orders.count > 0) {
        batch_write(&seat->outbox, &batch, &seat->sources);
        seats->changed = true;
    }
    arena_free(&scratch);
    return status;
}

static Status serve(Dealer *dealer, size_t rank, Error *error) {
    Seat *seat = &dealer->seats.at[rank];
    for (size_t next = 0; next < seat->urgent.count;) {
        TRY(send_batch(dealer, rank, &seat->urgent, &next, SIZE_MAX, error));
    }
    seat->urgent.count = 0;
    bool tops_up = seat->held.count <= WINDOW / 2;
    while (tops_up && seat->next < seat->queue.count && seat->held.count < WINDOW) {
        TRY(send_batch(dealer, rank, &seat->queue, &seat->next, WINDOW, error));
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
    Seats *seats = &dealer->seats;
    while (seats->changed) {
        seats->changed = false;
        for (size_t i = 0; i < seats->news.count; i++) {
            TRY(answer_news(dealer, seats->news.at[i], error));
        }
        seats->news.count = 0;
        for (size_t p = 0; p < dealer->pools->count; p++) {
            seats_balance(seats, &dealer->pools->at[p]);
        }
        for (size_t rank = 0; rank < seats->count; rank++) {
            if (seats->at[rank].pool != NULL) {
                TRY(serve(dealer, rank, error));
            }
        }
    }
    return STATUS_OK;
}

bool dealer_is_idle(const Dealer *dealer) {
    return dealer->seats.news.count == 0 &&
           dealer->seats.free_cards.count == dealer->seats.cards.count;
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
    for (size_t i = 0; i < dealer->board_count; i++) {
        free(dealer->boards[i].refusers.at);
    }
    seats_free(&dealer->seats);
    free(dealer->boards);
    free(dealer->won.at);
    free(dealer->has_yardstick);
    free(dealer);
}
