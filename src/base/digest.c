/* SHA-256 as FIPS 180-4 defines it. Clusters have no hash library that can be counted on. */
#include "base/digest.h"

#include <string.h>

static const uint32_t round_constants[64] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};

static uint32_t rotate(uint32_t word, int bits) {
    return word >> bits | word << (32 - bits);
}

static void compress(Hasher *hasher) {
    uint32_t w[64];
    for (size_t i = 0; i < 16; i++) {
        const uint8_t *b = &hasher->block[4 * i];
        w[i] = (uint32_t)b[0] << 24 | (uint32_t)b[1] << 16 | (uint32_t)b[2] << 8 | b[3];
    }
    for (size_t i = 16; i < 64; i++) {
        w[i] = w[i - 16] + (rotate(w[i - 15], 7) ^ rotate(w[i - 15], 18) ^ w[i - 15] >> 3) +
               w[i - 7] + (rotate(w[i - 2], 17) ^ rotate(w[i - 2], 19) ^ w[i - 2] >> 10);
    }
    uint32_t *s = hasher->state;
    uint32_t a = s[0], b = s[1], c = s[2], d = s[3], e = s[4], f = s[5], g = s[6], h = s[7];
    for (size_t i = 0; i < 64; i++) {
        uint32_t t1 = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) +
                      round_constants[i] + w[i];
        uint32_t t2 =
            (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        h = g;
        g = f;
        f = e;
        e = d + t1;
        d = c;
        c = b;
        b = a;
        a = t1 + t2;
    }
    const uint32_t result[8] = {a, b, c, d, e, f, g, h};
    for (size_t i = 0; i < 8; i++) {
        s[i] += result[i];
    }
}

Hasher hasher_start(void) {
    return (Hasher){.state = {0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f,
                              0x9b05688c, 0x1f83d9ab, 0x5be0cd19}};
}

void hasher_add(Hasher *hasher, const void *data, size_t size) {
    for (const uint8_t *bytes = data; size > 0;) {
        size_t filled = hasher->size % 64;
        size_t taken = size < 64 - filled ? size : 64 - filled;
        memcpy(hasher->block + filled, bytes, taken);
        hasher->size += taken;
        bytes += taken;
        size -= taken;
        if (filled + taken == 64) {
            compress(hasher);
        }
    }
}

void hasher_add_text(Hasher *hasher, const char *text) {
    hasher_add(hasher, text, strlen(text) + 1);
}

void hasher_add_int(Hasher *hasher, int64_t number) {
    uint8_t big_endian[8];
    for (size_t i = 0; i < 8; i++) {
        big_endian[i] = (uint8_t)((uint64_t)number >> (56 - 8 * i));
    }
    hasher_add(hasher, big_endian, sizeof big_endian);
}

Digest hasher_finish(Hasher *hasher) {
    static const uint8_t padding[64] = {0x80};
    uint64_t bits = 8 * hasher->size;
    hasher_add(hasher, padding, 1 + (119 - hasher->size % 64) % 64);
    hasher_add_int(hasher, (int64_t)bits);
    Digest digest = {{0}};
    for (size_t i = 0; i < 32; i++) {
        digest.hex[i] = "0123456789abcdef"[hasher->state[i / 8] >> (28 - 4 * (i % 8)) & 15];
    }
    return digest;
}

Digest digest_of(const void *data, size_t size) {
    Hasher hasher = hasher_start();
    hasher_add(&hasher, data, size);
    return hasher_finish(&hasher);
}

bool digest_equal(const Digest *a, const Digest *b) {
    return strcmp(a->hex, b->hex) == 0;
}
