#include "report/table.h"
#include "unit.h"
#include "util/escape.h"

#include <math.h>
#include <stdlib.h>

static void check_escape(void (*escape)(Buf *, const char *), const char *text, const char *want) {
    Buf out = {0};
    escape(&out, text);
    assert_string_equal(buf_text(&out), want);
    buf_free(&out);
}

static void check_table(Format format, size_t width, const char *want) {
    static const char *const columns[] = {"case", "time_us", "config"};
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    Table *table = table_start(out, format, columns, COUNT_OF(columns));
    table_fit(table, width);
    table_text(table, "caf\xc3\xa9");
    table_real(table, 12.3456);
    table_text(table, "BM=128,BN=64");
    table_text(table, "b");
    table_real(table, NAN);
    table_text(table, "");
    table_finish(table);
    fclose(out);
    assert_string_equal(text, want);
    free(text);
}

TEST(each_format_holds_the_same_rows) {
    check_table(FORMAT_TABLE, 0, "case  time_us  config\ncaf\xc3\xa9    12.35  BM=128,BN=64\nb\n");
    check_table(FORMAT_CSV, 0, "case,time_us,config\ncaf\xc3\xa9,12.3456,\"BM=128,BN=64\"\nb,,\n");
    check_table(
        FORMAT_JSON, 0,
        "[\n  {\"case\": \"caf\xc3\xa9\", \"time_us\": 12.3456, \"config\": "
        "\"BM=128,BN=64\"},\n  {\"case\": \"b\", \"time_us\": null, \"config\": \"\"}\n]\n");
    check_table(FORMAT_MD, 0,
                "| case | time_us | config       |\n|------|--------:|--------------|\n"
                "| caf\xc3\xa9 |   12.35 | BM=128,BN=64 |\n| b    |         |              |\n");
}

TEST(a_narrow_table_wraps_at_commas) {
    check_table(FORMAT_TABLE, 24,
                "case  time_us  config\ncaf\xc3\xa9    12.35  BM=128,\n               BN=64\nb\n");
}

TEST(csv_holds_no_formulas_but_keeps_numbers) {
    check_escape(escape_csv, "=1+1", "'=1+1");
    check_escape(escape_csv, " @SUM(A1)", "' @SUM(A1)");
    check_escape(escape_csv, "-2+3+cmd|'x'!A0", "'-2+3+cmd|'x'!A0");
    check_escape(escape_csv, "+a,\"b\"", "\"'+a,\"\"b\"\"\"");
    check_escape(escape_csv, "-1", "-1");
    check_escape(escape_csv, "-1x2", "-1x2");
    check_escape(escape_csv, "-2x-1", "-2x-1");
}

TEST(names_stay_text) {
    check_escape(escape_terminal, "a\x1b[2J\n\xc2\x9b\xff", "a\\x1b[2J\\x0a\\x9b\xef\xbf\xbd");
    check_escape(escape_json, "\xc2\xb5\xc2", "\"\xc2\xb5\xef\xbf\xbd\"");
    check_escape(escape_html, "\xe2<", "\xef\xbf\xbd&#60;");
    check_escape(escape_json, "</script>\"\\\n\x01", "\"\\u003c/script>\\\"\\\\\\n\\u0001\"");
    check_escape(escape_html, "<b a='1'>&", "&#60;b a=&#39;1&#39;&#62;&#38;");
    check_escape(escape_markdown, "a_b|_c_ [x](y) <i>", "a_b\\|\\_c\\_ \\[x\\](y) &lt;i>");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_holds_the_same_rows),
        cmocka_unit_test(a_narrow_table_wraps_at_commas),
        cmocka_unit_test(csv_holds_no_formulas_but_keeps_numbers),
        cmocka_unit_test(names_stay_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
