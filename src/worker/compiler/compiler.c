#include "worker/compiler/compiler.h"

#include "compile/cache.h"
#include "compile/log.h"
#include "compile/protocol.h"
#include "compile/scratch.h"
#include "kernel/adapt.h"
#include "kernel/source.h"
#include "util/child.h"
#include "util/host.h"
#include "worker/backend.h"

#include <malloc.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

/* A rank or a worker that has to wait for a core leaves its GPU idle. */
enum { NICENESS = 10 };

/* Adapting goes by the look of a source, so one that it spoils is compiled as it was written. If
 * that fails too, the first errors are the ones about its kernels. */
static Status compile_adapted(const Program *program, const char *arch, bool *is_adapted,
                              Buf *binary, Buf *log, Error *error) {
    Arena arena = {0};
    Source source;
    Program adapted = {&source, program->macros, program->key};
    *is_adapted = source_adapt(&arena, program, backend_name, false, &source);
    Status status = toolchain_compile(*is_adapted ? &adapted : program, arch, binary, log, error);
    Buf other_log = {0};
    if (*is_adapted && status == STATUS_BAD_INPUT &&
        toolchain_compile(program, arch, binary, &other_log, &(Error){0}) == STATUS_OK) {
        buf_clear(log);
        buf_add_text(log, buf_text(&other_log));
        status = STATUS_OK;
    }
    buf_free(&other_log);
    arena_free(&arena);
    return status;
}

/* Leaves `binary` empty unless it succeeds. */
static Status compile(const Program *program, const char *arch, bool stores, Buf *binary, Buf *log,
                      Error *error) {
    bool is_adapted = false;
    Status status = compile_adapted(program, arch, &is_adapted, binary, log, error);
    if (status != STATUS_OK) {
        buf_clear(binary);
    }
    if (status == STATUS_BAD_INPUT && compile_log_blames_machine(buf_text(log))) {
        status = STATUS_FAILED;
    }
    /* A header that was edited during the run must not get into the cache under its old key. */
    if (stores && (status == STATUS_OK || status == STATUS_BAD_INPUT) &&
        source_matches_disk(program->source)) {
        cache_store(&program->key, is_adapted, binary, log);
    }
    return status;
}

typedef struct {
    Source source;
    Program program;
    const char *arch;
    bool has_our_key; /* false on a node whose compiler is not the one that the key names */
    bool ignores_claims;
} CompileRequest;

static CompileAnswer fulfil(const CompileRequest *request, Buf *binary, Buf *log) {
    const Digest *key = &request->program.key;
    if (cache_load(key, binary, log)) {
        return ANSWER_CACHED;
    }
    if (!cache_claim(key) && !request->ignores_claims) {
        return ANSWER_CLAIMED;
    }
    Error error = {{0}};
    if (compile(&request->program, request->arch, request->has_our_key, binary, log, &error) ==
        STATUS_FAILED) {
        buf_printf(log, "%s\n", error.text);
    }
    cache_drop_claim(key);
    return ANSWER_COMPILED;
}

static Status answer(const Buf *message, const char *identity, Buf *reply, Error *error) {
    Arena arena = {0};
    WireReader in = wire_reader(message->data, message->size);
    CompileRequest request = {.program = {.source = &request.source, .key = wire_get_digest(&in)}};
    request.arch = wire_get_text(&in, &arena);
    request.has_our_key = strcmp(wire_get_text(&in, &arena), identity) == 0;
    request.program.macros = wire_get_text(&in, &arena);
    request.ignores_claims = wire_get_int(&in) != 0;
    source_read(&in, &arena, &request.source);
    if (!in.damaged) {
        Buf binary = {0};
        Buf log = {0};
        double start_s = host_now_s();
        CompileAnswer kind = fulfil(&request, &binary, &log);
        wire_put_int(reply, kind);
        wire_put_real(reply, kind == ANSWER_COMPILED ? host_now_s() - start_s : 0);
        wire_put_bytes(reply, buf_text(&binary), binary.size);
        wire_put_text(reply, buf_text(&log));
        buf_free(&binary);
        buf_free(&log);
    }
    arena_free(&arena);
    return in.damaged ? error_set(error, STATUS_FAILED, "a damaged request") : STATUS_OK;
}

static void prepare_process(void) {
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
    /* A limit on file sizes is then an error to the cache, like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
#ifdef M_TRIM_THRESHOLD
    /* A compiler frees all its memory after each program; keeping it saves faulting it in again. */
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
#endif
    scratch_sweep();
}

Status compiler_serve(Error *error) {
    prepare_process();
    Arena arena = {0};
    Buf message = {0};
    Buf reply = {0};
    const char *identity = "";
    Status status = toolchain_identify(&arena, &identity, error);
    wire_put_int(&reply, status);
    wire_put_text(&reply, status == STATUS_OK ? identity : error->text);
    bool has_parent = parent_send(&reply);
    while (has_parent && status == STATUS_OK && parent_receive(&message)) {
        buf_clear(&reply);
        status = answer(&message, identity, &reply, error);
        has_parent = status == STATUS_OK && parent_send(&reply);
    }
    buf_free(&message);
    buf_free(&reply);
    arena_free(&arena);
    return status;
}
