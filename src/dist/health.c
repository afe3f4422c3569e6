#include "dist/health.h"

#include "rpc/sync_client.h"
#include "space/space.h"
#include "util/stats.h"
#include "util/stop.h"
#include "util/text.h"

#include <math.h>
#include <string.h>

/* Each final compares at least 256 launches. A disturbance of one leaves the median as it is. */
enum { FINALS = 3 };

const char *const health_state_names[HEALTH_STATE_COUNT] = {
    [HEALTH_OK] = "ok",           [HEALTH_SLOW] = "slow",       [HEALTH_WRONG] = "wrong",
    [HEALTH_CRASHED] = "crashed", [HEALTH_TIMEOUT] = "timeout", [HEALTH_FAILED] = "failed",
    [HEALTH_SILENT] = "silent",
};

/* The GEMM fills any GPU's matrix cores. The backward LogSumExp reads one large tensor and writes
 * another, element by element. The cpu worker gets sizes that it can emulate a thousand times. */
static const struct {
    const char *name;
    const char *op;
    const char *on_gpu;
    const char *on_host;
} checks[HEALTH_CHECK_COUNT] = {
    [HEALTH_MATRIX] = {"matrix", "gemm", "m=4096,n=4096,k=4096,trans_a=T,dtype=f16",
                       "m=16,n=16,k=16,dtype=f32"},
    [HEALTH_MEMORY] = {"memory", "logsumexp", "shape=8192x8192,dims=1,dtype=f32,direction=bwd",
                       "shape=4x64,dims=1,dtype=f32,direction=bwd"},
};

typedef struct {
    Arena *arena;
    const Comm *comm;
    SyncClient client;
    Sweep sweep; /* a case for each check */
    Problem problems[HEALTH_CHECK_COUNT];
    Call calls[HEALTH_CHECK_COUNT];
    GpuHealth health;
} Checkup;

static Status add_cases(Sweep *sweep, const Device *device, Error *error) {
    bool is_host = strcmp(device->backend, "cpu") == 0;
    TRY(sweep_start(sweep, &(SweepOptions){0}, error));
    for (HealthCheck i = 0; i < HEALTH_CHECK_COUNT; i++) {
        CaseSpec spec = {.loc = {checks[i].name, 0}};
        Case *added = NULL;
        TRY(op_find(checks[i].op, spec.loc, &spec.op, error));
        TRY(settings_parse(&sweep->arena, is_host ? checks[i].on_host : checks[i].on_gpu, spec.loc,
                           &spec.settings, error));
        TRY(sweep_add_case(sweep, &spec, checks[i].name, 1, false, &added, error));
    }
    return sweep_finish(sweep, error);
}

/* A check runs its case's first built-in candidate, which is the same on all GPUs of a model. */
static Status prepare(Checkup *checkup, const Device *device, Error *error) {
    TRY(add_cases(&checkup->sweep, device, error));
    for (HealthCheck i = 0; i < HEALTH_CHECK_COUNT; i++) {
        const Space *space = NULL;
        Candidate candidate;
        TRY(space_make(checkup->arena, &checkup->sweep.cases.items[i], device, &space, error));
        TRY(space_problem(checkup->arena, space, &checkup->problems[i], error));
        TRY(space_find(space, NULL, "", &candidate, error));
        TRY(space_call(checkup->arena, space, candidate, &checkup->calls[i], error));
        sync_client_expect(&checkup->client, &checkup->problems[i].reference);
        sync_client_expect(&checkup->client, &checkup->calls[i]);
    }
    return STATUS_OK;
}

static HealthState state_of(Outcome failure) {
    switch (failure) {
    case OUTCOME_WRONG:
        return HEALTH_WRONG;
    case OUTCOME_CRASHED:
        return HEALTH_CRASHED;
    case OUTCOME_TIMEOUT:
        return HEALTH_TIMEOUT;
    default:
        return HEALTH_FAILED;
    }
}

static Status run_final(Checkup *checkup, HealthCheck check, double *time_us, Error *error) {
    TRY(stop_check(error));
    if (comm_is_cut_off(checkup->comm)) {
        return error_set(error, STATUS_STOPPED, "the rank was left out");
    }
    Request request = {.kind = REQUEST_FINAL, .load = LOAD_SUSTAINED};
    Reply reply;
    TRY(sync_client_try(&checkup->client, checkup->arena, &checkup->calls[check], request, &reply,
                        error));
    const Measurement *measured = &reply.measurements.items[0];
    if (measured->outcome != OUTCOME_OK) {
        checkup->health.state = state_of(measured->outcome);
        return error_set(error, STATUS_FAILED, "%s", measured->reason);
    }
    checkup->health.compared += measured->compared;
    *time_us = measured->time_us;
    return *time_us > 0 ? STATUS_OK : error_set(error, STATUS_FAILED, "the timer read no time");
}

static Status run_check(Checkup *checkup, HealthCheck check, Error *error) {
    /* The client would replace a lost worker with one on the node's first GPU. */
    if (checkup->client.worker.child.pid == 0) {
        return error_set(error, STATUS_FAILED, "the worker has been lost");
    }
    TRY(sync_client_load(&checkup->client, &checkup->problems[check], TIMER_STREAM, CACHE_COLD,
                         error));
    double times_us[FINALS] = {0};
    for (size_t i = 0; i < FINALS; i++) {
        TRY(run_final(checkup, check, &times_us[i], error));
    }
    const Case *c = &checkup->sweep.cases.items[check];
    double work = check == HEALTH_MATRIX ? c->flops / 1e6 : c->bytes / 1e3;
    checkup->health.speed[check] = work / stats_median(times_us, FINALS);
    return STATUS_OK;
}

/* The first failure ends the checks, so that a GPU that hangs costs one timeout. */
static Status run_checks(Checkup *checkup, Topology *topology, const HealthOptions *options,
                         Error *error) {
    if (topology->me->fault[0] != '\0') {
        return error_set(error, STATUS_FAILED, "%s", topology->me->fault);
    }
    TRY(topology_start_compilers(topology, options->compile, &checkup->client.pool, error));
    TRY(prepare(checkup, &topology->me->device, error));
    for (HealthCheck i = 0; i < HEALTH_CHECK_COUNT; i++) {
        Error cause;
        if (run_check(checkup, i, &cause) != STATUS_OK) {
            return error_set(error, STATUS_FAILED, "%s check: %s", checks[i].name, cause.text);
        }
    }
    return STATUS_OK;
}

static GpuHealth check_own_gpu(Arena *arena, Topology *topology, const HealthOptions *options) {
    Checkup checkup = {.arena = arena,
                       .comm = topology->comm,
                       .client = {.timeout_s = options->timeout_s,
                                  .setup_timeout_s = options->timeout_s,
                                  .worker = topology->worker},
                       .health = {.reason = "", .speed = {NAN, NAN}}};
    topology->worker = (Worker){0};
    Error error;
    if (run_checks(&checkup, topology, options, &error) != STATUS_OK) {
        GpuHealth *health = &checkup.health;
        health->state = health->state == HEALTH_OK ? HEALTH_FAILED : health->state;
        health->reason =
            text_make_valid(arena, arena_strndup(arena, error.text, strcspn(error.text, "\n")));
    }
    sync_client_stop(&checkup.client);
    sweep_free(&checkup.sweep);
    return checkup.health;
}

/* Faults only slow a GPU down, so its peers' speed is their upper quartile. That finds slow GPUs
 * even where they are the majority. Of up to four, it is the fastest one's. */
static void compare_model(Arena *arena, GpuHealths *gpus, const char *model, HealthCheck check) {
    Samples speeds = {0};
    for (size_t i = 0; i < gpus->count; i++) {
        if (strcmp(gpus->items[i].model, model) == 0 && !isnan(gpus->items[i].speed[check])) {
            VEC_PUSH(arena, speeds, gpus->items[i].speed[check]);
        }
    }
    double usual = speeds.count < 2
                       ? (double)NAN
                       : stats_ranked(speeds.items, speeds.count, speeds.count * 3 / 4);
    for (size_t i = 0; i < gpus->count; i++) {
        if (strcmp(gpus->items[i].model, model) == 0) {
            gpus->items[i].relative[check] = gpus->items[i].speed[check] / usual;
        }
    }
}

static void compare_with_peers(Arena *arena, GpuHealths *gpus, double slow_share) {
    Map models = {0};
    for (size_t i = 0; i < gpus->count; i++) {
        GpuHealth *gpu = &gpus->items[i];
        bool is_first = *map_entry_text(&models, gpu->model, i) == i;
        double least = slow_share;
        bool has_passed = gpu->state == HEALTH_OK;
        for (HealthCheck check = 0; check < HEALTH_CHECK_COUNT; check++) {
            if (is_first) {
                compare_model(arena, gpus, gpu->model, check);
            }
            if (has_passed && gpu->relative[check] < least) {
                least = gpu->relative[check];
                gpu->state = HEALTH_SLOW;
                gpu->reason = arena_printf(arena, "%s check: %.0f %% of its peers' speed",
                                           checks[check].name, 100 * least);
            }
        }
    }
    map_free(&models);
}

static const Field exchanged_fields[] = {
    {"status", FIELD_CHOICE, offsetof(GpuHealth, state), false, health_state_names,
     HEALTH_STATE_COUNT},
    FIELD(GpuHealth, reason, "reason", TEXT),
    FIELD(GpuHealth, speed[HEALTH_MATRIX], "tflops", REAL),
    FIELD(GpuHealth, speed[HEALTH_MEMORY], "gbps", REAL),
    FIELD(GpuHealth, compared, "compared", INT),
};

GpuHealths health_check(Arena *arena, Topology *topology, const HealthOptions *options) {
    Buf mine = {0};
    if (topology->me->gpu == topology->rank) {
        GpuHealth own = check_own_gpu(arena, topology, options);
        fields_write(&mine, exchanged_fields, COUNT_OF(exchanged_fields), &own);
    }
    WireReader *readers = comm_gather(topology->comm, arena, &mine);
    buf_free(&mine);
    GpuHealths gpus = {0};
    for (size_t rank = 0; readers != NULL && rank < topology->size; rank++) {
        const RankInfo *info = &topology->ranks[rank];
        GpuHealth gpu = {.rank = (int64_t)rank,
                         .host = info->host,
                         .pci = info->device.pci,
                         .model = info->model,
                         .speed = {NAN, NAN}};
        if (comm_is_lost(topology->comm, rank)) {
            gpu.state = HEALTH_SILENT;
            gpu.reason = comm_loss(topology->comm, rank);
        } else if (readers[rank].left > 0) {
            fields_read(&readers[rank], arena, exchanged_fields, COUNT_OF(exchanged_fields), &gpu);
        } else {
            continue;
        }
        VEC_PUSH(arena, gpus, gpu);
    }
    compare_with_peers(arena, &gpus, options->slow_share);
    return gpus;
}
