/* Leaving out a source's host code, such as a `main` or a launcher, which a run-time compiler
 * refuses. */
#pragma once

#include "core/call.h"

/* Replaces the texts of `source->files` by ones with blanks for that code, so no line moves. What
 * the words of `macros` name is kept. Unless the caller knows that it `has_host_code`, it must see
 * some that is plainly so; else it does nothing, and returns false. */
bool host_code_remove(Arena *arena, Source *source, const char *macros, bool has_host_code);
/* Whether only host code can use the header. */
bool host_code_owns_header(const char *header);
