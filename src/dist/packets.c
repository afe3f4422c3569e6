#include "dist/packets.h"

#include "dist/topology.h"

static size_t get_size(WireReader *in) {
    return wire_get_below(in, SIZE_MAX);
}

static bool get_bool(WireReader *in) {
    return wire_get_int(in) != 0;
}

void packet_put_membership(Buf *out, PacketKind kind, Membership membership) {
    wire_put_int(out, kind);
    wire_put_size(out, membership.team);
    wire_put_int(out, membership.term);
}

Membership packet_get_membership(WireReader *in) {
    Membership membership = {.team = get_size(in)};
    membership.term = wire_get_int(in);
    return membership;
}

void rank_change_write(Buf *out, const RankChange *change) {
    wire_put_int(out, change->kind);
    wire_put_size(out, change->rank);
    wire_put_text(out, change->reason);
    wire_put_int(out, change->term);
    wire_put_size(out, change->node);
    wire_put_size(out, change->gpu);
}

RankChange rank_change_read(WireReader *in, Arena *arena, size_t ranks) {
    RankChange change = {.kind = (ChangeKind)wire_get_below(in, CHANGE_KIND_COUNT)};
    change.rank = wire_get_below(in, ranks);
    change.reason = wire_get_text(in, arena);
    change.term = wire_get_int(in);
    change.node = wire_get_below(in, ranks);
    change.gpu = wire_get_below(in, ranks);
    return change;
}

static void put_options(Buf *out, const TuningOptions *options) {
    wire_put_int(out, options->search.kind);
    wire_put_int(out, (int64_t)options->search.budget);
    wire_put_real(out, options->search.share);
    wire_put_int(out, (int64_t)options->search.seed);
    wire_put_int(out, options->cache);
    wire_put_int(out, options->load);
    wire_put_real(out, options->timeout_s);
    wire_put_real(out, options->compile_timeout_s);
    for (size_t i = 0; i < OUTCOME_COUNT; i++) {
        wire_put_int(out, options->retries[i]);
    }
    wire_put_text(out, options->exec_line);
}

static void get_options(WireReader *in, Arena *arena, TuningOptions *options) {
    options->search.kind = (SearchKind)wire_get_below(in, SEARCH_KIND_COUNT);
    options->search.budget = (size_t)wire_get_int(in);
    options->search.share = wire_get_real(in);
    options->search.seed = (uint64_t)wire_get_int(in);
    options->cache = (CacheMode)wire_get_below(in, CACHE_MODE_COUNT);
    options->load = (Load)wire_get_below(in, LOAD_COUNT);
    options->timeout_s = wire_get_real(in);
    options->compile_timeout_s = wire_get_real(in);
    for (size_t i = 0; i < OUTCOME_COUNT; i++) {
        options->retries[i] = get_bool(in);
    }
    options->exec_line = wire_get_text(in, arena);
}

void appointment_write(Buf *out, const Appointment *appointment) {
    put_options(out, &appointment->options);
    wire_put_text(out, appointment->run);
    wire_put_size(out, appointment->team_count);
    rank_info_write(out, &appointment->gpu);
    for (size_t i = 0; i < SOURCE_COUNT; i++) {
        wire_put_int(out, appointment->has_source[i]);
    }
    wire_put_size(out, appointment->ranks.count);
    for (size_t i = 0; i < appointment->ranks.count; i++) {
        rank_change_write(out, &appointment->ranks.items[i]);
    }
    wire_put_int(out, appointment->takes_over);
    wire_put_int(out, appointment->finals);
    wire_put_int(out, appointment->heats);
}

void appointment_read(WireReader *in, Arena *arena, size_t ranks, Appointment *appointment) {
    *appointment = (Appointment){0};
    get_options(in, arena, &appointment->options);
    appointment->run = wire_get_text(in, arena);
    appointment->team_count = get_size(in);
    rank_info_read(in, arena, &appointment->gpu);
    for (size_t i = 0; i < SOURCE_COUNT; i++) {
        appointment->has_source[i] = get_bool(in);
    }
    for (size_t left = wire_get_count(in); left > 0; left--) {
        VEC_PUSH(arena, appointment->ranks, rank_change_read(in, arena, ranks));
    }
    appointment->takes_over = get_bool(in);
    appointment->finals = wire_get_int(in);
    appointment->heats = wire_get_int(in);
}

void team_plan_write(Buf *out, const TeamPlan *plan) {
    wire_put_int(out, (int64_t)plan->trials);
    wire_put_int(out, plan->has_work);
    wire_put_int(out, plan->lists);
    wire_put_size(out, plan->reused);
    wire_put_size(out, plan->leading_candidates);
    wire_put_strings(out, &plan->missing_libraries);
}

TeamPlan team_plan_read(WireReader *in, Arena *arena) {
    TeamPlan plan = {.trials = (size_t)wire_get_int(in)};
    plan.has_work = get_bool(in);
    plan.lists = get_bool(in);
    plan.reused = get_size(in);
    plan.leading_candidates = get_size(in);
    plan.missing_libraries = wire_get_strings(in, arena);
    return plan;
}

void team_state_write(Buf *out, const TeamState *state) {
    wire_put_size(out, state->changes);
    wire_put_int(out, state->load.has_tasks);
    wire_put_int(out, state->load.lacks_witness);
    wire_put_size(out, state->load.spare_tasks);
    wire_put_size(out, state->load.idle.count);
    for (size_t i = 0; i < state->load.idle.count; i++) {
        wire_put_size(out, state->load.idle.items[i]);
    }
}

TeamState team_state_read(WireReader *in, size_t ranks) {
    TeamState state = {.changes = get_size(in)};
    state.load.has_tasks = get_bool(in);
    state.load.lacks_witness = get_bool(in);
    state.load.spare_tasks = get_size(in);
    for (size_t left = wire_get_count(in); left > 0; left--) {
        VEC_PUSH(NULL, state.load.idle, wire_get_below(in, ranks));
    }
    return state;
}

void team_outcome_write(Buf *out, const TeamOutcome *outcome) {
    wire_put_int(out, outcome->is_done);
    wire_put_size(out, outcome->unwon);
    wire_put_text(out, outcome->first_unwon);
    wire_put_size(out, outcome->relative_times.count);
    for (size_t i = 0; i < outcome->relative_times.count; i++) {
        wire_put_size(out, outcome->relative_times.items[i].rank);
        wire_put_real(out, outcome->relative_times.items[i].ratio);
    }
}

TeamOutcome team_outcome_read(WireReader *in, Arena *arena, size_t ranks) {
    TeamOutcome outcome = {.is_done = get_bool(in)};
    outcome.unwon = get_size(in);
    outcome.first_unwon = wire_get_text(in, arena);
    for (size_t left = wire_get_count(in); left > 0; left--) {
        size_t rank = wire_get_below(in, ranks);
        VEC_PUSH(arena, outcome.relative_times, (RelativeTime){rank, wire_get_real(in)});
    }
    return outcome;
}

#define SPENT(member) FIELD(TimeSpent, member, #member, REAL)
static const Field spent_fields[] = {TIME_SPENT_FIELDS(SPENT)};

void exit_packet_write(Buf *out, const TimeSpent *spent) {
    wire_put_int(out, PACKET_EXIT);
    fields_write(out, spent_fields, COUNT_OF(spent_fields), spent);
}

TimeSpent exit_packet_read(WireReader *in) {
    TimeSpent spent = {0};
    fields_read(in, NULL, spent_fields, COUNT_OF(spent_fields), &spent);
    return spent;
}
