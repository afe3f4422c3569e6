#include "cli/commands.h"
#include "cli/options.h"
#include "dist/topology.h"

static const char *const columns[] = {"rank",
                                      "host",
                                      "backend",
                                      "name",
                                      "arch",
                                      "pci",
                                      "compute_units",
                                      "wave_size",
                                      "max_threads",
                                      "max_shared_bytes",
                                      "memory_bytes",
                                      "cache_bytes",
                                      "clock_mhz",
                                      "memory_clock_mhz",
                                      "memory_bus_bits",
                                      "cores",
                                      "model",
                                      "driver",
                                      "runtime",
                                      "compiler",
                                      "libraries",
                                      "problem"};

static void add_row(Table *table, Arena *arena, const Topology *topology, size_t rank) {
    const RankInfo *info = &topology->ranks[rank];
    const Device *device = &info->device;
    size_t first = topology_first_on_gpu(topology, rank);
    const char *names[] = {info->host, device->backend, device->name, device->arch, device->pci};
    const int64_t sizes[] = {
        device->compute_units,   device->wave_size,   device->max_threads, device->max_shared_bytes,
        device->memory_bytes,    device->cache_bytes, device->clock_mhz,   device->memory_clock_mhz,
        device->memory_bus_bits, (int64_t)info->cores};
    const char *software[] = {info->model,
                              device->driver,
                              device->runtime,
                              device->compiler,
                              device->libraries,
                              first == rank ? info->fault
                                            : arena_printf(arena, "shared with rank %zu", first)};
    table_int(table, (int64_t)rank);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        table_text(table, names[i]);
    }
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        table_int(table, sizes[i]);
    }
    for (size_t i = 0; i < COUNT_OF(software); i++) {
        table_text(table, software[i]);
    }
}

static Status print_devices(Arena *arena, const Topology *topology, Format format, Error *error) {
    Status status = STATUS_OK;
    Table *table = table_start(stdout, format, columns, COUNT_OF(columns));
    for (size_t rank = 0; rank < comm_size(topology->comm); rank++) {
        const RankInfo *info = &topology->ranks[rank];
        add_row(table, arena, topology, rank);
        if (info->fault[0] != '\0' && status == STATUS_OK) {
            status = error_set(error, STATUS_FAILED, "rank %zu on %s: %s", rank, info->host,
                               info->fault);
        }
    }
    table_finish(table);
    fflush(stdout);
    return status;
}

static Status run(const Args *args, Error *error) {
    TopologyOptions options = {0};
    Format format = FORMAT_TABLE;
    Status status = options_format(args, &format, error);
    if (status == STATUS_OK) {
        status = options_topology(args, &options, error);
    }
    TRY(comm_agree(args->comm, status, error));
    Topology topology;
    status = topology_start(args->comm, &options, &topology, error);
    if (status == STATUS_OK && comm_rank(args->comm) == 0) {
        status = print_devices(args->arena, &topology, format, error);
    }
    topology_stop(&topology);
    return comm_agree(args->comm, status, error);
}

const Command command_devices = {
    .name = "devices",
    .operands = "",
    .summary = "List the GPU that each rank gets.",
    .details = "Start it as you would start run. Its output, saved as JSON, serves as --arch for "
               "plan and compile.",
    .example = "srun --mpi=pmix --gpus-per-task=1 hipsweep devices --format json > devices.json",
    .options = {worker_options, format_options},
    .uses_mpi = true,
    .run = run,
};
