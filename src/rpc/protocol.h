/* The messages between a rank and its worker: one reply to each request. */
#pragma once

#include "core/call_wire.h"
#include "core/device.h"
#include "core/measurement.h"
#include "util/wire.h"

/* A candidate that is ready to run. */
typedef struct {
    const Call *call;
    Bytes binary; /* empty for a library call */
} Entrant;

/* What a final must know of an entrant to foresee who wins. */
typedef struct {
    int64_t tie_place;  /* of entrants that tie, the one with the lowest place wins */
    bool is_only_timed; /* a baseline that is known to be wrong: it cannot win, and is not compared
                         */
} EntrantRole;

typedef VEC(EntrantRole) EntrantRoles;

void roles_write(Buf *out, const EntrantRoles *roles);
EntrantRoles roles_read(WireReader *in, Arena *arena);

typedef enum {
    /* First. Opens visible device `slot` modulo their number and checks it with a known-good
     * kernel. Replies with `device`, and if asked to calibrate, with `timer`. */
    REQUEST_OPEN,
    /* Replaces the loaded problem: allocates, fills and runs the reference. STATUS_UNSUPPORTED if
     * it does not fit in memory, or if its reference cannot be launched or is unsound. */
    REQUEST_LOAD,
    /* Verifies one entrant, then times it. */
    REQUEST_TRIAL,
    /* Times the entrants in turns, verifies each on fresh inputs, and proves the one that will win.
     * The first is the baseline. If the device is lost meanwhile, the request fails, since no one
     * entrant can be blamed. Screening is STATUS_UNSUPPORTED if the workspaces do not fit together.
     */
    REQUEST_FINAL,
    /* Replies with the `configs` of `library` for the loaded problem, its first pick first; or
     * with those that its `search` finds. */
    REQUEST_LIST,
    /* Lets the entrants' libraries compile or load their kernels, so that the next request's time
     * limit need not allow for that. An entrant that is refused here is refused there too. */
    REQUEST_COMPILE,
    /* Runs one entrant once on the loaded problem, and replies with `outputs`. Without `inputs` it
     * uses the problem's own, and verifies as a trial does. */
    REQUEST_EXEC,
    /* Runs the known-good kernel again, and keeps the loaded problem. */
    REQUEST_CHECK,
    /* Measures the timers' own cost afresh. Replies as OPEN does, but without `device`. */
    REQUEST_RECALIBRATE,
    /* Before OPEN, if at all. Replies with the address of each visible device, in `configs`. */
    REQUEST_DEVICES,
    REQUEST_KIND_COUNT,
} RequestKind;

/* What becomes of an entrant whose request runs out of time. */
static inline Outcome outcome_of_overrun(RequestKind kind) {
    return kind == REQUEST_COMPILE ? OUTCOME_COMPILE_ERROR : OUTCOME_TIMEOUT;
}

typedef struct {
    RequestKind kind;

    int64_t slot;   /* OPEN */
    bool calibrate; /* OPEN, RECALIBRATE */

    const Problem *problem; /* LOAD */
    Bytes reference_binary;
    Timer timer;
    CacheMode cache;
    int64_t cache_bytes; /* replaces the device's own figure, if not 0 */

    VEC(Entrant) entrants; /* TRIAL, FINAL, EXEC, COMPILE */
    double best_us; /* the case's best on this GPU, so that a clear loser stops early; or 0 */
    /* The rank kills the worker after this long for each entrant; sampling is cut to fit. */
    double timeout_s;
    Load load;          /* FINAL */
    EntrantRoles roles; /* FINAL: one for each entrant, or none */
    /* FINAL, if not 0: the entrants are only timed, in this many rounds of short bursts, and their
     * outputs are compared once. That is cheap, and enough to choose finalists but not a winner. */
    int64_t screening_rounds;

    const char *library; /* LIST */
    const char *search;  /* LIST: an item of the library's list, or "" */
    VEC(Bytes) inputs;   /* EXEC: one for each tensor, in its own type; empty for an output */
} Request;

typedef struct {
    /* A candidate's failure is in its measurement; this is for the request as a whole. */
    Status status;
    const char *message;
    bool device_lost; /* the device's context is lost, so this worker must be replaced */

    Device device; /* OPEN */
    int64_t visible_devices;
    Timer timer;
    double timer_floor_us[TIMER_COUNT]; /* what each reads for an empty kernel; NaN if it fails */

    VEC(Measurement) measurements; /* one for each entrant */
    double verify_s;
    double timing_s;
    StringList configs;
    VEC(Bytes) outputs; /* one for each tensor; empty for an input */
} Reply;

/* Each reader allocates in `arena`, and marks `in` damaged on anything that is out of range. */
void request_write(Buf *out, const Request *request);
void request_read(WireReader *in, Arena *arena, Request *request);
void reply_write(Buf *out, const Reply *reply);
void reply_read(WireReader *in, Arena *arena, Reply *reply);
