#include "dist/executor.h"

#include "dist/launcher.h"
#include "util/host.h"

#include <math.h>
#include <stdlib.h>

/* How long a rank keeps a finished case loaded, for the dealer to send its final. */
static const double linger_s = 0.03;

struct Rank {
    Crew *crew;
    Hand hand;
    Supervisor *supervisor;
    HeldTask *task; /* the supervisor's, or NULL */
    double linger_until_s;
    Timesheet sheet;
    Buf outbox;
    bool retired;
    bool stopped;
    bool signalled;
};

/* `suspect` is the task that may have cost the GPU, or NULL. */
static void retire(Rank *rank, const char *reason, const HeldTask *suspect) {
    wire_put_int(&rank->outbox, NOTE_RETIRED);
    wire_put_text(&rank->outbox, reason);
    wire_put_int(&rank->outbox, suspect == NULL ? -1 : (int64_t)suspect->order->id);
    rank->retired = true;
    supervisor_release_gpu(rank->supervisor);
}

Rank *rank_start(Crew *crew, const RankOptions *options) {
    Rank *rank = mem_alloc(1, sizeof *rank);
    const Member *me = &crew->members[link_rank(crew->link)];
    *rank =
        (Rank){.crew = crew,
               .supervisor = supervisor_start(crew, options, &rank->sheet),
               .sheet = {.running = &rank->sheet.spent.startup_s, .since_s = options->started_s},
               .retired = me->fault[0] != '\0'};
    CompileOptions compile = options->compile;
    compile.device = &me->device;
    compile.jobs = compile.jobs == 0 ? me->cores : compile.jobs;
    Error error;
    if (!rank->retired &&
        compile_pool_start(&compile, &rank->hand.compilers, &error) != STATUS_OK) {
        retire(rank, error.text, NULL);
    }
    return rank;
}

static void send_outbox(Rank *rank) {
    if (rank->outbox.size > 0) {
        link_send(rank->crew->link, 0, &rank->outbox);
    }
}

static void say_goodbye(Rank *rank) {
    timesheet_switch(&rank->sheet, NULL);
    if (rank->hand.compilers != NULL) {
        rank->sheet.spent.compile_s = compile_pool_totals(rank->hand.compilers).compile_s;
    }
    send_outbox(rank);
    bye_write(&rank->outbox, &rank->sheet.spent);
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

static bool take_task(Rank *rank) {
    size_t loaded = supervisor_loaded(rank->supervisor);
    HeldTask *next = hand_pick(&rank->hand, loaded);
    if (next == NULL ||
        (next->held->batch.contest != loaded && host_now_s() < rank->linger_until_s)) {
        return false;
    }
    rank->task = next;
    supervisor_take(rank->supervisor, next);
    return true;
}

static void drop_task(Rank *rank) {
    size_t contest = rank->task->held->batch.contest;
    hand_drop(&rank->hand, rank->task);
    rank->task = NULL;
    if (contest == supervisor_loaded(rank->supervisor) && !hand_has_contest(&rank->hand, contest)) {
        wire_put_int(&rank->outbox, NOTE_CASE_DONE);
        rank->linger_until_s = host_now_s() + linger_s;
    }
}

/* Returns how long there is nothing to do. */
static double work(Rank *rank, PollSet *set) {
    Error error;
    if (compile_pool_poll(rank->hand.compilers, &error) != STATUS_OK) {
        retire(rank, error.text, NULL);
        return 0;
    }
    compile_pool_watch(rank->hand.compilers, set);
    while (rank->task != NULL || take_task(rank)) {
        SupervisorEvent event = supervisor_step(rank->supervisor, &rank->outbox, &error);
        if (event == SUPERVISOR_BUSY) {
            return supervisor_watch(rank->supervisor, set);
        }
        if (event == SUPERVISOR_GPU_LOST) {
            retire(rank, error.text, supervisor_has_started(rank->supervisor) ? rank->task : NULL);
            return 0;
        }
        drop_task(rank);
    }
    TimeSpent *spent = &rank->sheet.spent;
    double lingering_s = rank->linger_until_s - host_now_s();
    bool compiling = rank->hand.batches.count > 0 && lingering_s <= 0;
    timesheet_switch(&rank->sheet, compiling ? &spent->compile_wait_s : &spent->idle_s);
    return lingering_s > 0 ? lingering_s : (double)INFINITY;
}

double rank_step(Rank *rank, PollSet *set) {
    double sleep_s = INFINITY;
    if (rank->stopped) {
        return sleep_s;
    }
    /* What fails after a signal may have failed of it, so nothing more is reported. */
    if (launcher_stop_signal() != 0 && !rank->signalled) {
        rank->signalled = true;
        supervisor_interrupt(rank->supervisor);
        wire_put_int(&rank->outbox, NOTE_SIGNALLED);
        wire_put_int(&rank->outbox, launcher_stop_signal());
    }
    if (rank->retired) {
        timesheet_switch(&rank->sheet, &rank->sheet.spent.idle_s);
        turns_give(&rank->crew->turns);
    } else if (!rank->signalled) {
        sleep_s = work(rank, set);
    }
    send_outbox(rank);
    return sleep_s;
}

CompilePool *rank_compilers(const Rank *rank) {
    return rank->hand.compilers;
}

bool rank_has_stopped(const Rank *rank) {
    return rank->stopped;
}

void rank_free(Rank *rank) {
    supervisor_free(rank->supervisor);
    hand_free(&rank->hand);
    buf_free(&rank->outbox);
    free(rank);
}
