#include "dist/measure_roofs.h"

#include "dist/launcher.h"
#include "roofline/limits.h"
#include "roofline/microbench.h"
#include "roofline/theoretical.h"
#include "util/host.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A signal that comes just before a wait, or to another thread, does not end that wait. */
static const double longest_wait_s = 0.05;

typedef struct {
    Arena *arena;
    Crew *crew;
    const SurveyOptions *options;
    Device device;
    double deadline_s;
    CompilePool *pool;
    PollSet set;
    const Problem *loaded;
    Survey survey;
} Surveyor;

static bool is_same_roof(const RoofRecord *a, const RoofRecord *b) {
    return a->kind == b->kind && strcmp(a->unit, b->unit) == 0 && strcmp(a->dtype, b->dtype) == 0;
}

double survey_speed(const RoofRecord *roof) {
    return roof->kind == ROOF_LAUNCH ? 1 / roof->value : roof->value;
}

const char *survey_roof_name(Arena *arena, const RoofRecord *roof) {
    return roof->kind == ROOF_ARITHMETIC ? arena_printf(arena, "%s %s", roof->unit, roof->dtype)
                                         : roof_kind_names[roof->kind];
}

const char *survey_units(const RoofRecord *roof) {
    return roof->kind == ROOF_ARITHMETIC ? "TFLOP/s" : roof->kind == ROOF_LAUNCH ? "us" : "GB/s";
}

void survey_flag_excess(const Survey *survey) {
    Arena arena = {0};
    for (size_t i = 0; i < survey->roofs.count; i++) {
        const RoofRecord *roof = &survey->roofs.at[i];
        if (roof_is_above_peak(roof)) {
            notice("warning: on rank %lld, %s measured %.4g %s for %s, above the computed peak of "
                   "%.4g",
                   (long long)roof->rank, roof->probe, roof->value, survey_units(roof),
                   survey_roof_name(&arena, roof), roof->peak);
        }
    }
    arena_free(&arena);
}

static Status check_time(const Surveyor *surveyor, Error *error) {
    if (launcher_stop_signal() != 0) {
        return error_set(error, STATUS_STOPPED, "stopped by a signal");
    }
    return host_now_s() < surveyor->deadline_s
               ? STATUS_OK
               : error_set(error, STATUS_STOPPED, "the probes did not finish in %.3g s",
                           surveyor->options->limit_s);
}

static Status ask(Surveyor *surveyor, const Request *request, Reply *reply, Error *error) {
    Worker *worker = &surveyor->crew->worker;
    TRY(check_time(surveyor, error));
    worker_send(worker, request);
    Status status = STATUS_OK;
    while (status == STATUS_OK && worker_poll(worker, surveyor->arena, reply) == WORKER_BUSY) {
        /* The probes are built, so a failure here is for the pool's owner to meet. */
        if (compile_pool_poll(surveyor->pool, &(Error){0}) == STATUS_OK) {
            compile_pool_watch(surveyor->pool, &surveyor->set);
        }
        child_watch(&worker->child, &surveyor->set);
        poll_set_wait(&surveyor->set, longest_wait_s);
        status = check_time(surveyor, error);
    }
    if (status != STATUS_OK || reply->spent) {
        child_stop(&worker->child);
        surveyor->loaded = NULL;
    }
    TRY(status);
    return reply->status == STATUS_OK ? STATUS_OK
                                      : error_set(error, STATUS_FAILED, "%s", reply->message);
}

static Status replace_lost_worker(Surveyor *surveyor, Error *error) {
    Crew *crew = surveyor->crew;
    if (crew->worker.child.pid != 0) {
        return STATUS_OK;
    }
    TRY(worker_start(&crew->worker, &crew->options, error));
    Reply reply;
    Status status =
        ask(surveyor, &(Request){.kind = REQUEST_OPEN, .slot = crew->slot}, &reply, error);
    if (status != STATUS_OK) {
        child_stop(&crew->worker.child);
    }
    return status;
}

static Status load(Surveyor *surveyor, const Problem *problem, Error *error) {
    if (surveyor->loaded == problem) {
        return STATUS_OK;
    }
    /* The sizes of a probe's tensors decide which level of memory serves it. */
    Request request = {.kind = REQUEST_LOAD,
                       .problem = problem,
                       .timer = surveyor->options->timer,
                       .cache = CACHE_HOT};
    Reply reply;
    surveyor->loaded = NULL;
    TRY(ask(surveyor, &request, &reply, error));
    surveyor->loaded = problem;
    return STATUS_OK;
}

/* A roof is the best that the GPU can do, and a disturbance only ever slows it, so this gives the
 * fastest sample. */
static Status time_probe(Surveyor *surveyor, const Probe *probe, const Build *build,
                         double *time_us, Error *error) {
    if (build->outcome != OUTCOME_OK) {
        return error_set(error, STATUS_FAILED, "%s", build->reason);
    }
    TRY(load(surveyor, probe->problem, error));
    Entrant entrant = {&probe->call, build->binary};
    Request request = {.kind = REQUEST_TRIAL, .entrants = {&entrant, 1, 1}};
    Reply reply;
    TRY(ask(surveyor, &request, &reply, error));
    const Measurement *measurement = &reply.measurements.at[0];
    if (measurement->outcome != OUTCOME_OK) {
        return error_set(error, STATUS_FAILED, "%s", measurement->reason);
    }
    *time_us = measurement->time_us;
    for (size_t i = 0; i < measurement->samples_us.count; i++) {
        *time_us = fmin(*time_us, measurement->samples_us.at[i]);
    }
    return *time_us > 0 ? STATUS_OK : error_set(error, STATUS_FAILED, "the timer read no time");
}

static void note_fault(Surveyor *surveyor, const char *fault) {
    if (surveyor->survey.fault[0] == '\0') {
        surveyor->survey.fault = arena_strdup(surveyor->arena, fault);
    }
}

static void note_roof(Surveyor *surveyor, const Probe *probe, double time_us) {
    RoofRecord roof = {.kind = probe->kind,
                       .dtype = probe->dtype,
                       .unit = probe->unit,
                       .probe = probe->name,
                       .value = probe_value(probe, time_us)};
    Survey *survey = &surveyor->survey;
    RoofRecord *last = survey->roofs.count == 0 ? NULL : &survey->roofs.at[survey->roofs.count - 1];
    if (surveyor->options->all_probes || last == NULL || !is_same_roof(last, &roof)) {
        VEC_PUSH(surveyor->arena, survey->roofs, roof);
    } else if (survey_speed(&roof) > survey_speed(last)) {
        *last = roof;
    }
}

static Status run_probes(Surveyor *surveyor, const Probes *probes, const Build *const *builds,
                         Error *error) {
    for (size_t i = 0; i < probes->count; i++) {
        const Probe *probe = &probes->at[i];
        TRY(replace_lost_worker(surveyor, error));
        double time_us = 0;
        Status status = time_probe(surveyor, probe, builds[i], &time_us, error);
        if (status == STATUS_STOPPED) {
            return status;
        }
        if (status == STATUS_OK) {
            note_roof(surveyor, probe, time_us);
        } else {
            note_fault(surveyor, arena_printf(surveyor->arena, "the probe %s failed: %s",
                                              probe->name, error->text));
        }
    }
    return STATUS_OK;
}

static Status build_probes(Surveyor *surveyor, const Probes *probes, const Build *const *builds,
                           Error *error) {
    for (;;) {
        for (size_t i = 0; i < probes->count; i++) {
            compile_pool_hasten(surveyor->pool, builds[i]);
        }
        TRY(compile_pool_poll(surveyor->pool, error));
        size_t done = 0;
        while (done < probes->count && builds[done]->done) {
            done++;
        }
        if (done == probes->count) {
            return STATUS_OK;
        }
        compile_pool_watch(surveyor->pool, &surveyor->set);
        poll_set_wait(&surveyor->set, longest_wait_s);
        TRY(check_time(surveyor, error));
    }
}

/* Those ahead in the queue stop on a signal too, and so this need not. */
static void wait_for_turn(Surveyor *surveyor) {
    double start_s = host_now_s();
    turns_wait(&surveyor->crew->turns);
    surveyor->deadline_s += host_now_s() - start_s;
}

static Status measure(Surveyor *surveyor, size_t cores, Error *error) {
    Probes probes = {0};
    /* A borrowed pool may still be compiling their sources when the survey is given up. */
    TRY(probes_list(&surveyor->crew->arena, &surveyor->device, &probes, error));
    if (surveyor->pool == NULL) {
        CompileOptions compile = surveyor->options->compile;
        compile.device = &surveyor->device;
        compile.jobs = compile.jobs == 0 ? cores : compile.jobs;
        TRY(compile_pool_start(&compile, &surveyor->pool, error));
    }
    const Build **builds = ARENA_NEW(surveyor->arena, const Build *, probes.count);
    for (size_t i = 0; i < probes.count; i++) {
        builds[i] = compile_pool_request(surveyor->pool, &probes.at[i].call.program);
    }
    Status status = build_probes(surveyor, &probes, builds, error);
    if (status == STATUS_OK) {
        wait_for_turn(surveyor);
        status = run_probes(surveyor, &probes, builds, error);
        turns_give(&surveyor->crew->turns);
    }
    for (size_t i = 0; i < probes.count; i++) {
        compile_pool_release(surveyor->pool, builds[i]);
    }
    return status;
}

static Survey survey_own_gpu(Arena *arena, Crew *crew, const SurveyOptions *options) {
    const Member *me = &crew->members[link_rank(crew->link)];
    if (options == NULL || me->fault[0] != '\0') {
        return (Survey){.fault = me->fault};
    }
    Surveyor surveyor = {.arena = arena,
                         .crew = crew,
                         .options = options,
                         .device = me->device,
                         .pool = options->pool,
                         .deadline_s = host_now_s() + options->limit_s,
                         .survey.fault = ""};
    if (options->cache_bytes > 0) {
        surveyor.device.cache_bytes = options->cache_bytes;
    }
    Error error;
    Status status = measure(&surveyor, me->cores, &error);
    if (status != STATUS_OK) {
        note_fault(&surveyor, error.text);
        surveyor.survey.cut_short = status == STATUS_STOPPED;
    }
    if (surveyor.pool != options->pool) {
        compile_pool_stop(surveyor.pool);
    }
    free(surveyor.set.at);
    return surveyor.survey;
}

static void survey_write(Buf *out, const Survey *survey) {
    wire_put_text(out, survey->fault);
    wire_put_int(out, survey->cut_short);
    wire_put_size(out, survey->roofs.count);
    for (size_t i = 0; i < survey->roofs.count; i++) {
        const RoofRecord *roof = &survey->roofs.at[i];
        wire_put_int(out, roof->kind);
        wire_put_text(out, roof->unit);
        wire_put_text(out, roof->dtype);
        wire_put_text(out, roof->probe);
        wire_put_real(out, roof->value);
    }
}

static Survey survey_read(WireReader *in, Arena *arena, const Member *member, size_t rank) {
    Survey survey = {.fault = wire_get_text(in, arena)};
    survey.cut_short = wire_get_int(in) != 0;
    for (size_t count = wire_get_count(in); count > 0; count--) {
        RoofRecord roof = {.rank = (int64_t)rank, .model = member->model};
        roof.kind = (RoofKind)wire_get_below(in, ROOF_KIND_COUNT);
        roof.unit = wire_get_text(in, arena);
        roof.dtype = wire_get_text(in, arena);
        roof.probe = wire_get_text(in, arena);
        roof.value = wire_get_real(in);
        roof.peak = peak_of(&member->device, &roof);
        VEC_PUSH(arena, survey.roofs, roof);
    }
    return survey;
}

const Survey *survey_take(Arena *arena, Crew *crew, const SurveyOptions *options) {
    Survey own = survey_own_gpu(arena, crew, options);
    Buf mine = {0};
    survey_write(&mine, &own);
    WireReader *all = link_exchange(crew->link, arena, &mine);
    buf_free(&mine);
    Survey *surveys = ARENA_NEW(arena, Survey, link_size(crew->link));
    for (size_t rank = 0; rank < link_size(crew->link); rank++) {
        surveys[rank] = survey_read(&all[rank], arena, &crew->members[rank], rank);
    }
    return surveys;
}
