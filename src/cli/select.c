/* hipsweep select: what a range's rule runs at one size. */
#include "cli/command.h"
#include "cli/options.h"
#include "range/times.h"
#include "store/output_read.h"
#include "util/text.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

static const Option select_options[] = {
    {"--set", "KEY=SIZE", "The range's parameter, and the size to choose for. Required."},
    {"--case", "GLOB", "The range, where the result has several."},
    {"--device", "TEXT", "A part of the GPU model's name, where the result has several."},
    {0},
};

static Status read_size(const Args *args, Setting *set, int64_t *size, Error *error) {
    const SourceLoc loc = {"--set", 0};
    Settings sets = {0};
    StringList texts = args_all(args, "--set");
    for (size_t i = 0; i < texts.count; i++) {
        TRY(settings_parse(args->arena, texts.items[i], loc, &sets, error));
    }
    if (sets.count != 1 || !parse_int(sets.items[0].text, size)) {
        return error_at(error, loc, "give one parameter with one integer, as in --set n=17");
    }
    *set = sets.items[0];
    return STATUS_OK;
}

/* NULL is STATUS_BAD_INPUT. */
static const RangeRecord *find_range(const Args *args, const Results *results, Error *error) {
    enum { MAX_NAMED = 8 };
    SourceLoc loc = {args->operands.items[0], 0};
    CurrentRanges all = ranges_current(args->arena, results);
    const RangeRecord *found = NULL;
    size_t count = 0;
    Buf names = {0};
    for (size_t i = 0; i < all.count; i++) {
        const RangeRecord *range = all.items[i];
        if (text_matches(range->name, args_text(args, "--case", "*")) &&
            strstr(range->model, args_text(args, "--device", "")) != NULL) {
            found = range;
            count++;
        }
        if (i < MAX_NAMED) {
            buf_printf(&names, "%s%s on %s", i == 0 ? "" : ", ", range->name, range->model);
        }
    }
    const char *listed = buf_finish(&names, args->arena);
    if (all.count == 0) {
        error_at(error, loc,
                 "has no range with a rule; tune one, as with run --set n=1..8192, and "
                 "let that run finish");
    } else if (count != 1) {
        error_at(error, loc, "%zu ranges match; choose one with --case and --device, among %s%s",
                 count, listed, all.count > MAX_NAMED ? " and those of report --ranges" : "");
    }
    return count == 1 ? found : NULL;
}

static void print_choice(Format format, const RangeRecord *range, int64_t size, Choice choice) {
    static const char *const columns[] = {"case", "device", "parameter",
                                          "size", "kernel", "config"};
    Table *table = table_start(stdout, format, columns, COUNT_OF(columns));
    table_text(table, range->name);
    table_text(table, range->model);
    table_text(table, range->parameter);
    table_int(table, size);
    table_text(table, choice.kernel);
    table_text(table, choice.config);
    table_finish(table);
}

static Status choose(const Args *args, const Results *results, Setting set, int64_t size,
                     Error *error) {
    const RangeRecord *range = find_range(args, results, error);
    if (range == NULL) {
        return STATUS_BAD_INPUT;
    }
    if (strcasecmp(set.name, range->parameter) != 0 || size < range->first || size > range->last) {
        return error_at(error, set.loc, "%s covers %s from %" PRId64 " to %" PRId64 ", not %s=%s",
                        range->name, range->parameter, range->first, range->last, set.name,
                        set.text);
    }
    SizeRule rule;
    if (!rule_read(args->arena, range->choices, range->steps, &rule)) {
        return error_set(error, STATUS_FAILED, "the rule of %s is %s; run --resume makes it",
                         range->name, range->steps[0] == '\0' ? "not made yet" : "damaged");
    }
    const Choice *choice = rule_choose(&rule, size);
    if (choice == NULL) {
        return error_set(error, STATUS_FAILED, "no tuned config of %s can run %s=%" PRId64,
                         range->name, range->parameter, size);
    }
    print_choice(args->format, range, size, *choice);
    return STATUS_OK;
}

static Status run(const Args *args, Error *error) {
    Setting set = {"", "", {0}};
    int64_t size = 0;
    TRY(read_size(args, &set, &size, error));
    Results results = {0};
    Status status = output_read(args->operands.items[0], &results, error);
    status = status == STATUS_OK ? choose(args, &results, set, size, error) : status;
    results_free(&results);
    return status;
}

const Command command_select = {
    .name = "select",
    .operands = "FILE.h5 --set KEY=SIZE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Print the kernel and config that a tuned range's rule chooses for one size.",
    .details =
        "It needs no GPU. A library with an empty config means the library's own pick. Exit "
        "status: 1 if the rule has nothing for that size; 2 if the size is outside the range.",
    .example = "hipsweep select results/tokens.h5 --case qkv --set n=17",
    .options = {select_options, format_options},
    .run = run,
};
