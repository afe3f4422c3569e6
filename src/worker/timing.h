/* Taking samples with device events. A sample's work is queued behind a gate, a kernel that waits
 * for the host, so that delays on the host are not timed. */
#pragma once

#include "worker/workload.h"

/* The lengths of samples that suit the device's events and launches. */
typedef struct {
    double trial_sample_us;
    double final_sample_us;
    int64_t max_calls; /* per sample; also the most sets */
    double wake_us;    /* the work that brings an idle device's clocks up */
    /* Limits by timing_work_s, since emulating a launch can take far longer than it seems to. */
    double longest_turn_s;   /* under load */
    double proof_overhead_s; /* what a proof may take beyond its launches' own time */
    double cheap_proof_s;    /* a proof goes on past its minimum for this long */
} Pace;

Status timing_open(const Device *device, Error *error);
void timing_close(void);
const Pace *timing_pace(void);
/* A clock for what work costs: the host's, or on the cpu worker the processor time that it has
 * used, which other processes do not stretch. */
double timing_work_s(void);
/* Forgets what the timers were found to cost, which is wrong if the GPU was not idle then. */
Status timing_restart(Error *error);
/* Times an empty kernel with each timer, and picks one. */
Status timing_calibrate(Timer *choice, double floor_us[TIMER_COUNT], Error *error);

/* Runs the first set of a check once. The time is rough: it may include loading the kernel. For a
 * Python function in the random check, it is that of a probe. */
Status timing_run_once(const Workload *workload, Runner *runner, Check check, double *call_us,
                       Error *error);
/* Times one call of a kernel that has run before. */
Status timing_probe(const Workload *workload, Runner *runner, double *call_us, Error *error);

/* Whether the host was held up while it queued the latest probe, whose time may then be too long.
 */
bool timing_gate_was_late(void);

/* The calls of one sample, ready to be replayed. A zeroed Series may be closed. */
typedef struct {
    const Workload *workload;
    Runner *runner;
    Timer timer;
    SamplePlan plan;
    Graph *graph;
    double call_us; /* an estimate */
} Series;

/* Plans from an estimate of a call's time, and warms up. It must be closed even if this fails. */
Status series_open(const Workload *workload, Runner *runner, double call_us, double sample_us,
                   Series *series, Error *error);
/* With the given plan, and without warming up. It must be closed even if this fails. */
Status series_replan(const Series *from, SamplePlan plan, Series *series, Error *error);
void series_close(Series *series);
/* The most calls that a plan may have. */
int64_t series_max_calls(const Series *series);
/* Queues the calls of one sample and nothing else. */
Status series_queue(const Series *series, Error *error);
/* Takes a sample of each in order, and gives the time of one call in it. */
Status series_sample(const Series *const *order, size_t count, double *call_us, Error *error);
/* Takes samples with no pause between them for about `turn_us`, and appends each one's time of a
 * call. It takes at least one, whatever the deadline. */
Status series_hold(Arena *arena, const Series *series, double turn_us, double deadline_s,
                   Samples *call_us, Error *error);
/* After heavy work: rests until a call takes about `burst_us` again, or for a short while. */
Status series_cool_down(const Series *series, double burst_us, Error *error);
