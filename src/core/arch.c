#include "core/arch.h"

#include "util/mem.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define MMA(type) (1U << MATH_##type)
#define MMA_NARROW (MMA(F16) | MMA(BF16) | MMA(I8))
#define MMA_COMMON (MMA(F64) | MMA_NARROW)

/* What the architectures of one generation share. */
#define GCN .vendor = VENDOR_AMD, .wave_size = 64
#define RDNA .vendor = VENDOR_AMD, .wave_size = 32
#define RDNA3 RDNA, .rdna = 3, .mma_types = MMA_NARROW
#define RDNA4 RDNA, .rdna = 4, .mma_types = MMA_NARROW | MMA(F8)
#define CDNA2 GCN, .cdna = 2, .mma_types = MMA_COMMON | MMA(F32)
#define CDNA3                                                                                      \
    GCN, .cdna = 3, .mma_types = MMA_COMMON | MMA(F32) | MMA(TF32) | MMA(F8_FNUZ),                 \
         .has_fnuz_f8 = true, .cus_per_chiplet = {38, 20}
#define CDNA4 GCN, .cdna = 4, .mma_types = MMA_COMMON | MMA(F32) | MMA(F8), .cus_per_chiplet = {32}
#define NVIDIA .vendor = VENDOR_NVIDIA, .wave_size = 32, .static_shared_kib = 48
#define AMPERE NVIDIA, .mma_types = MMA_COMMON | MMA(TF32)
#define ADA NVIDIA, .mma_types = MMA_COMMON | MMA(TF32) | MMA(F8)
#define HOPPER ADA, .has_tma = true, .has_wgmma = true
#define BLACKWELL ADA, .has_tma = true

/* Peak rates are those of the data sheet of the profile's card, divided by its compute units and
 * clock. Their columns: f64, f32, tf32, f16, bf16, f8, f8_fnuz, i8, i32. */
const Arch arch_table[] = {
    {"gfx908", GCN, .cache_mib = 8},
    /* The profile is one of the card's two dies. */
    {
        "gfx90a",
        CDNA2,
        .cache_mib = 8,
        .vector_flops = {128, 256, 0, 256},
        .matrix_flops = {256, 256, 0, 1024, 1024, 0, 0, 1024},
        .memory_transfers = 2,
        .profile = {"AMD Instinct MI250X", .compute_units = 110, .shared_kib = 64, .memory_gib = 64,
                    .clock_mhz = 1700, .memory_clock_mhz = 1600, .memory_bus_bits = 4096},
        .is_emulated = true,
    },
    {"gfx940", CDNA3, .cache_mib = 256},
    {"gfx941", CDNA3, .cache_mib = 256},
    {
        "gfx942",
        CDNA3,
        .cache_mib = 256,
        .vector_flops = {128, 256, 0, 256},
        .matrix_flops = {256, 256, 1024, 2048, 2048, 0, 4096, 4096},
        .memory_transfers = 4,
        .profile = {"AMD Instinct MI300X", .compute_units = 304, .shared_kib = 64,
                    .memory_gib = 192, .clock_mhz = 2100, .memory_clock_mhz = 1300,
                    .memory_bus_bits = 8192},
        .is_emulated = true,
    },
    {
        "gfx950",
        CDNA4,
        .least_clang = 20,
        .cache_mib = 256,
        .vector_flops = {128, 256, 0, 256},
        .matrix_flops = {128, 256, 0, 4096, 4096, 8192, 0, 8192},
        .memory_transfers = 4,
        .profile = {"AMD Instinct MI355X", .compute_units = 256, .shared_kib = 160,
                    .memory_gib = 288, .clock_mhz = 2400, .memory_clock_mhz = 2000,
                    .memory_bus_bits = 8192},
        .is_emulated = true,
    },
    {"gfx1030", RDNA, .cache_mib = 128},
    {"gfx1031", RDNA, .cache_mib = 96},
    {"gfx1032", RDNA, .cache_mib = 32},
    {
        "gfx1100",
        RDNA3,
        .cache_mib = 96,
        .vector_flops = {0, 512, 0, 512},
        .matrix_flops = {0, 0, 0, 1024, 1024, 0, 0, 1024},
        .memory_transfers = 16,
        .profile = {"AMD Radeon RX 7900 XTX", .compute_units = 48, .shared_kib = 64,
                    .memory_gib = 24, .clock_mhz = 2500, .memory_clock_mhz = 1250,
                    .memory_bus_bits = 384},
        .is_emulated = true,
    },
    {"gfx1101", RDNA3, .cache_mib = 64},
    {"gfx1102", RDNA3, .cache_mib = 32},
    {"gfx1200", RDNA4, .cache_mib = 32},
    {
        "gfx1201",
        RDNA4,
        .cache_mib = 64,
        .vector_flops = {0, 512, 0, 512},
        .matrix_flops = {0, 0, 0, 2048, 2048, 4096, 0, 4096},
        .memory_transfers = 16,
        .profile = {"AMD Radeon RX 9070 XT", .compute_units = 32, .shared_kib = 64,
                    .memory_gib = 16, .clock_mhz = 2970, .memory_clock_mhz = 1250,
                    .memory_bus_bits = 256},
        .is_emulated = true,
    },
    {
        "sm_80",
        AMPERE,
        .cache_mib = 40,
        .vector_flops = {64, 128, 0, 512, 0, 0, 0, 0, 128},
        .matrix_flops = {128, 0, 1024, 2048, 2048, 0, 0, 4096},
        .memory_transfers = 2,
        .profile = {"NVIDIA A100-SXM4-80GB", .compute_units = 108, .shared_kib = 163,
                    .memory_gib = 80, .clock_mhz = 1410, .memory_clock_mhz = 1593,
                    .memory_bus_bits = 5120},
        .is_emulated = true,
    },
    {"sm_89", ADA},
    {
        "sm_90a",
        HOPPER,
        .cache_mib = 50,
        .vector_flops = {128, 256, 0, 512, 0, 0, 0, 0, 128},
        .matrix_flops = {256, 0, 2048, 4096, 4096, 8192, 0, 8192},
        .memory_transfers = 2,
        .profile = {"NVIDIA H100 80GB HBM3", .compute_units = 132, .shared_kib = 227,
                    .memory_gib = 80, .clock_mhz = 1980, .memory_clock_mhz = 2619,
                    .memory_bus_bits = 5120},
    },

    /* An architecture with no row of its own has the capabilities of its family. */
    {"gfx94*", CDNA3},
    {"gfx95*", CDNA4},
    {"gfx110*", RDNA3},
    {"gfx115*", RDNA3},
    {"gfx*", .vendor = VENDOR_AMD},
    {"sm_8*", AMPERE},
    {"sm_9*", HOPPER},
    {"sm_1*", BLACKWELL},
    {"sm_*", NVIDIA},
    {"*", .vendor = VENDOR_UNKNOWN},
};

const size_t arch_count = COUNT_OF(arch_table);

static bool matches(const char *name, const char *pattern) {
    while (*pattern != '\0' && *pattern != '*' && *pattern == *name) {
        pattern++;
        name++;
    }
    return *pattern == '*' || *pattern == *name;
}

const Arch *arch_find(const char *name) {
    const Arch *arch = arch_table;
    while (!matches(name, arch->name)) {
        arch++;
    }
    return arch;
}

int arch_sm(const char *name) {
    return strncmp(name, "sm_", 3) == 0 ? (int)strtol(name + 3, NULL, 10) : 0;
}

int64_t arch_chiplets(const Arch *arch, int64_t compute_units) {
    if (arch->cus_per_chiplet[0] == 0) {
        return 1;
    }
    for (size_t i = 0; i < COUNT_OF(arch->cus_per_chiplet); i++) {
        int each = arch->cus_per_chiplet[i];
        if (each > 0 && compute_units % each == 0) {
            return compute_units / each;
        }
    }
    return 0;
}

const char *const math_type_names[MATH_TYPE_COUNT] = {"f64", "f32",     "tf32", "f16", "bf16",
                                                      "f8",  "f8_fnuz", "i8",   "i32"};

bool math_type_parse(const char *text, MathType *type) {
    Dtype dtype = DTYPE_F32;
    if (dtype_parse(text, &dtype)) {
        dtype = dtype == DTYPE_BF8 ? DTYPE_F8 : dtype;
        text = dtype_name(dtype == DTYPE_BF8_FNUZ ? DTYPE_F8_FNUZ : dtype);
    }
    for (MathType i = 0; i < MATH_TYPE_COUNT; i++) {
        if (strcasecmp(text, math_type_names[i]) == 0) {
            *type = i;
            return true;
        }
    }
    return false;
}

Dtype math_type_storage(MathType type) {
    Dtype dtype = DTYPE_F32;
    return dtype_parse(math_type_names[type], &dtype) ? dtype : DTYPE_F32; /* for tf32 */
}
