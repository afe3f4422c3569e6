// Forward, where the last dim is reduced.
#include "logsumexp/logsumexp.h"

// Where an output's RUNS are long and not aligned, each is a ragged row that blockIdx.z picks.
struct OneRun {
    typedef INDEX Index;
    static constexpr Index terms = Layout::run;
    static constexpr bool is_simple = true;

    static HS_DEVICE Index of_output(Index output) {
        return Layout::of_output(output) + Layout::of_term(blockIdx.z * terms);
    }

    static HS_DEVICE Index of_term(Index term) {
        return term;
    }
};

typedef Choose<RUNS == 1, Layout, OneRun>::Type Row;

extern "C" __global__ void __launch_bounds__(reduce_max_threads, 1)
    logsumexp_row(const T *__restrict__ x, T *__restrict__ y, LogSum *partial, i64 outputs) {
    RowReduction<LogSum, Row, T, VECTOR, LANES, BATCH, ROWS, SPLIT, CLUSTERED, RAGGED, MERGED>::run(
        x, y, RUNS == 1 ? partial : partial + blockIdx.z * SPLIT * outputs, outputs);
}

#if MERGED
extern "C" __global__ void __launch_bounds__(reduce_max_threads, 1)
    logsumexp_merge(const LogSum *partial, T *y, i64 outputs) {
    merge_parts<MERGE_LANES, SPLIT * RUNS>(partial, y, Index(outputs));
}
#endif
