/* The checks that need no op: the verifier, the timers and the matrix instructions. */
#include "kernel/source.h"
#include "selftest/harness.h"

#include <math.h>
#include <string.h>

enum { SIDE = 32, LENGTH = 128, LONG_CYCLES = 20000000, SHORT_CYCLES = LONG_CYCLES / 400 };

/* One block that is given each tensor in order. */
static Status make_call(Selftest *test, const char *path, const char *entry, int64_t threads,
                        size_t tensors, Call *call, Error *error) {
    Source *source = ARENA_NEW(test->arena, Source, 1);
    TRY(source_load_builtin(test->arena, path, NULL, source, error));
    *call = (Call){.program = program_make(source, "", test->client.compiling.device),
                   .library = "",
                   .library_config = ""};
    Launch launch = {
        .entry = entry, .grid = {1, 1, 1}, .block = {threads, 1, 1}, .cluster = {1, 1, 1}};
    for (size_t i = 0; i < tensors; i++) {
        VEC_PUSH(test->arena, launch.args, (Arg){.kind = ARG_BUFFER, .buffer = i});
    }
    VEC_PUSH(test->arena, call->launches, launch);
    return STATUS_OK;
}

static Status make_wait(Selftest *test, int64_t cycles, double value, Call *call, Error *error) {
    TRY(make_call(test, "common/timer_probe.hip", "timer_probe", 1, 1, call, error));
    VEC_PUSH(test->arena, call->launches.items[0].args, (Arg){.kind = ARG_I64, .integer = cycles});
    VEC_PUSH(test->arena, call->launches.items[0].args, (Arg){.kind = ARG_F64, .real = value});
    return STATUS_OK;
}

/* Its one output must be 1. */
static Status load_wait(Selftest *test, Timer timer, Error *error) {
    Problem problem = {0};
    VEC_PUSH(test->arena, problem.tensors,
             (Tensor){.name = "y", .type = DTYPE_F64, .role = TENSOR_OUTPUT, .elements = 1});
    TRY(make_wait(test, 0, 1, &problem.reference, error));
    Status status = sync_client_load(&test->client, &problem, timer, CACHE_COLD, error);
    return status == STATUS_OK ? STATUS_OK : STATUS_FAILED;
}

static Status try_wait(Selftest *test, RequestKind kind, int64_t cycles, double value, Reply *reply,
                       Error *error) {
    Call call;
    TRY(make_wait(test, cycles, value, &call, error));
    return selftest_try(test, &call, (Request){.kind = kind},
                        value == 1 ? OUTCOME_OK : OUTCOME_WRONG, reply, error);
}

static Status check_verifier(Selftest *test, Error *detail) {
    const double values[] = {1, 1 + 0x1p-40, NAN, INFINITY, 1};
    TRY(load_wait(test, TIMER_STREAM, detail));
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        Reply reply;
        TRY(try_wait(test, REQUEST_EXEC, 0, values[i], &reply, detail));
    }
    return error_set(detail, STATUS_OK, "refuses a near miss, a NaN and an infinity");
}

/* The least of a few, since the host's delays only add. */
static Status time_on_host(Selftest *test, int64_t cycles, double *time_us, Error *error) {
    *time_us = INFINITY;
    for (int i = 0; i < 5; i++) {
        Reply reply;
        TRY(try_wait(test, REQUEST_EXEC, cycles, 1, &reply, error));
        *time_us = fmin(*time_us, 1e6 * reply.verify_s);
    }
    return STATUS_OK;
}

static Status check_timer(Selftest *test, Timer timer, Error *detail) {
    double floor_us = test->client.opened.timer_floor_us[timer];
    if (isnan(floor_us)) {
        return error_set(detail, STATUS_UNSUPPORTED, "the runtime refuses it");
    }
    TRY(load_wait(test, timer, detail));
    /* The cpu worker adds a nanosecond a cycle to its clock, without waiting. */
    double host_us = LONG_CYCLES / 1e3;
    if (strcmp(test->client.options.backend, "cpu") != 0) {
        double idle_us = 0;
        TRY(time_on_host(test, 0, &idle_us, detail));
        TRY(time_on_host(test, LONG_CYCLES, &host_us, detail));
        host_us -= idle_us;
    }
    Reply reply;
    TRY(try_wait(test, REQUEST_TRIAL, LONG_CYCLES, 1, &reply, detail));
    double long_us = reply.measurements.items[0].time_us;
    TRY(try_wait(test, REQUEST_TRIAL, SHORT_CYCLES, 1, &reply, detail));
    double short_us = reply.measurements.items[0].time_us;
    double due_us = host_us * SHORT_CYCLES / LONG_CYCLES + floor_us;
    bool agrees = fabs(long_us / host_us - 1) < 0.1 && fabs(short_us / due_us - 1) < 0.25;
    return error_set(detail, agrees ? STATUS_OK : STATUS_FAILED,
                     "reads %.0f us for %.0f, %.2f us for %.2f, and %.2f us for an empty kernel",
                     long_us, host_us, short_us, due_us, floor_us);
}

static Status check_matrix(Selftest *test, const char *a, const char *b, int size, Error *detail) {
    Tensor tensors[] = {
        {.name = "a", .type = DTYPE_F32, .elements = (int64_t)SIDE * LENGTH},
        {.name = "b", .type = DTYPE_F32, .elements = (int64_t)LENGTH * SIDE},
        {.name = "d", .type = DTYPE_F64, .role = TENSOR_OUTPUT, .elements = (int64_t)SIDE * SIDE},
        {.name = "present", .type = DTYPE_I32, .role = TENSOR_OUTPUT, .elements = 1},
    };
    /* tf32, which is no type of its own, keeps f32. */
    (void)dtype_parse(a, &tensors[0].type);
    (void)dtype_parse(b, &tensors[1].type);
    double *values[COUNT_OF(tensors)];
    for (size_t i = 0; i < COUNT_OF(tensors); i++) {
        values[i] = ARENA_NEW(test->arena, double, (size_t)tensors[i].elements);
        /* Every type holds these integers, and every sum of their products is exact. */
        for (int64_t j = 0; tensors[i].role == TENSOR_INPUT && j < tensors[i].elements; j++) {
            values[i][j] = round(4.4 * selftest_number(i, j));
        }
    }
    Call call;
    const char *entry = arena_printf(test->arena, "matrix_probe_%s_%s_%d", a, b, size);
    Problem problem = {.tensors = {tensors, COUNT_OF(tensors), COUNT_OF(tensors)}};
    TRY(make_call(test, "common/matrix_probe.hip", entry, test->client.compiling.device->wave_size,
                  COUNT_OF(tensors), &call, detail));
    TRY(selftest_run(test, &problem, &call, values, detail));
    const char *arch_name = test->client.compiling.device->arch;
    const Arch *arch = arch_find(arch_name);
    MathType type = MATH_F32;
    bool is_due = math_type_parse(a, &type) && arch_has_mma(arch, type) &&
                  (size == 16 || (arch->cdna > 0 && type != MATH_F64));
    if (is_due != (values[3][0] != 0)) {
        return error_set(detail, STATUS_FAILED,
                         "the kernels and the table of architectures differ on whether %s has it",
                         arch_name);
    }
    if (!is_due) {
        return error_set(detail, STATUS_UNSUPPORTED, "the kernels use no such instruction on %s",
                         arch_name);
    }
    double want[SIDE * SIDE] = {0};
    for (size_t i = 0; i < COUNT_OF(want); i++) {
        for (size_t k = 0; k < LENGTH; k++) {
            want[i] += values[0][i / SIDE * LENGTH + k] * values[1][k * SIDE + i % SIDE];
        }
    }
    /* RDNA 3 adds floats inexactly, even small integers. A misplaced one is still off by far more.
     */
    double share = arch->rdna == 3 && type != MATH_I8 ? 0x1p-14 : 0;
    return selftest_compare("d", values[2], want, tensors[2].elements, share, detail);
}

void selftest_device(Selftest *test) {
    static const char *const pairs[][2] = {
        {"f64", "f64"},
        {"f32", "f32"},
        {"tf32", "tf32"},
        {"f16", "f16"},
        {"bf16", "bf16"},
        {"i8", "i8"},
        {"f8", "f8"},
        {"f8", "bf8"},
        {"bf8", "f8"},
        {"bf8", "bf8"},
        {"f8_fnuz", "f8_fnuz"},
        {"f8_fnuz", "bf8_fnuz"},
        {"bf8_fnuz", "f8_fnuz"},
        {"bf8_fnuz", "bf8_fnuz"},
    };
    Arena *arena = test->arena;
    Error detail;
    if (selftest_is_wanted(test, "verifier")) {
        selftest_record(test, "verifier", check_verifier(test, &detail), &detail);
    }
    for (Timer timer = 0; timer < TIMER_COUNT; timer++) {
        const char *name = arena_printf(arena, "timer %s", timer_names[timer]);
        if (selftest_is_wanted(test, name)) {
            selftest_record(test, name, check_timer(test, timer, &detail), &detail);
        }
    }
    for (int size = 16; size <= 32; size *= 2) {
        for (size_t i = 0; i < COUNT_OF(pairs); i++) {
            const char *const *pair = pairs[i];
            const char *name = arena_printf(arena, "matrix %d %s x %s", size, pair[0], pair[1]);
            if (selftest_is_wanted(test, name)) {
                selftest_record(test, name, check_matrix(test, pair[0], pair[1], size, &detail),
                                &detail);
            }
        }
    }
}
