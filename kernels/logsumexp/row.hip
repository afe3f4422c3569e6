// Forward, where the last dim is reduced.
#include "logsumexp/logsumexp.h"

extern "C" __global__ void __launch_bounds__(reduce_max_threads, 1)
    logsumexp_row(const T *__restrict__ x, T *__restrict__ y, LogSum *partial, i64 outputs) {
    RowReduction<LogSum, Layout, T, VECTOR, LANES, BATCH, ROWS, SPLIT, CLUSTERED, RAGGED>::run(
        x, y, partial, outputs);
}

#if SPLIT > 1 && !CLUSTERED
extern "C" __global__ void logsumexp_merge(const LogSum *partial, T *y, i64 outputs) {
    merge_parts<MERGE_LANES, SPLIT>(partial, y, Index(outputs));
}
#endif
