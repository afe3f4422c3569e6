#include "worker/timing.h"

#include "util/host.h"
#include "util/stats.h"
#include "worker/pulse.h"
#include "worker/python/replay.h"

#include <math.h>
#include <string.h>

enum {
    BATCH_SAMPLES = 16,
    /* Behind a closed gate, the host would block on a driver's queue of about 1024 commands. */
    BATCH_COMMANDS = 768,
    CALIBRATION_SAMPLES = 5,
    MAX_WAKING_SAMPLES = 64,
};

static const Pace gpu_pace = {.trial_sample_us = 150,
                              .final_sample_us = 600,
                              .max_calls = 128,
                              .wake_us = 10e3,
                              .longest_turn_s = INFINITY,
                              .proof_overhead_s = INFINITY,
                              .cheap_proof_s = 0.01};
/* On the cpu worker, events cost nothing and launches cost much. */
static const Pace cpu_pace = {.trial_sample_us = 20,
                              .final_sample_us = 20,
                              .max_calls = 2,
                              .longest_turn_s = 0.006,
                              .proof_overhead_s = 0.25,
                              .cheap_proof_s = 0.06};
static const double idle_s = 1;
static const double late_gate_s = 0.02;
/* The governor's rests come between batches, so these are kept short. */
static const double batch_us = 1000;
/* Under load, the host has this long to queue a batch while the one before it runs. */
static const double held_batch_us = 4000;

typedef struct {
    bool known;
    double overhead_us; /* what a pair of events adds to a sample */
    double floor_us;
} Calibration;

static struct {
    const Pace *pace;
    Event *events[2 * BATCH_SAMPLES];
    Calibration calibrations[TIMER_COUNT];
    double last_sample_s;
    double held_s; /* how long the gate was, for the latest batch */
    Governor governor;
} timing;

void timing_close(void) {
    for (size_t i = 0; i < COUNT_OF(timing.events) && timing.events[i] != NULL; i++) {
        backend_event_free(timing.events[i]);
    }
    memset(&timing, 0, sizeof timing);
}

const Pace *timing_pace(void) {
    return timing.pace;
}

double timing_work_s(void) {
    struct timespec used;
    if (timing.pace != &cpu_pace || clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used) != 0) {
        return host_now_s();
    }
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

/* A series with no runner is of the empty kernel. */
static Status queue_calls(const Series *series, Error *error) {
    for (int64_t call = series->plan.calls; call-- > 0;) {
        if (series->runner == NULL) {
            TRY(support_nothing(error));
        } else {
            workload_locate(series->workload, CHECK_RANDOM, call, series->runner->addresses);
            TRY(runner_run(series->runner, error));
        }
    }
    return STATUS_OK;
}

static Status prepare(const Series *series, Error *error) {
    return replay_prepare(series->workload, series->runner, CHECK_RANDOM, series->plan.calls,
                          error);
}

static Status record(Series *series, Error *error) {
    TRY(prepare(series, error));
    if (series->timer != TIMER_GRAPH) {
        return STATUS_OK;
    }
    TRY(backend_graph_begin(error));
    Status status = queue_calls(series, error);
    Error later;
    Status ended = backend_graph_end(&series->graph, status == STATUS_OK ? error : &later);
    return status != STATUS_OK ? status : ended;
}

void series_close(Series *series) {
    if (series->graph != NULL) {
        backend_graph_free(series->graph);
    }
    series->graph = NULL;
}

Status series_queue(const Series *series, Error *error) {
    return series->graph != NULL ? backend_graph_launch(series->graph, error)
                                 : queue_calls(series, error);
}

static Status queue_sample(const Series *series, size_t slot, Error *error) {
    const Workload *workload = series->workload;
    pulse_send();
    if (workload != NULL) {
        TRY(workload_restore(workload, CHECK_RANDOM, series->plan.calls, error));
        TRY(series->plan.evicts ? support_evict(&workload->filler, error) : STATUS_OK);
    }
    TRY(backend_event_record(timing.events[2 * slot], error));
    TRY(series_queue(series, error));
    return backend_event_record(timing.events[2 * slot + 1], error);
}

/* Takes as many of the samples as can wait behind the gate together. */
static Status take_batch(const Series *const *order, size_t count, double *elapsed_us,
                         size_t *taken, Error *error) {
    double rest_s = timing.governor.rested_s - host_now_s();
    if (timing.governor.duty < 1 && rest_s > 0) {
        host_sleep_s(rest_s);
    }
    TRY(backend_gate_hold(error));
    double held_at_s = host_now_s();
    Status status = STATUS_OK;
    int64_t commands = 0;
    double queued_us = 0;
    for (*taken = 0; *taken < count && *taken < BATCH_SAMPLES && status == STATUS_OK; ++*taken) {
        const Series *series = order[*taken];
        commands += series->plan.calls * (series->runner ? runner_commands(series->runner) : 1);
        queued_us += (double)series->plan.calls * series->call_us;
        if (*taken > 0 && (commands > BATCH_COMMANDS || queued_us > batch_us)) {
            break;
        }
        status = queue_sample(series, *taken, error);
    }
    timing.held_s = host_now_s() - held_at_s;
    Error later;
    Status opened = backend_gate_open(status == STATUS_OK ? error : &later);
    TRY(status != STATUS_OK ? status : opened);
    for (size_t slot = 0; slot < *taken; slot++) {
        TRY(backend_event_elapsed_us(timing.events[2 * slot], timing.events[2 * slot + 1],
                                     &elapsed_us[slot], error));
        pulse_send();
        int64_t calls = order[slot]->plan.calls;
        sampling_charge(&timing.governor, host_now_s(), calls, elapsed_us[slot] / (double)calls);
    }
    return STATUS_OK;
}

static double call_time_us(const Series *series, double elapsed_us) {
    double overhead_us = fmin(timing.calibrations[series->timer].overhead_us, elapsed_us / 2);
    return (elapsed_us - overhead_us) / (double)series->plan.calls;
}

Status series_sample(const Series *const *order, size_t count, double *call_us, Error *error) {
    for (size_t i = 0; i < count; i++) {
        TRY(prepare(order[i], error));
    }
    for (size_t done = 0, taken = 0; done < count; done += taken) {
        TRY(take_batch(order + done, count - done, call_us + done, &taken, error));
    }
    for (size_t i = 0; i < count; i++) {
        call_us[i] = call_time_us(order[i], call_us[i]);
    }
    return STATUS_OK;
}

static Status queue_held_batch(const Series *series, size_t first_slot, size_t count,
                               Error *error) {
    TRY(backend_gate_hold(error));
    Status status = STATUS_OK;
    for (size_t i = 0; i < count && status == STATUS_OK; i++) {
        status = queue_sample(series, first_slot + i, error);
    }
    Error later;
    Status opened = backend_gate_open(status == STATUS_OK ? error : &later);
    return status != STATUS_OK ? status : opened;
}

/* Each batch is queued while the one before it runs, so its gate is open when the GPU reaches it.
 * If the host is too slow for that, the GPU waits at the gate, and the wait is not timed. */
Status series_hold(Arena *arena, const Series *series, double turn_us, double deadline_s,
                   Samples *call_us, Error *error) {
    const size_t half = BATCH_SAMPLES / 2;
    double sample_us = series->call_us * (double)series->plan.calls;
    int64_t affordable =
        BATCH_COMMANDS / 2 / (series->plan.calls * runner_commands(series->runner));
    double wanted = fmin(fmin(held_batch_us / sample_us, (double)affordable), (double)half);
    size_t count = (size_t)fmax(wanted, 1);
    double last_work_s = timing_work_s() + timing.pace->longest_turn_s;
    double done_us = 0;
    TRY(prepare(series, error));
    TRY(queue_held_batch(series, 0, count, error));
    for (size_t running = 0;; running = half - running) {
        bool goes_on = done_us + sample_us * (double)count < turn_us &&
                       timing_work_s() < last_work_s && host_now_s() < deadline_s;
        TRY(goes_on ? queue_held_batch(series, half - running, count, error) : STATUS_OK);
        for (size_t slot = running; slot < running + count; slot++) {
            TRY(backend_event_elapsed_us(timing.events[2 * slot], timing.events[2 * slot + 1],
                                         &sample_us, error));
            VEC_PUSH(arena, *call_us, call_time_us(series, sample_us));
            done_us += sample_us;
        }
        if (!goes_on) {
            timing.last_sample_s = host_now_s();
            return STATUS_OK;
        }
    }
}

/* Without the governor's rests, trials keep the GPU busy anyway. */
Status series_cool_down(const Series *series, double burst_us, Error *error) {
    const int max_rests = 25;
    const double rest_s = 0.01;
    const double recovered = 1.015;
    double call_us = INFINITY;
    for (int i = 0; i < max_rests && timing.governor.duty < 1 && call_us > recovered * burst_us;
         i++) {
        host_sleep_s(rest_s);
        TRY(series_sample(&series, 1, &call_us, error));
    }
    return STATUS_OK;
}

static Status time_empty_calls(Timer timer, int64_t calls, double *call_us, Error *error) {
    Series series = {.timer = timer, .plan = {.calls = calls}};
    const Series *order[CALIBRATION_SAMPLES];
    double samples_us[CALIBRATION_SAMPLES] = {0};
    for (size_t i = 0; i < CALIBRATION_SAMPLES; i++) {
        order[i] = &series;
    }
    Status status = record(&series, error);
    if (status == STATUS_OK) {
        status = series_sample(order, CALIBRATION_SAMPLES, samples_us, error);
    }
    series_close(&series);
    *call_us = stats_median(samples_us, CALIBRATION_SAMPLES);
    return status;
}

/* The time of n empty kernels is overhead + n * floor, so two values of n give both. */
static Status calibrate(Timer timer, Error *error) {
    const int64_t few = 2;
    const int64_t many = 34;
    if (timing.calibrations[timer].known) {
        return STATUS_OK;
    }
    double few_us = 0;
    double many_us = 0;
    TRY(time_empty_calls(timer, few, &few_us, error));
    TRY(time_empty_calls(timer, many, &many_us, error));
    double floor_us = ((double)many * many_us - (double)few * few_us) / (double)(many - few);
    floor_us = fmin(fmax(floor_us, 0), few_us);
    timing.calibrations[timer] = (Calibration){true, (double)few * (few_us - floor_us), floor_us};
    return STATUS_OK;
}

/* The effect of pauses on the clocks of AMD's GPUs is not known, so by default they get none. */
static Status choose_duty(const Device *device, double *duty, Error *error) {
    const char *variable = "HIPSWEEP_DUTY";
    const char *text = host_variable(variable);
    *duty = strcmp(device->backend, "cuda") == 0 ? 0.5 : 1;
    if (*text != '\0' && (!parse_real(text, duty) || !(*duty > 0 && *duty <= 1))) {
        return error_at(error, (SourceLoc){variable, 0}, "must be above 0 and at most 1, not '%s'",
                        text);
    }
    return STATUS_OK;
}

Status timing_restart(Error *error) {
    pulse_start();
    memset(timing.calibrations, 0, sizeof timing.calibrations);
    return calibrate(TIMER_STREAM, error);
}

Status timing_open(const Device *device, Error *error) {
    TRY(choose_duty(device, &timing.governor.duty, error));
    timing.pace = strcmp(device->backend, "cpu") == 0 ? &cpu_pace : &gpu_pace;
    for (size_t i = 0; i < COUNT_OF(timing.events); i++) {
        TRY(backend_event_make(&timing.events[i], error));
    }
    /* Both are slow the first time, which must not count against a trial's limit. */
    (void)backend_clock_mhz();
    return timing_restart(error);
}

static TimerCost cost_of(Timer timer, const double *floor_us) {
    return (TimerCost){floor_us[timer], timing.calibrations[timer].overhead_us};
}

Status timing_calibrate(Timer *choice, double floor_us[TIMER_COUNT], Error *error) {
    for (Timer timer = 0; timer < TIMER_COUNT; timer++) {
        Status status = calibrate(timer, error);
        if (status == STATUS_FAILED) {
            return status;
        }
        floor_us[timer] = status == STATUS_OK ? timing.calibrations[timer].floor_us : (double)NAN;
    }
    *choice =
        sampling_prefers_graph(cost_of(TIMER_GRAPH, floor_us), cost_of(TIMER_STREAM, floor_us))
            ? TIMER_GRAPH
            : TIMER_STREAM;
    return STATUS_OK;
}

static Status run_once(const Workload *workload, Runner *runner, Graph *graph, Check check,
                       double *call_us, Error *error) {
    workload_locate(workload, check, 0, runner->addresses);
    TRY(workload_prime(workload, check, error));
    TRY(backend_event_record(timing.events[0], error));
    TRY(graph != NULL ? backend_graph_launch(graph, error) : runner_run(runner, error));
    TRY(backend_event_record(timing.events[1], error));
    TRY(backend_event_elapsed_us(timing.events[0], timing.events[1], call_us, error));
    sampling_charge(&timing.governor, host_now_s(), 1, *call_us);
    return STATUS_OK;
}

static Status probe(const Workload *workload, Runner *runner, Graph *graph, double *call_us,
                    Error *error) {
    Timer timer = graph != NULL ? TIMER_GRAPH : TIMER_STREAM;
    Series series = {workload, runner, timer, {1, workload->rotation.cold}, graph, 0};
    return series_sample(&(const Series *){&series}, 1, call_us, error);
}

/* Recording has loaded its kernels, so the call that is verified can be a probe too. */
static Status run_python_once(const Workload *workload, Runner *runner, Check check,
                              double *call_us, Error *error) {
    Graph *graph = NULL;
    TRY(calibrate(TIMER_GRAPH, error));
    TRY(replay_record_watched(workload, runner, check, &graph, error));
    Status status = STATUS_OK;
    if (check == CHECK_RANDOM) {
        status = workload_prime(workload, check, error);
        status = status == STATUS_OK ? probe(workload, runner, graph, call_us, error) : status;
    } else {
        status = run_once(workload, runner, graph, check, call_us, error);
    }
    replay_release_watched(workload, runner, check, graph);
    return status;
}

Status timing_run_once(const Workload *workload, Runner *runner, Check check, double *call_us,
                       Error *error) {
    pulse_send();
    return runner->python != NULL ? run_python_once(workload, runner, check, call_us, error)
                                  : run_once(workload, runner, NULL, check, call_us, error);
}

Status timing_probe(const Workload *workload, Runner *runner, double *call_us, Error *error) {
    Graph *graph = NULL;
    TRY(runner->python != NULL ? replay_one_call(workload, runner, &graph, error) : STATUS_OK);
    return probe(workload, runner, graph, call_us, error);
}

bool timing_gate_was_late(void) {
    return timing.held_s > late_gate_s;
}

int64_t series_max_calls(const Series *series) {
    int64_t max_calls = BATCH_COMMANDS / 2 / runner_commands(series->runner);
    max_calls = max_calls > 1 ? max_calls : 1;
    return max_calls < timing.pace->max_calls ? max_calls : timing.pace->max_calls;
}

static SamplePlan plan_for(const Series *series, double call_us, double sample_us) {
    return sampling_plan(&series->workload->rotation, call_us, sample_us, series_max_calls(series));
}

Status series_replan(const Series *from, SamplePlan plan, Series *series, Error *error) {
    *series = *from;
    series->plan = plan;
    series->graph = NULL;
    return record(series, error);
}

static Status wake_device(const Series *series, double call_us, Error *error) {
    bool was_idle = host_now_s() - timing.last_sample_s > idle_s;
    double sample_us = call_us * (double)series->plan.calls;
    for (int i = 1; was_idle && i < MAX_WAKING_SAMPLES && i * sample_us < timing.pace->wake_us;
         i++) {
        TRY(series_sample(&series, 1, &call_us, error));
    }
    timing.last_sample_s = host_now_s();
    return STATUS_OK;
}

Status series_open(const Workload *workload, Runner *runner, double call_us, double sample_us,
                   Series *series, Error *error) {
    *series = (Series){.workload = workload, .runner = runner, .timer = workload->timer};
    /* The gate would not wait for so slow an interpreter. */
    if (runner->python != NULL && runner_commands(runner) > BATCH_COMMANDS) {
        series->timer = TIMER_GRAPH;
    }
    TRY(calibrate(series->timer, error));
    SamplePlan plan = plan_for(series, call_us, sample_us);
    /* A lone call overstates a short kernel, so the warm-up may show that a sample needs more. */
    while (plan.calls > series->plan.calls) {
        series_close(series);
        series->plan = plan;
        TRY(record(series, error));
        if (plan.calls > 1) {
            TRY(series_sample(&(const Series *){series}, 1, &call_us, error));
            plan = (double)plan.calls * call_us < sample_us / 2
                       ? plan_for(series, call_us, sample_us)
                       : plan;
        }
    }
    series->call_us = call_us;
    return wake_device(series, call_us, error);
}
