#include "export/export.h"

#include "cli/bundle_folder.h"
#include "cli/command.h"
#include "cli/destination.h"
#include "cli/options.h"
#include "import/input.h"
#include "results/shards.h"
#include "store/output_read.h"
#include "util/files.h"
#include "util/suggest.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    const char *name;
    Status (*make)(Export *job, Error *error);
    bool is_for_library;    /* it chooses the library's kernel itself, so --kernel does not apply */
    bool takes_every_group; /* else one for each case and GPU model */
} ExportTarget;

static const ExportTarget targets[] = {
    {"hipblaslt", export_hipblaslt, true, true}, {"rocblas", export_rocblas, true, true},
    {"miopen", export_miopen, true, true},       {"tunableop", export_tunableop, true, true},
    {"header", export_header, false, false},     {"source", export_source, false, false},
    {"bundle", export_bundle, false, false},     {"t4", export_t4, false, true},
    {"triton", export_triton, false, false},     {"vllm", export_vllm, false, false},
    {"sglang", export_sglang, false, false},
};

static const Option options[] = {
    {"--to", "hipblaslt|rocblas|miopen|tunableop|header|source|bundle|t4|triton|vllm|sglang",
     "The format."},
    {"--output", "PATH",
     "A file, or a folder for the formats that have several. Default: standard output."},
    {"--case", "GLOB", "Only the cases whose names match. Repeatable."},
    {"--device", "GLOB", "Only the GPU models whose names contain a match."},
    {"--kernel", "GLOB", "As if only the matching kernels had been tried."},
    {"--validators", "FILE",
     "For tunableop: a results file of the PyTorch that will load this one."},
    {"--sweep", "FILE",
     "For source and bundle: the sweep file, if it declares its op or a kernel."},
    {"--prefix", "NAME", "The start of C names. Default: hipsweep."},
    {0},
};

static Status read_target(const Args *args, const ExportTarget **target, Error *error) {
    const char *names[COUNT_OF(targets)];
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        names[i] = targets[i].name;
    }
    size_t index = COUNT_OF(targets);
    TRY(args_choice(args, "--to", names, COUNT_OF(names), &index, error));
    if (index == COUNT_OF(targets)) {
        return error_set(error, STATUS_BAD_INPUT, "export needs --to %s", options[0].value);
    }
    *target = &targets[index];
    if ((*target)->is_for_library && args_text(args, "--kernel", NULL) != NULL) {
        return error_at(error, (SourceLoc){"--kernel", 0},
                        "this format takes only its own library's solutions");
    }
    return STATUS_OK;
}

static Status check_prefix(const char *prefix, Error *error) {
    bool valid = isalpha((unsigned char)prefix[0]) &&
                 check_identifier(error, (SourceLoc){0}, prefix) == STATUS_OK;
    return valid
               ? STATUS_OK
               : error_at(error, (SourceLoc){"--prefix", 0}, "'%s' is not a C identifier", prefix);
}

static TrialList trials_of_kernels(const Export *job, const TrialList *records, const char *glob) {
    TrialList kept = {0};
    for (size_t i = 0; i < records->count; i++) {
        if (fnmatch(glob, job->results->trials.items[records->items[i]].kernel, 0) == 0) {
            VEC_PUSH(job->arena, kept, records->items[i]);
        }
    }
    return kept;
}

static bool is_better(const Results *results, const Ranking *a, const Ranking *b) {
    return !ranking_is_verified(results, b) &&
           (ranking_is_verified(results, a) || (a->winner != NO_TRIAL && b->winner == NO_TRIAL));
}

/* An external program is ranked on its own, after the case's other kernels.
 * Their times cannot be compared, so the first that has a winner stands for the case. */
static void add_ranking(const ExportTarget *target, Export *job, Ranking ranking) {
    Ranking *last = job->rankings.count == 0 ? NULL : &job->rankings.items[job->rankings.count - 1];
    bool has_trials = ranking.winner != NO_TRIAL;
    if (last == NULL || last->c != ranking.c || last->model != ranking.model ||
        (target->takes_every_group && has_trials && last->winner != NO_TRIAL)) {
        VEC_PUSH(job->arena, job->rankings, ranking);
    } else if (is_better(job->results, &ranking, last)) {
        *last = ranking;
    }
}

static Status judge(const Args *args, const ExportTarget *target, Export *job, Error *error) {
    const char *kernel = args_text(args, "--kernel", NULL);
    const char *device = args_text(args, "--device", "");
    const char *glob = arena_printf(args->arena, "*%s*", device);
    Rankings all = ranking_judge_all(job->arena, job->results);
    bool any_wanted = false;
    for (size_t i = 0; i < all.count; i++) {
        Ranking ranking = all.items[i];
        if (strstr(ranking.model, device) == NULL && fnmatch(glob, ranking.model, 0) != 0) {
            continue;
        }
        if (kernel != NULL) {
            ranking = ranking_judge(job->arena, job->results, &all.items[i].records, kernel);
            ranking.records = trials_of_kernels(job, &all.items[i].records, kernel);
        }
        any_wanted |= export_wants(job, &ranking);
        add_ranking(target, job, ranking);
    }
    if (!any_wanted && all.count > 0) {
        return error_at(error, (SourceLoc){args->operands.items[0], 0}, "no case matches %s",
                        job->rankings.count == 0 ? "--device" : "--case");
    }
    return STATUS_OK;
}

static Status load_sweep(const Args *args, Sweep *sweep, Error *error) {
    const SweepOptions everything = {0};
    StringList paths = args_all(args, "--sweep");
    return paths.count == 0 ? sweep_start(sweep, &everything, error)
                            : input_load(&paths, &everything, "", sweep, error);
}

/* A format with a file for each case writes to a folder, unless the path has that file's ending or
 * is something else already. */
static bool names_folder(const char *path, const ExportFile *first) {
    struct stat about;
    if (first->name == NULL || strcmp(path, "-") == 0) {
        return false;
    }
    if (stat(path, &about) == 0) {
        return S_ISDIR(about.st_mode);
    }
    const char *ending = strrchr(basename(path), '.');
    return ending == NULL || strcmp(ending, strrchr(first->name, '.')) != 0;
}

static Status write_files(const Args *args, const Export *job, Error *error) {
    const Producer producer = {
        arena_printf(args->arena, "export --to %s", args_text(args, "--to", "")),
        ", written by hipsweep export."};
    const char *path = args_text(args, "--output", "-");
    const ExportFile *first = &job->files.items[0];
    if (!names_folder(path, first)) {
        if (job->files.count > 1) {
            return error_set(error, STATUS_BAD_INPUT,
                             "this makes %zu files; give a folder with -o, or one case with --case",
                             job->files.count);
        }
        return destination_write(args, &producer, path, (Bytes){first->text, first->size}, error);
    }
    DestinationFile *files = ARENA_NEW(args->arena, DestinationFile, job->files.count);
    for (size_t i = 0; i < job->files.count; i++) {
        const ExportFile *file = &job->files.items[i];
        files[i] =
            (DestinationFile){path_join(args->arena, path, file->name), {file->text, file->size}};
        if (folder_make(path_folder(args->arena, files[i].path), 0777, error) != STATUS_OK) {
            return STATUS_BAD_INPUT;
        }
    }
    TRY(destination_write_all(args, &producer, files, job->files.count, error));
    for (size_t i = 0; i < job->files.count; i++) {
        puts(files[i].path);
    }
    return STATUS_OK;
}

static Status export_results(const Args *args, Results *results, Sweep *sweep, Export *job,
                             Error *error) {
    const ExportTarget *target = targets;
    TRY(read_target(args, &target, error));
    TRY(check_prefix(job->prefix, error));
    bool is_bundle = target->make == export_bundle;
    const char *path = args_text(args, "--output", "-");
    TRY(is_bundle ? bundle_folder_check(args, path, error) : STATUS_OK);
    TRY(is_bundle ? options_compile(args, &job->compiling, error) : STATUS_OK);
    TRY(output_read(args->operands.items[0], results, error));
    const char *lacking = shards_describe_lacking(args->arena, results);
    if (lacking != NULL) {
        notice("%s is not complete: it %s", args->operands.items[0], lacking);
    }
    TRY(load_sweep(args, sweep, error));
    TRY(judge(args, target, job, error));
    TRY(target->make(job, error));
    if (job->files.count == 0) {
        return error_set(error, STATUS_FAILED, "no case qualifies, so nothing was written");
    }
    return is_bundle ? bundle_folder_write(args, path, job, error) : write_files(args, job, error);
}

static Status run(const Args *args, Error *error) {
    Results results = {0};
    Sweep sweep = {0};
    Export job = {.arena = args->arena,
                  .results = &results,
                  .case_globs = args_all(args, "--case"),
                  .prefix = args_text(args, "--prefix", "hipsweep"),
                  .validators = args_text(args, "--validators", NULL),
                  .sweep = &sweep,
                  .has_kernel_glob = args_text(args, "--kernel", NULL) != NULL};
    Status status = export_results(args, &results, &sweep, &job, error);
    map_free(&job.names);
    sweep_free(&sweep);
    results_free(&results);
    return status;
}

const Command command_export = {
    .name = "export",
    .operands = "FILE.h5",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Write the winners for other programs.",
    .details = "hipblaslt  a file for HIPBLASLT_TUNING_OVERRIDE_FILE\n"
               "rocblas    a file for ROCBLAS_TENSILE_GEMM_OVERRIDE_PATH\n"
               "tunableop  a results file for PyTorch's TunableOp\n"
               "miopen     MIOpen's user databases, in a folder for MIOPEN_USER_DB_PATH\n"
               "header     a C table, with look-ups by GPU model and case\n"
               "source     each winner as a file for nvcc or hipcc, with a launch function\n"
               "bundle     a folder of binaries and rules, which libhipsweep and PyTorch run\n"
               "t4         each case's trials in the T4 autotuning format\n"
               "triton     the winners of @triton.autotune kernels, for hipsweep.triton.load\n"
               "vllm       the configs of a MoE layer, in a folder for VLLM_TUNED_CONFIG_FOLDER\n"
               "sglang     the same, in a folder for SGLANG_MOE_CONFIG_DIR\n"
               "The first three hold the library's fastest verified solution for each case, if\n"
               "it beats the library's own pick by more than the noise.",
    .example = "hipsweep export results/model.h5 --to source -o winners/",
    .options = {options, destination_options, compile_options},
    .run = run,
};
