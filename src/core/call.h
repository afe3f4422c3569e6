/* A candidate on a case with every expression evaluated: what to compile and what to launch. */
#pragma once

#include "core/tensor.h"
#include "util/digest.h"
#include "util/value.h"

typedef struct {
    const char *name; /* as an #include spells it */
    const char *path; /* for the compiler's messages */
    const char *text;
} SourceFile;

/* A kernel's source, then each file that it includes with quotes, directly or not. */
typedef struct {
    VEC(SourceFile) files;
    StringList flags; /* for the compiler */
    Digest digest;    /* of the texts and the flags, not of where they lie */
} Source;

/* The source of a Python kernel stays on disk. Its `flags` are these two texts instead: JSON that
 * finds the module and its files again, and the versions of the packages that it uses. */
enum { PYTHON_MODULE, PYTHON_VERSIONS };

typedef struct {
    const Source *source;
    /* "NAME=VALUE\n" for each; or for a Python function, a JSON object with its case and config. */
    const char *macros;
    /* Of the source, the macros and the device's backend, arch and compiler: the cache's key. */
    Digest key;
} Program;

static inline bool program_is_python(const Program *program) {
    return program->macros != NULL && program->macros[0] == '{';
}

enum { TENSOR_MAP_MAX_RANK = 5 };

/* A Hopper tensor map, passed to the kernel by value. Dimension 0 is the contiguous one. */
typedef struct {
    int64_t element_bytes;
    int64_t rank;
    int64_t dims[TENSOR_MAP_MAX_RANK];
    int64_t stride_bytes[TENSOR_MAP_MAX_RANK]; /* [0] is not used */
    int64_t box[TENSOR_MAP_MAX_RANK];
    int64_t steps[TENSOR_MAP_MAX_RANK]; /* the element strides */
    int64_t swizzle_bytes;              /* 0, 32, 64 or 128 */
    int64_t l2_promotion_bytes;         /* 0, 64, 128 or 256 */
    /* In im2col mode box[0] is the channels of a pixel and box[1] the pixels of a column. */
    bool im2col;
    int64_t lower[TENSOR_MAP_MAX_RANK - 2];
    int64_t upper[TENSOR_MAP_MAX_RANK - 2];
} TensorMap;

typedef enum {
    ARG_BUFFER,
    ARG_TENSOR_MAP,
    ARG_I32,
    ARG_I64,
    ARG_F32,
    ARG_F64,
    ARG_STRUCT,
    ARG_KIND_COUNT
} ArgKind;

/* Of all a launch's structs together, as it is of all a kernel's parameters on NVIDIA. */
enum { MAX_STRUCT_BYTES = 4096 };

typedef struct {
    size_t offset;
    size_t buffer;
} StructPointer;

/* A struct that is passed by value. Its pointers are zero in `bytes`. */
typedef struct {
    Bytes bytes;
    VEC(StructPointer) pointers;
} StructArg;

typedef struct {
    ArgKind kind;
    size_t buffer; /* of a buffer or a map: counts the case's tensors, then the call's workspaces */
    int64_t integer;
    double real;
    const TensorMap *map;
    const StructArg *members;
} Arg;

/* A buffer that is copied to the start of a `__constant__` variable. */
typedef struct {
    const char *name;
    size_t buffer;
    int64_t bytes;
} Constant;

typedef struct {
    const char *entry; /* an extern "C" name, or one of its program's symbols (core/symbols.h) */
    int64_t grid[3];   /* in blocks */
    int64_t block[3];
    int64_t cluster[3];   /* all 1 for none */
    int64_t shared_bytes; /* dynamic */
    /* It may start before the call's previous launch ends, and waits for that one itself. Never
     * set on a call's first launch: calls do not overlap. Devices without the means ignore it. */
    bool overlaps;
    VEC(Arg) args;
    VEC(Constant) constants; /* copied before each run of it, inside the time */
} Launch;

typedef enum {
    WORKSPACE_DIRTY,     /* holds anything */
    WORKSPACE_ZEROED,    /* zeroed before each call, inside the time */
    WORKSPACE_KEPT_ZERO, /* zeroed once; each call must leave it zero */
    WORKSPACE_KIND_COUNT,
} WorkspaceKind;

typedef struct {
    const char *name;
    int64_t bytes;
    WorkspaceKind kind;
} Workspace;

typedef struct {
    /* A vendor library and the config that selects its algorithm. "" for a compiled kernel; else
     * the call has no program, workspaces or launches. */
    const char *library;
    const char *library_config;
    Program program;
    VEC(Workspace) workspaces;
    VEC(Launch) launches;
} Call;

/* A case as a worker sees it. */
typedef struct {
    Tensors tensors;
    CheckCount checks;
    /* Runs after the inputs are filled, and may rewrite them. Shares the reference's program. */
    Call setup;
    /* Its outputs have their `reference_type`. With no launches, nothing is verified. */
    Call reference;
    const char *op; /* with `params`, for vendor libraries alone */
    Bindings params;
} Problem;

typedef VEC(size_t) BufferList;

/* Each buffer that the launch is given, in any way. */
BufferList launch_buffers(Arena *arena, const Launch *launch);
/* Writes its `bytes.size` bytes, with the addresses of `buffers` in them. */
void struct_arg_pack(const StructArg *members, void *const *buffers, void *to);
/* Trial keys hash this encoding, so it must stay as it is for every launch that can be written
 * today. The worker's messages use it too. */
void launch_write(Buf *out, const Launch *launch);
enum { LAUNCH_OVERLAPS = 1, LAUNCH_HAS_CONSTANTS = 2, LAUNCH_FLAGS_END = 4 };
/* Feeds all that a call does to `hasher`: the program's key or the library's config, the
 * workspaces and the launches. */
void call_hash(const Call *call, Hasher *hasher);
/* "entry grid=4x2x1 block=128x1x1 shared=0 cluster=2x1x1; ...". A cluster of 1 is left out.
 * For a Python function, "entry torch=2.11.0 triton=3.6.0". */
const char *call_geometry(Arena *arena, const Call *call);
