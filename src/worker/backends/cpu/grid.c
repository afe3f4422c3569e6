/* A thread gets a stack of its own only when it has to wait: until then, threads run one after
 * another on the same fiber. The first runnable thread always goes next (the last, if reversed), so
 * a wave gets as far ahead of the others as its barriers allow. */
#include "worker/backends/cpu/grid.h"

#include "compile/log.h"
#include "worker/backends/cpu/fiber.h"

#include <string.h>

enum {
    MAX_LANES = 64,
    MAX_WAVES = GRID_MAX_THREADS / 32,
    GARBAGE = 0xff, /* NaN in most float types */
    SHARED_GUARD_BYTES = 256,
};

/* A bit for each lane. Lanes "meet" to exchange values, as in a shuffle or a ballot. */
typedef uint64_t Lanes;

typedef struct {
    Lanes live;
    Lanes runnable;
    Lanes yielded;
    Lanes meeting;
    Lanes at_barrier;
    Lanes met;        /* at the last meeting */
    bool wants_whole; /* the current meeting needs every live lane */
    /* Alternate meetings use alternate tables, since a fast lane may already write the next. */
    unsigned table;
    char tables[2][MAX_LANES * HS_CPU_MEETING_BYTES];
} Wave;

typedef struct {
    const char *what; /* NULL for none */
    const char *file;
    unsigned line; /* 0 if unknown */
} Fault;

/* Kernels call back with no context, so there is one of these. */
static struct {
    const Grid *grid;
    HsCpuState *state;
    double spent_us;
    Fault fault;

    unsigned thread_count;
    unsigned wave_count;
    unsigned wave_shift;
    HsCpuIndex indices[GRID_MAX_THREADS];
    Fiber *fiber_of[GRID_MAX_THREADS]; /* NULL until the thread starts */
    Wave waves[MAX_WAVES];
    uint64_t runnable_waves;
    unsigned thread; /* the one that is running */
    unsigned live_count;
    unsigned barrier_count;
    int votes;
    int last_votes;

    Fiber host;
    Fiber fibers[GRID_MAX_THREADS];
    size_t fiber_count;
    Fiber *idle[GRID_MAX_THREADS];
    size_t idle_count;
} run;

ON_FIBER static Wave *own_wave(void) {
    return &run.waves[run.thread >> run.wave_shift];
}

ON_FIBER static Lanes own_lane(void) {
    return (Lanes)1 << run.state->lane;
}

static Status describe_fault(Fault fault, Error *error) {
    const HsCpuState *at = run.state;
    Arena arena = {0};
    size_t index = 0;
    const char *where = "";
    if (fault.line > 0) {
        bool is_main = compile_file_index(fault.file, &index) && index == 0;
        where = arena_printf(&arena, " at line %u of %s", fault.line,
                             is_main ? "the source" : "an included file");
    }
    error_set(error, STATUS_FAILED, "%s: %s%s (block %u,%u,%u, thread %u,%u,%u)",
              run.grid->function->entry, fault.what, where, at->block.x, at->block.y, at->block.z,
              at->thread.x, at->thread.y, at->thread.z);
    arena_free(&arena);
    return STATUS_FAILED;
}

ON_FIBER static void fault(const char *what, const char *file, unsigned line) {
    run.fault = (Fault){what, file, line};
    Fiber abandoned;
    fiber_switch(&abandoned, &run.host);
}

ON_FIBER static void wake(Wave *wave, Lanes *lanes) {
    wave->runnable |= *lanes;
    run.runnable_waves |= (uint64_t)(*lanes != 0) << (wave - run.waves);
    *lanes = 0;
}

ON_FIBER static void end_meeting(Wave *wave) {
    wave->met = wave->meeting;
    wave->wants_whole = false;
    wave->table ^= 1;
    wake(wave, &wave->meeting);
}

/* As on a GPU, threads that have returned are not waited for. */
ON_FIBER static void release_if_complete(Wave *wave) {
    if (wave->meeting != 0 && wave->meeting == wave->live) {
        end_meeting(wave);
    }
    if (run.barrier_count != 0 && run.barrier_count == run.live_count) {
        run.last_votes = run.votes;
        run.votes = 0;
        run.barrier_count = 0;
        for (unsigned i = 0; i < run.wave_count; i++) {
            wake(&run.waves[i], &run.waves[i].at_barrier);
        }
    }
}

ON_FIBER static void wake_stalled(void) {
    for (unsigned i = 0; i < run.wave_count; i++) {
        Wave *wave = &run.waves[i];
        if (wave->meeting != 0 && wave->yielded == 0 && !wave->wants_whole) {
            end_meeting(wave);
        }
        wake(wave, &wave->yielded);
    }
    if (run.runnable_waves == 0) {
        fault("a barrier cannot complete: some lanes of a wave are at __syncthreads, while others "
              "wait for them in a shuffle, a wave barrier or a matrix instruction",
              "", 0);
    }
}

ON_FIBER static unsigned first_of(uint64_t set) {
    return (unsigned)(run.grid->reversed ? 63 - __builtin_clzll(set) : __builtin_ctzll(set));
}

ON_FIBER static void choose_thread(void) {
    if (run.runnable_waves == 0) {
        wake_stalled();
    }
    unsigned index = first_of(run.runnable_waves);
    Wave *wave = &run.waves[index];
    unsigned lane = first_of(wave->runnable);
    wave->runnable ^= (Lanes)1 << lane;
    run.runnable_waves ^= (uint64_t)(wave->runnable == 0) << index;
    run.thread = (index << run.wave_shift) + lane;
    run.state->thread = run.indices[run.thread];
    run.state->lane = lane;
}

ON_FIBER static void run_threads(void) {
    Fiber *self = run.fiber_of[run.thread];
    for (;;) {
        arguments_call(&run.grid->arguments, run.grid->function);
        run.fiber_of[run.thread] = NULL;
        own_wave()->live ^= own_lane();
        Fiber *next = &run.host;
        if (--run.live_count > 0) {
            release_if_complete(own_wave());
            choose_thread();
            next = run.fiber_of[run.thread];
        }
        if (next == NULL) {
            run.fiber_of[run.thread] = self;
        } else {
            run.idle[run.idle_count++] = self;
            fiber_switch(self, next);
        }
    }
}

/* Goes on with the next thread, and returns when it is the turn of `self` again. */
ON_FIBER static void pass_turn(Fiber *self) {
    choose_thread();
    Fiber **next = &run.fiber_of[run.thread];
    if (*next == NULL && run.idle_count > 0) {
        *next = run.idle[--run.idle_count];
    } else if (*next == NULL) {
        *next = &run.fibers[run.fiber_count];
        if (!fiber_prepare(*next, run.fiber_count++, run_threads)) {
            run.fault = (Fault){.what = "no memory for a thread's stack"};
            *next = &run.host;
        }
    }
    if (*next != self) {
        fiber_switch(self, *next);
    }
}

ON_FIBER static void wait_in(Lanes *set) {
    *set |= own_lane();
    release_if_complete(own_wave());
    pass_turn(run.fiber_of[run.thread]);
}

ON_FIBER static int barrier(int vote) {
    run.votes += vote != 0 ? 1 : 0;
    run.barrier_count++;
    wait_in(&own_wave()->at_barrier);
    return run.last_votes;
}

ON_FIBER static HsCpuMeeting meet(const void *mine, unsigned long bytes, int whole) {
    if (bytes > HS_CPU_MEETING_BYTES) {
        fault("a lane gives its wave more than 512 bytes at once", "", 0);
    }
    Wave *wave = own_wave();
    char *table = wave->tables[wave->table];
    memcpy(table + run.state->lane * bytes, mine, bytes);
    wave->wants_whole |= whole != 0;
    wait_in(&wave->meeting);
    return (HsCpuMeeting){table, wave->met};
}

ON_FIBER static void yield(void) {
    if (run.live_count > 1) {
        wait_in(&own_wave()->yielded);
    }
}

ON_FIBER static void spend_us(double device_us) {
    run.spent_us += device_us;
}

static void start_waves(void) {
    unsigned wave_size = run.grid->wave_size;
    for (unsigned i = 0; i < run.wave_count; i++) {
        unsigned left = run.thread_count - i * wave_size;
        Wave *wave = &run.waves[i];
        memset(wave, 0, offsetof(Wave, tables));
        unsigned lanes = left < wave_size ? left : wave_size;
        wave->live = lanes >= MAX_LANES ? ~(Lanes)0 : ((Lanes)1 << lanes) - 1;
        wave->runnable = wave->live;
    }
    run.runnable_waves = ((uint64_t)1 << run.wave_count) - 1;
    run.live_count = run.thread_count;
    run.barrier_count = 0;
    run.votes = 0;
}

static Status run_block(Error *error) {
    const Module *module = run.grid->function->module;
    const char *guard = module->dynamic_shared + run.grid->shared_bytes;
    memset(module->dynamic_shared, GARBAGE, run.grid->shared_bytes + SHARED_GUARD_BYTES);
    if (module->static_shared_bytes > 0) {
        memset(module_static_shared(module), GARBAGE, module->static_shared_bytes);
    }
    start_waves();
    pass_turn(&run.host);
    if (run.fault.what != NULL) {
        return describe_fault(run.fault, error);
    }
    if (*guard != (char)GARBAGE || memcmp(guard, guard + 1, SHARED_GUARD_BYTES - 1) != 0) {
        return error_set(error, STATUS_FAILED,
                         "%s wrote past its %zu bytes of dynamic shared memory",
                         run.grid->function->entry, run.grid->shared_bytes);
    }
    return STATUS_OK;
}

static HsCpuIndex index_within(HsCpuIndex size, uint64_t linear) {
    return (HsCpuIndex){(unsigned)(linear % size.x), (unsigned)(linear / size.x % size.y),
                        (unsigned)(linear / size.x / size.y)};
}

static uint64_t volume(HsCpuIndex size) {
    return (uint64_t)size.x * size.y * size.z;
}

Status grid_run(const Grid *grid, double *spent_us, Error *error) {
    run.grid = grid;
    run.state = grid->function->module->state;
    run.spent_us = 0;
    run.thread_count = (unsigned)volume(grid->block_size);
    run.wave_shift = (unsigned)__builtin_ctz(grid->wave_size);
    run.wave_count = (run.thread_count + grid->wave_size - 1) / grid->wave_size;
    for (unsigned i = 0; i < run.thread_count; i++) {
        run.indices[i] = index_within(grid->block_size, i);
    }
    *run.state = (HsCpuState){.block_size = grid->block_size,
                              .grid_size = grid->grid_size,
                              .barrier = barrier,
                              .meet = meet,
                              .yield = yield,
                              .spend_us = spend_us,
                              .fault = fault};
    uint64_t blocks = volume(grid->grid_size);
    Status status = STATUS_OK;
    for (uint64_t i = 0; i < blocks && status == STATUS_OK; i++) {
        run.state->block = index_within(grid->grid_size, grid->reversed ? blocks - 1 - i : i);
        status = run_block(error);
    }
    *spent_us += run.spent_us;
    if (status != STATUS_OK) {
        grid_shut_down();
    }
    return status;
}

void grid_shut_down(void) {
    for (size_t i = 0; i < run.fiber_count; i++) {
        fiber_free(&run.fibers[i]);
    }
    memset((void *)run.fiber_of, 0, sizeof run.fiber_of);
    run.fiber_count = 0;
    run.idle_count = 0;
    run.fault = (Fault){0};
}
