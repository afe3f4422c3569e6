#include "unit.h"

#include "util/escape.h"
#include "util/files.h"
#include "util/limits.h"
#include "util/lines.h"
#include "util/text.h"
#include "util/yaml.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static Arena arena;
static Error error;

/* A path that reads as these bytes, until the next call. */
static const char *path_of(const void *data, size_t size) {
    static int fd = -1;
    if (fd >= 0) {
        close(fd);
    }
    fd = memfd_create("text", 0);
    assert_true(file_write_all(fd, data, size));
    return arena_printf(&arena, "/proc/self/fd/%d", fd);
}

/* "NUMBER:LINE|" for each line. */
static const char *numbered_lines(const void *data, size_t size) {
    LineReader *reader = NULL;
    assert_int_equal(lines_open(path_of(data, size), &reader, &error), STATUS_OK);
    Buf all = {0};
    char *line = NULL;
    size_t length = 0;
    while (lines_next(reader, &line, &length)) {
        assert_int_equal(strlen(line), length);
        buf_printf(&all, "%d:%s|", lines_place(reader).line, line);
    }
    assert_int_equal(lines_close(reader, &error), STATUS_OK);
    return buf_finish(&all, &arena);
}

#define LINES(literal) numbered_lines(literal, sizeof(literal) - 1)

static void assert_says(const char *part) {
    if (strstr(error.text, part) == NULL) {
        fail_msg("'%s' is not in '%s'", part, error.text);
    }
}

TEST(every_ending_gives_the_same_lines) {
    const char *expected = "1:a|2:|3:b|";
    assert_string_equal(LINES("a\n\nb\n"), expected);
    assert_string_equal(LINES("a\r\n\r\nb"), expected);
    assert_string_equal(LINES("\357\273\277a\n\n\357\273\277b"), expected);
    assert_string_equal(LINES(""), "");
}

TEST(a_progress_bar_does_not_shift_line_numbers) {
    assert_string_equal(LINES("10%\r20%\rdone\nnext\n"), "1:10%|1:20%|1:done|2:next|");
}

TEST(an_ending_may_straddle_a_read) {
    for (int before = 65531; before < 65538; before++) {
        const char *file = arena_printf(&arena, "%*s\r\nz", before, "");
        assert_string_equal(numbered_lines(file, strlen(file)) + 2 + before, "|2:z|");
    }
}

#define READ_WHOLE(literal, limit, text)                                                           \
    lines_read_file(path_of(literal, sizeof(literal) - 1), limit, &arena, text, &error)

TEST(a_whole_text_is_utf8_with_line_feeds) {
    const char *text = NULL;
    assert_int_equal(READ_WHOLE("us\r\n\302\265s\r", 8, &text), STATUS_OK);
    assert_string_equal(text, "us\n\302\265s\n");
    assert_int_equal(READ_WHOLE("us\r\n\302\265s\r", 7, &text), STATUS_BAD_INPUT);
    assert_says("limit");
    assert_int_equal(READ_WHOLE("ab\nc\0d", 9, &text), STATUS_BAD_INPUT);
    assert_says(":2: is not UTF-8");
    assert_int_equal(READ_WHOLE("a\n\n\265s", 9, &text), STATUS_BAD_INPUT);
    assert_says(":3: is not UTF-8");
    assert_int_equal(READ_WHOLE("\377\376a\0\n\0b\0", 9, &text), STATUS_BAD_INPUT);
    assert_says("iconv");
    assert_int_equal(READ_WHOLE("\x1f\x8b\x08", 9, &text), STATUS_BAD_INPUT);
    assert_says("incomplete gzip");
}

TEST(only_characters_of_unicode_are_valid) {
    assert_true(text_is_valid("a\302\265\342\202\254\360\237\230\200\364\217\277\277"));
    /* Latin-1, cut short, too long a form, a surrogate, and two past U+10FFFF. */
    static const char *const faults[] = {
        "\265", "\342\202", "\300\257", "\355\240\200", "\364\220\200\200", "\370\210\200\200\200"};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        assert_int_equal(text_valid_bytes(arena_printf(&arena, "\302\265%s", faults[i])), 2);
    }
    assert_string_equal(text_make_valid(&arena, "a\265b\303"), "a\357\277\275b\357\277\275");
}

TEST(accents_take_no_column_and_chinese_takes_two) {
    assert_int_equal(text_columns(0xb5), 1);
    assert_int_equal(text_columns(0x301), 0);
    assert_int_equal(text_columns(0x4e2d), 2);
}

static const YamlNode *parse(const char *text) {
    const YamlNode *root = NULL;
    if (yaml_parse(&arena, "f", text, &root, &error) != STATUS_OK) {
        fail_msg("%s", error.text);
    }
    return root;
}

static void assert_refused(const char *text, const char *cause) {
    const YamlNode *root = NULL;
    assert_int_equal(yaml_parse(&arena, "f", text, &root, &error), STATUS_BAD_INPUT);
    assert_says(cause);
}

TEST(own_keys_win_over_merged_ones_and_earlier_merges_over_later) {
    const YamlNode *map = yaml_find(parse("a: &a {m: 1, n: 1}\n"
                                          "b: &b {n: 2, k: 2}\n"
                                          "c: {<<: [*a, *b], m: 3}\n"),
                                    "C");
    assert_int_equal(map->count, 3);
    assert_int_equal(map->loc.line, 3);
    assert_string_equal(yaml_find(map, "m")->text, "3");
    assert_string_equal(yaml_find(map, "n")->text, "1");
    assert_int_equal(yaml_find(map, "k")->loc.line, 2);
}

TEST(scalars_stay_text) {
    const YamlNode *list = parse("---\n[N, no, 010, 'null', null, ~]\n---\n");
    assert_string_equal(list->items[0].text, "N");
    assert_string_equal(list->items[1].text, "no");
    assert_string_equal(list->items[2].text, "010");
    assert_string_equal(list->items[3].text, "null");
    assert_int_equal(list->items[4].kind, YAML_NULL);
    assert_int_equal(list->items[5].kind, YAML_NULL);
}

TEST(json_may_have_tabs) {
    const YamlNode *map = parse("{\n\t\"a\":\t\"\\\"\\u00b5\xf0\x9f\x98\x80\\\\ud83d\\/\"\n}\n");
    assert_string_equal(yaml_find(map, "a")->text, "\"\xc2\xb5\xf0\x9f\x98\x80\\ud83d/");
    assert_refused("{\"a\":\n\"\\ud83d\\ude00\"}", "f:2: a \\u escape is a surrogate");
}

TEST(a_comment_in_json_is_refused_and_never_read_as_text) {
    static const char *const texts[] = {
        "// title\n{\"a\": 1}",         "/* title */ {\"a\":1}",
        "{\"a\": 1, // one\n\"b\": 2}", "{\"a\": 1, /* one */ \"b\": 2}",
        "{\"a\": /* one */ \"b\"}",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_refused(texts[i], "JSON has no // or /* */ comments");
    }
}

TEST(a_repeated_key_is_found_in_a_map_of_any_size) {
    for (int keys = 1; keys < 40; keys++) {
        Buf text = {0};
        for (int i = 0; i <= keys; i++) {
            buf_printf(&text, "k%d: 0\n", i == keys ? keys / 2 : i);
        }
        assert_refused(buf_finish(&text, &arena),
                       arena_printf(&arena,
                                    "f:%d: the key 'k%d' is repeated; it is also on line %d",
                                    keys + 1, keys / 2, keys / 2 + 1));
    }
}

TEST(faults_name_their_line_and_cause) {
    assert_refused("a:\n\tb: 1\n", "f:2: YAML is indented with spaces");
    assert_refused("a: 1\nb: [1, 2\n", "f:2: did not find expected");
    assert_refused("a: 1\nwhen: !big\n", "f:2: YAML reads '!big' as a tag");
    assert_refused("a: &a [*a]\n", "f:1: the alias *a");
    assert_refused("a: 1\n---\nb: 2\n", "f:3: a second YAML document");
    assert_refused("a: 1\n[b]: 2\n", "f:2: a key must be a name");
    assert_refused("```yaml\na: 1\n```\n", "f:1: remove this Markdown fence");
    assert_refused("a: {<<: 1}", "f:1: << takes a map");
    assert_refused("a: 1\nb: \1", "f:2: control characters");
}

TEST(aliases_count_towards_the_nesting_limit) {
    Buf text = {0};
    buf_add_text(&text, "- &a0 x\n");
    for (int i = 1; i <= LIMIT_NESTING; i++) {
        assert_non_null(parse(buf_text(&text)));
        buf_printf(&text, "- &a%d [*a%d]\n", i, i - 1);
    }
    assert_refused(buf_finish(&text, &arena), "nested deeper");
}

TEST(any_json_string_reads_back) {
    const char *text =
        "a\"b\\c\n\t\1\177: #\302\205\342\200\250\357\273\277\357\277\277\360\237\230\200";
    Buf quoted = {0};
    escape_json(&quoted, text);
    assert_string_equal(parse(buf_finish(&quoted, &arena))->text, text);
    escape_json(&quoted, "\265s\303");
    assert_string_equal(parse(buf_finish(&quoted, &arena))->text, "\357\277\275s\357\277\275");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ending_gives_the_same_lines),
        cmocka_unit_test(a_progress_bar_does_not_shift_line_numbers),
        cmocka_unit_test(an_ending_may_straddle_a_read),
        cmocka_unit_test(a_whole_text_is_utf8_with_line_feeds),
        cmocka_unit_test(own_keys_win_over_merged_ones_and_earlier_merges_over_later),
        cmocka_unit_test(scalars_stay_text),
        cmocka_unit_test(json_may_have_tabs),
        cmocka_unit_test(a_comment_in_json_is_refused_and_never_read_as_text),
        cmocka_unit_test(a_repeated_key_is_found_in_a_map_of_any_size),
        cmocka_unit_test(faults_name_their_line_and_cause),
        cmocka_unit_test(aliases_count_towards_the_nesting_limit),
        cmocka_unit_test(only_characters_of_unicode_are_valid),
        cmocka_unit_test(accents_take_no_column_and_chinese_takes_two),
        cmocka_unit_test(any_json_string_reads_back),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failures;
}
