// y = 2x, through every kind of name that two exported copies of a kernel could both define.
struct Tile {
    float values[WIDTH];
};

__device__ float factor = 2;

// It must not hide the toolkit's fmaxf(float, float).
__device__ float fmaxf(Tile tile) {
    return tile.values[0];
}

extern "C" __device__ float twice(float value);
extern "C" __device__ float twice(float value) {
    return factor * fmaxf(value, value);
}

template <class Value> __global__ void spare_template(Value *) {
}
template __global__ void spare_template<Tile>(Tile *);

extern "C" __global__ void spare() {
}

#define KERNEL(name) extern "C" __global__ void name##_kernel

KERNEL(double)(const float *x, float *y, int n) {
    for (int i = 0; i < n; i++) {
        y[i] = ::twice(fmaxf(Tile{{x[i]}}));
    }
}
