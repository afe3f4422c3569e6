/* Calls, sources and problems in the wire encoding. */
#pragma once

#include "core/call.h"
#include "util/wire.h"

/* Each reader allocates all that it returns in `arena`, and marks `in` damaged on anything that is
 * out of range. A call is written without its source: `program.source` is read back as NULL. */
void call_write(Buf *out, const Call *call);
void call_read(WireReader *in, Arena *arena, Call *call);
/* What launch_write wrote. */
Launch launch_read(WireReader *in, Arena *arena);
void source_write(Buf *out, const Source *source);
void source_read(WireReader *in, Arena *arena, Source *source);
void problem_write(Buf *out, const Problem *problem);
void problem_read(WireReader *in, Arena *arena, Problem *problem);
