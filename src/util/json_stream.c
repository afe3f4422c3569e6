#include "util/json_stream.h"

#include <limits.h>

static const char cut_short[] = "the JSON is cut short";

JsonStream json_start(LineReader *lines) {
    return (JsonStream){.lines = lines, .line = 1};
}

static void fail(JsonStream *json, const char *fault) {
    json->fault = json->fault == NULL ? fault : json->fault;
    json->at = json->end;
}

static int current(JsonStream *json) {
    if (json->at == json->end) {
        Bytes bytes = {0};
        if (json->fault != NULL || !lines_next_bytes(json->lines, &bytes)) {
            return JSON_END;
        }
        json->at = bytes.data;
        json->end = json->at + bytes.size;
    }
    return (unsigned char)*json->at;
}

int json_peek(JsonStream *json) {
    int next = current(json);
    for (; next == ' ' || next == '\n' || next == '\r' || next == '\t'; next = current(json)) {
        json->line += next == '\n' && json->line < INT_MAX ? 1 : 0;
        json->at++;
    }
    return next;
}

static bool take(JsonStream *json, char expected) {
    bool is_next = json_peek(json) == expected;
    json->at += is_next ? 1 : 0;
    return is_next;
}

static void refuse_next(JsonStream *json, const char *fault) {
    fail(json, json_peek(json) == JSON_END ? cut_short : fault);
}

bool json_next(JsonStream *json, bool is_first, char closing) {
    bool goes_on = is_first ? take(json, closing == '}' ? '{' : '[') : take(json, ',');
    if ((goes_on || !is_first) && take(json, closing)) {
        return false;
    }
    if (!goes_on) {
        refuse_next(json, "this is not valid JSON: a comma or a bracket is missing");
    }
    return goes_on;
}

/* Moves past the current character. */
static void keep(JsonStream *json, Buf *text) {
    if (text != NULL && text->size <= JSON_VALUE_BYTES) {
        buf_add_char(text, (char)((unsigned char)*json->at < ' ' ? ' ' : *json->at));
    }
    json->at++;
}

static void read_string(JsonStream *json, Buf *text) {
    keep(json, text);
    for (bool is_escaped = false;;) {
        int next = current(json);
        if (next == JSON_END || next == '\n') {
            fail(json,
                 next == JSON_END ? cut_short : "this is not valid JSON: a quote is not closed");
            return;
        }
        keep(json, text);
        if (next == '"' && !is_escaped) {
            return;
        }
        is_escaped = next == '\\' && !is_escaped;
    }
}

void json_value(JsonStream *json, Buf *text) {
    if (text != NULL) {
        buf_clear(text);
    }
    int64_t depth = 0;
    for (int next = json_peek(json); next != JSON_END; next = json_peek(json)) {
        bool closes = next == '}' || next == ']';
        if (depth == 0 && (closes || next == ',')) {
            return;
        }
        if (next == '"') {
            read_string(json, text);
        } else {
            depth += (next == '{' || next == '[' ? 1 : 0) - (closes ? 1 : 0);
            keep(json, text);
        }
    }
    fail(json, cut_short);
}

void json_key(JsonStream *json, Buf *key) {
    buf_clear(key);
    if (json_peek(json) == '"') {
        read_string(json, key);
    }
    if (key->size == 0 || !take(json, ':')) {
        refuse_next(json,
                    "this is not valid JSON: a key in double quotes and a colon are expected");
    }
}
