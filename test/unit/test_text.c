#include "unit.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/lines.h"
#include "base/node.h"
#include "base/node_count.h"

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

TEST(every_ending_and_encoding_gives_the_same_lines) {
    const char *expected = "1:a|2:|3:b|";
    assert_string_equal(LINES("a\n\nb\n"), expected);
    assert_string_equal(LINES("a\r\n\r\nb"), expected);
    assert_string_equal(LINES("a\r\rb\r"), expected);
    assert_string_equal(LINES("\357\273\277a\n\n\357\273\277b"), expected);
    assert_string_equal(LINES("\377\376a\0\r\0\n\0\n\0b\0"), expected);
    assert_string_equal(LINES("\376\377\0a\0\n\0\n\0b"), expected);
    assert_string_equal(LINES("a\0\n\0\n\0b\0"), expected);
    assert_string_equal(LINES(""), "");
}

TEST(a_progress_bar_does_not_shift_line_numbers) {
    assert_string_equal(LINES("10%\r20%\rdone\nnext\n"), "1:10%|1:20%|1:done|2:next|");
}

TEST(endings_and_surrogate_pairs_may_straddle_a_read) {
    for (size_t before = 32763; before < 32770; before++) {
        Buf file = {0};
        buf_add(&file, "\377\376", 2);
        for (size_t i = 0; i < before; i++) {
            buf_add(&file, "x", 2);
        }
        buf_add(&file, "\x3d\xd8\x00\xde\r\0\n\0z", 10);
        assert_string_equal(numbered_lines(file.data, file.size) + 2 + before,
                            "\xf0\x9f\x98\x80|2:z|");
        buf_clear(&file);
        buf_printf(&file, "%*s\r\nz", (int)before + 32768, "");
        assert_string_equal(numbered_lines(file.data, file.size) + 2 + before + 32768, "|2:z|");
        buf_free(&file);
    }
}

TEST(a_whole_text_is_utf8_with_line_feeds) {
    const char *text = NULL;
    const char *path = path_of("\265s\r\n\302\265s\r", 8);
    assert_int_equal(lines_read_file(path, 8, &arena, &text, &error), STATUS_OK);
    assert_string_equal(text, "\302\265s\n\302\265s\n");
    assert_int_equal(lines_read_file(path, 7, &arena, &text, &error), STATUS_BAD_INPUT);
    assert_says("limit");
    assert_int_equal(lines_read_file(path_of("ab\nc\0d", 6), 9, &arena, &text, &error),
                     STATUS_BAD_INPUT);
    assert_says(":2: has a NUL");
    assert_int_equal(lines_read_file(path_of("\x1f\x8b\x08", 3), 9, &arena, &text, &error),
                     STATUS_BAD_INPUT);
    assert_says("zcat");
}

static const Node *parse(const char *text) {
    const Node *root = NULL;
    if (node_parse(&arena, "f", text, &root, &error) != STATUS_OK) {
        fail_msg("%s", error.text);
    }
    return root;
}

static void assert_refused(const char *text, const char *cause) {
    const Node *root = NULL;
    assert_int_equal(node_parse(&arena, "f", text, &root, &error), STATUS_BAD_INPUT);
    assert_says(cause);
}

TEST(own_keys_win_over_merged_ones_and_earlier_merges_over_later) {
    const Node *map = node_find(parse("a: &a {m: 1, n: 1}\n"
                                      "b: &b {n: 2, k: 2}\n"
                                      "c: {<<: [*a, *b], m: 3}\n"),
                                "C");
    assert_int_equal(map->count, 3);
    assert_int_equal(map->place.line, 3);
    assert_string_equal(node_find(map, "m")->text, "3");
    assert_string_equal(node_find(map, "n")->text, "1");
    assert_int_equal(node_find(map, "k")->place.line, 2);
}

TEST(scalars_stay_text) {
    const Node *list = parse("---\n[N, no, 010, 'null', null, ~]\n---\n");
    assert_string_equal(list->items[0].text, "N");
    assert_string_equal(list->items[1].text, "no");
    assert_string_equal(list->items[2].text, "010");
    assert_string_equal(list->items[3].text, "null");
    assert_int_equal(list->items[4].kind, NODE_NULL);
    assert_int_equal(list->items[5].kind, NODE_NULL);
}

TEST(json_may_have_tabs_and_surrogate_pairs) {
    const Node *map = parse("\t{\n\t\"a\":\t\"\\\"\\ud83d\\ude00\\\\ud83d\\/\"\n}\n\t\n");
    assert_string_equal(node_find(map, "a")->text, "\"\xf0\x9f\x98\x80\\ud83d/");
}

TEST(json_may_have_comments_and_pasted_text_no_break_spaces) {
    const Node *map = parse("// a \"title\n{\"a\": \"b //c\", // don't\n\"d\": 1 // e\n}");
    assert_string_equal(node_find(map, "a")->text, "b //c");
    assert_string_equal(node_find(map, "d")->text, "1");
    map = parse("a:\n\302\240\302\240b:\302\240//c\n");
    assert_string_equal(node_find(node_find(map, "a"), "b")->text, "//c");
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

static size_t values_of(const Node *node) {
    size_t values = 1;
    for (size_t i = 0; i < node->count; i++) {
        values += values_of(&node->items[i]);
    }
    return values;
}

TEST(punctuation_counts_the_values_that_parsing_finds) {
    static const char *const texts[] = {
        "op: gemm\ncases:\n  - {m: 1, shape: [2, 3]}\n  - m: -1\n    dims: []\n  - - 4\n",
        "{\"a\":[1,{\"b\":2,\"c\":[3,]}],\n \"d, e\": \"[f: \\\", g\"}",
        "# a: [1, 2]\nb: x[0], y - 1 # c: d\ne: 'f: g, h''s'\ni: 12:30\nj: k#l\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        size_t values = values_of(parse(texts[i]));
        assert_int_equal(node_count_past(texts[i], values), 0);
        assert_int_not_equal(node_count_past(texts[i], values - 1), 0);
    }
    assert_int_equal(node_count_past("- a\n- b\n- c\n- d\n", 3), 3);
}

TEST(any_quoted_text_reads_back) {
    const char *text = "a\"b\\c\n\t\1\177: #\302\205\342\200\250\357\273\277\360\237\230\200";
    Buf quoted = {0};
    node_quote(&quoted, text);
    assert_string_equal(parse(buf_finish(&quoted, &arena))->text, text);
    node_quote(&quoted, "\265\355\240\200");
    assert_string_equal(parse(buf_finish(&quoted, &arena))->text,
                        "\302\265\303\255\302\240\302\200");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ending_and_encoding_gives_the_same_lines),
        cmocka_unit_test(a_progress_bar_does_not_shift_line_numbers),
        cmocka_unit_test(endings_and_surrogate_pairs_may_straddle_a_read),
        cmocka_unit_test(a_whole_text_is_utf8_with_line_feeds),
        cmocka_unit_test(own_keys_win_over_merged_ones_and_earlier_merges_over_later),
        cmocka_unit_test(scalars_stay_text),
        cmocka_unit_test(json_may_have_tabs_and_surrogate_pairs),
        cmocka_unit_test(json_may_have_comments_and_pasted_text_no_break_spaces),
        cmocka_unit_test(a_repeated_key_is_found_in_a_map_of_any_size),
        cmocka_unit_test(faults_name_their_line_and_cause),
        cmocka_unit_test(aliases_count_towards_the_nesting_limit),
        cmocka_unit_test(punctuation_counts_the_values_that_parsing_finds),
        cmocka_unit_test(any_quoted_text_reads_back),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failures;
}
