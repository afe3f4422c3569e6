/* Walks JSON of any size in bounded memory. It finds where values start and end, and does not check
 * what is inside them: profilers write names with stray quotes, control codes and bytes that are
 * not UTF-8, for which libyaml would refuse the whole file. */
#pragma once

#include "util/lines.h"

enum { JSON_END = -1, JSON_VALUE_BYTES = 4096 };

/* After a fault, the stream acts as if it had ended. */
typedef struct {
    LineReader *lines;
    const char *at, *end;
    int line;
    const char *fault; /* at `line`; else NULL */
} JsonStream;

JsonStream json_start(LineReader *lines);
/* The first character of what comes next, or JSON_END. */
int json_peek(JsonStream *json);
/* Steps into the object or array that comes next, or to its next member. `is_first` tells which.
 * False once it has stepped past `closing`. */
bool json_next(JsonStream *json, bool is_first, char closing);
/* Reads a member's key and its colon. */
void json_key(JsonStream *json, Buf *key);
/* Puts the next value's text in `text`, without the white space between its parts. A text over
 * JSON_VALUE_BYTES is cut to one byte more than that. With a NULL `text`, it skips the value. */
void json_value(JsonStream *json, Buf *text);
