/* The table of GPU architectures: what each can do, and the figures of its data sheet. */
#pragma once

#include "core/dtype.h"

#include <stddef.h>

typedef enum { VENDOR_UNKNOWN, VENDOR_AMD, VENDOR_NVIDIA } Vendor;

/* What an arithmetic unit multiplies. MATH_F8 and MATH_F8_FNUZ also stand for their bf8. */
typedef enum {
    MATH_F64,
    MATH_F32,
    MATH_TF32,
    MATH_F16,
    MATH_BF16,
    MATH_F8,
    MATH_F8_FNUZ,
    MATH_I8,
    MATH_I32,
    MATH_TYPE_COUNT,
} MathType;

extern const char *const math_type_names[MATH_TYPE_COUNT];

/* Accepts "tf32" and any spelling of a runnable Dtype. */
bool math_type_parse(const char *text, MathType *type);
/* The element type that holds its operands in memory. */
Dtype math_type_storage(MathType type);

/* The card that `--arch NAME` stands for. */
typedef struct {
    const char *card; /* NULL if the architecture has no built-in profile */
    int64_t compute_units, shared_kib, memory_gib, clock_mhz, memory_clock_mhz, memory_bus_bits;
} ArchProfile;

/* A figure of 0 is unknown or does not apply. */
typedef struct {
    const char *name; /* as the compiler spells it; a final * matches any ending */
    Vendor vendor;
    int cdna; /* the CDNA generation, from 2 on; NVIDIA's is in the name, see arch_sm */
    int rdna; /* the RDNA generation, from 3 on, which brought WMMA */
    int wave_size;
    int least_clang; /* hiprtc crashes on the architecture if its Clang is older */

    /* A bit for each MathType whose matrix instructions kernels/common/matrix.h can use. It must
     * agree with has_mma in that file. */
    unsigned mma_types;
    bool has_fnuz_f8; /* the libraries' "f8" means FNUZ here, not OCP */
    bool has_wgmma;
    bool has_tma;          /* with it come clusters and launches that overlap */
    int static_shared_kib; /* the limit on __shared__ arrays, if lower than on dynamic ones */
    /* The compute units of a chiplet, on the full card and on a cut-down one. */
    int cus_per_chiplet[2];
    /* The last level. On AMD it replaces the driver's figure, which is the L2 even where an
     * Infinity Cache lies behind it. Where cards differ, this is the largest. */
    int cache_mib;

    /* Peak FLOPs per clock and compute unit, without sparsity. On RDNA, what HIP calls a compute
     * unit is a workgroup processor: two of the data sheet's. */
    int vector_flops[MATH_TYPE_COUNT];
    int matrix_flops[MATH_TYPE_COUNT];
    int memory_transfers; /* per pin, in a cycle of the memory clock that the driver reports */

    ArchProfile profile;
    bool is_emulated; /* the cpu worker can act as it; this needs a profile */
} Arch;

extern const Arch arch_table[];
extern const size_t arch_count;

/* The first row that matches. The last row matches every name and has no capability. */
const Arch *arch_find(const char *name);
/* 86 for sm_86; 0 for any other vendor's name. */
int arch_sm(const char *name);
/* The chiplets, each with its own L2, of a card or a partition with so many compute units. 0 if no
 * known part has that many. */
int64_t arch_chiplets(const Arch *arch, int64_t compute_units);

static inline bool arch_has_mma(const Arch *arch, MathType type) {
    return (arch->mma_types & 1U << type) != 0;
}
