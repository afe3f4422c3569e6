#include "core/dtype.h"

#include "util/size.h"
#include "util/suggest.h"

#include <float.h>
#include <math.h>
#include <string.h>
#include <strings.h>

/* How a small float spends its special codes. */
typedef enum {
    CODES_IEEE, /* the highest exponent is infinity and NaN */
    CODES_FN,   /* no infinity; all ones is NaN */
    CODES_FNUZ, /* no infinity; negative zero is NaN */
    CODES_NONE, /* every code is a number */
} Codes;

typedef struct {
    const char *name;
    const char *aliases; /* separated by spaces */
    int bits;
    int mantissa_bits; /* 0 for integers */
    int bias;
    Codes codes;
    double largest; /* 0 if no tensor can have the type */
} TypeInfo;

static const TypeInfo types[DTYPE_COUNT] = {
    [DTYPE_F64] = {"f64", "fp64 float64 double f64_r", 64, 52, 1023, CODES_IEEE, DBL_MAX},
    [DTYPE_F32] = {"f32", "fp32 float32 float single f32_r", 32, 23, 127, CODES_IEEE, FLT_MAX},
    [DTYPE_F16] = {"f16", "fp16 float16 half f16_r", 16, 10, 15, CODES_IEEE, 65504},
    [DTYPE_BF16] = {"bf16", "bfloat16 bfp16 bf16_r", 16, 7, 127, CODES_IEEE, 0x1.fep127},
    [DTYPE_F8] = {"f8", "fp8 e4m3 e4m3fn fp8_e4m3 float8_e4m3fn f8_r", 8, 3, 7, CODES_FN, 448},
    [DTYPE_BF8] = {"bf8", "bfp8 e5m2 fp8_e5m2 float8_e5m2 bf8_r", 8, 2, 15, CODES_IEEE, 57344},
    [DTYPE_F8_FNUZ] = {"f8_fnuz", "fp8_fnuz e4m3fnuz float8_e4m3fnuz f8_fnuz_r", 8, 3, 8,
                       CODES_FNUZ, 240},
    [DTYPE_BF8_FNUZ] = {"bf8_fnuz", "e5m2fnuz float8_e5m2fnuz bf8_fnuz_r", 8, 2, 16, CODES_FNUZ,
                        57344},
    [DTYPE_I8] = {.name = "i8", .aliases = "int8 i8_r", .bits = 8, .largest = INT8_MAX},
    [DTYPE_I32] = {.name = "i32", .aliases = "int32 int i32_r", .bits = 32, .largest = INT32_MAX},
    [DTYPE_F4] = {"f4", "fp4 e2m1 f4_r float4_e2m1fn_x2", 4, 1, 1, CODES_NONE, 6},
    [DTYPE_E8M0] = {"e8m0", "ue8m0 float8_e8m0fnu e8_r", 8, 0, 127, CODES_FN, 0x1p127},
    [DTYPE_F6] = {.name = "f6", .aliases = "fp6 e2m3 f6_r", .bits = 6},
    [DTYPE_BF6] = {.name = "bf6", .aliases = "e3m2 bf6_r", .bits = 6},
    [DTYPE_C32] = {.name = "c32", .aliases = "complex64 f32_c", .bits = 64},
    [DTYPE_C64] = {.name = "c64", .aliases = "complex128 f64_c", .bits = 128},
};

const char *dtype_name(Dtype type) {
    return types[type].name;
}

static const char *const torch_names[DTYPE_COUNT] = {
    [DTYPE_F64] = "double",
    [DTYPE_F32] = "float",
    [DTYPE_F16] = "Half",
    [DTYPE_BF16] = "BFloat16",
    [DTYPE_F8] = "Float8_e4m3fn",
    [DTYPE_BF8] = "Float8_e5m2",
    [DTYPE_F8_FNUZ] = "Float8_e4m3fnuz",
    [DTYPE_BF8_FNUZ] = "Float8_e5m2fnuz",
    [DTYPE_F4] = "Float4_e2m1fn_x2",
    [DTYPE_C32] = "c10::complex<float>",
    [DTYPE_C64] = "c10::complex<double>",
};

const char *dtype_torch_name(Dtype type) {
    return torch_names[type];
}

bool dtype_parse(const char *text, Dtype *type) {
    static const char prefix[] = "torch.";
    text += strncmp(text, prefix, strlen(prefix)) == 0 ? strlen(prefix) : 0;
    for (size_t i = 0; i < DTYPE_COUNT; i++) {
        if (strcasecmp(text, types[i].name) == 0 || word_is_among(text, types[i].aliases)) {
            *type = (Dtype)i;
            return true;
        }
    }
    return false;
}

bool dtype_is_runnable(Dtype type) {
    return dtype_can_be_input(type) && type != DTYPE_F4 && type != DTYPE_E8M0;
}

bool dtype_can_be_input(Dtype type) {
    return types[type].largest > 0;
}

bool dtype_is_integer(Dtype type) {
    return type == DTYPE_I8 || type == DTYPE_I32;
}

int64_t dtype_bits(Dtype type) {
    return types[type].bits;
}

int64_t dtype_array_bytes(Dtype type, int64_t count) {
    /* Eight elements take a whole number of bytes, and counting so cannot overflow too early. */
    int64_t bits = types[type].bits;
    int64_t bytes = 0;
    bool fits = size_mul(count / 8, bits, &bytes) &&
                size_add(bytes, size_ceil_div(count % 8 * bits, 8), &bytes);
    return fits ? bytes : INT64_MAX;
}

int64_t dtype_array_count(Dtype type, int64_t bytes) {
    return 8 * bytes / types[type].bits;
}

double dtype_roundoff(Dtype type) {
    return dtype_is_integer(type) ? 0 : ldexp(1, -types[type].mantissa_bits - 1);
}

double dtype_tiniest(Dtype type) {
    return dtype_is_integer(type) ? 1 : ldexp(1, 1 - types[type].bias - types[type].mantissa_bits);
}

double dtype_largest(Dtype type) {
    return types[type].largest;
}

static uint32_t sign_bit(const TypeInfo *info) {
    return (uint32_t)ldexp(1, info->bits - 1);
}

static uint32_t infinity_code(const TypeInfo *info) {
    return sign_bit(info) - (1U << info->mantissa_bits);
}

static uint32_t encode_small(const TypeInfo *info, double value) {
    uint32_t sign = sign_bit(info);
    if (isnan(value)) {
        return info->codes == CODES_FNUZ ? sign : sign - 1;
    }
    double size = fmin(fabs(value), info->bits <= 8 ? info->largest : 2 * info->largest);
    int least_exponent = 1 - info->bias;
    int exponent = size < ldexp(1, least_exponent) ? least_exponent : ilogb(size);
    /* Codes count up with the value, so a mantissa that rounds up carries into the exponent. */
    uint32_t code = (uint32_t)nearbyint(ldexp(size, info->mantissa_bits - exponent)) +
                    ((uint32_t)(exponent - least_exponent) << info->mantissa_bits);
    if (info->codes == CODES_IEEE && code > infinity_code(info)) {
        code = infinity_code(info);
    }
    return signbit(value) && (code != 0 || info->codes != CODES_FNUZ) ? code | sign : code;
}

static double decode_small(const TypeInfo *info, uint32_t bits) {
    uint32_t sign = sign_bit(info);
    uint32_t code = bits & (sign - 1);
    if ((info->codes == CODES_FNUZ && bits == sign) ||
        (info->codes == CODES_FN && code == sign - 1) ||
        (info->codes == CODES_IEEE && code > infinity_code(info))) {
        return NAN;
    }
    uint32_t one = 1U << info->mantissa_bits;
    int exponent = (int)(code / one);
    double size = ldexp(exponent == 0 ? 2 * code : one + code % one,
                        exponent - info->bias - info->mantissa_bits);
    if (info->codes == CODES_IEEE && code == infinity_code(info)) {
        size = INFINITY;
    }
    return bits == code ? size : -size;
}

static uint8_t encode_power(const TypeInfo *info, double value) {
    if (isnan(value)) {
        return UINT8_MAX;
    }
    double size = fmin(fmax(fabs(value), 1 / info->largest), info->largest);
    int exponent = ilogb(size);
    return (uint8_t)(info->bias + exponent + (ldexp(size, -exponent) >= 1.5 ? 1 : 0));
}

static int32_t round_saturated(double value, double largest) {
    return isnan(value) ? 0 : (int32_t)nearbyint(fmax(fmin(value, largest), -largest - 1));
}

typedef union {
    double f64;
    float f32;
    int32_t i32;
    uint16_t u16;
    uint8_t u8;
    int8_t i8;
} ElementBits;

void dtype_store(Dtype type, double value, void *array, int64_t index) {
    const TypeInfo *info = &types[type];
    if (type == DTYPE_F4) {
        uint8_t *pair = (uint8_t *)array + index / 2;
        uint32_t code = encode_small(info, value);
        *pair = (uint8_t)(index % 2 == 0 ? (*pair & 0xf0U) | code : (*pair & 0x0fU) | code << 4);
        return;
    }
    ElementBits stored = {.f64 = value};
    if (type == DTYPE_F32) {
        stored.f32 = (float)value;
    } else if (type == DTYPE_I32) {
        stored.i32 = round_saturated(value, info->largest);
    } else if (type == DTYPE_I8) {
        stored.i8 = (int8_t)round_saturated(value, info->largest);
    } else if (type == DTYPE_E8M0) {
        stored.u8 = encode_power(info, value);
    } else if (info->bits == 16) {
        stored.u16 = (uint16_t)encode_small(info, value);
    } else if (info->bits == 8) {
        stored.u8 = (uint8_t)encode_small(info, value);
    }
    memcpy((char *)array + index * (info->bits / 8), &stored, (size_t)info->bits / 8);
}

double dtype_load(Dtype type, const void *array, int64_t index) {
    if (type == DTYPE_F4) {
        uint32_t pair = ((const uint8_t *)array)[index / 2];
        return decode_small(&types[type], index % 2 == 0 ? pair & 0x0fU : pair >> 4);
    }
    ElementBits stored = {0};
    int64_t size = types[type].bits / 8;
    memcpy(&stored, (const char *)array + index * size, (size_t)size);
    switch (type) {
    case DTYPE_F64:
        return stored.f64;
    case DTYPE_F32:
        return stored.f32;
    case DTYPE_I32:
        return stored.i32;
    case DTYPE_I8:
        return stored.i8;
    case DTYPE_E8M0:
        return stored.u8 == UINT8_MAX ? (double)NAN : ldexp(1, stored.u8 - types[type].bias);
    default:
        return decode_small(&types[type], types[type].bits == 16 ? stored.u16 : stored.u8);
    }
}
