/* Records that a terminal, an editor or a mail program has broken over several lines. */
#pragma once

#include "util/buf.h"

/* In a joined text, these stand where a line ended. A terminal breaks lines inside words, and
 * copying drops the blanks at their ends, so it may be unknown whether there was a blank. */
enum { BREAK_AT_BLANK = '\r', BREAK_UNKNOWN = '\n' };
/* Each unknown break doubles the readings of a text. */
enum { MAX_UNKNOWN_BREAKS = 10 };

/* How much a line that is no record looks like the rest of one. */
typedef enum {
    FRAGMENT_NONE,
    FRAGMENT_WORD,     /* one word, followed by nothing but numbers and KEY=VALUE */
    FRAGMENT_OF_WORD,  /* the same, starting as the rest of a number or a name might */
    FRAGMENT_POSSIBLE, /* it has a flag, but may be another program's command */
    FRAGMENT_CERTAIN,  /* it is flags of a benchmark program, with their values */
} Fragment;

Fragment wrapping_classify(const char *line);
/* Whether `name`, without dashes, is the start of a longer flag of a benchmark program. */
bool wrapping_is_cut_flag(const char *name);

/* The mark for a break between `text` and `line`. */
char wrapping_break(const char *text, size_t size, const char *line);
size_t wrapping_count_unknown(const char *text);
/* `text` without its marks. Bit i of `blanks` puts a blank at unknown break i. */
char *wrapping_reading(Arena *arena, const char *text, uint32_t blanks);

/* Whether a command that ends a file without a line end looks like the start of the one before. */
bool wrapping_is_start_of(const char *last, const char *before);
