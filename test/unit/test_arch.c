/* The table of architectures, and what descriptors see of it. */
#include "core/device.h"
#include "unit.h"

#include <string.h>

static const char *mma_types_of(Arena *arena, const char *name) {
    Buf names = {0};
    for (MathType type = 0; type < MATH_TYPE_COUNT; type++) {
        if (arch_has_mma(arch_find(name), type)) {
            buf_printf(&names, "%s ", math_type_names[type]);
        }
    }
    return buf_finish(&names, arena);
}

TEST(each_name_has_the_capabilities_of_its_row_or_family) {
    static const char cdna3[] = "f64 f32 tf32 f16 bf16 f8_fnuz i8 ";
    static const char ada[] = "f64 tf32 f16 bf16 f8 i8 ";
    static const struct {
        const char *name;
        Vendor vendor;
        int sm, cdna;
        const char *mma_types;
        bool has_tma, has_wgmma;
    } cases[] = {
        {"gfx906", VENDOR_AMD, 0, 0, "", false, false},
        {"gfx908", VENDOR_AMD, 0, 0, "", false, false},
        {"gfx90a", VENDOR_AMD, 0, 2, "f64 f32 f16 bf16 i8 ", false, false},
        {"gfx942", VENDOR_AMD, 0, 3, cdna3, false, false},
        {"gfx942:xnack-", VENDOR_AMD, 0, 3, cdna3, false, false},
        {"gfx950", VENDOR_AMD, 0, 4, "f64 f32 f16 bf16 f8 i8 ", false, false},
        {"gfx1030", VENDOR_AMD, 0, 0, "", false, false},
        {"gfx1100", VENDOR_AMD, 0, 0, "f16 bf16 i8 ", false, false},
        {"gfx1151", VENDOR_AMD, 0, 0, "f16 bf16 i8 ", false, false},
        {"gfx1201", VENDOR_AMD, 0, 0, "f16 bf16 f8 i8 ", false, false},
        {"gfx1250", VENDOR_AMD, 0, 0, "", false, false},
        {"sm_75", VENDOR_NVIDIA, 75, 0, "", false, false},
        {"sm_86", VENDOR_NVIDIA, 86, 0, "f64 tf32 f16 bf16 i8 ", false, false},
        {"sm_89", VENDOR_NVIDIA, 89, 0, ada, false, false},
        {"sm_90", VENDOR_NVIDIA, 90, 0, ada, true, true},
        {"sm_90a", VENDOR_NVIDIA, 90, 0, ada, true, true},
        {"sm_120", VENDOR_NVIDIA, 120, 0, ada, true, false},
        {"", VENDOR_UNKNOWN, 0, 0, "", false, false},
        {"gf", VENDOR_UNKNOWN, 0, 0, "", false, false},
        {"*gfx942", VENDOR_UNKNOWN, 0, 0, "", false, false},
    };
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Arch *arch = arch_find(cases[i].name);
        assert_int_equal(arch->vendor, cases[i].vendor);
        assert_int_equal(arch_sm(cases[i].name), cases[i].sm);
        assert_int_equal(arch->cdna, cases[i].cdna);
        assert_string_equal(mma_types_of(&arena, cases[i].name), cases[i].mma_types);
        assert_int_equal(arch->has_tma, cases[i].has_tma);
        assert_int_equal(arch->has_wgmma, cases[i].has_wgmma);
    }
    arena_free(&arena);
}

TEST(no_row_is_hidden_or_incomplete) {
    for (const Arch *arch = arch_table; arch < arch_table + arch_count; arch++) {
        assert_ptr_equal(arch_find(arch->name), arch);
        if (arch->profile.card == NULL) {
            assert_false(arch->is_emulated);
            continue;
        }
        Device device = device_from_arch(arch);
        for (size_t i = 0; i < device_field_count; i++) {
            if (device_fields[i].type == FIELD_INT) {
                assert_true(*(int64_t *)((char *)&device + device_fields[i].offset) > 0);
            }
        }
        for (MathType type = 0; type < MATH_TYPE_COUNT; type++) {
            assert_int_equal(arch->matrix_flops[type] > 0, arch_has_mma(arch, type));
        }
    }
}

TEST(a_math_type_has_the_spellings_of_its_elements) {
    MathType type = MATH_F64;
    assert_true(math_type_parse("half", &type) && type == MATH_F16);
    assert_true(math_type_parse("e5m2", &type) && type == MATH_F8);
    assert_true(math_type_parse("bf8_fnuz", &type) && type == MATH_F8_FNUZ);
    assert_true(math_type_parse("TF32", &type) && math_type_storage(type) == DTYPE_F32);
    assert_false(math_type_parse("f4", &type));
}

static int64_t property(Arena *arena, const Device *device, const char *name) {
    Bindings all = device_bindings(arena, device);
    return bindings_find(&all, name)->integer;
}

TEST(descriptors_see_what_the_worker_can_use) {
    Arena arena = {0};
    Device hopper = device_from_arch(arch_find("sm_90a"));
    Device mi300 = device_from_arch(arch_find("gfx942"));
    assert_int_equal(property(&arena, &hopper, "max_static_shared_bytes"), 49152);
    assert_int_equal(property(&arena, &mi300, "max_static_shared_bytes"), 65536);
    assert_true(property(&arena, &hopper, "has_wgmma") && property(&arena, &hopper, "has_tma"));
    hopper.backend = "cpu";
    assert_false(property(&arena, &hopper, "has_wgmma") || property(&arena, &hopper, "has_tma"));
    arena_free(&arena);
}

TEST(chiplets_are_counted_on_cut_down_cards_and_partitions) {
    static const struct {
        const char *arch;
        int64_t compute_units, chiplets;
    } cases[] = {
        {"gfx942", 304, 8}, {"gfx942", 228, 6}, {"gfx942", 152, 4}, {"gfx942", 76, 2},
        {"gfx942", 38, 1},  {"gfx942", 80, 4},  {"gfx942", 40, 2},  {"gfx942", 20, 1},
        {"gfx942", 4, 1},   {"gfx950", 256, 8}, {"gfx950", 64, 2},  {"gfx950", 32, 1},
        {"gfx90a", 110, 1}, {"gfx1100", 48, 1}, {"sm_90a", 132, 1},
    };
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Device device = device_from_arch(arch_find(cases[i].arch));
        device.compute_units = cases[i].compute_units;
        assert_int_equal(property(&arena, &device, "chiplets"), cases[i].chiplets);
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_name_has_the_capabilities_of_its_row_or_family),
        cmocka_unit_test(no_row_is_hidden_or_incomplete),
        cmocka_unit_test(a_math_type_has_the_spellings_of_its_elements),
        cmocka_unit_test(descriptors_see_what_the_worker_can_use),
        cmocka_unit_test(chiplets_are_counted_on_cut_down_cards_and_partitions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
