/* Which team each rank works in. A team has ranks of one GPU model, and a share of the cases that
 * it keeps for the whole run. Teams are balanced by moving ranks, which carry no state with them.
 * The roster only decides; its caller tells the ranks. */
#pragma once

#include "scheduler/scheduler.h"

#define NO_TEAM SIZE_MAX

typedef struct {
    const DeviceGroup *group;
    VEC(size_t) cases; /* positions in the sweep, in order */
    VEC(size_t) ranks; /* that work in it now */
    /* The caller keeps these up to date. A move clears `is_current`. */
    TeamLoad load;
    double work_left; /* in seconds of one GPU */
    bool is_current;  /* they take in every change so far */
} Team;

typedef struct {
    Arena arena;
    VEC(Team) teams;    /* those of one group are together */
    size_t *team_of;    /* by rank; NO_TEAM if it has no working GPU */
    size_t least_ranks; /* for a team that has tasks */
} Roster;

/* Forms teams of `team_size` ranks or more, but never more teams than cases. A team's ranks are
 * spread over the job's nodes, so that its GPUs are a fair sample to compare each of them with, and
 * a lost node costs each team little. */
void roster_form(Roster *roster, const DeviceGroups *groups, size_t team_size);
/* Takes out a rank that is retired or lost. */
void roster_remove(Roster *roster, size_t rank);

typedef struct {
    size_t rank;
    size_t from;
    size_t to;
} RankMove;

typedef VEC(RankMove) RankMoves;

/* Gives every team that has tasks enough ranks to confirm failures; if there are too few for that,
 * the teams take turns. Then moves idle ranks to teams whose tasks wait. Appends to a heap-grown
 * list. */
void roster_balance(Roster *roster, RankMoves *moves);
/* Whether no team can do more, once roster_balance has nothing to move. */
bool roster_is_finished(const Roster *roster);
/* Accepts a zeroed one. */
void roster_free(Roster *roster);
