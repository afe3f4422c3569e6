/* GEMM on the vector units, for every type and shape: the classic register-blocked kernel.
 *
 * A block of 16 x 16 threads computes a (16 TM) x (16 TN) tile of D, and each thread keeps TM x
 * TN accumulators. For each step along K, the block stages a slice of A and of B in shared
 * memory, already converted to the accumulators' type. A thread then does TM x TN multiply-adds
 * for every TM + TN values that it reads. The next slice is loaded into registers during those
 * multiply-adds, which hides the latency of global memory. An operand that is f4 or has block
 * scales is turned into f32 as it is loaded. */
#include "quantized.h"

constexpr int side = 16;
constexpr int threads = side * side;
constexpr int depth = sizeof(Sum) == 8 ? 8 : 16;

template <class Element, int Rows> struct Staged {
    static constexpr int rounds = Rows * depth / threads;
    using Lines = Vector[depth][Rows / output_rows + 1];
    Element held[rounds];

    /* Consecutive threads take consecutive elements of global memory. */
    template <bool AlongSum, class Visit> static HS_DEVICE void visit(Visit visit_element) {
#pragma unroll
        for (int round = 0; round < rounds; round++) {
            int item = int(threadIdx.x) + round * threads;
            visit_element(round, AlongSum ? item / depth : item % Rows,
                          AlongSum ? item % depth : item / Rows);
        }
    }

    template <class Source> HS_DEVICE void load(const Source &source, i64 first_place) {
        visit<Source::along_sum>([&](int round, int row, int place) {
            Fragment bytes = load_piece<sizeof(Element)>(source.at(row, first_place + place));
            memcpy(&held[round], &bytes, sizeof(Element));
        });
    }

    template <class Stored, bool AlongSum, Scaling How, int Bytes>
    HS_DEVICE void load(const Quantized<Stored, AlongSum, How, Bytes> &source, i64 first_place) {
        visit<AlongSum>([&](int round, int row, int place) {
            held[round] = source.value(row, first_place + place);
        });
    }

    template <bool AlongSum> HS_DEVICE void store(Lines &lines) const {
        visit<AlongSum>([&](int round, int row, int place) {
            lines[place][row / output_rows].at[row % output_rows] = convert<Sum>(held[round]);
        });
    }
};

constexpr bool decodes_a = same_type<A_TYPE, f4> || has_blocks<Scaling::SCALE_A>;
constexpr bool decodes_b = same_type<B_TYPE, f4> || has_blocks<Scaling::SCALE_B>;
using StagedA = Staged<Either<decodes_a, f32, A_TYPE>, side * TM>;
using StagedB = Staged<Either<decodes_b, f32, B_TYPE>, side * TN>;
constexpr int vectors_m = TM / output_rows;
constexpr int vectors_n = TN / output_rows;

/* A thread's vectors are `side` apart, so that consecutive threads read consecutive vectors of
 * shared memory and avoid bank conflicts. */
HS_DEVICE void multiply(Vector (&sums)[TN][vectors_m], const StagedA::Lines &lines_a,
                        const StagedB::Lines &lines_b) {
#if !HS_CPU
#pragma unroll
#endif
    for (int place = 0; place < depth; place++) {
#pragma unroll
        for (int index = 0; index < vectors_m * vectors_n; index++) {
            int down = index % vectors_m;
            int across = index / vectors_m;
            Vector left = lines_a[place][threadIdx.x % side + down * side];
            Vector right = lines_b[place][threadIdx.x / side + across * side];
#pragma unroll
            for (int pair = 0; pair < output_rows * output_rows; pair++) {
                int row = pair % output_rows;
                int column = pair / output_rows;
                sums[across * output_rows + column][down].at[row] +=
                    left.at[row] * right.at[column];
            }
        }
    }
}

extern "C" __global__ void __launch_bounds__(threads) gemm_plain(GEMM_PARAMETERS) {
    __shared__ StagedA::Lines lines_a;
    __shared__ StagedB::Lines lines_b;
    Gemm gemm = GEMM_FROM_PARAMETERS;
    i64 down = divide_up(m, side * TM);
    i64 tiles = down * divide_up(n, side * TN);
    for (i64 tile = blockIdx.x; tile < tiles * batch; tile += gridDim.x) {
        Corner corner = {tile / tiles, tile % down * side * TM, tile % tiles / down * side * TN};
        auto source_a = source_of_a<decodes_a, Scaling::SCALE_A, sizeof(A_TYPE), i64>(gemm, corner);
        auto source_b = source_of_b<decodes_b, Scaling::SCALE_B, sizeof(B_TYPE), i64>(gemm, corner);
        Vector sums[TN][vectors_m] = {};
        StagedA next_a;
        StagedB next_b;
        for (i64 place = -depth; place < k; place += depth) {
            next_a.load(source_a, place + depth);
            next_b.load(source_b, place + depth);
            if (place >= 0) {
                multiply(sums, lines_a, lines_b);
            }
            __syncthreads();
            next_a.store<TRANS_A>(lines_a);
            next_b.store<!TRANS_B>(lines_b);
            __syncthreads();
        }
        Epilogue epilogue = {gemm, corner};
#pragma unroll
        for (int index = 0; index < TN * vectors_m; index++) {
            int column = index / vectors_m;
            int across = threadIdx.x / side + column / output_rows * side;
            epilogue.store((threadIdx.x % side + index % vectors_m * side) * output_rows,
                           across * output_rows + column % output_rows,
                           sums[column][index % vectors_m]);
        }
    }
}
