#include "dist/executor/executor.h"

#include "dist/launcher.h"
#include "util/host.h"

#include <math.h>
#include <stdlib.h>

/* How long a rank keeps a finished case loaded, for the scheduler to send its final. */
static const double linger_s = 0.03;

struct Executor {
    Topology *topology;
    LocalQueue queue;
    Supervisor *supervisor;
    QueuedTask *task; /* the supervisor's, or NULL */
    double linger_until_s;
    Timesheet timesheet;
    Buf outbox;
    bool retired;
    bool stopped;
    bool signalled;
};

/* `suspect` is the task that may have broken the GPU, or NULL. */
static void retire(Executor *executor, const char *reason, const QueuedTask *suspect) {
    wire_put_int(&executor->outbox, MSG_RETIRED);
    wire_put_text(&executor->outbox, reason);
    wire_put_int(&executor->outbox, suspect == NULL ? -1 : (int64_t)suspect->message->id);
    executor->retired = true;
    supervisor_release_gpu(executor->supervisor);
}

Executor *executor_start(Topology *topology, const ExecutorOptions *options) {
    Executor *executor = mem_alloc(1, sizeof *executor);
    const RankInfo *me = &topology->ranks[comm_rank(topology->comm)];
    *executor = (Executor){.topology = topology,
                           .supervisor = supervisor_start(topology, options, &executor->timesheet),
                           .timesheet = {.running = &executor->timesheet.spent.startup_s,
                                         .since_s = options->started_s},
                           .retired = me->fault[0] != '\0'};
    CompileOptions compile = options->compile;
    compile.device = &me->device;
    compile.jobs = compile.jobs == 0 ? me->cores : compile.jobs;
    Error error;
    if (!executor->retired &&
        compile_pool_start(&compile, &executor->queue.compilers, &error) != STATUS_OK) {
        retire(executor, error.text, NULL);
    }
    return executor;
}

static void send_outbox(Executor *executor) {
    if (executor->outbox.size > 0) {
        comm_send(executor->topology->comm, 0, &executor->outbox);
    }
}

static void send_exit(Executor *executor) {
    timesheet_switch(&executor->timesheet, NULL);
    if (executor->queue.compilers != NULL) {
        executor->timesheet.spent.compile_s =
            compile_pool_totals(executor->queue.compilers).compile_s;
    }
    send_outbox(executor);
    exit_message_write(&executor->outbox, &executor->timesheet.spent);
    send_outbox(executor);
    executor->stopped = true;
}

void executor_on_message(Executor *executor, MsgKind kind, WireReader *in) {
    if (kind == MSG_STOP) {
        send_exit(executor);
    } else if (executor->retired) {
        in->left = 0; /* MSG_RETIRED is on its way, so these tasks will go elsewhere */
    } else if (kind == MSG_SOURCE) {
        local_queue_add_source(&executor->queue, in);
    } else if (kind == MSG_BATCH) {
        local_queue_add_batch(&executor->queue, in);
    } else if (kind == MSG_STEAL) {
        local_queue_return_half(&executor->queue, executor->task, &executor->outbox);
    } else if (kind == MSG_CASE_ACK) {
        executor->linger_until_s = 0;
    }
}

static bool take_task(Executor *executor) {
    size_t loaded = supervisor_loaded(executor->supervisor);
    QueuedTask *next = local_queue_pick(&executor->queue, loaded);
    if (next == NULL ||
        (next->queued->batch.tuner != loaded && host_now_s() < executor->linger_until_s)) {
        return false;
    }
    executor->task = next;
    supervisor_take(executor->supervisor, next);
    return true;
}

static void drop_task(Executor *executor) {
    size_t tuner = executor->task->queued->batch.tuner;
    local_queue_drop(&executor->queue, executor->task);
    executor->task = NULL;
    if (tuner == supervisor_loaded(executor->supervisor) &&
        !local_queue_has_tuner(&executor->queue, tuner)) {
        wire_put_int(&executor->outbox, MSG_CASE_DONE);
        executor->linger_until_s = host_now_s() + linger_s;
    }
}

/* Returns how long there is nothing to do. */
static double work(Executor *executor, PollSet *set) {
    Error error;
    if (compile_pool_poll(executor->queue.compilers, &error) != STATUS_OK) {
        retire(executor, error.text, NULL);
        return 0;
    }
    compile_pool_watch(executor->queue.compilers, set);
    while (executor->task != NULL || take_task(executor)) {
        SupervisorEvent event = supervisor_step(executor->supervisor, &executor->outbox, &error);
        if (event == SUPERVISOR_BUSY) {
            return supervisor_watch(executor->supervisor, set);
        }
        if (event == SUPERVISOR_GPU_LOST) {
            retire(executor, error.text,
                   supervisor_has_started(executor->supervisor) ? executor->task : NULL);
            return 0;
        }
        drop_task(executor);
    }
    TimeSpent *spent = &executor->timesheet.spent;
    double lingering_s = executor->linger_until_s - host_now_s();
    bool compiling = executor->queue.batches.count > 0 && lingering_s <= 0;
    timesheet_switch(&executor->timesheet, compiling ? &spent->compile_wait_s : &spent->idle_s);
    return lingering_s > 0 ? lingering_s : (double)INFINITY;
}

double executor_step(Executor *executor, PollSet *set) {
    double sleep_s = INFINITY;
    if (executor->stopped) {
        return sleep_s;
    }
    /* What fails after a signal may have failed because of it, so nothing more is reported. */
    if (launcher_stop_signal() != 0 && !executor->signalled) {
        executor->signalled = true;
        supervisor_interrupt(executor->supervisor);
        wire_put_int(&executor->outbox, MSG_SIGNALLED);
        wire_put_int(&executor->outbox, launcher_stop_signal());
    }
    if (executor->retired) {
        timesheet_switch(&executor->timesheet, &executor->timesheet.spent.idle_s);
        gpu_lock_release(&executor->topology->gpu_lock);
    } else if (!executor->signalled) {
        sleep_s = work(executor, set);
    }
    send_outbox(executor);
    return sleep_s;
}

CompilePool *executor_compilers(const Executor *executor) {
    return executor->queue.compilers;
}

bool executor_has_stopped(const Executor *executor) {
    return executor->stopped;
}

void executor_free(Executor *executor) {
    supervisor_free(executor->supervisor);
    local_queue_free(&executor->queue);
    buf_free(&executor->outbox);
    free(executor);
}
