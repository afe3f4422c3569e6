/* Each winner as a file that builds on its own. Results hold no sources, so the winner is made
 * again from its descriptor, and refused if that no longer gives what was measured. */
#include "export/codegen/standalone.h"
#include "export/export.h"
#include "kernel/adapt.h"
#include "space/space.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    const Ranking *ranking;
    const TrialRecord *trial;
    const Device *device;
    Case c;
    Call call;
} ExportedWinner;

static Status remake_call(Arena *arena, const Op *op, const Kernel *kernel, ExportedWinner *winner,
                          Error *error) {
    const TrialRecord *trial = winner->trial;
    TRY(export_check_source(kernel, trial, error));
    const Space *space = NULL;
    Candidate candidate;
    Case *c = &winner->c;
    TRY(export_remake_case(arena, op, winner->ranking->c, c, error));
    VEC_PUSH(arena, c->kernels, kernel);
    export_pin_config(arena, trial->config, c);
    TRY(space_make(arena, c, winner->device, &space, error));
    TRY(space_find(space, kernel->name, trial->config, &candidate, error));
    TRY(space_call(arena, space, candidate, &winner->call, error));
    if (strcmp(call_geometry(arena, &winner->call), trial->geometry) != 0) {
        return error_set(error, STATUS_BAD_INPUT,
                         "the launches of %s have changed since it was measured; tune it again",
                         kernel->name);
    }
    return STATUS_OK;
}

static void add_build_line(const Standalone *unit, const char *file, Buf *out) {
    const StringList *flags = &unit->disk.search.other_flags;
    buf_printf(out, "//   %s%s -std=c++17 -O3",
               unit->is_cuda ? "nvcc --expt-relaxed-constexpr -arch=" : "hipcc --offload-arch=",
               unit->device->arch);
    for (size_t i = 0; i < flags->count; i++) {
        buf_add_char(out, ' ');
        buf_add_shell_word(out, flags->items[i]);
    }
    buf_printf(out, " -c %s\n", file);
}

/* The name is followed by more, since a backslash at the end of a line would join the next. */
static void add_summary(const Standalone *unit, const ExportedWinner *winner, const char *file,
                        Buf *out) {
    const Ranking *ranking = winner->ranking;
    buf_printf(out,
               "// The winner of %s on %s, written by hipsweep export.\n"
               "//   %s %s\n//   %s %s\n//   %.6g us (%s)\n//\n",
               ranking->c->name, ranking->model, ranking->c->op, ranking->c->identity,
               winner->trial->kernel, winner->trial->config, ranking->time_us,
               winner->trial->method);
    add_build_line(unit, file, out);
    buf_add_text(out, "//\n");
    standalone_add_interface(unit, "//   ", out);
    buf_add_text(out,
                 "//\n// It serves this one problem. All pointers are to device memory, aligned to "
                 "256 bytes:\n");
    for (size_t i = 0; i < unit->tensors->count; i++) {
        const Tensor *tensor = &unit->tensors->items[i];
        if (tensor->elements > 0) {
            buf_printf(out, "//   %s_data: %" PRId64 " elements of %s\n", tensor->name,
                       tensor->elements, dtype_name(tensor->type));
        }
    }
    buf_add_text(out,
                 "// Zero the workspace before the first call, and let only one call at a time use "
                 "it.\n");
    bool has_constants = false;
    for (size_t i = 0; i < unit->symbols.count; i++) {
        has_constants |= unit->symbols.items[i].is_constant;
    }
    buf_add_text(out, has_constants
                          ? "// Each call fills __constant__ memory, so no two may run at "
                            "once on a GPU.\n\n"
                          : "\n");
}

static Status add_winner(Export *job, Arena *arena, const ExportedWinner *winner, Error *error) {
    const char *name = export_name(job, winner->ranking);
    const char *arch = winner->device->arch;
    bool is_cuda = arch_find(arch)->vendor == VENDOR_NVIDIA;
    Call call = winner->call;
    Source adapted;
    if (source_adapt(arena, &call.program, is_cuda ? "cuda" : "hip", true, &adapted)) {
        call.program.source = &adapted;
    }
    Standalone unit = {.arena = arena,
                       .call = &call,
                       .symbols = symbols_of_program(arena, &call.program),
                       .tensors = &winner->c.tensors,
                       .device = winner->device,
                       .disk = disk_headers_find(arena, winner->call.program.source),
                       .is_cuda = is_cuda,
                       .symbol = arena_printf(arena, "%s_%s", job->prefix, name)};
    if (unit.disk.why_not_inlinable != NULL) {
        return error_set(error, STATUS_BAD_INPUT,
                         "one file cannot be sure to hold the text of %s that was verified, as %s; "
                         "use a plain #include of a name that only one header has",
                         winner->trial->kernel, unit.disk.why_not_inlinable);
    }
    const char *file = arena_printf(job->arena, "%s.%s", name, unit.is_cuda ? "cu" : "hip");
    bool is_specific = unit.is_cuda && arch[strlen(arch) - 1] == 'a';
    Buf text = {0};
    add_summary(&unit, winner, file, &text);
    if (is_specific) {
        buf_printf(&text,
                   "// nvcc also makes a pass for the plain architecture, which lacks some of the "
                   "instructions.\n"
                   "#if !defined(__CUDA_ARCH__) || defined(__CUDA_ARCH_FEAT_SM%d_ALL)\n\n",
                   arch_sm(winner->device->arch));
    }
    Status status = standalone_add_kernels(&unit, &text, error);
    standalone_add_launcher(&unit, &text);
    buf_add_text(&text, is_specific ? "\n#endif\n" : "");
    export_add_file(job, file, &text);
    return status;
}

static Status export_winner(Export *job, Arena *arena, const Ranking *ranking, Error *error) {
    ExportedWinner winner = {.ranking = ranking,
                             .trial = &job->results->trials.items[ranking->winner]};
    ExportOrigin origin;
    TRY(export_find_origin(job, arena, winner.trial, &origin, error));
    winner.device = origin.device;
    const Kernel *kernel = origin.kernel;
    if (kernel == NULL || kernel->kind != KERNEL_COMPILED) {
        export_omit(ranking, arena_printf(arena,
                                          "its winner, %s, has no source here; --kernel GLOB takes "
                                          "the best of other kernels",
                                          winner.trial->kernel));
        return STATUS_OK;
    }
    TRY(remake_call(arena, origin.op, kernel, &winner, error));
    return add_winner(job, arena, &winner, error);
}

Status export_source(Export *job, Error *error) {
    for (size_t i = 0; i < job->rankings.count; i++) {
        const Ranking *ranking = &job->rankings.items[i];
        Arena arena = {0};
        Status status = export_takes_winner(job, ranking)
                            ? export_winner(job, &arena, ranking, error)
                            : STATUS_OK;
        arena_free(&arena);
        if (status != STATUS_OK) {
            return error_set(error, status, "%s: %s", ranking->c->name, error->text);
        }
    }
    return STATUS_OK;
}
