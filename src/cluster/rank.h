/* A rank's part of a run: it feeds its worker, watches it, replaces it and reports to the dealer.
 * Nothing here waits. */
#ifndef HIPSWEEP_CLUSTER_RANK_H
#define HIPSWEEP_CLUSTER_RANK_H

#include "cluster/crew.h"
#include "cluster/hand.h"

typedef struct {
    CompileOptions compile; /* with `jobs` 0, the rank's share of the cores */
    double timeout_s;
    CacheMode cache;
    int64_t cache_bytes;
    double started_s; /* when the process started, by host_now_s */
} RankOptions;

typedef struct Rank Rank;

Rank *rank_start(Crew *crew, const RankOptions *options);
/* Takes one note of the dealer's, whose kind has been read. */
void rank_hear(Rank *rank, NoteKind kind, WireReader *in);
/* Does what can be done now, and adds to `set` what to wait for. Returns how long it may sleep. */
double rank_step(Rank *rank, PollSet *set);
/* It has been told to stop, and has said goodbye. */
bool rank_has_stopped(const Rank *rank);
void rank_free(Rank *rank);

#endif
