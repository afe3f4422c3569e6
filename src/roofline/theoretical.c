#include "roofline/theoretical.h"

#include <math.h>
#include <string.h>

double theoretical_peak(const Device *device, const RoofRecord *roof) {
    const Arch *arch = arch_find(device->arch);
    MathType type = MATH_F32;
    double peak = 0;
    if (roof->kind == ROOF_MEMORY) {
        peak = arch->memory_transfers *
               (double)(device->memory_clock_mhz * device->memory_bus_bits) / 8e3;
    } else if (math_type_parse(roof->dtype, &type)) {
        const int *flops =
            strcmp(roof->unit, "matrix") == 0 ? arch->matrix_flops : arch->vector_flops;
        peak = flops[type] * (double)(device->compute_units * device->clock_mhz) / 1e6;
    }
    return peak > 0 ? peak : (double)NAN;
}
