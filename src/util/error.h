/* The one status type, and the message that goes with a failure. */
#pragma once

/* Nearly every header includes this one, and relies on it for these. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef enum {
    STATUS_OK,
    STATUS_BAD_INPUT,   /* the user can correct it; exit status 2 */
    STATUS_UNSUPPORTED, /* valid, but not possible here; costs a case or a candidate */
    STATUS_FAILED,      /* exit status 1 */
    STATUS_STOPPED,     /* ended early and can be resumed; exit status 75 */
} Status;

/* Where something was written. `line` counts from 1; 0 means the whole file, or a flag. */
typedef struct {
    const char *file;
    int line;
} SourceLoc;

/* Set once, where the failure is first understood; printed once, by the command. */
typedef struct {
    char text[2048];
} Error;

/* Returns `status`. The arguments may point into `error->text`, to add context to it. */
Status error_set(Error *error, Status status, const char *format, ...) PRINTF_LIKE(3);

/* Sets "FILE:LINE: cause" and returns STATUS_BAD_INPUT. */
Status error_at(Error *error, SourceLoc loc, const char *format, ...) PRINTF_LIKE(3);

/* Sets "what: strerror(errno)" and returns STATUS_FAILED. */
Status error_from_errno(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* Prints one "hipsweep: " line on standard error. */
void notice(const char *format, ...) PRINTF_LIKE(1);

/* Passes a failure up. Only for functions that hold nothing but arena memory. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        Status try_status = (call);                                                                \
        if (try_status != STATUS_OK) {                                                             \
            return try_status;                                                                     \
        }                                                                                          \
    } while (0)
