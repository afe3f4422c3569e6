/* hipsweep roofline: what each rank's GPU can do, and which fall behind their peers. */
#include "cli/command.h"
#include "cli/options.h"
#include "dist/measure_roofs.h"
#include "report/prose.h"
#include "roofline/limits.h"
#include "util/map.h"
#include "util/stats.h"
#include "util/stop.h"

#include <math.h>

/* Sound GPUs of one model differ by several percent where power limits their clock. */
static const double slow_share = 0.9;
static const double limit_s = 600;

typedef struct {
    const RoofRecord *roof;
    size_t peers;    /* the group that it is compared with */
    double relative; /* its speed over theirs; NaN if it has none */
} RoofRow;

typedef VEC(RoofRow) RoofRows;

/* Compares each with the median of its model's GPUs: the upper one, so that two are enough. */
static RoofRows list_rows(Arena *arena, const MeasuredRoofs *measured, size_t ranks,
                          bool by_probe) {
    RoofRows rows = {0};
    Map index = {0};
    VEC(Samples) speeds = {0};
    for (size_t rank = 0; rank < ranks; rank++) {
        for (size_t i = 0; i < measured[rank].roofs.count; i++) {
            const RoofRecord *roof = &measured[rank].roofs.items[i];
            const char *key = arena_printf(arena, "%s/%s/%s", roof->model, roof_name(arena, roof),
                                           by_probe ? roof->probe : "");
            size_t peers = *map_entry_text(&index, key, speeds.count);
            if (peers >= speeds.count) {
                VEC_PUSH(arena, speeds, (Samples){0});
            }
            VEC_PUSH(arena, speeds.items[peers], roof_speed(roof));
            VEC_PUSH(arena, rows, (RoofRow){roof, peers, NAN});
        }
    }
    map_free(&index);
    double *medians = ARENA_NEW(arena, double, speeds.count);
    for (size_t i = 0; i < speeds.count; i++) {
        size_t count = speeds.items[i].count;
        medians[i] =
            count > 1 ? stats_ranked(speeds.items[i].items, count, count / 2) : (double)NAN;
    }
    for (size_t i = 0; i < rows.count; i++) {
        rows.items[i].relative = roof_speed(rows.items[i].roof) / medians[rows.items[i].peers];
    }
    return rows;
}

/* The launch floor varies with the host too, so it says little about a GPU's health. */
static bool is_slow(const RoofRow *row) {
    return row->roof->kind != ROOF_LAUNCH && row->relative < slow_share;
}

static void print_data(const Topology *topology, const RoofRows *rows, Format format) {
    static const char *const columns[] = {"rank",       "host",     "pci",   "device", "kind",
                                          "unit",       "dtype",    "probe", "value",  "peak",
                                          "above_peak", "relative", "slow"};
    Table *table = table_start(stdout, format, columns, COUNT_OF(columns));
    for (size_t i = 0; i < rows->count; i++) {
        const RoofRecord *roof = rows->items[i].roof;
        const RankInfo *info = &topology->ranks[roof->rank];
        const char *texts[] = {
            info->host, info->device.pci, roof->model, roof_kind_names[roof->kind],
            roof->unit, roof->dtype,      roof->probe};
        table_int(table, roof->rank);
        for (size_t j = 0; j < COUNT_OF(texts); j++) {
            table_text(table, texts[j]);
        }
        table_real(table, roof->value);
        table_real(table, roof->peak);
        table_int(table, roof_is_above_peak(roof));
        table_real(table, rows->items[i].relative);
        table_int(table, is_slow(&rows->items[i]));
    }
    table_finish(table);
}

static void print_gpu(Arena *arena, const RankInfo *info, const RoofRow *rows, size_t count,
                      Format format) {
    static const char *const columns[] = {"roof", "value",   "units",   "probe",
                                          "peak", "of_peak", "of_peers"};
    bool has_peers = !isnan(rows[0].relative);
    prose_paragraph(stdout, format,
                    arena_printf(arena, "Rank %lld, %s %s: %s", (long long)rows[0].roof->rank,
                                 info->host, info->device.pci, info->model));
    Table *table = table_start(stdout, format, columns, COUNT_OF(columns) - (has_peers ? 0 : 1));
    for (size_t i = 0; i < count; i++) {
        const RoofRecord *roof = rows[i].roof;
        table_text(table, roof_name(arena, roof));
        table_real(table, roof->value);
        table_text(table, roof_units(roof));
        table_text(table, roof->probe);
        table_real(table, roof->peak);
        table_fixed(table, 100 * roof->value / roof->peak, 0,
                    roof_is_above_peak(roof) ? "%!" : "%");
        if (has_peers) {
            table_fixed(table, 100 * rows[i].relative, 0, is_slow(&rows[i]) ? "%!" : "%");
        }
    }
    table_finish(table);
}

static void report_if_slow(Arena *arena, const RankInfo *info, const RoofRow *rows, size_t count) {
    const RoofRow *worst = NULL;
    for (size_t i = 0; i < count; i++) {
        if (is_slow(&rows[i]) && (worst == NULL || rows[i].relative < worst->relative)) {
            worst = &rows[i];
        }
    }
    if (worst != NULL) {
        notice("the GPU of rank %lld (%s %s) is slow: it reaches %.0f %% of its peers' %s roof",
               (long long)worst->roof->rank, info->host, info->device.pci, 100 * worst->relative,
               roof_name(arena, worst->roof));
    }
}

static Status print_roofs(Arena *arena, const Topology *topology, const MeasuredRoofs *measured,
                          bool by_probe, Format format, Error *error) {
    size_t ranks = topology->size;
    RoofRows rows = list_rows(arena, measured, ranks, by_probe);
    if (format_is_data(format)) {
        print_data(topology, &rows, format);
    }
    for (size_t at = 0, count; !format_is_data(format) && at < rows.count; at += count) {
        int64_t rank = rows.items[at].roof->rank;
        count = measured[rank].roofs.count;
        fputs(at > 0 ? "\n" : "", stdout);
        print_gpu(arena, &topology->ranks[rank], &rows.items[at], count, format);
    }
    fflush(stdout);
    size_t failed = 0;
    for (size_t rank = 0, at = 0; rank < ranks; at += measured[rank++].roofs.count) {
        const RankInfo *info = &topology->ranks[rank];
        if (measured[rank].roofs.count > 0) {
            report_if_slow(arena, info, &rows.items[at], measured[rank].roofs.count);
        }
        roofs_flag_excess(&measured[rank]);
        if (measured[rank].fault[0] != '\0') {
            notice("rank %zu on %s: %s", rank, info->host, measured[rank].fault);
            failed++;
        }
    }
    return failed == 0 ? STATUS_OK
                       : error_set(error, STATUS_FAILED, "%zu of %zu GPUs were not fully measured",
                                   failed, ranks);
}

static Status read_options(const Args *args, TopologyOptions *topology, RoofOptions *measured,
                           Error *error) {
    *measured = (RoofOptions){
        .limit_s = limit_s, .timeout_s = limit_s, .all_probes = args_flag(args, "--probes")};
    TRY(options_compile(args, &measured->compile, error));
    TRY(args_int(args, "--cache-bytes", 1, (int64_t)1 << 40, &measured->cache_bytes, error));
    return options_topology(args, topology, error);
}

static Status run(const Args *args, Error *error) {
    Comm *comm = args->comm;
    TopologyOptions topology_options = {.calibrate = true};
    RoofOptions options;
    TRY(comm_agree(comm, read_options(args, &topology_options, &options, error), error));
    Topology topology;
    Status status = topology_start(comm, &topology_options, &topology, error);
    if (status == STATUS_OK) {
        status = topology_share(&topology, true, error);
    }
    if (status == STATUS_OK) {
        options.timer = topology.me->timer;
        const MeasuredRoofs *measured = roofs_measure(args->arena, &topology, &options);
        status = stop_check(error);
        if (status == STATUS_OK && measured != NULL) {
            status = print_roofs(args->arena, &topology, measured, options.all_probes, args->format,
                                 error);
        }
    }
    topology_stop(&topology);
    return comm_agree(comm, status, error);
}

static const Option own_options[] = {
    {"--probes", NULL, "One row per probe, and not only the best of each roof."},
    {"--cache-bytes", "N", "The size of the GPU's last-level cache, where the known one is wrong."},
    {0},
};

const Command command_roofline = {
    .name = "roofline",
    .operands = "",
    .summary = "Measure what each rank's GPU can do, and name the slow ones.",
    .details =
        "Measures memory and cache bandwidth, the launch floor, and arithmetic for each type "
        "and unit. Ranks that share a GPU take turns. It fails if a GPU or a probe does.",
    .example = "srun --mpi=pmix --gpus-per-task=1 hipsweep roofline --format csv > roofs.csv",
    .options = {own_options, worker_options, compile_options, format_options},
    .uses_mpi = true,
    .run = run,
};
