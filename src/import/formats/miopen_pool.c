/* MIOpenDriver's pooling commands. The input is --input SIZES[,STRIDES or LAYOUT], or in older
 * releases a flag for each size. Unlike in convolutions, -v is the step in height and -u in width.
 */
#include "import/formats/table.h"
#include "import/pool_record.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char program[] = "MIOpenDriver";
static const char logger_tag[] = "[Pooling_logging_cmd]";

static char *find(char *line) {
    char *command = find_command(line, program);
    if (command == NULL || strncasecmp(command_operand(command), "pool", strlen("pool")) != 0) {
        return NULL;
    }
    char *tag = memmem(line, (size_t)(command - line), logger_tag, strlen(logger_tag));
    return tag != NULL ? tag : command;
}

static void read_tensor(LogFields *fields, const char *text, PoolRecord *pool) {
    size_t length = strcspn(text, ",");
    const char *order = text[length] == '\0' ? "NCHW" : text + length + 1;
    bool has_strides = isdigit((unsigned char)order[0]);
    bool is_valid =
        parse_list(fields->arena, arena_strndup(fields->arena, text, length), &pool->shape) &&
        (pool->shape.list.count == 4 || pool->shape.list.count == 5) &&
        (!has_strides || (parse_list(fields->arena, order, &pool->strides) &&
                          pool->strides.list.count == pool->shape.list.count));
    if (!is_valid) {
        fields_fail(fields, "the input '%s' is not 4 or 5 sizes, with as many strides or a layout",
                    text);
    } else if (!has_strides && !word_is_among(order, "NCHW NCDHW")) {
        fields_fail(fields, "the pooling's layout is %s, and avgpool is channels-first", order);
    }
}

static void read_input(LogFields *fields, PoolRecord *pool) {
    const char *tensor = fields_text(fields, "input W", "");
    if (fields_has(fields, "input") || strchr(tensor, 'x') != NULL) {
        read_tensor(fields, tensor, pool);
        if (fields_has(fields, "output O")) {
            fields_fail(fields, "the pooling has an output tensor of its own");
        }
        fields_ignore(fields, "dinput D doutput H");
        return;
    }
    VEC(int64_t) sizes = {0};
    VEC_PUSH(fields->arena, sizes, fields_int(fields, "batchsize n", 100));
    VEC_PUSH(fields->arena, sizes, fields_int(fields, "in_channels c", 3));
    int64_t depth = fields_int(fields, "in_d D", 32);
    if (fields_int(fields, "spatial_dim d", 2) == 3) {
        VEC_PUSH(fields->arena, sizes, depth);
    }
    VEC_PUSH(fields->arena, sizes, fields_int(fields, "in_h H", 32));
    VEC_PUSH(fields->arena, sizes, fields_int(fields, "in_w W", 32));
    pool->shape = value_list(sizes.items, sizes.count);
}

static void read_windows(LogFields *fields, PoolRecord *pool) {
    static const struct {
        const char *window, *step, *pad;
    } names[POOL_MAX_AXES] = {{"win_d Z", "pool_stride_d s", "pad_d o"},
                              {"win_h y", "pool_stride_h v", "pad_h p"},
                              {"win_w x", "pool_stride_w u", "pad_w q"}};
    size_t axes = pool->shape.list.count == 5 ? 3 : 2;
    const char *pad_mode = fields_text(fields, "pad_mode z", "default");
    for (size_t i = 0; i < axes; i++) {
        size_t axis = POOL_MAX_AXES - axes + i;
        pool->window[i] = fields_int(fields, names[axis].window, 3);
        pool->step[i] = fields_int(fields, names[axis].step, 1);
        pool->pad[i] = fields_int(fields, names[axis].pad, 0);
        /* These modes change the output's size and leave the pads as they are. */
        if (!word_is_among(pad_mode, pool->pad[i] == 0 ? "default valid" : "default")) {
            fields_fail(fields, "avgpool has nothing like the pad mode '%s' with these pads",
                        pad_mode);
        }
    }
    fields_ignore(fields, "win_d Z pool_stride_d s pad_d o");
}

/* The logger gives a backward call -F 0, or in older releases 2. The program runs both directions
 * for 0. */
static void read_direction(LogRecord *record, LogFields *fields, bool is_logged) {
    int64_t direction = fields_int(fields, "forw F", 0);
    if (is_logged && !fields_has(fields, "forw F")) {
        fields_fail(fields, "the record is cut short: no -F");
    } else if (direction == 0 && !is_logged) {
        record_note(record, "a pooling without -F 1 is tuned only in its forward direction");
    } else if (direction != 1) {
        fields_fail(fields, "the pooling is a backward one, and avgpool is only forward");
    }
}

static Status read_command(LogRecord *record, char *text, Error *error) {
    static const Spellings types[] = {
        {"pool", "f32"}, {"poolfp16", "f16"}, {"poolbfp16", "bf16"}, {NULL, ""}};
    char *command = find_command(text, program);
    if (command == NULL) {
        return error_set(error, STATUS_BAD_INPUT, "the command names no problem");
    }
    TRY(record_check_alone(command, error));
    StringList operands = {0};
    LogFields fields = fields_from_command(record->arena, command, &operands);
    if (operands.count != 2 || fields.items.count == 0 || fields_has(&fields, "help h")) {
        return error_set(error, STATUS_BAD_INPUT, "the command names no problem");
    }
    PoolRecord pool = {.strides = value_list(NULL, 0)};
    if (!dtype_parse(word_meaning(operands.items[1], types), &pool.type)) {
        return error_set(error, STATUS_BAD_INPUT, "unknown operation %s", operands.items[1]);
    }
    read_direction(record, &fields, command != text);
    const char *mode = fields_text(&fields, "mode m", "max");
    if (!word_is_among(mode, "avg avg_in")) {
        fields_fail(&fields, "the pooling's mode is '%s', and hipsweep has only average pooling",
                    mode);
    }
    pool.counts_padding = strcasecmp(mode, "avg_in") == 0;
    read_input(&fields, &pool);
    read_windows(&fields, &pool);
    fields_ignore(&fields, "index_position M index_type I iter i verify V time t wall w print P "
                           "pad_val r in_data j out_data k dump_root l");
    TRY(record_check_fields(record, &fields, error));
    return pool_record_add(record, &pool, error);
}

const InputFormat format_miopen_pool = {.find = find, .read = read_command};
