/* Text from users' files, made safe for each place that it is printed in. Everywhere, a byte that
 * is not UTF-8 is written as U+FFFD, the replacement character. */
#pragma once

#include "util/buf.h"

/* One line, with control characters spelled out, as \x1b. */
void escape_terminal(Buf *out, const char *text);
/* The same, but line ends and tabs stay. */
void escape_log(Buf *out, const char *text);
/* One field. What a spreadsheet would take for a formula gets an apostrophe in front. */
void escape_csv(Buf *out, const char *text);
/* A quoted string that may also stand inside a script element. */
void escape_json(Buf *out, const char *text);
void escape_markdown(Buf *out, const char *text);
void escape_html(Buf *out, const char *text);

/* How many bytes of `text` fit in `capacity` terminal columns; they take `*width` of them. */
size_t escape_measure(const char *text, size_t capacity, size_t *width);
