/* A call as one file for nvcc or hipcc: its kernels, and a function that launches them. */
#pragma once

#include "core/device.h"
#include "core/symbols.h"
#include "kernel/disk_headers.h"

typedef struct {
    Arena *arena;
    const Call *call;
    Symbols symbols; /* of the call's program: all of its entries and constants, or none */
    const Tensors *tensors;
    const Device *device;
    DiskHeaders disk; /* of the call's source */
    bool is_cuda;
    const char *symbol; /* of the launch function; the kernels' names have it too */
} Standalone;

/* The toolkit's headers, the prelude, the macros and the source with its includes in place. */
Status standalone_add_kernels(const Standalone *unit, Buf *out, Error *error);

/* The function that gives the host's handle of one of `symbols`. */
const char *standalone_finder(const Standalone *unit, const char *name);

/* The two declarations that a caller needs, each line after `indent`. */
void standalone_add_interface(const Standalone *unit, const char *indent, Buf *out);
void standalone_add_launcher(const Standalone *unit, Buf *out);
