/* hiprtc or NVRTC, loaded at run time. They have the same interface, so one table serves both. */
#pragma once

#include "worker/compiler/translation_unit.h"

#include <limits.h>

typedef struct {
    const char *prefix;         /* of its functions: "hiprtc" */
    const char *binary_word;    /* in the name of the one that gives the binary: "Code" */
    const char *variable;       /* names the library's file, and then nothing else is tried */
    const char *root_variable;  /* names a toolkit, which is tried before the one built with */
    const char *const *sonames; /* NULL-ended, best first */
} RtcLibrary;

typedef struct {
    char path[PATH_MAX]; /* of the library, with links resolved */
    int64_t file_bytes;
    int (*version)(int *major, int *minor);
    const char *(*describe)(int result);
    int (*create)(void **program, const char *text, const char *name, int header_count,
                  const char *const *header_texts, const char *const *header_names);
    int (*add_name)(void *program, const char *expression);
    int (*lowered_name)(void *program, const char *expression, const char **name);
    int (*compile)(void *program, int flag_count, const char *const *flags);
    int (*log_size)(void *program, size_t *size);
    int (*log)(void *program, char *log);
    int (*binary_size)(void *program, size_t *size);
    int (*binary)(void *program, char *binary);
    int (*destroy)(void **program);
} Rtc;

/* Does nothing if `rtc` is open already. It is never closed. */
Status rtc_open(const RtcLibrary *library, Rtc *rtc, Error *error);
/* Returns as toolchain_compile does. */
Status rtc_compile(const Rtc *rtc, const TranslationUnit *unit, const StringList *flags,
                   Buf *binary, Buf *log, Error *error);
