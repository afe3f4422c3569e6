#include "base/utf8.h"

#include <stdbool.h>
#include <string.h>

static bool is_surrogate(uint32_t character) {
    return character >= 0xd800 && character < 0xe000;
}

size_t utf8_read(const char *text, uint32_t *character) {
    static const uint32_t least[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    *character = bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8) {
        return 1;
    }
    size_t length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    uint32_t value = bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return 1;
        }
        value = value << 6 | (bytes[i] & 0x3fU);
    }
    if (value < least[length] || value > 0x10ffff || is_surrogate(value)) {
        return 1;
    }
    *character = value;
    return length;
}

void utf8_add(Buf *out, uint32_t character) {
    static const unsigned char leads[] = {[1] = 0, [2] = 0xc0, [3] = 0xe0, [4] = 0xf0};
    uint32_t rest = is_surrogate(character) ? UTF8_REPLACEMENT : character;
    size_t length = rest < 0x80 ? 1 : rest < 0x800 ? 2 : rest < 0x10000 ? 3 : 4;
    unsigned char bytes[4];
    for (size_t i = length - 1; i > 0; i--) {
        bytes[i] = (unsigned char)(0x80 | (rest & 0x3f));
        rest >>= 6;
    }
    bytes[0] = (unsigned char)(leads[length] | rest);
    buf_add(out, bytes, length);
}

const char *utf8_mend(Arena *arena, const char *text) {
    Buf mended = {0};
    for (const char *at = text; *at != '\0';) {
        uint32_t character = 0;
        at += utf8_read(at, &character);
        utf8_add(&mended, character);
    }
    return buf_finish(&mended, arena);
}

void utf8_drop_cut(char *text) {
    /* A message is made for each candidate that a constraint rejects, and is mostly all ASCII. */
    char *kept = text;
    while (*kept != '\0' && (unsigned char)*kept < 0x80) {
        kept++;
    }
    bool after_long = false;
    for (const char *at = kept; *at != '\0';) {
        uint32_t character = 0;
        size_t length = utf8_read(at, &character);
        if (!after_long || length > 1 || character < 0x80) {
            memmove(kept, at, length);
            kept += length;
            after_long = length > 1;
        }
        at += length;
    }
    *kept = '\0';
}

uint32_t utf8_join_surrogates(uint32_t high, uint32_t low) {
    if ((high & 0xfc00) != 0xd800 || (low & 0xfc00) != 0xdc00) {
        return 0;
    }
    return 0x10000 + ((high & 0x3ff) << 10 | (low & 0x3ff));
}
