/* MIOpenDriver commands, as MIOPEN_ENABLE_LOGGING_CMD=1 logs them or as people write them. */
#include "import/conv_record.h"
#include "import/formats/table.h"
#include "util/size.h"

#include <string.h>
#include <strings.h>

enum { FORWARD = 1, BACKWARD_DATA = 2, BACKWARD_WEIGHTS = 4, ALL_DIRECTIONS = 7 };

static const char program[] = "MIOpenDriver";

/* What comes before the command can name the direction, or mark a search for an algorithm. */
static char *find(char *line) {
    static const char *const tags[] = {"[LogCmd", "miopenFindConv", "miopenConv"};
    char *command = find_command(line, program);
    for (size_t i = 0; command != NULL && i < COUNT_OF(tags); i++) {
        char *tag = memmem(line, (size_t)(command - line), tags[i], strlen(tags[i]));
        if (tag != NULL) {
            return tag;
        }
    }
    return command;
}

static int64_t directions_of_tag(const char *tag) {
    if (strstr(tag, "BackwardData") != NULL) {
        return BACKWARD_DATA;
    }
    if (strstr(tag, "BackwardWeights") != NULL) {
        return BACKWARD_WEIGHTS;
    }
    return strstr(tag, "Forward") != NULL ? FORWARD : ALL_DIRECTIONS;
}

static Status read_types(const char *operation, ConvRecord *conv, Error *error) {
    static const struct {
        const char *operation;
        Dtype type;
    } types[] = {{"conv", DTYPE_F32},    {"convfp16", DTYPE_F16}, {"convbfp16", DTYPE_BF16},
                 {"convint8", DTYPE_I8}, {"convfp8", DTYPE_F8},   {"convbfp8", DTYPE_BF8}};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (strcasecmp(operation, types[i].operation) == 0) {
            conv->x_type = conv->w_type = types[i].type;
            conv->y_type = types[i].type == DTYPE_I8 ? DTYPE_I32 : types[i].type;
            return STATUS_OK;
        }
    }
    return error_set(error, STATUS_BAD_INPUT, "operation %s is not a convolution", operation);
}

/* Two-dimensional commands often have values for the depth too, even 0. */
static void read_lists(LogFields *fields, ConvRecord *conv) {
    static const struct {
        const char *names[CONV_MAX_DIMS];
        int64_t fallback;
    } lists[] = {
        [CONV_FILTER] = {{"fil_d @", "fil_h y", "fil_w x"}, 3},
        [CONV_INPUT] = {{"in_d !", "in_h H", "in_w W"}, 32},
        [CONV_STRIDE] = {{"conv_stride_d #", "conv_stride_h u", "conv_stride_w v"}, 1},
        [CONV_DILATION] = {{"dilation_d ^", "dilation_h l", "dilation_w j"}, 1},
        [CONV_PAD_BEGIN] = {{"pad_d $", "pad_h p", "pad_w q"}, 0},
    };
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        fields_ignore(fields, lists[list].names[0]);
        for (size_t i = 0; i < conv->dims; i++) {
            const char *names = lists[list].names[CONV_MAX_DIMS - conv->dims + i];
            conv->lists[list][i] = fields_int(fields, names, lists[list].fallback);
        }
    }
}

static bool all_ones(const int64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (values[i] != 1) {
            return false;
        }
    }
    return true;
}

static void apply_pad_mode(const char *mode, ConvRecord *conv) {
    if (!all_ones(conv->lists[CONV_DILATION], conv->dims) &&
        !all_ones(conv->lists[CONV_FILTER], conv->dims)) {
        return;
    }
    for (size_t i = 0; i < conv->dims; i++) {
        int64_t input = conv->lists[CONV_INPUT][i];
        int64_t filter = conv->lists[CONV_FILTER][i];
        int64_t stride = conv->lists[CONV_STRIDE][i];
        if (strcasecmp(mode, "valid") == 0) {
            conv->lists[CONV_PAD_BEGIN][i] = 0;
        } else if (strcasecmp(mode, "same") == 0 && stride > 0 && input > 0) {
            int64_t last = input % stride == 0 ? stride : input % stride;
            conv->lists[CONV_PAD_BEGIN][i] = filter > last ? (filter - last) / 2 : 0;
        }
    }
}

static void read_layout(LogFields *fields, ConvRecord *conv) {
    const char *first = conv->dims == 3 ? "NCDHW" : "NCHW";
    const char *last = conv->dims == 3 ? "NDHWC" : "NHWC";
    const char *in = fields_text(fields, "in_layout I", first);
    const char *out = fields_text(fields, "out_layout O", in);
    /* The logger calls a tensor NCHW if its two layouts are the same in memory. */
    if (strcasecmp(in, first) == 0 &&
        (conv->c == 1 || all_ones(conv->lists[CONV_INPUT], conv->dims))) {
        in = strcasecmp(out, last) == 0 ? last : in;
    }
    conv->layout = strcasecmp(in, last) == 0 ? "nhwgc" : "ngchw";
    if (strlen(in) < strlen("NCHW") || strlen(out) < strlen("NCHW")) {
        fields_fail(fields, "the record is cut short: its layouts are '%s' and '%s'", in, out);
    }
    if (strcasecmp(in, out) != 0 || (strcasecmp(in, first) != 0 && strcasecmp(in, last) != 0)) {
        conv->unsupported = arena_printf(fields->arena, "needs layout %s in and %s out", in, out);
    }
}

static void read_arithmetic(LogRecord *record, LogFields *fields, ConvRecord *conv) {
    static const char *const casts[] = {"in_cast_type U", "wei_cast_type R", "out_cast_type T"};
    for (size_t i = 0; i < COUNT_OF(casts); i++) {
        if (strcmp(fields_text(fields, casts[i], "-1"), "-1") != 0) {
            conv->unsupported = "needs tensors that are cast to other types";
        }
    }
    if (fields_int(fields, "tensor_vect Z", 0) != 0) {
        conv->unsupported = "needs a vectorised layout";
    }
    if (fields_int(fields, "math_type M", -1) == 0 && conv->x_type == DTYPE_F32) {
        record_note(record, "a convolution that may use tf32 is tuned as one in f32");
    }
}

static void read_output_pad(LogFields *fields, ConvRecord *conv) {
    static const char *const names[CONV_MAX_DIMS] = {"trans_output_pad_d %", "trans_output_pad_h Y",
                                                     "trans_output_pad_w X"};
    for (size_t i = 0; i < conv->dims; i++) {
        conv->output_pad[i] = fields_int(fields, names[CONV_MAX_DIMS - conv->dims + i], 0);
    }
}

static void read_mode(LogFields *fields, ConvRecord *conv) {
    const char *mode = fields_text(fields, "mode m", "conv");
    const char *pad_mode = fields_text(fields, "pad_mode z", "default");
    if (!word_is_among(mode, "conv trans group dw")) {
        fields_fail(fields, "unknown mode '%s'", mode);
    } else if (!word_is_among(pad_mode, "default same valid")) {
        fields_fail(fields, "unknown pad mode '%s'", pad_mode);
    } else if (strcasecmp(mode, "trans") != 0) {
        apply_pad_mode(pad_mode, conv);
    } else if (size_mul(conv->k, conv->g, &conv->k)) { /* logged for one group */
        conv->is_transposed = true;
        read_output_pad(fields, conv);
    } else {
        fields_fail(fields, "k times g overflows 64 bits");
    }
    memcpy(conv->lists[CONV_PAD_END], conv->lists[CONV_PAD_BEGIN], sizeof conv->lists[0]);
}

static Status read_shape(LogFields *fields, ConvRecord *conv, Error *error) {
    int64_t dims = fields_int(fields, "spatial_dim _", 2);
    if (dims != 2 && dims != 3) {
        return error_set(error, STATUS_BAD_INPUT, "spatial_dim is neither 2 nor 3");
    }
    conv->dims = (size_t)dims;
    conv->n = fields_int(fields, "batchsize n", 100);
    conv->g = fields_int(fields, "group_count g", 1);
    conv->c = fields_int(fields, "in_channels c", 3);
    conv->k = fields_int(fields, "out_channels k", 32);
    read_lists(fields, conv);
    read_layout(fields, conv);
    read_mode(fields, conv);
    fields_ignore(fields, "t time V verify i iter s search S solution w wall b bias f fil_layout "
                          "C verification_cache o dump_output P printconv G gpualloc Y X % "
                          "trans_output_pad_d trans_output_pad_h trans_output_pad_w "
                          "L vector_length r pad_val N init_output_nan & tuning_policy");
    return STATUS_OK;
}

static Status read_command(LogRecord *record, char *text, Error *error) {
    static const char *const directions[] = {"fwd", "bwd", "wrw"};
    char *command = find_command(text, program);
    const char *tag = arena_strndup(record->arena, text, (size_t)(command - text));
    TRY(record_check_alone(command, error));
    StringList operands = {0};
    LogFields fields = fields_from_command(record->arena, command, &operands);
    if (operands.count != 2 || fields.items.count == 0 || fields_has(&fields, "help h")) {
        return error_set(error, STATUS_BAD_INPUT, "the command names no problem");
    }
    ConvRecord conv = {0};
    TRY(read_types(operands.items[1], &conv, error));
    /* The logger ends a command with these, so this is the last line of a killed program. */
    if (strstr(tag, "[LogCmd") != NULL && !fields_has(&fields, "F forw t time")) {
        return error_set(error, STATUS_BAD_INPUT, "the record is cut short: no -F");
    }
    TRY(read_shape(&fields, &conv, error));
    read_arithmetic(record, &fields, &conv);
    if (conv.is_transposed && strstr(tag, "[LogCmd") != NULL &&
        !all_ones(conv.lists[CONV_STRIDE], conv.dims)) {
        record_note(record,
                    "MIOpen does not log a transposed layer's output padding, so it is read "
                    "as 0; if the layer has some, give the case an output_pad");
    }
    int64_t mask = fields_int(&fields, "forw F", 0);
    TRY(record_check_fields(record, &fields, error));
    if (mask < 0 || mask > ALL_DIRECTIONS) {
        return error_set(error, STATUS_BAD_INPUT, "-F is not from 0 to %d", ALL_DIRECTIONS);
    }
    mask = mask == 0 ? directions_of_tag(tag) : mask;
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        if ((mask >> i & 1) != 0) {
            conv.direction = directions[i];
            conv_record_add(record, &conv);
        }
    }
    record->calls = strstr(tag, "Find") == NULL ? 1 : 0;
    return STATUS_OK;
}

const InputFormat format_miopen = {.find = find, .read = read_command};
