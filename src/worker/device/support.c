#include "worker/device/support.h"

#include "util/size.h"
#include "worker/device/builtins.h"
#include "worker/pulse.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    FILL,
    CONVERT,
    SPREAD,
    COMPARE,
    COUNT,
    MEASURE,
    AUDIT,
    EVICT,
    SQUARES,
    NOTHING,
    KERNEL_COUNT
} SupportKernel;

static const struct {
    const char *entry;
    SupportPart part;
} kernels[KERNEL_COUNT] = {
    [FILL] = {"support_fill", SUPPORT_FILLING},
    [CONVERT] = {"support_convert", SUPPORT_FILLING},
    [SPREAD] = {"support_spread", SUPPORT_SCANNING},
    [COMPARE] = {"support_compare", SUPPORT_COMPARING},
    [COUNT] = {"support_count", SUPPORT_SCANNING},
    [MEASURE] = {"support_measure", SUPPORT_SCANNING},
    [AUDIT] = {"support_audit", SUPPORT_SCANNING},
    [EVICT] = {"support_evict", SUPPORT_SCANNING},
    [SQUARES] = {"support_sum_squares", SUPPORT_OPENING},
    [NOTHING] = {"support_nothing", SUPPORT_OPENING},
};

enum { MAX_ARGS = 14, CHUNK_BYTES = 16, SERIAL_ITEMS = 1024 };

static struct {
    Function *functions[KERNEL_COUNT];
    bool is_cpu;
    int64_t threads; /* per block */
    int64_t max_blocks;
    void *pattern; /* on the device */
    void *on_device;
    ScanResult *scans;
    size_t count;
    size_t capacity;
} support;

/* An argument that carries its own address. */
typedef struct {
    Arg arg;
    void *address;
} Operand;

static Operand pointer(void *address) {
    return (Operand){{.kind = ARG_BUFFER}, address};
}

static Operand data_of(const Buffer *buffer) {
    return pointer(buffer_at(buffer, 0));
}

static Operand scan(size_t slot) {
    return pointer((ScanResult *)support.on_device + slot);
}

static Operand small(int number) {
    return (Operand){.arg = {.kind = ARG_I32, .integer = number}};
}

static Operand wide(int64_t number) {
    return (Operand){.arg = {.kind = ARG_I64, .integer = number}};
}

static Operand real(double number) {
    return (Operand){.arg = {.kind = ARG_F64, .real = number}};
}

static Operand poison_bits(Dtype type, Check check) {
    uint64_t bits = 0;
    for (int64_t i = 0; i < dtype_array_bytes(type, 1); i++) {
        bits = bits << 8 | (uint64_t)support_poison(type, check);
    }
    return wide((int64_t)bits);
}

/* With about a thread for each of `items` in each of `copies`, as far as that fills the device. */
static Status run(SupportKernel kernel, int64_t items, int64_t copies, const Operand *operands,
                  size_t count, Error *error) {
    Arg args[MAX_ARGS] = {0};
    void *addresses[MAX_ARGS] = {0};
    for (size_t i = 0; i < count; i++) {
        args[i] = operands[i].arg;
        args[i].buffer = i;
        addresses[i] = operands[i].address;
    }
    int64_t wanted = items / support.threads + 1;
    int64_t max = size_ceil_div(support.max_blocks, copies);
    /* A winner's proof runs these two a thousand times, and a whole wave is dear to emulate. */
    bool is_serial =
        items == 0 ||
        (support.is_cpu && (kernel == SPREAD || (kernel == COMPARE && items < SERIAL_ITEMS)));
    Launch launch = {.entry = kernels[kernel].entry,
                     .grid = {wanted < max ? wanted : max, copies, 1},
                     .block = {is_serial ? 1 : support.threads, 1, 1},
                     .cluster = {1, 1, 1},
                     .args = {args, count, count}};
    return backend_launch(support.functions[kernel], &launch, addresses, error);
}

static Status find_kernels(bool only_opening, Error *error) {
    for (size_t kernel = 0; kernel < KERNEL_COUNT; kernel++) {
        if (support.functions[kernel] == NULL &&
            (!only_opening || kernels[kernel].part == SUPPORT_OPENING)) {
            Module *module = NULL;
            FunctionResources resources;
            TRY(builtins_load(kernels[kernel].part, &module, error));
            TRY(backend_find(module, kernels[kernel].entry, &support.functions[kernel], &resources,
                             error));
        }
    }
    return STATUS_OK;
}

Status support_complete(Error *error) {
    return find_kernels(false, error) == STATUS_OK ? STATUS_OK : STATUS_FAILED;
}

Status support_open(const Device *device, Error *error) {
    /* On the cpu worker, threads take turns, so more of them only cost time. */
    support.is_cpu = strcmp(device->backend, "cpu") == 0;
    support.threads = support.is_cpu ? device->wave_size : 256;
    support.max_blocks = support.is_cpu ? 1 : 8 * device->compute_units;

    TRY(find_kernels(true, error));
    return backend_alloc(sizeof(CheckPattern), &support.pattern, error);
}

void support_close(void) {
    if (support.pattern != NULL) {
        backend_release(support.pattern);
    }
    if (support.on_device != NULL) {
        backend_release(support.on_device);
    }
    free(support.scans);
    memset(&support, 0, sizeof support);
}

Status support_check_health(Error *error) {
    const int64_t count = support.max_blocks * support.threads;
    const ScanResult *scans = NULL;
    pulse_start();
    TRY(support_expect(1, error));
    Operand operands[] = {wide(count), scan(0)};
    TRY(run(SQUARES, count, 1, operands, COUNT_OF(operands), error));
    TRY(support_collect(&scans, error));
    uint64_t want = 0;
    for (uint64_t i = 0; i < (uint64_t)count; i++) {
        want += i * i;
    }
    if (scans[0].sum != want) {
        return error_set(error, STATUS_FAILED, "a known-good kernel gave %" PRIu64 ", not %" PRIu64,
                         scans[0].sum, want);
    }
    return STATUS_OK;
}

int support_poison(Dtype type, Check check) {
    if (dtype_is_integer(type)) {
        return check == CHECK_RANDOM ? 0xa5 : 0x5a;
    }
    return type == DTYPE_F8_FNUZ || type == DTYPE_BF8_FNUZ ? 0x80 : 0xff;
}

static Operand round_of(Check check) {
    return wide(check == CHECK_RANDOM ? 0 : (int64_t)(check - CHECK_FIRST_HARD));
}

Status support_fill(const Buffer *to, const Tensor *tensor, const Fill *fill, Check check,
                    Error *error) {
    CheckPattern plain = {.kinds[0].fill = *fill};
    if (fill->where != OUTLIERS_NONE) {
        plain.groups[PATTERN_GROUPS - 2] = tensor->row_length;
        plain.groups[PATTERN_GROUPS - 1] = tensor->row_step;
    }
    bool is_hard = check != CHECK_RANDOM && tensor->pattern != NULL;
    TRY(backend_upload(support.pattern, is_hard ? tensor->pattern : &plain, sizeof plain, error));
    int64_t count = dtype_array_count(tensor->type, to->bytes);
    Operand operands[] = {
        data_of(to),     wide(count),     small((int)tensor->type), pointer(support.pattern),
        round_of(check), wide(fill->seed)};
    return run(FILL, count, 1, operands, COUNT_OF(operands), error);
}

Status support_convert(const Buffer *to, Dtype to_type, const Buffer *from, Dtype from_type,
                       Error *error) {
    int64_t count = dtype_array_count(to_type, to->bytes);
    Operand operands[] = {data_of(to), small((int)to_type), data_of(from), small((int)from_type),
                          wide(count)};
    return run(CONVERT, count, 1, operands, COUNT_OF(operands), error);
}

Status support_spread(const Buffer *to, int64_t first, int64_t count, const Buffer *from,
                      Error *error) {
    if (count <= 0) {
        return STATUS_OK;
    }
    Operand operands[] = {pointer(buffer_at(to, first)), wide(to->stride), data_of(from),
                          wide(to->bytes)};
    return run(SPREAD, to->bytes / CHUNK_BYTES + 1, count, operands, COUNT_OF(operands), error);
}

Status support_evict(const Buffer *filler, Error *error) {
    int64_t chunks = filler->bytes / CHUNK_BYTES;
    Operand operands[] = {data_of(filler), wide(chunks), scan(0)};
    return run(EVICT, chunks, 1, operands, COUNT_OF(operands), error);
}

Status support_nothing(Error *error) {
    return run(NOTHING, 0, 1, NULL, 0, error);
}

Status support_measure(const Buffer *buffer, Dtype type, ValueSizes *sizes, Error *error) {
    const double unit = 0x1p20; /* integers add up to the same in any order */
    const ScanResult *scans = NULL;
    int64_t count = dtype_array_count(type, buffer->bytes);
    TRY(support_expect(1, error));
    Operand operands[] = {data_of(buffer), small((int)type), wide(count), real(unit), scan(0)};
    TRY(run(MEASURE, count, 1, operands, COUNT_OF(operands), error));
    TRY(support_collect(&scans, error));
    double root = unit * (double)scans[0].faults / fmax(1, (double)scans[0].sum);
    *sizes = (ValueSizes){scans[0].worst, fmax(1, root * root)};
    return STATUS_OK;
}

Status support_expect(size_t count, Error *error) {
    if (count > support.capacity) {
        size_t capacity = size_max(2 * count, 64);
        void *larger = NULL;
        TRY(backend_alloc((int64_t)(capacity * sizeof(ScanResult)), &larger, error));
        if (support.on_device != NULL) {
            backend_release(support.on_device);
        }
        support.on_device = larger;
        support.scans = mem_resize(support.scans, capacity, sizeof(ScanResult));
        support.capacity = capacity;
    }
    support.count = size_max(count, 1);
    return backend_set(support.on_device, 0, (int64_t)(support.count * sizeof(ScanResult)), error);
}

/* What every element of a hard check is allowed, so that few need to look up their own. */
static Tolerance least_tolerance(const CheckPattern *pattern) {
    Tolerance least = pattern->kinds[0].tolerances[0];
    for (int64_t kind = 0; kind < pattern->lines.kinds; kind++) {
        for (size_t i = 0; i < COUNT_OF(pattern->kinds[kind].tolerances); i++) {
            least.relative = fmin(least.relative, pattern->kinds[kind].tolerances[i].relative);
            least.absolute = fmin(least.absolute, pattern->kinds[kind].tolerances[i].absolute);
        }
    }
    return least;
}

Status support_compare(const Buffer *got, const Buffer *want, const Tensor *tensor,
                       Tolerance tolerance, Check check, size_t slot, Error *error) {
    return support_compare_copies(got, 1, want, tensor, tolerance, check, slot, error);
}

Status support_compare_copies(const Buffer *got, int64_t copies, const Buffer *want,
                              const Tensor *tensor, Tolerance tolerance, Check check, size_t slot,
                              Error *error) {
    bool is_hard = check != CHECK_RANDOM && tensor->pattern != NULL;
    if (is_hard) {
        TRY(backend_upload(support.pattern, tensor->pattern, sizeof(CheckPattern), error));
        tolerance = least_tolerance(tensor->pattern);
    }
    Operand operands[] = {data_of(got),
                          wide(got->stride),
                          small((int)tensor->type),
                          poison_bits(tensor->type, check),
                          data_of(want),
                          small((int)tensor->reference_type),
                          poison_bits(tensor->reference_type, check),
                          wide(tensor->elements),
                          real(tolerance.relative),
                          real(tolerance.absolute),
                          pointer(is_hard ? support.pattern : NULL),
                          round_of(check),
                          scan(slot)};
    return run(COMPARE, tensor->elements / 4 + 1, copies, operands, COUNT_OF(operands), error);
}

Status support_count(const Buffer *buffer, Dtype type, Check check, size_t slot, Error *error) {
    int64_t count = dtype_array_count(type, buffer->bytes);
    Operand operands[] = {data_of(buffer), small((int)type), poison_bits(type, check), wide(count),
                          scan(slot)};
    return run(COUNT, count, 1, operands, COUNT_OF(operands), error);
}

Status support_audit(const Buffer *buffer, int64_t copies, Content content, size_t slot,
                     Error *error) {
    int64_t bytes = content == CONTENT_ANY ? buffer->stride - buffer->bytes : buffer->stride;
    Operand operands[] = {data_of(buffer),
                          wide(buffer->bytes),
                          wide(buffer->stride),
                          wide(buffer->guard_bytes),
                          small(buffer->guard_byte),
                          small((int)content),
                          scan(slot)};
    return run(AUDIT, bytes / CHUNK_BYTES + 1, copies, operands, COUNT_OF(operands), error);
}

Status support_collect(const ScanResult **scans, Error *error) {
    TRY(backend_download(support.scans, support.on_device,
                         (int64_t)(support.count * sizeof(ScanResult)), error));
    for (size_t i = 0; i < support.count; i++) {
        support.scans[i].first = ~support.scans[i].first;
    }
    *scans = support.scans;
    return STATUS_OK;
}
