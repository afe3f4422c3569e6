/* `hipsweep import`: writes other tools' logs as a sweep, or as a table of shapes. */
#include "cli/command.h"
#include "cli/destination.h"
#include "cli/options.h"
#include "import/input.h"
#include "report/prose.h"
#include "report/shapes.h"

#include <stdlib.h>
#include <string.h>

static const Option options[] = {
    {"--output", "FILE", "Default: standard output."},
    {"--format", "yaml|table|csv|json|md|html",
     "A sweep file (the default), or a table with one row per shape."},
    {"--arch", "A", "The GPU that the log is for. It settles f8_r: FNUZ on gfx942, else OCP."},
    {"--skipped", "FILE", "List every skipped line, with its reason."},
    {0},
};

static Status read_arch(const Args *args, const char **arch, Error *error) {
    *arch = args_text(args, "--arch", "");
    if ((*arch)[0] != '\0' && arch_find(*arch)->vendor == VENDOR_UNKNOWN) {
        Device device;
        TRY(device_from_profile(args->arena, *arch, &device, error));
        *arch = device.arch;
    }
    return STATUS_OK;
}

static Status load(const Args *args, ImportOptions *import, Sweep *sweep, Error *error) {
    SweepOptions choice;
    TRY(options_sweep(args, &choice, error));
    if (choice.kernels.count > 0) {
        return error_at(error, (SourceLoc){"--kernel", 0},
                        "is not kept in the sweep; give it to run");
    }
    TRY(read_arch(args, &import->arch, error));
    const char *listing = args_text(args, "--skipped", NULL);
    if (listing != NULL && (import->skipped = fopen(listing, "w")) == NULL) {
        error_from_errno(error, "%s", listing);
        return STATUS_BAD_INPUT;
    }
    Status status = input_take(&args->operands, &choice, import, sweep, error);
    if (import->skipped != NULL && fclose(import->skipped) != 0 && status == STATUS_OK) {
        status = error_from_errno(error, "%s", listing);
    }
    return status;
}

static bool has_default_kernels(const Sweep *sweep, const Case *c) {
    size_t matched = 0;
    for (size_t i = 0; i < sweep->builtins.count; i++) {
        const Kernel *kernel = sweep->builtins.items[i];
        if (!kernel->is_reference && !kernel->on_request && kernel_serves(kernel, c->op) &&
            (matched == c->kernels.count || c->kernels.items[matched++] != kernel)) {
            return false;
        }
    }
    return matched == c->kernels.count;
}

static Status write_sweep(const Args *args, const Sweep *sweep, bool with_names, Error *error) {
    if (sweep->cases.count == 0) {
        return error_at(error, (SourceLoc){"--shard", 0}, "leaves no case to write");
    }
    for (size_t i = 0; i < sweep->cases.count; i++) {
        if (!has_default_kernels(sweep, &sweep->cases.items[i])) {
            return error_at(error, sweep->cases.items[i].loc,
                            "this case has kernels of its own, which import cannot carry over; "
                            "give its file to run as it is");
        }
    }
    Buf text = {0};
    sweep_write(sweep, with_names, &text);
    Status status = destination_write(args, text.data, text.size, error);
    buf_free(&text);
    return status;
}

static Status write_shapes(const Args *args, const Sweep *sweep, Format format, Error *error) {
    char *text = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&text, &size);
    if (memory == NULL) {
        return error_from_errno(error, "cannot make the table");
    }
    shapes_print(sweep, format, memory);
    Status status = fclose(memory) == 0 ? destination_write(args, text, size, error)
                                        : error_from_errno(error, "cannot make the table");
    free(text);
    return status;
}

static void summarise(Arena *arena, const Sweep *sweep) {
    size_t unsupported = 0;
    for (size_t i = 0; i < sweep->cases.count; i++) {
        unsupported += sweep->cases.items[i].unsupported != NULL ? 1 : 0;
    }
    notice("%s, %zu unsupported", prose_count(arena, sweep->cases.count, "case"), unsupported);
}

static Status run(const Args *args, Error *error) {
    const char *formats[FORMAT_COUNT + 1] = {[FORMAT_COUNT] = "yaml"};
    memcpy(formats, format_names, sizeof format_names);
    size_t format = FORMAT_COUNT;
    TRY(args_choice(args, "--format", formats, COUNT_OF(formats), &format, error));
    TRY(destination_check(args, "--output", error));
    TRY(destination_check(args, "--skipped", error));

    ImportOptions import = {0};
    Sweep sweep = {0};
    Status status = load(args, &import, &sweep, error);
    if (status == STATUS_OK) {
        summarise(args->arena, &sweep);
        status = format == FORMAT_COUNT ? write_sweep(args, &sweep, import.has_names, error)
                                        : write_shapes(args, &sweep, (Format)format, error);
    }
    sweep_free(&sweep);
    return status;
}

const Command command_import = {
    .name = "import",
    .operands = "FILE...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .summary = "Turn other tools' logs into a sweep.",
    .details = "Reads hipBLASLt and rocBLAS bench lines and profiles, cuBLASLt traces, TunableOp\n"
               "files, MIOpenDriver and ckProfiler commands, grid configs and operator benchmark\n"
               "files, and tells them apart by their content. - is standard input. Equal problems\n"
               "are merged and counted. --set also gives values to a script's variables.",
    .example = "hipsweep import hipblaslt.*.log --arch gfx942 --topk 20 -o model.yaml",
    .options = {options, sweep_options},
    .run = run,
};
