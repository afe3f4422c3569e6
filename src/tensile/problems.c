/* Cases as Tensile's problem types and sizes, and which GPU tunes which. */
#include "tensile/tensile.h"

#include "ops/gemm_scales.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    Mfma usual[3];
    Mfma full[MAX_MFMAS + 1];
} MfmaSet;

static const MfmaSet of_16_bits = {
    {{16, 16, 16, 1}, {32, 32, 8, 1}},
    {{32, 32, 4, 2}, {32, 32, 8, 1}, {16, 16, 4, 4}, {16, 16, 16, 1}, {4, 4, 4, 16}}};
static const MfmaSet of_xf32 = {
    {{16, 16, 8, 1}, {32, 32, 4, 1}},
    {{32, 32, 2, 2}, {32, 32, 4, 1}, {16, 16, 2, 4}, {16, 16, 8, 1}, {4, 4, 2, 16}}};
static const MfmaSet of_f32 = {
    {{16, 16, 4, 1}, {32, 32, 2, 1}},
    {{32, 32, 1, 2}, {32, 32, 2, 1}, {16, 16, 1, 4}, {16, 16, 4, 1}, {4, 4, 1, 16}}};
static const MfmaSet of_8_bits = {{{16, 16, 32, 1}}, {{32, 32, 16, 1}, {16, 16, 32, 1}}};
static const MfmaSet of_f64 = {{{16, 16, 4, 1}}, {{16, 16, 4, 1}, {4, 4, 4, 4}}};
/* gfx950 has longer instructions for the narrow types. */
static const MfmaSet long_of_16_bits = {
    {{16, 16, 32, 1}, {32, 32, 16, 1}},
    {{32, 32, 4, 2}, {32, 32, 16, 1}, {16, 16, 4, 4}, {16, 16, 32, 1}, {4, 4, 4, 16}}};
static const MfmaSet long_of_i8 = {{{16, 16, 64, 1}}, {{32, 32, 32, 1}, {16, 16, 64, 1}}};
static const MfmaSet long_of_f8 = {{{16, 16, 128, 1}}, {{32, 32, 64, 1}, {16, 16, 128, 1}}};

/* The features that Tensile can tune, each with its key; add_epilogue writes those with "". */
static const char *const feature_keys[][2] = {
    {"activation", ""},
    {"grouped", ", GroupedGemm: true"},
    {"scale_c", ""},
    {"scale_d", ""},
    {"alpha_vector", ""},
    {"amax", ", OutputAmaxD: true"},
    {"gradient", ", Gradient: true"},
    {"aux", ", UseE: true"},
    {"bias_source", ""},
    {"swizzle_a", ", SwizzleTensorA: true"},
    {"swizzle_b", ", SwizzleTensorB: true"},
};

typedef struct {
    Arena *arena;
    const TensileOptions *options;
    Map types;
    Map positions;
    TensileGemms gemms;
    bool has_open_f8;
} Gatherer;

static bool is_8_bit_float(Dtype type) {
    return dtype_is_runnable(type) && dtype_bits(type) == 8 && !dtype_is_integer(type);
}

static bool is_fnuz(Dtype type) {
    return type == DTYPE_F8_FNUZ || type == DTYPE_BF8_FNUZ;
}

/* The name of a pair of input types, or of one type given twice; NULL if Tensile has none. */
static const char *type_name(Gatherer *gatherer, Dtype a, Dtype b) {
    static const char *const names[DTYPE_COUNT] = {
        [DTYPE_F64] = "D",      [DTYPE_F32] = "S",       [DTYPE_F16] = "H", [DTYPE_BF16] = "B",
        [DTYPE_F8] = "F8",      [DTYPE_BF8] = "B8",      [DTYPE_I8] = "I8", [DTYPE_I32] = "I",
        [DTYPE_F8_FNUZ] = "F8", [DTYPE_BF8_FNUZ] = "B8",
    };
    if (!is_8_bit_float(a) || !is_8_bit_float(b)) {
        return a == b ? names[a] : NULL;
    }
    bool has_fnuz_f8 = arch_find(gatherer->options->target->arch)->has_fnuz_f8;
    bool says_fnuz = is_fnuz(a) || (has_fnuz_f8 && gatherer->options->fnuz_names);
    gatherer->has_open_f8 |= !says_fnuz && has_fnuz_f8;
    return arena_printf(gatherer->arena, "%s%s%s", names[a],
                        strcmp(names[a], names[b]) == 0 ? "" : names[b], says_fnuz ? "N" : "");
}

static const char *own_type_name(Gatherer *gatherer, const Case *c, const char *parameter) {
    return type_name(gatherer, case_dtype(c, parameter), case_dtype(c, parameter));
}

/* NULL where the target has no matrix instruction for it. */
static const MfmaSet *mfmas_of(const Case *c, const TensileTarget *target) {
    const Arch *arch = arch_find(target->arch);
    Dtype type = case_dtype(c, "a_type");
    const char *compute = case_text(c, "compute");
    if (type == DTYPE_F32 && strcmp(compute, "tf32") == 0) {
        return arch_has_mma(arch, MATH_TF32) ? &of_xf32 : NULL;
    }
    if (strcmp(compute, bindings_find(&c->derived, "sum_type")->text) != 0) {
        return NULL;
    }
    if (type == DTYPE_I8 && arch->cdna >= 4) {
        return &long_of_i8;
    }
    if (type == DTYPE_I8) {
        return arch->cdna >= 3 ? &of_8_bits : &of_16_bits; /* on gfx90a, i8 has f16's shapes */
    }
    if (is_8_bit_float(type) && arch_has_mma(arch, MATH_F8)) {
        return is_fnuz(type) ? NULL : &long_of_f8;
    }
    if (is_8_bit_float(type)) {
        return arch_has_mma(arch, MATH_F8_FNUZ) ? &of_8_bits : NULL;
    }
    if (type == DTYPE_F16 || type == DTYPE_BF16) {
        return arch->cdna >= 4 ? &long_of_16_bits : &of_16_bits;
    }
    if (type == DTYPE_F32) {
        return &of_f32;
    }
    return type == DTYPE_F64 ? &of_f64 : NULL;
}

/* NULL for a feature that Tensile lacks. */
static const char *key_of(const Binding *feature) {
    if (value_equal(feature->value, value_text("other"))) {
        return NULL;
    }
    for (size_t i = 0; i < COUNT_OF(feature_keys); i++) {
        if (strcmp(feature->name, feature_keys[i][0]) == 0) {
            return feature_keys[i][1];
        }
    }
    return NULL;
}

/* Why Tensile cannot tune the case, or NULL. */
static const char *find_obstacle(Gatherer *gatherer, const Case *c) {
    if (c->op != &op_gemm) {
        return "it is not a GEMM";
    }
    if (c->marked_unsupported != NULL) {
        return c->marked_unsupported;
    }
    for (size_t i = 0; i < c->features.count; i++) {
        Binding *feature = &c->features.items[i];
        if (key_of(feature) == NULL) {
            return arena_printf(
                gatherer->arena, "Tensile does not support %s",
                bindings_format(gatherer->arena, &(Bindings){.items = feature, .count = 1}));
        }
    }
    if (gemm_has_block_scales(c)) {
        return "it has block scales, for which no Tensile keys are written";
    }
    if (strcmp(case_text(c, "scale_a"), case_text(c, "scale_b")) != 0) {
        return "A and B are scaled in different ways, and Tensile has one setting for both";
    }
    if (type_name(gatherer, case_dtype(c, "a_type"), case_dtype(c, "b_type")) == NULL ||
        own_type_name(gatherer, c, "d_type") == NULL ||
        (case_int(c, "bias") != 0 && own_type_name(gatherer, c, "bias_type") == NULL)) {
        return "its types are unsupported";
    }
    if (mfmas_of(c, gatherer->options->target) == NULL) {
        return arena_printf(gatherer->arena, "%s has no matrix instruction for %s with compute %s",
                            gatherer->options->target->arch, c->dtype, case_text(c, "compute"));
    }
    return NULL;
}

static void add_epilogue(const Case *c, bool is_grid, Buf *out) {
    if (is_grid) {
        buf_add_text(out, ", UseBias: 1");
    } else if (case_int(c, "bias") != 0) {
        const char *source = case_has(c, "bias_source") ? case_text(c, "bias_source") : "d";
        buf_printf(out, ", UseBias: 1, BiasSrc: %c", toupper((unsigned char)source[0]));
    }
    if (is_grid || !case_is(c, "activation", "none")) {
        buf_add_text(out, ", Activation: true, ActivationType: hipblaslt_all");
    }
    if (!case_is(c, "scale_a", "none")) {
        buf_printf(out, ", UseScaleAB: %s", case_is(c, "scale_a", "vector") ? "Vector" : "Scalar");
    }
    if (is_grid || !case_is(c, "scale_a", "none") || case_has(c, "alpha_vector")) {
        buf_add_text(out, ", UseScaleAlphaVec: 1");
    }
    if (case_has(c, "scale_c") || case_has(c, "scale_d")) {
        buf_add_text(out, ", UseScaleCD: true");
    }
    for (size_t i = 0; i < c->features.count; i++) {
        buf_add_text(out, key_of(&c->features.items[i]));
    }
}

static const char *problem_type(Gatherer *gatherer, const Case *c, const char *bias) {
    Dtype a = case_dtype(c, "a_type");
    const char *data = type_name(gatherer, a, case_dtype(c, "b_type"));
    const char *destination = own_type_name(gatherer, c, "d_type");
    bool is_tf32 = strcmp(c->math_type, "tf32") == 0;
    const char *compute = is_tf32 ? "S" : own_type_name(gatherer, c, "compute");
    Buf text = {0};
    buf_printf(&text,
               "{OperationType: GEMM, DataType: %s, DestDataType: %s, ComputeDataType: %s, "
               "HighPrecisionAccumulate: %s, F32XdlMathOp: %s, TransposeA: %d, TransposeB: %d, "
               "Batched: true, UseBeta: true",
               data, destination, compute, dtype_bits(a) < 32 ? "true" : "false",
               is_tf32 ? "x" : "0", case_text(c, "trans_a")[0] == 'T',
               case_text(c, "trans_b")[0] == 'T');
    add_epilogue(c, gatherer->options->is_grid, &text);
    /* Without the list, Tensile allows a bias of each of the problem's own types. */
    if (bias != NULL && strcmp(bias, data) != 0 && strcmp(bias, destination) != 0 &&
        strcmp(bias, compute) != 0) {
        buf_printf(&text, ", BiasDataTypeList: [%s, %s]", compute, bias);
    }
    buf_add_char(&text, '}');
    const char *type = buf_finish(&text, gatherer->arena);
    size_t first = *map_entry_text(&gatherer->types, type, gatherer->gemms.count);
    return first < gatherer->gemms.count ? gatherer->gemms.items[first].type : type;
}

static void add_case(Gatherer *gatherer, const Case *c) {
    const TensileOptions *options = gatherer->options;
    const MfmaSet *mfmas = mfmas_of(c, options->target);
    const char *bias = options->is_grid ? own_type_name(gatherer, c, "d_type") : NULL;
    if (case_int(c, "bias") != 0) {
        bias = own_type_name(gatherer, c, "bias_type");
    }
    TensileGemm gemm = {.type = problem_type(gatherer, c, bias),
                        .mfmas = options->full_mfma ? mfmas->full : mfmas->usual,
                        .m = case_int(c, "m"),
                        .n = case_int(c, "n"),
                        .batch = case_int(c, "batch"),
                        .k = case_int(c, "k"),
                        .rank.position = gatherer->gemms.count};
    const int64_t key[] = {gemm.m, gemm.n, gemm.batch, gemm.k, (int64_t)(intptr_t)gemm.type};
    size_t position = *map_entry(&gatherer->positions, key, sizeof key, gemm.rank.position);
    if (position == gemm.rank.position) {
        VEC_PUSH(gatherer->arena, gatherer->gemms, gemm);
    }
    TensileGemm *merged = &gatherer->gemms.items[position];
    merged->rank.weight += (double)c->count * (options->ranks_by_flops ? c->flops : 1);
    if (bias != NULL) {
        VEC_PUSH(gatherer->arena, merged->bias_types, bias);
    }
}

TensileGemms tensile_gather(Arena *arena, const Sweep *sweep, const TensileOptions *options) {
    Gatherer gatherer = {.arena = arena, .options = options};
    for (size_t i = 0; i < sweep->cases.count; i++) {
        const Case *c = &sweep->cases.items[i];
        const char *obstacle = find_obstacle(&gatherer, c);
        if (obstacle == NULL) {
            add_case(&gatherer, c);
        } else {
            notice("%s:%d: left out %s: %s", c->loc.file, c->loc.line, c->name, obstacle);
        }
    }
    if (gatherer.has_open_f8) {
        notice("gfx942's 8-bit floats are FNUZ, and are written as F8 and B8; for a Tensile that "
               "calls them F8N and B8N, add --fnuz_names");
    }
    if (!options->is_grid) {
        sort_heaviest_first(gatherer.gemms.items, gatherer.gemms.count, sizeof(TensileGemm));
    }
    map_free(&gatherer.types);
    map_free(&gatherer.positions);
    return gatherer.gemms;
}

TensileGemms *tensile_partition(Arena *arena, TensileGemms *gemms, size_t count, bool balance) {
    TensileGemms *shares = ARENA_NEW(arena, TensileGemms, count);
    double *loads = ARENA_NEW(arena, double, count);
    for (size_t i = 0; i < gemms->count; i++) {
        TensileGemm *at = &gemms->items[i];
        at->rank.weight = 2 * (double)at->m * (double)at->n * (double)at->batch * (double)at->k;
    }
    if (balance) {
        sort_heaviest_first(gemms->items, gemms->count, sizeof *gemms->items);
    }
    for (size_t i = 0; i < gemms->count; i++) {
        size_t share = i % count;
        for (size_t other = 0; balance && other < count; other++) {
            share = loads[other] < loads[share] ? other : share;
        }
        loads[share] += gemms->items[i].rank.weight;
        VEC_PUSH(arena, shares[share], gemms->items[i]);
    }
    return shares;
}
