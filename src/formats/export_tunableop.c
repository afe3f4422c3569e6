/* A results file for PyTorch's TunableOp. PyTorch takes it only if its Validator rows match the
 * installation, so those come from a file that PyTorch itself wrote there. */
#include "base/limits.h"
#include "base/lines.h"
#include "formats/export_solutions.h"
#include "formats/tunableop.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

typedef struct {
    Settings validators;
    bool has_ld;          /* PyTorch 2.4 has none in its keys */
    bool names_transpose; /* older releases say Gemm_Hipblaslt_TN_123 */
} Dialect;

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static Status read_dialect(Arena *arena, const char *path, Dialect *dialect, Error *error) {
    static const char row_start[] = "Validator,";
    const char *text = NULL;
    TRY(lines_read_file(path, LIMIT_DOCUMENT_BYTES, arena, &text, error));
    Place place = {path, 0};
    char *rest = arena_strdup(arena, text);
    for (char *line; (line = strsep(&rest, "\n")) != NULL;) {
        place.line++;
        char *value = starts_with(line, row_start) ? line + strlen(row_start) : NULL;
        const char *name = strsep(&value, ",");
        if (value != NULL) {
            VEC_PUSH(arena, dialect->validators, (Setting){name, value, place});
        }
    }
    const Setting *version = settings_find(&dialect->validators, "PT_VERSION");
    if (version == NULL) {
        return error_at(error, (Place){path, 0},
                        "has no Validator rows; PyTorch writes them to its results file when "
                        "PYTORCH_TUNABLEOP_ENABLED=1");
    }
    bool is_early = starts_with(version->text, "2.3.") || starts_with(version->text, "2.4.");
    dialect->has_ld = strstr(text, "TunableOp_") != NULL ? strstr(text, "_ld_") != NULL : !is_early;
    dialect->names_transpose =
        strstr(text, "Gemm_Hipblaslt_N") != NULL || strstr(text, "Gemm_Hipblaslt_T") != NULL;
    return STATUS_OK;
}

/* PyTorch often ships a hipBLASLt of its own, in which the indices would mean other kernels. */
static Status check_installation(const Dialect *dialect, const Solutions *solutions, Error *error) {
    const Setting *library = settings_find(&dialect->validators, "HIPBLASLT_VERSION");
    const Setting *gpu = settings_find(&dialect->validators, "GCN_ARCH_NAME");
    if (library == NULL) {
        return error_at(error, dialect->validators.at[0].place,
                        "there is no HIPBLASLT_VERSION: this PyTorch does not use hipBLASLt");
    }
    const char *dash = strchr(library->text, '-');
    const char *revision = dash == NULL ? library->text : dash + 1;
    if (revision[0] == '\0' || (!starts_with(revision, solutions->git_version) &&
                                !starts_with(solutions->git_version, revision))) {
        return error_at(error, library->place,
                        "PyTorch has hipBLASLt %s, but the results are of %s; tune with the "
                        "hipblaslt-bench of PyTorch's build",
                        library->text, solutions->git_version);
    }
    const char *arch = solutions->device->arch;
    if (gpu != NULL && (!starts_with(gpu->text, arch) || strcspn(gpu->text, ":") != strlen(arch))) {
        return error_at(error, gpu->place, "the file is for %s, but the results are of %s",
                        gpu->text, arch);
    }
    return STATUS_OK;
}

static const char *type_name(const Case *c, const char *name) {
    return tunableop_type_name(case_dtype(c, name));
}

static bool is_scaled(const Case *c) {
    return strcmp(case_text(c, "scale_a"), "none") != 0;
}

/* The operator's name up to its transposes, or NULL. */
static const char *operator_name(Arena *arena, const Case *c) {
    const char *a = type_name(c, "a_type");
    const char *b = type_name(c, "b_type");
    const char *d = type_name(c, "d_type");
    bool batched = case_int(c, "batch") > 1;
    bool bias = case_int(c, "bias") != 0;
    if (a == NULL || b == NULL || d == NULL ||
        strcmp(case_text(c, "scale_a"), case_text(c, "scale_b")) != 0 ||
        (batched && (bias || is_scaled(c))) || (bias && type_name(c, "bias_type") == NULL)) {
        return NULL;
    }
    if (is_scaled(c)) {
        return arena_printf(arena, "ScaledGemmTunableOp_%s_%s_%s", a, b, d);
    }
    if (a != b || a != d) {
        return NULL;
    }
    const char *kind = batched ? "StridedBatched" : bias ? "AndBias" : "";
    return arena_printf(arena, "Gemm%sTunableOp_%s", kind,
                        strcmp(case_text(c, "compute"), "tf32") == 0 ? "tf32" : a);
}

static const char *key_of(Arena *arena, const Case *c, const void *context) {
    const Dialect *dialect = context;
    const char *name = operator_name(arena, c);
    if (name == NULL) {
        return NULL;
    }
    char trans_a = case_text(c, "trans_a")[0];
    char trans_b = case_text(c, "trans_b")[0];
    Buf key = {0};
    buf_printf(&key, "%s_%c%c,%c%c_%" PRId64 "_%" PRId64 "_%" PRId64, name, trans_a, trans_b,
               tolower(trans_a), tolower(trans_b), case_int(c, "m"), case_int(c, "n"),
               case_int(c, "k"));
    if (case_int(c, "batch") > 1) {
        buf_printf(&key, "_B_%" PRId64, case_int(c, "batch"));
    }
    if (dialect->has_ld) {
        buf_printf(&key, "_ld_%" PRId64 "_%" PRId64 "_%" PRId64, case_int(c, "lda"),
                   case_int(c, "ldb"), case_int(c, "ldd"));
    }
    if (dialect->has_ld && is_scaled(c)) {
        const char *bias = case_int(c, "bias") == 0                  ? "None"
                           : case_dtype(c, "bias_type") == DTYPE_F32 ? "Float"
                                                                     : type_name(c, "bias_type");
        buf_printf(&key, "_rw_%d_bias_%s", strcmp(case_text(c, "scale_a"), "vector") == 0, bias);
    }
    return buf_finish(&key, arena);
}

Status export_tunableop(Export *job, Error *error) {
    if (job->validators == NULL) {
        return error_set(error, STATUS_BAD_INPUT,
                         "--to tunableop needs --validators FILE: a TunableOp results file from "
                         "the PyTorch that will load this one");
    }
    Dialect dialect = {0};
    Solutions solutions;
    TRY(read_dialect(job->arena, job->validators, &dialect, error));
    TRY(solutions_choose(job, key_of, &dialect, &solutions, error));
    TRY(check_installation(&dialect, &solutions, error));
    if (solutions.list.count == 0) {
        return STATUS_OK;
    }
    Buf text = {0};
    for (size_t i = 0; i < dialect.validators.count; i++) {
        const Setting *validator = &dialect.validators.at[i];
        buf_printf(&text, "Validator,%s,%s\n", validator->name, validator->text);
    }
    for (size_t i = 0; i < solutions.list.count; i++) {
        const Solution *solution = &solutions.list.at[i];
        buf_printf(&text, "%s,Gemm_Hipblaslt_", solution->key);
        if (dialect.names_transpose) {
            buf_printf(&text, "%s%s_", case_text(&solution->c, "trans_a"),
                       case_text(&solution->c, "trans_b"));
        }
        buf_printf(&text, "%" PRId64 ",%g\n", solution->index, solution->verdict->time_us / 1e3);
    }
    export_add_file(job, NULL, &text);
    return STATUS_OK;
}
