/* Graphs, the gate and events. */
#include "worker/backends/gpu/runtime.h"
#include "worker/device/builtins.h"

#include <stdlib.h>

struct Graph {
    hipGraph_t recorded;
    hipGraphExec_t ready;
};

struct Event {
    hipEvent_t handle;
};

/* After this many gates in a row have given up before their launch returned, launches are taken to
 * block, as they do under a profiler or a sanitizer, and a gate would only waste time. */
enum { MAX_MISSED_GATES = 2 };

static struct {
    Function *function;
    void *on_host; /* the last ticket that was let through */
    void *on_device;
    int32_t ticket;
    int missed;
} gate;

Status backend_graph_begin(Error *error) {
    /* Relaxed, since a vendor library may allocate or load a kernel on the way. */
    return gpu_check(gpu.hipStreamBeginCapture(gpu.stream, hipStreamCaptureModeRelaxed),
                     "recording a graph", error);
}

Status backend_graph_end(Graph **graph, Error *error) {
    Graph *made = mem_alloc(1, sizeof *made);
    hipError_t result = gpu.hipStreamEndCapture(gpu.stream, &made->recorded);
    if (result == hipSuccess) {
        result = gpu.hipGraphInstantiateWithFlags(&made->ready, made->recorded, 0);
    }
#if HAS_GRAPH_UPLOAD
    result = result == hipSuccess ? gpu.hipGraphUpload(made->ready, gpu.stream) : result;
#endif
    if (result == hipSuccess) {
        *graph = made;
    } else {
        backend_graph_free(made);
    }
    return gpu_check(result, "making a graph", error);
}

Status backend_graph_launch(Graph *graph, Error *error) {
    return gpu_check(gpu.hipGraphLaunch(graph->ready, gpu.stream), "replaying a graph", error);
}

void backend_graph_free(Graph *graph) {
    if (graph->ready != NULL) {
        /* Some versions of ROCm do not wait for a graph that is still queued. */
        (void)gpu.hipStreamSynchronize(gpu.stream);
        (void)gpu.hipGraphExecDestroy(graph->ready);
    }
    if (graph->recorded != NULL) {
        (void)gpu.hipGraphDestroy(graph->recorded);
    }
    free(graph);
}

static Status gate_make(Error *error) {
    const char *what = "making the gate";
    TRY(gpu_check(gpu.hipHostMalloc(&gate.on_host, sizeof gate.ticket,
                                    hipHostMallocMapped | hipHostMallocCoherent),
                  what, error));
    TRY(backend_gate_open(error));
    hipDeviceptr_t address = gpu_address(NULL);
    TRY(gpu_check(gpu.hipHostGetDevicePointer(&address, gate.on_host, 0), what, error));
    gate.on_device = gpu_pointer(address);
    Module *module = NULL;
    TRY(builtins_load(SUPPORT_GATE, &module, error));
    FunctionResources resources;
    return backend_find(module, "gate_wait", &gate.function, &resources, error);
}

Status backend_gate_hold(Error *error) {
    if (gate.function == NULL && gate_make(error) != STATUS_OK) {
        return STATUS_FAILED;
    }
    if (gate.missed == MAX_MISSED_GATES) {
        return STATUS_OK;
    }
    gate.ticket = (int32_t)((uint32_t)gate.ticket + 1);
    Arg args[] = {{.kind = ARG_BUFFER}, {.kind = ARG_I32, .integer = gate.ticket}};
    Launch launch = {.grid = {1, 1, 1},
                     .block = {1, 1, 1},
                     .cluster = {1, 1, 1},
                     .args = {args, COUNT_OF(args), COUNT_OF(args)}};
    TRY(backend_launch(gate.function, &launch, &gate.on_device, error));
    gate.missed = gpu.hipStreamQuery(gpu.stream) == hipSuccess ? gate.missed + 1 : 0;
    return STATUS_OK;
}

Status backend_gate_open(Error *error) {
    (void)error;
    __atomic_store_n((int32_t *)gate.on_host, gate.ticket, __ATOMIC_SEQ_CST);
    return STATUS_OK;
}

void gate_close(void) {
    if (gate.on_host != NULL) {
        (void)gpu.hipHostFree(gate.on_host);
    }
}

Status backend_event_make(Event **event, Error *error) {
#ifdef hipEventDisableSystemFence
    /* Otherwise an event writes the caches back, inside the time. */
    const unsigned flags = hipEventDisableSystemFence;
#else
    const unsigned flags = hipEventDefault;
#endif
    hipEvent_t handle = NULL;
    TRY(gpu_check(gpu.hipEventCreateWithFlags(&handle, flags), "making an event", error));
    *event = mem_alloc(1, sizeof **event);
    (*event)->handle = handle;
    return STATUS_OK;
}

Status backend_event_record(Event *event, Error *error) {
    return gpu_check(gpu.hipEventRecord(event->handle, gpu.stream), "the GPU reports", error);
}

Status backend_event_elapsed_us(Event *start, Event *end, double *elapsed_us, Error *error) {
    float elapsed_ms = 0;
    hipError_t result = gpu.hipEventSynchronize(end->handle);
    if (result == hipSuccess) {
        result = gpu.hipEventElapsedTime(&elapsed_ms, start->handle, end->handle);
    }
    *elapsed_us = 1e3 * (double)elapsed_ms;
    return gpu_check(result, "the GPU reports", error) == STATUS_OK ? STATUS_OK : STATUS_FAILED;
}

void backend_event_free(Event *event) {
    (void)gpu.hipEventDestroy(event->handle);
    free(event);
}
