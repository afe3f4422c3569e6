/* UTF-8, one character at a time. */
#ifndef HIPSWEEP_BASE_UTF8_H
#define HIPSWEEP_BASE_UTF8_H

#include "base/buf.h"

#include <stdint.h>

enum { UTF8_REPLACEMENT = 0xfffd };

/* Reads the character at `text`, which is NUL-ended, and returns its length. A byte that starts no
 * valid sequence is read as Latin-1, in which older editors save. */
size_t utf8_read(const char *text, uint32_t *character);
void utf8_add(Buf *out, uint32_t character);
/* A copy that is valid UTF-8, with each character as utf8_read takes it. */
const char *utf8_mend(Arena *arena, const char *text);
/* Drops the start of a character that follows another of several bytes, as "%.20s" can leave. */
void utf8_drop_cut(char *text);

/* The character of a UTF-16 surrogate pair; 0 if the two are no pair. */
uint32_t utf8_join_surrogates(uint32_t high, uint32_t low);

#endif
