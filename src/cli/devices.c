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

static void add_row(Table *table, Arena *arena, const Crew *crew, size_t rank) {
    const Member *member = &crew->members[rank];
    const Device *device = &member->device;
    size_t first = crew_first_on_gpu(crew, rank);
    const char *names[] = {member->host, device->backend, device->name, device->arch, device->pci};
    const int64_t sizes[] = {device->compute_units,   device->wave_size,
                             device->max_threads,     device->max_shared_bytes,
                             device->memory_bytes,    device->cache_bytes,
                             device->clock_mhz,       device->memory_clock_mhz,
                             device->memory_bus_bits, (int64_t)member->cores};
    const char *software[] = {member->model,
                              device->driver,
                              device->runtime,
                              device->compiler,
                              device->libraries,
                              first == rank ? member->fault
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

static Status print_devices(Arena *arena, const Crew *crew, Format format, Error *error) {
    Status status = STATUS_OK;
    Table *table = table_start(stdout, format, columns, COUNT_OF(columns));
    for (size_t rank = 0; rank < link_size(crew->link); rank++) {
        const Member *member = &crew->members[rank];
        add_row(table, arena, crew, rank);
        if (member->fault[0] != '\0' && status == STATUS_OK) {
            status = error_set(error, STATUS_FAILED, "rank %zu on %s: %s", rank, member->host,
                               member->fault);
        }
    }
    table_finish(table);
    fflush(stdout);
    return status;
}

static Status run(const Args *args, Error *error) {
    CrewOptions options = {0};
    Format format = FORMAT_TABLE;
    Status status = options_format(args, &format, error);
    if (status == STATUS_OK) {
        status = options_crew(args, &options, error);
    }
    TRY(link_agree(args->link, status, error));
    Crew crew;
    status = crew_start(args->link, &options, &crew, error);
    if (status == STATUS_OK && link_rank(args->link) == 0) {
        status = print_devices(args->arena, &crew, format, error);
    }
    crew_stop(&crew);
    return link_agree(args->link, status, error);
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
