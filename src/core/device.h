/* What is known of a GPU: asked of a worker, built in as a profile, or saved by `devices`. */
#pragma once

#include "core/arch.h"
#include "util/field.h"
#include "util/value.h"

/* Texts are never NULL; "" and 0 mean unknown. Field names are the columns of `devices`. */
typedef struct {
    const char *backend; /* hip, cuda or cpu */
    const char *name;
    /* gfx942 or sm_90a, without feature suffixes. On the cpu worker, the one that it acts as. */
    const char *arch;
    const char *pci;
    const char *driver;
    const char *runtime;
    const char *compiler;  /* its name and version, and all else of a worker that shapes a binary */
    const char *libraries; /* those that the worker can call: "NAME=VERSION,NAME=VERSION" */
    int64_t compute_units;
    int64_t wave_size;
    int64_t max_threads;      /* per block */
    int64_t max_shared_bytes; /* per block */
    int64_t memory_bytes;
    int64_t cache_bytes; /* the last level */
    int64_t clock_mhz;   /* the highest */
    int64_t memory_clock_mhz;
    int64_t memory_bus_bits;
} Device;

/* The members above as ROW(member, type), to make a table of Field for any struct that holds a
 * Device. */
#define DEVICE_NAME_FIELDS(ROW) ROW(backend, TEXT), ROW(name, TEXT), ROW(arch, TEXT), ROW(pci, TEXT)
#define DEVICE_SOFTWARE_FIELDS(ROW)                                                                \
    ROW(driver, TEXT), ROW(runtime, TEXT), ROW(compiler, TEXT), ROW(libraries, TEXT)
#define DEVICE_SIZE_FIELDS(ROW)                                                                    \
    ROW(compute_units, INT), ROW(wave_size, INT), ROW(max_threads, INT),                           \
        ROW(max_shared_bytes, INT), ROW(memory_bytes, INT), ROW(cache_bytes, INT),                 \
        ROW(clock_mhz, INT), ROW(memory_clock_mhz, INT), ROW(memory_bus_bits, INT)
#define DEVICE_FIELDS(ROW)                                                                         \
    DEVICE_NAME_FIELDS(ROW), DEVICE_SOFTWARE_FIELDS(ROW), DEVICE_SIZE_FIELDS(ROW)

extern const Field device_fields[];
extern const size_t device_field_count;

/* A device whose texts are all "" and whose numbers are all 0. */
Device device_unknown(void);
void device_write(Buf *out, const Device *device);
void device_read(WireReader *in, Arena *arena, Device *device);

/* The GPU model: name, architecture and compute units, as "NVIDIA H200/sm_90a/132". */
const char *device_model(Arena *arena, const Device *device);
/* Its runtime and compiler, as "HIP 6.4.43482, libhiprtc.so.6.4.60400 clang 19.0.0". */
const char *device_toolchain(Arena *arena, const Device *device);

/* False on the cpu worker, whatever it acts as. */
bool device_has_tma(const Device *device);
int64_t device_max_static_shared_bytes(const Device *device);
bool device_has_library(const Device *device, const char *library);
/* Its name and version, as "cublaslt=13.0.2"; the name alone if the worker does not have it. */
const char *device_library(Arena *arena, const Device *device, const char *library);

/* The built-in profile of an architecture that has one. */
Device device_from_arch(const Arch *arch);
/* A built-in profile by name, or else the first device in saved `devices --format json` output. */
Status device_from_profile(Arena *arena, const char *name_or_path, Device *device, Error *error);
/* The GPU that the cpu worker acts as. A NULL architecture `name` leaves the choice to
 * HIPSWEEP_CPU_ARCH, and then to `wave_size`, which may be 0. */
Status device_for_cpu(Arena *arena, const char *name, int64_t wave_size, Device *device,
                      Error *error);

/* The names by which a descriptor's expressions see the device. */
Bindings device_bindings(Arena *arena, const Device *device);
