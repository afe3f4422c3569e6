/* Identities: the first 128 bits of SHA-256. They are stored in result files, so what is fed to
 * a Hasher for a stored identity must not change between releases. */
#pragma once

#include "util/buf.h"

/* 32 lower-case hexadecimal digits; empty when zeroed. */
typedef struct {
    char hex[33];
} Digest;

/* Collects the parts of one identity on the heap. Only hasher_finish releases them. */
typedef struct {
    Buf bytes;
} Hasher;

Hasher hasher_start(void);
void hasher_add(Hasher *hasher, const void *data, size_t size);
/* Includes the NUL, so that neighbouring texts cannot run together. */
void hasher_add_text(Hasher *hasher, const char *text);
void hasher_add_int(Hasher *hasher, int64_t number);
Digest hasher_finish(Hasher *hasher);

Digest digest_of(const void *data, size_t size);
bool digest_equal(const Digest *a, const Digest *b);
