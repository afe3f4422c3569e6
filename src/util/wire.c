#include "util/wire.h"

#include <endian.h>
#include <string.h>

void wire_put_int(Buf *out, int64_t number) {
    uint64_t rest = (uint64_t)number << 1 ^ (number < 0 ? UINT64_MAX : 0);
    uint8_t bytes[10];
    size_t count = 0;
    for (; rest >= 0x80; rest >>= 7) {
        bytes[count++] = (uint8_t)(rest | 0x80);
    }
    bytes[count++] = (uint8_t)rest;
    buf_add(out, bytes, count);
}

void wire_put_size(Buf *out, size_t size) {
    wire_put_int(out, (int64_t)size);
}

void wire_put_real(Buf *out, double number) {
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    bits = htole64(bits);
    buf_add(out, &bits, sizeof bits);
}

void wire_put_bytes(Buf *out, const void *data, size_t size) {
    wire_put_size(out, size);
    buf_add(out, data, size);
}

void wire_put_text(Buf *out, const char *text) {
    wire_put_bytes(out, text, text == NULL ? 0 : strlen(text));
}

void wire_put_digest(Buf *out, const Digest *digest) {
    wire_put_text(out, digest->hex);
}

WireReader wire_reader(const void *data, size_t size) {
    return (WireReader){.at = data == NULL ? "" : data, .left = size};
}

static const uint8_t *take(WireReader *in, size_t size) {
    if (in->damaged || size > in->left) {
        in->damaged = true;
        return NULL;
    }
    const uint8_t *start = (const uint8_t *)in->at;
    in->at += size;
    in->left -= size;
    return start;
}

int64_t wire_get_int(WireReader *in) {
    uint64_t bits = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const uint8_t *byte = take(in, 1);
        if (byte == NULL) {
            break;
        }
        bits |= (uint64_t)(*byte & 0x7f) << shift;
        if (*byte < 0x80) {
            return (int64_t)(bits >> 1 ^ ((bits & 1) != 0 ? UINT64_MAX : 0));
        }
    }
    in->damaged = true;
    return 0;
}

size_t wire_get_below(WireReader *in, size_t limit) {
    int64_t number = wire_get_int(in);
    if (number < 0 || (uint64_t)number >= limit) {
        in->damaged = true;
        return 0;
    }
    return (size_t)number;
}

size_t wire_get_count(WireReader *in) {
    size_t count = wire_get_below(in, SIZE_MAX);
    if (count > in->left) {
        in->damaged = true;
        return 0;
    }
    return count;
}

double wire_get_real(WireReader *in) {
    const uint8_t *bytes = take(in, 8);
    uint64_t bits = 0;
    if (bytes != NULL) {
        memcpy(&bits, bytes, sizeof bits);
    }
    bits = le64toh(bits);
    double number = 0;
    memcpy(&number, &bits, sizeof number);
    return number;
}

Bytes wire_get_bytes(WireReader *in) {
    size_t size = wire_get_count(in);
    const void *data = take(in, size);
    return (Bytes){data == NULL ? "" : data, size};
}

const char *wire_get_text(WireReader *in, Arena *arena) {
    Bytes text = wire_get_bytes(in);
    return text.size == 0 ? "" : arena_strndup(arena, text.data, text.size);
}

Digest wire_get_digest(WireReader *in) {
    Digest digest = {{0}};
    Bytes text = wire_get_bytes(in);
    if (text.size == sizeof digest.hex - 1) {
        memcpy(digest.hex, text.data, text.size);
    }
    /* A digest names files, so nothing but its own digits may pass for one. */
    if (strspn(digest.hex, "0123456789abcdef") != text.size) {
        in->damaged = true;
        return (Digest){{0}};
    }
    return digest;
}

void wire_put_optional_text(Buf *out, const char *text) {
    wire_put_int(out, text != NULL);
    if (text != NULL) {
        wire_put_text(out, text);
    }
}

void wire_put_strings(Buf *out, const StringList *texts) {
    wire_put_size(out, texts->count);
    for (size_t i = 0; i < texts->count; i++) {
        wire_put_text(out, texts->items[i]);
    }
}

const char *wire_get_optional_text(WireReader *in, Arena *arena) {
    return wire_get_int(in) != 0 ? wire_get_text(in, arena) : NULL;
}

StringList wire_get_strings(WireReader *in, Arena *arena) {
    StringList texts = {0};
    for (size_t count = wire_get_count(in); count > 0; count--) {
        VEC_PUSH(arena, texts, wire_get_text(in, arena));
    }
    return texts;
}

static void put_value(Buf *out, Value value) {
    wire_put_int(out, value.kind);
    switch (value.kind) {
    case VALUE_INT:
        wire_put_int(out, value.integer);
        break;
    case VALUE_REAL:
        wire_put_real(out, value.real);
        break;
    case VALUE_TEXT:
        wire_put_text(out, value.text);
        break;
    case VALUE_LIST:
        wire_put_size(out, value.list.count);
        for (size_t i = 0; i < value.list.count; i++) {
            wire_put_int(out, value.list.items[i]);
        }
        break;
    }
}

static Value get_value(WireReader *in, Arena *arena) {
    switch ((ValueKind)wire_get_below(in, VALUE_LIST + 1)) {
    case VALUE_INT:
        return value_int(wire_get_int(in));
    case VALUE_REAL:
        return value_real(wire_get_real(in));
    case VALUE_TEXT:
        return value_text(wire_get_text(in, arena));
    case VALUE_LIST:
        break;
    }
    size_t count = wire_get_count(in);
    int64_t *items = ARENA_NEW(arena, int64_t, count);
    for (size_t i = 0; i < count; i++) {
        items[i] = wire_get_int(in);
    }
    return value_list(items, count);
}

void wire_put_bindings(Buf *out, const Bindings *bindings) {
    wire_put_size(out, bindings->count);
    for (size_t i = 0; i < bindings->count; i++) {
        wire_put_text(out, bindings->items[i].name);
        put_value(out, bindings->items[i].value);
    }
}

Bindings wire_get_bindings(WireReader *in, Arena *arena) {
    Bindings bindings = {0};
    for (size_t left = wire_get_count(in); left > 0 && !in->damaged; left--) {
        Binding binding = {.name = wire_get_text(in, arena)};
        binding.value = get_value(in, arena);
        VEC_PUSH(arena, bindings, binding);
    }
    return bindings;
}
