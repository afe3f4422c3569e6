// y = gain * x for six elements, on the cpu worker. While the file "hold" exists, the last
// candidate of the second case waits, so that a run can be killed there.
#include <unistd.h>

extern "C" __global__ void scale(const float *x, float *y, double gain, int id) {
    while (gain == 3 && id == 2 && access("hold", F_OK) == 0) {
        usleep(20000);
    }
    hs_cpu_spend_us(30 - 5 * id);
    for (int i = 0; i < 6; i++) {
        y[i] = static_cast<float>(gain * x[i]);
    }
}

extern "C" __global__ void reference(const float *x, double *y, double gain) {
    for (int i = 0; i < 6; i++) {
        y[i] = gain * x[i];
    }
}
