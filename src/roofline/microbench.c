#include "roofline/microbench.h"

#include "kernel/source.h"

#include <inttypes.h>
#include <string.h>

#define KIB (INT64_C(1) << 10)
#define GIB (INT64_C(1) << 30)

/* A kernel of memory.hip and its block. No one shape is the fastest on every GPU. */
typedef struct {
    RoofKind kind;
    const char *verb;
    int64_t vectors; /* of 16 bytes, per thread */
    int64_t threads;
    int64_t cache_divisor; /* the cache's size over the bytes that a cache probe touches */
} BandwidthKernel;

static const BandwidthKernel gpu_kernels[] = {
    {ROOF_MEMORY, "read", 2, 512, 0},         {ROOF_MEMORY, "read", 4, 256, 0},
    {ROOF_MEMORY, "read", 8, 512, 0},         {ROOF_MEMORY, "stream_read", 4, 256, 0},
    {ROOF_MEMORY, "stream_read", 4, 1024, 0}, {ROOF_MEMORY, "write", 1, 512, 0},
    {ROOF_MEMORY, "write", 4, 256, 0},        {ROOF_MEMORY, "stream_write", 4, 256, 0},
    {ROOF_MEMORY, "copy", 1, 256, 0},         {ROOF_MEMORY, "copy", 2, 128, 0},
    {ROOF_MEMORY, "stream_copy", 1, 1024, 0}, {ROOF_MEMORY, "stream_copy", 4, 256, 0},
    {ROOF_CACHE, "read", 8, 256, 2},          {ROOF_CACHE, "read", 8, 256, 4},
    {ROOF_CACHE, "copy", 4, 256, 4},          {0},
};

static const BandwidthKernel host_kernels[] = {
    {ROOF_MEMORY, "read", 256, 1, 0}, {ROOF_MEMORY, "write", 256, 1, 0},
    {ROOF_MEMORY, "copy", 256, 1, 0}, {ROOF_CACHE, "read", 256, 1, 2},
    {ROOF_CACHE, "copy", 256, 1, 2},  {0},
};

/* The most that an arithmetic kernel reads or writes. */
enum { OPERAND_BYTES = 48 << 10 };

typedef struct {
    Arena *arena;
    const Device *device;
    bool is_host;
    Microbenches *probes;
    /* What the next probes use. */
    const char *source;
    Program program;
    Problem *problem;
} Lister;

static Status use_source(Lister *lister, const char *name, Error *error) {
    Source *source = ARENA_NEW(lister->arena, Source, 1);
    TRY(source_load_builtin(lister->arena, arena_printf(lister->arena, "%s.hip", name), NULL,
                            source, error));
    lister->source = name;
    lister->program = program_make(source, "", lister->device);
    return STATUS_OK;
}

static void start_problem(Lister *lister) {
    lister->problem = ARENA_NEW(lister->arena, Problem, 1);
    Call none = {.library = "", .library_config = "", .program.macros = ""};
    *lister->problem = (Problem){.setup = none, .reference = none, .op = "roofline"};
}

static void add_tensor(Lister *lister, const char *name, Dtype type, TensorRole role,
                       int64_t bytes) {
    Tensors *tensors = &lister->problem->tensors;
    Tensor tensor = {.name = name,
                     .type = type,
                     .role = role,
                     .elements = dtype_array_count(type, bytes),
                     .reference_type = type};
    tensor.fill = (Fill){.kind = FILL_UNIFORM,
                         .scale = dtype_is_integer(type) ? dtype_largest(type) : 1,
                         .seed = (int64_t)tensors->count + 1};
    VEC_PUSH(lister->arena, *tensors, tensor);
}

static Launch make_launch(const char *entry, int64_t blocks, int64_t threads) {
    return (Launch){
        .entry = entry, .grid = {blocks, 1, 1}, .block = {threads, 1, 1}, .cluster = {1, 1, 1}};
}

/* The output is the problem's last tensor. */
static void pass_tensors(const Lister *lister, Launch *launch, size_t input) {
    VEC_PUSH(lister->arena, launch->args, (Arg){.kind = ARG_BUFFER, .buffer = input});
    VEC_PUSH(lister->arena, launch->args,
             (Arg){.kind = ARG_BUFFER, .buffer = lister->problem->tensors.count - 1});
}

static void add_probe(const Lister *lister, Microbench probe, Launch launch) {
    probe.source = lister->source;
    probe.problem = lister->problem;
    probe.call = (Call){.library = "", .library_config = "", .program = lister->program};
    VEC_PUSH(lister->arena, probe.call.launches, launch);
    VEC_PUSH(lister->arena, *lister->probes, probe);
}

/* So large that neither a launch's start and end nor what stays in the cache shows in the rate. */
static int64_t buffer_bytes(const Lister *lister) {
    const Device *device = lister->device;
    if (lister->is_host) {
        return 256 * KIB;
    }
    int64_t wanted = device->cache_bytes > GIB / 8 ? 16 * device->cache_bytes : 2 * GIB;
    int64_t max_bytes = device->memory_bytes / 16 / KIB * KIB;
    return max_bytes > 0 && max_bytes < wanted ? max_bytes : wanted;
}

static void add_bandwidth(const Lister *lister, const BandwidthKernel *kernel, int64_t bytes) {
    const int64_t max_passes = 65535;
    int64_t tile_bytes = 16 * kernel->vectors * kernel->threads;
    int64_t buffers = strstr(kernel->verb, "copy") != NULL ? 2 : 1;
    int64_t span = kernel->kind == ROOF_MEMORY
                       ? bytes
                       : lister->device->cache_bytes / kernel->cache_divisor / buffers;
    int64_t tiles = (span < bytes ? span : bytes) / tile_bytes;
    if (tiles == 0) {
        return;
    }
    const char *entry = arena_printf(lister->arena, "%s_%" PRId64, kernel->verb, kernel->vectors);
    const char *name = arena_printf(lister->arena, "%s/%" PRId64, entry, kernel->threads);
    Launch launch = make_launch(entry, tiles, kernel->threads);
    if (kernel->kind == ROOF_CACHE) {
        int64_t passes = bytes / (tiles * tile_bytes);
        launch.grid[1] = passes < max_passes ? passes : max_passes;
        name = arena_printf(lister->arena, "%s/%" PRId64 "KiB", name,
                            buffers * tiles * tile_bytes / KIB);
    }
    pass_tensors(lister, &launch, 0);
    double work = (double)(buffers * tiles * tile_bytes * launch.grid[1]);
    add_probe(
        lister,
        (Microbench){.kind = kernel->kind, .unit = "", .dtype = "", .name = name, .work = work},
        launch);
}

static Status list_bandwidths(Lister *lister, Error *error) {
    TRY(use_source(lister, "roofline/memory", error));
    int64_t bytes = buffer_bytes(lister);
    start_problem(lister);
    add_tensor(lister, "in", DTYPE_F32, TENSOR_INPUT, bytes);
    add_tensor(lister, "out", DTYPE_F32, TENSOR_OUTPUT, bytes);
    for (const BandwidthKernel *kernel = lister->is_host ? host_kernels : gpu_kernels;
         kernel->verb != NULL; kernel++) {
        add_bandwidth(lister, kernel, bytes);
    }
    return STATUS_OK;
}

/* A source of arithmetic kernels, whose entries are named INSTRUCTION_TYPE. */
typedef struct {
    const char *unit;
    const char *instruction;
    int64_t threads;
    int64_t steps; /* per compute unit, over all its blocks: about a millisecond's worth */
    int64_t shared_bytes;
} ArithmeticSource;

/* Tries two grids. One block per compute unit has no ramp-up or tail, but relies on the GPU to
 * spread the blocks evenly. Many short blocks balance themselves. */
static void add_arithmetic(const Lister *lister, const ArithmeticSource *unit, MathType type,
                           double block_step_flops) {
    static const int64_t depths[] = {1, 32};
    size_t count = lister->is_host || unit->shared_bytes > 0 ? 1 : COUNT_OF(depths);
    const char *dtype = math_type_names[type];
    const char *entry = arena_printf(lister->arena, "%s_%s", unit->instruction, dtype);
    for (size_t i = 0; i < count; i++) {
        int64_t blocks = depths[i] * lister->device->compute_units;
        int64_t steps = unit->steps / depths[i];
        Launch launch = make_launch(entry, blocks, unit->threads);
        launch.shared_bytes = unit->shared_bytes;
        pass_tensors(lister, &launch, type);
        VEC_PUSH(lister->arena, launch.args, (Arg){.kind = ARG_I32, .integer = steps});
        Microbench probe = {.kind = ROOF_ARITHMETIC,
                            .unit = unit->unit,
                            .dtype = dtype,
                            .name = arena_printf(lister->arena, "%s/%" PRId64, entry, depths[i]),
                            .work = block_step_flops * (double)(blocks * steps)};
        add_probe(lister, probe, launch);
    }
}

static Status list_vector(Lister *lister, Error *error) {
    TRY(use_source(lister, "roofline/vector", error));
    ArithmeticSource unit = {"vector", "fma", lister->is_host ? 1 : 512,
                             lister->is_host ? 128 : 2048, 0};
    bool is_amd = strcmp(lister->device->backend, "hip") == 0;
    const struct {
        MathType type;
        int on_gpu; /* the elements of one instruction */
        int on_host;
    } types[] = {
        {MATH_F64, 1, 2}, {MATH_F32, is_amd ? 2 : 1, 4}, {MATH_F16, 2, 0}, {MATH_I32, 1, 4}};
    const double instructions = 8 * 16; /* chains and rounds */
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        int elements = lister->is_host ? types[i].on_host : types[i].on_gpu;
        if (elements > 0) {
            add_arithmetic(lister, &unit, types[i].type,
                           2 * elements * instructions * (double)unit.threads);
        }
    }
    return STATUS_OK;
}

/* Each type is measured with the fastest instruction: wgmma where the GPU has it, except for f64,
 * which wgmma lacks. mma.hip has entries under the same conditions. */
static Status list_matrix(Lister *lister, bool is_wgmma, Error *error) {
    static const ArithmeticSource mma = {"matrix", "mma", 512, 2048, 0};
    static const ArithmeticSource wgmma = {"matrix", "wgmma", 256, 512, OPERAND_BYTES};
    const Arch *arch = arch_find(lister->device->arch);
    /* M x N x K of a block's step, with K in bytes. */
    int64_t step_bytes = arch->cdna >= 4 ? 128 : 64;
    int64_t volume = is_wgmma ? INT64_C(128) * 256 * 128
                              : step_bytes * 32 * 32 * (mma.threads / lister->device->wave_size);
    TRY(use_source(lister, is_wgmma ? "roofline/wgmma" : "roofline/mma", error));
    for (MathType type = 0; type < MATH_TYPE_COUNT; type++) {
        if (arch_has_mma(arch, type) && is_wgmma == (arch->has_wgmma && type != MATH_F64)) {
            const char *name = math_type_names[type];
            const char *macros =
                is_wgmma ? arena_printf(lister->arena, "ENTRY=wgmma_%s\nINPUT=%s\n", name, name)
                         : "";
            lister->program = program_make(lister->program.source, macros, lister->device);
            add_arithmetic(lister, is_wgmma ? &wgmma : &mma, type,
                           2 * (double)dtype_array_count(math_type_storage(type), volume));
        }
    }
    return STATUS_OK;
}

Status microbench_list(Arena *arena, const Device *device, Microbenches *probes, Error *error) {
    Lister lister = {.arena = arena,
                     .device = device,
                     .is_host = strcmp(device->backend, "cpu") == 0,
                     .probes = probes};
    TRY(list_bandwidths(&lister, error));

    start_problem(&lister);
    for (MathType type = 0; type < MATH_TYPE_COUNT; type++) {
        add_tensor(&lister, math_type_names[type], math_type_storage(type), TENSOR_INPUT,
                   OPERAND_BYTES);
    }
    add_tensor(&lister, "out", DTYPE_F32, TENSOR_OUTPUT, OPERAND_BYTES);
    add_probe(&lister, (Microbench){.kind = ROOF_LAUNCH, .unit = "", .dtype = "", .name = "empty"},
              make_launch("empty", 1, 1));
    TRY(list_vector(&lister, error));
    const Arch *arch = arch_find(device->arch);
    if (lister.is_host || arch->mma_types == 0) {
        return STATUS_OK;
    }
    TRY(list_matrix(&lister, false, error));
    return arch->has_wgmma ? list_matrix(&lister, true, error) : STATUS_OK;
}

double microbench_value(const Microbench *probe, double time_us) {
    if (probe->kind == ROOF_LAUNCH) {
        return time_us;
    }
    return probe->work / time_us / (probe->kind == ROOF_ARITHMETIC ? 1e6 : 1e3);
}
