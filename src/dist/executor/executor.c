#include "dist/executor/executor.h"

#include "util/host.h"
#include "util/stop.h"

#include <math.h>

/* How long a rank keeps a finished case loaded, for the scheduler to send its final. */
static const double linger_s = 0.03;

/* `suspect` is the task that may have broken the GPU, or NULL. */
static void report_retired(Executor *executor, const QueuedTask *suspect) {
    wire_put_int(&executor->outbox, MSG_RETIRED);
    wire_put_text(&executor->outbox, executor->fault.text);
    wire_put_int(&executor->outbox, suspect == NULL ? -1 : (int64_t)suspect->message->id);
}

static void retire(Executor *executor, const char *reason, const QueuedTask *suspect) {
    error_set(&executor->fault, STATUS_FAILED, "%s", reason);
    report_retired(executor, suspect);
    executor->retired = true;
    supervisor_release_gpu(&executor->supervisor);
}

void executor_start(Executor *executor, Topology *topology, const ExecutorOptions *options) {
    *executor = (Executor){.topology = topology, .retired = topology->me->fault[0] != '\0'};
    supervisor_start(&executor->supervisor, topology, options);
    Error error;
    if (!executor->retired &&
        topology_start_compilers(topology, options->compile, &executor->queue.compilers, &error) !=
            STATUS_OK) {
        retire(executor, error.text, NULL);
    }
}

static void send_outbox(Executor *executor) {
    if (executor->outbox.size > 0 && executor->membership.term > 0) {
        Buf packet = {0};
        packet_put_membership(&packet, PACKET_RESULTS, executor->membership);
        buf_add(&packet, executor->outbox.data, executor->outbox.size);
        buf_clear(&executor->outbox);
        comm_send(executor->topology->comm, executor->leader, &packet);
    }
}

void executor_stop(Executor *executor) {
    Timesheet *sheet = &executor->supervisor.sheet;
    timesheet_switch(sheet, NULL);
    if (executor->queue.compilers != NULL) {
        sheet->spent.compile_s = compile_pool_totals(executor->queue.compilers).compile_s;
    }
    Buf packet = {0};
    exit_packet_write(&packet, &sheet->spent);
    comm_send(executor->topology->comm, 0, &packet);
    executor->stopped = true;
}

static void take_message(Executor *executor, MsgKind kind, WireReader *in) {
    if (executor->retired) {
        in->left = 0; /* the scheduler knows, or soon will, and sends these tasks elsewhere */
    } else if (kind == MSG_SICK) {
        error_set(&executor->fault, STATUS_FAILED, "it fails where other GPUs pass");
        executor->retired = true;
        supervisor_release_gpu(&executor->supervisor);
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

/* The last leader has given this rank's tasks to others, or is lost. If this rank has just retired,
 * that leader may not have heard. */
static void follow(Executor *executor, size_t leader, Membership membership) {
    supervisor_forget_cases(&executor->supervisor, executor->task != NULL);
    local_queue_clear(&executor->queue);
    buf_clear(&executor->outbox);
    executor->task = NULL;
    executor->linger_until_s = 0;
    executor->leader = leader;
    executor->membership = membership;
    if (executor->retired) {
        report_retired(executor, NULL);
    }
}

void executor_on_packet(Executor *executor, size_t from, WireReader *in) {
    Membership membership = packet_get_membership(in);
    if (membership.term > executor->membership.term) {
        follow(executor, from, membership);
    }
    while (membership.term == executor->membership.term && in->left > 0 && !in->damaged) {
        take_message(executor, (MsgKind)wire_get_below(in, MSG_RESULT), in);
    }
}

static bool take_task(Executor *executor) {
    size_t loaded = executor->supervisor.loaded;
    QueuedTask *next = local_queue_pick(&executor->queue, loaded);
    if (next == NULL ||
        (next->queued->batch.tuner != loaded && host_now_s() < executor->linger_until_s)) {
        return false;
    }
    executor->task = next;
    supervisor_take(&executor->supervisor, next);
    return true;
}

static void drop_task(Executor *executor) {
    size_t tuner = executor->task->queued->batch.tuner;
    local_queue_drop(&executor->queue, executor->task);
    executor->task = NULL;
    if (tuner == executor->supervisor.loaded && !local_queue_has_tuner(&executor->queue, tuner)) {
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
    Supervisor *supervisor = &executor->supervisor;
    while (executor->task != NULL || take_task(executor)) {
        if (supervisor_step(supervisor, &executor->outbox)) {
            drop_task(executor);
        } else if (supervisor->is_lost) {
            retire(executor, supervisor->loss.text,
                   supervisor->has_started ? executor->task : NULL);
            return 0;
        } else {
            return supervisor_watch(supervisor, set);
        }
    }
    TimeSpent *spent = &supervisor->sheet.spent;
    double lingering_s = executor->linger_until_s - host_now_s();
    bool compiling = executor->queue.batches.count > 0 && lingering_s <= 0;
    timesheet_switch(&supervisor->sheet, compiling ? &spent->compile_wait_s : &spent->idle_s);
    return lingering_s > 0 ? lingering_s : (double)INFINITY;
}

double executor_step(Executor *executor, PollSet *set) {
    double sleep_s = INFINITY;
    if (executor->stopped) {
        return sleep_s;
    }
    /* What fails after a signal may have failed because of it, so nothing more is reported. */
    if (stop_requested() && !executor->is_halted) {
        executor->is_halted = true;
        /* A worker takes longer to end than a program, and so is left until later. */
        external_runner_stop(executor->supervisor.runner);
    }
    if (executor->retired) {
        timesheet_switch(&executor->supervisor.sheet, &executor->supervisor.sheet.spent.idle_s);
        gpu_lock_release(&executor->topology->gpu_lock);
    } else if (!executor->is_halted) {
        sleep_s = work(executor, set);
    }
    send_outbox(executor);
    return sleep_s;
}

void executor_free(Executor *executor) {
    supervisor_free(&executor->supervisor);
    local_queue_free(&executor->queue);
    buf_free(&executor->outbox);
}
