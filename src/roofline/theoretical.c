#include "roofline/theoretical.h"

#include <math.h>
#include <string.h>

static const char *const arches[] = {"sm_80", "sm_90a", "gfx90a", "gfx942"};

enum { ARCH_COUNT = COUNT_OF(arches) };

/* A pin's transfers in a cycle of the memory clock that the driver reports. */
static const double transfers[ARCH_COUNT] = {2, 2, 2, 4};

/* FLOPs a cycle and compute unit, without sparsity: the data sheets of the A100, H100, MI250X and
 * MI300X over their units and clocks. 0 where they give none. */
static const struct {
    const char *unit;
    const char *dtype;
    double flops[ARCH_COUNT];
} rates[] = {
    {"vector", "f64", {64, 128, 128, 128}},       {"vector", "f32", {128, 256, 256, 256}},
    {"vector", "f16", {512, 512, 256, 256}},      {"vector", "i32", {128, 128, 0, 0}},
    {"matrix", "f64", {128, 256, 256, 256}},      {"matrix", "f32", {0, 0, 256, 256}},
    {"matrix", "tf32", {1024, 2048, 0, 1024}},    {"matrix", "f16", {2048, 4096, 1024, 2048}},
    {"matrix", "bf16", {2048, 4096, 1024, 2048}}, {"matrix", "f8", {0, 8192, 0, 0}},
    {"matrix", "f8_fnuz", {0, 0, 0, 4096}},       {"matrix", "i8", {4096, 8192, 1024, 4096}},
};

static double peak_on(size_t arch, const Device *device, const RoofRecord *roof) {
    if (roof->kind == ROOF_MEMORY) {
        return transfers[arch] * (double)(device->memory_clock_mhz * device->memory_bus_bits) / 8e3;
    }
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        if (strcmp(rates[i].unit, roof->unit) == 0 && strcmp(rates[i].dtype, roof->dtype) == 0) {
            return rates[i].flops[arch] * (double)(device->compute_units * device->clock_mhz) / 1e6;
        }
    }
    return 0;
}

double theoretical_peak(const Device *device, const RoofRecord *roof) {
    double peak = 0;
    for (size_t arch = 0; arch < ARCH_COUNT; arch++) {
        peak = strcmp(arches[arch], device->arch) == 0 ? peak_on(arch, device, roof) : peak;
    }
    return peak > 0 ? peak : (double)NAN;
}
