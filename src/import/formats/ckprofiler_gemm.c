/* The GEMMs of ckProfiler, whose arguments are all positional:
 *   OP TYPE LAYOUT [SCALE_TILE] VERIFY INIT LOG TIME M N K STRIDES... [SETTINGS...]
 * Its C is row-major, so a case has its B as A and its A as B. */
#include "import/ck_words.h"
#include "import/formats/table.h"
#include "import/gemm_record.h"

#include <string.h>
#include <strings.h>

enum { MAX_FORMS = 4, SWITCH_WORDS = 4, LAYOUT_COUNT = 4, B_IS_NK = 1, A_IS_KM = 2 };

typedef enum {
    PLAIN,        /* the strides are A's, B's and C's */
    BATCHED,      /* then come their batch strides and the batch */
    ROW_SCALED,   /* the strides of two scale vectors come before C's */
    BLOCK_SCALED, /* has a SCALE_TILE */
} Kind;

typedef struct {
    const char *name;
    Kind kind;
    size_t counts[MAX_FORMS]; /* of the arguments, in the releases that differ */
    const char *types;        /* a key of `type_sets` for each code */
} Operation;

static const Operation operations[] = {
    {"gemm", PLAIN, {12, 14}, "shbi8"},
    {"gemm_splitk", PLAIN, {13, 15}, "shbiABC"},
    {"gemm_streamk", PLAIN, {12, 13}, "shbi"},
    {"gemm_universal", PLAIN, {13, 15, 16}, "shbiABCF44"},
    {"gemm_universal_streamk", PLAIN, {14, 17}, "shbiABCF"},
    {"gemm_universal_reduce", PLAIN, {13, 16}, "shbiAWC"},
    {"batched_gemm", BATCHED, {16}, "shbi"},
    {"gemm_universal_batched", BATCHED, {16, 17, 19, 20}, "bF"},
    {"gemm_multiply_multiply", ROW_SCALED, {14, 17, 18}, "shbiABCFIJH"},
    {"gemm_ab_scale", BLOCK_SCALED, {13, 14, 16, 17}, "shbiABCF"},
};

static const struct {
    char key;
    Dtype a, b, c;
} type_sets[] = {
    {'s', DTYPE_F32, DTYPE_F32, DTYPE_F32},    {'h', DTYPE_F16, DTYPE_F16, DTYPE_F16},
    {'b', DTYPE_BF16, DTYPE_BF16, DTYPE_BF16}, {'i', DTYPE_I8, DTYPE_I8, DTYPE_I8},
    {'8', DTYPE_F8, DTYPE_F8, DTYPE_F8},       {'A', DTYPE_F8, DTYPE_F16, DTYPE_F16},
    {'B', DTYPE_F16, DTYPE_F8, DTYPE_F16},     {'W', DTYPE_BF16, DTYPE_I8, DTYPE_BF16},
    {'F', DTYPE_F8, DTYPE_F8, DTYPE_BF16},     {'H', DTYPE_F8, DTYPE_F8, DTYPE_F16},
    {'I', DTYPE_I8, DTYPE_I8, DTYPE_BF16},     {'J', DTYPE_I8, DTYPE_I8, DTYPE_F16},
};

static char *find(char *line) {
    char *command = find_command(line, "ckProfiler");
    const char *operation = command == NULL ? "" : command_operand(command);
    const char *gemm = strcasestr(operation, "gemm");
    return gemm != NULL && gemm < operation + word_length(operation) ? command : NULL;
}

static Status find_operation(const StringList *words, const Operation **operation, Error *error) {
    const char *name = words->count == 0 ? "" : words->items[0];
    for (const Operation *at = operations; at < operations + COUNT_OF(operations); at++) {
        if (strcasecmp(name, at->name) != 0) {
            continue;
        }
        for (size_t i = 0; i < MAX_FORMS && at->counts[i] != 0; i++) {
            if (at->counts[i] == words->count - 1) {
                *operation = at;
                return STATUS_OK;
            }
        }
        return error_set(error, STATUS_BAD_INPUT, "%s does not take these %zu arguments", at->name,
                         words->count - 1);
    }
    return error_set(error, STATUS_BAD_INPUT, "hipsweep does not read ckProfiler's '%s'", name);
}

static Status read_types(const Operation *operation, const char *word, GemmRecord *gemm,
                         Error *error) {
    size_t code = 0;
    TRY(ck_read_type(gemm->record, word, strlen(operation->types), &code, error));
    char key = operation->types[code];
    for (size_t i = 0; i < COUNT_OF(type_sets); i++) {
        if (type_sets[i].key == key) {
            gemm->types[MATRIX_A] = record_type_on_target(gemm->record, type_sets[i].b);
            gemm->types[MATRIX_B] = record_type_on_target(gemm->record, type_sets[i].a);
            gemm->types[MATRIX_C] = record_type_on_target(gemm->record, type_sets[i].c);
            gemm->types[MATRIX_D] = gemm->types[MATRIX_C];
            return STATUS_OK;
        }
    }
    return error_set(error, STATUS_BAD_INPUT, "data type %s needs %s", word,
                     key == '4' ? "4-bit integers"
                                : "f16 inputs that are multiplied as 8-bit floats");
}

static Status read_scales(Kind kind, const char *tile_word, GemmRecord *gemm, Error *error) {
    static const char *const tiles[] = {"block128x128", "block128"};
    if (kind == ROW_SCALED) {
        gemm->scales[0] = gemm->scales[1] = "vector";
    } else if (kind == BLOCK_SCALED) {
        size_t tile = 0;
        TRY(ck_read_code(tile_word, "scale tile", COUNT_OF(tiles), &tile, error));
        gemm->scales[0] = tiles[0];
        gemm->scales[1] = tiles[tile];
    }
    return STATUS_OK;
}

/* `words` starts at M. A negative stride means a packed matrix. */
static Status read_sizes(Kind kind, const char *const *words, GemmRecord *gemm, Error *error) {
    int64_t *const leading[] = {&gemm->n, &gemm->m, &gemm->k, &gemm->ld[MATRIX_B],
                                &gemm->ld[MATRIX_A]};
    for (size_t i = 0; i < COUNT_OF(leading); i++) {
        TRY(ck_read_int(*words++, leading[i], error));
    }
    words += kind == ROW_SCALED ? 2 : 0;
    int64_t *const trailing[] = {&gemm->ld[MATRIX_D], &gemm->stride[MATRIX_B],
                                 &gemm->stride[MATRIX_A], &gemm->stride[MATRIX_D], &gemm->batch};
    for (size_t i = 0; i < (kind == BATCHED ? COUNT_OF(trailing) : 1); i++) {
        TRY(ck_read_int(words[i], trailing[i], error));
    }
    const int64_t rows[MATRIX_COUNT] = {gemm->transposed[0] ? gemm->k : gemm->m,
                                        gemm->transposed[1] ? gemm->n : gemm->k, gemm->m, gemm->m};
    for (size_t i = 0; i < MATRIX_COUNT; i++) {
        gemm->stride[i] = gemm->stride[i] < 0 ? STRIDE_PACKED : gemm->stride[i];
        if (gemm->ld[i] > 0 && gemm->ld[i] < rows[i]) {
            return error_set(error, STATUS_BAD_INPUT, "a stride is less than its matrix's width");
        }
    }
    return STATUS_OK;
}

static Status read_command(LogRecord *record, char *text, Error *error) {
    TRY(record_check_alone(text, error));
    StringList words = ck_words(record->arena, text);
    const Operation *operation = operations;
    TRY(find_operation(&words, &operation, error));
    GemmRecord gemm = gemm_record_start(record, DTYPE_F32);
    TRY(read_types(operation, words.items[1], &gemm, error));
    for (size_t i = 2; i < words.count; i++) {
        int64_t number = 0;
        TRY(ck_is_variable(words.items[i]) ? STATUS_OK
                                           : ck_read_int(words.items[i], &number, error));
    }
    size_t layout = 0;
    TRY(ck_read_code(words.items[2], "layout", LAYOUT_COUNT, &layout, error));
    gemm.transposed[0] = (layout & B_IS_NK) != 0;
    gemm.transposed[1] = (layout & A_IS_KM) != 0;
    TRY(read_scales(operation->kind, words.items[3], &gemm, error));
    size_t first_size = (operation->kind == BLOCK_SCALED ? 4 : 3) + SWITCH_WORDS;
    TRY(read_sizes(operation->kind, words.items + first_size, &gemm, error));
    if (strcmp(operation->name, "gemm_universal") == 0 && gemm.m % 8 != 0 && gemm.n % 8 == 0) {
        record_note(record, "gemm_universal exchanges M and N if only M is a multiple of 8; the "
                            "case is the product that the command names");
    }
    return gemm_record_add(&gemm, error);
}

const InputFormat format_ckprofiler_gemm = {.find = find, .read = read_command};
