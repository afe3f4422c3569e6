/* Timing several candidates in bursts, in alternating rounds, so that drift affects them alike. */
#pragma once

#include "worker/attempt.h"

/* The caller sets all but the last two. */
typedef struct {
    Arena *arena;
    Workload *workload;
    Attempts entrants; /* those that have not failed */
    double deadline_s;
    size_t screening_rounds; /* see Request */
    bool may_be_held;  /* a few rounds will do if the calls are of a length that slows under load */
    bool is_cut_short; /* for that reason */
    /* An entrant wrote out of bounds, so memory is now audited after each turn to find it. */
    bool audits_turns;
} Rounds;

bool rounds_all_are_ok(const Rounds *rounds);
/* Replaces the entrants' samples. Unless `*are_sound`, an entrant has failed or written out of
 * bounds, and those that have not failed must be timed again. */
Status rounds_time(Rounds *rounds, bool *are_sound, Error *error);
/* Looks for stray writes since the last audit, with the same meaning of `*are_sound`. */
Status rounds_audit(Rounds *rounds, bool *are_sound, Error *error);
