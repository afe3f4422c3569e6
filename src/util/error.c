#include "util/error.h"

#include "util/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Formats into a copy, since the arguments may point into the message being replaced. */
#define FORMAT_CAUSE(cause, format)                                                                \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        vsnprintf((cause).text, sizeof(cause).text, format, arguments);                            \
        va_end(arguments);                                                                         \
    } while (0)

Status error_set(Error *error, Status status, const char *format, ...) {
    Error cause;
    FORMAT_CAUSE(cause, format);
    *error = cause;
    return status;
}

Status error_at(Error *error, SourceLoc loc, const char *format, ...) {
    Error cause;
    FORMAT_CAUSE(cause, format);
    if (loc.file == NULL) {
        return error_set(error, STATUS_BAD_INPUT, "%s", cause.text);
    }
    if (loc.line == 0) {
        return error_set(error, STATUS_BAD_INPUT, "%s: %s", loc.file, cause.text);
    }
    return error_set(error, STATUS_BAD_INPUT, "%s:%d: %s", loc.file, loc.line, cause.text);
}

Status error_from_errno(Error *error, const char *format, ...) {
    int code = errno;
    Error cause;
    FORMAT_CAUSE(cause, format);
    return error_set(error, STATUS_FAILED, "%s: %s", cause.text, strerror(code));
}

void notice(const char *format, ...) {
    Error cause;
    FORMAT_CAUSE(cause, format);
    fflush(stdout); /* in a batch log both streams are one file */
    Arena arena = {0};
    fprintf(stderr, "hipsweep: %s\n", text_make_valid(&arena, cause.text));
    arena_free(&arena);
}
