/* AITER's lists of GEMMs, untuned or tuned. A row is y[M,N] = x[M,K] w[N,K]^T in row-major order,
 * so a case has w as a transposed A, and x as B. */
#include "import/gemm_record.h"
#include "import/item_log.h"
#include "util/csv.h"
#include "util/limits.h"

#include <string.h>
#include <strings.h>

static const char size_columns[] = "M N K B m n k b batch";
static const char other_columns[] = "bias dtype outdtype scaleAB bpreshuffle q_dtype_w";
static const char result_columns[] =
    "gfx cu_num libtype solidx soltimes kernelId splitK us kernelName err_ratio errRatio tflops bw";

/* Each of AITER's quantized tuners has its own types, so its files show them only in their names.
 */
typedef struct {
    const char *name;
    const char *type; /* unless a column gives it */
    const char *scales[2];
} Family;

static const Family families[] = {
    {"a4w4", "f4", {"mx", "mx"}},
    {"a8w8_blockscale", "f8", {"block128x128", "block128"}},
    {"a8w8", "i8", {"vector", "vector"}},
    {"bf16", "bf16", {NULL, NULL}},
};

static const Family *find_family(const char *name) {
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        if (strcasestr(name, families[i].name) != NULL) {
            return &families[i];
        }
    }
    return NULL;
}

static bool read_flag(LogFields *fields, const char *name) {
    const char *text = fields_text(fields, name, "false");
    bool truth = false;
    if (!parse_bool(text, &truth)) {
        fields_fail(fields, "%s is '%s', not True or False", name, text);
    }
    return truth;
}

/* PyTorch's names tell FNUZ from OCP, whatever the target. */
static Dtype read_type(LogRecord *record, LogFields *fields, const char *names, Dtype fallback) {
    const char *text = fields_text(fields, names, "");
    const char *name = strchr(text, '.') == NULL ? text : strchr(text, '.') + 1;
    if (text[0] != '\0' && !dtype_parse(name, &fallback)) {
        fields_fail(fields, "unknown type '%s'", text);
    }
    return strcasestr(name, "float8") != NULL ? fallback : record_type_on_target(record, fallback);
}

static GemmRecord read_types(LogRecord *record, LogFields *fields) {
    const Family *family = find_family(fields_text(fields, "family", ""));
    Dtype type = DTYPE_BF16;
    if (family != NULL) {
        dtype_parse(family->type, &type);
    }
    type = read_type(record, fields, fields_has(fields, "q_dtype_w") ? "q_dtype_w" : "dtype", type);
    GemmRecord gemm = gemm_record_start(record, type);
    gemm.types[MATRIX_D] =
        read_type(record, fields, "outdtype", family == NULL ? type : DTYPE_BF16);
    gemm.types[MATRIX_C] = gemm.types[MATRIX_D];
    if (family != NULL) {
        memcpy(gemm.scales, family->scales, sizeof gemm.scales);
    }
    if (read_flag(fields, "scaleAB")) {
        gemm.scales[0] = gemm.scales[1] = dtype_bits(type) == 8 ? "vector" : "scalar";
    }
    return gemm;
}

static Status read_row(LogRecord *record, char *text, Error *error) {
    LogFields fields = fields_from_mapping(record->arena, text);
    GemmRecord gemm = read_types(record, &fields);
    gemm.m = fields_int(&fields, "N n", 0);
    gemm.n = fields_int(&fields, "M m", 0);
    gemm.k = fields_int(&fields, "K k", 0);
    gemm.batch = fields_int(&fields, "B b batch", 1);
    gemm.transposed[0] = true;
    gemm.bias = read_flag(&fields, "bias");
    gemm_record_switch(&gemm, "swizzle_a", read_flag(&fields, "bpreshuffle"));
    TRY(record_check_fields(record, &fields, error));
    return gemm_record_add(&gemm, error);
}

static bool has_column(const StringList *header, const char *names) {
    for (size_t i = 0; i < header->count; i++) {
        if (word_is_among(header->items[i], names)) {
            return true;
        }
    }
    return false;
}

static bool is_moe_header(const CsvRows *csv) {
    return has_column(&csv->cells, "model_dim") && has_column(&csv->cells, "inter_dim");
}

/* Tables with transposes or leading dimensions are other programs', and are column-major. */
static bool is_header(const CsvRows *csv) {
    const StringList *cells = &csv->cells;
    for (size_t i = 0; i < cells->count; i++) {
        if (strcasestr(cells->items[i], "trans") != NULL ||
            strcasecmp(cells->items[i], "lda") == 0 || strpbrk(cells->items[i], "[]{}=") != NULL) {
            return false;
        }
    }
    return (has_column(cells, "M m") && has_column(cells, "N n") && has_column(cells, "K k")) ||
           is_moe_header(csv);
}

/* A log's output may have such a table, and a sweep's source code such a line. */
static bool recognise(Arena *arena, const char *start) {
    char *text = arena_strdup(arena, start);
    for (char *at = text; (at = strchr(at, '\r')) != NULL; at++) {
        *at = at[1] == '\n' ? ' ' : '\n';
    }
    CsvRows csv = {.arena = arena, .at = text};
    if (!csv_find_header(&csv, is_header)) {
        return false;
    }
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest)) {
        const char *key = arena_strndup(arena, line, strcspn(line, ":"));
        if (log_has_record(line) ||
            (line[strlen(key)] == ':' && word_is_among(key, "op cases kernels reference"))) {
            return false;
        }
    }
    return true;
}

/* Some locales group thousands with a no-break space, which may be a narrow one. */
static const char *with_plain_spaces(Arena *arena, const char *cell) {
    static const char *const spaces[] = {"\xc2\xa0", "\xe2\x80\xaf"};
    char *text = arena_strdup(arena, cell);
    size_t used = 0;
    for (const char *at = cell; *at != '\0'; used++) {
        size_t length = 1;
        for (size_t i = 0; i < COUNT_OF(spaces); i++) {
            length = strncmp(at, spaces[i], strlen(spaces[i])) == 0 ? strlen(spaces[i]) : length;
        }
        text[used] = (char)(length > 1 ? ' ' : *at);
        at += length;
    }
    text[used] = '\0';
    return text;
}

/* A size as a spreadsheet may show it, such as 4,096 or 4.096 or 4096,0, in plain digits. NULL for
 * the likes of 4.000, which may be 4 or 4000. */
static const char *plain_size(Arena *arena, const char *cell, char separator) {
    static const char digits[] = "0123456789";
    cell = with_plain_spaces(arena, cell);
    size_t lead = strspn(cell, digits);
    const char *rest = cell + lead;
    bool may_be_fraction = *rest == '.' || (*rest == ',' && separator != ',');
    if (lead >= 1 && lead <= 3 && may_be_fraction && strcmp(rest + 1, "000") == 0) {
        return NULL;
    }
    char *plain = arena_strdup(arena, cell);
    size_t used = lead;
    for (char mark = *rest; lead >= 1 && lead <= 3 && mark != '\0' && *rest == mark &&
                            strchr(",.' ", mark) != NULL && strspn(rest + 1, digits) == 3;
         rest += 4) {
        memcpy(plain + used, rest + 1, 3);
        used += 3;
    }
    plain[used] = '\0';
    bool is_whole =
        *rest == '\0' || (strchr(",.", *rest) != NULL && rest[1 + strspn(rest + 1, "0")] == '\0');
    return is_whole ? plain : cell;
}

typedef struct {
    ItemLog items;
    const Settings *sets;
    CsvRows csv;
    Arena arena;
    StringList header;
    const Family *family; /* NULL where the columns or --set give the types */
    bool is_preshuffled;
    Buf mapping;
} Table;

static Status find_types(Table *table, Error *error) {
    const char *file = table->csv.loc.file;
    const char *name = strrchr(file, '/') == NULL ? file : strrchr(file, '/') + 1;
    bool has_weight_type = has_column(&table->header, "q_dtype_w");
    table->family = NULL;
    table->is_preshuffled = false;
    if (has_column(&table->header, "dtype") && !has_weight_type) {
        return STATUS_OK;
    }
    table->is_preshuffled =
        strcasestr(name, "preshuffle") != NULL && !has_column(&table->header, "bpreshuffle");
    bool has_other_scales = strcasestr(name, "_mx") != NULL || strcasestr(name, "group32") != NULL;
    if (!has_other_scales) {
        table->family = find_family(name);
    }
    if (!has_other_scales && has_weight_type &&
        (table->family == NULL || table->family->scales[0] == NULL)) {
        table->family = find_family("a8w8");
    }
    if (table->family != NULL) {
        line_stats_note(&table->items.stats, table->csv.loc.line,
                        arena_printf(&table->arena,
                                     "the types and scales are read as those of AITER's %s GEMM",
                                     table->family->name));
    } else if (settings_find(table->sets, "dtype") == NULL) {
        return error_at(error, table->csv.loc,
                        "neither a column nor the file's name gives these GEMMs' types; add a "
                        "dtype column, or give one as in --set dtype=bf16");
    }
    return STATUS_OK;
}

static Status take_header(Table *table, Error *error) {
    const CsvRows *csv = &table->csv;
    if (is_moe_header(csv)) {
        return error_at(
            error, csv->loc,
            "these are AITER's mixture-of-experts layers, and hipsweep reads only its GEMMs");
    }
    if (csv->cells.count > LIMIT_ENTRIES) {
        return error_at(error, csv->loc, "more than the limit of %d columns", LIMIT_ENTRIES);
    }
    table->header.count = 0;
    for (size_t i = 0; i < csv->cells.count; i++) {
        const char *name = arena_strdup(&table->arena, csv->cells.items[i]);
        VEC_PUSH(&table->arena, table->header, name);
        if (name[0] != '\0' && !word_is_among(name, size_columns) &&
            !word_is_among(name, other_columns) && !word_is_among(name, result_columns)) {
            line_stats_note(
                &table->items.stats, csv->loc.line,
                arena_printf(csv->arena, "the column '%.60s' is unknown, and has no effect", name));
        }
    }
    return find_types(table, error);
}

/* Returns a reason to skip the row, or NULL. */
static const char *write_mapping(Table *table) {
    const CsvRows *csv = &table->csv;
    if (csv->cells.count > table->header.count) {
        return "the row has more cells than the header";
    }
    buf_clear(&table->mapping);
    buf_add_char(&table->mapping, '{');
    for (size_t i = 0; i < table->header.count; i++) {
        const char *name = table->header.items[i];
        const char *cell = i < csv->cells.count ? csv->cells.items[i] : "";
        bool is_size = word_is_among(name, size_columns);
        if (!is_size && !word_is_among(name, other_columns)) {
            continue;
        }
        const char *value = is_size ? plain_size(csv->arena, cell, csv->separator) : cell;
        if (value == NULL) {
            return arena_printf(
                csv->arena,
                "%s is '%s', which may hold a fraction or thousands; write plain digits", name,
                cell);
        }
        if (value[0] == '\0') {
            return arena_printf(csv->arena, "the row has no %s", name);
        }
        item_put_field(&table->mapping, name, value);
    }
    buf_printf(&table->mapping, "family: %s%s}", table->family == NULL ? "" : table->family->name,
               table->is_preshuffled ? ", bpreshuffle: true" : "");
    return NULL;
}

static Status take_row(Table *table, Error *error) {
    static const InputFormat row_format = {.read = read_row};
    const CsvRows *csv = &table->csv;
    if (csv->open_quote) {
        return error_at(error, csv->loc, "a quote is not closed");
    }
    if (csv->cells.count == 0 || csv->cells.items[0][0] == '#') {
        return STATUS_OK;
    }
    if (is_header(csv)) { /* where files were joined */
        return take_header(table, error);
    }
    const char *reason = write_mapping(table);
    if (reason != NULL) {
        item_log_skip(&table->items, reason, csv->loc.line);
        return STATUS_OK;
    }
    return item_log_add(&table->items, &row_format, table->mapping.data, csv->loc.line, error);
}

static Status take_rows(Table *table, LineReader *lines, Error *error) {
    CsvRows *csv = &table->csv;
    TRY(lines_read_rest(lines, LIMIT_DOCUMENT_BYTES, &table->arena, &csv->at, error));
    for (bool has_row = csv_find_header(csv, is_header); has_row; has_row = csv_read_row(csv)) {
        TRY(take_row(table, error));
        arena_free(csv->arena);
        csv->cells = (StringList){0};
    }
    return STATUS_OK;
}

static Status read_file(Logs *logs, const char *file, LineReader *lines, Error *error) {
    Arena row = {0};
    Table table = {.sets = logs->sets, .csv = {.arena = &row, .loc.file = file}};
    item_log_start(&table.items, logs, file, "row");
    Status status = take_rows(&table, lines, error);
    arena_free(&row);
    arena_free(&table.arena);
    buf_free(&table.mapping);
    return item_log_finish(&table.items, status, "no row gives a GEMM", error);
}

const InputFormat format_aiter = {.recognise_start = recognise, .read_file = read_file};
