#include "import/hipblaslt_includes.h"

#include "util/files.h"
#include "util/lines.h"
#include "util/suggest.h"

#include <string.h>

enum { MAX_INCLUDES = 16, MAX_INCLUDE_BYTES = 4 << 20 };

/* These come with hipBLASLt's sources, so they are seldom beside a user's file. */
static const char stock_files[] = "hipblaslt_common.yaml matmul_common.yaml known_bugs.yaml";

static void put_precision(Buf *out, const char *anchor, const char *a, const char *b, const char *d,
                          const char *compute) {
    buf_printf(out, "- &%s {a_type: %s, b_type: %s, c_type: %s, d_type: %s, compute_type: %s}\n",
               anchor, a, b, d, d, compute);
}

/* The anchors of hipblaslt_common.yaml that name one precision, and its two usual lists. */
static const char *stock_precisions(Arena *arena) {
    static const char *const named[][5] = {
        {"hpa_half_precision", "f16", "f16", "f16", "f32"},
        {"hpa_bf16_precision", "bf16", "bf16", "bf16", "f32"},
        {"single_precision", "f32", "f32", "f32", "f32"},
        {"double_precision", "f64", "f64", "f64", "f64"},
        {"xf32_precision", "f32", "f32", "f32", "xf32"},
        {"i8_precision_dst_i32", "i8", "i8", "i32", "i32"},
        {"i8_precision_dst_i8", "i8", "i8", "i8", "i32"},
        {"hpa_half_fp16dst_precision", "f16", "f16", "f16", "f32"},
        {"hpa_half_fp32dst_precision", "f16", "f16", "f32", "f32"},
        {"hpa_half_bf16_bf16dst_precision", "bf16", "bf16", "bf16", "f32"},
        {"hpa_half_bf16_fp32dst_precision", "bf16", "bf16", "f32", "f32"},
        {"fp8fp16_precision_dst_fp16", "f8", "f16", "f16", "f32_fast_f16_r"},
        {"fp16fp8_precision_dst_fp16", "f16", "f8", "f16", "f32_fast_f16_r"},
        {"fp8fp16_precision_dst_fp32", "f8", "f16", "f32", "f32_fast_f16_r"},
        {"fp16fp8_precision_dst_fp32", "f16", "f8", "f32", "f32_fast_f16_r"},
        {"fp8fp16_precision_dst_fp8", "f8", "f16", "f8", "f32_fast_f16_r"},
        {"fp16fp8_precision_dst_fp8", "f16", "f8", "f8", "f32_fast_f16_r"},
    };
    static const char *const inputs[][3] = {
        {"f8", "f8", "f8"}, {"bf8", "bf8", "bf8"}, {"f8bf8", "f8", "bf8"}, {"bf8f8", "bf8", "f8"}};
    static const char *const outputs[] = {"fp32", "fp16", "bf16", "f8", "bf8"};
    Buf text = {0};
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        put_precision(&text, named[i][0], named[i][1], named[i][2], named[i][3], named[i][4]);
    }
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        for (size_t j = 0; j < COUNT_OF(outputs); j++) {
            const char *anchor =
                arena_printf(arena, "%s_precision_dst_%s", inputs[i][0], outputs[j]);
            put_precision(&text, anchor, inputs[i][1], inputs[i][2], outputs[j], "f32");
        }
    }
    buf_add_text(
        &text, "- &real_precisions [*hpa_half_precision, *hpa_bf16_precision, *single_precision]\n"
               "- &real_precisions_2b [*hpa_half_precision, *hpa_bf16_precision]\n");
    return buf_finish(&text, arena);
}

bool hipblaslt_is_include(const char *line) {
    size_t length = strlen("include");
    return strncmp(line, "include", length) == 0 &&
           line[length + strspn(line + length, " ")] == ':';
}

typedef struct {
    Arena *arena;
    YamlTexts *texts;
    size_t included;
    Error *error;
} Includer;

static Status add_text(Includer *includer, const char *file, const char *text);

static Status include(Includer *includer, const char *line, SourceLoc loc) {
    Arena *arena = includer->arena;
    const char *start = strchr(line, ':') + 1;
    start += strspn(start, " \t\"'");
    const char *name = arena_strndup(arena, start, strcspn(start, " \t\"'\n"));
    const char *path = path_join(arena, path_folder(arena, loc.file), name);
    const char *base = strrchr(name, '/') == NULL ? name : strrchr(name, '/') + 1;
    if (word_is_among(base, stock_files) && !file_exists(path)) {
        return STATUS_OK;
    }
    if (++includer->included > MAX_INCLUDES) {
        return error_at(includer->error, loc, "more than the limit of %d includes", MAX_INCLUDES);
    }
    const char *text = NULL;
    if (lines_read_file(path, MAX_INCLUDE_BYTES, arena, &text, includer->error) != STATUS_OK) {
        return error_at(includer->error, loc, "cannot include %s",
                        arena_strdup(arena, includer->error->text));
    }
    return add_text(includer, path, text);
}

static Status add_text(Includer *includer, const char *file, const char *text) {
    char *copy = arena_strdup(includer->arena, text);
    SourceLoc loc = {file, 1};
    for (char *line = copy; *line != '\0'; loc.line++) {
        if (hipblaslt_is_include(line)) {
            TRY(include(includer, line, loc));
            line[0] = '#';
        }
        line += strcspn(line, "\n");
        line += *line == '\n' ? 1 : 0;
    }
    VEC_PUSH(includer->arena, *includer->texts, (YamlText){.file = file, .text = copy});
    return STATUS_OK;
}

Status hipblaslt_parse_with_includes(Arena *arena, const char *file, const char *text,
                                     YamlTexts *texts, Error *error) {
    Includer includer = {.arena = arena, .texts = texts, .error = error};
    TRY(add_text(&includer, "hipblaslt_common.yaml", stock_precisions(arena)));
    TRY(add_text(&includer, file, text));
    return yaml_parse_series(arena, texts->items, texts->count, error);
}
