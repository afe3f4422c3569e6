/* One candidate on the loaded problem: the steps that trials, finals and single runs share. */
#pragma once

#include "worker/timing.h"

typedef struct {
    Arena *arena;
    Workload *workload;
    Reply *reply; /* for the time spent verifying */
    Runner runner;
    Series series;
    Measurement measurement;
    double call_us;      /* the best estimate so far */
    double call_wall_s;  /* the same on the host's clock, which is that of the time limit */
    bool is_only_timed;  /* see EntrantRole */
    bool reuses_results; /* see reuse.h */
} Attempt;

typedef VEC(Attempt *) Attempts;

/* When sampling must end for the reply to be in time. */
double attempt_deadline_s(const Request *request);
/* The same for a proof, which comes last. */
double attempt_last_deadline_s(const Request *request);
bool attempt_is_ok(const Attempt *attempt);
/* The median of its samples. */
double attempt_time_us(const Attempt *attempt);
/* Of finalists in the tie order, the one that ranking will choose; NULL if none can win. */
Attempt *attempts_foresee_winner(const Attempts *finalists);
/* For inputs that no kernel in this process has seen. */
uint32_t attempt_fresh_salt(void);

/* These fail only if the device is lost. Any other failure goes into the measurement. */
Status attempt_open(Arena *arena, Workload *workload, const Entrant *entrant, Reply *reply,
                    Attempt *attempt, Error *error);
/* Turns the failure of a step into the outcome of the measurement. */
Status attempt_settle(Attempt *attempt, Status status, const Error *error);
/* Runs the first set of a check once. */
Status attempt_run(Attempt *attempt, Check check, Error *error);
/* Runs each check and judges the outputs. `when` starts the reason, and may be "". */
Status attempt_verify(Attempt *attempt, const char *when, Error *error);
Status attempt_audit(Attempt *attempt, AuditScope scope, Error *error);

/* Adds the measurement to the reply, with the median of its samples as its time. */
void attempt_close(Attempt *attempt);
