#include "cluster/rank.h"

#include "base/host.h"
#include "base/map.h"
#include "cluster/launcher.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* How long a rank keeps a finished case loaded, for the dealer to send its final. */
static const double linger_s = 0.03;
static const double turn_poll_s = 300e-6;
static const double least_load_limit_s = 600;
static const double other_gpu_margin = 1.2;
/* A final must not put out for slowness what passed its trial, and it needs more calls of each. */
static const double final_limit_factor = 4;
enum { OPEN_TRIES = 2 };

struct Rank {
    Crew *crew;
    RankOptions options;
    Hand hand;
    Buf outbox;
    bool retired;
    bool stopped;
    bool signalled;

    /* The request that the worker has. */
    bool asking;
    RequestKind asked;
    double asked_s;
    double limit_s;

    Courier *courier;
    bool on_errand; /* an outside program has the GPU, and there is no worker */

    HeldTask *task; /* in hand */
    double task_started_s;
    size_t loaded; /* the contest whose case the worker holds */
    Map best_ps;   /* by contest: the best time on this GPU, in picoseconds */
    double linger_until_s;
    /* The last case that would not load, so that its other tasks need not try. */
    size_t refused;
    Measurement refusal;
    Arena refusal_arena;

    /* After a failure the GPU is on trial itself, and the report waits until it has passed. */
    bool needs_check;
    int failed_opens;
    Buf withheld;

    TimeSpent spent;
    double *clock; /* the part of `spent` that is running, or NULL */
    double clock_s;
};

static void switch_clock(Rank *rank, double *part) {
    double now_s = host_now_s();
    if (rank->clock != NULL) {
        *rank->clock += now_s - rank->clock_s;
    }
    rank->clock = part;
    rank->clock_s = now_s;
}

static void stop_worker(Rank *rank) {
    child_stop(&rank->crew->worker.child);
    courier_stop(rank->courier);
    rank->loaded = NO_CONTEST;
    rank->asking = rank->on_errand = false;
}

static void retire(Rank *rank, const char *reason) {
    wire_put_int(&rank->outbox, NOTE_RETIRED);
    wire_put_text(&rank->outbox, reason);
    wire_put_int(&rank->outbox, rank->task == NULL ? -1 : (int64_t)rank->task->order->id);
    rank->retired = true;
    rank->task = NULL;
    stop_worker(rank);
}

Rank *rank_start(Crew *crew, const RankOptions *options) {
    Rank *rank = mem_alloc(1, sizeof *rank);
    *rank = (Rank){.crew = crew,
                   .options = *options,
                   .loaded = NO_CONTEST,
                   .refused = NO_CONTEST,
                   .clock_s = options->started_s};
    rank->clock = &rank->spent.startup_s;
    rank->courier = courier_make(
        (Lodging){crew->options.backend, crew->slot, crew->visible_devices}, options->timeout_s);
    rank->needs_check = crew->worker.child.pid == 0; /* a probe of the roofs may have cost it */
    const Member *me = &crew->members[link_rank(crew->link)];
    rank->retired = me->fault[0] != '\0';
    CompileOptions compile = options->compile;
    compile.device = &me->device;
    compile.jobs = compile.jobs == 0 ? me->cores : compile.jobs;
    Error error;
    if (!rank->retired &&
        compile_pool_start(&compile, &rank->hand.compilers, &error) != STATUS_OK) {
        retire(rank, error.text);
    }
    return rank;
}

static void send_outbox(Rank *rank) {
    if (rank->outbox.size > 0) {
        link_send(rank->crew->link, 0, &rank->outbox);
    }
}

static void say_goodbye(Rank *rank) {
    switch_clock(rank, NULL);
    if (rank->hand.compilers != NULL) {
        rank->spent.compile_s = compile_pool_totals(rank->hand.compilers).compile_s;
    }
    send_outbox(rank);
    bye_write(&rank->outbox, &rank->spent);
    send_outbox(rank);
    rank->stopped = true;
}

void rank_hear(Rank *rank, NoteKind kind, WireReader *in) {
    if (kind == NOTE_STOP) {
        say_goodbye(rank);
    } else if (rank->retired) {
        in->left = 0; /* the dealer has yet to hear of it, and will deal this again */
    } else if (kind == NOTE_SOURCE) {
        hand_add_source(&rank->hand, in);
    } else if (kind == NOTE_BATCH) {
        hand_add_batch(&rank->hand, in);
    } else if (kind == NOTE_RECALL) {
        hand_give_back(&rank->hand, rank->task, &rank->outbox);
    } else if (kind == NOTE_GO_ON) {
        rank->linger_until_s = 0;
    }
}

static void ask(Rank *rank, const Request *request, double limit_s, double *part) {
    switch_clock(rank, part);
    worker_send(&rank->crew->worker, request);
    rank->asking = true;
    rank->asked = request->kind;
    rank->asked_s = host_now_s();
    rank->limit_s = limit_s;
}

static void release_report(Rank *rank) {
    buf_add(&rank->outbox, rank->withheld.data, rank->withheld.size);
    buf_clear(&rank->withheld);
    size_t contest = rank->task->held->batch.contest;
    hand_drop(&rank->hand, rank->task);
    rank->task = NULL;
    if (contest == rank->loaded && !hand_has_contest(&rank->hand, contest)) {
        wire_put_int(&rank->outbox, NOTE_CASE_DONE);
        rank->linger_until_s = host_now_s() + linger_s;
    }
}

static void finish_task(Rank *rank, Report *report) {
    report->task = rank->task->order->id;
    report->spent_s = host_now_s() - rank->task_started_s;
    report_write(&rank->withheld, report);
    if (!rank->needs_check) {
        release_report(rank);
    }
}

static void fail_task(Rank *rank, ReportKind kind, Measurement failure) {
    finish_task(rank, &(Report){.kind = kind, .measurements = {&failure, 1, 1}});
}

static void refuse_case(Rank *rank, Measurement why) {
    Arena *arena = &rank->refusal_arena;
    arena_free(arena);
    const char *blame = why.outcome == OUTCOME_UNSUPPORTED ? "" : "the reference failed: ";
    rank->refusal = measurement_failed(why.outcome, arena_printf(arena, "%s%s", blame, why.reason),
                                       arena_strdup(arena, why.log));
    rank->refused = rank->task->held->batch.contest;
    fail_task(rank, REPORT_NO_CASE, rank->refusal);
}

static void fail_entrants(Rank *rank, Measurement failure) {
    fail_task(rank, rank->task->order->calls.count > 1 ? REPORT_NO_CULPRIT : REPORT_DONE, failure);
}

/* A failure of the request as a whole. */
static void fail_request(Rank *rank, Measurement failure) {
    if (rank->asked == REQUEST_LOAD) {
        refuse_case(rank, failure);
    } else {
        fail_entrants(rank, failure);
    }
}

static void on_checked(Rank *rank, const char *fault) {
    if (fault == NULL) {
        rank->needs_check = false;
        rank->failed_opens = 0;
        if (rank->withheld.size > 0) {
            release_report(rank);
        }
        return;
    }
    if (rank->asked == REQUEST_CHECK && rank->task != NULL && !rank->task->has_crashed) {
        /* What this worker measured is in doubt, so a new one gets the task. */
        buf_clear(&rank->withheld);
        rank->task->has_crashed = true;
    }
    stop_worker(rank);
    if (rank->asked == REQUEST_OPEN && ++rank->failed_opens >= OPEN_TRIES) {
        retire(rank, fault);
    }
}

/* True if the task in hand gets its one more try. */
static bool retries(Rank *rank) {
    bool first = !rank->task->has_crashed;
    rank->task->has_crashed = true;
    return first;
}

static size_t *best_of_loaded(Rank *rank) {
    return map_entry(&rank->best_ps, &rank->loaded, sizeof rank->loaded, 0);
}

static void on_measured(Rank *rank, Reply *reply, const char *log) {
    double elapsed_s = host_now_s() - rank->asked_s;
    double timing_s = fmin(reply->timing_s, elapsed_s);
    rank->spent.timing_s += timing_s;
    rank->spent.verify_s -= timing_s;
    bool crashed = false;
    for (size_t i = 0; i < reply->measurements.count; i++) {
        Measurement *measurement = &reply->measurements.at[i];
        size_t *best_ps = best_of_loaded(rank);
        if (measurement->outcome != OUTCOME_OK) {
            rank->needs_check = true;
            crashed |= measurement->outcome == OUTCOME_CRASHED;
            measurement->log = measurement->log[0] == '\0' ? log : measurement->log;
        } else if (*best_ps == 0 || 1e6 * measurement->time_us < (double)*best_ps) {
            *best_ps = (size_t)(1e6 * measurement->time_us);
        }
    }
    if (crashed && retries(rank)) {
        return;
    }
    Report report = {.measurements = {reply->measurements.at, reply->measurements.count, 0},
                     .configs = reply->configs};
    if (crashed && reply->measurements.count > 1) {
        report.kind = REPORT_NO_CULPRIT;
    }
    finish_task(rank, &report);
}

static void on_answer(Rank *rank, WorkerEvent event, Reply *reply, Arena *arena) {
    const char *log = arena_strdup(arena, buf_text(&rank->crew->worker.child.log));
    bool worked = event == WORKER_REPLIED && reply->status == STATUS_OK;
    bool lost = event != WORKER_REPLIED || reply->spent;
    const char *cause = event == WORKER_BUSY
                            ? arena_printf(arena, "did not finish within %g s", rank->limit_s)
                            : reply->message;
    rank->asking = false;
    if (rank->asked == REQUEST_OPEN || rank->asked == REQUEST_CHECK) {
        on_checked(rank, worked ? NULL : cause);
        return;
    }
    rank->needs_check = lost;
    if (worked && rank->asked == REQUEST_LOAD) {
        rank->loaded = rank->task->held->batch.contest;
    } else if (worked) {
        on_measured(rank, reply, log);
    } else if (event == WORKER_BUSY) {
        fail_request(rank, measurement_failed(OUTCOME_TIMEOUT, cause, log));
    } else if (!lost) {
        bool refused = reply->status == STATUS_UNSUPPORTED;
        rank->needs_check = !refused;
        fail_request(rank, measurement_failed(refused ? OUTCOME_UNSUPPORTED : OUTCOME_LAUNCH_ERROR,
                                              cause, log));
    } else if (!retries(rank)) {
        fail_request(rank, measurement_failed(OUTCOME_CRASHED, cause, log));
    }
    if (lost) {
        stop_worker(rank);
    }
}

static void poll_worker(Rank *rank) {
    Arena arena = {0};
    Reply reply = {0};
    WorkerEvent event = worker_poll(&rank->crew->worker, &arena, &reply);
    if (event != WORKER_BUSY || host_now_s() - rank->asked_s > rank->limit_s) {
        on_answer(rank, event, &reply, &arena);
        turns_give(&rank->crew->turns);
    }
    arena_free(&arena);
}

/* The case counts as loaded, so that its next task comes before other cases'. */
static void start_errand(Rank *rank) {
    stop_worker(rank);
    switch_clock(rank, &rank->spent.timing_s);
    rank->loaded = rank->task->held->batch.contest;
    rank->on_errand = true;
    courier_start(rank->courier, rank->task->order->errand);
}

static void poll_errand(Rank *rank) {
    const Yield *yield = courier_poll(rank->courier);
    if (yield != NULL) {
        rank->on_errand = false;
        rank->needs_check = yield->gpu_in_doubt;
        finish_task(
            rank, &(Report){.kind = yield->is_refused ? REPORT_NO_CASE : REPORT_DONE,
                            .measurements = {yield->measurements.at, yield->measurements.count, 0},
                            .configs = yield->names});
        turns_give(&rank->crew->turns);
    }
}

static void ask_check(Rank *rank) {
    Crew *crew = rank->crew;
    Request request = {.kind = REQUEST_CHECK, .slot = crew->slot};
    if (crew->worker.child.pid == 0) {
        Error error;
        if (worker_start(&crew->worker, &crew->options, &error) != STATUS_OK) {
            retire(rank, error.text);
            return;
        }
        request.kind = REQUEST_OPEN;
    }
    ask(rank, &request, CREW_OPEN_LIMIT_S, &rank->spent.startup_s);
}

static void ask_load(Rank *rank) {
    const HeldBatch *held = rank->task->held;
    Request request = {.kind = REQUEST_LOAD,
                       .problem = &held->batch.problem,
                       .timer = held->batch.timer,
                       .cache = rank->options.cache,
                       .cache_bytes = rank->options.cache_bytes};
    if (held->reference != NULL) {
        request.reference_binary = held->reference->binary;
    }
    rank->loaded = NO_CONTEST;
    ask(rank, &request, fmax(least_load_limit_s, 10 * rank->options.timeout_s),
        &rank->spent.reference_s);
}

/* What a candidate must come near to be timed in full. Another GPU may just be faster, so its best
 * counts for less than this one's own. */
static double time_to_beat_us(Rank *rank) {
    double own_us = 1e-6 * (double)*best_of_loaded(rank);
    double others_us = other_gpu_margin * rank->task->held->batch.best_us;
    return own_us == 0 || (others_us > 0 && others_us < own_us) ? others_us : own_us;
}

static void ask_task(Rank *rank) {
    static const RequestKind kinds[TASK_KIND_COUNT] = {[TASK_TRIAL] = REQUEST_TRIAL,
                                                       [TASK_ANCHOR] = REQUEST_TRIAL,
                                                       [TASK_FINAL] = REQUEST_FINAL,
                                                       [TASK_LIST] = REQUEST_LIST};
    const HeldTask *task = rank->task;
    const Order *order = task->order;
    Request request = {.kind = kinds[order->kind],
                       .best_us = order->in_full ? 0 : time_to_beat_us(rank),
                       .timeout_s = rank->options.timeout_s,
                       .library = order->calls.at[0].library};
    for (size_t i = 0; i < order->calls.count && order->kind != TASK_LIST; i++) {
        Bytes binary = task->builds[i] == NULL ? (Bytes){0} : task->builds[i]->binary;
        VEC_PUSH(NULL, request.entrants, (Entrant){&order->calls.at[i], binary});
    }
    double limit_s = order->kind == TASK_LIST ? least_load_limit_s
                                              : request.timeout_s * (double)order->calls.count;
    limit_s *= order->kind == TASK_FINAL ? final_limit_factor : 1;
    rank->task_started_s = host_now_s();
    ask(rank, &request, limit_s, &rank->spent.verify_s);
    free(request.entrants.at);
}

/* Reports the task in hand if it is bound to fail. */
static void screen_task(Rank *rank) {
    const HeldTask *task = rank->task;
    const Build *reference = task->held->reference;
    if (task->held->batch.contest == rank->refused) {
        fail_task(rank, REPORT_NO_CASE, rank->refusal);
        return;
    }
    if (reference != NULL && reference->outcome != OUTCOME_OK) {
        refuse_case(rank,
                    measurement_failed(reference->outcome, reference->reason, reference->log));
        return;
    }
    for (size_t i = 0; i < task->order->calls.count; i++) {
        const Build *build = task->builds[i];
        if (build != NULL && build->outcome != OUTCOME_OK) {
            fail_entrants(rank, measurement_failed(build->outcome, build->reason, build->log));
            return;
        }
    }
}

static bool find_task(Rank *rank) {
    while (rank->task == NULL) {
        HeldTask *next = hand_pick(&rank->hand, rank->loaded);
        if (next == NULL ||
            (next->held->batch.contest != rank->loaded && host_now_s() < rank->linger_until_s)) {
            return false;
        }
        rank->task = next;
        rank->task_started_s = host_now_s();
        screen_task(rank);
    }
    return true;
}

/* Gives the worker its next request. Returns how long there is nothing to do. */
static double feed_worker(Rank *rank) {
    if (!find_task(rank)) {
        double lingering_s = rank->linger_until_s - host_now_s();
        bool compiling = rank->hand.batches.count > 0 && lingering_s <= 0;
        switch_clock(rank, compiling ? &rank->spent.compile_wait_s : &rank->spent.idle_s);
        return lingering_s > 0 ? lingering_s : INFINITY;
    }
    if (!turns_take(&rank->crew->turns)) {
        switch_clock(rank, &rank->spent.idle_s);
        return turn_poll_s;
    }
    if (!rank->needs_check && rank->task->order->errand != NULL) {
        start_errand(rank);
    } else if (rank->needs_check || rank->crew->worker.child.pid == 0) {
        ask_check(rank);
    } else if (rank->loaded != rank->task->held->batch.contest) {
        ask_load(rank);
    } else {
        ask_task(rank);
    }
    return INFINITY;
}

double rank_step(Rank *rank, PollSet *set) {
    double sleep_s = INFINITY;
    if (rank->stopped) {
        return sleep_s;
    }
    if (launcher_stop_signal() != 0 && !rank->signalled) {
        rank->signalled = true;
        courier_stop(rank->courier);
        wire_put_int(&rank->outbox, NOTE_SIGNALLED);
        wire_put_int(&rank->outbox, launcher_stop_signal());
    }
    Error error;
    if (!rank->retired && !rank->signalled &&
        compile_pool_poll(rank->hand.compilers, &error) != STATUS_OK) {
        retire(rank, error.text);
    }
    /* What fails after a signal may have failed of it, so nothing more is reported. */
    if (rank->asking && !rank->signalled) {
        poll_worker(rank);
    } else if (rank->on_errand && !rank->signalled) {
        poll_errand(rank);
    }
    if (!rank->asking && !rank->on_errand && !rank->retired && !rank->signalled) {
        sleep_s = feed_worker(rank);
    }
    if (rank->retired) {
        switch_clock(rank, &rank->spent.idle_s);
        turns_give(&rank->crew->turns);
    } else if (!rank->signalled) {
        compile_pool_watch(rank->hand.compilers, set);
        if (rank->asking) {
            child_watch(&rank->crew->worker.child, set);
            sleep_s = rank->asked_s + rank->limit_s - host_now_s();
        } else if (rank->on_errand) {
            sleep_s = courier_watch(rank->courier, set);
        }
    }
    send_outbox(rank);
    return sleep_s;
}

bool rank_has_stopped(const Rank *rank) {
    return rank->stopped;
}

void rank_free(Rank *rank) {
    stop_worker(rank);
    courier_free(rank->courier);
    hand_free(&rank->hand);
    map_free(&rank->best_ps);
    arena_free(&rank->refusal_arena);
    buf_free(&rank->outbox);
    buf_free(&rank->withheld);
    free(rank);
}
