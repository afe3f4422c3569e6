/* What the inputs of a check hold, and which tolerance an output has. The types repeat those of
 * src/core/tensor.h and src/core/pattern.h, which explain them. */
#ifndef HIPSWEEP_SUPPORT_PATTERN_H
#define HIPSWEEP_SUPPORT_PATTERN_H

#include "common/types.h"

struct Fill {
    int kind, where;
    f64 scale, offset, density;
    i64 seed;
    f64 outlier, share;
};

struct Tolerance {
    f64 relative, absolute;
};

struct Coordinate {
    i64 period, step, count;

    HS_DEVICE i64 of(i64 index) const {
        if (step == 0) {
            return 0;
        }
        index = period > 0 ? index % period : index;
        index = step > 1 ? index / step : index;
        return count > 0 ? index % count : index;
    }
};

struct Lines {
    Coordinate at;
    i64 count, kinds, rounds;

    /* Each pass through the kinds starts one further on, so that a kind comes to every lane. */
    HS_DEVICE int kind_of(i64 line, i64 round) const {
        if (kinds <= 1) {
            return 0;
        }
        u32 turn = u32(line + (rounds > 1 ? round / rounds : round) * count);
        return int((turn + turn / u32(kinds)) % u32(kinds));
    }
};

constexpr int anchor_marks = 2, all_marks = 4, pattern_groups = 8;

struct LineKind {
    Fill fill;
    i64 exponent, has_marks;
    f64 marks[all_marks];
    Tolerance tolerances[2];
    char name[48];
};

struct RowPlace {
    i64 row, place, length;
};

struct CheckPattern {
    char name[8];
    i64 groups[pattern_groups];
    Lines lines, crossing;
    LineKind kinds[16];
    Coordinate channel;
    i64 marked[all_marks];
    i64 precision;
    Coordinate tap;
    i64 clears_other_taps;
    Coordinate balanced;
    i64 shift;
    i64 draws_exponents;

    HS_DEVICE RowPlace locate(i64 index) const {
        RowPlace found = {0, 0, 1};
        i64 rows = 1;
#pragma unroll 1
        for (int group = pattern_groups - 1; group >= 0; group--) {
            i64 size = groups[group];
            if (size <= 1) {
                continue;
            }
            if (group % 2 == 1) {
                found.row += index % size * rows;
                rows *= size;
            } else {
                found.place += index % size * found.length;
                found.length *= size;
            }
            index /= size;
        }
        found.row += index * rows;
        return found;
    }

    HS_DEVICE Tolerance tolerance_at(i64 index, i64 round) const {
        const LineKind &kind = kinds[lines.kind_of(lines.at.of(locate(index).row), round)];
        return kind.tolerances[crossing.kind_of(crossing.at.of(index), round)];
    }
};

static_assert(sizeof(CheckPattern) == PATTERN_BYTES, "the host has another CheckPattern");

/* Element `index` of the SplitMix64 sequence that starts at `seed`. */
HS_DEVICE u64 scramble(u64 seed, u64 index) {
    u64 bits = seed + (index + 1) * 0x9e3779b97f4a7c15ULL;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebULL;
    return bits ^ bits >> 31;
}

/* In (-1, 1), with 52 random bits. */
HS_DEVICE f64 uniform(u64 bits) {
    return (f64(bits >> 12) + 0.5) * 0x1p-51 - 1;
}

/* Marsaglia's polar method. */
HS_DEVICE f64 normal(u64 bits) {
    for (u64 draw = 0;; draw += 2) {
        f64 u = uniform(scramble(bits, draw));
        f64 v = uniform(scramble(bits, draw + 1));
        f64 square = u * u + v * v;
        if (square < 1) {
            return u * sqrt(-2 * log(square) / square);
        }
    }
}

HS_DEVICE bool happens(u64 bits, f64 probability) {
    return uniform(bits) < 2 * probability - 1;
}

HS_DEVICE f64 sparse_integer(u64 bits, f64 largest, f64 density) {
    if (!happens(bits, density)) {
        return 0;
    }
    f64 choice = uniform(scramble(bits, 0));
    f64 size = f64(i64(fabs(choice) * f64(i64(largest))) + 1);
    return choice < 0 ? -size : size;
}

HS_DEVICE f64 draw(const Fill &fill, u64 bits) {
    if (fill.kind == FILL_INTEGERS) {
        return sparse_integer(bits, fill.scale, fill.density);
    }
    return fill.offset + fill.scale * (fill.kind == FILL_NORMAL ? normal(bits) : uniform(bits));
}

/* `bits` are the element's own, and `start` is the tensor's. */
HS_DEVICE bool is_outlier(const Fill &fill, RowPlace at, u64 bits, u64 start) {
    i64 stretch = i64(fill.share * f64(at.length));
    switch (fill.where) {
    case OUTLIERS_SCATTERED:
        return happens(scramble(~bits, 0), fill.share);
    case OUTLIERS_ROWS:
        return happens(scramble(~start, at.row), fill.share);
    case OUTLIERS_LEADING:
        return at.place < stretch;
    case OUTLIERS_TRAILING:
        return at.place >= at.length - stretch;
    case OUTLIERS_ONE:
        return u64(at.place) == scramble(~start, at.row) % u64(at.length);
    default:
        return false;
    }
}

HS_DEVICE f64 power_of_two(i64 exponent) {
    return bit_cast<f64>(u64(1023 + exponent) << 52);
}

/* An integer between `size` / 2 and `size`, with a random sign. It uses all of `precision` bits
 * that it can, so the last of those is 1. */
HS_DEVICE f64 wide_integer(u64 bits, f64 size, i64 precision) {
    f64 steps = fmin(size, power_of_two(precision));
    f64 value = f64((u64(steps) / 2 + (bits >> 1) % (u64(steps) / 2)) | 1) * (size / steps);
    return bits % 2 == 0 ? value : -value;
}

/* Replaces `value` if the element lies in a marked channel. */
HS_DEVICE f64 apply_marks(const CheckPattern &pattern, const LineKind &kind, i64 index, f64 value,
                          u64 bits, u64 line_bits) {
    i64 channel = pattern.channel.of(index);
#pragma unroll 1
    for (int mark = 0; mark < all_marks; mark++) {
        if (channel != pattern.marked[mark]) {
            continue;
        }
        if (pattern.tap.count > 1 && u64(pattern.tap.of(index)) != line_bits % pattern.tap.count) {
            return pattern.clears_other_taps ? 0 : value;
        }
        f64 size = kind.marks[mark];
        return mark < anchor_marks || size == 0 ? size
                                                : wide_integer(bits, size, pattern.precision);
    }
    return value;
}

HS_DEVICE f64 value_at(const CheckPattern &pattern, i64 index, i64 round, u64 start) {
    RowPlace at = pattern.locate(index);
    i64 line = pattern.lines.at.of(at.row);
    const LineKind &kind = pattern.kinds[pattern.lines.kind_of(line, round)];
    u64 bits = scramble(start, index);
    if (is_outlier(kind.fill, at, bits, start)) {
        return kind.fill.outlier;
    }
    f64 value = draw(kind.fill, bits);
    if (pattern.draws_exponents) {
        value = power_of_two(1 - i64(fabs(value)));
    }
    if (kind.has_marks) {
        value = apply_marks(pattern, kind, index, value, bits, scramble(~start, line));
    }
    i64 exponent = kind.exponent;
    if (pattern.shift != 0) {
        i64 turn = (pattern.balanced.of(index) + round) % 3;
        exponent += turn == 0 ? pattern.shift : 0;
        exponent -= turn == 1 ? pattern.shift : 0;
    }
    return value * power_of_two(exponent);
}

#endif
