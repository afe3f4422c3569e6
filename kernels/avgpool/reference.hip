// The reference that every AveragePool kernel is checked against. It visits every tap of every
// window in f64, takes its sizes as arguments, and shares no code with the tuned kernels. The
// threads of a row of the block share one window, so that large windows are checked quickly.
#include "common/types.h"

struct Axis {
    i64 input, output, window, stride, dilation, before, after;
};

#define AXIS_PARAMETERS(a) i64 a##0, i64 a##1, i64 a##2, i64 a##3, i64 a##4, i64 a##5, i64 a##6
#define AXIS_FIELDS(a) a##0, a##1, a##2, a##3, a##4, a##5, a##6

struct Total {
    f64 sum;
    f64 count;
};

// Adds every blockDim.x-th tap of one window.
HS_DEVICE Total add_taps(const T *x, const Axis (&axes)[3], i64 output, bool count_include_pad) {
    i64 start[3];
    i64 plane = output;
    for (int a = 2; a >= 0; a--) {
        start[a] = plane % axes[a].output * axes[a].stride - axes[a].before;
        plane /= axes[a].output;
    }
    Total total = {0, 0};
    i64 taps = axes[0].window * axes[1].window * axes[2].window;
    for (i64 tap = threadIdx.x; tap < taps; tap += blockDim.x) {
        i64 rest = tap;
        i64 offset = 0;
        i64 stride = 1;
        bool in_input = true;
        bool in_padded = true;
        for (int a = 2; a >= 0; a--) {
            i64 at = start[a] + rest % axes[a].window * axes[a].dilation;
            rest /= axes[a].window;
            in_input = in_input && at >= 0 && at < axes[a].input;
            in_padded = in_padded && at < axes[a].input + axes[a].after;
            offset += in_input ? at * stride : 0;
            stride *= axes[a].input;
        }
        total.sum += in_input ? convert<f64>(x[plane * stride + offset]) : 0;
        if (count_include_pad ? in_padded : in_input) {
            total.count += 1;
        }
    }
    return total;
}

extern "C" __global__ void avgpool_reference(const T *x, WIDE *y, i64 outputs,
                                             i32 count_include_pad, AXIS_PARAMETERS(d),
                                             AXIS_PARAMETERS(h), AXIS_PARAMETERS(w)) {
    const Axis axes[3] = {{AXIS_FIELDS(d)}, {AXIS_FIELDS(h)}, {AXIS_FIELDS(w)}};
    __shared__ Total totals[256];
    Total *shares = totals + threadIdx.y * blockDim.x;
    i64 step = (i64)gridDim.x * blockDim.y;
    for (i64 first = (i64)blockIdx.x * blockDim.y; first < outputs; first += step) {
        i64 output = first + threadIdx.y;
        if (output < outputs) {
            shares[threadIdx.x] = add_taps(x, axes, output, count_include_pad);
        }
        __syncthreads();
        if (output < outputs && threadIdx.x == 0) {
            Total total = {0, 0};
            for (u32 lane = 0; lane < blockDim.x; lane++) {
                total.sum += shares[lane].sum;
                total.count += shares[lane].count;
            }
            y[output] = convert<WIDE>(total.count > 0 ? total.sum / total.count : 0);
        }
        __syncthreads();
    }
}
