// An ordinary HIP program, with a launcher and a main. transpose.yaml tunes its kernel.
#include <hip/hip_bf16.h>
#include <hip/hip_runtime.h>

#include <cassert>
#include <iostream>
#include <type_traits>
#include <vector>

namespace layout {

template <class T> struct Matrix {
    T *data;
    unsigned rows, cols;
};

template <class T> struct Problem {
    Matrix<const T> in;
    T *out;
    bool negates;
    float scale;
};

// A block of TILE x STEP threads turns one tile round in shared memory.
template <class T, int TILE, int STEP> __global__ void transpose(Problem<T> problem) {
    static_assert(std::is_trivially_copyable_v<T>);
    assert(blockDim.x == TILE && blockDim.y == STEP);
    __shared__ float tile[TILE][TILE + 1];
    Matrix<const T> in = problem.in;
    unsigned top = blockIdx.y * TILE, left = blockIdx.x * TILE, x = threadIdx.x;
    for (unsigned y = threadIdx.y; y < TILE; y += STEP) {
        if (top + y < in.rows && left + x < in.cols) {
            tile[y][x] = in.data[size_t(top + y) * in.cols + left + x];
        }
    }
    __syncthreads();
    float scale = problem.negates ? -problem.scale : problem.scale;
    for (unsigned y = threadIdx.y; y < TILE; y += STEP) {
        if (left + y < in.cols && top + x < in.rows) {
            problem.out[size_t(left + y) * in.rows + top + x] = T(scale * tile[x][y]);
        }
    }
}

template <class T> __global__ void transpose_plainly(Problem<T> problem) {
    Matrix<const T> in = problem.in;
    unsigned col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y;
    if (col < in.cols) {
        float value = problem.scale * float(in.data[size_t(row) * in.cols + col]);
        problem.out[size_t(col) * in.rows + row] = T(problem.negates ? -value : value);
    }
}

template <class T> void launch(Problem<T> problem) {
    dim3 grid((problem.in.cols + 31) / 32, (problem.in.rows + 31) / 32);
    transpose<T, 32, 8><<<grid, dim3(32, 8)>>>(problem);
}

} // namespace layout

struct DeviceFloats {
    float *data = nullptr;
    explicit DeviceFloats(const std::vector<float> &values) {
        (void)hipMalloc(&data, values.size() * sizeof(float));
        (void)hipMemcpy(data, values.data(), values.size() * sizeof(float), hipMemcpyHostToDevice);
    }
    ~DeviceFloats() {
        (void)hipFree(data);
    }
};

int main() {
    std::vector<float> values = {1, 2, 3, 4, 5, 6};
    DeviceFloats in(values), out(values);
    layout::launch<float>({{in.data, 2, 3}, out.data, false, 1});
    (void)hipMemcpy(values.data(), out.data, values.size() * sizeof(float), hipMemcpyDeviceToHost);
    for (float value : values) {
        std::cout << value << '\n';
    }
}
