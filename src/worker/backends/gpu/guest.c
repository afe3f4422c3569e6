/* A GPU as a guest. `gpu` is thread-local here, and is filled in on entry. */
#include "worker/guest.h"

#include "worker/backends/gpu/runtime.h"

#include <pthread.h>

#ifdef HIPSWEEP_WORKER_CUDA
/* The header of CUDA 13 declares only a later version of this one. */
CUresult cuStreamGetCaptureInfo_v2(CUstream stream, CUstreamCaptureStatus *status, cuuint64_t *id,
                                   CUgraph *graph, const CUgraphNode **nodes, size_t *count);
#define hipStreamCaptureMode CUstreamCaptureMode
#define hipThreadExchangeStreamCaptureMode cuThreadExchangeStreamCaptureMode
#define OWN_FUNCTIONS(X) X(cuCtxGetCurrent) X(cuStreamGetCaptureInfo_v2) X(cuStreamGetId)
#define BACKEND "cuda"
typedef CUcontext Context;
#else
#define OWN_FUNCTIONS(X)                                                                           \
    X(hipGetDevice) X(hipGetLastError) X(hipPeekAtLastError) X(hipStreamGetCaptureInfo)
#define BACKEND "hip"
typedef int Context;
#endif
#define GUEST_FUNCTIONS(X) OWN_FUNCTIONS(X) X(hipThreadExchangeStreamCaptureMode)

#ifdef HIPSWEEP_GUEST /* a worker has this from its compiler */
const char backend_name[] = BACKEND;
#endif

typedef struct {
    GUEST_FUNCTIONS(DYNAMIC_FIELD)
} GuestFunctions;

struct Guest {
    Runtime runtime;
    GuestFunctions api;
    Context context;
};

/* Some libraries keep scratch memory in a handle, so each stream has its own. They last as long as
 * the process, as the libraries do. */
typedef struct StreamHandles {
    struct StreamHandles *next;
    hipDevice_t device;
    hipStream_t stream;
    pthread_mutex_t lock;
    LibraryHandles handles;
} StreamHandles;

static pthread_mutex_t list_lock = PTHREAD_MUTEX_INITIALIZER;
static StreamHandles *all_handles;

/* What guest_leave has to undo. */
typedef struct {
    const Guest *guest;
    Context earlier;
    bool is_relaxed;
    bool had_no_error;
    hipStreamCaptureMode earlier_mode;
    StreamHandles *taken;
} Visit;

static _Thread_local Visit visit;

#ifdef HIPSWEEP_WORKER_CUDA
static hipError_t get_context(const GuestFunctions *api, Context *context) {
    return api->cuCtxGetCurrent(context);
}

static hipError_t set_context(Context context) {
    return gpu.cuCtxSetCurrent(context);
}

/* The driver's calls leave no error behind. */
static bool has_last_error(void) {
    return false;
}

static void clear_last_error(void) {
}

/* A stream's address may come again while the work of a destroyed one still runs; its id does not.
 */
bool guest_identify_queue(QueueIdentity *identity) {
    const GuestFunctions *api = &visit.guest->api;
    CUstreamCaptureStatus status = CU_STREAM_CAPTURE_STATUS_NONE;
    cuuint64_t capture = 0;
    if (api->cuStreamGetCaptureInfo_v2(gpu.stream, &status, &capture, NULL, NULL, NULL) !=
        CUDA_SUCCESS) {
        return false;
    }
    bool is_captured = status != CU_STREAM_CAPTURE_STATUS_NONE;
    unsigned long long id = (uintptr_t)gpu.stream;
    bool is_known = is_captured ? gpu.stream != CU_STREAM_PER_THREAD
                                : api->cuStreamGetId(gpu.stream, &id) == CUDA_SUCCESS;
    *identity = (QueueIdentity){id, is_captured ? capture + 1 : 0};
    return is_known;
}
#else
static hipError_t get_context(const GuestFunctions *api, Context *context) {
    return api->hipGetDevice(context);
}

static hipError_t set_context(Context context) {
    return gpu.hipSetDevice(context);
}

static bool has_last_error(void) {
    return visit.guest->api.hipPeekAtLastError() != hipSuccess;
}

/* A framework would take an error that was handled here for that of its own next launch. */
static void clear_last_error(void) {
    (void)visit.guest->api.hipGetLastError();
}

bool guest_identify_queue(QueueIdentity *identity) {
    hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
    unsigned long long capture = 0;
    /* The null stream cannot be captured, and some versions refuse to be asked about it. */
    bool is_known = gpu.stream == NULL || visit.guest->api.hipStreamGetCaptureInfo(
                                              gpu.stream, &status, &capture) == hipSuccess;
    *identity = (QueueIdentity){(uintptr_t)gpu.stream,
                                status != hipStreamCaptureStatusNone ? capture + 1 : 0};
    return is_known && gpu.stream != hipStreamPerThread;
}
#endif

#define GUEST_SYMBOL(name) DYNAMIC_SYMBOL(GuestFunctions, name)

static Status count_gpus(GuestFunctions *api, int *count, Error *error) {
    static const DynamicSymbol symbols[] = {GUEST_FUNCTIONS(GUEST_SYMBOL)};
    TRY(vendor_bind(error));
    TRY(dynamic_bind(NULL, dynamic_file_of((const void *)&gpu.hipInit), symbols, COUNT_OF(symbols),
                     api, error));
    TRY(gpu_check(gpu.hipInit(0), "starting the GPU's runtime", error));
    return gpu_check(gpu.hipGetDeviceCount(count), "counting the GPUs", error);
}

static Status describe(Arena *arena, int ordinal, Device *device, Guest *guest, Error *error) {
    int64_t visible = 0;
    TRY(backend_open(arena, ordinal, device, &visible, error));
    (void)gpu.hipStreamDestroy(gpu.stream);
    guest->runtime = gpu;
    return gpu_check(get_context(&guest->api, &guest->context), "opening the GPU", error);
}

Status guest_open(Arena *arena, int ordinal, Device *device, const Guest **guest, Error *error) {
    Guest *made = ARENA_NEW(arena, Guest, 1);
    int count = 0;
    if (count_gpus(&made->api, &count, error) != STATUS_OK) {
        return STATUS_FAILED;
    }
    if (ordinal < 0 || ordinal >= count) {
        return error_set(error, STATUS_BAD_INPUT,
                         "there is no GPU %d among the %d that are visible", ordinal, count);
    }
    visit = (Visit){.guest = made};
    TRY(gpu_check(get_context(&made->api, &visit.earlier), "opening the GPU", error));
    made->context = visit.earlier;
    guest_allow_setup();
    Status status = describe(arena, ordinal, device, made, error);
    if (status != STATUS_OK) {
        (void)set_context(visit.earlier);
    }
    guest_leave();
    *guest = made;
    return status == STATUS_OK ? STATUS_OK : STATUS_FAILED;
}

Status guest_enter(const Guest *guest, void *stream, Error *error) {
    gpu = guest->runtime;
    gpu.stream = stream;
    visit = (Visit){.guest = guest};
    hipError_t result = get_context(&guest->api, &visit.earlier);
    if (result == hipSuccess && visit.earlier != guest->context) {
        result = set_context(guest->context);
    }
    return gpu_check(result, "choosing the GPU", error);
}

void guest_leave(void) {
    if (visit.taken != NULL) {
        visit.taken->handles = gpu.handles;
        pthread_mutex_unlock(&visit.taken->lock);
    }
    if (visit.is_relaxed) {
        (void)visit.guest->api.hipThreadExchangeStreamCaptureMode(&visit.earlier_mode);
    }
    if (visit.had_no_error) {
        clear_last_error();
    }
    if (visit.earlier != visit.guest->context) {
        (void)set_context(visit.earlier);
    }
}

void guest_allow_setup(void) {
    if (!visit.is_relaxed) {
        visit.had_no_error = !has_last_error();
        visit.earlier_mode = hipStreamCaptureModeRelaxed;
        visit.is_relaxed =
            visit.guest->api.hipThreadExchangeStreamCaptureMode(&visit.earlier_mode) == hipSuccess;
    }
}

/* On a stream of its own, since the null stream would wait for any that is being captured. */
Status guest_alloc_zeroed(int64_t bytes, void **memory, Error *error) {
    hipStream_t callers = gpu.stream;
    TRY(gpu_check(gpu.hipStreamCreateWithFlags(&gpu.stream, hipStreamNonBlocking),
                  "making a stream", error));
    Status status = backend_alloc(bytes, memory, error);
    status = status == STATUS_OK ? backend_set(*memory, 0, bytes, error) : status;
    status = status == STATUS_OK ? backend_wait(error) : status;
    (void)gpu.hipStreamDestroy(gpu.stream);
    gpu.stream = callers;
    return status;
}

void guest_release(void *memory) {
    (void)gpu.hipFree(gpu_address(memory));
}

static StreamHandles *require_handles(hipStream_t stream) {
    pthread_mutex_lock(&list_lock);
    StreamHandles *found = all_handles;
    while (found != NULL && (found->device != gpu.device || found->stream != stream)) {
        found = found->next;
    }
    if (found == NULL) {
        found = mem_alloc(1, sizeof *found);
        *found = (StreamHandles){.next = all_handles, .device = gpu.device, .stream = stream};
        pthread_mutex_init(&found->lock, NULL);
        all_handles = found;
    }
    pthread_mutex_unlock(&list_lock);
    return found;
}

/* Making a handle can break a capture, so captures use those that plans were made with. */
void guest_take_handles(void) {
    QueueIdentity queue = {0};
    if (gpu.stream != NULL) {
        (void)guest_identify_queue(&queue);
    }
    guest_allow_setup();
    visit.taken = require_handles(queue.capture != 0 ? NULL : gpu.stream);
    pthread_mutex_lock(&visit.taken->lock);
    gpu.handles = visit.taken->handles;
}
