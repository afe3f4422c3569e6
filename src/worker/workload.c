#include "worker/workload.h"

#include "ops/custom.h"
#include "worker/fitted_tolerance.h"
#include "worker/pulse.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static const double bytes_in_gib = 1 << 30;

static bool is_read(const Tensor *tensor) {
    return tensor->role != TENSOR_OUTPUT && tensor->elements > 0;
}

static bool is_written(const Tensor *tensor) {
    return tensor->role != TENSOR_INPUT && tensor->elements > 0;
}

static int64_t want_bytes(const Workload *workload, const Tensor *tensor) {
    bool has_values = workload->has_reference && is_written(tensor);
    return dtype_array_bytes(tensor->reference_type, has_values ? tensor->elements : 0);
}

/* A real, so that it cannot overflow. Once the tensors fit in memory, integers will do. */
static double check_bytes(const Workload *workload) {
    double bytes = 0;
    for (size_t i = 0; i < workload->problem->tensors.count; i++) {
        const Tensor *tensor = &workload->problem->tensors.items[i];
        bytes += (double)tensor_bytes(tensor) * (tensor->role == TENSOR_BOTH ? 2 : 1);
        bytes += (double)want_bytes(workload, tensor);
    }
    return bytes;
}

/* A second check is worth most of the memory. Further rounds get only a small part, which also
 * bounds the time that every trial spends on them. */
static size_t affordable_checks(const Workload *workload, const Device *device) {
    if (!workload->has_reference) {
        return 1;
    }
    CheckCount asked = workload->problem->checks;
    double fit = (double)device->memory_bytes / fmax(1, check_bytes(workload));
    double affordable = floor(fmin(fit * 7 / 8, 2 + fit / 8));
    return (size_t)fmax(fmin(affordable, (double)asked.wanted), fmax(1, (double)asked.required));
}

static Rotation choose_rotation(const Problem *problem, CacheMode cache, int64_t cache_bytes,
                                int64_t max_sets) {
    bool in_place = false;
    int64_t set_bytes = 0;
    for (size_t i = 0; i < problem->tensors.count; i++) {
        in_place |= is_read(&problem->tensors.items[i]) && is_written(&problem->tensors.items[i]);
        set_bytes += tensor_bytes(&problem->tensors.items[i]);
    }
    return sampling_rotation(cache == CACHE_COLD, in_place, set_bytes, cache_bytes, max_sets);
}

static void add_watch(Workload *workload, const Buffer *buffer, Content content, const char *what,
                      const Tensor *tensor) {
    Watch added = {.buffer = buffer,
                   .content = content,
                   .name = arena_printf(&workload->arena, "%s %s", what, tensor->name)};
    VEC_PUSH(&workload->arena, workload->watches, added);
}

static Status store_tensor(Workload *workload, const Tensor *tensor, Check check,
                           DeviceTensor *stored, Error *error) {
    const Rotation *rotation = &workload->rotation;
    bool rotates = check == CHECK_RANDOM && (rotation->cold || tensor->role == TENSOR_BOTH);
    int64_t copies = rotates ? rotation->sets : 1;
    int64_t bytes = tensor_bytes(tensor);
    if (tensor->role == TENSOR_INPUT) {
        /* NaN around an input spoils the results of a kernel that strays and uses what it finds. */
        add_watch(workload, &stored->live, CONTENT_UNCHANGED, "input", tensor);
        return buffer_make(bytes, copies, support_poison(tensor->type, check), &stored->live,
                           error);
    }
    add_watch(workload, &stored->live, CONTENT_ANY, "output", tensor);
    TRY(buffer_make(bytes, copies, OUTPUT_GUARD_BYTE, &stored->live, error));
    if (tensor->role == TENSOR_BOTH) {
        add_watch(workload, &stored->original, CONTENT_UNCHANGED, "the saved copy of", tensor);
        TRY(buffer_make(bytes, 1, OUTPUT_GUARD_BYTE, &stored->original, error));
    }
    add_watch(workload, &stored->want, CONTENT_UNCHANGED, "the reference's", tensor);
    workload->watches.items[workload->watches.count - 1].is_remote = true;
    return buffer_make(want_bytes(workload, tensor), 1, OUTPUT_GUARD_BYTE, &stored->want, error);
}

static Status allocate(Workload *workload, int64_t cache_bytes, Error *error) {
    const Tensors *tensors = &workload->problem->tensors;
    for (Check check = 0; check < workload->checks; check++) {
        workload->stored[check] = ARENA_NEW(&workload->arena, DeviceTensor, tensors->count);
        for (size_t i = 0; i < tensors->count; i++) {
            TRY(store_tensor(workload, &tensors->items[i], check, &workload->stored[check][i],
                             error));
        }
    }
    return buffer_make(workload->rotation.cold ? 2 * cache_bytes : 0, 1, 0, &workload->filler,
                       error);
}

void workload_locate(const Workload *workload, Check check, int64_t set, void **addresses) {
    for (size_t i = 0; i < workload->problem->tensors.count; i++) {
        addresses[i] = buffer_at(&workload->stored[check][i].live, set);
    }
}

static void note_set_up(Arena *arena, Workload *workload, const Runner *setup) {
    size_t count = workload->problem->tensors.count;
    for (size_t i = 0; setup->python != NULL && i < count; i++) {
        workload->is_set_up[i] |= setup->python->last.written[i] != 0;
    }
    for (size_t i = 0; i < setup->call->launches.count; i++) {
        BufferList buffers = launch_buffers(arena, &setup->call->launches.items[i]);
        for (size_t j = 0; j < buffers.count; j++) {
            if (buffers.items[j] < count) {
                workload->is_set_up[buffers.items[j]] = true;
            }
        }
    }
}

/* Runs the setup, or the reference, which writes to `want`. */
static Status run_own_call(Workload *workload, const Call *call, Check check, uint32_t salt,
                           Error *error) {
    if (call->launches.count == 0) {
        return STATUS_OK;
    }
    Arena arena = {0};
    const Tensors *tensors = &workload->problem->tensors;
    void **addresses = ARENA_NEW(&arena, void *, tensors->count);
    workload_locate(workload, check, 0, addresses);
    bool is_reference = call == &workload->problem->reference;
    for (size_t i = 0; is_reference && i < tensors->count; i++) {
        if (is_written(&tensors->items[i])) {
            addresses[i] = buffer_at(&workload->stored[check][i].want, 0);
        }
    }
    pulse_pause();
    Runner runner;
    Entrant entrant = {call, workload->reference_binary};
    Status status = runner_open(&arena, workload->problem, &entrant, addresses, &runner, error);
    if (runner.python != NULL) {
        runner.python->seed = salt;
    }
    status = status == STATUS_OK ? runner_run(&runner, error) : status;
    status = status == STATUS_OK ? backend_wait(error) : status;
    if (status == STATUS_OK && !is_reference) {
        note_set_up(&arena, workload, &runner);
    }
    runner_close(&runner);
    arena_free(&arena);
    return status == STATUS_OK ? status
                               : error_set(error, status, "the reference%s cannot run: %s",
                                           is_reference ? "" : "'s setup", error->text);
}

/* Copies what the first set holds to the other sets, and saves what calls will overwrite. */
static Status spread_inputs(const Workload *workload, Check check, Error *error) {
    for (size_t i = 0; i < workload->problem->tensors.count; i++) {
        const DeviceTensor *stored = &workload->stored[check][i];
        if (stored->original.bytes > 0) {
            TRY(backend_copy(buffer_at(&stored->original, 0), buffer_at(&stored->live, 0),
                             stored->live.bytes, error));
        } else if (is_read(&workload->problem->tensors.items[i])) {
            TRY(support_spread(&stored->live, 1, stored->live.copies - 1, &stored->live, error));
        }
    }
    return STATUS_OK;
}

static Status fill_check_inputs(Workload *workload, Check check, uint32_t salt, Error *error) {
    const Tensors *tensors = &workload->problem->tensors;
    for (size_t i = 0; i < tensors->count; i++) {
        const Tensor *tensor = &tensors->items[i];
        const DeviceTensor *stored = &workload->stored[check][i];
        if (is_read(tensor)) {
            Fill fill = tensor->fill;
            if (check == CHECK_RANDOM) {
                fill.seed ^= (int64_t)((uint64_t)salt << 32);
            } else {
                fill.seed = (int64_t)(check * tensors->count + i);
            }
            TRY(support_fill(&stored->live, tensor, &fill, check, error));
        }
    }
    TRY(run_own_call(workload, &workload->problem->setup, check, salt, error));
    workload->fillings++;
    return spread_inputs(workload, check, error);
}

static Status make_check_inputs(Workload *workload, Check check, uint32_t salt, Error *error) {
    for (size_t i = 0; i < workload->problem->tensors.count; i++) {
        const DeviceTensor *stored = &workload->stored[check][i];
        TRY(buffer_wipe(&stored->live, error));
        TRY(buffer_wipe(&stored->original, error));
    }
    return fill_check_inputs(workload, check, salt, error);
}

static Status make_inputs(Workload *workload, Error *error) {
    for (Check check = 0; check < workload->checks; check++) {
        TRY(make_check_inputs(workload, check, workload->salt, error));
    }
    return STATUS_OK;
}

/* A reference that gives no numbers would let a kernel that does nothing pass. */
static Status check_has_numbers(const Workload *workload, Check check, Error *error) {
    const Tensors *tensors = &workload->problem->tensors;
    TRY(support_expect(tensors->count, error));
    for (size_t i = 0; i < tensors->count; i++) {
        if (is_written(&tensors->items[i])) {
            TRY(support_count(&workload->stored[check][i].want, tensors->items[i].reference_type,
                              check, i, error));
        }
    }
    const ScanResult *scans = NULL;
    TRY(support_collect(&scans, error));
    for (size_t i = 0; i < tensors->count; i++) {
        /* A single byte may well equal the poison by chance. */
        const Tensor *tensor = &tensors->items[i];
        if (is_written(tensor) && scans[i].sum == 0 && want_bytes(workload, tensor) > 1) {
            return error_set(error, STATUS_UNSUPPORTED,
                             "the reference leaves all of %s unwritten or NaN", tensor->name);
        }
    }
    return STATUS_OK;
}

static Status settle_tolerances(Workload *workload, Check check, Error *error) {
    for (size_t i = 0; i < workload->problem->tensors.count; i++) {
        const Tensor *tensor = &workload->problem->tensors.items[i];
        DeviceTensor *stored = &workload->stored[check][i];
        stored->tolerance = tensor->tolerance;
        if (tensor->fits_tolerance && is_written(tensor)) {
            TRY(fitted_tolerance(tensor, &stored->want, &stored->tolerance, error));
        }
    }
    return STATUS_OK;
}

static Status run_reference(Workload *workload, Check check, Error *error) {
    const Tensors *tensors = &workload->problem->tensors;
    for (size_t i = 0; i < tensors->count; i++) {
        const Tensor *tensor = &tensors->items[i];
        const DeviceTensor *stored = &workload->stored[check][i];
        TRY(buffer_wipe(&stored->want, error));
        if (stored->original.bytes > 0) {
            TRY(support_convert(&stored->want, tensor->reference_type, &stored->original,
                                tensor->type, error));
        } else {
            TRY(buffer_set(&stored->want, support_poison(tensor->reference_type, check), error));
        }
    }
    TRY(run_own_call(workload, &workload->problem->reference, check, 0, error));
    TRY(check_has_numbers(workload, check, error));
    return settle_tolerances(workload, check, error);
}

static Status audit_reference(Workload *workload, AuditScope scope, Error *error) {
    const char *damage = NULL;
    TRY(audit_run(&workload->arena, &workload->watches, scope, &damage, error));
    return damage == NULL ? STATUS_OK
                          : error_set(error, STATUS_UNSUPPORTED, "the reference %s", damage);
}

static Status checksum_inputs(Workload *workload, Error *error) {
    for (size_t i = 0; i < workload->watches.count; i++) {
        workload->watches.items[i].has_checksum = false;
    }
    return audit_reference(workload, AUDIT_NEAR, error);
}

Status workload_restart(Workload *workload, Error *error) {
    TRY(make_inputs(workload, error));
    TRY(checksum_inputs(workload, error));
    for (Check check = 0; workload->has_reference && check < workload->checks; check++) {
        TRY(run_reference(workload, check, error));
    }
    return audit_reference(workload, AUDIT_WHOLE, error);
}

Status workload_reseed(Workload *workload, uint32_t salt, Error *error) {
    if (salt == workload->salt) {
        return STATUS_OK;
    }
    workload->salt = salt;
    TRY(make_check_inputs(workload, CHECK_RANDOM, salt, error));
    TRY(checksum_inputs(workload, error));
    if (workload->has_reference) {
        TRY(run_reference(workload, CHECK_RANDOM, error));
    }
    return audit_reference(workload, AUDIT_WHOLE, error);
}

Status workload_repair(Workload *workload, Error *error) {
    const char *damage = NULL;
    TRY(make_inputs(workload, error));
    TRY(audit_run(&workload->arena, &workload->watches, AUDIT_WHOLE, &damage, error));
    return damage == NULL ? STATUS_OK : workload_restart(workload, error);
}

Status workload_substitute(Workload *workload, uint32_t salt, Error *error) {
    return fill_check_inputs(workload, CHECK_RANDOM, salt, error);
}

Status workload_put_back(Workload *workload, Error *error) {
    /* A setup need not give the same bytes twice, and a repair allows for that. */
    return workload->problem->setup.launches.count > 0
               ? workload_repair(workload, error)
               : make_check_inputs(workload, CHECK_RANDOM, workload->salt, error);
}

Status workload_take_inputs(Workload *workload, const Bytes *inputs, Error *error) {
    for (size_t i = 0; i < workload->problem->tensors.count; i++) {
        const Tensor *tensor = &workload->problem->tensors.items[i];
        const Buffer *live = &workload->stored[CHECK_RANDOM][i].live;
        if (!is_read(tensor)) {
            continue;
        }
        if (inputs[i].size != (size_t)live->bytes) {
            return error_set(error, STATUS_BAD_INPUT, "%s takes %" PRId64 " bytes, not %zu",
                             tensor->name, live->bytes, inputs[i].size);
        }
        TRY(backend_upload(buffer_at(live, 0), inputs[i].data, live->bytes, error));
    }
    workload->fillings++;
    TRY(spread_inputs(workload, CHECK_RANDOM, error));
    return checksum_inputs(workload, error);
}

Status workload_restore(const Workload *workload, Check check, int64_t sets, Error *error) {
    for (size_t i = 0; i < workload->problem->tensors.count; i++) {
        const DeviceTensor *stored = &workload->stored[check][i];
        if (stored->original.bytes > 0) {
            TRY(support_spread(&stored->live, 0, sets, &stored->original, error));
        }
    }
    return STATUS_OK;
}

Status workload_prime(const Workload *workload, Check check, Error *error) {
    for (size_t i = 0; i < workload->problem->tensors.count; i++) {
        const Tensor *tensor = &workload->problem->tensors.items[i];
        if (tensor->role == TENSOR_OUTPUT) {
            TRY(buffer_set(&workload->stored[check][i].live, support_poison(tensor->type, check),
                           error));
        }
    }
    return workload_restore(workload, check, 1, error);
}

static Status allocate_if_it_fits(Workload *workload, const Request *request, const Device *device,
                                  int64_t max_sets, Error *error) {
    int64_t cache_bytes = request->cache_bytes > 0 ? request->cache_bytes : device->cache_bytes;
    double needed = check_bytes(workload) * (double)workload->checks;
    needed += request->cache == CACHE_COLD ? 2 * (double)cache_bytes : 0;
    Status status = STATUS_UNSUPPORTED;
    if (needed <= (double)device->memory_bytes) {
        cache_bytes = cache_bytes < device->memory_bytes ? cache_bytes : device->memory_bytes;
        workload->rotation =
            choose_rotation(workload->problem, request->cache, cache_bytes, max_sets);
        status = allocate(workload, cache_bytes, error);
    }
    if (status != STATUS_UNSUPPORTED) {
        return status;
    }
    workload_unload(workload);
    buffers_release_spares();
    return error_set(error, status,
                     "it does not fit in memory: with its reference it needs %.3g GiB or more, and "
                     "%.3g GiB is free",
                     needed / bytes_in_gib, (double)backend_free_bytes() / bytes_in_gib);
}

Status workload_load(Workload *workload, Arena *arena, const Request *request, const Device *device,
                     int64_t max_sets, Error *error) {
    workload_unload(workload);
    const Problem *problem = request->problem;
    bool has_reference = problem->reference.launches.count > 0;
    *workload = (Workload){.arena = *arena,
                           .problem = problem,
                           .reference_binary = request->reference_binary,
                           .timer = request->timer,
                           .has_reference = has_reference};
    workload->checks = affordable_checks(workload, device);
    workload->is_set_up = ARENA_NEW(&workload->arena, bool, problem->tensors.count);
    *arena = (Arena){0};
    Status status = allocate_if_it_fits(workload, request, device, max_sets, error);
    status = status == STATUS_OK ? workload_restart(workload, error) : status;
    if (status != STATUS_OK) {
        workload_unload(workload);
    }
    return status;
}

void workload_unload(Workload *workload) {
    python_forget_case();
    for (size_t check = 0; check < workload->checks && workload->stored[check] != NULL; check++) {
        for (size_t i = 0; i < workload->problem->tensors.count; i++) {
            buffer_release(&workload->stored[check][i].live);
            buffer_release(&workload->stored[check][i].original);
            buffer_release(&workload->stored[check][i].want);
        }
    }
    buffer_release(&workload->filler);
    arena_free(&workload->arena);
    *workload = (Workload){0};
}
