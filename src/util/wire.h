/* The byte encoding of messages and journal records. It is the same on every machine. */
#pragma once

#include "util/digest.h"
#include "util/value.h"

/* Integers are zigzag LEB128, reals little-endian binary64, bytes and texts a length and data. */
void wire_put_int(Buf *out, int64_t number);
void wire_put_size(Buf *out, size_t size);
void wire_put_real(Buf *out, double number);
void wire_put_bytes(Buf *out, const void *data, size_t size);
/* NULL is written as "". */
void wire_put_text(Buf *out, const char *text);
/* NULL is read back as NULL. */
void wire_put_optional_text(Buf *out, const char *text);
void wire_put_strings(Buf *out, const StringList *texts);
void wire_put_digest(Buf *out, const Digest *digest);
void wire_put_bindings(Buf *out, const Bindings *bindings);

/* A read past the end, or of a value out of range, sets `damaged`; that read and all later ones
 * give zero or "". So a decoder reads everything and checks once. */
typedef struct {
    const char *at;
    size_t left;
    bool damaged;
} WireReader;

WireReader wire_reader(const void *data, size_t size);
int64_t wire_get_int(WireReader *in);
/* A value in [0, limit): an index or an enumerator. */
size_t wire_get_below(WireReader *in, size_t limit);
/* The length of a list that follows; never more than the bytes left. */
size_t wire_get_count(WireReader *in);
double wire_get_real(WireReader *in);
/* Points into the input. */
Bytes wire_get_bytes(WireReader *in);
const char *wire_get_text(WireReader *in, Arena *arena) NEVER_NULL;
const char *wire_get_optional_text(WireReader *in, Arena *arena);
StringList wire_get_strings(WireReader *in, Arena *arena);
Digest wire_get_digest(WireReader *in);
Bindings wire_get_bindings(WireReader *in, Arena *arena);
