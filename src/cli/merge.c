#include "cli/command.h"
#include "report/prose.h"
#include "results/shards.h"
#include "store/output.h"
#include "store/output_read.h"

static const Option merge_options[] = {
    {"--output", "ALL.h5", "The file to write. Required."},
    {"--overwrite", NULL, "Replace an existing output, which may be one of the inputs."},
    {0},
};

static Status merge(const Args *args, const char *path, ResultStore *store, Output *output,
                    Error *error) {
    Results *results = &store->results;
    for (size_t i = 0; i < args->operands.count; i++) {
        TRY(store_unite(store, args->operands.items[i], error));
    }
    shards_mark_merged(results);
    ResultSummary summary = {0};
    Status status = output_write(output, true, NULL, &summary, error);
    arena_free(&summary.arena);
    TRY(status);
    notice("wrote %s: %s, %s, %s%s", path, prose_count(args->arena, results->runs.count, "run"),
           prose_count(args->arena, results->cases.count, "case"),
           prose_count(args->arena, summary.measurements, "measurement"),
           results_are_complete(results) ? "" : "; it is not complete (see report --runs)");
    const char *lacking = shards_describe_lacking(args->arena, results);
    if (lacking != NULL) {
        notice("%s %s. Finish each with run --resume, and merge again. A shard that was killed may "
               "have only a NAME.journal, which *.h5 does not match",
               path, lacking);
    }
    return STATUS_OK;
}

static Status run(const Args *args, Error *error) {
    const char *path = args_text(args, "--output", NULL);
    if (path == NULL) {
        return error_set(error, STATUS_BAD_INPUT, "merge needs an output: add -o ALL.h5");
    }
    bool overwrites = args_flag(args, "--overwrite");
    if (!overwrites && output_is_result(path) && output_exists(path)) {
        return error_at(error, (SourceLoc){path, 0},
                        "already exists; add --overwrite to replace it");
    }
    /* The output may also be an input. Locking it first keeps two such merges from losing records.
     */
    ResultStore store = {0};
    Output *output = NULL;
    TRY(output_start(path, overwrites ? OUTPUT_OVERWRITE : OUTPUT_NEW, &store, &output, error));
    Status status = merge(args, path, &store, output, error);
    output_close(output);
    store_free(&store);
    return status;
}

const Command command_merge = {
    .name = "merge",
    .operands = "FILE.h5... -o ALL.h5",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .summary = "Join the results of shards, repeated runs and other clusters in one file.",
    .details = "The order of the files does not matter, and nothing is doubled. A winner is "
               "provisional until it has met the other leaders in one final.",
    .example = "hipsweep merge results/shard-*.h5 -o results/all.h5",
    .options = {merge_options},
    .run = run,
};
