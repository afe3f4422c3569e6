/* The table of commands, --version, and the exit status. */
#include "cli/command.h"
#include "cli/options.h"
#include "compile/pool.h"
#include "core/platform.h"
#include "dist/comm.h"
#include "dist/launch_env.h"
#include "store/result_file.h"
#include "util/host.h"
#include "util/stop.h"
#include "util/suggest.h"
#include "util/text.h"
#include "util/yaml.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const Command *const commands[] = {
    &command_run,      &command_plan,    &command_compile, &command_exec,
    &command_import,   &command_report,  &command_select,  &command_compare,
    &command_merge,    &command_export,  &command_replay,  &command_tensile_config,
    &command_roofline, &command_devices, &command_ops,     &command_selftest,
    &command_health,
};

static const int exit_statuses[] = {
    [STATUS_OK] = 0,        [STATUS_FAILED] = 1,   [STATUS_UNSUPPORTED] = 1,
    [STATUS_BAD_INPUT] = 2, [STATUS_STOPPED] = 75,
};

static void print_usage(FILE *out) {
    fputs("usage: hipsweep COMMAND [ARGUMENT...]\n\n"
          "Finds the fastest correct way to run each GPU problem of a sweep, on all the GPUs of a "
          "job.\n\n"
          "Commands:\n",
          out);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        fprintf(out, "  %-16s%s\n", commands[i]->name, commands[i]->summary);
    }
    fputs("\nhipsweep COMMAND --help gives its options; hipsweep --version, what was built.\n\n"
          "Example:\n  mpirun -np 8 hipsweep run sweeps/smoke.yaml -o results/smoke.h5\n",
          out);
}

static const char *describe_worker(Arena *arena, const char *backend) {
    Error error = {""};
    const char *path = NULL;
    Device device = {.backend = backend};
    if (worker_path(arena, backend, &path, &error) != STATUS_OK) {
        return "not built";
    }
    if (compile_identify(arena, &device, &error) != STATUS_OK) {
        return arena_printf(arena, "built, but cannot compile here: %.*s",
                            (int)strcspn(error.text, "\n"), error.text);
    }
    return device.compiler;
}

/* Starts neither MPI nor a GPU. */
static void print_version(Arena *arena) {
    static const char *const backends[] = {"hip", "cuda", "cpu"};
    printf("hipsweep %s\n", HIPSWEEP_VERSION);
    printf("result format: %d\n", FORMAT_VERSION);
    printf("MPI: %s\n", comm_library(NULL, arena));
    printf("HDF5: %s\n", result_file_library_version(arena));
    printf("libyaml: %s\n", yaml_library_version());
    for (size_t i = 0; i < COUNT_OF(backends); i++) {
        fflush(stdout);
        printf("%s worker: %s\n", backends[i], describe_worker(arena, backends[i]));
    }
}

static const Command *find_command(const char *name, Error *error) {
    const char *names[COUNT_OF(commands)] = {0};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        names[i] = commands[i]->name;
    }
    size_t index = 0;
    Status status =
        suggest_choose(error, (SourceLoc){0}, "command", name, names, COUNT_OF(names), &index);
    return status == STATUS_OK ? commands[index] : NULL;
}

static Status read_format(const Command *command, Args *args, Error *error) {
    size_t format = FORMAT_TABLE;
    for (size_t i = 0; i < COMMAND_OPTION_LISTS; i++) {
        if (command->options[i] == format_options) {
            TRY(args_choice(args, "--format", format_names, FORMAT_COUNT, &format, error));
        }
    }
    args->format = (Format)format;
    return STATUS_OK;
}

/* Before MPI starts, since that may hang too. */
static Status arm_time_limit(const Args *args, Error *error) {
    double limit_s = INFINITY;
    TRY(args_positive_real(args, "--time-limit", &limit_s, error));
    stop_set_deadline(args->started_s + limit_s);
    return STATUS_OK;
}

static Status dispatch(Args *args, Error *error) {
    if (args->argc < 2) {
        print_usage(stderr);
        return STATUS_BAD_INPUT;
    }
    const char *name = args->argv[1];
    if (strcmp(name, "--version") == 0) {
        print_version(args->arena);
        return STATUS_OK;
    }
    bool wants_help =
        strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0;
    if (wants_help && args->argc == 2) {
        print_usage(stdout);
        return STATUS_OK;
    }
    const Command *command = find_command(wants_help ? args->argv[2] : name, error);
    if (command == NULL) {
        args->comm = comm_start(); /* so that only one rank of a job says so */
        return comm_agree(args->comm, STATUS_BAD_INPUT, error);
    }
    Status status = wants_help ? STATUS_OK : args_parse(command, args, &wants_help, error);
    if (wants_help) {
        args_print_help(command);
        return STATUS_OK;
    }
    status = status == STATUS_OK ? read_format(command, args, error) : status;
    if (command->uses_mpi) {
        status = status == STATUS_OK ? arm_time_limit(args, error) : status;
        stop_catch_signals();
        args->comm = comm_start();
        stop_catch_signals(); /* again, since some of MPI's network libraries install their own */
        TRY(launch_check_world(args->comm->size, comm_library(NULL, args->arena), error));
        status = comm_agree(args->comm, status, error);
    }
    return status == STATUS_OK ? command->run(args, error) : status;
}

int main(int argc, char **argv) {
    Arena arena = {0};
    Args args = {.arena = &arena, .argc = argc, .argv = argv, .started_s = host_now_s()};
    Error error = {""};
    Status status = dispatch(&args, &error);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == STATUS_OK) {
        status = error_from_errno(&error, "cannot write to standard output");
    }
    bool is_first_rank = args.comm == NULL || args.comm->rank == 0;
    if (status != STATUS_OK && error.text[0] != '\0' && is_first_rank) {
        /* A quotation of the input may have been cut in the middle of a character. */
        fprintf(stderr, "%s\n", text_make_valid(&arena, error.text));
    }
    int exit_status = comm_stop(args.comm, exit_statuses[status]);
    arena_free(&arena);
    return exit_status;
}
