__global__ void filter_reference(const float *samples, const float *taps, double *out, int length) {
    double sum = 0;
    for (int tap = 0; tap < length; tap++) {
        sum += double(taps[tap]) * samples[blockIdx.x + tap];
    }
    out[blockIdx.x] = sum;
}
