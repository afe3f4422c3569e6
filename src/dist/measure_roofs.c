#include "dist/measure_roofs.h"

#include "results/schema.h"
#include "roofline/limits.h"
#include "roofline/microbench.h"
#include "util/host.h"
#include "util/stop.h"
#include "util/timeout_clock.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A signal that comes just before a wait, or to another thread, does not end that wait. */
static const double max_wait_s = 0.05;

typedef struct {
    Arena *arena;
    Topology *topology;
    const RoofOptions *options;
    double deadline_s;
    CompilePool *pool;
    PollSet set;
    const Problem *loaded;
    MeasuredRoofs measured;
} RoofRun;

static bool is_same_roof(const RoofRecord *a, const RoofRecord *b) {
    return a->kind == b->kind && strcmp(a->unit, b->unit) == 0 && strcmp(a->dtype, b->dtype) == 0;
}

double roof_speed(const RoofRecord *roof) {
    return roof->kind == ROOF_LAUNCH ? 1 / roof->value : roof->value;
}

const char *roof_name(Arena *arena, const RoofRecord *roof) {
    return roof->kind == ROOF_ARITHMETIC ? arena_printf(arena, "%s %s", roof->unit, roof->dtype)
                                         : roof_kind_names[roof->kind];
}

const char *roof_units(const RoofRecord *roof) {
    static const char *const units[ROOF_KIND_COUNT] = {[ROOF_MEMORY] = "GB/s",
                                                       [ROOF_CACHE] = "GB/s",
                                                       [ROOF_LAUNCH] = "us",
                                                       [ROOF_ARITHMETIC] = "TFLOP/s"};
    return units[roof->kind];
}

void roofs_flag_excess(const MeasuredRoofs *measured) {
    Arena arena = {0};
    for (size_t i = 0; i < measured->roofs.count; i++) {
        const RoofRecord *roof = &measured->roofs.items[i];
        if (roof_is_above_peak(roof)) {
            notice("warning: on rank %lld, %s measured %.4g %s for %s, above the computed peak of "
                   "%.4g",
                   (long long)roof->rank, roof->probe, roof->value, roof_units(roof),
                   roof_name(&arena, roof), roof->peak);
        }
    }
    arena_free(&arena);
}

static Status check_time(const RoofRun *run, Error *error) {
    TRY(stop_check(error));
    if (comm_is_cut_off(run->topology->comm)) {
        return error_set(error, STATUS_STOPPED, "the rank was left out");
    }
    return host_now_s() < run->deadline_s
               ? STATUS_OK
               : error_set(error, STATUS_STOPPED, "the probes did not finish in %.3g s",
                           run->options->limit_s);
}

static Status ask(RoofRun *run, const Request *request, Reply *reply, Error *error) {
    Worker *worker = &run->topology->worker;
    TRY(check_time(run, error));
    worker_send(worker, request);
    double limit_s = timeout_clock_s() + run->options->timeout_s;
    Status status = STATUS_OK;
    while (status == STATUS_OK && worker_poll(worker, run->arena, reply) == WORKER_BUSY) {
        /* A failure here shows again when a binary is waited for. */
        if (compile_pool_poll(run->pool, &(Error){0}) == STATUS_OK) {
            compile_pool_watch(run->pool, &run->set);
        }
        child_watch(&worker->child, &run->set);
        poll_set_wait(&run->set, max_wait_s);
        status = timeout_clock_s() < limit_s
                     ? check_time(run, error)
                     : error_set(error, STATUS_FAILED, "the GPU did not answer within %g s",
                                 run->options->timeout_s);
    }
    if (status != STATUS_OK || reply->device_lost) {
        child_stop(&worker->child);
        run->loaded = NULL;
    }
    TRY(status);
    return reply->status == STATUS_OK ? STATUS_OK
                                      : error_set(error, STATUS_FAILED, "%s", reply->message);
}

static Status replace_lost_worker(RoofRun *run, Error *error) {
    Topology *topology = run->topology;
    if (topology->worker.child.pid != 0) {
        return STATUS_OK;
    }
    TRY(worker_start(&topology->worker, &topology->options.worker, error));
    Reply reply;
    Status status =
        ask(run, &(Request){.kind = REQUEST_OPEN, .slot = topology->slot}, &reply, error);
    if (status != STATUS_OK) {
        child_stop(&topology->worker.child);
    }
    return status;
}

static Status load(RoofRun *run, const Problem *problem, Error *error) {
    if (run->loaded == problem) {
        return STATUS_OK;
    }
    /* The sizes of a probe's tensors decide which level of memory serves it. */
    Request request = {
        .kind = REQUEST_LOAD, .problem = problem, .timer = run->options->timer, .cache = CACHE_HOT};
    Reply reply;
    run->loaded = NULL;
    TRY(ask(run, &request, &reply, error));
    run->loaded = problem;
    return STATUS_OK;
}

/* A roof is the best that the GPU can do, and a disturbance only ever slows it, so this gives the
 * fastest sample. */
static Status time_probe(RoofRun *run, const Microbench *probe, const Build *build, double *time_us,
                         Error *error) {
    if (build->outcome != OUTCOME_OK) {
        return error_set(error, STATUS_FAILED, "%s", build->reason);
    }
    TRY(load(run, probe->problem, error));
    Entrant entrant = {&probe->call, build->binary};
    Request request = {.kind = REQUEST_TRIAL, .entrants = {&entrant, 1, 1}};
    Reply reply;
    TRY(ask(run, &request, &reply, error));
    const Measurement *measurement = &reply.measurements.items[0];
    if (measurement->outcome != OUTCOME_OK) {
        return error_set(error, STATUS_FAILED, "%s", measurement->reason);
    }
    *time_us = measurement->time_us;
    for (size_t i = 0; i < measurement->samples_us.count; i++) {
        *time_us = fmin(*time_us, measurement->samples_us.items[i]);
    }
    return *time_us > 0 ? STATUS_OK : error_set(error, STATUS_FAILED, "the timer read no time");
}

static void keep_fault(RoofRun *run, const char *fault) {
    if (run->measured.fault[0] == '\0') {
        run->measured.fault = arena_strdup(run->arena, fault);
    }
}

static void add_roof(RoofRun *run, const Microbench *probe, double time_us) {
    RoofRecord roof = {.kind = probe->kind,
                       .dtype = probe->dtype,
                       .unit = probe->unit,
                       .probe = probe->name,
                       .value = microbench_value(probe, time_us)};
    MeasuredRoofs *measured = &run->measured;
    RoofRecord *last =
        measured->roofs.count == 0 ? NULL : &measured->roofs.items[measured->roofs.count - 1];
    if (run->options->all_probes || last == NULL || !is_same_roof(last, &roof)) {
        VEC_PUSH(run->arena, measured->roofs, roof);
    } else if (roof_speed(&roof) > roof_speed(last)) {
        *last = roof;
    }
}

static Status await_build(RoofRun *run, const Build *build, Error *error) {
    for (;;) {
        TRY(compile_pool_poll(run->pool, error));
        if (build->done) {
            return STATUS_OK;
        }
        compile_pool_watch(run->pool, &run->set);
        poll_set_wait(&run->set, max_wait_s);
        TRY(check_time(run, error));
    }
}

static Status run_probes(RoofRun *run, const Microbenches *probes, const Build *const *builds,
                         Error *error) {
    for (size_t i = 0; i < probes->count; i++) {
        const Microbench *probe = &probes->items[i];
        TRY(await_build(run, builds[i], error));
        TRY(replace_lost_worker(run, error));
        double time_us = 0;
        Status status = time_probe(run, probe, builds[i], &time_us, error);
        if (status == STATUS_STOPPED) {
            return status;
        }
        if (status == STATUS_OK) {
            add_roof(run, probe, time_us);
        } else {
            keep_fault(
                run, arena_printf(run->arena, "the probe %s failed: %s", probe->name, error->text));
        }
    }
    return STATUS_OK;
}

/* The ranks ahead of this one stop on a signal, so this wait need not watch for one. If it is cut
 * off instead, the first request says so. */
static void wait_for_gpu(RoofRun *run) {
    double start_s = host_now_s();
    gpu_lock_wait(&run->topology->gpu_lock);
    run->deadline_s += host_now_s() - start_s;
}

static Status measure(RoofRun *run, Error *error) {
    Device device = run->topology->me->device;
    if (run->options->cache_bytes > 0) {
        device.cache_bytes = run->options->cache_bytes;
    }
    Microbenches probes = {0};
    /* A borrowed pool may still be compiling their sources when measuring is given up. */
    TRY(microbench_list(&run->topology->arena, &device, &probes, error));
    if (run->pool == NULL) {
        TRY(topology_start_compilers(run->topology, run->options->compile, &run->pool, error));
    }
    const Build **builds = ARENA_NEW(run->arena, const Build *, probes.count);
    for (size_t i = 0; i < probes.count; i++) {
        builds[i] = compile_pool_request(run->pool, &probes.items[i].call.program);
    }
    for (size_t i = probes.count; i-- > 0;) {
        compile_pool_prioritize(run->pool, builds[i]);
    }
    Status status = probes.count > 0 ? await_build(run, builds[0], error) : STATUS_OK;
    if (status == STATUS_OK) {
        wait_for_gpu(run);
        status = run_probes(run, &probes, builds, error);
        gpu_lock_release(&run->topology->gpu_lock);
    }
    for (size_t i = 0; i < probes.count; i++) {
        compile_pool_release(run->pool, builds[i]);
    }
    return status;
}

static MeasuredRoofs measure_own_gpu(Arena *arena, Topology *topology, const RoofOptions *options) {
    const RankInfo *me = topology->me;
    if (options == NULL || me->fault[0] != '\0') {
        return (MeasuredRoofs){.fault = me->fault};
    }
    RoofRun run = {.arena = arena,
                   .topology = topology,
                   .options = options,
                   .pool = options->pool,
                   .deadline_s = host_now_s() + options->limit_s,
                   .measured.fault = ""};
    Error error;
    Status status = measure(&run, &error);
    if (status != STATUS_OK) {
        keep_fault(&run, error.text);
        run.measured.cut_short = status == STATUS_STOPPED;
    }
    if (run.pool != options->pool) {
        compile_pool_stop(run.pool);
    }
    free(run.set.items);
    return run.measured;
}

const MeasuredRoofs *roofs_measure(Arena *arena, Topology *topology, const RoofOptions *options) {
    const Schema *schema = &schemas[RECORD_ROOF];
    MeasuredRoofs own = measure_own_gpu(arena, topology, options);
    Buf mine = {0};
    wire_put_text(&mine, own.fault);
    wire_put_int(&mine, own.cut_short);
    for (size_t i = 0; i < own.roofs.count; i++) {
        fields_write(&mine, schema->fields, schema->field_count, &own.roofs.items[i]);
    }
    WireReader *readers = comm_gather(topology->comm, arena, &mine);
    buf_free(&mine);
    if (readers == NULL) {
        return NULL;
    }
    MeasuredRoofs *all = ARENA_NEW(arena, MeasuredRoofs, topology->size);
    for (size_t rank = 0; rank < topology->size; rank++) {
        WireReader *in = &readers[rank];
        bool is_lost = in->left == 0;
        all[rank].fault = is_lost ? comm_loss(topology->comm, rank) : wire_get_text(in, arena);
        all[rank].cut_short = is_lost || wire_get_int(in) != 0;
        while (in->left > 0 && !in->damaged) {
            RoofRecord roof;
            fields_read(in, arena, schema->fields, schema->field_count, &roof);
            roof.rank = (int64_t)rank;
            roof.model = topology->ranks[rank].model;
            roof.peak = theoretical_peak(&topology->ranks[rank].device, &roof);
            VEC_PUSH(arena, all[rank].roofs, roof);
        }
    }
    return all;
}
