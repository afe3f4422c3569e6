#include "dist/leader.h"

#include "dist/team_progress.h"
#include "store/record_batch.h"
#include "sweep/sweep_wire.h"
#include "util/host.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Rank 0 pays for each packet, so records that follow each other closely are sent together. */
static const double batch_interval_s = 0.05;
static const double state_interval_s = 0.25;
/* A report of progress looks at every case, so a large team makes fewer. */
static const double progress_interval_s_per_case = 1e-4;

/* --reuse adds all its trials in one step, and MPI counts a message's bytes in an int. */
enum { MAX_BATCH_BYTES = 4 << 20 };

struct Leader {
    Comm *comm;
    size_t team;
    Appointment appointment;
    Sweep sweep;
    Results sources[SOURCE_COUNT];
    RunContext run;
    DeviceGroups groups;
    Scheduler *scheduler; /* NULL before the appointment, and after a failure */
    /* By rank. */
    int64_t *terms; /* 0 for one that is not in the team */
    bool *is_sick;

    RecordBatch batch;
    Buf reports; /* they follow the batch, so rank 0 has the records that they speak of */
    double batch_due_s;
    TeamState state; /* as last reported, but for `changes` */
    double state_due_s;
    ProgressMemory progress;
    double progress_due_s;
    bool has_news;
    bool has_new_outcome;
};

Leader *leader_make(Comm *comm, size_t team) {
    Leader *leader = mem_alloc(1, sizeof *leader);
    *leader = (Leader){.comm = comm, .team = team};
    return leader;
}

static void send_tasks(void *transport, size_t rank, Buf *messages) {
    Leader *leader = transport;
    Buf packet = {0};
    packet_put_membership(&packet, PACKET_TASKS, (Membership){leader->team, leader->terms[rank]});
    buf_add(&packet, buf_text(messages), messages->size);
    buf_free(messages);
    comm_send(leader->comm, rank, &packet);
}

static void send_reports(Leader *leader) {
    Buf packet = {0};
    wire_put_int(&packet, PACKET_REPORTS);
    wire_put_size(&packet, leader->team);
    if (!record_batch_is_empty(&leader->batch)) {
        wire_put_int(&packet, REPORT_RECORDS);
        wire_put_int(&packet, leader->run.finals);
        wire_put_int(&packet, leader->run.heats.count);
        record_batch_put(&leader->batch, &packet);
        leader->batch_due_s = leader->comm->rank == 0 ? 0 : host_now_s() + batch_interval_s;
    }
    buf_add(&packet, buf_text(&leader->reports), leader->reports.size);
    buf_clear(&leader->reports);
    comm_send(leader->comm, 0, &packet);
}

static void add_record(void *sink, RecordKind kind, const void *record) {
    Leader *leader = sink;
    record_batch_add(&leader->batch, kind, record);
    results_add(&leader->sources[SOURCE_RESULT], kind, record);
}

static size_t add_trial(void *sink, const TrialRecord *record) {
    Leader *leader = sink;
    leader->has_new_outcome = true;
    record_batch_add(&leader->batch, RECORD_TRIAL, record);
    if (leader->batch.trial_bytes >= MAX_BATCH_BYTES) {
        send_reports(leader);
    }
    return results_add(&leader->sources[SOURCE_RESULT], RECORD_TRIAL, record);
}

static void fail(Leader *leader, Status status, const Error *error) {
    wire_put_int(&leader->reports, REPORT_FAILURE);
    wire_put_int(&leader->reports, status);
    wire_put_text(&leader->reports, error->text);
    send_reports(leader);
    scheduler_free(leader->scheduler);
    leader->scheduler = NULL;
}

/* The empty packet makes the rank follow this leader. */
static void greet(Leader *leader, const RankChange *change) {
    leader->groups.ranks[change->rank] = (RankInfo){.node = change->node, .gpu = change->gpu};
    leader->terms[change->rank] = change->term;
    send_tasks(leader, change->rank, &(Buf){0});
}

static void make_team(Leader *leader) {
    const Appointment *appointment = &leader->appointment;
    Arena *arena = &leader->run.arena;
    size_t size = leader->comm->size;
    leader->terms = ARENA_NEW(arena, int64_t, size);
    leader->run.is_sick = leader->is_sick = ARENA_NEW(arena, bool, size);
    leader->groups =
        (DeviceGroups){&leader->run, &leader->sweep, ARENA_NEW(arena, RankInfo, size), size, {0}};
    DeviceGroup group = {.first = &appointment->gpu};
    for (size_t i = 0; i < appointment->ranks.count; i++) {
        const RankChange *change = &appointment->ranks.items[i];
        if (change->kind == CHANGE_SICK) {
            leader->is_sick[change->rank] = true;
        } else {
            greet(leader, change);
            VEC_PUSH(arena, group.ranks, change->rank);
        }
    }
    VEC_PUSH(arena, leader->groups.all, group);
}

static void fill_run_context(Leader *leader) {
    const Appointment *appointment = &leader->appointment;
    RunContext *run = &leader->run;
    run->results = &leader->sources[SOURCE_RESULT];
    run->add_trial = add_trial;
    run->add_record = add_record;
    run->sink = leader;
    run->reused = appointment->has_source[SOURCE_REUSED] ? &leader->sources[SOURCE_REUSED] : NULL;
    run->id = appointment->run;
    run->exec_line = appointment->options.exec_line;
    run->finals = appointment->finals;
    run->heats.count = appointment->heats;
    run->team = (int64_t)leader->team;
    run->other_teams = (int64_t)appointment->team_count - 1;
    run->is_taken_over = appointment->takes_over;
    run->load = leader->progress.estimator.load = appointment->options.load;
    run->timeout_s = appointment->options.timeout_s;
    run->compile_timeout_s = appointment->options.compile_timeout_s;
    run->retries = appointment->options.retries;
}

/* Those that the team's earlier leaders had made, which its tuners now take for an earlier run's.
 */
static int64_t count_inherited_trials(const RunContext *run) {
    int64_t count = 0;
    for (size_t i = 0; i < run->results->trials.count; i++) {
        const TrialRecord *trial = &run->results->trials.items[i];
        count += trial->kind == TRIAL_PLAIN && trial->superseded == 0 && trial->kernel[0] != '\0' &&
                 strcmp(trial->run, run->id) == 0;
    }
    return count;
}

static Status plan_cases(Leader *leader, Error *error) {
    const Appointment *appointment = &leader->appointment;
    DeviceGroups *groups = &leader->groups;
    TRY(groups_start_tuners(groups, appointment->options.search, error));
    groups_choose_timers(groups, appointment->gpu.timer, appointment->options.cache);
    size_t kept = leader->run.results->trials.count;
    groups_resume(groups);
    leader->progress.inherited_trials = count_inherited_trials(&leader->run);
    TeamPlan plan = {.reused = leader->run.results->trials.count - kept,
                     .missing_libraries = groups->all.items->missing_libraries};
    if (appointment->has_source[SOURCE_FINALS_FROM]) {
        plan.leading_candidates =
            groups_enter_leaders(groups, &leader->sources[SOURCE_FINALS_FROM]);
    }
    TunerStatus status = group_status(groups->all.items);
    plan.trials = status.planned;
    plan.has_work = status.planned > 0 || status.prepared > 0;
    plan.lists = status.lists;
    wire_put_int(&leader->reports, REPORT_PLAN);
    team_plan_write(&leader->reports, &plan);
    return STATUS_OK;
}

static Status take_appointment(Leader *leader, WireReader *in, Error *error) {
    send_reports(leader); /* rank 0 waits for this before it appoints further leaders */
    appointment_read(in, &leader->run.arena, leader->comm->size, &leader->appointment);
    TRY(sweep_wire_read(in, &leader->sweep, error));
    fill_run_context(leader);
    make_team(leader);
    TRY(plan_cases(leader, error));
    leader->scheduler = scheduler_start(&leader->groups, send_tasks, leader);
    leader->has_news = leader->has_new_outcome = true;
    return STATUS_OK;
}

/* Ranking asks whether a GPU is retired. Rank 0 writes the record that is kept. */
static void note_retired(Leader *leader, const RankChange *change) {
    Results *results = &leader->sources[SOURCE_RESULT];
    DeviceRecord device = *results_find_device(results, leader->run.id, (int64_t)change->rank);
    device.retired = change->reason;
    results_add(results, RECORD_DEVICE, &device);
    leader->is_sick[change->rank] |= change->kind == CHANGE_SICK;
    leader->has_new_outcome = true;
}

static void report_retired(Leader *leader, const RankChange *change) {
    note_retired(leader, change);
    wire_put_int(&leader->reports, REPORT_RETIRED);
    rank_change_write(&leader->reports, change);
}

static void report_sick(Leader *leader) {
    RankChange change = {.kind = CHANGE_SICK};
    while (scheduler_take_sick(leader->scheduler, &change.rank, &change.reason)) {
        report_retired(leader, &change);
    }
}

static void take_change(Leader *leader, const RankChange *change) {
    if (change->kind == CHANGE_JOINS) {
        greet(leader, change);
        scheduler_add_rank(leader->scheduler, change->rank);
        return;
    }
    bool is_newly_sick = change->kind == CHANGE_SICK && !leader->is_sick[change->rank];
    if (change->kind != CHANGE_LEAVES) {
        note_retired(leader, change);
    }
    if (is_newly_sick) {
        scheduler_discard_rank(leader->scheduler, change->rank);
    } else {
        scheduler_retire(leader->scheduler, change->rank, -1);
    }
    leader->terms[change->rank] = 0;
    report_sick(leader);
}

void leader_on_order(Leader *leader, PacketKind kind, WireReader *in) {
    if (kind == PACKET_RECORDS) {
        Results *results = &leader->sources[wire_get_below(in, SOURCE_COUNT)];
        while (in->left > 0 && !in->damaged) {
            record_batch_read(in, results);
        }
    } else if (kind == PACKET_APPOINTMENT) {
        Error error;
        Status status = take_appointment(leader, in, &error);
        if (status != STATUS_OK) {
            fail(leader, status, &error);
        }
    } else if (leader->scheduler != NULL) {
        Arena scratch = {0};
        RankChange change = rank_change_read(in, &scratch, leader->comm->size);
        take_change(leader, &change);
        arena_free(&scratch);
        leader->state.changes++;
        leader->state_due_s = 0;
        leader->has_news = true;
    }
}

void leader_on_results(Leader *leader, size_t rank, int64_t term, WireReader *in) {
    if (leader->scheduler == NULL || term != leader->terms[rank]) {
        return;
    }
    leader->has_news = true;
    while (in->left > 0 && !in->damaged) {
        MsgKind kind = (MsgKind)wire_get_below(in, MSG_KIND_COUNT);
        if (kind == MSG_RETIRED) {
            const char *reason = wire_get_text(in, &leader->run.arena);
            report_retired(leader,
                           &(RankChange){.kind = CHANGE_RETIRED, .rank = rank, .reason = reason});
            scheduler_retire(leader->scheduler, rank, wire_get_int(in));
        } else {
            scheduler_on_message(leader->scheduler, rank, kind, in);
        }
        report_sick(leader);
    }
}

static void report_outcome(Leader *leader) {
    Arena scratch = {0};
    const DeviceGroup *group = leader->groups.all.items;
    TeamOutcome outcome = {.is_done = group_status(group).done};
    StringList unwon = {0};
    if (outcome.is_done) {
        group_list_unwon(&scratch, group, &unwon);
    }
    outcome.unwon = unwon.count;
    outcome.first_unwon = unwon.count > 0 ? unwon.items[0] : "";
    const double *relative = groups_relative_times(&scratch, &leader->groups);
    for (size_t rank = 0; rank < leader->comm->size; rank++) {
        if (!isnan(relative[rank])) {
            VEC_PUSH(&scratch, outcome.relative_times, (RelativeTime){rank, relative[rank]});
        }
    }
    wire_put_int(&leader->reports, REPORT_OUTCOME);
    team_outcome_write(&leader->reports, &outcome);
    leader->has_new_outcome = false;
    arena_free(&scratch);
}

static void report_state(Leader *leader) {
    scheduler_load(leader->scheduler, &leader->state.load);
    wire_put_int(&leader->reports, REPORT_STATE);
    team_state_write(&leader->reports, &leader->state);
    leader->state_due_s = host_now_s() + state_interval_s;
    leader->has_news = false;
}

static void report_progress(Leader *leader) {
    wire_put_int(&leader->reports, REPORT_PROGRESS);
    team_progress_write(&leader->reports, leader->scheduler, &leader->progress);
    leader->progress_due_s =
        host_now_s() + progress_interval_s_per_case * (double)leader->sweep.cases.count;
}

void leader_step(Leader *leader) {
    if (leader->scheduler == NULL) {
        return;
    }
    Error error;
    Status status = scheduler_step(leader->scheduler, &error);
    if (status != STATUS_OK) {
        fail(leader, status, &error);
        return;
    }
    double now_s = host_now_s();
    bool is_idle = scheduler_is_idle(leader->scheduler);
    leader->has_new_outcome |= !is_idle;
    bool is_due = is_idle || now_s >= leader->state_due_s;
    if (leader->has_new_outcome && (is_idle || (is_due && now_s >= leader->progress_due_s))) {
        report_progress(leader);
    }
    if (is_idle && leader->has_new_outcome) {
        report_outcome(leader);
    }
    if (is_due && (leader->has_news || !is_idle)) {
        report_state(leader);
    }
    if (leader->reports.size > 0 ||
        (!record_batch_is_empty(&leader->batch) && now_s >= leader->batch_due_s)) {
        send_reports(leader);
    }
}

/* The records go first, since the outcome takes a while and the job may be about to be killed. */
void leader_stop(Leader *leader) {
    if (leader->scheduler != NULL && (leader->has_news || leader->has_new_outcome)) {
        send_reports(leader);
        report_outcome(leader);
        report_state(leader);
        send_reports(leader);
    }
}

void leader_free(Leader *leader) {
    if (leader == NULL) {
        return;
    }
    scheduler_free(leader->scheduler);
    groups_free(&leader->groups);
    for (size_t i = 0; i < SOURCE_COUNT; i++) {
        results_free(&leader->sources[i]);
    }
    sweep_free(&leader->sweep);
    record_batch_free(&leader->batch);
    buf_free(&leader->reports);
    free(leader->state.load.idle.items);
    arena_free(&leader->run.arena);
    free(leader);
}
