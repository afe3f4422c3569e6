/* The cpu worker's compiler: the system's, which makes a shared object of each program. */
#include "worker/backend.h"

#include "compile/scratch.h"
#include "core/builtin.h"
#include "util/files.h"
#include "util/host.h"
#include "worker/backends/cpu/dynamic_shared.h"
#include "worker/compiler/translation_unit.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

const char backend_name[] = "cpu";

enum { LOG_LIMIT_BYTES = 1 << 20, BINARY_LIMIT_BYTES = 1 << 30 };

static const Dialect dialect = {
    .prelude = "common/prelude/cpu.h",
    .stand_ins = (const StandIn[]){{"hip/hip_fp16.h", "common/prelude/cpu_half.h"},
                                   {"cuda_fp16.h", "common/prelude/cpu_half.h"},
                                   {0}},
    .has_system_headers = true,
};

static const char *const fixed_flags[] = {
    "-std=c++17", "-O1", "-pipe", "-fPIC", "-shared", "-fvisibility=hidden",
    /* Kernels pun types freely. */
    "-fno-strict-aliasing", "-fno-math-errno",
    /* The worker has the C library loaded; linking it and C++'s would double the time. */
    "-nostdlib", "-fno-exceptions", "-fno-rtti", "-fno-threadsafe-statics",
    "-fno-asynchronous-unwind-tables",
    /* The prelude has the handler. */
    "-fsanitize=alignment", "-fno-sanitize-recover=alignment", "-Werror=return-type", NULL};

/* So that the shared memory of kernels that are not launched does not count. */
static const char *const pruning_flags[] = {"-ffunction-sections", "-fdata-sections",
                                            "-Wl,--gc-sections", NULL};

/* CXX may hold several words, as in "ccache g++". */
static StringList compiler_command(Arena *arena) {
    StringList words = {0};
    char *rest = arena_strdup(arena, host_variable("CXX"));
    for (const char *word; (word = strtok_r(rest, " \t", &rest)) != NULL;) {
        VEC_PUSH(arena, words, word);
    }
    if (words.count == 0) {
        VEC_PUSH(arena, words, "c++");
    }
    return words;
}

static void read_to_end(int fd, Buf *output) {
    char chunk[4096];
    for (ssize_t got; (got = read(fd, chunk, sizeof chunk)) != 0 && (got > 0 || errno == EINTR);) {
        if (got > 0 && output->size < LOG_LIMIT_BYTES) {
            buf_add(output, chunk, (size_t)got);
        }
    }
}

/* It stays in our process group, unlike a Child, so that whatever kills us kills it too. */
static Status run(Arena *arena, StringList command, Buf *output, Error *error) {
    VEC_PUSH(arena, command, NULL);
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return error_from_errno(error, "cannot run %s", command.items[0]);
    }
    setenv("LC_ALL", "C", 1); /* its messages are searched for words */
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
    pid_t pid = 0;
    int code =
        posix_spawnp(&pid, command.items[0], &actions, NULL, (char **)command.items, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    read_to_end(ends[0], output);
    close(ends[0]);
    if (code != 0) {
        return error_set(error, STATUS_FAILED,
                         "the cpu worker needs a C++ compiler, and cannot run %s: %s; set CXX",
                         command.items[0], strerror(code));
    }
    int end = 0;
    while (waitpid(pid, &end, 0) < 0 && errno == EINTR) {
    }
    if (WIFSIGNALED(end)) {
        return error_set(error, STATUS_FAILED, "%s was killed by signal %d (%s)", command.items[0],
                         WTERMSIG(end), strsignal(WTERMSIG(end)));
    }
    if (WEXITSTATUS(end) != 0) {
        return error_set(error, WEXITSTATUS(end) == 1 ? STATUS_BAD_INPUT : STATUS_FAILED,
                         "%s exited with status %d", command.items[0], WEXITSTATUS(end));
    }
    return STATUS_OK;
}

Status toolchain_identify(Arena *arena, const char **identity, Error *error) {
    StringList command = compiler_command(arena);
    VEC_PUSH(arena, command, "--version");
    Buf output = {0};
    Status status = run(arena, command, &output, error);
    const char *version = buf_finish(&output, arena);
    if (status != STATUS_OK) {
        return STATUS_FAILED;
    }
    flags_append(arena, fixed_flags, &command);
    VEC_PUSH(arena, command, NULL);
    struct utsname system = {0};
    uname(&system);
    *identity = arena_printf(arena, "%.*s %s dialect %.12s", (int)strcspn(version, "\n"), version,
                             system.machine, unit_dialect_digest(&dialect, command.items + 1).hex);
    return STATUS_OK;
}

static Status write_unit(Arena *arena, const TranslationUnit *unit, const char *folder,
                         Error *error) {
    for (size_t i = 0; i < unit->names.count; i++) {
        const char *path = path_join(arena, folder, unit->names.items[i]);
        const char *text = dynamic_shared_rewrite(arena, unit->texts.items[i]);
        int fd = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
        bool written = fd >= 0 && file_write_all(fd, text, strlen(text));
        if ((fd >= 0 && close(fd) != 0) || !written) {
            return error_from_errno(error, "cannot write %s", path);
        }
    }
    return STATUS_OK;
}

/* The main file starts with the prelude's #include, and ends with the source's. */
static void describe_symbols(Arena *arena, TranslationUnit *unit) {
    const char *text = unit->texts.items[0];
    const char *after_prelude = strchr(strstr(text, "#include"), '\n') + 1;
    Buf out = {0};
    buf_printf(&out, "%.*s%s%s", (int)(after_prelude - text), text,
               builtin_text("common/compat/cpu_symbol.h"), after_prelude);
    size_t entries = 0;
    for (size_t i = 0; i < unit->symbols.count; i++) {
        entries += !unit->symbols.items[i].is_constant;
    }
    buf_add_text(&out, "#line 1 \"the descriptor\"\n");
    for (size_t i = 0; i < unit->symbols.count; i++) {
        Symbol *symbol = &unit->symbols.items[i];
        symbol->in_binary = arena_printf(arena, "hs_symbol_%zu", i);
        const char *name = symbol->name;
        buf_printf(&out, "HS_CPU_SYMBOL(%s, %s)\n", symbol->in_binary,
                   symbol->is_constant ? arena_printf(arena, "hs::describe_constant(&%s)", name)
                                       : arena_printf(arena, "hs::describe_entry<(&%s)>(&%s, %d)",
                                                      name, name, entries == 1));
    }
    unit->texts.items[0] = buf_finish(&out, arena);
}

static Status compile_in(Arena *arena, const char *folder, const Program *program, const char *arch,
                         Buf *binary, Buf *log, Error *error) {
    TranslationUnit unit = unit_make(arena, program, arch, &dialect);
    StringList command = compiler_command(arena);
    flags_append(arena, fixed_flags, &command);
    if (unit.symbols.count > 0) {
        describe_symbols(arena, &unit);
        flags_append(arena, pruning_flags, &command);
    }
    TRY(write_unit(arena, &unit, folder, error));
    unit_add_flags(arena, program->source, &command);
    const char *object = path_join(arena, folder, "hs_main.so");
    const char *main_file = path_join(arena, folder, unit.names.items[0]);
    flags_append(arena, (const char *[]){main_file, "-lgcc", "-o", object, NULL}, &command);
    TRY(run(arena, command, log, error));
    bool read = file_read(object, BINARY_LIMIT_BYTES, binary, error) == STATUS_OK;
    symbols_append_table(binary, &unit.symbols);
    return read ? STATUS_OK : STATUS_FAILED;
}

Status toolchain_compile(const Program *program, const char *arch, Buf *binary, Buf *log,
                         Error *error) {
    const char *folder = NULL;
    TRY(scratch_enter(&folder, error));
    Arena arena = {0};
    Status status = compile_in(&arena, folder, program, arch, binary, log, error);
    arena_free(&arena);
    scratch_leave();
    return status;
}
