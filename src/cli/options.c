#include "cli/options.h"

#include "compile/cache.h"

#include <string.h>

static const double default_timeout_s = 30;
static const double default_compile_timeout_s = 120;

const Option sweep_options[] = {
    {"--set", "KEY=VALUE", "Replace a parameter, axis or tunable in every case. Repeatable."},
    {"--case", "GLOB", "Only the cases whose names match. Repeatable."},
    {"--preset", "P", "Only the cases of this preset. Repeatable."},
    {"--topk", "N", "Only the N highest-ranking cases."},
    {"--topk-by", "calls|flops", "Rank by calls (the default), or by calls times FLOPs."},
    {"--kernel", "NAME|FILE.yaml",
     "Only this kernel or descriptor. NAME may be a glob. Repeatable."},
    {"--shard", "I/N", "Only share I of N, in whole cases; I counts from 0."},
    {0},
};

static Status read_shard(const Args *args, SweepOptions *options, Error *error) {
    const Setting *setting = settings_find(&args->options, "--shard");
    if (setting == NULL) {
        return STATUS_OK;
    }
    const char *text = setting->text;
    size_t slash = strcspn(text, "/");
    int64_t shard = 0;
    int64_t count = 0;
    if (text[slash] != '/' || !parse_int(arena_strndup(args->arena, text, slash), &shard) ||
        !parse_int(text + slash + 1, &count) || shard < 0 || shard >= count) {
        return error_at(error, setting->loc, "'%s' is not I/N with I from 0 to N-1", text);
    }
    options->shard = (size_t)shard;
    options->shard_count = (size_t)count;
    return STATUS_OK;
}

Status options_sweep(const Args *args, SweepOptions *options, Error *error) {
    static const char *const rankings[] = {"calls", "flops"};
    *options = (SweepOptions){.case_globs = args_all(args, "--case"),
                              .presets = args_all(args, "--preset"),
                              .kernels = args_all(args, "--kernel")};
    StringList sets = args_all(args, "--set");
    for (size_t i = 0; i < sets.count; i++) {
        TRY(settings_parse(args->arena, sets.items[i], (SourceLoc){"--set", 0}, &options->sets,
                           error));
    }
    int64_t topk = 0;
    size_t ranking = 0;
    TRY(args_int(args, "--topk", 1, INT64_MAX, &topk, error));
    TRY(args_choice(args, "--topk-by", rankings, COUNT_OF(rankings), &ranking, error));
    options->topk = (size_t)topk;
    options->topk_by_flops = ranking == 1;
    return read_shard(args, options, error);
}

const Option search_options[] = {
    {"--search", "exhaustive|random|model",
     "How to pick candidates. Default: exhaustive in small spaces, else model."},
    {"--budget", "N|P%", "The most trials per case, as a number or a share of its candidates."},
    {"--seed", "K", "The seed of the search. Default: 0."},
    {0},
};

static Status read_budget(const Args *args, SearchOptions *options, Error *error) {
    const char *text = args_text(args, "--budget", "");
    size_t length = strlen(text);
    if (length == 0 || text[length - 1] != '%') {
        int64_t trials = 0;
        TRY(args_int(args, "--budget", 1, INT64_MAX, &trials, error));
        options->budget = (size_t)trials;
        return STATUS_OK;
    }
    double percent = 0;
    if (!parse_real(arena_strndup(args->arena, text, length - 1), &percent) ||
        !(percent > 0 && percent <= 100)) {
        return error_at(error, (SourceLoc){"--budget", 0},
                        "'%s' is not above 0%% and at most 100%%", text);
    }
    options->share = percent / 100;
    return STATUS_OK;
}

Status options_search(const Args *args, SearchOptions *options, Error *error) {
    size_t kind = SEARCH_AUTO;
    int64_t seed = 0;
    TRY(args_choice(args, "--search", search_kind_names, SEARCH_KIND_COUNT, &kind, error));
    TRY(args_int(args, "--seed", 0, INT64_MAX, &seed, error));
    *options = (SearchOptions){.kind = (SearchKind)kind, .seed = (uint64_t)seed};
    return read_budget(args, options, error);
}

const Option worker_options[] = {
    {"--backend", "auto|hip|cuda|cpu",
     "The worker. Default: that of the machine's GPUs, or cpu if it has none."},
    {"--wave-size", "32|64", "Make the cpu worker act as an NVIDIA (32) or an AMD (64) GPU."},
    {0},
};

Status options_worker(const Args *args, WorkerOptions *options, bool *fell_back, Error *error) {
    static const char *const backends[] = {"auto", "hip", "cuda", "cpu"};
    static const char *const waves[] = {"32", "64"};
    size_t backend = 0;
    size_t wave = COUNT_OF(waves);
    TRY(args_choice(args, "--backend", backends, COUNT_OF(backends), &backend, error));
    TRY(args_choice(args, "--wave-size", waves, COUNT_OF(waves), &wave, error));
    *options = (WorkerOptions){.wave_size = wave == COUNT_OF(waves) ? 0 : 32 << wave};
    TRY(worker_choose_backend(backends[backend], &options->backend, fell_back, error));
    if (options->wave_size != 0 && strcmp(options->backend, "cpu") != 0) {
        return error_at(error, (SourceLoc){"--wave-size", 0},
                        "is for the cpu worker; add --backend cpu");
    }
    return STATUS_OK;
}

Status options_topology(const Args *args, TopologyOptions *options, Error *error) {
    double timeout_s = 0;
    TRY(options_timeout(args, &timeout_s, error));
    Status status = options_worker(args, &options->worker, &options->fell_back, error);
    options->worker.stall_limit_s = timeout_s;
    if (status != STATUS_FAILED) {
        return status;
    }
    options->fault = arena_strdup(args->arena, error->text);
    return STATUS_OK;
}

const Option compile_options[] = {
    {"--jobs", "N", "Compiler processes per rank. Default: the rank's share of the cores."},
    {"--compile-timeout", "SECONDS", "The limit for compiling one candidate. Default: 120."},
    {0},
};

Status options_compile(const Args *args, CompileOptions *options, Error *error) {
    int64_t jobs = 0;
    TRY(args_int(args, "--jobs", 1, 1024, &jobs, error));
    *options = (CompileOptions){.jobs = (size_t)jobs, .timeout_s = default_compile_timeout_s};
    TRY(args_positive_real(args, "--compile-timeout", &options->timeout_s, error));
    return cache_check_settings(error);
}

const Option timeout_options[] = {
    {"--timeout", "SECONDS",
     "The limit for one trial, without compiling, reference or waiting. Default: 30."},
    {0},
};

Status options_timeout(const Args *args, double *timeout_s, Error *error) {
    *timeout_s = default_timeout_s;
    return args_positive_real(args, "--timeout", timeout_s, error);
}

Status options_client(const Args *args, SyncClient *client, Error *error) {
    bool fell_back = false;
    TRY(options_compile(args, &client->compiling, error));
    TRY(options_timeout(args, &client->timeout_s, error));
    TRY(args_int(args, "--cache-bytes", 1, (int64_t)1 << 40, &client->cache_bytes, error));
    TRY(options_worker(args, &client->options, &fell_back, error));
    if (fell_back) {
        notice("this machine has no GPU, so the cpu worker stands in");
    }
    return STATUS_OK;
}

const Option format_options[] = {
    {"--format", "table|csv|json|md|html", "How to print. Default: table."},
    {0},
};
