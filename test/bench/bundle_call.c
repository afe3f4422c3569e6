/* The host's time for a call through libhipsweep, beside that of its bare launches.
 *
 * usage: bundle_call-BACKEND BUNDLE OP PARAMETERS...
 *
 * The bare launches are read back from a graph of the call, so they have the same kernels and
 * arguments, with tensor maps already encoded. It prints a line of microseconds for each problem.
 */
#include "../support/bare_gpu.h"
#include "runtime/hipsweep.h"

#include <time.h>

enum { MAX_TENSORS = 16, MAX_LAUNCHES = 8, BATCH = 100, BATCHES = 101 };

#ifdef HIPSWEEP_WORKER_CUDA
typedef CUgraphNode hipGraphNode_t;
typedef CUgraphNodeType hipGraphNodeType;
#define hipGraphGetNodes cuGraphGetNodes
#define hipGraphNodeGetType cuGraphNodeGetType
#define hipGraphNodeTypeKernel CU_GRAPH_NODE_TYPE_KERNEL

typedef struct {
    __typeof__(cuLaunchKernelEx) *launch;
    CUDA_KERNEL_NODE_PARAMS node;
    CUlaunchConfig config;
    CUlaunchAttribute cluster;
} Bare;

static void read_node(hipGraphNode_t node, void *stream, Bare *bare) {
    const CUDA_KERNEL_NODE_PARAMS *it = &bare->node;
    bare->launch = FUNCTION(cuLaunchKernelEx);
    bare->cluster.id = CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION;
    CALL(cuGraphKernelNodeGetParams, node, &bare->node);
    CALL(cuGraphKernelNodeGetAttribute, node, bare->cluster.id, &bare->cluster.value);
    bare->config = (CUlaunchConfig){it->gridDimX,       it->gridDimY,
                                    it->gridDimZ,       it->blockDimX,
                                    it->blockDimY,      it->blockDimZ,
                                    it->sharedMemBytes, stream,
                                    &bare->cluster,     bare->cluster.value.clusterDim.x > 0};
}

static hipError_t launch(const Bare *bare) {
    return bare->launch(&bare->config, bare->node.func, bare->node.kernelParams, NULL);
}
#else
typedef struct {
    __typeof__(hipModuleLaunchKernel) *launch;
    hipKernelNodeParams node;
    hipStream_t stream;
} Bare;

static void read_node(hipGraphNode_t node, void *stream, Bare *bare) {
    bare->launch = FUNCTION(hipModuleLaunchKernel);
    bare->stream = stream;
    CALL(hipGraphKernelNodeGetParams, node, &bare->node);
}

static hipError_t launch(const Bare *bare) {
    const hipKernelNodeParams *it = &bare->node;
    return bare->launch(it->func, it->gridDim.x, it->gridDim.y, it->gridDim.z, it->blockDim.x,
                        it->blockDim.y, it->blockDim.z, it->sharedMemBytes, bare->stream,
                        it->kernelParams, it->extra);
}
#endif

typedef struct {
    HipsweepBundle *bundle;
    const char *op, *parameters;
    const HipsweepPlan *plan;
    void *tensors[MAX_TENSORS];
    void *workspace, *stream;
    Bare bare[MAX_LAUNCHES];
    size_t launches;
} Bench;

static void call_bare(Bench *bench) {
    for (size_t i = 0; i < bench->launches; i++) {
        require(launch(&bench->bare[i]) == hipSuccess, "a bare launch");
    }
}

static void call_plan(Bench *bench) {
    HipsweepStatus status =
        hipsweep_run(bench->plan, bench->tensors, bench->workspace, bench->stream);
    require(status == HIPSWEEP_OK, hipsweep_message());
}

static void look_up(Bench *bench) {
    HipsweepStatus status =
        hipsweep_plan(bench->bundle, bench->op, bench->parameters, &bench->plan);
    require(status == HIPSWEEP_OK, hipsweep_message());
}

static void call_by_text(Bench *bench) {
    look_up(bench);
    call_plan(bench);
}

static double now_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e6 * (double)now.tv_sec + (double)now.tv_nsec / 1e3;
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void *zeros(const Bench *bench, size_t bytes) {
    void *memory = gpu_alloc(bytes + 1);
    gpu_set(memory, 0, bytes + 1, bench->stream);
    return memory;
}

/* A vendor's launches may depend on more than the graph shows, so they are not repeated. */
static void find_bare_launches(Bench *bench) {
    gpu_begin_capture(bench->stream);
    call_plan(bench);
    hipGraphNode_t nodes[MAX_LAUNCHES];
    size_t count = MAX_LAUNCHES;
    CALL(hipGraphGetNodes, gpu_end_capture(bench->stream), nodes, &count);
    for (size_t i = 0; i < count && bench->plan->alignment < 256; i++) {
        hipGraphNodeType type = hipGraphNodeTypeKernel;
        CALL(hipGraphNodeGetType, nodes[i], &type);
        if (type == hipGraphNodeTypeKernel) {
            read_node(nodes[i], bench->stream, &bench->bare[bench->launches++]);
        }
    }
}

/* A batch fits the stream's queue, so the host never waits for the GPU within one. */
static void measure(Bench *bench) {
    double start_us = now_us();
    look_up(bench);
    double first_us = now_us() - start_us;
    require(bench->plan->tensor_count <= MAX_TENSORS, "few tensors");
    for (size_t i = 0; i < bench->plan->tensor_count; i++) {
        bench->tensors[i] = zeros(bench, bench->plan->tensors[i].bytes);
    }
    bench->workspace = zeros(bench, bench->plan->workspace_bytes);
    find_bare_launches(bench);
    void (*const ways[])(Bench *) = {call_bare, call_plan, call_by_text};
    double times_us[3][BATCHES];
    for (size_t batch = 0; batch < BATCHES; batch++) {
        for (size_t way = 0; way < 3; way++) {
            gpu_wait(bench->stream);
            start_us = now_us();
            for (size_t i = 0; i < BATCH; i++) {
                ways[way](bench);
            }
            times_us[way][batch] = (now_us() - start_us) / BATCH;
        }
    }
    gpu_wait(bench->stream);
    printf("%s\t%s\t%zu\t%.0f", bench->plan->kernel, bench->parameters, bench->launches, first_us);
    for (size_t way = 0; way < 3; way++) {
        qsort(times_us[way], BATCHES, sizeof(double), compare);
        printf("\t%.2f", times_us[way][BATCHES / 2]);
    }
    printf("\n");
}

int main(int argc, char **argv) {
    require(argc > 3, "usage: bundle_call BUNDLE OP PARAMETERS...");
    HipsweepBundle *bundle = NULL;
    HipsweepStatus status = hipsweep_open(argv[1], 0, &bundle);
    require(status == HIPSWEEP_OK, hipsweep_message());
    gpu_use();
    printf("kernel\tproblem\tlaunches\tfirst_plan_us\tbare_us\trun_us\tplan_and_run_us\n");
    for (int i = 3; i < argc; i++) {
        measure(&(Bench){
            .bundle = bundle, .op = argv[2], .parameters = argv[i], .stream = gpu_stream()});
    }
    hipsweep_close(bundle);
    return 0;
}
