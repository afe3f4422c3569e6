#include "cli/command.h"
#include "cli/options.h"
#include "dist/topology.h"
#include "report/rows.h"

typedef struct {
    int64_t rank;
    const char *host;
    Device device;
    int64_t cores;
    const char *model;
    const char *problem;
} DeviceRow;

#define OWN(member, type) FIELD(DeviceRow, member, #member, type)
#define OF_DEVICE(member, type) FIELD(DeviceRow, device.member, #member, type)

static const Field columns[] = {
    OWN(rank, INT),
    OWN(host, TEXT),
    DEVICE_NAME_FIELDS(OF_DEVICE),
    DEVICE_SIZE_FIELDS(OF_DEVICE),
    OWN(cores, INT),
    OWN(model, TEXT),
    DEVICE_SOFTWARE_FIELDS(OF_DEVICE),
    OWN(problem, TEXT),
};

static DeviceRow make_row(Arena *arena, const Topology *topology, size_t rank) {
    const RankInfo *info = &topology->ranks[rank];
    size_t first = topology->ranks[rank].gpu;
    DeviceRow row = {(int64_t)rank,        info->host,  info->device,
                     (int64_t)info->cores, info->model, info->fault};
    if (first != rank) {
        row.problem = arena_printf(arena, "shared with rank %zu", first);
    }
    return row;
}

static Status print_devices(Arena *arena, const Topology *topology, Format format, Error *error) {
    Status status = STATUS_OK;
    DeviceRow *rows = ARENA_NEW(arena, DeviceRow, topology->size);
    for (size_t rank = 0; rank < topology->size; rank++) {
        const RankInfo *info = &topology->ranks[rank];
        rows[rank] = make_row(arena, topology, rank);
        if (info->fault[0] != '\0' && status == STATUS_OK) {
            status = error_set(error, STATUS_FAILED, "rank %zu on %s: %s", rank, info->host,
                               info->fault);
        }
    }
    Sheet sheet = sheet_make(arena, rows, topology->size, sizeof *rows);
    VEC_APPEND(arena, sheet.fields, columns, COUNT_OF(columns));
    sheet_print_all(arena, stdout, format, &sheet, 0);
    fflush(stdout);
    return status;
}

static Status run(const Args *args, Error *error) {
    TopologyOptions options = {0};
    TRY(comm_agree(args->comm, options_topology(args, &options, error), error));
    Topology topology;
    Status status = topology_start(args->comm, &options, &topology, error);
    if (status == STATUS_OK && args->comm->rank == 0) {
        status = print_devices(args->arena, &topology, args->format, error);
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
