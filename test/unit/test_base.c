#include "core/dtype.h"
#include "unit.h"
#include "util/digest.h"
#include "util/map.h"
#include "util/stats.h"
#include "util/suggest.h"
#include "util/text.h"
#include "util/value.h"
#include "util/wire.h"

#include <locale.h>
#include <math.h>
#include <string.h>

TEST(digests_are_the_start_of_sha256) {
    const char *two_blocks = "abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq";
    assert_string_equal(digest_of("", 0).hex, "e3b0c44298fc1c149afbf4c8996fb924");
    assert_string_equal(digest_of("abc", 3).hex, "ba7816bf8f01cfea414140de5dae2223");
    assert_string_equal(digest_of(two_blocks, 56).hex, "248d6a61d20638b8e5c026930c3e6039");
}

static double rounded(Dtype type, double value) {
    char array[16] = {0};
    dtype_store(type, value, array, 1);
    return dtype_load(type, array, 1);
}

TEST(arrays_are_packed_by_bits) {
    assert_int_equal(dtype_array_bytes(DTYPE_F4, 0), 0);
    assert_int_equal(dtype_array_bytes(DTYPE_F4, 33), 17);
    assert_int_equal(dtype_array_bytes(DTYPE_F6, 32), 24);
    assert_int_equal(dtype_array_bytes(DTYPE_BF6, 3), 3);
    assert_int_equal(dtype_array_bytes(DTYPE_C64, 3), 48);
    assert_int_equal(dtype_array_bytes(DTYPE_F16, INT64_MAX / 2), INT64_MAX - 1);
    assert_int_equal(dtype_array_bytes(DTYPE_F32, INT64_MAX / 2), INT64_MAX);
    assert_int_equal(dtype_array_count(DTYPE_F6, 4), 5);
    assert_int_equal(dtype_array_count(DTYPE_F32, 11), 2);
    assert_false(dtype_is_runnable(DTYPE_F4));
}

TEST(every_small_float_reads_back) {
    for (Dtype type = DTYPE_F16; type <= DTYPE_BF8_FNUZ; type++) {
        double largest = 0;
        for (uint32_t code = 0; code < 1U << dtype_bits(type); code++) {
            uint16_t wide = (uint16_t)code;
            uint8_t narrow = (uint8_t)code;
            double value =
                dtype_bits(type) == 16 ? dtype_load(type, &wide, 0) : dtype_load(type, &narrow, 0);
            if (isfinite(value)) {
                assert_true(rounded(type, value) == value);
                largest = fmax(largest, value);
            }
        }
        assert_true(largest == dtype_largest(type));
        assert_true(isnan(rounded(type, NAN)));
    }
}

TEST(microscaling_types_have_ocps_codes) {
    const uint8_t pairs[] = {0x10, 0x32, 0x54, 0x76, 0xf9};
    const double values[] = {0, 0.5, 1, 1.5, 2, 3, 4, 6, -0.5, -6};
    uint8_t stored[sizeof pairs] = {0};
    for (int64_t i = (int64_t)COUNT_OF(values) - 1; i >= 0; i--) {
        assert_true(dtype_load(DTYPE_F4, pairs, i) == values[i]);
        dtype_store(DTYPE_F4, values[i], stored, i);
    }
    assert_memory_equal(stored, pairs, sizeof pairs);
    const uint8_t powers[] = {0, 127, 254, 255};
    assert_true(dtype_load(DTYPE_E8M0, powers, 0) == 0x1p-127);
    assert_true(dtype_load(DTYPE_E8M0, powers, 1) == 1);
    assert_true(dtype_load(DTYPE_E8M0, powers, 2) == 0x1p127);
    assert_true(isnan(dtype_load(DTYPE_E8M0, powers, 3)));
    assert_true(rounded(DTYPE_F4, 2.5) == 2 && rounded(DTYPE_F4, 3.5) == 4);
    assert_true(rounded(DTYPE_F4, -100) == -6);
    assert_true(rounded(DTYPE_E8M0, 5.9) == 4 && rounded(DTYPE_E8M0, -6) == 8);
    assert_true(rounded(DTYPE_E8M0, 0) == 0x1p-127 && rounded(DTYPE_E8M0, INFINITY) == 0x1p127);
}

TEST(rounding_is_to_nearest_even) {
    assert_true(rounded(DTYPE_F16, 2049) == 2048);
    assert_true(rounded(DTYPE_F16, 2051) == 2052);
    assert_true(rounded(DTYPE_F16, 2049.0000001) == 2050);
    assert_true(rounded(DTYPE_F16, 65519) == 65504);
    assert_true(isinf(rounded(DTYPE_F16, 65520)));
    assert_true(rounded(DTYPE_F16, 0x1p-25) == 0);
    assert_true(rounded(DTYPE_BF16, -257) == -256);
    assert_true(rounded(DTYPE_F8, 1e9) == 448);
    assert_true(rounded(DTYPE_F8_FNUZ, -1e-9) == 0);
    assert_true(rounded(DTYPE_I8, 2.5) == 2);
    assert_true(rounded(DTYPE_I8, -300) == -128);
}

TEST(numbers_are_read_as_people_write_them) {
    int64_t number = 0;
    assert_true(parse_int("4_096", &number) && number == 4096);
    assert_true(parse_int("1e3", &number) && number == 1000);
    assert_true(parse_int(" -010 ", &number) && number == -10);
    const char *refused[] = {"", "1.5", "1.000", "0x10", "_1", "1 2", "9223372036854775808", "nan"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_false(parse_int(refused[i], &number));
    }
}

TEST(lists_have_several_spellings) {
    Arena arena = {0};
    Value list;
    const char *accepted[] = {"0x40", "[0, 40]", "(0,40,)", " 0 x 40 ", "0 40"};
    for (size_t i = 0; i < COUNT_OF(accepted); i++) {
        assert_true(parse_list(&arena, accepted[i], &list));
        assert_true(value_equal(list, value_list((int64_t[]){0, 40}, 2)));
    }
    const char *refused[] = {"20x", "[20", "20]", "2,,3", "a", "[1] 2"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_false(parse_list(&arena, refused[i], &list));
    }
    arena_free(&arena);
}

TEST(a_setting_may_hold_commas) {
    Arena arena = {0};
    Settings settings = {0};
    Error error;
    assert_int_equal(settings_parse(&arena, "shape=2,3, k = 4", (SourceLoc){0}, &settings, &error),
                     0);
    assert_string_equal(settings_find(&settings, "shape")->text, "2,3");
    assert_string_equal(settings_find(&settings, "k")->text, "4");
    assert_int_equal(settings_parse(&arena, "k", (SourceLoc){0}, &settings, &error),
                     STATUS_BAD_INPUT);
    arena_free(&arena);
}

TEST(a_cut_message_is_damaged) {
    Arena arena = {0};
    Buf out = {0};
    wire_put_int(&out, INT64_MIN);
    wire_put_text(&out, "text");
    wire_put_real(&out, 0.1);
    for (size_t size = 0; size <= out.size; size++) {
        WireReader in = wire_reader(out.data, size);
        bool whole = wire_get_int(&in) == INT64_MIN &&
                     strcmp(wire_get_text(&in, &arena), "text") == 0 && wire_get_real(&in) == 0.1;
        assert_int_equal(whole, size == out.size);
        assert_int_equal(in.damaged, !whole);
    }
    buf_free(&out);
    arena_free(&arena);
}

TEST(a_map_keeps_its_entries_as_it_grows) {
    Map map = {0};
    for (size_t i = 0; i < 1000; i++) {
        map_entry(&map, &i, sizeof i, 3 * i);
    }
    for (size_t i = 0; i < 2000; i++) {
        size_t value = 0;
        assert_int_equal(map_find(&map, &i, sizeof i, &value), i < 1000);
        assert_int_equal(value, i < 1000 ? 3 * i : 0);
    }
    map_free(&map);
}

TEST(a_misspelling_names_the_nearest_word) {
    const char *valid[] = {"shape", "dims", "dtype"};
    Error error;
    suggest_refuse(&error, (SourceLoc){"s.yaml", 3}, "key", "dtpye", valid, COUNT_OF(valid));
    assert_string_equal(error.text, "s.yaml:3: unknown key 'dtpye'; did you mean 'dtype'?");
    suggest_refuse(&error, (SourceLoc){0}, "key", "z", valid, COUNT_OF(valid));
    assert_string_equal(error.text, "unknown key 'z'; valid: shape, dims, dtype");
}

TEST(an_outlier_does_not_move_the_median) {
    double samples[] = {3, 1000, 1, 2};
    assert_true(stats_median(samples, 4) == 2.5);
    assert_true(stats_median_error(samples, 4) < 1);
}

/* Replaces the C library's, so that this program runs as on a node with no locale installed. */
locale_t newlocale(int category_mask, const char *locale, locale_t base) {
    (void)category_mask;
    (void)locale;
    (void)base;
    return NULL;
}

TEST(text_is_read_without_any_locale) {
    Arena arena = {0};
    uint32_t character = 0;
    assert_int_equal(text_read("\344\270\255!", &character), 3);
    assert_int_equal(character, 0x4e2d);
    assert_int_equal(text_columns(character), 1);
    assert_string_equal(text_make_valid(&arena, "caf\303\251 \351"), "caf\303\251 \357\277\275");
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(digests_are_the_start_of_sha256),
        cmocka_unit_test(arrays_are_packed_by_bits),
        cmocka_unit_test(every_small_float_reads_back),
        cmocka_unit_test(microscaling_types_have_ocps_codes),
        cmocka_unit_test(rounding_is_to_nearest_even),
        cmocka_unit_test(numbers_are_read_as_people_write_them),
        cmocka_unit_test(lists_have_several_spellings),
        cmocka_unit_test(a_setting_may_hold_commas),
        cmocka_unit_test(a_cut_message_is_damaged),
        cmocka_unit_test(a_map_keeps_its_entries_as_it_grows),
        cmocka_unit_test(a_misspelling_names_the_nearest_word),
        cmocka_unit_test(an_outlier_does_not_move_the_median),
        cmocka_unit_test(text_is_read_without_any_locale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
