/* Overflow-checked arithmetic on 64-bit sizes. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Each returns false on overflow. */
static inline bool size_add(int64_t a, int64_t b, int64_t *sum) {
    return !__builtin_add_overflow(a, b, sum);
}

static inline bool size_mul(int64_t a, int64_t b, int64_t *product) {
    return !__builtin_mul_overflow(a, b, product);
}

static inline bool size_product(const int64_t *factors, size_t count, int64_t *product) {
    *product = 1;
    for (size_t i = 0; i < count; i++) {
        if (!size_mul(*product, factors[i], product)) {
            return false;
        }
    }
    return true;
}

/* For a >= 0 and b > 0. */
static inline int64_t size_ceil_div(int64_t a, int64_t b) {
    return a % b == 0 ? a / b : a / b + 1;
}

static inline size_t size_min(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline size_t size_max(size_t a, size_t b) {
    return a > b ? a : b;
}
