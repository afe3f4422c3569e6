#include "worker/device/builtins.h"

#include "compile/pool.h"
#include "worker/pulse.h"

#include <string.h>

enum { COMPILE_TIMEOUT_S = 600 };

static struct {
    Arena arena;
    Device device;
    CompilePool *pool; /* until all are loaded */
    const Build *builds[SUPPORT_PART_COUNT];
    Module *modules[SUPPORT_PART_COUNT];
    size_t unloaded;
} builtins;

Status builtins_start(const Device *device, Error *error) {
    builtins.device = *device;
    CompileOptions options = {.device = device, .timeout_s = COMPILE_TIMEOUT_S};
    TRY(compile_pool_start(&options, &builtins.pool, error));
    for (SupportPart part = 0; part < SUPPORT_PART_COUNT; part++) {
        if (support_part_of(device, part) == part) {
            Program program;
            TRY(support_program_make(&builtins.arena, device, part, &program, error));
            builtins.builds[part] = compile_pool_request(builtins.pool, &program);
            builtins.unloaded++;
        }
    }
    pulse_pause();
    return compile_pool_wait(builtins.pool, NULL, error);
}

Status builtins_load(SupportPart part, Module **module, Error *error) {
    const Device *device = &builtins.device;
    part = support_part_of(device, part);
    if (builtins.modules[part] == NULL) {
        const Build *build = builtins.builds[part];
        pulse_pause();
        TRY(compile_pool_wait(builtins.pool, build, error));
        if (build->outcome != OUTCOME_OK) {
            return error_set(error, STATUS_FAILED, "%s.hip does not compile for %s with %s: %s\n%s",
                             support_part_name(part), device->arch, device->compiler, build->reason,
                             build->log);
        }
        TRY(backend_load(build->binary, &builtins.modules[part], error));
        if (--builtins.unloaded == 0) {
            compile_pool_stop(builtins.pool);
            builtins.pool = NULL;
        }
    }
    *module = builtins.modules[part];
    return STATUS_OK;
}

void builtins_stop(void) {
    for (SupportPart part = 0; part < SUPPORT_PART_COUNT; part++) {
        if (builtins.modules[part] != NULL) {
            backend_unload(builtins.modules[part]);
        }
    }
    compile_pool_stop(builtins.pool);
    arena_free(&builtins.arena);
    memset(&builtins, 0, sizeof builtins);
}
