#include "worker/host_work.h"

#include "worker/backends/gpu/runtime.h"

Status backend_queue_host_work(const HostWork *work, Error *error) {
    return work->queue(work, error);
}

void *backend_stream(void) {
    return gpu.stream;
}

int backend_ordinal(void) {
    return gpu.device;
}
