// Global pooling. The window is the whole plane, so each output is the mean of TAPS contiguous
// elements. That is the row reduction of common/reduce.h: from one thread for a small plane to
// SPLIT blocks for a large one, in aligned vectors even if the plane's size is odd.
#include "avgpool/mean.h"

struct Planes {
    typedef INDEX Index;
    static constexpr Index terms = TAPS;
    static constexpr bool is_single_run = true;

    static HS_DEVICE Index output_offset(Index output) {
        return output * terms;
    }

    static HS_DEVICE Index term_offset(Index term) {
        return term;
    }
};

extern "C" __global__ void __launch_bounds__(reduce_max_threads, 1)
    avgpool_global(const T *__restrict__ x, T *__restrict__ y, Mean<TAPS> *partial, i64 outputs) {
    RowReduction<Mean<TAPS>, Planes, T, VECTOR, LANES, BATCH, ROWS, SPLIT, CLUSTERED, UNALIGNED,
                 MERGED>::run(x, y, partial, outputs);
}

#if MERGED
extern "C" __global__ void avgpool_merge(const Mean<TAPS> *partial, T *y, i64 outputs) {
    merge_parts<MERGE_LANES, SPLIT>(partial, y, INDEX(outputs));
}
#endif
