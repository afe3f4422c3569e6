/* The characters of UTF-8 text, whatever the user's locale. All texts here end with a NUL. */
#pragma once

#include "util/mem.h"

/* The length in bytes of the character at `text`, or 0 at a NUL or a byte that is not UTF-8. */
size_t text_read(const char *text, uint32_t *character);
/* The number of bytes before the first NUL or byte that is not UTF-8. */
size_t text_valid_bytes(const char *text);
bool text_is_valid(const char *text);
/* `text` itself if it is valid, or else a copy with U+FFFD for each byte that is not UTF-8. This is
 * for output that quotes another program, or that may have been cut inside a character. */
const char *text_make_valid(Arena *arena, const char *text);
/* The columns that a character takes in a terminal; 1 on a system with no C.UTF-8 locale. */
size_t text_columns(uint32_t character);
/* A copy of `length` bytes, without the white space at either end. */
const char *text_trim(Arena *arena, const char *text, size_t length);
/* A name with brackets in it also matches itself. "!(A|B)" matches all but A and B, as in bash. */
bool text_matches(const char *text, const char *glob);
/* Whether it matches one of the globs, or there are none. */
bool text_is_selected(const char *text, const StringList *globs);
