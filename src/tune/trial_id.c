#include "tune/trial_id.h"

#include <string.h>

enum { ORDER_POINT_BITS = 44 };

int64_t trial_order(CandidateRef ref) {
    const uint64_t last_point = ((uint64_t)1 << ORDER_POINT_BITS) - 1;
    if (ref.library_config != NULL && ref.candidate.point == 0) {
        return -1;
    }
    uint64_t point = ref.candidate.point < last_point ? ref.candidate.point : last_point;
    return (int64_t)((uint64_t)ref.candidate.kernel << ORDER_POINT_BITS | point);
}

static Hasher start_identity(const TrialContext *context) {
    Hasher hasher = hasher_start();
    hasher_add_text(&hasher, context->c->key.hex);
    hasher_add_text(&hasher, context->model);
    hasher_add_text(&hasher, context->method);
    if (context->space != NULL) {
        space_hash_reference(context->space, &hasher);
    }
    return hasher;
}

static Digest call_digest(const Call *call) {
    Hasher hasher = hasher_start();
    call_hash(call, &hasher);
    return hasher_finish(&hasher);
}

/* How many earlier kernels of the case make the very same call, and differ only in name. Each
 * still gets a row of its own. */
static int64_t count_twins(Arena *arena, const TrialContext *context, size_t kernel,
                           const char *config, const Digest *digest) {
    const Kernel *const *kernels = context->c->kernels.items;
    int64_t twins = 0;
    for (size_t i = 0; i < kernel; i++) {
        Candidate candidate;
        Call call;
        Error ignored;
        if (digest_equal(&kernels[i]->source.digest, &kernels[kernel]->source.digest) &&
            space_find(context->space, kernels[i]->name, config, &candidate, &ignored) ==
                STATUS_OK &&
            space_call(arena, context->space, candidate, &call, &ignored) == STATUS_OK) {
            Digest theirs = call_digest(&call);
            twins += digest_equal(&theirs, digest);
        }
    }
    return twins;
}

static TrialRecord blank_record(const TrialContext *context) {
    return (TrialRecord){
        .case_key = context->c->key.hex, .model = context->model, .method = context->method};
}

Status trial_describe(Arena *arena, const TrialContext *context, CandidateRef ref, Call *call,
                      TrialRecord *record, Error *error) {
    const Kernel *kernel = context->c->kernels.items[ref.candidate.kernel];
    *record = blank_record(context);
    record->kernel = kernel->name;
    record->descriptor = kernel->path;
    record->order = trial_order(ref);
    Hasher hasher = start_identity(context);
    Status status = STATUS_OK;
    if (ref.library_config != NULL) {
        *call = (Call){.library = kernel->library,
                       .library_config = ref.library_config,
                       .program = {.macros = ""}};
        record->config = ref.library_config;
        record->source = device_library(arena, context->device, kernel->library);
        hasher_add_text(&hasher, record->source);
    } else {
        record->config = space_config(arena, context->space, ref.candidate);
        record->source = kernel->source.digest.hex;
        status = space_call(arena, context->space, ref.candidate, call, error);
    }
    /* A tunable that is no macro and changes no launch still tells two candidates apart. */
    hasher_add_text(&hasher, record->config);
    if (status == STATUS_OK) {
        Digest digest = call_digest(call);
        hasher_add_text(&hasher, digest.hex);
        if (ref.library_config == NULL) {
            hasher_add_int(&hasher, count_twins(arena, context, ref.candidate.kernel,
                                                record->config, &digest));
            record->geometry = call_geometry(arena, call);
        }
    } else {
        hasher_add_text(&hasher, error->text);
    }
    record->key = arena_strdup(arena, hasher_finish(&hasher).hex);
    return status;
}

TrialRecord trial_describe_none(Arena *arena, const TrialContext *context) {
    TrialRecord record = blank_record(context);
    Hasher hasher = start_identity(context);
    record.key = arena_strdup(arena, hasher_finish(&hasher).hex);
    return record;
}

/* The entry of one kernel that has the old record's config. */
static bool find_config(const TrialContext *context, size_t kernel, const TrialRecord *old,
                        CandidateRef *ref) {
    const Kernel *k = context->c->kernels.items[kernel];
    if (!space_uses_kernel(context->space, kernel)) {
        return false;
    }
    if (k->library[0] != '\0') {
        uint64_t point =
            old->order < 0 ? 0 : (uint64_t)old->order % ((uint64_t)1 << ORDER_POINT_BITS);
        *ref = (CandidateRef){{kernel, point}, old->config};
        return true;
    }
    Error ignored;
    *ref = (CandidateRef){0};
    return space_find(context->space, k->name, old->config, &ref->candidate, &ignored) == STATUS_OK;
}

static bool has_key(const TrialContext *context, CandidateRef ref, const char *key) {
    Arena arena = {0};
    Call call;
    TrialRecord record;
    Error error;
    trial_describe(&arena, context, ref, &call, &record, &error);
    bool same = strcmp(record.key, key) == 0;
    arena_free(&arena);
    return same;
}

bool trial_recognise(const TrialContext *context, const TrialRecord *old, bool exactly,
                     CandidateRef *ref) {
    const Case *c = context->c;
    size_t namesake = c->kernels.count;
    for (size_t i = 0; i < c->kernels.count; i++) {
        const Kernel *kernel = c->kernels.items[i];
        namesake = strcmp(kernel->name, old->kernel) == 0 ? i : namesake;
        bool may_be =
            kernel->library[0] != '\0' || strcmp(kernel->source.digest.hex, old->source) == 0;
        if (may_be && find_config(context, i, old, ref) && has_key(context, *ref, old->key)) {
            return true;
        }
    }
    return !exactly && namesake < c->kernels.count && find_config(context, namesake, old, ref);
}
