/* Which shards a merged result lacks. A run's shard and its sweep are read from its command, which
 * every release records, so a shard is missed even if it left no record at all. */
#pragma once

#include "results/results.h"

typedef struct {
    /* One text for each sweep that lacks any, such as "shards 2, 5 of 8 of model.log". A shard is
     * lacking if no run has finished its cases. One shard's own result lacks none. */
    StringList lacking;
    /* By position in `runs`: it is an unfinished shard, whose cases a later run has finished. */
    bool *is_made_up_for;
} ShardCheck;

ShardCheck shards_check(Arena *arena, const Results *results);
/* "lacks shard 2 of 3 of s.yaml", or NULL if it lacks none. */
const char *shards_describe_lacking(Arena *arena, const Results *results);
/* Marks the runs that are shards as `merged`, so that even a single one must have its siblings. */
void shards_mark_merged(Results *results);
