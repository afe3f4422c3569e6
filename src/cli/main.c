#include "base/host.h"
#include "base/spelling.h"
#include "cli/args.h"
#include "cli/commands.h"
#include "cluster/launcher.h"

#include <stdio.h>
#include <string.h>

static const Command *const commands[] = {
#if __has_include("cli/run.c")
    &command_run,
#endif
#if __has_include("cli/plan.c")
    &command_plan,
#endif
#if __has_include("cli/compile.c")
    &command_compile,
#endif
#if __has_include("cli/exec.c")
    &command_exec,
#endif
#if __has_include("cli/import.c")
    &command_import,
#endif
#if __has_include("cli/report.c")
    &command_report,
#endif
#if __has_include("cli/compare.c")
    &command_compare,
#endif
#if __has_include("cli/merge.c")
    &command_merge,
#endif
#if __has_include("cli/export.c")
    &command_export,
#endif
#if __has_include("cli/replay.c")
    &command_replay,
#endif
#if __has_include("cli/tensile_config.c")
    &command_tensile_config,
#endif
#if __has_include("cli/roofline.c")
    &command_roofline,
#endif
#if __has_include("cli/devices.c")
    &command_devices,
#endif
#if __has_include("cli/ops.c")
    &command_ops,
#endif
#if __has_include("cli/selftest.c")
    &command_selftest,
#endif
    NULL,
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
    for (size_t i = 0; commands[i] != NULL; i++) {
        fprintf(out, "  %-16s%s\n", commands[i]->name, commands[i]->summary);
    }
    fputs("\nhipsweep COMMAND --help gives its options; hipsweep --version, what was built.\n\n"
          "Example:\n  mpirun -np 8 hipsweep run sweeps/smoke.yaml -o results/smoke.h5\n",
          out);
}

static const Command *find_command(const char *name, Error *error) {
    const char *names[COUNT_OF(commands)] = {0};
    size_t count = 0;
    for (; commands[count] != NULL; count++) {
        names[count] = commands[count]->name;
    }
    size_t index = 0;
    Status status = spelling_choose(error, (Place){0}, "command", name, names, count, &index);
    return status == STATUS_OK ? commands[index] : NULL;
}

static Status dispatch(Args *args, Error *error) {
    if (args->argc < 2) {
        print_usage(stderr);
        return STATUS_BAD_INPUT;
    }
    const char *name = args->argv[1];
    if (strcmp(name, "--version") == 0) {
        printf("hipsweep %s\n", HIPSWEEP_VERSION);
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
        return STATUS_BAD_INPUT;
    }
    Status status = wants_help ? STATUS_OK : args_parse(command, args, &wants_help, error);
    if (wants_help) {
        args_print_help(command);
        return STATUS_OK;
    }
    if (command->uses_mpi) {
        launcher_catch_signals();
        args->link = link_start();
        status = link_agree(args->link, status, error);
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
    bool speaks = args.link == NULL || link_rank(args.link) == 0;
    if (status != STATUS_OK && error.text[0] != '\0' && speaks) {
        fprintf(stderr, "%s\n", error.text);
    }
    link_stop(args.link, exit_statuses[status]);
    arena_free(&arena);
    return exit_statuses[status];
}
