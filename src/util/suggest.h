/* Finding a word among the valid ones, and the message for one that is not there. */
#pragma once

#include "util/mem.h"

/* The number of letters, digits and underscores that `text` starts with. */
size_t word_length(const char *text);
/* The position of `word` among `words` in any letter case, or `count` if it is not there. */
size_t word_position(const char *word, const char *const *words, size_t count);

/* Whether `word` is among `words`, which are separated by spaces. Letter case counts only in a word
 * of one letter, since -h and -H are two flags. */
bool word_is_among(const char *word, const char *words);

/* "; did you mean 'nearest'?", or "" where no valid word is near. */
const char *suggest_hint(Arena *arena, const char *word, const char *const *valid,
                         size_t valid_count);

/* Sets "FILE:LINE: unknown WHAT 'word'; did you mean 'nearest'?", or lists the valid words where
 * none is near. Returns STATUS_BAD_INPUT. */
Status suggest_refuse(Error *error, SourceLoc loc, const char *what, const char *word,
                      const char *const *valid, size_t valid_count);

/* Finds `word` among the valid ones in any letter case, or refuses it as above. */
Status suggest_choose(Error *error, SourceLoc loc, const char *what, const char *word,
                      const char *const *valid, size_t valid_count, size_t *index);

/* Refuses a name that C could not have. */
Status check_identifier(Error *error, SourceLoc loc, const char *name);
