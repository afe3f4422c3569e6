#include "tune/trial_id.h"

#include "util/size.h"

#include <string.h>

int64_t trial_order(Candidate candidate) {
    return (int64_t)(candidate.kernel * ORDERS_PER_KERNEL +
                     size_min(candidate.point, ORDERS_PER_KERNEL - 1));
}

Digest trial_call_digest(const Call *call) {
    Hasher hasher = hasher_start();
    call_hash(call, &hasher);
    return hasher_finish(&hasher);
}

static Hasher start_record(const TrialContext *context, TrialRecord *record) {
    *record = (TrialRecord){.case_key = context->c->key.hex,
                            .model = context->model,
                            .method = context->method,
                            .geometry = ""};
    Hasher key = hasher_start();
    hasher_add_text(&key, record->case_key);
    hasher_add_text(&key, record->model);
    hasher_add_text(&key, record->method);
    space_hash_reference(context->space, &key);
    return key;
}

Status trial_describe(Arena *arena, const TrialContext *context, CandidateRef ref, Call *call,
                      TrialRecord *record, Error *error) {
    const Kernel *kernel = context->c->kernels.items[ref.candidate.kernel];
    const CandidateKind *kind = context->kernels[ref.candidate.kernel].kind;
    Hasher key = start_record(context, record);
    record->kernel = kernel->name;
    record->descriptor = kernel->path;
    record->order = ref.order;
    Status status = kind->describe(arena, context, ref, call, record, &key, error);
    record->key = arena_strdup(arena, hasher_finish(&key).hex);
    return status;
}

TrialRecord trial_describe_none(Arena *arena, const TrialContext *context) {
    TrialRecord record;
    Hasher key = start_record(context, &record);
    record.key = arena_strdup(arena, hasher_finish(&key).hex);
    return record;
}

static bool find_config(const TrialContext *context, size_t kernel, const TrialRecord *old,
                        CandidateRef *ref) {
    return space_uses_kernel(context->space, kernel) &&
           context->kernels[kernel].kind->find(context, kernel, old, ref);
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
        bool has_other_source =
            kernel->source.files.count > 0 && strcmp(kernel->source.digest.hex, old->source) != 0;
        if (!has_other_source && find_config(context, i, old, ref) &&
            has_key(context, *ref, old->key)) {
            return true;
        }
    }
    return !exactly && namesake < c->kernels.count && find_config(context, namesake, old, ref);
}
