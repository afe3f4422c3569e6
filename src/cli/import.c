/* `hipsweep import`: writes other tools' logs as a sweep, or as a table of shapes. */
#include "cli/command.h"
#include "cli/destination.h"
#include "cli/options.h"
#include "import/input.h"
#include "report/prose.h"
#include "report/shapes.h"
#include "util/files.h"
#include "util/yaml_writer.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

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
    return input_take(&args->operands, &choice, import, sweep, error);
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

static Status print_sweep(const Sweep *sweep, bool with_names, FILE *out, Error *error) {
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
    fputs(buf_text(&text), out);
    buf_free(&text);
    return STATUS_OK;
}

static Status print_made_sweep(const Args *args, const Sweep *sweep, const YamlNode *document,
                               FILE *out, Error *error) {
    if (args->operands.count > 1 || args_all(args, "--set").count > 0 || sweep->cases.count == 0) {
        return error_at(
            error, (SourceLoc){document->loc.file, 0},
            "becomes a sweep of its own; import it alone, and give --set and --shard to run");
    }
    Buf text = {0};
    YamlWriter *writer = yaml_start(&text);
    yaml_put_node(writer, NULL, document);
    yaml_finish(writer);
    fputs(buf_text(&text), out);
    buf_free(&text);
    return STATUS_OK;
}

static void summarise(Arena *arena, const Sweep *sweep) {
    size_t unsupported = 0;
    for (size_t i = 0; i < sweep->cases.count; i++) {
        unsupported += sweep->cases.items[i].unsupported != NULL ? 1 : 0;
    }
    notice("%s, %zu unsupported", prose_count(arena, sweep->cases.count, "case"), unsupported);
}

/* `format` is FORMAT_COUNT for a sweep file. */
static Status convert(const Args *args, size_t format, FILE *out, FILE *skipped, Error *error) {
    ImportOptions import = {.skipped = skipped};
    Sweep sweep = {0};
    Status status = load(args, &import, &sweep, error);
    if (status == STATUS_OK) {
        summarise(args->arena, &sweep);
        if (format == FORMAT_COUNT && import.made_sweep != NULL) {
            status = print_made_sweep(args, &sweep, import.made_sweep, out, error);
        } else if (format == FORMAT_COUNT) {
            status = print_sweep(&sweep, import.has_names, out, error);
        } else {
            shapes_print(&sweep, (Format)format, out);
        }
    }
    sweep_free(&sweep);
    return status;
}

/* An output that is collected in a temporary file, since a list of skipped lines can be huge. */
typedef struct {
    FILE *file;
    void *mapped;
    size_t size;
} Draft;

static Status draft_start(Draft *draft, Error *error) {
    draft->file = tmpfile();
    return draft->file != NULL ? STATUS_OK
                               : error_from_errno(error, "cannot make a temporary file");
}

static Status draft_finish(Draft *draft, Bytes *content, Error *error) {
    *content = (Bytes){"", 0};
    if (fflush(draft->file) != 0 || ferror(draft->file)) {
        return error_from_errno(error, "cannot write a temporary file");
    }
    size_t size = (size_t)ftello(draft->file);
    if (size > 0) {
        void *mapped = mmap(NULL, size, PROT_READ, MAP_PRIVATE, fileno(draft->file), 0);
        if (mapped == MAP_FAILED) {
            return error_from_errno(error, "cannot read a temporary file");
        }
        draft->mapped = mapped;
        draft->size = size;
        *content = (Bytes){mapped, size};
    }
    return STATUS_OK;
}

static void draft_free(Draft *draft) {
    if (draft->mapped != NULL) {
        munmap(draft->mapped, draft->size);
    }
    if (draft->file != NULL) {
        fclose(draft->file);
    }
}

static Status import_to_files(const Args *args, size_t format, Draft *skipped, Draft *output,
                              Error *error) {
    static const Producer producer = {"import", NULL};
    DestinationFile files[] = {{.path = args_text(args, "--skipped", NULL)},
                               {.path = args_text(args, "--output", "-")}};
    bool lists = files[0].path != NULL;
    TRY(destination_check(args, files[1].path, error));
    TRY(draft_start(output, error));
    if (lists) {
        bool is_device = strncmp(files[0].path, "/dev/", strlen("/dev/")) == 0;
        if (!is_device && strcmp(path_resolve(args->arena, files[0].path),
                                 path_resolve(args->arena, files[1].path)) == 0) {
            return error_at(error, (SourceLoc){"--skipped", 0}, "is the same file as the output");
        }
        TRY(destination_check(args, files[0].path, error));
        TRY(draft_start(skipped, error));
    }
    Status status = convert(args, format, output->file, skipped->file, error);
    TRY(lists ? draft_finish(skipped, &files[0].content, error) : STATUS_OK);
    if (status != STATUS_OK) {
        /* The list says why nothing could be used. */
        TRY(destination_write_all(args, &producer, files, files[0].content.size > 0 ? 1 : 0,
                                  error));
        return status;
    }
    TRY(draft_finish(output, &files[1].content, error));
    return destination_write_all(args, &producer, lists ? files : files + 1, lists ? 2 : 1, error);
}

static Status run(const Args *args, Error *error) {
    const char *formats[FORMAT_COUNT + 1] = {[FORMAT_COUNT] = "yaml"};
    memcpy(formats, format_names, sizeof format_names);
    size_t format = FORMAT_COUNT;
    TRY(args_choice(args, "--format", formats, COUNT_OF(formats), &format, error));
    Draft skipped = {0};
    Draft output = {0};
    Status status = import_to_files(args, format, &skipped, &output, error);
    draft_free(&skipped);
    draft_free(&output);
    return status;
}

const Command command_import = {
    .name = "import",
    .operands = "FILE...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .summary = "Turn other tools' logs into a sweep.",
    .details =
        "Reads hipBLASLt and rocBLAS bench lines and profiles, cuBLASLt traces, TunableOp\n"
        "files, PyTorch profiler traces, MIOpenDriver and ckProfiler commands, AITER's CSV\n"
        "files, hipblaslt-bench's YAML files, grid configs, operator benchmark files and\n"
        "T1 files, and tells them apart by their content. - is standard input. Equal problems\n"
        "are merged and counted. --set also gives values to a script's variables.",
    .example = "hipsweep import hipblaslt.*.log --arch gfx942 --topk 20 -o model.yaml",
    .options = {options, destination_options, sweep_options},
    .run = run,
};
