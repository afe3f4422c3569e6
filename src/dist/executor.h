/* A rank's part of a run: it holds the tasks that the dealer sends, picks the next for its GPU and
 * sends the reports back. Nothing here waits. */
#ifndef HIPSWEEP_DIST_EXECUTOR_H
#define HIPSWEEP_DIST_EXECUTOR_H

#include "dist/supervisor.h"

typedef struct Rank Rank;

Rank *rank_start(Crew *crew, const RankOptions *options);
/* Takes one note of the dealer's, whose kind has been read. */
void rank_hear(Rank *rank, NoteKind kind, WireReader *in);
/* Does what can be done now, and adds to `set` what to wait for. Returns how long it may sleep. */
double rank_step(Rank *rank, PollSet *set);
/* NULL if they could not be started. */
CompilePool *rank_compilers(const Rank *rank);
/* It has been told to stop, and has said goodbye. */
bool rank_has_stopped(const Rank *rank);
void rank_free(Rank *rank);

#endif
