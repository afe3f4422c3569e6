#include "base/files.h"
#include "base/host.h"
#include "cli/commands.h"
#include "formats/input.h"
#include "formats/tensile.h"
#include "worker/client.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_GPUS = 65536, MOST_SETTING = 65536, CUS_OF_A_CHIPLET = 38, OPEN_TIMEOUT_S = 60 };

static const Option options[] = {
    {.name = "--hipblaslt_log",
     .value = "FILE",
     .help = "Any GEMM input that import reads; so are the operands. Repeatable."},
    {.name = "--gridbase_config", .value = "FILE", .help = "A grid of sizes, instead of a log."},
    {.name = "--tensile_config", .value = "FILE", .help = "The template. Default: a built-in one."},
    {.name = "--gpus",
     .value = "N",
     .help = "The number of configs to deal the sizes to. Default: 1."},
    {.name = "--topk", .value = "N", .help = "Only the N highest-ranking GEMMs."},
    {.name = "--topk-by",
     .value = "calls|flops",
     .help = "Rank by calls (the default), or by calls times FLOPs."},
    {.name = "--iters", .value = "N", .help = "The most launches between two syncs. Default: 100."},
    {.name = "--num_stages",
     .value = "N",
     .help = "The most tries for a size, halving it each time. Default: 8."},
    {.name = "--fast", .optional_truth = true, .help = "Only the first few, smallest tiles."},
    {.name = "--groups",
     .optional_truth = true,
     .help = "Try non-temporal loads with skinny tiles."},
    {.name = "--full_mfma", .optional_truth = true, .help = "All the base instructions."},
    {.name = "--full_stage", .optional_truth = true, .help = "Go on halving once tiles are found."},
    {.name = "--true_tile",
     .optional_truth = true,
     .help = "Count an instruction's blocks, the batch and k in choosing splits."},
    {.name = "--balance", .optional_truth = true, .help = "Even out the configs' FLOPs."},
    {.name = "--fnuz_names", .optional_truth = true, .help = "Write f8_r as F8N, not F8."},
    {.name = "--output", .alias = "-o", .value = "FOLDER", .help = "Default: the current one."},
    {.name = "--print_template", .help = "Print the built-in template, and do nothing else."},
    {0},
};

/* Leaves `*value` as it is if the variable is unset. */
static Status read_variable(const char *name, int64_t *value, Error *error) {
    const char *text = host_variable(name);
    if (text[0] != '\0' && (!parse_int(text, value) || *value < 1 || *value > MOST_SETTING)) {
        return error_at(error, (Place){name, 0}, "must be an integer from 1 to %d, not '%s'",
                        MOST_SETTING, text);
    }
    return STATUS_OK;
}

static Status ask_gpu(Arena *arena, const char *variable, Device *device, Error *error) {
    Worker worker = {0};
    Reply reply = {.device = *device};
    Status status = worker_start(&worker, &(WorkerOptions){.backend = "hip"}, error);
    if (status == STATUS_OK) {
        WorkerEvent event =
            worker_ask(&worker, &(Request){.kind = REQUEST_OPEN}, OPEN_TIMEOUT_S, arena, &reply);
        if (event != WORKER_REPLIED || reply.status != STATUS_OK) {
            status = error_set(error, STATUS_FAILED, "%s",
                               event == WORKER_BUSY ? "out of time" : reply.message);
        }
    }
    child_stop(&worker.child);
    *device = reply.device;
    return status == STATUS_OK
               ? STATUS_OK
               : error_set(error, STATUS_BAD_INPUT,
                           "%s is not set, and no AMD GPU answers; for an MI300X set "
                           "GPU_TARGET=gfx942 CU=304 XCC=8 (%s)",
                           variable, error->text);
}

/* HIP does not tell; recent drivers do. An MI300's chiplets have 38 CUs each. */
static Status count_chiplets(Arena *arena, const Device *device, int64_t *chiplets, Error *error) {
    const char *path = arena_printf(
        arena, "/sys/bus/pci/devices/%s/compute_partition_config/xcc/num_inst", device->pci);
    Buf text = {0};
    bool told = file_read(path, 4096, &text, error) == STATUS_OK &&
                parse_int(buf_text(&text), chiplets) && *chiplets >= 1;
    buf_free(&text);
    if (!told && device->compute_units % CUS_OF_A_CHIPLET != 0) {
        return error_set(error, STATUS_BAD_INPUT, "the driver does not count chiplets; set XCC");
    }
    *chiplets = told ? *chiplets : device->compute_units / CUS_OF_A_CHIPLET;
    return STATUS_OK;
}

static Status read_target(Arena *arena, TensileOptions *tensile, Error *error) {
    const char *named = host_variable("GPU_TARGET");
    const char *arch = arena_strndup(arena, named, strcspn(named, ":"));
    TRY(read_variable("CU", &tensile->compute_units, error));
    TRY(read_variable("XCC", &tensile->chiplets, error));
    TRY(read_variable("MAX_MT", &tensile->most_tile, error));
    Device device = {.arch = ""};
    if (arch[0] == '\0') {
        TRY(ask_gpu(arena, "GPU_TARGET", &device, error));
        arch = device.arch;
    }
    TRY(tensile_find_target(arch, (Place){"GPU_TARGET", 0}, &tensile->target, error));
    tensile->chiplets = tensile->target->is_cdna3 ? tensile->chiplets : 1;
    const char *unset = tensile->compute_units == 0 ? "CU" : tensile->chiplets == 0 ? "XCC" : NULL;
    if (unset == NULL) {
        return STATUS_OK;
    }
    TRY(device.arch[0] != '\0' ? STATUS_OK : ask_gpu(arena, unset, &device, error));
    if (strcmp(device.arch, arch) != 0) {
        return error_set(error, STATUS_BAD_INPUT, "%s is not set, and the GPU here is %s, not %s",
                         unset, device.arch, arch);
    }
    tensile->compute_units =
        tensile->compute_units == 0 ? device.compute_units : tensile->compute_units;
    return tensile->chiplets != 0 ? STATUS_OK
                                  : count_chiplets(arena, &device, &tensile->chiplets, error);
}

typedef struct {
    TensileOptions tensile;
    Texts inputs;
    int64_t gpus, topk;
} Plan;

static Status read_inputs(const Args *args, Plan *plan, Error *error) {
    Texts grids = args_all(args, "--gridbase_config");
    Texts logs = args_all(args, "--hipblaslt_log");
    for (size_t i = 0; i < args->operands.count; i++) {
        VEC_PUSH(args->arena, logs, args->operands.at[i]);
    }
    if ((grids.count > 0) == (logs.count > 0)) {
        return error_set(error, STATUS_BAD_INPUT,
                         "give either --hipblaslt_log or --gridbase_config");
    }
    plan->tensile.is_grid = grids.count > 0;
    plan->inputs = grids.count > 0 ? grids : logs;
    if (plan->tensile.is_grid && (plan->topk != INT64_MAX || plan->tensile.groups)) {
        notice("--topk and --groups have no effect on a grid");
        plan->topk = INT64_MAX;
        plan->tensile.groups = false;
    }
    return STATUS_OK;
}

static Status read_plan(const Args *args, Plan *plan, Error *error) {
    static const char *const rankings[] = {"calls", "flops"};
    *plan = (Plan){.gpus = 1,
                   .topk = INT64_MAX,
                   .tensile = {.most_tile = 256,
                               .iterations = 100,
                               .stages = 8,
                               .fast = args_flag(args, "--fast"),
                               .groups = args_flag(args, "--groups"),
                               .full_mfma = args_flag(args, "--full_mfma"),
                               .full_stage = args_flag(args, "--full_stage"),
                               .true_tile = args_flag(args, "--true_tile"),
                               .fnuz_names = args_flag(args, "--fnuz_names")}};
    size_t ranking = 0;
    TRY(args_int(args, "--gpus", 1, MOST_GPUS, &plan->gpus, error));
    TRY(args_int(args, "--topk", 1, INT64_MAX, &plan->topk, error));
    TRY(args_int(args, "--iters", 1, INT32_MAX, &plan->tensile.iterations, error));
    TRY(args_int(args, "--num_stages", 1, 128, &plan->tensile.stages, error));
    TRY(args_choice(args, "--topk-by", rankings, COUNT_OF(rankings), &ranking, error));
    plan->tensile.ranks_by_flops = ranking == 1;
    TRY(read_inputs(args, plan, error));
    return read_target(args->arena, &plan->tensile, error);
}

static double flops_of(const TensileGemm *gemm) {
    return 2 * (double)gemm->m * (double)gemm->n * (double)gemm->batch * (double)gemm->k;
}

static int heaviest_first(const void *left, const void *right) {
    const TensileGemm *a = left;
    const TensileGemm *b = right;
    if (flops_of(a) != flops_of(b)) {
        return flops_of(a) > flops_of(b) ? -1 : 1;
    }
    return a->position < b->position ? -1 : a->position > b->position;
}

/* In turn, or with `balance` the heaviest first and each to the share that has least so far. */
static TensileGemms *deal(Arena *arena, TensileGemms *gemms, size_t count, bool balance) {
    TensileGemms *shares = ARENA_NEW(arena, TensileGemms, count);
    double *loads = ARENA_NEW(arena, double, count);
    if (balance) {
        sort_items(gemms->at, gemms->count, sizeof *gemms->at, heaviest_first);
    }
    for (size_t i = 0; i < gemms->count; i++) {
        size_t share = i % count;
        for (size_t other = 0; balance && other < count; other++) {
            share = loads[other] < loads[share] ? other : share;
        }
        loads[share] += flops_of(&gemms->at[i]);
        VEC_PUSH(arena, shares[share], gemms->at[i]);
    }
    return shares;
}

static const char *config_path(const Args *args, size_t gpu) {
    const char *name = path_name(args_text(args, "--tensile_config", "tensile.yaml"));
    const char *dot = strrchr(name, '.');
    size_t stem = dot == NULL ? strlen(name) : (size_t)(dot - name);
    return path_join(
        args->arena, args_text(args, "--output", "."),
        arena_printf(args->arena, "%.*s.%zu%s", (int)stem, name, gpu, dot == NULL ? ".yaml" : dot));
}

static Status write_configs(const Args *args, const Plan *plan, const Node *template_root,
                            TensileGemms *gemms, Error *error) {
    size_t count = (size_t)plan->gpus < gemms->count ? (size_t)plan->gpus : gemms->count;
    const TensileGemms *shares = deal(args->arena, gemms, count, args_flag(args, "--balance"));
    size_t written = 0;
    for (size_t i = 0; i < count; i++) {
        Buf text = {0};
        bool has_problems = tensile_write_config(template_root, &shares[i], &plan->tensile, &text);
        const char *config = buf_finish(&text, args->arena);
        if (has_problems) {
            const char *path = config_path(args, written++);
            TRY(folder_make(path_folder(args->arena, path), 0777, error));
            TRY(file_replace(path, config, strlen(config), error));
            puts(path);
        }
    }
    if (written == 0) {
        return error_set(error, STATUS_BAD_INPUT,
                         "no GEMM is left to tune, so nothing was written");
    }
    if (written < (size_t)plan->gpus) {
        notice("there is work for only %zu of the %" PRId64 " GPUs", written, plan->gpus);
    }
    if (file_exists(config_path(args, written))) {
        notice("%s is left over from before, and is not part of this set",
               config_path(args, written));
    }
    return STATUS_OK;
}

static Status run(const Args *args, Error *error) {
    if (args_flag(args, "--print_template")) {
        fputs(tensile_default_template, stdout);
        return STATUS_OK;
    }
    Plan plan;
    const Node *root = NULL;
    const char *path = args_text(args, "--tensile_config", NULL);
    TRY(read_plan(args, &plan, error));
    TRY(path != NULL ? node_load(args->arena, path, &root, error)
                     : node_parse(args->arena, "the built-in template", tensile_default_template,
                                  &root, error));
    TRY(tensile_check_template(root, error));

    /* Any target but gfx942 leaves a log's f8_r apart from an explicit f8_fnuz_r. */
    Intake intake = {.arch = "any"};
    Sweep sweep = {0};
    Status status = input_take(&plan.inputs, &(SweepOptions){0}, &intake, &sweep, error);
    if (status == STATUS_OK) {
        TensileGemms gemms = tensile_gather(args->arena, &sweep, &plan.tensile);
        gemms.count = (size_t)plan.topk < gemms.count ? (size_t)plan.topk : gemms.count;
        status = write_configs(args, &plan, root, &gemms, error);
    }
    sweep_free(&sweep);
    return status;
}

const Command command_tensile_config = {
    .name = "tensile-config",
    .operands = "[LOG...]",
    .max_operands = SIZE_MAX,
    .summary = "Write Tensile tuning configs for a log's GEMMs, one a GPU.",
    .details =
        "Takes the flags of hipBLASLt's tensile_config_generator.py, and writes its files:\n"
        "TEMPLATE.0.yaml and so on. GPU_TARGET (gfx90a or gfx942), CU and XCC come from the\n"
        "environment, or else from the GPU; MAX_MT (256) limits a tile's edge.",
    .example = "GPU_TARGET=gfx942 CU=304 XCC=8 hipsweep tensile-config --hipblaslt_log model.log "
               "--gpus 8",
    .options = {options},
    .run = run,
};
