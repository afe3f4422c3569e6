#include "compile/msgpack.h"

#include "util/mem.h"

#include <string.h>

/* By the first byte. A short form holds its size in that byte, counted from `first`. In a long
 * form the size follows it, big-endian, in `width` bytes that double with each further code. */
typedef struct {
    unsigned first;
    unsigned last;
    MsgpackKind kind;
    size_t width;
} Form;

static const Form forms[] = {
    {0x00, 0x7f, MSGPACK_NUMBER, 0}, {0x80, 0x8f, MSGPACK_MAP, 0},
    {0x90, 0x9f, MSGPACK_LIST, 0},   {0xa0, 0xbf, MSGPACK_TEXT, 0},
    {0xc0, 0xc0, MSGPACK_OTHER, 0},  {0xc2, 0xc3, MSGPACK_OTHER, 0},
    {0xca, 0xcb, MSGPACK_OTHER, 4},  {0xcc, 0xcf, MSGPACK_NUMBER, 1},
    {0xd0, 0xd3, MSGPACK_OTHER, 1},  {0xd9, 0xdb, MSGPACK_TEXT, 1},
    {0xdc, 0xdd, MSGPACK_LIST, 2},   {0xde, 0xdf, MSGPACK_MAP, 2},
    {0xe0, 0xff, MSGPACK_OTHER, 0},
};

static Msgpack read_head(const unsigned char *at, size_t left) {
    for (size_t i = 0; left > 0 && i < COUNT_OF(forms); i++) {
        const Form *form = &forms[i];
        if (*at < form->first || *at > form->last) {
            continue;
        }
        size_t width = form->width == 0 ? 0 : form->width << (*at - form->first);
        if (width >= left) {
            break;
        }
        Msgpack value = {form->kind, width == 0 ? *at - form->first : 0, at + 1 + width,
                         left - 1 - width};
        for (size_t byte = 1; byte <= width; byte++) {
            value.size = value.size << 8 | at[byte];
        }
        bool is_whole = value.kind != MSGPACK_TEXT || value.size <= value.left;
        return is_whole ? value : (Msgpack){0};
    }
    return (Msgpack){0};
}

/* Reads the value at the front of `rest`, and moves past all that it holds. */
static Msgpack take(Msgpack *rest) {
    Msgpack first = read_head(rest->at, rest->left);
    for (uint64_t pending = 1; pending > 0; pending--) {
        Msgpack value = read_head(rest->at, rest->left);
        if (value.kind == MSGPACK_MISSING) {
            return value;
        }
        size_t text_bytes = value.kind == MSGPACK_TEXT ? value.size : 0;
        rest->at = value.at + text_bytes;
        rest->left = value.left - text_bytes;
        pending += value.kind == MSGPACK_LIST ? value.size : 0;
        pending += value.kind == MSGPACK_MAP ? 2 * value.size : 0;
    }
    return first;
}

Msgpack msgpack_open(const void *data, size_t size) {
    return take(&(Msgpack){.at = data, .left = size});
}

Msgpack msgpack_field(Msgpack map, const char *key) {
    for (uint64_t i = 0; map.kind == MSGPACK_MAP && i < map.size; i++) {
        bool is_wanted = msgpack_is_text(take(&map), key);
        Msgpack value = take(&map);
        if (is_wanted) {
            return value;
        }
    }
    return (Msgpack){0};
}

bool msgpack_next(Msgpack *list, Msgpack *item) {
    if (list->kind != MSGPACK_LIST || list->size == 0) {
        return false;
    }
    list->size--;
    *item = take(list);
    return true;
}

uint64_t msgpack_number(Msgpack value, uint64_t fallback) {
    return value.kind == MSGPACK_NUMBER ? value.size : fallback;
}

bool msgpack_starts_with(Msgpack value, const char *prefix) {
    size_t length = strlen(prefix);
    return value.kind == MSGPACK_TEXT && value.size >= length &&
           memcmp(value.at, prefix, length) == 0;
}

bool msgpack_is_text(Msgpack value, const char *text) {
    return msgpack_starts_with(value, text) && value.size == strlen(text);
}
