/* Opening and closing a bundle, and the messages of failures. */
#include "runtime/state.h"

#include <inttypes.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static pthread_mutex_t setup_lock = PTHREAD_MUTEX_INITIALIZER;
static locale_t callers_locale;
static _Thread_local Error message;

void setup_begin(void) {
    static locale_t plain;
    pthread_mutex_lock(&setup_lock);
    plain = plain != NULL ? plain : newlocale(LC_ALL_MASK, "C", NULL);
    callers_locale = uselocale(plain);
}

void setup_end(void) {
    uselocale(callers_locale);
    pthread_mutex_unlock(&setup_lock);
}

HipsweepStatus runtime_fail(HipsweepStatus status, const char *text) {
    snprintf(message.text, sizeof message.text, "%s", text);
    return status;
}

HipsweepStatus runtime_conclude(Status status, const Error *error) {
    if (status == STATUS_OK) {
        return HIPSWEEP_OK;
    }
    return runtime_fail(status == STATUS_FAILED ? HIPSWEEP_GPU_ERROR : HIPSWEEP_NOT_COVERED,
                        error->text);
}

const char *hipsweep_message(void) {
    return message.text;
}

/* Where ROCm lacks libdrm's table of names, as in many containers, a GPU is named by its arch. */
static bool is_for(const BundleGpu *gpu, const Device *device, bool exactly) {
    bool is_unnamed = strcmp(gpu->name, gpu->arch) == 0 || strcmp(device->name, device->arch) == 0;
    return strcmp(gpu->backend, device->backend) == 0 && strcmp(gpu->arch, device->arch) == 0 &&
           gpu->compute_units == device->compute_units &&
           (strcmp(gpu->name, device->name) == 0 || (is_unnamed && !exactly));
}

static Status choose_gpu(HipsweepBundle *bundle, const Device *device, Error *error) {
    const Bundle *stored = &bundle->stored;
    Buf others = {0};
    for (size_t i = 0; i < stored->gpus.count; i++) {
        const BundleGpu *gpu = &stored->gpus.items[i];
        if (is_for(gpu, device, bundle->gpu != NULL)) {
            bundle->gpu = gpu;
        }
        buf_printf(&others, "%s%s/%s/%" PRId64 " (%s)", i == 0 ? "" : ", ", gpu->name, gpu->arch,
                   gpu->compute_units, gpu->backend);
    }
    const char *listed = buf_finish(&others, &bundle->arena);
    if (bundle->gpu == NULL) {
        error_set(error, STATUS_UNSUPPORTED, "the bundle is for %s, but this GPU is %s (%s)",
                  listed, device_model(&bundle->arena, device), device->backend);
        return STATUS_UNSUPPORTED;
    }
    return STATUS_OK;
}

static void describe_cases(HipsweepBundle *bundle) {
    bundle->cases = ARENA_NEW(&bundle->arena, HipsweepCase, bundle->gpu->cases.count);
    for (size_t i = 0; i < bundle->gpu->cases.count; i++) {
        const BundleCase *c = &bundle->gpu->cases.items[i];
        bundle->cases[i] =
            (HipsweepCase){c->name,  c->op,    bindings_format(&bundle->arena, &c->fixed),
                           c->range, c->first, c->last};
    }
}

/* The vendor libraries are opened now, since that may not be possible during a capture. */
static Status set_up(HipsweepBundle *bundle, Error *error) {
    TRY(guest_enter(bundle->guest, NULL, error));
    guest_allow_setup();
    guest_take_handles();
    for (size_t i = 0; i < bundle->gpu->libraries.count; i++) {
        const Library *library = NULL;
        bool is_known = library_find(bundle->gpu->libraries.items[i], &library, error) == STATUS_OK;
        VEC_PUSH(&bundle->arena, bundle->versions,
                 is_known ? library->version(&bundle->arena) : NULL);
    }
    bundle->counters = counters_make(bundle->gpu->kept_zero_bytes);
    guest_leave();
    bundle->modules = ARENA_NEW(&bundle->arena, Module *, bundle->stored.binaries.count);
    describe_cases(bundle);
    return STATUS_OK;
}

static HipsweepStatus open_for_gpu(HipsweepBundle *bundle, int ordinal) {
    Error error;
    Device device;
    Status status = guest_open(&bundle->arena, ordinal, &device, &bundle->guest, &error);
    if (status == STATUS_BAD_INPUT) {
        return runtime_fail(HIPSWEEP_BAD_ARGUMENT, error.text);
    }
    status = status == STATUS_OK ? choose_gpu(bundle, &device, &error) : status;
    status = status == STATUS_OK ? set_up(bundle, &error) : status;
    return runtime_conclude(status, &error);
}

HipsweepStatus hipsweep_open(const char *folder, int device, HipsweepBundle **bundle) {
    if (bundle != NULL) {
        *bundle = NULL;
    }
    if (folder == NULL || bundle == NULL) {
        return runtime_fail(HIPSWEEP_BAD_ARGUMENT, "hipsweep_open was given a null pointer");
    }
    HipsweepBundle *made = mem_alloc(1, sizeof *made);
    pthread_rwlock_init(&made->answers_lock, NULL);
    Error error;
    HipsweepStatus status = HIPSWEEP_OK;
    if (bundle_load(&made->arena, folder, &made->stored, &error) != STATUS_OK) {
        status = runtime_fail(HIPSWEEP_BAD_BUNDLE, error.text);
    } else {
        setup_begin();
        status = open_for_gpu(made, device);
        setup_end();
    }
    if (status == HIPSWEEP_OK) {
        *bundle = made;
    } else {
        hipsweep_close(made);
    }
    return status;
}

static void unload(HipsweepBundle *bundle) {
    guest_take_handles();
    for (size_t i = 0; i < bundle->answers.count; i++) {
        plan_free(bundle->answers.items[i].plan);
    }
    for (size_t i = 0; i < bundle->stored.binaries.count; i++) {
        if (bundle->modules[i] != NULL) {
            backend_unload(bundle->modules[i]);
        }
    }
    counters_free(bundle->counters);
}

void hipsweep_close(HipsweepBundle *bundle) {
    if (bundle == NULL) {
        return;
    }
    /* As a process exits, the runtime may be gone already, and with it all that was on the GPU. */
    setup_begin();
    if (bundle->modules != NULL && guest_enter(bundle->guest, NULL, &(Error){0}) == STATUS_OK) {
        unload(bundle);
        guest_leave();
    }
    setup_end();
    map_free(&bundle->function_positions);
    map_free(&bundle->answer_positions);
    free(bundle->answers.items);
    pthread_rwlock_destroy(&bundle->answers_lock);
    arena_free(&bundle->arena);
    free(bundle);
}

const HipsweepCase *hipsweep_case(const HipsweepBundle *bundle, size_t index) {
    return bundle != NULL && index < bundle->gpu->cases.count ? &bundle->cases[index] : NULL;
}
