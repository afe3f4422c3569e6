/* `hipsweep tensile-config`: its options and files. src/tensile makes the configs. */
#include "cli/command.h"
#include "cli/destination.h"
#include "cli/options.h"
#include "import/input.h"
#include "rpc/client.h"
#include "sweep/range.h"
#include "tensile/tensile.h"
#include "util/files.h"
#include "util/size.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_GPUS = 65536, OPEN_TIMEOUT_S = 60 };

static const Option options[] = {
    {"--hipblaslt_log", "FILE",
     "Any GEMM input that import reads; so are the operands. Repeatable."},
    {"--gridbase_config", "FILE", "A grid of sizes, instead of a log."},
    {"--tensile_config", "FILE", "The template. Default: a built-in one."},
    {"--gpus", "N", "The number of configs to divide the sizes among. Default: 1."},
    {"--topk", "N", "Only the N highest-ranking GEMMs."},
    {"--topk-by", "calls|flops", "Rank by calls (the default), or by calls times FLOPs."},
    {"--iters", "N", "The most launches between two syncs. Default: 100."},
    {"--num_stages", "N", "The most tries for a size, halving it each time. Default: 8."},
    {"--fast", NULL, "Only the first few, smallest tiles."},
    {"--groups", NULL, "Try non-temporal loads with skinny tiles."},
    {"--full_mfma", NULL, "All the base instructions."},
    {"--full_stage", NULL, "Go on halving once tiles are found."},
    {"--true_tile", NULL, "Count an instruction's blocks, the batch and k in choosing splits."},
    {"--balance", NULL, "Even out the configs' FLOPs."},
    {"--fnuz_names", NULL, "Write f8_r as F8N, not F8."},
    {"--output", "FOLDER", "Default: the current one."},
    {"--print_template", NULL, "Print the built-in template, and do nothing else."},
    {0},
};

typedef struct {
    TensileOptions tensile;
    StringList inputs;
    int64_t gpus;
    size_t topk;
} TensilePlan;

static Status read_inputs(const Args *args, TensilePlan *plan, Error *error) {
    StringList grids = args_all(args, "--gridbase_config");
    StringList logs = args_all(args, "--hipblaslt_log");
    VEC_APPEND(args->arena, logs, args->operands.items, args->operands.count);
    if ((grids.count > 0) == (logs.count > 0)) {
        return error_set(error, STATUS_BAD_INPUT,
                         "give either --hipblaslt_log or --gridbase_config");
    }
    plan->tensile.is_grid = grids.count > 0;
    plan->inputs = grids.count > 0 ? grids : logs;
    if (plan->tensile.is_grid && (plan->topk != SIZE_MAX || plan->tensile.groups)) {
        notice("--topk and --groups have no effect on a grid");
        plan->topk = SIZE_MAX;
        plan->tensile.groups = false;
    }
    return STATUS_OK;
}

static Status open_gpu(Arena *arena, Reply *reply, Error *error) {
    Worker worker = {0};
    TRY(worker_start(&worker, &(WorkerOptions){.backend = "hip"}, error));
    WorkerEvent event =
        worker_ask(&worker, &(Request){.kind = REQUEST_OPEN}, OPEN_TIMEOUT_S, arena, reply);
    child_stop(&worker.child);
    if (event == WORKER_REPLIED && reply->status == STATUS_OK) {
        return STATUS_OK;
    }
    return error_set(error, STATUS_FAILED, "%s",
                     event == WORKER_BUSY ? "out of time" : reply->message);
}

static Status read_target(Arena *arena, TensileOptions *tensile, Error *error) {
    TRY(tensile_read_target(arena, tensile, error));
    const char *missing = tensile_missing_variable(tensile);
    if (missing == NULL) {
        return STATUS_OK;
    }
    Reply reply = {0};
    if (open_gpu(arena, &reply, error) != STATUS_OK) {
        return error_set(error, STATUS_BAD_INPUT,
                         "%s is not set, and no AMD GPU answers; for an MI300X set "
                         "GPU_TARGET=gfx942 CU=304 XCC=8 (%s)",
                         missing, error->text);
    }
    return tensile_complete_target(arena, &reply.device, tensile, error);
}

static Status read_plan(const Args *args, TensilePlan *plan, Error *error) {
    SweepOptions top;
    TRY(options_sweep(args, &top, error));
    *plan = (TensilePlan){.gpus = 1,
                          .topk = top.topk == 0 ? SIZE_MAX : top.topk,
                          .tensile = {.ranks_by_flops = top.topk_by_flops,
                                      .iterations = 100,
                                      .stages = 8,
                                      .fast = args_flag(args, "--fast"),
                                      .groups = args_flag(args, "--groups"),
                                      .full_mfma = args_flag(args, "--full_mfma"),
                                      .full_stage = args_flag(args, "--full_stage"),
                                      .true_tile = args_flag(args, "--true_tile"),
                                      .fnuz_names = args_flag(args, "--fnuz_names")}};
    TRY(args_int(args, "--gpus", 1, MAX_GPUS, &plan->gpus, error));
    TRY(args_int(args, "--iters", 1, INT32_MAX, &plan->tensile.iterations, error));
    TRY(args_int(args, "--num_stages", 1, 128, &plan->tensile.stages, error));
    TRY(read_inputs(args, plan, error));
    return read_target(args->arena, &plan->tensile, error);
}

static const char *config_path(const Args *args, size_t gpu) {
    const char *name = basename(args_text(args, "--tensile_config", "tensile.yaml"));
    const char *dot = strrchr(name, '.');
    size_t stem = dot == NULL ? strlen(name) : (size_t)(dot - name);
    return path_join(
        args->arena, args_text(args, "--output", "."),
        arena_printf(args->arena, "%.*s.%zu%s", (int)stem, name, gpu, dot == NULL ? ".yaml" : dot));
}

static Status write_configs(const Args *args, const TensilePlan *plan,
                            const YamlNode *template_root, TensileGemms *gemms, Error *error) {
    size_t count = size_min((size_t)plan->gpus, gemms->count);
    const TensileGemms *shares =
        tensile_partition(args->arena, gemms, count, args_flag(args, "--balance"));
    VEC(DestinationFile) files = {0};
    for (size_t i = 0; i < count; i++) {
        Buf text = {0};
        bool has_problems = tensile_write_config(template_root, &shares[i], &plan->tensile, &text);
        const char *config = buf_finish(&text, args->arena);
        if (has_problems) {
            DestinationFile file = {config_path(args, files.count), {config, strlen(config)}};
            VEC_PUSH(args->arena, files, file);
        }
    }
    size_t written = files.count;
    if (written == 0) {
        return error_set(error, STATUS_BAD_INPUT,
                         "no GEMM is left to tune, so nothing was written");
    }
    TRY(folder_make(path_folder(args->arena, files.items[0].path), 0777, error));
    TRY(destination_write_all(args, &(Producer){"tensile-config", NULL}, files.items, written,
                              error));
    for (size_t i = 0; i < written; i++) {
        puts(files.items[i].path);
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
    TensilePlan plan;
    const YamlNode *root = NULL;
    const char *path = args_text(args, "--tensile_config", NULL);
    TRY(read_plan(args, &plan, error));
    TRY(path != NULL ? yaml_load(args->arena, path, &root, error)
                     : yaml_parse(args->arena, "the built-in template", tensile_default_template,
                                  &root, error));
    TRY(tensile_check_template(root, error));

    /* With no real architecture, a log's f8_r stays distinct from f8_fnuz_r, and needs no note. */
    ImportOptions import = {.arch = "any"};
    Sweep sweep = {0};
    Status status = input_take(&plan.inputs, &(SweepOptions){0}, &import, &sweep, error);
    status = status == STATUS_OK ? sweep_open_ranges(&sweep, error) : status;
    if (status == STATUS_OK) {
        TensileGemms gemms = tensile_gather(args->arena, &sweep, &plan.tensile);
        gemms.count = size_min(plan.topk, gemms.count);
        status = write_configs(args, &plan, root, &gemms, error);
    }
    sweep_free(&sweep);
    return status;
}

const Command command_tensile_config = {
    .name = "tensile-config",
    .operands = "[LOG...]",
    .max_operands = SIZE_MAX,
    .summary = "Write Tensile tuning configs for a log's GEMMs, one per GPU.",
    .details =
        "Takes the flags of hipBLASLt's tensile_config_generator.py, and writes its files:\n"
        "TEMPLATE.0.yaml and so on. GPU_TARGET (gfx90a, gfx942, gfx950), CU and XCC come from the\n"
        "environment, or else from the GPU; MAX_MT (256) limits a tile's edge.",
    .example = "GPU_TARGET=gfx942 CU=304 XCC=8 hipsweep tensile-config --hipblaslt_log model.log "
               "--gpus 8",
    .options = {options, destination_options},
    .switches_take_bools = true,
    .run = run,
};
