/* Runs the layer of sweep.yaml on ones, through a bundle.
 *
 * usage: layer BUNDLE TOKENS */
#include <hipsweep.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef USE_CUDA
#include <cuda_runtime_api.h>
#define GPU(name) cuda##name
#else
#include <hip/hip_runtime_api.h>
#define GPU(name) hip##name
#endif

static void check(GPU(Error_t) result) {
    if (result != GPU(Success)) {
        fprintf(stderr, "%s\n", GPU(GetErrorString)(result));
        exit(1);
    }
}

static void *ones(size_t bytes) {
    float *on_host = malloc(bytes);
    void *on_gpu = NULL;
    for (size_t i = 0; i < bytes / sizeof(float); i++) {
        on_host[i] = 1;
    }
    check(GPU(Malloc)(&on_gpu, bytes));
    check(GPU(Memcpy)(on_gpu, on_host, bytes, GPU(MemcpyHostToDevice)));
    free(on_host);
    return on_gpu;
}

static HipsweepStatus run_layer(HipsweepBundle *bundle, long tokens) {
    char problem[128];
    snprintf(problem, sizeof problem, "m=256,n=%ld,k=512,trans_a=T,dtype=f32", tokens);
    const HipsweepPlan *plan = NULL;
    HipsweepStatus status = hipsweep_plan(bundle, "gemm", problem, &plan);
    if (status != HIPSWEEP_OK) {
        return status;
    }

    /* A GEMM's tensors are a, b, c, d, bias, scale_a and scale_b. */
    void *a = ones(plan->tensors[0].bytes);
    void *b = ones(plan->tensors[1].bytes);
    void *d = ones(plan->tensors[3].bytes);
    void *tensors[] = {a, b, NULL, d, NULL, NULL, NULL};
    void *workspace = NULL;
    check(GPU(Malloc)(&workspace, plan->workspace_bytes));

    status = hipsweep_run(plan, tensors, workspace, NULL);
    if (status == HIPSWEEP_OK) {
        float first = 0;
        check(GPU(Memcpy)(&first, d, sizeof first, GPU(MemcpyDeviceToHost)));
        printf("%s %s gives %g\n", plan->kernel, plan->config, first);
    }
    check(GPU(Free)(a));
    check(GPU(Free)(b));
    check(GPU(Free)(d));
    check(GPU(Free)(workspace));
    return status;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "usage: layer BUNDLE TOKENS\n");
        return 2;
    }
    HipsweepBundle *bundle = NULL;
    HipsweepStatus status = hipsweep_open(argv[1], 0, &bundle);
    if (status == HIPSWEEP_OK) {
        status = run_layer(bundle, strtol(argv[2], NULL, 10));
    }
    if (status == HIPSWEEP_NOT_COVERED) {
        printf("a real program would now call its default: %s\n", hipsweep_message());
    } else if (status != HIPSWEEP_OK) {
        fprintf(stderr, "%s\n", hipsweep_message());
    }
    hipsweep_close(bundle);
    return status == HIPSWEEP_OK || status == HIPSWEEP_NOT_COVERED ? 0 : 1;
}
