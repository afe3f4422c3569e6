#include "util/yaml_writer.h"

#include "util/suggest.h"
#include "util/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"

struct YamlWriter {
    yaml_emitter_t emitter;
    yaml_event_t event;
};

/* libyaml fails only when memory runs out or the calls do not form a document. */
static void require(int succeeded) {
    if (succeeded == 0) {
        notice("libyaml could not write a document");
        abort();
    }
}

/* `initialized` is the result of the call that filled in writer->event. */
static void emit(YamlWriter *writer, int initialized) {
    require(initialized);
    require(yaml_emitter_emit(&writer->emitter, &writer->event));
}

static int append(void *out, unsigned char *bytes, size_t size) {
    buf_add(out, bytes, size);
    return 1;
}

YamlWriter *yaml_start(Buf *out) {
    YamlWriter *writer = mem_alloc(1, sizeof *writer);
    require(yaml_emitter_initialize(&writer->emitter));
    yaml_emitter_set_output(&writer->emitter, append, out);
    yaml_emitter_set_unicode(&writer->emitter, 1);
    yaml_emitter_set_width(&writer->emitter, -1);
    emit(writer, yaml_stream_start_event_initialize(&writer->event, YAML_UTF8_ENCODING));
    emit(writer, yaml_document_start_event_initialize(&writer->event, NULL, NULL, NULL, 1));
    return writer;
}

void yaml_finish(YamlWriter *writer) {
    emit(writer, yaml_document_end_event_initialize(&writer->event, 1));
    emit(writer, yaml_stream_end_event_initialize(&writer->event));
    yaml_emitter_delete(&writer->emitter);
    free(writer);
}

static void emit_scalar(YamlWriter *writer, const char *text, bool quoted) {
    Arena arena = {0};
    emit(writer, yaml_scalar_event_initialize(
                     &writer->event, NULL, NULL, (yaml_char_t *)text_make_valid(&arena, text), -1,
                     1, 1, quoted ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_PLAIN_SCALAR_STYLE));
    arena_free(&arena);
}

/* libyaml quotes what would break the syntax, but not what would read as a number, a date, a
 * boolean or null. So a string goes without quotes only if it is a name that starts with a letter,
 * and is none of YAML 1.1's own words. */
static bool needs_quotes(const char *text) {
    return word_is_among(text, "y Y n N yes no on off true false null") ||
           strspn(text, LETTERS) == 0 || text[strspn(text, LETTERS "0123456789-./")] != '\0';
}

static void emit_key(YamlWriter *writer, const char *key) {
    if (key != NULL) {
        emit_scalar(writer, key, needs_quotes(key));
    }
}

void yaml_begin_map(YamlWriter *writer, const char *key, YamlStyle style) {
    emit_key(writer, key);
    emit(writer, yaml_mapping_start_event_initialize(
                     &writer->event, NULL, NULL, 1,
                     style == STYLE_FLOW ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE));
}

void yaml_end_map(YamlWriter *writer) {
    emit(writer, yaml_mapping_end_event_initialize(&writer->event));
}

void yaml_begin_list(YamlWriter *writer, const char *key, YamlStyle style) {
    emit_key(writer, key);
    emit(writer, yaml_sequence_start_event_initialize(
                     &writer->event, NULL, NULL, 1,
                     style == STYLE_FLOW ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE));
}

void yaml_end_list(YamlWriter *writer) {
    emit(writer, yaml_sequence_end_event_initialize(&writer->event));
}

void yaml_put_text(YamlWriter *writer, const char *key, const char *text) {
    emit_key(writer, key);
    emit_scalar(writer, text, needs_quotes(text));
}

void yaml_put_optional_text(YamlWriter *writer, const char *key, const char *text) {
    if (text != NULL && text[0] != '\0') {
        yaml_put_text(writer, key, text);
    }
}

void yaml_put_plain(YamlWriter *writer, const char *key, const char *text) {
    emit_key(writer, key);
    emit_scalar(writer, text, false);
}

static void put_number(YamlWriter *writer, const char *key, Value number) {
    Buf digits = {0};
    value_format(&digits, number);
    const char *text = buf_text(&digits);
    /* In YAML 1.1 a real needs a point: 2 is an integer, and 1e+20 is a string. */
    char with_point[32];
    if (number.kind == VALUE_REAL && isinf(number.real)) {
        text = number.real < 0 ? "-.inf" : ".inf";
    } else if (number.kind == VALUE_REAL && strchr(text, '.') == NULL) {
        size_t mantissa = strcspn(text, "e");
        snprintf(with_point, sizeof with_point, "%.*s.0%s", (int)mantissa, text, text + mantissa);
        text = with_point;
    }
    yaml_put_plain(writer, key, text);
    buf_free(&digits);
}

void yaml_put_value(YamlWriter *writer, const char *key, Value value) {
    if (value.kind == VALUE_TEXT) {
        yaml_put_text(writer, key, value.text);
    } else if (value.kind == VALUE_LIST) {
        yaml_begin_list(writer, key, STYLE_FLOW);
        for (size_t i = 0; i < value.list.count; i++) {
            put_number(writer, NULL, value_int(value.list.items[i]));
        }
        yaml_end_list(writer);
    } else {
        put_number(writer, key, value);
    }
}

static YamlStyle list_style(const YamlNode *list) {
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].kind == YAML_LIST || list->items[i].kind == YAML_MAP) {
            return STYLE_BLOCK;
        }
    }
    return STYLE_FLOW;
}

void yaml_put_node(YamlWriter *writer, const char *key, const YamlNode *node) {
    emit_key(writer, key);
    switch (node->kind) {
    case YAML_NULL:
        emit_scalar(writer, "null", false);
        break;
    case YAML_SCALAR:
        emit_scalar(writer, node->text, node->quoted);
        break;
    case YAML_LIST:
        yaml_begin_list(writer, NULL, list_style(node));
        for (size_t i = 0; i < node->count; i++) {
            yaml_put_node(writer, NULL, &node->items[i]);
        }
        yaml_end_list(writer);
        break;
    case YAML_MAP:
        yaml_begin_map(writer, NULL, STYLE_BLOCK);
        for (size_t i = 0; i < node->count; i++) {
            emit_scalar(writer, node->items[i].key, false);
            yaml_put_node(writer, NULL, &node->items[i]);
        }
        yaml_end_map(writer);
        break;
    }
}

void yaml_put_bindings(YamlWriter *writer, const char *key, const Bindings *values) {
    yaml_begin_map(writer, key, STYLE_FLOW);
    for (size_t i = 0; i < values->count; i++) {
        yaml_put_value(writer, values->items[i].name, values->items[i].value);
    }
    yaml_end_map(writer);
}
