/* Work runs as soon as it is queued, unless a graph is being recorded or the gate is held. */
#include "core/signature.h"
#include "util/host.h"
#include "worker/backends/cpu/device.h"
#include "worker/backends/cpu/fault.h"
#include "worker/backends/cpu/grid.h"
#include "worker/host_work.h"

#include <stdlib.h>
#include <string.h>

static const double virtual_launch_us = 0.01;
static const double time_slice_us = 1000;

typedef enum { STEP_LAUNCH, STEP_COPY, STEP_SET, STEP_EVENT, STEP_GRAPH, STEP_HOST } StepKind;

typedef struct {
    StepKind kind;
    void *to;
    const void *from;
    size_t bytes;
    int byte;
    Event *event;
    const Graph *graph;
    Grid grid;
    HostWork host;
} Step;

struct Graph {
    VEC(Step) steps;
};

/* The virtual clock counts whole picoseconds, so that equal work reads exactly equal. */
struct Event {
    double host_s;
    int64_t virtual_ps;
};

static Graph *recording;
static Graph *held;
static int64_t virtual_ps;
/* A GPU falls idle when the host waits for the last work that it has queued. */
static int64_t idle_at_ps;

static void spend(double device_us) {
    virtual_ps += (int64_t)(device_us * 1e6 + 0.5);
}

static Status run_launch(const Grid *grid, Error *error) {
    if (cpu_is_broken()) {
        return error_set(error, STATUS_FAILED, "the device has gone bad (HIPSWEEP_CPU_BROKEN)");
    }
    if (grid->function->module->busy_us != NULL) {
        *grid->function->module->busy_us = (double)(virtual_ps - idle_at_ps) / 1e6;
    }
    double spent_us = cpu_settings.has_virtual_clock ? virtual_launch_us : 0;
    if (!fault_strike(grid->function->entry, &spent_us)) {
        spend(spent_us);
        return STATUS_OK;
    }
    Status status = grid_run(grid, &spent_us, error);
    spend(spent_us);
    return status;
}

static Status run_steps(const Step *steps, size_t count, Error *error) {
    for (size_t i = 0; i < count; i++) {
        const Step *step = &steps[i];
        if (step->kind == STEP_LAUNCH) {
            TRY(run_launch(&step->grid, error));
        } else if (step->kind == STEP_GRAPH) {
            TRY(run_steps(step->graph->steps.items, step->graph->steps.count, error));
        } else if (step->kind == STEP_HOST) {
            spend(cpu_settings.has_virtual_clock ? virtual_launch_us : 0);
            TRY(step->host.queue(&step->host, error));
        } else if (step->kind == STEP_EVENT) {
            spend(cpu_is_crowded() ? time_slice_us : 0);
            *step->event = (Event){cpu_settings.has_virtual_clock ? 0 : host_now_s(), virtual_ps};
        } else if (step->kind == STEP_COPY && step->bytes > 0) {
            memmove(step->to, step->from, step->bytes);
        } else if (step->bytes > 0) {
            memset(step->to, step->byte, step->bytes);
        }
    }
    return STATUS_OK;
}

static Status queue(const Step *step, Error *error) {
    Graph *later = recording != NULL ? recording : held;
    if (later == NULL) {
        return run_steps(step, 1, error);
    }
    VEC_PUSH(NULL, later->steps, *step);
    return STATUS_OK;
}

static Status check_can_wait(Error *error) {
    if (recording != NULL || held != NULL) {
        return error_set(error, STATUS_FAILED, "a wait for a stream that is %s would never end",
                         held != NULL ? "held" : "being recorded");
    }
    return STATUS_OK;
}

Status backend_wait(Error *error) {
    idle_at_ps = virtual_ps;
    return check_can_wait(error);
}

Status backend_copy(void *to, const void *from, int64_t bytes, Error *error) {
    return queue(&(Step){.kind = STEP_COPY, .to = to, .from = from, .bytes = (size_t)bytes}, error);
}

Status backend_upload(void *to, const void *from, int64_t bytes, Error *error) {
    TRY(backend_wait(error));
    return backend_copy(to, from, bytes, error);
}

Status backend_download(void *to, const void *from, int64_t bytes, Error *error) {
    return backend_upload(to, from, bytes, error);
}

Status backend_set(void *to, int byte, int64_t bytes, Error *error) {
    return queue(&(Step){.kind = STEP_SET, .to = to, .byte = byte, .bytes = (size_t)bytes}, error);
}

static bool fits(const int64_t size[3], const int64_t max[3], HsCpuIndex *index) {
    *index = (HsCpuIndex){(unsigned)size[0], (unsigned)size[1], (unsigned)size[2]};
    for (size_t i = 0; i < 3; i++) {
        if (size[i] < 1 || size[i] > max[i]) {
            return false;
        }
    }
    return true;
}

/* Why the device refuses the launch, or NULL. */
static const char *check_limits(const Launch *launch, Grid *grid) {
    int64_t static_bytes = grid->function->static_shared_bytes;
    HsCpuIndex cluster;
    if (!fits(launch->grid, (int64_t[]){INT32_MAX, 65535, 65535}, &grid->grid_size)) {
        return "its grid is empty or too large";
    }
    if (!fits(launch->block, (int64_t[]){GRID_MAX_THREADS, GRID_MAX_THREADS, 64},
              &grid->block_size) ||
        launch->block[0] * launch->block[1] * launch->block[2] > GRID_MAX_THREADS) {
        return "its block is empty or too large";
    }
    if (!fits(launch->cluster, (int64_t[]){1, 1, 1}, &cluster)) {
        return "the device has no clusters";
    }
    if (launch->shared_bytes < 0 || static_bytes > cpu_settings.max_static_shared_bytes ||
        launch->shared_bytes > cpu_settings.max_shared_bytes - static_bytes) {
        return "it needs too much shared memory";
    }
    return NULL;
}

static Status copy_constant(const Module *module, const Constant *constant, void *const *buffers,
                            Error *error) {
    const HsCpuSymbol *symbol = module_find_symbol(module, constant->name);
    if (symbol == NULL) {
        return error_set(error, STATUS_UNSUPPORTED, "there is no constant %s", constant->name);
    }
    TRY(signature_check_constant(constant, symbol->bytes, error));
    return backend_copy(symbol->data, buffers[constant->buffer], constant->bytes, error);
}

Status backend_launch(Function *function, const Launch *launch, void *const *buffers,
                      Error *error) {
    Step step = {.kind = STEP_LAUNCH,
                 .grid = {.function = function,
                          .shared_bytes = (size_t)launch->shared_bytes,
                          .wave_size = (unsigned)cpu_settings.wave_size,
                          .reversed = cpu_settings.reversed}};
    const char *refusal = check_limits(launch, &step.grid);
    if (refusal != NULL) {
        return error_set(error, STATUS_UNSUPPORTED, "cannot launch %s: %s", function->entry,
                         refusal);
    }
    TRY(arguments_pack(function, launch, buffers, &step.grid.arguments, error));
    for (size_t i = 0; i < launch->constants.count; i++) {
        TRY(copy_constant(function->module, &launch->constants.items[i], buffers, error));
    }
    if (!cpu_settings.has_virtual_clock && cpu_settings.launch_delay_us > 0) {
        host_sleep_s((double)cpu_settings.launch_delay_us / 1e6);
    } else if (recording == NULL && held == NULL) {
        spend((double)cpu_settings.launch_delay_us);
    }
    return queue(&step, error);
}

Status backend_queue_host_work(const HostWork *work, Error *error) {
    return queue(&(Step){.kind = STEP_HOST, .host = *work}, error);
}

void *backend_stream(void) {
    return NULL;
}

int backend_ordinal(void) {
    return 0;
}

Status backend_graph_begin(Error *error) {
    if (recording != NULL) {
        return error_set(error, STATUS_FAILED, "a graph is being recorded already");
    }
    recording = mem_alloc(1, sizeof *recording);
    return STATUS_OK;
}

Status backend_graph_end(Graph **graph, Error *error) {
    if (recording == NULL) {
        return error_set(error, STATUS_FAILED, "no graph is being recorded");
    }
    *graph = recording;
    recording = NULL;
    return STATUS_OK;
}

Status backend_graph_launch(Graph *graph, Error *error) {
    return queue(&(Step){.kind = STEP_GRAPH, .graph = graph}, error);
}

void backend_graph_free(Graph *graph) {
    if (graph != NULL) {
        free(graph->steps.items);
    }
    free(graph);
}

Status backend_gate_hold(Error *error) {
    if (held != NULL) {
        return error_set(error, STATUS_FAILED, "the gate is held already");
    }
    held = mem_alloc(1, sizeof *held);
    return STATUS_OK;
}

Status backend_gate_open(Error *error) {
    Graph *work = held;
    held = NULL;
    Status status = work == NULL ? STATUS_OK : backend_graph_launch(work, error);
    backend_graph_free(work);
    return status;
}

Status backend_event_make(Event **event, Error *error) {
    (void)error;
    *event = mem_alloc(1, sizeof **event);
    return STATUS_OK;
}

Status backend_event_record(Event *event, Error *error) {
    return queue(&(Step){.kind = STEP_EVENT, .event = event}, error);
}

Status backend_event_elapsed_us(Event *start, Event *end, double *elapsed_us, Error *error) {
    TRY(end->virtual_ps == virtual_ps ? backend_wait(error) : check_can_wait(error));
    *elapsed_us =
        (end->host_s - start->host_s) * 1e6 + (double)(end->virtual_ps - start->virtual_ps) / 1e6;
    return STATUS_OK;
}

void backend_event_free(Event *event) {
    free(event);
}

void backend_close(void) {
    backend_graph_free(recording);
    backend_graph_free(held);
    recording = NULL;
    held = NULL;
    grid_shut_down();
    cpu_release_all();
}
