// Forward, for many short slabs.
#include "logsumexp/logsumexp.h"

extern "C" __global__ void __launch_bounds__(WORKGROUP_SIZE)
    logsumexp_staged(const T *__restrict__ x, T *__restrict__ y, i64 slabs) {
    StagedReduction<LogSum, T, Layout::terms, Layout::inner, SLABS, WORKGROUP_SIZE>::run(x, y,
                                                                                         slabs);
}
