// Forward, where the last dim is reduced, so the terms of an output lie side by side. LANES threads
// read a row together, from one thread for a short row to SPLIT blocks for a long one. The loop is
// RowReduction in common/reduce.h.
//
// If an outer dim is reduced too, an output has several runs of terms:
//
//   x:  [ output 0, run 0 ][ output 1, run 0 ] ... [ output 0, run 1 ][ output 1, run 1 ] ...
//
// Runs of odd length each start at another alignment. To read long ones in vectors, each of the
// RUNS is reduced as a row of its own, and the second launch merges them.
#include "logsumexp/logsumexp.h"

// The Layout of the one run that blockIdx.z picks.
struct OneRun {
    typedef INDEX Index;
    static constexpr Index terms = Layout::run;
    static constexpr bool is_single_run = true;

    static HS_DEVICE Index output_offset(Index output) {
        return Layout::output_offset(output) + Layout::term_offset(blockIdx.z * terms);
    }

    static HS_DEVICE Index term_offset(Index term) {
        return term;
    }
};

typedef Conditional<RUNS == 1, Layout, OneRun>::Type Row;

extern "C" __global__ void __launch_bounds__(reduce_max_threads, 1)
    logsumexp_row(const T *__restrict__ x, T *__restrict__ y, LogSum *partial, i64 outputs) {
    RowReduction<LogSum, Row, T, VECTOR, LANES, BATCH, ROWS, SPLIT, CLUSTERED, UNALIGNED,
                 MERGED>::run(x, y, RUNS == 1 ? partial : partial + blockIdx.z * SPLIT * outputs,
                              outputs);
}

#if MERGED
extern "C" __global__ void __launch_bounds__(reduce_max_threads, 1)
    logsumexp_merge(const LogSum *partial, T *y, i64 outputs) {
    merge_parts<MERGE_LANES, SPLIT * RUNS>(partial, y, Index(outputs));
}
#endif
