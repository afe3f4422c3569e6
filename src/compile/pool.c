#include "compile/pool.h"

#include "compile/cache.h"
#include "compile/log.h"
#include "compile/protocol.h"
#include "compile/python_builds.h"
#include "compile/scratch.h"
#include "core/call_wire.h"
#include "core/platform.h"
#include "core/python.h"
#include "util/host.h"
#include "util/timeout_clock.h"

#include <math.h>
#include <search.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>
#include <sys/timerfd.h>
#include <unistd.h>

/* Sixteen processes loading a compiler from a cluster's file system can take minutes. */
static const double start_limit_s = 300;
/* How long a program that another process has claimed lets others go first. */
static const double deferral_s = 3;
static const int failed_starts_allowed = 3;

typedef struct CompileJob {
    Build build; /* first, so that a Build's address is its job's */
    Program program;
    Arena arena;
    size_t users;
    struct JobQueue *queue; /* NULL once it is running or done */
    TAILQ_ENTRY(CompileJob) link;
    double deferred_at_s; /* 0 if it never was */
    bool has_crashed;
} CompileJob;

TAILQ_HEAD(JobQueue, CompileJob);

typedef struct {
    Child child;
    bool ready; /* it has said that it can compile */
    CompileJob *job;
    double deadline_s; /* for being ready, or for the job */
} Compiler;

struct CompilePool {
    Arena arena;
    const char *path;
    const char *arch;
    const char *identity;
    double timeout_s;
    void *jobs; /* a tsearch tree by key */
    struct JobQueue waiting;
    struct JobQueue deferred;
    size_t queued; /* in those two; and until the next poll, in `for_python` */
    Compiler *compilers;
    size_t compiler_count;
    int failed_starts; /* in a row */
    const char *disk_fault;
    int timer; /* wakes the owner's poll when there is something to do */
    CompileTotals totals;
    PythonBuilds python;
    struct JobQueue for_python; /* not yet sent */
};

static Status start_compiler(Compiler *compiler, const char *path, Error *error) {
    compiler->deadline_s = timeout_clock_s() + start_limit_s;
    return child_start(&compiler->child, (const char *[]){path, "compile", NULL}, NULL, error);
}

static void stop_compiler(Compiler *compiler) {
    child_stop(&compiler->child);
    *compiler = (Compiler){0};
}

static Status read_identity(Arena *arena, const Buf *message, const char **identity, Error *error) {
    WireReader in = wire_reader(message->data, message->size);
    Status status = wire_get_int(&in) == STATUS_OK ? STATUS_OK : STATUS_FAILED;
    *identity = wire_get_text(&in, arena);
    return status == STATUS_OK ? status : error_set(error, status, "%s", *identity);
}

static bool is_lost(const Compiler *compiler) {
    bool is_idle = compiler->ready && compiler->job == NULL;
    return compiler->child.ended || (!is_idle && timeout_clock_s() > compiler->deadline_s);
}

static Status describe_failed_start(Arena *arena, const Compiler *compiler, Error *error) {
    const Child *child = &compiler->child;
    return error_set(error, STATUS_FAILED, "the compiler process %s while starting%s%s",
                     child->ended ? child_describe_end(child, arena) : "hung",
                     child->log.size > 0 ? ": " : "", buf_text(&child->log));
}

Status compile_identify(Arena *arena, Device *device, Error *error) {
    const char *path = NULL;
    Compiler compiler = {0};
    TRY(worker_path(arena, device->backend, &path, error));
    TRY(start_compiler(&compiler, path, error));
    Buf message = {0};
    bool has_started = child_await(&compiler.child, &message, compiler.deadline_s);
    Status status = has_started ? read_identity(arena, &message, &device->compiler, error)
                                : describe_failed_start(arena, &compiler, error);
    buf_free(&message);
    stop_compiler(&compiler);
    return status;
}

Status compile_pool_start(const CompileOptions *options, CompilePool **pool, Error *error) {
    CompilePool *made = mem_alloc(1, sizeof *made);
    made->timer = timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC | TFD_NONBLOCK);
    Status status = made->timer < 0
                        ? error_from_errno(error, "cannot make a timer")
                        : worker_path(&made->arena, options->device->backend, &made->path, error);
    if (status != STATUS_OK) {
        compile_pool_stop(made);
        return status;
    }
    made->arch = arena_strdup(&made->arena, options->device->arch);
    made->identity = arena_strdup(&made->arena, options->device->compiler);
    made->timeout_s = options->timeout_s;
    made->compiler_count = options->jobs > 0 ? options->jobs : (size_t)host_core_count();
    made->compilers = ARENA_NEW(&made->arena, Compiler, made->compiler_count);
    TAILQ_INIT(&made->waiting);
    TAILQ_INIT(&made->deferred);
    TAILQ_INIT(&made->for_python);
    made->python = (PythonBuilds){.device = python_describe_device(&made->arena, options->device),
                                  .jobs = made->compiler_count,
                                  .timeout_s = options->timeout_s};
    *pool = made;
    return STATUS_OK;
}

static void wake_after(CompilePool *pool, double seconds) {
    struct itimerspec when = {.it_value = host_timespec(fmin(fmax(seconds, 1e-6), 3600))};
    timerfd_settime(pool->timer, 0, &when, NULL);
}

/* To the end of `queue`, or with NULL out of the one that it is in. */
static void move_job(CompilePool *pool, CompileJob *job, struct JobQueue *queue) {
    if (job->queue != NULL) {
        TAILQ_REMOVE(job->queue, job, link);
        pool->queued--;
    }
    job->queue = queue;
    if (queue != NULL) {
        TAILQ_INSERT_TAIL(queue, job, link);
        pool->queued++;
    }
}

static int compare_jobs(const void *a, const void *b) {
    return strcmp(((const CompileJob *)a)->program.key.hex,
                  ((const CompileJob *)b)->program.key.hex);
}

static void free_job(void *item) {
    CompileJob *job = item;
    arena_free(&job->arena);
    free(job);
}

/* An empty binary is a compile error. */
static void finish_job(CompilePool *pool, CompileJob *job, Bytes binary, const char *log,
                       bool cached) {
    Build *build = &job->build;
    *build = (Build){.done = true, .cached = cached, .outcome = OUTCOME_OK, .reason = ""};
    build->log = compile_log_name_files(&job->arena, job->program.source, log);
    if (binary.size > 0) {
        build->binary = (Bytes){arena_copy(&job->arena, binary.data, binary.size, 1), binary.size};
    } else {
        build->outcome = OUTCOME_COMPILE_ERROR;
        build->reason = compile_log_reason(&job->arena, build->log);
        if (pool->disk_fault == NULL) {
            pool->disk_fault = compile_log_disk_fault(log);
        }
    }
    *(cached ? &pool->totals.cached : &pool->totals.compiled) += 1;
}

static bool finish_from_cache(CompilePool *pool, CompileJob *job) {
    Buf binary = {0};
    Buf log = {0};
    bool found = cache_load(&job->program.key, &binary, &log);
    if (found) {
        finish_job(pool, job, (Bytes){binary.data, binary.size}, buf_text(&log), true);
    }
    buf_free(&binary);
    buf_free(&log);
    return found;
}

const Build *compile_pool_request(CompilePool *pool, const Program *program) {
    CompileJob *const *known = tfind(&(CompileJob){.program = *program}, &pool->jobs, compare_jobs);
    CompileJob *job = known != NULL ? *known : mem_alloc(1, sizeof *job);
    job->users++;
    if (known == NULL) {
        job->build = (Build){.reason = "", .log = ""};
        job->program = *program;
        job->program.macros = arena_strdup(&job->arena, program->macros);
        if (tsearch(job, &pool->jobs, compare_jobs) == NULL) {
            abort(); /* out of memory, as in mem_alloc */
        }
        bool is_python = program_is_python(program);
        if (is_python ? !python_builds_recall(&pool->python, program, &job->build)
                      : !finish_from_cache(pool, job)) {
            move_job(pool, job, is_python ? &pool->for_python : &pool->waiting);
        }
        wake_after(pool, 0);
    }
    return &job->build;
}

void compile_pool_prioritize(CompilePool *pool, const Build *build) {
    CompileJob *job = (CompileJob *)build;
    if (job->queue == &pool->waiting) {
        TAILQ_REMOVE(&pool->waiting, job, link);
        TAILQ_INSERT_HEAD(&pool->waiting, job, link);
    }
}

void compile_pool_release(CompilePool *pool, const Build *build) {
    CompileJob *job = (CompileJob *)build;
    if (--job->users == 0) {
        move_job(pool, job, NULL);
        tdelete(job, &pool->jobs, compare_jobs);
        free_job(job);
    }
}

/* A compiler counts among its job's users, so that a job released meanwhile reaches the cache. */
static void assign(CompilePool *pool, Compiler *compiler, CompileJob *job) {
    move_job(pool, job, NULL);
    job->users++;
    compiler->job = job;
    compiler->deadline_s = timeout_clock_s() + pool->timeout_s;
    Buf request = {0};
    wire_put_digest(&request, &job->program.key);
    wire_put_text(&request, pool->arch);
    wire_put_text(&request, pool->identity);
    wire_put_text(&request, job->program.macros);
    wire_put_int(&request, job->deferred_at_s > 0);
    source_write(&request, job->program.source);
    buf_clear(&compiler->child.log);
    child_send(&compiler->child, &request);
    buf_free(&request);
}

static void take_reply(CompilePool *pool, Compiler *compiler, const Buf *message, Arena *arena) {
    CompileJob *job = compiler->job;
    WireReader in = wire_reader(message->data, message->size);
    CompileAnswer answer = (CompileAnswer)wire_get_below(&in, ANSWER_COUNT);
    pool->totals.compile_s += wire_get_real(&in);
    Bytes binary = wire_get_bytes(&in);
    const char *log = wire_get_text(&in, arena);
    if (answer == ANSWER_CLAIMED) {
        job->deferred_at_s = timeout_clock_s();
        move_job(pool, job, &pool->deferred);
    } else {
        finish_job(pool, job, binary, log, answer == ANSWER_CACHED);
    }
    compiler->job = NULL;
    compile_pool_release(pool, &job->build);
}

/* Kills a compiler, and clears up after it if it was at work. */
static void abandon(Compiler *compiler) {
    const CompileJob *job = compiler->job;
    stop_compiler(compiler);
    if (job != NULL) {
        cache_drop_claim(&job->program.key);
        scratch_sweep();
    }
}

static void fail_job(CompilePool *pool, const Compiler *compiler) {
    CompileJob *job = compiler->job;
    Arena *arena = &job->arena;
    const Child *child = &compiler->child;
    finish_job(pool, job, (Bytes){0}, buf_text(&child->log), false);
    const char *end = child->ended
                          ? child_describe_end(child, arena)
                          : arena_printf(arena, "did not finish in %g s (see --compile-timeout)",
                                         pool->timeout_s);
    bool has_output = child->log.size > 0;
    job->build.reason = arena_printf(arena, "the compiler %s%s%s", end, has_output ? ": " : "",
                                     has_output ? job->build.reason : "");
}

/* A compiler that dies may have run out of memory, so its program gets a second try. */
static void lose_job(CompilePool *pool, Compiler *compiler) {
    CompileJob *job = compiler->job;
    if (compiler->child.ended && !job->has_crashed) {
        job->has_crashed = true;
        move_job(pool, job, &pool->waiting);
    } else {
        fail_job(pool, compiler);
    }
    pool->totals.compile_s += timeout_clock_s() - (compiler->deadline_s - pool->timeout_s);
    abandon(compiler);
    compile_pool_release(pool, &job->build);
}

/* Fails if the compiler could not start. */
static Status collect(CompilePool *pool, Compiler *compiler, Error *error) {
    Arena arena = {0};
    Buf message = {0};
    Status status = STATUS_OK;
    bool has_output = child_receive(&compiler->child, &message);
    if (has_output && compiler->job != NULL) {
        take_reply(pool, compiler, &message, &arena);
    } else if (has_output) {
        const char *identity = NULL;
        status = read_identity(&arena, &message, &identity, error);
        compiler->ready = status == STATUS_OK;
        pool->failed_starts = compiler->ready ? 0 : pool->failed_starts;
    } else if (is_lost(compiler) && compiler->job != NULL) {
        lose_job(pool, compiler);
    } else if (is_lost(compiler)) {
        status = compiler->ready ? STATUS_OK : describe_failed_start(&arena, compiler, error);
        stop_compiler(compiler);
    }
    buf_free(&message);
    arena_free(&arena);
    return status;
}

/* With nothing else to do, compile a claimed program: the claiming process may be dead. */
static CompileJob *next_job(CompilePool *pool) {
    CompileJob *waiting = TAILQ_FIRST(&pool->waiting);
    CompileJob *deferred = TAILQ_FIRST(&pool->deferred);
    bool is_due = deferred != NULL && timeout_clock_s() - deferred->deferred_at_s > deferral_s;
    return waiting == NULL || is_due ? deferred : waiting;
}

/* A node that cannot hold so many compilers goes on with those that it has. */
static Status handle_failed_start(CompilePool *pool, Compiler *compiler, Status status) {
    stop_compiler(compiler);
    pool->failed_starts++;
    for (size_t i = 0; i < pool->compiler_count; i++) {
        if (pool->compilers[i].child.pid != 0) {
            return STATUS_OK;
        }
    }
    return pool->failed_starts < failed_starts_allowed ? STATUS_OK : status;
}

static Status start_more(CompilePool *pool, Error *error) {
    size_t running = 0;
    size_t starting = 0;
    for (size_t i = 0; i < pool->compiler_count; i++) {
        if (pool->compilers[i].child.pid != 0) {
            running++;
            starting += pool->compilers[i].ready ? 0 : 1;
        }
    }
    for (size_t i = 0; i < pool->compiler_count && starting < pool->queued; i++) {
        Compiler *compiler = &pool->compilers[i];
        if (compiler->child.pid != 0 ||
            (running > 0 && pool->failed_starts >= failed_starts_allowed)) {
            continue;
        }
        Status status = start_compiler(compiler, pool->path, error);
        if (status != STATUS_OK) {
            TRY(handle_failed_start(pool, compiler, status));
            continue;
        }
        running++;
        starting++;
    }
    return STATUS_OK;
}

static void set_timer(CompilePool *pool) {
    double deadline_s = INFINITY;
    for (size_t i = 0; i < pool->compiler_count; i++) {
        const Compiler *compiler = &pool->compilers[i];
        if (compiler->child.pid != 0 && (!compiler->ready || compiler->job != NULL)) {
            deadline_s = fmin(deadline_s, compiler->deadline_s);
        }
    }
    if (isinf(deadline_s)) {
        /* Work is queued but no compiler has started, so try again soon. */
        wake_after(pool, pool->queued > 0 ? 0.1 : deadline_s);
    } else {
        wake_after(pool, timeout_sleep_s(deadline_s));
    }
}

static void take_python_build(CompilePool *pool, const PythonBuild *got) {
    CompileJob *job =
        *(CompileJob **)tfind(&(CompileJob){.program.key = got->key}, &pool->jobs, compare_jobs);
    job->build = got->build;
    job->build.reason = arena_strdup(&job->arena, got->build.reason);
    job->build.log = arena_strdup(&job->arena, got->build.log);
    *(got->build.cached ? &pool->totals.cached : &pool->totals.compiled) += 1;
    pool->totals.compile_s += got->compile_s;
    compile_pool_release(pool, &job->build);
}

/* The server has its own queue, and counts among the users of each job in it. */
static Status poll_python(CompilePool *pool, Error *error) {
    for (CompileJob *job; (job = TAILQ_FIRST(&pool->for_python)) != NULL;) {
        TRY(python_builds_request(&pool->python, &job->program, error));
        move_job(pool, job, NULL);
        job->users++;
    }
    for (PythonBuild got;;) {
        TRY(python_builds_receive(&pool->python, &got, error));
        if (!got.build.done) {
            return STATUS_OK;
        }
        take_python_build(pool, &got);
    }
}

Status compile_pool_poll(CompilePool *pool, Error *error) {
    TRY(poll_python(pool, error));
    for (size_t i = 0; i < pool->compiler_count; i++) {
        Compiler *compiler = &pool->compilers[i];
        Status status = compiler->child.pid == 0 ? STATUS_OK : collect(pool, compiler, error);
        if (status != STATUS_OK) {
            TRY(handle_failed_start(pool, compiler, status));
        }
        if (compiler->ready && compiler->job == NULL && pool->queued > 0) {
            assign(pool, compiler, next_job(pool));
        }
    }
    if (pool->disk_fault != NULL) {
        return error_set(error, STATUS_FAILED, "cannot compile: %s; set TMPDIR to another folder",
                         pool->disk_fault);
    }
    TRY(start_more(pool, error));
    set_timer(pool);
    return STATUS_OK;
}

void compile_pool_watch(const CompilePool *pool, PollSet *set) {
    VEC_PUSH(NULL, *set, (struct pollfd){pool->timer, POLLIN, 0});
    child_watch(&pool->python.server, set);
    for (size_t i = 0; i < pool->compiler_count; i++) {
        child_watch(&pool->compilers[i].child, set);
    }
}

CompileTotals compile_pool_totals(const CompilePool *pool) {
    return pool->totals;
}

void compile_pool_stop(CompilePool *pool) {
    if (pool == NULL) {
        return;
    }
    /* All at once, since each takes a while to give its memory back. */
    for (size_t i = 0; i < pool->compiler_count; i++) {
        if (pool->compilers[i].child.pid != 0) {
            kill(-pool->compilers[i].child.pid, SIGKILL);
        }
    }
    for (size_t i = 0; i < pool->compiler_count; i++) {
        abandon(&pool->compilers[i]);
    }
    python_builds_stop(&pool->python);
    tdestroy(pool->jobs, free_job);
    if (pool->timer >= 0) {
        close(pool->timer);
    }
    arena_free(&pool->arena);
    free(pool);
}

Status compile_pool_wait(CompilePool *pool, const Build *build, Error *error) {
    PollSet set = {0};
    Status status = compile_pool_poll(pool, error);
    while (status == STATUS_OK && (build != NULL ? !build->done : pool->queued > 0)) {
        compile_pool_watch(pool, &set);
        poll_set_wait(&set, INFINITY);
        status = compile_pool_poll(pool, error);
    }
    free(set.items);
    return status;
}
