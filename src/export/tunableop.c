/* A results file for PyTorch's TunableOp. PyTorch takes it only if its Validator rows match the
 * installation, so those come from a file that PyTorch itself wrote there.
 *
 * PyTorch asks hipBLASLt about a row's solution before each call. If the library refuses it, or
 * wants all of PyTorch's workspace or more, the GEMM is skipped with no error. So a row is written
 * only if the worker has asked the same questions, and stored the answer as UNCAPPED. */
#include "export/solutions.h"
#include "util/limits.h"
#include "util/lines.h"
#include "util/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char solution_start[] = "Gemm_Hipblaslt_";

typedef struct {
    Settings validators;
    Map keys;                /* of its other rows, as "OPERATOR,PROBLEM" */
    bool names_transpose;    /* older releases say Gemm_Hipblaslt_TN_123 */
    int64_t workspace_bytes; /* the least that a build of its version has by default */
} TunableOpFile;

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* The next cell that is not blank, or "". The file may have been through a spreadsheet, which
 * changes the separator and adds quotes, and PyTorch compares the values exactly. */
static const char *next_cell(Arena *arena, char **line) {
    *line += strspn(*line, ",;\t\" ");
    size_t length = strcspn(*line, ",;\t\"");
    *line += length;
    return text_trim(arena, *line - length, length);
}

static void read_rows(Arena *arena, const char *path, const char *text, TunableOpFile *dialect) {
    char *lines = arena_strdup(arena, text);
    SourceLoc loc = {path, 1};
    for (char *line; (line = strsep(&lines, "\n")) != NULL; loc.line++) {
        const char *kind = next_cell(arena, &line);
        const char *name = next_cell(arena, &line);
        if (name[0] != '\0' && strcmp(kind, "Validator") == 0) {
            VEC_PUSH(arena, dialect->validators, (Setting){name, next_cell(arena, &line), loc});
        } else if (name[0] != '\0') {
            map_intern(&dialect->keys, arena_printf(arena, "%s,%s", kind, name));
        }
    }
}

static Status read_dialect(Arena *arena, const char *path, TunableOpFile *dialect, Error *error) {
    const char *text = NULL;
    TRY(lines_read_file(path, LIMIT_DOCUMENT_BYTES, arena, &text, error));
    read_rows(arena, path, text, dialect);
    const Setting *version = settings_find(&dialect->validators, "PT_VERSION");
    if (version == NULL) {
        return error_at(error, (SourceLoc){path, 0},
                        "has no Validator rows; PyTorch writes them to its results file when "
                        "PYTORCH_TUNABLEOP_ENABLED=1");
    }
    char *rest = NULL;
    long major = strtol(version->text, &rest, 10);
    long minor = *rest == '.' ? strtol(rest + 1, NULL, 10) : 0;
    bool is_2_7 = major > 2 || (major == 2 && minor >= 7);
    const char *solution = strstr(text, solution_start);
    bool has_ld = strstr(text, "_ld_") != NULL;
    if (!has_ld && (strstr(text, "TunableOp_") != NULL || major < 2 || (major == 2 && minor < 5))) {
        return error_at(error, version->loc,
                        "PyTorch %s has no leading dimensions in its keys, so a row could reach a "
                        "GEMM that its solution cannot run; use --to hipblaslt",
                        version->text);
    }
    if (!is_2_7 && solution == NULL) {
        return error_at(error, version->loc,
                        "builds of PyTorch %s differ in the form of their rows, and this file has "
                        "no %s row to go by; let PyTorch tune one GEMM into it",
                        version->text, solution_start);
    }
    dialect->names_transpose =
        solution != NULL && isupper((unsigned char)solution[strlen(solution_start)]) != 0;
    /* The default rose while 2.6 was being developed. */
    dialect->workspace_bytes = is_2_7 ? 76 << 20 : 32 << 20;
    return STATUS_OK;
}

/* PyTorch writes hipBLASLt's version as 100202-REVISION, or in early releases as 1.2.2-REVISION. */
static bool is_same_build(Arena *arena, const char *theirs, const Solutions *solutions) {
    long number = 0;
    const char *part = solutions->version;
    for (size_t i = 0; i < 3; i++) {
        static const long weights[] = {100000, 100, 1};
        char *end = NULL;
        number += weights[i] * (strtol(part, &end, 10) % 1000);
        part = *end == '.' ? end + 1 : end;
    }
    return strcmp(theirs, arena_printf(arena, "%ld-%s", number, solutions->revision)) == 0 ||
           strcmp(theirs, arena_printf(arena, "%s-%s", solutions->version, solutions->revision)) ==
               0;
}

/* PyTorch often ships a hipBLASLt of its own, in which the indices would mean other kernels. */
static Status check_installation(Arena *arena, const TunableOpFile *dialect,
                                 const Solutions *solutions, Error *error) {
    const Setting *library = settings_find(&dialect->validators, "HIPBLASLT_VERSION");
    const Setting *gpu = settings_find(&dialect->validators, "GCN_ARCH_NAME");
    if (library == NULL) {
        return error_at(error, dialect->validators.items[0].loc,
                        "there is no HIPBLASLT_VERSION: this PyTorch does not use hipBLASLt");
    }
    if (!is_same_build(arena, library->text, solutions)) {
        return error_at(error, library->loc,
                        "PyTorch has hipBLASLt %s, but the results are of %s-%s; tune with "
                        "ROCM_PATH set to the ROCm that PyTorch uses",
                        library->text, solutions->version, solutions->revision);
    }
    const char *arch = solutions->device->arch;
    if (gpu != NULL && (!starts_with(gpu->text, arch) || strcspn(gpu->text, ":") != strlen(arch))) {
        return error_at(error, gpu->loc, "the file is for %s, but the results are of %s", gpu->text,
                        arch);
    }
    return STATUS_OK;
}

static const char *type_name(const Case *c, const char *name) {
    return dtype_torch_name(case_dtype(c, name));
}

static bool is_scaled(const Case *c) {
    return !case_is(c, "scale_a", "none");
}

/* The operator's name up to its transposes, or NULL. */
static const char *operator_name(Arena *arena, const Case *c, bool batched) {
    const char *a = type_name(c, "a_type");
    const char *b = type_name(c, "b_type");
    const char *d = type_name(c, "d_type");
    bool bias = case_int(c, "bias") != 0;
    if (a == NULL || b == NULL || d == NULL ||
        strcmp(case_text(c, "scale_a"), case_text(c, "scale_b")) != 0 ||
        (batched && (bias || is_scaled(c))) || (bias && type_name(c, "bias_type") == NULL)) {
        return NULL;
    }
    /* With an 8-bit D, a call may also have a scale for D, which its key does not show. */
    if (is_scaled(c)) {
        return dtype_bits(case_dtype(c, "d_type")) == 8
                   ? NULL
                   : arena_printf(arena, "ScaledGemmTunableOp_%s_%s_%s", a, b, d);
    }
    if (a != b || a != d || (bias && a != type_name(c, "bias_type"))) {
        return NULL;
    }
    return arena_printf(arena, "Gemm%s%sTunableOp_%s", batched ? "StridedBatched" : "",
                        bias ? "AndBias" : "", case_is(c, "compute", "tf32") ? "tf32" : a);
}

static const char *row_key(Arena *arena, const Case *c, bool batched) {
    const char *name = operator_name(arena, c, batched);
    if (name == NULL) {
        return NULL;
    }
    char trans_a = case_text(c, "trans_a")[0];
    char trans_b = case_text(c, "trans_b")[0];
    Buf key = {0};
    buf_printf(&key, "%s_%c%c,%c%c_%" PRId64 "_%" PRId64 "_%" PRId64, name, trans_a, trans_b,
               tolower(trans_a), tolower(trans_b), case_int(c, "m"), case_int(c, "n"),
               case_int(c, "k"));
    if (batched) {
        buf_printf(&key, "_B_%" PRId64, case_int(c, "batch"));
    }
    buf_printf(&key, "_ld_%" PRId64 "_%" PRId64 "_%" PRId64, case_int(c, "lda"), case_int(c, "ldb"),
               case_int(c, "ldd"));
    if (is_scaled(c)) {
        const char *type =
            case_dtype(c, "bias_type") == DTYPE_F32 ? "Float" : type_name(c, "bias_type");
        const char *bias = case_int(c, "bias") == 0 ? "None" : type;
        buf_printf(&key, "_rw_%d_bias_%s", case_is(c, "scale_a", "vector"), bias);
    }
    return buf_finish(&key, arena);
}

/* PyTorch's keys cannot name a feature such as swizzling, block scales or narrowed f32, so it would
 * run that solution on the plain GEMM of the same shape. In results of 0.1.0, only the case's key
 * shows that it has a feature. */
static const char *key_of(Arena *arena, const Solution *solution, const void *context) {
    (void)context;
    const Case *c = &solution->c;
    bool is_plain = c->features.count == 0 && c->needs.count == 0 &&
                    strcmp(sweep_case_digest(c).hex, solution->ranking.c->key) == 0;
    return is_plain ? row_key(arena, c, case_int(c, "batch") > 1) : NULL;
}

static const char *refuse(const Bindings *config, const void *context) {
    const TunableOpFile *dialect = context;
    int64_t bytes = solution_setting(config, "UNCAPPED", -1);
    if (bytes < 0) {
        return "cannot run every call that has this key";
    }
    if (bytes >= dialect->workspace_bytes) {
        return "needs more workspace than PyTorch is sure to have";
    }
    return NULL;
}

static void add_row(Buf *out, const char *key, const Solution *solution,
                    const TunableOpFile *dialect) {
    buf_printf(out, "%s,%s", key, solution_start);
    if (dialect->names_transpose) {
        buf_printf(out, "%s%s_", case_text(&solution->c, "trans_a"),
                   case_text(&solution->c, "trans_b"));
    }
    buf_printf(out, "%" PRId64 ",%g\n", solution->index, solution->ranking.time_us / 1e3);
}

static Status export_rows(Export *job, TunableOpFile *dialect, Error *error) {
    Solutions solutions;
    TRY(read_dialect(job->arena, job->validators, dialect, error));
    const SolutionFormat format = {"hipblaslt", NULL, key_of, refuse, dialect};
    TRY(solutions_choose(job, &format, &solutions, error));
    TRY(check_installation(job->arena, dialect, &solutions, error));
    if (solutions.list.count == 0) {
        return STATUS_OK;
    }
    Buf text = {0};
    for (size_t i = 0; i < dialect->validators.count; i++) {
        const Setting *validator = &dialect->validators.items[i];
        buf_printf(&text, "Validator,%s,%s\n", validator->name, validator->text);
    }
    int64_t workspace_bytes = 0;
    for (size_t i = 0; i < solutions.list.count; i++) {
        const Solution *solution = &solutions.list.items[i];
        int64_t bytes = solution_setting(&solution->config, "UNCAPPED", 0);
        workspace_bytes = bytes > workspace_bytes ? bytes : workspace_bytes;
        add_row(&text, solution->key, solution, dialect);
        /* A batch of one has a key of its own where the model calls bmm. */
        const char *batched = row_key(job->arena, &solution->c, true);
        if (case_int(&solution->c, "batch") == 1 && batched != NULL &&
            map_find_text(&dialect->keys, batched, NULL)) {
            add_row(&text, batched, solution, dialect);
        }
    }
    if (workspace_bytes > 0) {
        notice("the solutions fit in PyTorch's default workspace; do not lower it below %" PRId64
               " KiB with HIPBLASLT_WORKSPACE_SIZE or CUBLASLT_WORKSPACE_SIZE",
               workspace_bytes / 1024 + 1);
    }
    export_add_file(job, NULL, &text);
    return STATUS_OK;
}

Status export_tunableop(Export *job, Error *error) {
    if (job->validators == NULL) {
        return error_set(error, STATUS_BAD_INPUT,
                         "--to tunableop needs --validators FILE: a TunableOp results file from "
                         "the PyTorch that will load this one");
    }
    TunableOpFile dialect = {0};
    Status status = export_rows(job, &dialect, error);
    map_free(&dialect.keys);
    return status;
}
