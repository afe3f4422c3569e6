#include "dist/teams.h"

#include "dist/team_progress.h"
#include "sweep/sweep_wire.h"
#include "util/host.h"
#include "util/stats.h"
#include "util/suggest.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* A leader has room for twice as many of the fastest GPUs, which it may be lent. */
    DEFAULT_TEAM_SIZE = 32,
    /* An appointment lies in rank 0's memory until its leader has taken it. */
    MAX_UNANSWERED = 8,
    RECORDS_PACKET_BYTES = 16 << 20,
};

Status teams_read_size(size_t *team_size, Error *error) {
    static const char variable[] = "HIPSWEEP_TEAM_SIZE";
    const char *text = host_variable(variable);
    int64_t size = DEFAULT_TEAM_SIZE;
    if (text[0] != '\0' && (!parse_int(text, &size) || size < 2)) {
        return error_at(error, (SourceLoc){variable, 0},
                        "must be a number of ranks from 2, not '%.100s'", text);
    }
    *team_size = (size_t)size;
    return STATUS_OK;
}

void teams_start(Teams *teams, size_t team_size) {
    teams->team_size = team_size;
    roster_form(&teams->roster, teams->groups, team_size);
    teams->links = ARENA_NEW(&teams->arena, TeamLink, teams->roster.teams.count);
    teams->ranks = ARENA_NEW(&teams->arena, RankState, teams->comm->size);
    teams->has_news = true;
}

/* Each new leader takes over from the journal, and numbers its finals and heats above all so far.
 */
void teams_start_again(Teams *teams) {
    Roster old = teams->roster;
    TeamLink fresh = {.appointments = 1};
    for (size_t i = 0; i < old.teams.count; i++) {
        TeamLink *link = &teams->links[i];
        fresh.finals = link->finals > fresh.finals ? link->finals : fresh.finals;
        fresh.heats = link->heats > fresh.heats ? link->heats : fresh.heats;
        arena_free(&link->outcome_arena);
    }
    /* There are never fewer teams than before, so these counts give higher numbers. */
    roster_form(&teams->roster, teams->groups, teams->team_size);
    teams->links = ARENA_NEW(&teams->arena, TeamLink, teams->roster.teams.count);
    for (size_t i = 0; i < teams->roster.teams.count; i++) {
        teams->links[i] = fresh;
    }
    for (size_t rank = 0; rank < teams->comm->size; rank++) {
        teams->ranks[rank].teams_led = 0;
        if (old.team_of[rank] == NO_TEAM) {
            roster_remove(&teams->roster, rank);
        }
    }
    roster_free(&old);
    teams->has_news = true;
}

static Buf begin_order(PacketKind kind, size_t team) {
    Buf packet = {0};
    wire_put_int(&packet, kind);
    wire_put_size(&packet, team);
    return packet;
}

/* Of the ranks that lead the fewest teams, one of the team's own, or else any. Each team starts to
 * look at another place, so that the leaders are spread over the nodes. Rank 0 is the last resort.
 */
static size_t choose_leader(const Teams *teams, size_t index) {
    const Team *team = &teams->roster.teams.items[index];
    size_t own = team->ranks.count;
    size_t start = index * own / teams->roster.teams.count;
    size_t best = 0;
    for (size_t i = 0; i < own + teams->comm->size; i++) {
        size_t rank = i < own ? team->ranks.items[(start + i) % own] : i - own;
        if (rank != 0 && !comm_is_lost(teams->comm, rank) &&
            (best == 0 || teams->ranks[rank].teams_led < teams->ranks[best].teams_led)) {
            best = rank;
        }
        if (best != 0 && teams->ranks[best].teams_led == 0) {
            break;
        }
    }
    return best;
}

static Status send_records(Teams *teams, size_t index, RecordSource source, Error *error) {
    const Team *team = &teams->roster.teams.items[index];
    const ResultStore *store = teams->sources[source];
    Status status = STATUS_OK;
    size_t next = 0;
    do {
        Buf packet = begin_order(PACKET_RECORDS, index);
        wire_put_int(&packet, source);
        if (next == 0) {
            store_put_context(store, &packet);
        }
        while (next < team->cases.count && status == STATUS_OK) {
            const Case *c = &teams->groups->sweep->cases.items[team->cases.items[next++]];
            if (store_has_trials(store, c->key.hex)) {
                status = store_put_case(store, c->key.hex, &packet, error);
            }
            if (packet.size >= RECORDS_PACKET_BYTES) {
                break;
            }
        }
        comm_send(teams->comm, teams->links[index].leader, &packet);
    } while (next < team->cases.count && status == STATUS_OK);
    return status;
}

static RankChange joining(Teams *teams, size_t rank) {
    const RankInfo *info = &teams->groups->ranks[rank];
    return (RankChange){CHANGE_JOINS, rank, "", ++teams->terms, info->node, info->gpu};
}

static void send_appointment(Teams *teams, size_t index) {
    const Team *team = &teams->roster.teams.items[index];
    const TeamLink *link = &teams->links[index];
    Appointment appointment = {.options = *teams->options,
                               .run = teams->run,
                               .team_count = teams->roster.teams.count,
                               .gpu = *team->group->first,
                               .takes_over = link->appointments > 1,
                               .finals = link->finals,
                               .heats = link->heats};
    for (size_t i = 0; i < SOURCE_COUNT; i++) {
        appointment.has_source[i] = teams->sources[i] != NULL;
    }
    for (size_t i = 0; i < team->ranks.count; i++) {
        VEC_PUSH(NULL, appointment.ranks, joining(teams, team->ranks.items[i]));
    }
    for (size_t rank = 0; rank < teams->comm->size; rank++) {
        if (teams->ranks[rank].is_sick) {
            VEC_PUSH(NULL, appointment.ranks, (RankChange){.kind = CHANGE_SICK, .rank = rank});
        }
    }
    Buf packet = begin_order(PACKET_APPOINTMENT, index);
    appointment_write(&packet, &appointment);
    sweep_wire_write(&packet, teams->groups->sweep, team->cases.items, team->cases.count);
    comm_send(teams->comm, link->leader, &packet);
    free(appointment.ranks.items);
}

/* A leader that takes over resumes from the journal, as a later run would. */
static Status appoint(Teams *teams, size_t index, Error *error) {
    TeamLink *link = &teams->links[index];
    link->leader = choose_leader(teams, index);
    link->is_appointed = true;
    link->has_answered = false;
    link->changes = 0;
    teams->ranks[link->leader].teams_led++;
    link->appointments++;
    for (RecordSource source = 0; source < SOURCE_COUNT; source++) {
        TRY(teams->sources[source] == NULL ? STATUS_OK : send_records(teams, index, source, error));
    }
    send_appointment(teams, index);
    return STATUS_OK;
}

/* A team that has no leader hears of it with the appointment. */
static void send_change(Teams *teams, size_t index, RankChange change) {
    TeamLink *link = &teams->links[index];
    teams->roster.teams.items[index].is_current = false;
    if (link->is_appointed) {
        Buf packet = begin_order(PACKET_CHANGE, index);
        rank_change_write(&packet, &change);
        link->changes++;
        if (!teams->is_stopped) {
            comm_send(teams->comm, link->leader, &packet);
        }
        buf_free(&packet);
    }
}

/* A sick GPU may have worked in any team of its model. */
static void retire(Teams *teams, RankChange change) {
    teams->on_retired(teams->context, change.rank, change.reason);
    bool is_news = change.kind == CHANGE_SICK
                       ? !teams->ranks[change.rank].is_sick
                       : teams->roster.team_of[change.rank] != NO_TEAM && !teams->is_stopped;
    if (!is_news) {
        return;
    }
    teams->ranks[change.rank].is_sick |= change.kind == CHANGE_SICK;
    roster_remove(&teams->roster, change.rank);
    for (size_t i = 0; i < teams->roster.teams.count; i++) {
        const char *model = teams->roster.teams.items[i].group->first->model;
        if (strcmp(model, teams->groups->ranks[change.rank].model) == 0) {
            send_change(teams, i, change);
        }
    }
}

void teams_lose_rank(Teams *teams, size_t rank, const char *reason) {
    for (size_t i = 0; i < teams->roster.teams.count && !teams->is_stopped; i++) {
        Team *team = &teams->roster.teams.items[i];
        if (teams->links[i].is_appointed && teams->links[i].leader == rank) {
            teams->links[i].is_appointed = false;
            team->is_current = false;
            team->load.has_tasks = true;
        }
    }
    retire(teams, (RankChange){.kind = CHANGE_RETIRED, .rank = rank, .reason = reason});
    teams->has_news = true;
}

static void take_state(Teams *teams, size_t index, TeamState state) {
    Team *team = &teams->roster.teams.items[index];
    free(team->load.idle.items);
    team->load = state.load;
    team->is_current = state.changes == teams->links[index].changes;
}

static void take_progress(Teams *teams, size_t index, WireReader *in) {
    Team *team = &teams->roster.teams.items[index];
    TeamProgress progress = team_progress_read(in, teams->comm->size, team->cases.count);
    team->work_left = progress.gpu_s;
    teams->links[index].progress = progress.totals;
    for (size_t i = 0; i < progress.ranks.count; i++) {
        RankNews news = progress.ranks.items[i];
        RankState *rank = &teams->ranks[news.rank];
        rank->results += news.new_results;
        if (teams->roster.team_of[news.rank] == index) {
            rank->c = news.c == NO_CASE
                          ? NULL
                          : &teams->groups->sweep->cases.items[team->cases.items[news.c]];
        }
    }
    free(progress.ranks.items);
}

static Status take_report(Teams *teams, size_t index, WireReader *in, Error *error) {
    TeamLink *link = &teams->links[index];
    ReportKind kind = (ReportKind)wire_get_below(in, REPORT_KIND_COUNT);
    if (kind == REPORT_RECORDS) {
        link->finals = wire_get_int(in);
        link->heats = wire_get_int(in);
        output_add_batch(teams->output, in);
    } else if (kind == REPORT_PLAN) {
        TeamPlan plan = team_plan_read(in, &teams->arena);
        link->plan = link->has_plan ? link->plan : plan;
        link->has_plan = true;
    } else if (kind == REPORT_RETIRED) {
        retire(teams, rank_change_read(in, &teams->arena, teams->comm->size));
    } else if (kind == REPORT_STATE) {
        take_state(teams, index, team_state_read(in, teams->comm->size));
    } else if (kind == REPORT_PROGRESS) {
        take_progress(teams, index, in);
    } else if (kind == REPORT_OUTCOME) {
        arena_free(&link->outcome_arena);
        link->outcome = team_outcome_read(in, &link->outcome_arena, teams->comm->size);
    } else {
        Status status = (Status)wire_get_int(in);
        link->outcome.is_done = false;
        return error_set(error, status, "%s", wire_get_text(in, &teams->arena));
    }
    return STATUS_OK;
}

Status teams_on_reports(Teams *teams, size_t from, WireReader *in, Error *error) {
    size_t index = wire_get_below(in, teams->roster.teams.count);
    TeamLink *link = &teams->links[index];
    if (!link->is_appointed || link->leader != from) {
        return STATUS_OK;
    }
    link->has_answered = teams->has_news = true;
    while (in->left > 0 && !in->damaged) {
        TRY(take_report(teams, index, in, error));
    }
    return in->damaged ? error_set(error, STATUS_FAILED, "a message from rank %zu is damaged", from)
                       : STATUS_OK;
}

static void balance(Teams *teams) {
    RankMoves moves = {0};
    roster_balance(&teams->roster, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        RankMove move = moves.items[i];
        send_change(teams, move.from, (RankChange){.kind = CHANGE_LEAVES, .rank = move.rank});
        send_change(teams, move.to, joining(teams, move.rank));
    }
    free(moves.items);
}

Status teams_step(Teams *teams, Error *error) {
    if (!teams->has_news) {
        return STATUS_OK;
    }
    teams->has_news = false;
    balance(teams);
    size_t unanswered = 0;
    for (size_t i = 0; i < teams->roster.teams.count && unanswered < MAX_UNANSWERED; i++) {
        TRY(teams->links[i].is_appointed ? STATUS_OK : appoint(teams, i, error));
        unanswered += teams->links[i].has_answered ? 0 : 1;
    }
    return STATUS_OK;
}

bool teams_have_plans(const Teams *teams) {
    for (size_t i = 0; i < teams->roster.teams.count; i++) {
        if (!teams->links[i].has_plan) {
            return false;
        }
    }
    return true;
}

TeamPlan teams_plan(Teams *teams, const DeviceGroup *group) {
    TeamPlan sum = {0};
    StringList *missing = &sum.missing_libraries;
    for (size_t i = 0; i < teams->roster.teams.count; i++) {
        const TeamPlan *plan = &teams->links[i].plan;
        if (group != NULL && teams->roster.teams.items[i].group != group) {
            continue;
        }
        sum.trials += plan->trials;
        sum.has_work |= plan->has_work;
        sum.lists |= plan->lists;
        sum.reused += plan->reused;
        sum.leading_candidates += plan->leading_candidates;
        for (size_t j = 0; j < plan->missing_libraries.count; j++) {
            const char *name = plan->missing_libraries.items[j];
            if (word_position(name, missing->items, missing->count) == missing->count) {
                VEC_PUSH(&teams->arena, *missing, name);
            }
        }
    }
    return sum;
}

/* The teams of one model share its GPUs, and so end together. NaN until there is a result. */
static double group_time_left_s(const Teams *teams, const DeviceGroup *group) {
    double gpu_s = 0;
    size_t ranks = 0;
    bool is_known = false;
    for (size_t i = 0; i < teams->roster.teams.count; i++) {
        const Team *team = &teams->roster.teams.items[i];
        if (team->group == group) {
            gpu_s += team->work_left;
            ranks += team->ranks.count;
            is_known |= !isnan(teams->links[i].progress.left_s);
        }
    }
    return is_known && ranks > 0 ? gpu_s / (double)ranks : (double)NAN;
}

ProgressTotals teams_progress(const Teams *teams) {
    ProgressTotals sum = {.left_s = NAN};
    for (size_t i = 0; i < teams->roster.teams.count; i++) {
        const ProgressTotals *totals = &teams->links[i].progress;
        sum.cases += totals->cases;
        sum.cases_done += totals->cases_done;
        sum.trials += totals->trials;
        sum.trials_done += totals->trials_done;
        sum.unlisted_trials += totals->unlisted_trials;
        sum.failures += totals->failures;
    }
    for (size_t g = 0; g < teams->groups->all.count; g++) {
        sum.left_s = fmax(sum.left_s, group_time_left_s(teams, &teams->groups->all.items[g]));
    }
    return sum;
}

bool teams_are_finished(const Teams *teams) {
    return roster_is_finished(&teams->roster);
}

const DeviceGroup *teams_find_unfinished(const Teams *teams) {
    for (size_t i = 0; i < teams->roster.teams.count; i++) {
        const Team *team = &teams->roster.teams.items[i];
        const TeamLink *link = &teams->links[i];
        if (!team->is_current || !link->outcome.is_done || team->load.has_tasks) {
            return team->group;
        }
    }
    return NULL;
}

size_t teams_count_unwon(const Teams *teams, const char **name) {
    size_t count = 0;
    for (size_t i = 0; i < teams->roster.teams.count; i++) {
        *name = count == 0 ? teams->links[i].outcome.first_unwon : *name;
        count += teams->links[i].outcome.unwon;
    }
    return count;
}

double *teams_relative_times(Arena *arena, const Teams *teams) {
    Samples *ratios = ARENA_NEW(arena, Samples, teams->comm->size);
    for (size_t i = 0; i < teams->roster.teams.count; i++) {
        const TeamOutcome *outcome = &teams->links[i].outcome;
        for (size_t j = 0; j < outcome->relative_times.count; j++) {
            RelativeTime time = outcome->relative_times.items[j];
            VEC_PUSH(arena, ratios[time.rank], time.ratio);
        }
    }
    double *relative = ARENA_NEW(arena, double, teams->comm->size);
    for (size_t rank = 0; rank < teams->comm->size; rank++) {
        relative[rank] = stats_median(ratios[rank].items, ratios[rank].count);
    }
    return relative;
}

void teams_free(Teams *teams) {
    for (size_t i = 0; i < teams->roster.teams.count; i++) {
        arena_free(&teams->links[i].outcome_arena);
    }
    roster_free(&teams->roster);
    arena_free(&teams->arena);
}
