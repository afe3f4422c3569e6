/* f32 under BlockTile for waves of 32 lanes with no matrix instruction to serve it, as on RDNA and
 * most of NVIDIA's GPUs. The "instruction" is one multiply-add in each lane, which makes a product
 * of 8 rows by 4 columns. Lane l has its row l / 4 and its column l % 4. */
#ifndef HIPSWEEP_COMMON_MATRIX_VECTOR_H
#define HIPSWEEP_COMMON_MATRIX_VECTOR_H

#include "common/matrix.h"
#include "common/matrix_copy.h"

#if HS_WAVE == 32 && !HS_WIDENS_F32

template <int MostDepth> struct Mma<f32, f32, 16, MostDepth> {
    using TypeA = f32;
    using Sum = f32;
    static constexpr int strip_rows = 4;
    static constexpr int a_strips = 2;
    static constexpr int depth = 4;
    static constexpr int slices = 1;
};

/* A lane's sums are the outer product of its rows of A and of B, which it reads as Fragments of 4
 * places each. With 8 x 8 sums, that is 16 multiply-adds for each read of shared memory. */
template <int MostDepth, int RowCount, int ColumnCount>
struct WaveSums<Mma<f32, f32, 16, MostDepth>, RowCount, ColumnCount> {
    static constexpr int a_strips = RowCount / 8;
    static constexpr int b_strips = ColumnCount / 4;

    f32 sums[b_strips][a_strips] = {};

    HS_DEVICE void add(const Fragment (&a)[1][a_strips], const Fragment (&b)[1][b_strips]) {
#pragma unroll
        for (int place = 0; place < 4; place++) {
#pragma unroll
            for (int index = 0; index < a_strips * b_strips; index++) {
                /* Back and forth, so that consecutive instructions always share an operand. */
                int across = index / a_strips;
                int down = across % 2 == 0 ? index % a_strips : a_strips - 1 - index % a_strips;
                sums[across][down] +=
                    bit_cast<f32>(a[0][down].at[place]) * bit_cast<f32>(b[0][across].at[place]);
            }
        }
#if HS_HIP
        /* AMD's compiler would read a whole step before it multiplies any, and so spill. */
#pragma unroll
        for (int index = 0; index < a_strips * b_strips; index++) {
            asm volatile("" : "+v"(sums[index / a_strips][index % a_strips])::"memory");
        }
#endif
    }

    template <class Visit> HS_DEVICE void visit_strip(int across, Visit visit) const {
#pragma unroll
        for (int down = 0; down < a_strips; down++) {
            visit(down, own_lane() / 4, own_lane() % 4, sums[across][down]);
        }
    }
};

template <class Core, bool AlongSum, int Rows, int Depth, int Strips, int Paired> struct Panel;

/* Lanes that share a row get it by a broadcast. The others read one column of consecutive lines,
 * which needs a swizzle, or consecutive runs of one line, which does not. */
template <int MostDepth, bool AlongSum, int Rows, int Depth, int Strips, int Paired>
struct Panel<Mma<f32, f32, 16, MostDepth>, AlongSum, Rows, Depth, Strips, Paired> {
    static constexpr int element_bytes = sizeof(f32);
    static constexpr int line_bytes = (AlongSum ? Depth : Rows) * element_bytes;
    static constexpr int bytes = Rows * Depth * element_bytes;
    static constexpr int strip_rows = 4 * Paired;
    static constexpr int run = AlongSum ? 1 : smaller(Strips & -Strips, 4);

    static HS_DEVICE int offset(int line, int byte) {
        constexpr int span = smaller(line_bytes, 128);
        return line * line_bytes + (byte ^ (AlongSum ? line / (128 / span) * 16 & (span - 1) : 0));
    }

    static HS_DEVICE int row(int strip, int within) {
        return (strip / run * strip_rows + within) * run + strip % run;
    }

    static HS_DEVICE void read(const char *panel, int first_row, int place,
                               Fragment (&strips)[Strips]) {
        int within = Paired == 1 ? own_lane() % 4 : own_lane() / 4;
#pragma unroll
        for (int strip = 0; strip < Strips; strip += run) {
            if constexpr (AlongSum) {
                /* Rows that are 8 apart have the same swizzle. */
                int rows = strip * strip_rows;
                strips[strip] = load_bytes<16>(panel + (first_row + rows / 8 * 8) * line_bytes +
                                               offset(rows % 8 + within, place * element_bytes));
            } else {
#pragma unroll
                for (int word = 0; word < 4; word++) {
                    Fragment line = load_bytes<run * element_bytes>(
                        panel +
                        offset(place + word, (first_row + row(strip, within)) * element_bytes));
#pragma unroll
                    for (int each = 0; each < run; each++) {
                        strips[strip + each].at[word] = line.at[each];
                    }
                }
            }
        }
    }
};

#endif

#endif
