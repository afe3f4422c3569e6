/* The headings and sentences around the tables that people read. */
#pragma once

#include "report/table.h"

/* 100 columns, or all of a wider terminal. */
size_t prose_width(FILE *out);
/* Both end with a blank line in Markdown, escape their text, and print nothing in CSV or JSON. */
void prose_heading(FILE *out, Format format, const char *text);
void prose_paragraph(FILE *out, Format format, const char *text);
/* Something that a reader of the figures must know. It goes to standard error, and also into a
 * table or Markdown that is being saved. */
void prose_caveat(FILE *out, Format format, const char *text);
/* A log or a command, with its lines as they are. */
void prose_block(FILE *out, Format format, const char *text);
/* "1 case", "2 cases". */
const char *prose_count(Arena *arena, size_t count, const char *noun);
