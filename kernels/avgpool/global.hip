// Global pooling: each output is the mean of one contiguous row.
#include "avgpool/mean.h"

struct Planes {
    typedef INDEX Index;
    static constexpr Index terms = TAPS;
    static constexpr bool is_simple = true;

    static HS_DEVICE Index of_output(Index output) {
        return output * terms;
    }

    static HS_DEVICE Index of_term(Index term) {
        return term;
    }
};

extern "C" __global__ void __launch_bounds__(reduce_max_threads, 1)
    avgpool_global(const T *__restrict__ x, T *__restrict__ y, Mean<TAPS> *partial, i64 outputs) {
    RowReduction<Mean<TAPS>, Planes, T, VECTOR, LANES, BATCH, ROWS, SPLIT, CLUSTERED, RAGGED>::run(
        x, y, partial, outputs);
}

#if SPLIT > 1 && !CLUSTERED
extern "C" __global__ void avgpool_merge(const Mean<TAPS> *partial, T *y, i64 outputs) {
    merge_parts<MERGE_LANES, SPLIT>(partial, y, INDEX(outputs));
}
#endif
