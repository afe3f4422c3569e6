/* Every reader of a user's text gets it from here. A file is UTF-8, plain or gzipped, with or
 * without a byte-order mark, and with any line ending. */
#pragma once

#include "util/buf.h"

/* Reads a file of any size in bounded memory. The path "-" is standard input. */
typedef struct LineReader LineReader;

/* Refuses a binary file or UTF-16, which show in the first bytes. */
Status lines_open(const char *path, LineReader **reader, Error *error);
/* The start of the file (about 64 KiB, NUL-ended), without consuming it. Call it first. */
const char *lines_peek(const LineReader *reader);
/* The next line without its ending: NUL-ended, writable, valid until the next call. False at the
 * end of the file or on a failure, which lines_close reports. The line is not checked: a log may
 * hold NULs and other stray bytes. */
bool lines_next(LineReader *reader, char **line, size_t *length);
/* The next bytes, valid until the next call, for a format whose lines may have any length. False as
 * for lines_next. It counts no lines. */
bool lines_next_bytes(LineReader *reader, Bytes *bytes);
/* Whether the line last returned had an ending, as all but a file's last have. */
bool lines_had_ending(const LineReader *reader);
/* The file's name for messages, and the number of the line last returned. */
SourceLoc lines_place(const LineReader *reader);
/* All that is left, with "\n" endings. A NUL, a byte that is not UTF-8, or more than `limit_bytes`
 * is STATUS_BAD_INPUT. */
Status lines_read_rest(LineReader *reader, size_t limit_bytes, Arena *arena, const char **text,
                       Error *error);
Status lines_close(LineReader *reader, Error *error);

/* Opens, reads the rest and closes. */
Status lines_read_file(const char *path, size_t limit_bytes, Arena *arena, const char **text,
                       Error *error);

/* Says that a file is not UTF-8 and how to convert it. Returns STATUS_BAD_INPUT. */
Status lines_refuse_encoding(SourceLoc loc, Error *error);

/* Takes a terminal's colour and cursor codes out of a NUL-ended line. Returns the new length. */
size_t lines_drop_colours(char *line, size_t length);
