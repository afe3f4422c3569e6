/* Compiled kernels: HIP source, with a candidate for each valid point of its tunables. */
#include "tune/trial_id.h"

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
            Digest theirs = trial_call_digest(&call);
            if (digest_equal(&theirs, digest)) {
                twins++;
            }
        }
    }
    return twins;
}

static Status describe(Arena *arena, const TrialContext *context, CandidateRef ref, Call *call,
                       TrialRecord *record, Hasher *key, Error *error) {
    size_t kernel = ref.candidate.kernel;
    record->config = space_config(arena, context->space, ref.candidate);
    record->source = context->c->kernels.items[kernel]->source.digest.hex;
    /* A tunable that is no macro and changes no launch still tells two candidates apart. */
    hasher_add_text(key, record->config);
    Status status = space_call(arena, context->space, ref.candidate, call, error);
    if (status != STATUS_OK) {
        hasher_add_text(key, error->text);
        return status;
    }
    Digest digest = trial_call_digest(call);
    hasher_add_text(key, digest.hex);
    hasher_add_int(key, count_twins(arena, context, kernel, record->config, &digest));
    record->geometry = call_geometry(arena, call);
    return STATUS_OK;
}

static bool find(const TrialContext *context, size_t kernel, const TrialRecord *old,
                 CandidateRef *ref) {
    const char *name = context->c->kernels.items[kernel]->name;
    Candidate candidate = {0};
    bool found =
        space_find(context->space, name, old->config, &candidate, &(Error){0}) == STATUS_OK;
    *ref = (CandidateRef){candidate, NULL, trial_order(candidate)};
    return found;
}

static Status exec(ExecJob *job, Error *error) {
    const Space *space = job->context.space;
    Candidate candidate;
    TRY(space_find(space, NULL, job->config, &candidate, error));
    TRY(space_call(job->arena, space, candidate, &job->call, error));
    job->kernel = candidate.kernel;
    job->config = space_config(job->arena, space, candidate);
    sync_client_expect(&job->client, &job->call);
    return sync_client_load(&job->client, &job->problem, job->client.opened.timer, job->cache,
                            error);
}

const CandidateKind kind_compiled = {
    .is_searched = true,
    .exec = exec,
    .describe = describe,
    .find = find,
};
