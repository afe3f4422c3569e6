/* Leaving out a source's host code, such as a `main` or a launcher, which a run-time compiler
 * refuses. */
#pragma once

#include "core/call.h"

/* Replaces the texts of `source->files` by ones with blanks for that code, and for whatever else
 * the program's entries and macros are seen not to need. No line moves. Unless the caller knows
 * that it `has_host_code`, it must see some that is plainly so; else it does nothing and returns
 * false. */
bool host_code_remove(Arena *arena, const Program *program, bool has_host_code, Source *source);
