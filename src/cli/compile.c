/* hipsweep compile: fills the cache for a GPU that need not be here. */
#include "cli/command.h"
#include "cli/destination.h"
#include "cli/options.h"
#include "compile/cache.h"
#include "compile/code_object.h"
#include "core/python.h"
#include "import/input.h"
#include "kernel/source.h"
#include "kernel/support_program.h"
#include "roofline/microbench.h"
#include "util/files.h"

#include <stdlib.h>
#include <string.h>

enum {
    WINDOW = 2048, /* programs asked for ahead of the one whose row is next */
    PROPOSAL_BATCH = 256,
    LOGS_SHOWN = 3,
};

/* A program as one case needs it. */
typedef struct {
    Arena arena;
    const Case *c; /* NULL for the worker's own kernels and the probes */
    const char *kernel;
    const char *config;
    bool is_candidate;
    bool is_probe; /* a run does without it */
    Digest key;
    Call call;          /* without its source; the worker's own kernels have no launches here */
    const Build *build; /* NULL if an earlier item had the same key */
} CompileItem;

typedef struct {
    bool has_candidates;
    bool any_compiles;
    bool lacks_reference;
} CaseOutcome;

typedef struct {
    const Args *args;
    Device device;
    SearchOptions search;
    bool has_probes;
    const char *save_folder; /* or NULL */
    Sweep sweep;
    CompilePool *pool;
    Table *table;
    CompileItem *items; /* a ring of WINDOW */
    size_t asked;
    size_t finished;
    Map compiles;          /* by key: 1 once it is known to */
    CaseOutcome *outcomes; /* of each case */
    size_t failures;
    size_t refusals; /* binaries that compile, but would not launch */
    size_t unguided_cases;
    bool lacks_support;
} Compilation;

static Status save(const Compilation *all, CompileItem *item, const char **path, Error *error) {
    const char *backend = all->device.backend;
    const char *extension = strcmp(backend, "cuda") == 0 ? "cubin" : "hsaco";
    extension = strcmp(backend, "cpu") == 0 ? "so" : extension;
    char *name = arena_printf(&item->arena, "%s-%s.%s", item->kernel, item->key.hex, extension);
    for (char *slash; (slash = strchr(name, '/')) != NULL;) {
        *slash = '_';
    }
    *path = path_join(&item->arena, all->save_folder, name);
    /* The name holds the key, so any ELF file of that name is the same program. */
    static const Producer producer = {"compile", "\177ELF"};
    return destination_write(all->args, &producer, *path, item->build->binary, error);
}

static Status print_row(Compilation *all, CompileItem *item, Error *error) {
    const Build *build = item->build;
    const char *with = *item->config != '\0' ? " with " : "";
    const char *path = "";
    if (build->outcome != OUTCOME_OK && all->failures++ < LOGS_SHOWN) {
        notice("%s%s%s does not compile: %s", item->kernel, with, item->config, build->reason);
        fputs(build->log, stderr);
    } else if (build->binary.size > 0 && all->save_folder != NULL) {
        TRY(save(all, item, &path, error));
    }
    Error why;
    bool is_refused = build->binary.size > 0 && code_object_check(build->binary, &item->call,
                                                                  &all->device, &why) != STATUS_OK;
    if (is_refused && all->refusals++ < LOGS_SHOWN) {
        notice("warning: %s%s%s would not launch: %s", item->kernel, with, item->config, why.text);
    }
    table_text(all->table, item->c == NULL ? "" : item->c->name);
    table_text(all->table, item->kernel);
    table_text(all->table, item->config);
    table_text(all->table, outcome_names[is_refused ? OUTCOME_LAUNCH_ERROR : build->outcome]);
    table_int(all->table, build->cached);
    table_text(all->table, item->key.hex);
    table_text(all->table, path);
    table_text(all->table, is_refused ? why.text : build->reason);
    return STATUS_OK;
}

static Status finish_oldest(Compilation *all, Error *error) {
    CompileItem *item = &all->items[all->finished % WINDOW];
    size_t *compiles = map_entry_text(&all->compiles, item->key.hex, 0);
    if (item->build != NULL) {
        TRY(compile_pool_wait(all->pool, item->build, error));
        TRY(print_row(all, item, error));
        *compiles = item->build->outcome == OUTCOME_OK;
        compile_pool_release(all->pool, item->build);
    }
    if (item->c == NULL) {
        all->lacks_support |= !item->is_probe && *compiles == 0;
    } else {
        CaseOutcome *outcome = &all->outcomes[item->c - all->sweep.cases.items];
        outcome->has_candidates |= item->is_candidate;
        outcome->any_compiles |= item->is_candidate && *compiles != 0;
        outcome->lacks_reference |= !item->is_candidate && *compiles == 0;
    }
    arena_free(&item->arena);
    all->finished++;
    return STATUS_OK;
}

static Call copy_call(Arena *arena, const Call *call) {
    Buf written = {0};
    call_write(&written, call);
    WireReader in = wire_reader(written.data, written.size);
    Call copy;
    call_read(&in, arena, &copy);
    buf_free(&written);
    return copy;
}

static Status ask(Compilation *all, CompileItem item, const Call *call, Error *error) {
    if (all->asked - all->finished == WINDOW) {
        TRY(finish_oldest(all, error));
    }
    item.config = arena_strdup(&item.arena, item.config);
    item.key = call->program.key;
    if (!map_find_text(&all->compiles, item.key.hex, NULL)) {
        map_entry_text(&all->compiles, item.key.hex, 0);
        item.build = compile_pool_request(all->pool, &call->program);
        item.call = copy_call(&item.arena, call);
    }
    all->items[all->asked++ % WINDOW] = item;
    return item.build == NULL ? STATUS_OK : compile_pool_poll(all->pool, error);
}

static Status ask_for_support(Compilation *all, Error *error) {
    for (SupportPart part = 0; part < SUPPORT_PART_COUNT; part++) {
        if (support_part_of(&all->device, part) == part) {
            Call call = {0};
            TRY(support_program_make(&all->sweep.arena, &all->device, part, &call.program, error));
            CompileItem item = {.kernel = support_part_name(part), .config = ""};
            TRY(ask(all, item, &call, error));
        }
    }
    return STATUS_OK;
}

static Status ask_for_probes(Compilation *all, Error *error) {
    Microbenches probes = {0};
    TRY(microbench_list(&all->sweep.arena, &all->device, &probes, error));
    for (size_t i = 0; i < probes.count; i++) {
        CompileItem item = {.kernel = probes.items[i].source, .config = "", .is_probe = true};
        TRY(ask(all, item, &probes.items[i].call, error));
    }
    return STATUS_OK;
}

static Status ask_for_candidate(Compilation *all, const Case *c, const Space *space,
                                Candidate candidate, Error *error) {
    Arena arena = {0};
    Call call;
    Status status = space_call(&arena, space, candidate, &call, error);
    if (status == STATUS_OK) {
        CompileItem item = {.c = c,
                            .kernel = c->kernels.items[candidate.kernel]->name,
                            .config = space_config(&arena, space, candidate),
                            .is_candidate = true};
        status = ask(all, item, &call, error);
    }
    arena_free(&arena);
    return status;
}

static Status ask_for_candidates(Compilation *all, const Case *c, const Space *space,
                                 Error *error) {
    Search *search = NULL;
    TRY(search_start(space, all->search, &search, error));
    Candidates batch = {0};
    size_t proposed = 0;
    Status status = STATUS_OK;
    do {
        batch.count = 0;
        status = search_propose(search, PROPOSAL_BATCH, &batch, error);
        for (size_t i = 0; i < batch.count && status == STATUS_OK; i++) {
            status = ask_for_candidate(all, c, space, batch.items[i], error);
        }
        proposed += batch.count;
    } while (status == STATUS_OK && batch.count > 0);
    if (search_kind(search) == SEARCH_MODEL && proposed < search_planned(search)) {
        all->unguided_cases++;
    }
    free(batch.items);
    search_free(search);
    return status;
}

static Status ask_for_case(Arena *arena, Compilation *all, const Case *c, Error *error) {
    const Space *space = NULL;
    Problem problem;
    TRY(space_make(arena, c, &all->device, &space, error));
    bool uses_any = false;
    for (size_t i = 0; i < c->kernels.count; i++) {
        uses_any |= space_uses_kernel(space, i);
    }
    if (!uses_any) {
        return STATUS_OK;
    }
    Status status = space_problem(arena, space, &problem, error);
    if (status != STATUS_OK) {
        return status == STATUS_UNSUPPORTED ? STATUS_OK : status;
    }
    if (problem.reference.program.source != NULL) {
        CompileItem item = {.c = c, .kernel = c->reference->name, .config = ""};
        TRY(ask(all, item, &problem.reference, error));
    }
    return ask_for_candidates(all, c, space, error);
}

static Status conclude(const Compilation *all, Error *error) {
    CompileTotals totals = compile_pool_totals(all->pool);
    notice("%s: %zu compiled in %.1f s of compiler time, %zu cached; %zu with errors",
           all->device.arch, totals.compiled, totals.compile_s, totals.cached,
           all->failures + all->refusals);
    if (all->unguided_cases > 0) {
        notice("the model search of %zu cases needs timings to go on, so only its first picks were "
               "compiled; --search exhaustive compiles all",
               all->unguided_cases);
    }
    size_t empty = 0;
    Status status = STATUS_OK;
    for (size_t i = all->sweep.cases.count; i-- > 0;) {
        const CaseOutcome *outcome = &all->outcomes[i];
        const char *name = all->sweep.cases.items[i].name;
        empty += outcome->has_candidates ? 0 : 1;
        if (outcome->lacks_reference) {
            status = error_set(error, STATUS_FAILED, "the reference of %s does not compile", name);
        } else if (outcome->has_candidates && !outcome->any_compiles) {
            status = error_set(error, STATUS_FAILED, "no candidate of %s compiles", name);
        }
    }
    if (empty > 0) {
        notice("%zu of %zu cases have no candidate to compile", empty, all->sweep.cases.count);
    }
    return all->lacks_support
               ? error_set(error, STATUS_FAILED, "the worker's own kernels do not compile")
               : status;
}

static Status compile_sweep(Compilation *all, Error *error) {
    TRY(ask_for_support(all, error));
    TRY(all->has_probes ? ask_for_probes(all, error) : STATUS_OK);
    for (size_t i = 0; i < all->sweep.cases.count; i++) {
        Arena arena = {0};
        Status status = ask_for_case(&arena, all, &all->sweep.cases.items[i], error);
        arena_free(&arena);
        TRY(status);
    }
    while (all->finished < all->asked) {
        TRY(finish_oldest(all, error));
    }
    return STATUS_OK;
}

static Status choose_device(const Args *args, Device *device, Error *error) {
    const char *arch = args_text(args, "--arch", NULL);
    const char *backend = args_text(args, "--backend", "auto");
    if (strcmp(backend, "cpu") == 0 && (arch == NULL || !file_exists(arch))) {
        WorkerOptions worker;
        bool fell_back = false;
        TRY(options_worker(args, &worker, &fell_back, error));
        return device_for_cpu(args->arena, arch, worker.wave_size, device, error);
    }
    if (arch == NULL) {
        return error_at(
            error, (SourceLoc){"--arch", 0},
            "is needed: a profile such as gfx942, or saved `devices --format json` output");
    }
    if (args_text(args, "--wave-size", NULL) != NULL) {
        return error_at(error, (SourceLoc){"--wave-size", 0},
                        "is for --backend cpu, without a file");
    }
    TRY(device_from_profile(args->arena, arch, device, error));
    if (strcmp(backend, "auto") != 0 && strcmp(backend, device->backend) != 0) {
        return error_at(error, (SourceLoc){"--backend", 0}, "%s is for the %s worker, not %s", arch,
                        device->backend, backend);
    }
    return STATUS_OK;
}

static Status prepare(const Args *args, Compilation *all, Error *error) {
    SweepOptions selection;
    CompileOptions compiling;
    TRY(options_sweep(args, &selection, error));
    TRY(options_search(args, &all->search, error));
    TRY(options_compile(args, &compiling, error));
    TRY(choose_device(args, &all->device, error));
    python_assume_device(&all->device);
    TRY(input_load(&args->operands, &selection, all->device.arch, &all->sweep, error));

    const char *saved_compiler = all->device.compiler;
    TRY(compile_identify(args->arena, &all->device, error));
    if (*saved_compiler != '\0' && strcmp(saved_compiler, all->device.compiler) != 0) {
        notice("warning: the saved device compiles with %s and this machine with %s, so a run "
               "there will not find these binaries",
               saved_compiler, all->device.compiler);
    }
    Error unwritable;
    if (cache_check_writable(&unwritable) != STATUS_OK) {
        notice("warning: nothing will be kept: %s", unwritable.text);
    }
    all->has_probes = !args_flag(args, "--no-roofs");
    all->save_folder = args_text(args, "--save", NULL);
    if (all->save_folder != NULL) {
        TRY(folder_make(all->save_folder, 0777, error));
    }
    all->items = ARENA_NEW(args->arena, CompileItem, WINDOW);
    all->outcomes = ARENA_NEW(args->arena, CaseOutcome, all->sweep.cases.count);
    compiling.device = &all->device;
    return compile_pool_start(&compiling, &all->pool, error);
}

static Status run(const Args *args, Error *error) {
    static const char *const columns[] = {"case",   "kernel", "config", "status",
                                          "cached", "key",    "file",   "reason"};
    Compilation all = {.args = args};
    Status status = prepare(args, &all, error);
    if (status == STATUS_OK) {
        all.table = table_start(stdout, args->format, columns, COUNT_OF(columns));
        status = compile_sweep(&all, error);
        table_finish(all.table);
    }
    if (status == STATUS_OK) {
        status = conclude(&all, error);
    }
    for (; all.finished < all.asked; all.finished++) {
        arena_free(&all.items[all.finished % WINDOW].arena);
    }
    compile_pool_stop(all.pool);
    map_free(&all.compiles);
    sweep_free(&all.sweep);
    return status;
}

static const Option own_options[] = {
    {"--arch", "A",
     "The target: gfx90a, gfx942, gfx950, gfx1100, gfx1201, sm_80, sm_90a, or saved `devices "
     "--format json` output."},
    {"--save", "DIR", "Also write each binary there, for a disassembler."},
    {"--no-roofs", NULL, "Leave out the probes that measure the roofs."},
    {0},
};

const Command command_compile = {
    .name = "compile",
    .operands = "INPUT...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .summary = "Fill the compile cache, with no GPU.",
    .details =
        "Compiles what `run` would with the same options, and prints a row for each binary.\n"
        "For an AMD GPU, it also checks the launches against the binary.\n"
        "It fails if a case's reference, or every one of its candidates, does not compile.",
    .example = "hipsweep compile sweeps/logsumexp.yaml --arch gfx942",
    .options = {own_options, destination_options, sweep_options, search_options, worker_options,
                compile_options, format_options},
    .run = run,
};
