// Global pooling of many small planes, such as 7 x 7.
#include "avgpool/mean.h"

extern "C" __global__ void __launch_bounds__(WORKGROUP_SIZE)
    avgpool_staged(const T *__restrict__ x, T *__restrict__ y, i64 outputs) {
    StagedReduction<Mean<TAPS>, T, TAPS, 1, SLABS, WORKGROUP_SIZE>::run(x, y, outputs);
}
