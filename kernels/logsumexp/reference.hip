// The reference that every LogSumExp kernel is checked against. It computes in f64, takes its sizes
// as arguments, and shares no code with the tuned kernels. A thread reduces one part of an output,
// and a second launch merges the parts, so that even one long row is checked quickly.
#include "common/types.h"

struct Part {
    f64 shift;
    f64 sum; // of exp(x - shift)
};

constexpr int GROUPS = 8; // reduced and kept in turn, outermost first

#define GROUP_PARAMETERS i64 r0, i64 k1, i64 r1, i64 k2, i64 r2, i64 k3, i64 r3, i64 k4
#define GROUP_SIZES r0, k1, r1, k2, r2, k3, r3, k4

HS_DEVICE i64 first_item() {
    return (i64)blockIdx.x * blockDim.x + threadIdx.x;
}

HS_DEVICE i64 item_step() {
    return (i64)gridDim.x * blockDim.x;
}

HS_DEVICE f64 term_at(const T *x, const i64 *sizes, i64 output, i64 term) {
    i64 offset = 0;
    i64 stride = 1;
    for (int g = GROUPS - 1; g >= 0; g--) {
        i64 &rest = g % 2 ? output : term;
        if (sizes[g] > 1) {
            offset += rest % sizes[g] * stride;
            rest /= sizes[g];
            stride *= sizes[g];
        }
    }
    return convert<f64>(x[offset + output * stride]);
}

// The shift stays finite, so that infinities and NaN reach the sum as they are.
HS_DEVICE void add_part(Part &total, Part part) {
    if (part.shift > total.shift) {
        total = {part.shift, total.sum * exp(total.shift - part.shift) + part.sum};
    } else {
        total.sum += part.sum * exp(part.shift - total.shift);
    }
}

constexpr f64 FAR = 1e300; // beyond every finite input

// Part p of an output has its terms p, p + parts, and so on.
extern "C" __global__ void logsumexp_parts(const T *x, Part *partial, i64 outputs, i64 reduced,
                                           i64 parts, GROUP_PARAMETERS) {
    const i64 sizes[GROUPS] = {GROUP_SIZES};
    for (i64 item = first_item(); item < outputs * parts; item += item_step()) {
        i64 output = k4 > 1 ? item % outputs : item / parts;
        i64 part = k4 > 1 ? item / outputs : item % parts;
        Part total = {-FAR, 0};
        for (i64 term = part; term < reduced; term += parts) {
            f64 value = term_at(x, sizes, output, term);
            f64 shift = fmin(fmax(value, -FAR), FAR);
            add_part(total, {shift, value == shift ? 1 : exp(value - shift)});
        }
        partial[part * outputs + output] = total;
    }
}

extern "C" __global__ void logsumexp_merge(const Part *partial, Y *y, i64 outputs, i64 parts) {
    for (i64 output = first_item(); output < outputs; output += item_step()) {
        Part total = {-FAR, 0};
        for (i64 part = 0; part < parts; part++) {
            add_part(total, partial[part * outputs + output]);
        }
        y[output] = convert<Y>(total.shift + log(total.sum));
    }
}

extern "C" __global__ void logsumexp_backward(const T *x, const T *y, const T *dy, WIDE *dx,
                                              i64 elements, GROUP_PARAMETERS) {
    const i64 sizes[GROUPS] = {GROUP_SIZES};
    for (i64 i = first_item(); i < elements; i += item_step()) {
        i64 rest = i;
        i64 output = 0;
        i64 stride = 1;
        for (int g = GROUPS - 1; g >= 0; g--) {
            if (sizes[g] > 1) {
                output += g % 2 ? rest % sizes[g] * stride : 0;
                stride *= g % 2 ? sizes[g] : 1;
                rest /= sizes[g];
            }
        }
        output += rest * stride;
        f64 share = exp(convert<f64>(x[i]) - convert<f64>(y[output]));
        dx[i] = convert<WIDE>(convert<f64>(dy[output]) * share);
    }
}
