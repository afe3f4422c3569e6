/* Runs problems through libhipsweep as harshly as a program might, for test/support/bundles.py.
 *
 * usage: run_bundle-BACKEND BUNDLE DEVICE
 *
 * It answers first for hipsweep_open, and then each line "OP PARAMETERS OFFSET", with a line of the
 * status and then the plan or the message. Inputs are the doubles of the files NAME.f64. Each of
 * several threads has its own stream and outputs. Tensors lie OFFSET bytes past an aligned address,
 * or with -1 all at one address. Every other thread goes through a graph. Thread T writes
 * NAME.T.f64. Plans are made during captures too, unless PLAN_BEFORE_CAPTURE is set. */
#include "bare_gpu.h"
#include "core/dtype.h"
#include "runtime/hipsweep.h"

#include <pthread.h>

enum { THREADS = 4, MAX_TENSORS = 16, CALLS = 2, NOT_A_NUMBER = 0xff };

typedef struct {
    size_t number;
    void *stream;
    void *graph;
    char *allocations[MAX_TENSORS];
    void *tensors[MAX_TENSORS];
    char *workspace;
    const HipsweepPlan *plan;
    HipsweepStatus status;
    char message[2048];
} Caller;

static HipsweepBundle *bundle;
static char op[64], parameters[4096];
static long offset;

static void note(Caller *caller, HipsweepStatus status) {
    if (status != HIPSWEEP_OK) {
        caller->status = status;
        snprintf(caller->message, sizeof caller->message, "%s", hipsweep_message());
    }
}

static void in_threads(Caller *callers, void *(*step)(void *)) {
    pthread_t threads[THREADS];
    for (size_t i = 0; i < THREADS; i++) {
        require(pthread_create(&threads[i], NULL, step, &callers[i]) == 0, "starting a thread");
    }
    for (size_t i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
    }
}

/* Whichever thread comes first loads the kernel, in the middle of a capture. */
static void *make_plan(void *context) {
    Caller *caller = context;
    gpu_use();
    gpu_begin_capture(caller->stream);
    note(caller, hipsweep_plan(bundle, op, parameters, &caller->plan));
    gpu_free_graph(gpu_end_capture(caller->stream));
    return NULL;
}

static void call(Caller *caller) {
    for (int i = 0; i < CALLS; i++) {
        note(caller,
             hipsweep_run(caller->plan, caller->tensors, caller->workspace, caller->stream));
    }
}

static void *capture(void *context) {
    Caller *caller = context;
    if (HAS_GPU && caller->number % 2 == 1) {
        gpu_use();
        gpu_begin_capture(caller->stream);
        call(caller);
        caller->graph = gpu_end_capture(caller->stream);
    }
    return NULL;
}

/* A thread that calls directly has no current GPU yet. */
static void *run(void *context) {
    Caller *caller = context;
    if (caller->graph == NULL) {
        call(caller);
    } else {
        gpu_use();
        gpu_replay(caller->graph, CALLS, caller->stream);
        gpu_free_graph(caller->graph);
    }
    return NULL;
}

static void transfer(const Caller *caller, size_t position, bool is_output) {
    const HipsweepTensor *tensor = &caller->plan->tensors[position];
    char path[256];
    snprintf(path, sizeof path, is_output ? "%s.%zu.f64" : "%s.f64", tensor->name, caller->number);
    FILE *file = fopen(path, is_output ? "wb" : "rb");
    Dtype type = DTYPE_F32;
    char *host = malloc(tensor->bytes);
    require(file != NULL && host != NULL && dtype_parse(tensor->type, &type), path);
    if (is_output) {
        gpu_download(host, caller->tensors[position], tensor->bytes, caller->stream);
    }
    for (int64_t i = 0; i < dtype_array_count(type, (int64_t)tensor->bytes); i++) {
        double value = is_output ? dtype_load(type, host, i) : 0;
        require((is_output ? fwrite(&value, sizeof value, 1, file)
                           : fread(&value, sizeof value, 1, file)) == 1,
                path);
        dtype_store(type, value, host, i);
    }
    if (!is_output) {
        gpu_upload(caller->tensors[position], host, tensor->bytes, caller->stream);
    }
    fclose(file);
    free(host);
}

static char *spoilt_memory(const Caller *caller, size_t bytes) {
    char *memory = gpu_alloc(bytes);
    gpu_set(memory, NOT_A_NUMBER, bytes, caller->stream);
    return memory;
}

/* All read the inputs of the first. */
static void set_up(Caller *caller, const Caller *first) {
    const HipsweepPlan *plan = caller->plan;
    require(plan->tensor_count <= MAX_TENSORS, "few tensors");
    size_t skipped = offset < 0 ? 0 : (size_t)offset;
    for (size_t i = 0; i < plan->tensor_count; i++) {
        const HipsweepTensor *tensor = &plan->tensors[i];
        if (tensor->bytes == 0 || (caller != first && !tensor->is_written)) {
            caller->tensors[i] = first->tensors[tensor->bytes > 0 ? i : 0];
            continue;
        }
        caller->allocations[i] = spoilt_memory(caller, skipped + tensor->bytes);
        caller->tensors[i] = offset < 0 ? first->allocations[0] : caller->allocations[i] + skipped;
        if (!tensor->is_written) {
            transfer(caller, i, false);
        }
    }
    if (plan->workspace_bytes > 0) {
        caller->workspace = spoilt_memory(caller, plan->workspace_bytes);
    }
}

static void finish(const Caller *caller) {
    const HipsweepPlan *plan = caller->plan;
    gpu_wait(caller->stream);
    for (size_t i = 0; i < plan->tensor_count && offset >= 0; i++) {
        if (plan->tensors[i].bytes > 0 && plan->tensors[i].is_written) {
            transfer(caller, i, true);
        }
    }
}

static void release(const Caller *caller) {
    for (size_t i = 0; i <= MAX_TENSORS; i++) {
        char *memory = i < MAX_TENSORS ? caller->allocations[i] : caller->workspace;
        if (memory != NULL) {
            gpu_free(memory);
        }
    }
}

static void answer(void *const *streams) {
    Caller callers[THREADS];
    for (size_t i = 0; i < THREADS; i++) {
        callers[i] = (Caller){.number = i, .stream = streams[i]};
    }
    if (getenv("PLAN_BEFORE_CAPTURE") != NULL) {
        (void)hipsweep_plan(bundle, op, parameters, &callers[0].plan);
    }
    in_threads(callers, make_plan);
    const HipsweepPlan *plan = callers[0].plan;
    for (size_t i = 0; i < THREADS && plan != NULL; i++) {
        require(callers[i].plan == plan, "all threads get one plan");
        set_up(&callers[i], callers);
    }
    if (plan != NULL) {
        in_threads(callers, capture);
        in_threads(callers, run);
    }
    const Caller *worst = callers;
    for (size_t i = 0; i < THREADS; i++) {
        worst = callers[i].status > worst->status ? &callers[i] : worst;
        if (plan != NULL) {
            finish(&callers[i]);
        }
    }
    for (size_t i = 0; i < THREADS; i++) {
        release(&callers[i]);
    }
    if (plan == NULL || worst->status != HIPSWEEP_OK) {
        printf("%d\t%s\n", worst->status, worst->message);
    } else {
        printf("0\t%s\t%s\t%s\t%d\n", plan->case_name, plan->kernel, plan->config,
               plan->is_library_pick);
    }
}

int main(int argc, char **argv) {
    require(argc == 3, "usage: run_bundle BUNDLE DEVICE");
    setvbuf(stdout, NULL, _IOLBF, 0);
    HipsweepStatus status = hipsweep_open(argv[1], (int)strtol(argv[2], NULL, 10), &bundle);
    printf("%d\t%s", status, hipsweep_message());
    for (size_t i = 0; hipsweep_case(bundle, i) != NULL; i++) {
        printf("%s%s", i == 0 ? "" : "\t", hipsweep_case(bundle, i)->name);
    }
    printf("\n");
    if (status != HIPSWEEP_OK) {
        return 0;
    }
    gpu_use();
    void *streams[THREADS];
    for (size_t i = 0; i < THREADS; i++) {
        streams[i] = gpu_stream();
    }
    for (char bytes[32]; scanf("%63s %4095s %31s", op, parameters, bytes) == 3;) {
        offset = strtol(bytes, NULL, 10);
        answer(streams);
    }
    hipsweep_close(bundle);
    return 0;
}
