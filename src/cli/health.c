/* hipsweep health: finds the GPUs of a job that are slow or wrong. */
#include "dist/health.h"

#include "cli/command.h"
#include "cli/options.h"
#include "report/prose.h"
#include "report/rows.h"
#include "util/stop.h"

#include <inttypes.h>
#include <math.h>

/* Sound GPUs of one model differ by several percent where power limits their clock. */
static const double default_slow_share = 0.9;

static const Field columns[] = {
    FIELD(GpuHealth, rank, "rank", INT),
    FIELD(GpuHealth, host, "host", TEXT),
    FIELD(GpuHealth, pci, "pci", TEXT),
    FIELD(GpuHealth, model, "device", TEXT),
    {"status", FIELD_CHOICE, offsetof(GpuHealth, state), false, health_state_names,
     HEALTH_STATE_COUNT},
    FIELD(GpuHealth, speed[HEALTH_MATRIX], "tflops", REAL),
    FIELD(GpuHealth, relative[HEALTH_MATRIX], "matrix_relative", REAL),
    FIELD(GpuHealth, speed[HEALTH_MEMORY], "gbps", REAL),
    FIELD(GpuHealth, relative[HEALTH_MEMORY], "memory_relative", REAL),
    FIELD(GpuHealth, compared, "compared", INT),
    FIELD(GpuHealth, reason, "reason", TEXT),
};

static Status print_health(const Args *args, const GpuHealths *gpus, Error *error) {
    Sheet sheet = sheet_make(args->arena, gpus->items, gpus->count, sizeof *gpus->items);
    VEC_APPEND(args->arena, sheet.fields, columns, COUNT_OF(columns));
    sheet_print_all(args->arena, stdout, args->format, &sheet, 0);
    fflush(stdout);
    if (gpus->count < args->comm->size) {
        notice("warning: %zu ranks have only %s among them; start one rank per GPU to check all",
               args->comm->size, prose_count(args->arena, gpus->count, "GPU"));
    }
    size_t unhealthy = 0;
    for (size_t i = 0; i < gpus->count; i++) {
        const GpuHealth *gpu = &gpus->items[i];
        const char *name = arena_printf(args->arena, "the GPU of rank %" PRId64 " (%s %s)",
                                        gpu->rank, gpu->host, gpu->pci);
        if (gpu->state != HEALTH_OK) {
            notice("%s: %s: %s", name, health_state_names[gpu->state], gpu->reason);
            unhealthy++;
        } else if (isnan(gpu->relative[HEALTH_MATRIX]) || isnan(gpu->relative[HEALTH_MEMORY])) {
            notice("%s is right, but has no peer of its model to tell whether it is slow", name);
        }
    }
    return unhealthy == 0 ? STATUS_OK
                          : error_set(error, STATUS_FAILED, "unhealthy: %zu of %s", unhealthy,
                                      prose_count(args->arena, gpus->count, "GPU"));
}

static Status read_options(const Args *args, TopologyOptions *topology, HealthOptions *health,
                           Error *error) {
    TRY(args_positive_real(args, "--slow-below", &health->slow_share, error));
    if (health->slow_share > 1) {
        return error_at(error, (SourceLoc){"--slow-below", 0},
                        "is a share of at most 1, such as 0.9");
    }
    TRY(options_compile(args, &health->compile, error));
    TRY(options_timeout(args, &health->timeout_s, error));
    topology->open_limit_s = health->timeout_s;
    return options_topology(args, topology, error);
}

static Status run(const Args *args, Error *error) {
    Comm *comm = args->comm;
    TopologyOptions topology_options = {0};
    HealthOptions options = {.slow_share = default_slow_share};
    TRY(comm_agree(comm, read_options(args, &topology_options, &options, error), error));
    comm_limit_blocking(comm, options.timeout_s);
    Topology topology;
    /* Even if no GPU opens, each gets its row. */
    bool has_usable = topology_start(comm, &topology_options, &topology, error) == STATUS_OK;
    Status status = has_usable ? topology_share(&topology, true, error) : STATUS_OK;
    if (status == STATUS_OK) {
        GpuHealths gpus = health_check(args->arena, &topology, &options);
        status = comm_agree(comm, stop_check(error), error);
        if (status == STATUS_OK && comm->rank == 0) {
            status = print_health(args, &gpus, error);
        }
    }
    topology_stop(&topology);
    return comm_agree(comm, status, error);
}

static const Option own_options[] = {
    {"--slow-below", "R", "A GPU is slow below this share of its peers' speed. Default: 0.9."},
    {"--timeout", "SECONDS", "The longest wait for a GPU to answer. Default: 30."},
    {0},
};

const Command command_health = {
    .name = "health",
    .operands = "",
    .summary = "Find the GPUs of a job that are slow or wrong.",
    .details =
        "Every GPU runs the same matrix and memory kernels, with hundreds of launches "
        "verified, and is set against the job's other GPUs of its model. Exit status: 1 if "
        "any GPU is slow, wrong, crashes, hangs or cannot be opened, or if a rank falls silent.",
    .example = "srun --mpi=pmix --gpus-per-task=1 hipsweep health --format csv > health.csv",
    .options = {own_options, worker_options, compile_options, format_options},
    .uses_mpi = true,
    .run = run,
};
