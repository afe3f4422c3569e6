/* What the environment leaves open is taken from the GPU. */
#include "unit.h"

#include "tensile/tensile.h"

static Status complete(const char *arch, int64_t compute_units, TensileOptions *tensile,
                       Error *error) {
    Arena arena = {0};
    Device gpu = {.arch = arch, .compute_units = compute_units, .pci = "none"};
    Status status = tensile_complete_target(&arena, &gpu, tensile, error);
    arena_free(&arena);
    return status;
}

TEST(the_gpu_gives_only_what_is_missing) {
    Error error;
    TensileOptions tensile = {.compute_units = 80};
    assert_string_equal(tensile_missing_variable(&tensile), "GPU_TARGET");
    assert_int_equal(complete("gfx942", 304, &tensile, &error), STATUS_OK);
    assert_null(tensile_missing_variable(&tensile));
    assert_int_equal(tensile.compute_units, 80);
    assert_int_equal(tensile.chiplets, 8);

    tensile.compute_units = 0;
    assert_int_equal(complete("gfx90a", 104, &tensile, &error), STATUS_BAD_INPUT);
    assert_string_equal(error.text, "CU is not set, and the GPU here is gfx90a, not gfx942");

    tensile = (TensileOptions){0};
    assert_int_equal(complete("gfx90a", 104, &tensile, &error), STATUS_OK);
    assert_int_equal(tensile.compute_units, 104);
    assert_int_equal(tensile.chiplets, 1);

    tensile = (TensileOptions){0};
    assert_int_equal(complete("gfx942", 80, &tensile, &error), STATUS_OK);
    assert_int_equal(tensile.chiplets, 4);

    tensile = (TensileOptions){0};
    assert_int_equal(complete("gfx950", 250, &tensile, &error), STATUS_BAD_INPUT);
    assert_string_equal(error.text, "the driver does not count chiplets; set XCC");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_gpu_gives_only_what_is_missing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
