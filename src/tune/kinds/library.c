/* Vendor libraries: the worker lists a library's algorithms for a case, and each is a candidate. */
#include "tune/trial_id.h"
#include "tune/tuner_private.h"

/* The library's own pick is what its users run today, so it comes before all other candidates. */
static CandidateRef make_ref(size_t kernel, uint64_t position, const char *config) {
    Candidate candidate = {kernel, position};
    return (CandidateRef){candidate, config, position == 0 ? -1 : trial_order(candidate)};
}

static void start(CaseTuner *tuner, size_t kernel) {
    VEC_PUSH(NULL, tuner->prepared, (Task){.kind = TASK_LIST, .ref = make_ref(kernel, 0, "")});
}

static void on_list(CaseTuner *tuner, size_t kernel, const TaskResult *result) {
    if (result->measurements.count > 0) {
        notice("%s: cannot list the algorithms of %s: %s", tuner->context.c->name,
               tuner->context.c->kernels.items[kernel]->name, result->measurements.items[0].reason);
    }
    for (size_t i = 0; i < result->names.count; i++) {
        if (tuner_claim_config(tuner, result->names.items[i])) {
            const char *config = arena_strdup(&tuner->run->arena, result->names.items[i]);
            VEC_PUSH(NULL, tuner->prepared,
                     (Task){.kind = TASK_TRIAL, .ref = make_ref(kernel, i, config)});
            tuner->planned++;
        }
    }
}

static Status describe(Arena *arena, const TrialContext *context, CandidateRef ref, Call *call,
                       TrialRecord *record, Hasher *key, Error *error) {
    (void)error;
    const char *library = context->c->kernels.items[ref.candidate.kernel]->library;
    *call = (Call){.library = library, .library_config = ref.name, .program = {.macros = ""}};
    record->config = ref.name;
    record->source = device_library(arena, context->device, library);
    hasher_add_text(key, record->source);
    hasher_add_text(key, record->config);
    hasher_add_text(key, trial_call_digest(call).hex);
    return STATUS_OK;
}

static bool find(const TrialContext *context, size_t kernel, const TrialRecord *old,
                 CandidateRef *ref) {
    (void)context;
    *ref = make_ref(kernel, old->order < 0 ? 0 : (uint64_t)old->order % ORDERS_PER_KERNEL,
                    old->config);
    return true;
}

/* A config that is not among those listed goes to the library as it is. */
static Status exec(ExecJob *job, Error *error) {
    const Kernel *kernel = job->context.c->kernels.items[job->kernel];
    Settings settings = {0};
    StringList configs = {0};
    TRY(sync_client_load(&job->client, &job->problem, job->client.opened.timer, job->cache, error));
    TRY(settings_parse(job->arena, job->config, (SourceLoc){"--config", 0}, &settings, error));
    TRY(sync_client_list(&job->client, job->arena, kernel->library, &configs, error));
    if (configs.count == 0) {
        return error_set(error, STATUS_UNSUPPORTED, "%s has no algorithm for it", kernel->name);
    }
    size_t index = 0;
    while (index < configs.count && !config_has_settings(configs.items[index], &settings)) {
        index++;
    }
    job->config = index < configs.count ? configs.items[index] : job->config;
    job->call = (Call){.library = kernel->library, .library_config = job->config};
    return STATUS_OK;
}

const CandidateKind kind_library = {
    .start = start,
    .exec = exec,
    .describe = describe,
    .find = find,
    .on_list = on_list,
};
