/* A run with ranges has several rounds. When the teams have finished, the ranges' planners add to
 * the sweep. Every rank then drops the teams that it leads, and new teams resume the longer sweep
 * from the journal. A run without ranges has one round. */
#pragma once

#include "dist/teams.h"
#include "range/planner.h"

typedef struct {
    Teams *teams;
    Sweep *sweep;
    Arena arena;
    VEC(RangePlanner) planners;
    bool *is_awaited; /* by rank: it has yet to answer PACKET_DISBAND */
    bool is_between;
    bool are_over; /* no round follows this one */
} Rounds;

void rounds_start(Rounds *rounds, Teams *teams, Sweep *sweep);
/* Takes the place of teams_step, once work has started. */
Status rounds_step(Rounds *rounds, Error *error);
void rounds_on_disbanded(Rounds *rounds, size_t rank);
/* After rounds_step: no more can be done. */
bool rounds_are_finished(const Rounds *rounds);
/* Accepts a zeroed one. */
void rounds_free(Rounds *rounds);
