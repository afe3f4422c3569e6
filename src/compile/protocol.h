/* The messages between a compile pool and a compiler process, in wire encoding.
 *
 * The process first sends a Status, then its identity or why it cannot work. Each request is the
 * key, the arch, the identity that the key was made with, the macros, whether to ignore another
 * process's claim, and the source. Each reply is a CompileAnswer, the seconds spent compiling, the
 * binary and the log. */
#pragma once

typedef enum {
    ANSWER_COMPILED, /* for this and the next, an empty binary means that it does not compile */
    ANSWER_CACHED,
    ANSWER_CLAIMED, /* another process is compiling it */
    ANSWER_COUNT,
} CompileAnswer;
