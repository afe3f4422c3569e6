/* For `selftest`: each wrapper of matrix.h on its own. One wave sets d = a b, where a is 32 x 128,
 * b is 128 x 32 and d is 32 x 32, all row-major. `present` becomes 1, or 0 if the GPU lacks the
 * instruction, and then d is left alone. */
#include "common/matrix.h"

constexpr int probe_side = 32;
constexpr int probe_length = 128;

/* Element (row, place) is at row * row_step + place * place_step. */
template <class Core, class Element, int Strips>
HS_DEVICE void gather(Fragment (&strips)[Strips], const Element *from, int row_step,
                      int place_step) {
#pragma unroll
    for (int strip = 0; strip < Strips; strip++) {
        int row = strip * Core::strip_rows + Core::row_of(own_lane());
        Pack<Element, Core::lane_depth> elements;
#pragma unroll
        for (int index = 0; index < Core::lane_depth; index++) {
            int place = Core::group_of(own_lane()) * Core::lane_depth + index;
            elements.at[index] = from[row * row_step + place * place_step];
        }
        strips[strip] = bit_cast<Fragment>(elements);
    }
}

/* Calls visit(index in d, sum) for this lane's part of the product. */
template <class Core, class Visit>
HS_DEVICE void multiply(const typename Core::TypeA *a, const typename Core::TypeB *b, Visit visit) {
    using Sums = WaveSums<Core, probe_side, probe_side>;
    Sums block;
#pragma unroll 1
    for (int place = 0; place < probe_length; place += Core::slices * Core::depth) {
        Fragment strips_a[Core::slices][Sums::a_strips];
        Fragment strips_b[Core::slices][Sums::b_strips];
#pragma unroll
        for (int slice = 0; slice < Core::slices; slice++) {
            int from = place + slice * Core::depth;
            gather<Core>(strips_a[slice], a + from, probe_length, 1);
            gather<Core>(strips_b[slice], b + from * probe_side, 1, probe_side);
        }
        block.add(strips_a, strips_b);
    }
#pragma unroll
    for (int across = 0; across < Sums::b_strips; across++) {
        block.visit_strip(across, [&](int strip, int within, int column, auto sum) {
            int row = strip * Core::strip_rows + within;
            visit(row * probe_side + across * Core::strip_rows + column, f64(sum));
        });
    }
}

/* Where the GPU has a long and a short instruction, a sum on which they differ becomes NaN. */
template <class TypeA, class TypeB, int Size>
HS_DEVICE void probe(const TypeA *a, const TypeB *b, f64 *d, int *present) {
    *present = has_mma<TypeA, Size>;
    if constexpr (has_mma<TypeA, Size>) {
        using Long = Mma<TypeA, TypeB, Size, probe_length>;
        using Short = Mma<TypeA, TypeB, Size, 1>;
        multiply<Long>(a, b, [&](int index, f64 sum) { d[index] = sum; });
        if constexpr (Short::lane_bytes != Long::lane_bytes) {
            multiply<Short>(a, b,
                            [&](int index, f64 sum) { d[index] = d[index] == sum ? sum : NAN; });
        }
    }
}

#define PROBE(TypeA, TypeB, size)                                                                  \
    extern "C" __global__ void __launch_bounds__(HS_WAVE) matrix_probe_##TypeA##_##TypeB##_##size( \
        const TypeA *a, const TypeB *b, f64 *d, int *present) {                                    \
        probe<TypeA, TypeB, size>(a, b, d, present);                                               \
    }
#define PROBES(TypeA, TypeB) PROBE(TypeA, TypeB, 16) PROBE(TypeA, TypeB, 32)

PROBES(f64, f64)
PROBES(f32, f32)
PROBES(tf32, tf32)
PROBES(f16, f16)
PROBES(bf16, bf16)
PROBES(i8, i8)
PROBES(f8, f8)
PROBES(f8, bf8)
PROBES(bf8, f8)
PROBES(bf8, bf8)
PROBES(f8_fnuz, f8_fnuz)
PROBES(f8_fnuz, bf8_fnuz)
PROBES(bf8_fnuz, f8_fnuz)
PROBES(bf8_fnuz, bf8_fnuz)
