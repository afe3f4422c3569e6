#include "dist/coordinator.h"

#include "dist/launcher.h"
#include "dist/measure_roofs.h"
#include "dist/scheduler.h"
#include "util/host.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* mpirun kills its ranks one second after it has passed SIGTERM on, so a run that was stopped does
 * not wait longer than this for their last words before it writes the result. */
static const double farewell_limit_s = 0.3;
/* A GPU whose baselines take this much longer than its peers' is named. */
static const double slow_ratio = 1.05;
/* The other ranks wait for the roofs, which take a few seconds unless something hangs. */
static const double roofs_limit_s = 60;

struct Tuning {
    Crew *crew;
    const TuningOptions *options;
    Results results;
    Ledger ledger;
    Pools pools;
    Dealer *dealer;
    Progress progress;
    RunRecord run;
    DeviceRecord *devices;       /* by rank */
    VEC(const Pool *) to_survey; /* settled before the first deal takes their prepared tasks */

    bool stopping;
    double stopping_s;
    size_t goodbyes;
    bool written;
    Status status; /* the first reason to stop early */
    Error error;
};

static const char *make_run_id(Arena *arena) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const char *seed = arena_printf(arena, "%s %ld", host_name(arena), (long)getpid());
    return arena_printf(arena, "%s-%06ld-%.6s", host_date(arena, now.tv_sec), now.tv_nsec / 1000,
                        digest_of(seed, strlen(seed)).hex);
}

static void record_run(Tuning *tuning, const Sweep *sweep) {
    Arena *arena = &tuning->ledger.arena;
    const Results *results = &tuning->results;
    const char *id = make_run_id(arena);
    char folder[PATH_MAX];
    tuning->run = (RunRecord){
        .id = id,
        .lineage =
            results->runs.count == 0 ? id : results->runs.at[results->runs.count - 1].lineage,
        .started = host_date(arena, time(NULL)),
        .version = HIPSWEEP_VERSION,
        .command = tuning->options->command,
        .folder = getcwd(folder, sizeof folder) == NULL ? "" : arena_strdup(arena, folder),
        .sweep = buf_text(&sweep->text),
        .cluster = host_variable("SLURM_CLUSTER_NAME"),
        .slurm_job = host_variable("SLURM_JOB_ID"),
        .slurm_array_task = host_variable("SLURM_ARRAY_TASK_ID"),
        .mpi = link_library(tuning->crew->link, arena),
        .search = search_kind_name(tuning->options->search.kind),
        .leaders_only = tuning->options->finals_from != NULL,
        .seed = (int64_t)tuning->options->search.seed,
        .ranks = (int64_t)link_size(tuning->crew->link),
        .timeout_s = tuning->options->timeout_s,
        .compile_timeout_s = tuning->options->compile_timeout_s,
    };
    tuning->ledger.run = id;
    output_add_run(tuning->ledger.output, &tuning->run);
}

static void name_retired(Tuning *tuning, size_t rank, const char *reason) {
    const Member *member = &tuning->crew->members[rank];
    progress_clear(&tuning->progress);
    notice("retired the GPU of rank %zu (%s %s): %s", rank, member->host, member->device.pci,
           reason);
    tuning->devices[rank].retired = reason;
}

static void record_devices(Tuning *tuning) {
    size_t size = link_size(tuning->crew->link);
    tuning->devices = ARENA_NEW(&tuning->ledger.arena, DeviceRecord, size);
    for (size_t p = 0; p < tuning->pools.count; p++) {
        const Pool *pool = &tuning->pools.at[p];
        for (size_t i = 0; i < pool->ranks.count; i++) {
            tuning->devices[pool->ranks.at[i]].timer = timer_names[pool->timer];
        }
    }
    for (size_t rank = 0; rank < size; rank++) {
        const Member *member = &tuning->crew->members[rank];
        tuning->devices[rank] = (DeviceRecord){.run = tuning->run.id,
                                               .rank = (int64_t)rank,
                                               .host = member->host,
                                               .model = member->model,
                                               .device = member->device,
                                               .timer = tuning->devices[rank].timer,
                                               .relative_time = NAN};
        if (tuning->options->cache_bytes > 0) {
            tuning->devices[rank].device.cache_bytes = tuning->options->cache_bytes;
        }
        if (member->fault[0] != '\0') {
            name_retired(tuning, rank, member->fault);
        }
        output_add_device(tuning->ledger.output, &tuning->devices[rank]);
    }
}

static void record_cases(Tuning *tuning, const Sweep *sweep) {
    for (size_t i = 0; i < sweep->cases.count; i++) {
        const Case *c = &sweep->cases.at[i];
        Arena scratch = {0};
        CaseRecord record = {.key = c->key.hex,
                             .name = c->name,
                             .op = c->op->name,
                             .dtype = c->dtype,
                             .math_type = c->math_type,
                             .params = bindings_format(&scratch, &c->params),
                             .identity = c->identity,
                             .inputs = case_describe_inputs(&scratch, c),
                             .preset = c->preset,
                             .metrics = bindings_format(&scratch, &c->metrics),
                             .position = (int64_t)i,
                             .count = c->count,
                             .primary = c->primary,
                             .flops = c->flops,
                             .bytes = c->bytes,
                             .skipped_bytes = c->skipped_bytes};
        output_add_case(tuning->ledger.output, &record);
        arena_free(&scratch);
    }
}

static void announce(const Tuning *tuning, size_t kept) {
    for (size_t p = 0; p < tuning->pools.count; p++) {
        const Pool *pool = &tuning->pools.at[p];
        size_t trials = 0;
        bool lists = false;
        for (size_t i = 0; i < pool->contest_count; i++) {
            const Tasks *prepared = &pool->contests[i].prepared;
            trials += pool->contests[i].planned;
            lists |= prepared->count > 0 && prepared->at[0].kind == TASK_LIST;
        }
        notice("%zu case%s on %zu x %s: %zu trial%s%s", pool->case_count,
               pool->case_count == 1 ? "" : "s", pool->ranks.count, pool->first->model, trials,
               trials == 1 ? "" : "s", lists ? ", and those that libraries or programs list" : "");
    }
    if (kept > 0) {
        notice("resuming %s, which has %zu measurements", tuning->options->path, kept);
    }
}

static bool needs_roofs(const Pool *pool, const Results *results) {
    for (size_t i = 0; i < results->roofs.count; i++) {
        if (strcmp(results->roofs.at[i].model, pool->first->model) == 0) {
            return false;
        }
    }
    for (size_t i = 0; i < pool->contest_count; i++) {
        if (pool->contests[i].planned > 0 || pool->contests[i].prepared.count > 0) {
            return true;
        }
    }
    return false;
}

Status tuning_start(Crew *crew, const Sweep *sweep, const TuningOptions *options, Tuning **result,
                    Error *error) {
    Tuning *tuning = mem_alloc(1, sizeof *tuning);
    *result = tuning;
    tuning->crew = crew;
    tuning->options = options;
    tuning->ledger = (Ledger){.results = &tuning->results,
                              .exec_line = options->exec_line,
                              .timeout_s = options->timeout_s,
                              .compile_timeout_s = options->compile_timeout_s,
                              .retries = options->retries};
    TRY(pools_make(crew, sweep, options->search, &tuning->ledger, &tuning->pools, error));
    TRY(output_open(options->path, options->mode, &tuning->results, &tuning->ledger.output, error));
    size_t kept = tuning->results.trials.count;
    pools_choose_timers(&tuning->pools, crew, &tuning->ledger, options->timer, options->cache);
    record_run(tuning, sweep);
    record_devices(tuning);
    pools_resume(&tuning->pools, sweep, &tuning->ledger);
    record_cases(tuning, sweep);
    if (options->finals_from != NULL) {
        TRY(pools_enter_leaders(&tuning->pools, options->finals_from, error));
    }
    announce(tuning, kept);
    for (size_t p = 0; p < tuning->pools.count && options->measures_roofs; p++) {
        if (needs_roofs(&tuning->pools.at[p], &tuning->results)) {
            VEC_PUSH(&tuning->ledger.arena, tuning->to_survey, &tuning->pools.at[p]);
        }
    }
    tuning->dealer = dealer_start(crew->link, &tuning->pools);
    tuning->progress = progress_start(launcher_has_terminal());
    return output_flush(tuning->ledger.output, error);
}

/* The timer that this rank is to measure roofs with, or TIMER_COUNT if it is not to. */
static Timer assign_surveys(const Tuning *tuning, Link *link, Arena *arena) {
    Buf orders = {0};
    for (size_t p = 0; tuning != NULL && p < tuning->to_survey.count; p++) {
        wire_put_size(&orders, tuning->to_survey.at[p]->ranks.at[0]);
        wire_put_int(&orders, tuning->to_survey.at[p]->timer);
    }
    WireReader *in = link_exchange(link, arena, &orders);
    buf_free(&orders);
    while (in->left > 0 && !in->damaged) {
        size_t rank = wire_get_below(in, link_size(link));
        Timer timer = (Timer)wire_get_below(in, TIMER_COUNT);
        if (rank == link_rank(link)) {
            return timer;
        }
    }
    return TIMER_COUNT;
}

/* A survey that was cut short is dropped, so that a resumed run takes it again. */
static void record_survey(Tuning *tuning, size_t rank, const Survey *survey) {
    if (survey->fault[0] != '\0' && launcher_stop_signal() == 0) {
        notice("warning: the roofs of %s may be missing or low: %s",
               tuning->crew->members[rank].model, survey->fault);
    }
    for (size_t i = 0; i < survey->roofs.count && !survey->cut_short; i++) {
        RoofRecord roof = survey->roofs.at[i];
        roof.run = tuning->run.id;
        output_add_roof(tuning->ledger.output, &roof);
    }
    survey_flag_excess(survey);
}

void tuning_measure_roofs(Tuning *tuning, Crew *crew, const RankOptions *options,
                          CompilePool *compilers) {
    Arena arena = {0};
    double left_s = fmax(options->started_s + options->time_limit_s - host_now_s(), 0);
    SurveyOptions survey = {.compile = options->compile,
                            .pool = compilers,
                            .timer = assign_surveys(tuning, crew->link, &arena),
                            .cache_bytes = options->cache_bytes,
                            .limit_s = fmin(roofs_limit_s, left_s)};
    const Survey *surveys = survey_take(&arena, crew, survey.timer == TIMER_COUNT ? NULL : &survey);
    for (size_t p = 0; tuning != NULL && p < tuning->pools.count; p++) {
        size_t rank = tuning->pools.at[p].ranks.at[0];
        record_survey(tuning, rank, &surveys[rank]);
    }
    arena_free(&arena);
}

/* Keeps the first failure, or else the first reason for an orderly stop. */
static void note_status(Tuning *tuning, Status status, const Error *error) {
    bool replaces = tuning->status == STATUS_OK ||
                    (tuning->status == STATUS_STOPPED && status != STATUS_STOPPED);
    if (status != STATUS_OK && replaces) {
        tuning->status = status;
        tuning->error = *error;
    }
}

static void stop_for(Tuning *tuning, const char *cause) {
    Error error;
    error_set(&error, STATUS_STOPPED,
              "stopped by %s; the same command with --resume goes on from here", cause);
    note_status(tuning, STATUS_STOPPED, &error);
}

void tuning_lose_rank(Tuning *tuning, size_t rank) {
    stop_for(tuning, arena_printf(&tuning->ledger.arena, "the loss of rank %zu on %s", rank,
                                  tuning->devices[rank].host));
    tuning->goodbyes++;
}

bool tuning_is_stopping(const Tuning *tuning) {
    return tuning->stopping;
}

static void hear_goodbye(Tuning *tuning, size_t rank, WireReader *in) {
    TimeSpent spent = bye_read(in);
    DeviceRecord *device = &tuning->devices[rank];
    device->startup_s = spent.startup_s;
    device->compile_s = spent.compile_s;
    device->compile_wait_s = spent.compile_wait_s;
    device->reference_s = spent.reference_s;
    device->verify_s = spent.verify_s;
    device->timing_s = spent.timing_s;
    device->idle_s = spent.idle_s;
    tuning->goodbyes++;
}

void tuning_hear(Tuning *tuning, size_t rank, NoteKind kind, WireReader *in) {
    if (kind == NOTE_BYE) {
        hear_goodbye(tuning, rank, in);
    } else if (kind == NOTE_SIGNALLED) {
        int number = (int)wire_get_int(in);
        if (!tuning->stopping) {
            stop_for(tuning, arena_printf(&tuning->ledger.arena, "signal %d (%s)", number,
                                          strsignal(number)));
        }
    } else if (tuning->written) {
        in->left = 0; /* a goodbye is a message of its own, so none is lost here */
    } else if (kind == NOTE_RETIRED) {
        name_retired(tuning, rank, wire_get_text(in, &tuning->ledger.arena));
        output_add_device(tuning->ledger.output, &tuning->devices[rank]);
        dealer_retire(tuning->dealer, rank, wire_get_int(in));
    } else {
        dealer_hear(tuning->dealer, rank, kind, in);
    }
}

static void stop_ranks(Tuning *tuning) {
    tuning->stopping = true;
    tuning->stopping_s = host_now_s();
    progress_clear(&tuning->progress);
    for (size_t rank = 0; rank < link_size(tuning->crew->link); rank++) {
        Buf message = {0};
        wire_put_int(&message, NOTE_STOP);
        link_send(tuning->crew->link, rank, &message);
    }
}

static void finish_devices(Tuning *tuning) {
    size_t size = link_size(tuning->crew->link);
    const double *relative =
        pools_relative_times(&tuning->ledger.arena, &tuning->pools, &tuning->ledger, size);
    for (size_t rank = 0; rank < size; rank++) {
        DeviceRecord *device = &tuning->devices[rank];
        device->relative_time = relative[rank];
        output_add_device(tuning->ledger.output, device);
        if (relative[rank] > slow_ratio) {
            notice("the GPU of rank %zu (%s %s) is %.0f %% slower than its peers", rank,
                   device->host, device->device.pci, 100 * (relative[rank] - 1));
        }
    }
}

/* Whether every contest is done. If so, but one has no winner, that is the run's status. */
static bool judge_run(Tuning *tuning) {
    size_t without_winner = 0;
    const char *example = "";
    Error error;
    for (size_t p = 0; p < tuning->pools.count; p++) {
        const Pool *pool = &tuning->pools.at[p];
        for (size_t i = 0; i < pool->contest_count; i++) {
            const Contest *contest = &pool->contests[i];
            if (!contest->done) {
                error_set(&error, STATUS_FAILED,
                          "no working GPU of the model %s is left; "
                          "the same command with --resume goes on from here",
                          pool->first->model);
                note_status(tuning, tuning->status == STATUS_OK ? STATUS_FAILED : STATUS_OK,
                            &error);
                return false;
            }
            bool starts_case = i == 0 || pool->contests[i - 1].venue.c != contest->venue.c;
            if (starts_case && !pool_case_is_won(pool, i) && without_winner++ == 0) {
                example = contest->venue.c->name;
            }
        }
    }
    tuning->status = tuning->status == STATUS_STOPPED ? STATUS_OK : tuning->status;
    if (without_winner > 0) {
        const char *others =
            without_winner == 1
                ? ""
                : arena_printf(&tuning->ledger.arena, " and %zu more", without_winner - 1);
        error_set(&error, STATUS_FAILED, "no winner for %s%s; hipsweep report %s --trials says why",
                  example, others, tuning->options->path);
        note_status(tuning, STATUS_FAILED, &error);
    }
    return true;
}

static void write_result(Tuning *tuning) {
    finish_devices(tuning);
    tuning->run.complete = judge_run(tuning);
    tuning->run.finished = host_date(&tuning->ledger.arena, time(NULL));
    tuning->run.wall_s = host_now_s() - tuning->options->started_s;
    output_add_run(tuning->ledger.output, &tuning->run);
    Error error;
    if (output_finish(tuning->ledger.output, tuning->run.complete != 0, &error) != STATUS_OK) {
        tuning->status = STATUS_FAILED;
        tuning->error = error;
    }
    output_close(tuning->ledger.output);
    tuning->ledger.output = NULL;
    tuning->written = true;
}

void tuning_deal(Tuning *tuning) {
    Error error;
    note_status(tuning, dealer_step(tuning->dealer, &error), &error);
}

void tuning_step(Tuning *tuning) {
    if (tuning->written) {
        return;
    }
    Error error;
    if (!tuning->stopping && tuning->status == STATUS_OK) {
        tuning_deal(tuning);
        if (host_now_s() - tuning->options->started_s > tuning->options->time_limit_s) {
            stop_for(tuning, "--time-limit");
        }
        if (progress_is_due(&tuning->progress)) {
            Tally tally = dealer_tally(tuning->dealer);
            progress_show(&tuning->progress, &tally);
        }
    }
    note_status(tuning, output_flush(tuning->ledger.output, &error), &error);
    if (!tuning->stopping && (tuning->status != STATUS_OK || dealer_is_idle(tuning->dealer))) {
        stop_ranks(tuning);
    }
    bool is_hurried =
        tuning->status == STATUS_STOPPED && host_now_s() - tuning->stopping_s > farewell_limit_s;
    if (tuning->stopping && (tuning->goodbyes == link_size(tuning->crew->link) || is_hurried)) {
        write_result(tuning);
    }
}

bool tuning_is_over(const Tuning *tuning) {
    return tuning->written && tuning->goodbyes == link_size(tuning->crew->link);
}

Status tuning_status(const Tuning *tuning, Error *error) {
    *error = tuning->error;
    return tuning->status;
}

const Results *tuning_results(const Tuning *tuning) {
    return &tuning->results;
}

void tuning_free(Tuning *tuning) {
    if (tuning == NULL) {
        return;
    }
    dealer_free(tuning->dealer);
    pools_free(&tuning->pools);
    output_close(tuning->ledger.output);
    results_free(&tuning->results);
    arena_free(&tuning->ledger.arena);
    free(tuning);
}
