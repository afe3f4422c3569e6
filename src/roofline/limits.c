#include "roofline/limits.h"

#include "results/schema.h"

#include <math.h>
#include <string.h>

double rate_tflops(const CaseRecord *c, double time_us) {
    return c->flops > 0 && time_us > 0 ? c->flops / time_us / 1e6 : (double)NAN;
}

double rate_gbps(const CaseRecord *c, double time_us) {
    return c->bytes > 0 && time_us > 0 ? c->bytes / time_us / 1e3 : (double)NAN;
}

double case_least_bytes(const CaseRecord *c) {
    return c->skipped_bytes > 0 ? c->bytes - c->skipped_bytes : c->bytes;
}

static bool is_better(const RoofRecord *a, const RoofRecord *b) {
    if (a->value == b->value) {
        return record_compare(&schemas[RECORD_ROOF], a, b) < 0;
    }
    return (a->value < b->value) == (a->kind == ROOF_LAUNCH);
}

static int compare_roofs(const void *a, const void *b) {
    RoofRecord x = **(const RoofRecord *const *)a;
    RoofRecord y = **(const RoofRecord *const *)b;
    x.run = y.run;
    x.rank = y.rank;
    return record_compare(&schemas[RECORD_ROOF], &x, &y);
}

Roofs roofs_best(Arena *arena, const Results *results) {
    Roofs best = {0};
    for (size_t i = 0; i < results->roofs.count; i++) {
        const RoofRecord *roof = &results->roofs.items[i];
        if (!isfinite(roof->value) || roof->value <= 0) {
            continue;
        }
        size_t at = 0;
        while (at < best.count &&
               (best.items[at]->model != roof->model || best.items[at]->kind != roof->kind ||
                best.items[at]->unit != roof->unit || best.items[at]->dtype != roof->dtype)) {
            at++;
        }
        if (at == best.count) {
            VEC_PUSH(arena, best, roof);
        } else if (is_better(roof, best.items[at])) {
            best.items[at] = roof;
        }
    }
    sort_items((void *)best.items, best.count, sizeof(const RoofRecord *), compare_roofs);
    return best;
}

/* The 8-bit floats share their matrix units. */
static const char *arithmetic_family(const char *type) {
    return strstr(type, "f8") != NULL ? "f8" : type;
}

/* The highest, whatever its unit; NULL if none was measured. `math_type` is for arithmetic. */
static const RoofRecord *find_roof(const Roofs *roofs, const char *model, RoofKind kind,
                                   const char *math_type) {
    const RoofRecord *found = NULL;
    for (size_t i = 0; i < roofs->count; i++) {
        const RoofRecord *roof = roofs->items[i];
        if (roof->kind == kind && strcmp(roof->model, model) == 0 &&
            (kind != ROOF_ARITHMETIC ||
             strcmp(arithmetic_family(roof->dtype), arithmetic_family(math_type)) == 0) &&
            (found == NULL || is_better(roof, found))) {
            found = roof;
        }
    }
    return found;
}

double theoretical_peak(const Device *device, const RoofRecord *roof) {
    const Arch *arch = arch_find(device->arch);
    MathType type = MATH_F32;
    double peak = 0;
    if (roof->kind == ROOF_MEMORY) {
        peak = arch->memory_transfers *
               (double)(device->memory_clock_mhz * device->memory_bus_bits) / 8e3;
    } else if (math_type_parse(roof->dtype, &type)) {
        const int *flops =
            strcmp(roof->unit, "matrix") == 0 ? arch->matrix_flops : arch->vector_flops;
        peak = flops[type] * (double)(device->compute_units * device->clock_mhz) / 1e6;
    }
    return peak > 0 ? peak : (double)NAN;
}

bool roof_is_above_peak(const RoofRecord *roof) {
    return roof->kind != ROOF_LAUNCH && roof->peak > 0 && roof->value > roof->peak;
}

Limit roofs_limit(const Roofs *roofs, const Results *results, const TrialRecord *trial) {
    const CaseRecord *c = results_find_case(results, trial->case_key);
    const DeviceRecord *device = results_find_device(results, trial->run, trial->rank);
    double bytes = case_least_bytes(c);
    const RoofRecord *cache = find_roof(roofs, trial->model, ROOF_CACHE, "");
    bool in_cache = strcmp(trial_cache(trial), "hot") == 0 && cache != NULL && device != NULL &&
                    bytes <= (double)device->device.cache_bytes;
    const RoofRecord *memory = in_cache ? cache : find_roof(roofs, trial->model, ROOF_MEMORY, "");
    const RoofRecord *arithmetic = find_roof(roofs, trial->model, ROOF_ARITHMETIC, c->math_type);
    const RoofRecord *launch = find_roof(roofs, trial->model, ROOF_LAUNCH, "");
    if (memory == NULL || (arithmetic == NULL && c->flops > 0) || !(bytes > 0 || c->flops > 0)) {
        return (Limit){"", NAN, false};
    }
    Limit limit = {"memory", bytes / memory->value / 1e3, in_cache};
    if (arithmetic != NULL && c->flops / arithmetic->value / 1e6 > limit.roof_us) {
        limit = (Limit){"compute", c->flops / arithmetic->value / 1e6, in_cache};
    }
    if (launch != NULL && launch->value > limit.roof_us) {
        limit = (Limit){"launch", launch->value, in_cache};
    }
    return limit;
}
