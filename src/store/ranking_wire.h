/* Rankings in a message, with the few trials that they point to. */
#pragma once

#include "ranking/ranking.h"

void rankings_put(Buf *out, const Results *results, const Rankings *rankings);
/* Appends to `rankings`, whose `records` stay empty, and adds those trials to `results`. It must
 * have their cases already. */
void rankings_get(WireReader *in, Arena *arena, Results *results, Rankings *rankings);
