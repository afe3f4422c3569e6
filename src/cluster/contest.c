#include "cluster/contest.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* After this many finals that killed their worker, the winner stays provisional. */
enum { MOST_LOST_FINALS = 3 };

static const TrialRecord *record_at(const Contest *contest, size_t position) {
    return &contest->ledger->results->trials.at[position];
}

static void end_search(Contest *contest) {
    if (contest->search != NULL) {
        search_free(contest->search);
        contest->search = NULL;
    }
}

Status contest_start(Contest *contest, Ledger *ledger, Venue venue, SearchOptions search,
                     Error *error) {
    *contest = (Contest){.venue = venue,
                         .ledger = ledger,
                         .none_row = NO_TRIAL,
                         .baseline = NO_TRIAL,
                         .first_order = INT64_MAX,
                         .unsupported = venue.c->unsupported};
    if (venue.c->unsupported != NULL) {
        return STATUS_OK;
    }
    TRY(space_make(&ledger->arena, venue.c, venue.device, &contest->venue.space, error));
    TRY(search_start(contest->venue.space, search, &contest->search, error));
    contest->planned = search_planned(contest->search);
    for (size_t i = 0; i < venue.c->kernels.count; i++) {
        if (venue.c->kernels.at[i]->library[0] != '\0' &&
            space_uses_kernel(contest->venue.space, i)) {
            VEC_PUSH(NULL, contest->prepared, (Task){.kind = TASK_LIST, .entry = {{i, 0}, ""}});
        }
    }
    Arena scratch = {0};
    Problem problem;
    bool has_work = contest->planned > 0 || contest->prepared.count > 0;
    Status status =
        has_work ? space_problem(&scratch, contest->venue.space, &problem, error) : STATUS_OK;
    arena_free(&scratch);
    if (status == STATUS_UNSUPPORTED) {
        contest->unsupported = arena_strdup(&ledger->arena, error->text);
        contest->planned = contest->prepared.count = 0;
        end_search(contest);
        return STATUS_OK;
    }
    return status;
}

static void set_superseded(Contest *contest, size_t position, bool superseded) {
    TrialRecord record = *record_at(contest, position);
    if ((record.superseded != 0) != superseded) {
        record.superseded = superseded;
        output_add_trial(contest->ledger->output, &record);
    }
}

/* Brings an old record's names and order up to date; they are no part of its identity. */
static void refresh(Contest *contest, size_t position, Entry entry) {
    const Kernel *kernel = contest->venue.c->kernels.at[entry.candidate.kernel];
    TrialRecord record = *record_at(contest, position);
    if (record.superseded != 0 || record.order != entry_order(entry) ||
        strcmp(record.kernel, kernel->name) != 0 || strcmp(record.descriptor, kernel->path) != 0) {
        record.superseded = 0;
        record.order = entry_order(entry);
        record.kernel = kernel->name;
        record.descriptor = kernel->path;
        output_add_trial(contest->ledger->output, &record);
    }
}

static void note_order(Contest *contest, Entry entry) {
    int64_t order = entry_order(entry);
    contest->first_order = order < contest->first_order ? order : contest->first_order;
}

static void learn(Contest *contest, size_t position, Entry entry) {
    const Measurement *measurement = &record_at(contest, position)->measurement;
    if (measurement->outcome == OUTCOME_OK) {
        VEC_PUSH(NULL, contest->verified, (Verified){position, entry});
    }
    if (entry.library_config == NULL && contest->search != NULL) {
        search_tell(contest->search, entry.candidate,
                    measurement->outcome == OUTCOME_OK ? measurement->time_us : (double)NAN);
    }
}

void contest_resume(Contest *contest, const TrialList *old) {
    Map told = {0};
    bool had_final = false;
    for (size_t i = 0; i < old->count; i++) {
        size_t position = old->at[i];
        const TrialRecord *record = record_at(contest, position);
        Entry entry;
        if (record->kernel[0] == '\0' && record->superseded == 0 && contest->none_row == NO_TRIAL) {
            contest->none_row = position;
        } else if (record->kernel[0] == '\0' || contest->venue.space == NULL ||
                   !entry_recognise(&contest->venue, record, true, &entry)) {
            set_superseded(contest, position, true);
            continue;
        } else {
            refresh(contest, position, entry);
            record = record_at(contest, position);
            had_final |= record->kind == TRIAL_FINAL && entry.library_config != NULL;
            if (record->kind == TRIAL_PLAIN) {
                learn(contest, position, entry);
                note_order(contest, entry);
                bool is_new = (*map_entry_text(&told, record->key, 0))++ == 0;
                contest->planned -= is_new && entry.library_config == NULL && contest->planned > 0;
                if (entry.library_config != NULL) {
                    map_entry_text(&contest->library_configs, record->config, 0);
                }
            }
        }
        VEC_PUSH(NULL, contest->records, position);
    }
    /* A final came after the library's whole list, so the case need not be loaded to list it. */
    contest->prepared.count = had_final ? 0 : contest->prepared.count;
    map_free(&told);
}

static bool has_measured(const Contest *contest, Entry entry) {
    for (size_t i = 0; i < contest->records.count; i++) {
        const TrialRecord *record = record_at(contest, contest->records.at[i]);
        if (record->kind == TRIAL_PLAIN && record->kernel[0] != '\0' &&
            record->order == entry_order(entry)) {
            return true;
        }
    }
    for (size_t i = 0; i < contest->prepared.count; i++) {
        if (entry_order(contest->prepared.at[i].entry) == entry_order(entry)) {
            return true;
        }
    }
    return false;
}

void contest_enter_leaders(Contest *contest, const Results *from, const TrialList *leaders) {
    end_search(contest);
    contest->prepared.count = 0;
    for (size_t i = 0; i < leaders->count && contest->venue.space != NULL; i++) {
        const TrialRecord *leader = &from->trials.at[leaders->at[i]];
        Entry entry;
        if (!entry_recognise(&contest->venue, leader, false, &entry)) {
            notice("%s: kernel %s no longer has the leader %s", contest->venue.c->name,
                   leader->kernel, leader->config);
        } else if (!has_measured(contest, entry)) {
            VEC_PUSH(NULL, contest->prepared, (Task){.kind = TASK_TRIAL, .entry = entry});
        }
    }
    contest->planned = contest->prepared.count;
}

void contest_hint(Contest *contest, const TrialRecord *winner) {
    Candidate candidate;
    Error ignored;
    if (contest->search != NULL && space_find(contest->venue.space, winner->kernel, winner->config,
                                              &candidate, &ignored) == STATUS_OK) {
        search_hint(contest->search, candidate);
    }
}

static void issue(Contest *contest, Task task, Tasks *due) {
    if (task.kind == TASK_TRIAL) {
        note_order(contest, task.entry);
    }
    contest->open++;
    contest->open_lists += task.kind == TASK_LIST;
    VEC_PUSH(NULL, *due, task);
}

static Status propose(Contest *contest, Tasks *due, Error *error) {
    Candidates proposed = {0};
    Status status =
        search_propose(contest->search, search_planned(contest->search), &proposed, error);
    for (size_t i = 0; i < proposed.count; i++) {
        issue(contest, (Task){.kind = TASK_TRIAL, .entry = {proposed.at[i], NULL}}, due);
    }
    free(proposed.at);
    if (search_kind(contest->search) != SEARCH_MODEL || contest->open == 0) {
        end_search(contest);
    }
    return status;
}

static Entry entry_of(const Contest *contest, size_t position) {
    size_t i = 0;
    while (i + 1 < contest->verified.count && contest->verified.at[i].record != position) {
        i++;
    }
    return contest->verified.at[i].entry;
}

static Visitor *find_visitor(Contest *contest, size_t rank) {
    for (size_t i = 0; i < contest->visitors.count; i++) {
        if (contest->visitors.at[i].rank == rank) {
            return &contest->visitors.at[i];
        }
    }
    VEC_PUSH(NULL, contest->visitors, (Visitor){rank, NO_TRIAL});
    return &contest->visitors.at[contest->visitors.count - 1];
}

static bool anchor_visitor(Contest *contest, Visitor *visitor, Task *task) {
    if (contest->baseline == NO_TRIAL || visitor->anchor == contest->baseline) {
        return false;
    }
    visitor->anchor = contest->baseline;
    const TrialRecord *baseline = record_at(contest, contest->baseline);
    if (baseline->rank == (int64_t)visitor->rank &&
        strcmp(baseline->run, contest->ledger->run) == 0) {
        return false;
    }
    *task = (Task){
        .kind = TASK_ANCHOR, .entry = entry_of(contest, contest->baseline), .rank = visitor->rank};
    return true;
}

bool contest_anchor(Contest *contest, size_t rank, Task *task) {
    bool due = anchor_visitor(contest, find_visitor(contest, rank), task);
    contest->open += due;
    return due;
}

/* The baseline is known early if the very first candidate verifies. Each GPU then times it while it
 * still has the case loaded, and close in time to its own trials. */
static void issue_anchors(Contest *contest, Tasks *due) {
    if (contest->open == 0) {
        contest->baseline = ranking_baseline(contest->ledger->results, &contest->records);
    }
    for (size_t i = 0; contest->baseline == NO_TRIAL && contest->open > 0 &&
                       contest->open_lists == 0 && i < contest->verified.count;
         i++) {
        size_t record = contest->verified.at[i].record;
        contest->baseline =
            record_at(contest, record)->order == contest->first_order ? record : NO_TRIAL;
    }
    for (size_t i = 0; i < contest->visitors.count; i++) {
        Task task;
        if (anchor_visitor(contest, &contest->visitors.at[i], &task)) {
            issue(contest, task, due);
        }
    }
}

static void issue_final(Contest *contest, Tasks *due) {
    Arena scratch = {0};
    const Results *results = contest->ledger->results;
    TrialList leaders = ranking_entrants(&scratch, results, &contest->records);
    Hasher hasher = hasher_start();
    hasher_add(&hasher, leaders.at, leaders.count * sizeof *leaders.at);
    Digest field = hasher_finish(&hasher);
    bool is_due = leaders.count > 0 && contest->lost_finals < MOST_LOST_FINALS &&
                  (contest->isolates || !digest_equal(&field, &contest->last_final)) &&
                  !ranking_judge(&scratch, results, &contest->records).is_final;
    if (is_due) {
        Entry *entrants = ARENA_NEW(&contest->ledger->arena, Entry, leaders.count);
        for (size_t i = 0; i < leaders.count; i++) {
            entrants[i] = entry_of(contest, leaders.at[i]);
        }
        size_t each = contest->isolates ? 1 : leaders.count;
        for (size_t i = 0; i < leaders.count; i += each) {
            issue(contest,
                  (Task){.kind = TASK_FINAL, .entrants = entrants + i, .entrant_count = each}, due);
        }
        contest->last_final = contest->isolates ? (Digest){{0}} : field;
        contest->isolates = false;
    }
    arena_free(&scratch);
}

static size_t add_record(Contest *contest, TrialRecord *record, size_t rank) {
    record->run = contest->ledger->run;
    record->rank = (int64_t)rank;
    size_t position = output_add_trial(contest->ledger->output, record);
    VEC_PUSH(NULL, contest->records, position);
    return position;
}

static void drop_none_row(Contest *contest) {
    if (contest->none_row != NO_TRIAL) {
        set_superseded(contest, contest->none_row, true);
        contest->none_row = NO_TRIAL;
    }
}

void contest_abandon(Contest *contest, size_t rank, const Measurement *why) {
    contest->abandoned = true;
    end_search(contest);
    if (contest->verified.count > 0 && contest->tried == contest->planned) {
        notice("%s: no final: %s", contest->venue.c->name, why->reason);
        return;
    }
    if (contest->none_row != NO_TRIAL &&
        strcmp(record_at(contest, contest->none_row)->measurement.reason, why->reason) == 0) {
        return;
    }
    drop_none_row(contest);
    Arena scratch = {0};
    TrialRecord record = entry_describe_none(&scratch, &contest->venue);
    record.measurement = *why;
    contest->none_row = add_record(contest, &record, rank);
    arena_free(&scratch);
}

static void conclude(Contest *contest) {
    contest->done = true;
    contest->planned = contest->tried;
    bool has_trials = contest->records.count > (contest->none_row == NO_TRIAL ? 0U : 1U);
    if (has_trials && !contest->abandoned) {
        drop_none_row(contest);
    } else if (!contest->abandoned) {
        Arena scratch = {0};
        const char *reason = contest->unsupported != NULL
                                 ? contest->unsupported
                                 : space_explain_empty(&scratch, contest->venue.space);
        Measurement why = measurement_failed(OUTCOME_UNSUPPORTED, reason, "");
        contest_abandon(contest, 0, &why);
        arena_free(&scratch);
    }
}

Status contest_advance(Contest *contest, Tasks *due, Error *error) {
    if (contest->done) {
        return STATUS_OK;
    }
    if (!contest->abandoned) {
        for (size_t i = 0; i < contest->prepared.count; i++) {
            issue(contest, contest->prepared.at[i], due);
        }
        contest->prepared.count = 0;
        if (contest->search != NULL) {
            TRY(propose(contest, due, error));
        }
        issue_anchors(contest, due);
        if (contest->open == 0) {
            issue_final(contest, due);
        }
    }
    if (contest->open == 0) {
        conclude(contest);
    }
    return STATUS_OK;
}

static size_t entry_count(const Task *task) {
    return task->kind == TASK_FINAL ? task->entrant_count : 1;
}

static Entry entry_at(const Task *task, size_t index) {
    return task->kind == TASK_FINAL ? task->entrants[index] : task->entry;
}

Status contest_order(const Contest *contest, const Task *task, Arena *arena, Order *order,
                     Error *error) {
    *order = (Order){.kind = task->kind};
    order->in_full = task->kind != TASK_TRIAL || entry_order(task->entry) == contest->first_order;
    for (size_t i = 0; i < entry_count(task); i++) {
        Entry entry = entry_at(task, i);
        Call call = {.library = contest->venue.c->kernels.at[entry.candidate.kernel]->library,
                     .library_config = entry.library_config,
                     .program = {.macros = ""}};
        if (entry.library_config == NULL) {
            TRY(space_call(arena, contest->venue.space, entry.candidate, &call, error));
        }
        VEC_PUSH(arena, order->calls, call);
    }
    return STATUS_OK;
}

static const char *exec_line(Arena *arena, const Contest *contest, const TrialRecord *record) {
    const char *kernel = record->descriptor[0] != '\0' ? record->descriptor : record->kernel;
    const char *const options[][2] = {
        {"--case", contest->venue.c->name}, {"--kernel", kernel}, {"--config", record->config}};
    Buf line = {0};
    buf_add_text(&line, contest->ledger->exec_line);
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        if (options[i][1][0] != '\0') {
            buf_printf(&line, " %s ", options[i][0]);
            buf_add_shell_word(&line, options[i][1]);
        }
    }
    return buf_finish(&line, arena);
}

static void record_measurements(Contest *contest, const Task *task, size_t rank,
                                const Report *report) {
    Arena scratch = {0};
    int64_t final = task->kind == TASK_FINAL ? ++contest->ledger->finals : 0;
    for (size_t i = 0; i < entry_count(task) && i < report->measurements.count; i++) {
        Call call;
        TrialRecord record;
        Error reported;
        entry_describe(&scratch, &contest->venue, entry_at(task, i), &call, &record, &reported);
        record.kind = task->kind == TASK_FINAL    ? TRIAL_FINAL
                      : task->kind == TASK_ANCHOR ? TRIAL_ANCHOR
                                                  : TRIAL_PLAIN;
        record.final = final;
        record.entrants = final == 0 ? 0 : (int64_t)task->entrant_count;
        record.measurement = report->measurements.at[i];
        if (record.measurement.outcome != OUTCOME_OK) {
            record.reproduce = exec_line(&scratch, contest, &record);
        }
        size_t position = add_record(contest, &record, rank);
        if (task->kind == TASK_TRIAL) {
            learn(contest, position, task->entry);
            if (record.measurement.outcome == OUTCOME_OK) {
                find_visitor(contest, rank);
            }
        }
    }
    arena_free(&scratch);
}

static void prepare_listed(Contest *contest, const Task *task, const Report *report) {
    if (report->measurements.count > 0) {
        notice("%s: cannot list the algorithms of %s: %s", contest->venue.c->name,
               contest->venue.c->kernels.at[task->entry.candidate.kernel]->name,
               report->measurements.at[0].reason);
    }
    for (size_t i = 0; i < report->configs.count; i++) {
        if ((*map_entry_text(&contest->library_configs, report->configs.at[i], 1))-- == 1) {
            const char *config = arena_strdup(&contest->ledger->arena, report->configs.at[i]);
            Entry entry = {{task->entry.candidate.kernel, i}, config};
            VEC_PUSH(NULL, contest->prepared, (Task){.kind = TASK_TRIAL, .entry = entry});
            contest->planned++;
        }
    }
}

void contest_cancel(Contest *contest, const Task *task) {
    contest->open--;
    contest->open_lists -= task->kind == TASK_LIST;
}

void contest_record(Contest *contest, const Task *task, size_t rank, const Report *report) {
    contest_cancel(contest, task);
    contest->tried += task->kind == TASK_TRIAL;
    if (task->kind == TASK_LIST) {
        prepare_listed(contest, task, report);
    } else if (report->kind == REPORT_NO_CULPRIT) {
        contest->lost_finals++;
        contest->isolates = true;
    } else {
        record_measurements(contest, task, rank, report);
    }
}

void contest_free(Contest *contest) {
    end_search(contest);
    free(contest->prepared.at);
    free(contest->records.at);
    free(contest->verified.at);
    free(contest->visitors.at);
    map_free(&contest->library_configs);
}
