/* The probes and peaks of GPUs that are not at hand. */
#include "unit.h"

#include "roofline/limits.h"
#include "roofline/microbench.h"

#include <math.h>
#include <string.h>

static Device profile(Arena *arena, const char *arch) {
    Device device;
    Error error;
    assert_int_equal(device_from_profile(arena, arch, &device, &error), STATUS_OK);
    return device;
}

static Microbenches probes_of(Arena *arena, const Device *device) {
    Microbenches probes = {0};
    Error error;
    assert_int_equal(microbench_list(arena, device, &probes, &error), STATUS_OK);
    return probes;
}

static RoofRecord arithmetic(const char *unit, const char *dtype) {
    return (RoofRecord){.kind = ROOF_ARITHMETIC, .unit = unit, .dtype = dtype};
}

TEST(peaks_agree_with_the_data_sheets) {
    /* The H100's sheet takes 1830 MHz for its narrow types, and the MI250X's is for two dies. */
    const double h100 = 1980.0 / 1830;
    const struct {
        const char *arch, *unit, *dtype;
        double peak;
    } sheets[] = {
        {"sm_80", "", "", 2039},
        {"sm_80", "vector", "f16", 78},
        {"sm_80", "matrix", "f64", 19.5},
        {"sm_80", "matrix", "bf16", 312},
        {"sm_90a", "", "", 3350},
        {"sm_90a", "vector", "f32", 67},
        {"sm_90a", "matrix", "f64", 67},
        {"sm_90a", "matrix", "tf32", 494.7 * h100},
        {"sm_90a", "matrix", "f8", 1979 * h100},
        {"gfx90a", "", "", 3277 / 2.0},
        {"gfx90a", "vector", "f64", 47.9 / 2},
        {"gfx90a", "matrix", "i8", 383 / 2.0},
        {"gfx942", "", "", 5325},
        {"gfx942", "vector", "f32", 163.4},
        {"gfx942", "matrix", "f16", 1307.4},
        {"gfx942", "matrix", "f8_fnuz", 2614.9},
        {"gfx950", "vector", "f32", 157.3},
        {"gfx950", "matrix", "f64", 78.6},
        {"gfx950", "matrix", "bf16", 2516.6},
        {"gfx950", "matrix", "f8", 5033.2},
        {"gfx1100", "", "", 960},
        {"gfx1100", "vector", "f32", 61.4},
        {"gfx1100", "matrix", "f16", 123},
        {"gfx1201", "", "", 640},
        {"gfx1201", "vector", "f32", 48.7},
        {"gfx1201", "matrix", "f16", 195},
        {"gfx1201", "matrix", "f8", 389},
    };
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(sheets); i++) {
        Device device = profile(&arena, sheets[i].arch);
        RoofRecord roof = arithmetic(sheets[i].unit, sheets[i].dtype);
        roof.kind = sheets[i].unit[0] == '\0' ? ROOF_MEMORY : ROOF_ARITHMETIC;
        assert_true(fabs(theoretical_peak(&device, &roof) / sheets[i].peak - 1) < 0.005);
    }
    arena_free(&arena);
}

TEST(a_peak_follows_the_units_and_is_not_guessed) {
    Arena arena = {0};
    Device mi300a = profile(&arena, "gfx942");
    mi300a.compute_units = 228;
    RoofRecord roof = arithmetic("vector", "f64");
    roof.value = 81;
    roof.peak = theoretical_peak(&mi300a, &roof);
    assert_true(fabs(roof.peak - 61.3) < 0.05);
    assert_true(roof_is_above_peak(&roof));

    mi300a.arch = "gfx1030";
    roof.peak = theoretical_peak(&mi300a, &roof);
    assert_true(isnan(roof.peak));
    assert_false(roof_is_above_peak(&roof));
    arena_free(&arena);
}

TEST(each_gpu_has_the_matrix_types_of_its_hardware) {
    const char *const expected[][2] = {
        {"sm_75", ""},
        {"sm_80", "f64 tf32 f16 bf16 i8 "},
        {"sm_89", "f64 tf32 f16 bf16 f8 i8 "},
        {"sm_90a", "f64 tf32 f16 bf16 f8 i8 "},
        {"gfx90a", "f64 f32 f16 bf16 i8 "},
        {"gfx942", "f64 f32 tf32 f16 bf16 f8_fnuz i8 "},
        {"gfx950", "f64 f32 f16 bf16 f8 i8 "},
        {"gfx1030", ""},
        {"gfx1100", "f16 bf16 i8 "},
        {"gfx1201", "f16 bf16 f8 i8 "},
    };
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        Device device = profile(&arena, expected[i][0][0] == 's' ? "sm_80" : "gfx942");
        device.arch = expected[i][0];
        Microbenches probes = probes_of(&arena, &device);
        const char *types = "";
        for (size_t j = 1; j < probes.count; j++) {
            const Microbench *probe = &probes.items[j];
            if (strcmp(probe->unit, "matrix") == 0 && probe->dtype != probes.items[j - 1].dtype) {
                types = arena_printf(&arena, "%s%s ", types, probe->dtype);
            }
        }
        assert_string_equal(types, expected[i][1]);
    }
    arena_free(&arena);
}

TEST(memory_probes_outgrow_the_cache_and_cache_probes_fit_it) {
    const char *const arches[] = {"sm_80", "sm_90a", "gfx90a", "gfx942", "gfx950", "gfx1201"};
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(arches); i++) {
        Device device = profile(&arena, arches[i]);
        Microbenches probes = probes_of(&arena, &device);
        size_t seen[ROOF_KIND_COUNT] = {0};
        for (size_t j = 0; j < probes.count; j++) {
            const Microbench *probe = &probes.items[j];
            double touched = probe->work / (double)probe->call.launches.items[0].grid[1];
            double caches = touched / (double)device.cache_bytes;
            assert_true(probe->kind != ROOF_MEMORY || caches >= 16);
            assert_true(probe->kind != ROOF_CACHE || caches <= 0.5);
            seen[probe->kind]++;
        }
        assert_true(seen[ROOF_MEMORY] > 0 && seen[ROOF_CACHE] > 0);
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(peaks_agree_with_the_data_sheets),
        cmocka_unit_test(a_peak_follows_the_units_and_is_not_guessed),
        cmocka_unit_test(each_gpu_has_the_matrix_types_of_its_hardware),
        cmocka_unit_test(memory_probes_outgrow_the_cache_and_cache_probes_fit_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
