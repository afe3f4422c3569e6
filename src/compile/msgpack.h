/* Looking things up in a MessagePack document, in place. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    MSGPACK_MISSING,
    MSGPACK_NUMBER, /* whole, and not negative */
    MSGPACK_TEXT,
    MSGPACK_LIST,
    MSGPACK_MAP,
    MSGPACK_OTHER,
} MsgpackKind;

/* One value. Anything that is looked up in a missing one is missing too. */
typedef struct {
    MsgpackKind kind;
    uint64_t size;           /* a number's value, a text's bytes, a list's items or a map's pairs */
    const unsigned char *at; /* what follows its head */
    size_t left;             /* from there to the document's end */
} Msgpack;

/* Missing if any part of the document is damaged, or is binary data or an extension. */
Msgpack msgpack_open(const void *data, size_t size);
Msgpack msgpack_field(Msgpack map, const char *key);
/* Takes the first item off a list; false if there is none. */
bool msgpack_next(Msgpack *list, Msgpack *item);

uint64_t msgpack_number(Msgpack value, uint64_t fallback);
bool msgpack_starts_with(Msgpack value, const char *prefix);
bool msgpack_is_text(Msgpack value, const char *text);
