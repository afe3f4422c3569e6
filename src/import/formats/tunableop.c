/* The rows of PyTorch's TunableOp files, tuned or not: OP_TYPES_XY,xy_M_N_K_...[,SOLUTION,TIME]. */
#include "import/formats/table.h"
#include "import/gemm_record.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char marker[] = "TunableOp_";

/* Each takes a piece and the underscore after it off the front of `*at`, if it is there. */
static bool take_word(const char **at, const char *word) {
    size_t length = strlen(word);
    if (strncasecmp(*at, word, length) != 0 || ((*at)[length] != '_' && (*at)[length] != '\0')) {
        return false;
    }
    *at += (*at)[length] == '_' ? length + 1 : length;
    return true;
}

static bool take_int(Arena *arena, const char **at, int64_t *integer) {
    const char *piece = arena_strndup(arena, *at, strcspn(*at, "_"));
    return parse_int(piece, integer) && take_word(at, piece);
}

static bool take_type(const char **at, Dtype *type) {
    for (size_t i = 0; i < DTYPE_COUNT; i++) {
        const char *name = dtype_torch_name((Dtype)i);
        if (name != NULL && take_word(at, name)) {
            *type = (Dtype)i;
            return true;
        }
    }
    return false;
}

static bool read_types(LogRecord *record, const char *at, bool scaled, GemmRecord *gemm) {
    Dtype type = DTYPE_F32;
    bool tf32 = take_word(&at, "tf32");
    if (!tf32 && !take_type(&at, &type)) {
        return false;
    }
    *gemm = gemm_record_start(record, type);
    gemm->compute = tf32 ? "tf32" : NULL;
    if (!scaled) {
        return true;
    }
    gemm->scales[0] = gemm->scales[1] = "scalar";
    bool found = take_type(&at, &gemm->types[MATRIX_B]) && take_type(&at, &gemm->types[MATRIX_D]);
    gemm->types[MATRIX_C] = gemm->types[MATRIX_D];
    if (type == DTYPE_F4) {
        record_note(record,
                    "TunableOp's rows show no block scales; f4 is read as having those of MX");
        gemm->scales[0] = gemm->scales[1] = "mx";
    }
    return found;
}

static bool read_scaling(Arena *arena, const char **at, GemmRecord *gemm) {
    int64_t rowwise = 0;
    if (take_word(at, "rw") && !take_int(arena, at, &rowwise)) {
        return false;
    }
    if (rowwise != 0) {
        gemm->scales[0] = gemm->scales[1] = "vector";
    }
    if (!take_word(at, "bias") || take_word(at, "None")) {
        return true;
    }
    Dtype type = DTYPE_F32;
    gemm->bias = take_type(at, &type);
    gemm->bias_type = dtype_name(type);
    return gemm->bias;
}

static bool read_params(Arena *arena, const char *at, GemmRecord *gemm) {
    if (strspn(at, "ntcNTC") != 2 || at[2] != '_') {
        return false;
    }
    gemm->transposed[0] = strchr("nN", at[0]) == NULL;
    gemm->transposed[1] = strchr("nN", at[1]) == NULL;
    at += 3;
    bool ok = take_int(arena, &at, &gemm->m) && take_int(arena, &at, &gemm->n) &&
              take_int(arena, &at, &gemm->k);
    if (ok && take_word(&at, "B")) {
        ok = take_int(arena, &at, &gemm->batch);
    }
    if (ok && take_word(&at, "ld")) {
        for (size_t i = MATRIX_A; i <= MATRIX_C; i++) {
            ok = ok && take_int(arena, &at, &gemm->ld[i]);
        }
        gemm->ld[MATRIX_D] = gemm->ld[MATRIX_C];
    }
    return ok && read_scaling(arena, &at, gemm) && *at == '\0';
}

static const char *hipblaslt_solution(const char *solution) {
    bool is_hipblaslt = solution != NULL &&
                        strncasecmp(solution, "Gemm_Hipblaslt_", strlen("Gemm_Hipblaslt_")) == 0;
    const char *index = is_hipblaslt ? strrchr(solution, '_') + 1 : "";
    int64_t number = 0;
    return parse_int(index, &number) ? index : NULL;
}

static Status read_row(LogRecord *record, char *text, Error *error) {
    /* A spreadsheet may have changed the commas, and added quotes. */
    static const char gaps[] = ",;|\t \"'";
    char *rest = NULL;
    const char *op = strtok_r(text, gaps, &rest);
    const char *params = strtok_r(NULL, gaps, &rest);
    const char *solution = strtok_r(NULL, gaps, &rest);

    const char *types = strcasestr(op, marker);
    const char *kind = arena_strndup(record->arena, op, (size_t)(types - op));
    GemmRecord gemm;
    if (!word_is_among(kind, "Gemm GemmAndBias GemmStridedBatched ScaledGemm") ||
        !read_types(record, types + strlen(marker), strcasecmp(kind, "ScaledGemm") == 0, &gemm)) {
        return error_set(error, STATUS_BAD_INPUT, "unrecognised TunableOp operator '%s'", op);
    }
    gemm.bias = strcasecmp(kind, "GemmAndBias") == 0;
    if (params == NULL || params[strlen(params) - 1] == '_' ||
        !read_params(record->arena, params, &gemm)) {
        return error_set(error, STATUS_BAD_INPUT,
                         "unrecognised TunableOp parameters: not of the form tn_M_N_K_ld_A_B_C");
    }
    gemm.solution_index = hipblaslt_solution(solution);
    return gemm_record_add(&gemm, error);
}

/* A search in any letter case is slow, so it is kept for lines that start as a row does. */
static char *find(char *line) {
    const char *first = line + strspn(line, " \t\"'");
    bool is_row = strncasecmp(first, "Gemm", 4) == 0 || strncasecmp(first, "Scaled", 6) == 0;
    char *start = is_row ? strcasestr(line, marker) : strstr(line, marker);
    while (start != NULL && start > line && isalpha((unsigned char)start[-1])) {
        start--;
    }
    return start;
}

const InputFormat format_tunableop = {.find = find, .read = read_row};
