#include "util/value.h"

#include "util/text.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { NUMBER_BYTES = 128 };

Value value_int(int64_t integer) {
    return (Value){.kind = VALUE_INT, .integer = integer};
}

Value value_real(double real) {
    return (Value){.kind = VALUE_REAL, .real = real};
}

Value value_text(const char *text) {
    return (Value){.kind = VALUE_TEXT, .text = text};
}

Value value_list(const int64_t *items, size_t count) {
    return (Value){.kind = VALUE_LIST, .list = {items, count}};
}

Value value_repeated(Arena *arena, int64_t item, size_t count) {
    int64_t *items = ARENA_NEW(arena, int64_t, count);
    for (size_t i = 0; i < count; i++) {
        items[i] = item;
    }
    return value_list(items, count);
}

bool value_equal(Value a, Value b) {
    if (a.kind != b.kind) {
        return false;
    }
    switch (a.kind) {
    case VALUE_INT:
        return a.integer == b.integer;
    case VALUE_REAL:
        return a.real == b.real;
    case VALUE_TEXT:
        return strcmp(a.text, b.text) == 0;
    case VALUE_LIST:
        return a.list.count == b.list.count &&
               (a.list.count == 0 ||
                memcmp(a.list.items, b.list.items, a.list.count * sizeof *a.list.items) == 0);
    }
    return false;
}

static void format_real(Buf *out, double real) {
    char text[NUMBER_BYTES];
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, real);
        if (strtod(text, NULL) == real) {
            break;
        }
    }
    buf_add_text(out, text);
}

void value_format(Buf *out, Value value) {
    switch (value.kind) {
    case VALUE_INT:
        buf_printf(out, "%" PRId64, value.integer);
        break;
    case VALUE_REAL:
        format_real(out, value.real);
        break;
    case VALUE_TEXT:
        buf_add_text(out, value.text);
        break;
    case VALUE_LIST:
        for (size_t i = 0; i < value.list.count; i++) {
            buf_printf(out, "%s%" PRId64, i == 0 ? "" : "x", value.list.items[i]);
        }
        break;
    }
}

const char *value_to_text(Arena *arena, Value value) {
    Buf text = {0};
    value_format(&text, value);
    return buf_finish(&text, arena);
}

/* Copies a decimal number without the spaces around it and the underscores between its digits. */
static bool clean_number(const char *text, size_t length, char clean[NUMBER_BYTES]) {
    while (length > 0 && isspace((unsigned char)text[length - 1])) {
        length--;
    }
    size_t used = 0;
    for (size_t i = 0; i < length; i++) {
        bool separator = text[i] == '_' && i > 0 && isdigit((unsigned char)text[i - 1]) &&
                         i + 1 < length && isdigit((unsigned char)text[i + 1]);
        if (separator || (used == 0 && isspace((unsigned char)text[i]))) {
            continue;
        }
        if (used + 1 == NUMBER_BYTES || strchr("0123456789+-.eE", text[i]) == NULL) {
            return false;
        }
        clean[used++] = text[i];
    }
    clean[used] = '\0';
    return used > 0;
}

static bool real_from_clean(const char *clean, double *real) {
    char *end = NULL;
    double parsed = strtod(clean, &end);
    if (*end != '\0' || !isfinite(parsed)) {
        return false;
    }
    *real = parsed;
    return true;
}

bool real_is_integer(double real) {
    return real == floor(real) && fabs(real) <= 0x1p53;
}

static bool parse_int_span(const char *text, size_t length, int64_t *integer) {
    char clean[NUMBER_BYTES];
    if (!clean_number(text, length, clean)) {
        return false;
    }
    char *end = NULL;
    errno = 0;
    long long parsed = strtoll(clean, &end, 10);
    if (*end == '\0' && errno == 0) {
        *integer = parsed;
        return true;
    }
    /* "1.000" may be one or a thousand, so a point with three digits after it is refused. */
    const char *point = strchr(clean, '.');
    bool ambiguous = point != NULL && strlen(point) == 4 && strpbrk(point, "eE") == NULL;
    double real = 0;
    if (ambiguous || !real_from_clean(clean, &real) || !real_is_integer(real)) {
        return false;
    }
    *integer = (int64_t)real;
    return true;
}

bool parse_int(const char *text, int64_t *integer) {
    return parse_int_span(text, strlen(text), integer);
}

bool parse_real(const char *text, double *real) {
    char clean[NUMBER_BYTES];
    return clean_number(text, strlen(text), clean) && real_from_clean(clean, real);
}

bool parse_bool(const char *text, bool *truth) {
    static const char *const words[] = {"false", "true", "no", "yes", "off",
                                        "on",    "0",    "1",  "0.0", "1.0"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strcasecmp(text, words[i]) == 0) {
            *truth = i % 2 == 1;
            return true;
        }
    }
    return false;
}

bool parse_list(Arena *arena, const char *text, Value *list) {
    static const char blanks[] = " \t";
    static const char times[] = "\xc3\x97";
    const char *at = text + strspn(text, blanks);
    const char *closing = "";
    if (*at == '[' || *at == '(') {
        closing = *at == '[' ? "]" : ")";
    }
    at += strlen(closing);
    VEC(int64_t) items = {0};
    size_t products = 0;
    for (at += strspn(at, blanks); *at != *closing;) {
        size_t length = strcspn(at, " \t,xX\xc3])");
        int64_t item = 0;
        if (!parse_int_span(at, length, &item)) {
            return false;
        }
        VEC_PUSH(arena, items, item);
        at += length;
        at += strspn(at, blanks);
        bool is_times = strncmp(at, times, strlen(times)) == 0;
        bool is_product = is_times || *at == 'x' || *at == 'X';
        if (is_product || *at == ',') {
            at += is_times ? strlen(times) : 1;
            at += strspn(at, blanks);
        }
        if (is_product && *at == *closing) {
            return false;
        }
        products += is_product ? 1 : 0;
    }
    at += strlen(closing);
    /* In "8,192 x 128" the comma may mark thousands. */
    if (at[strspn(at, blanks)] != '\0' || (products > 0 && products + 1 < items.count)) {
        return false;
    }
    *list = value_list(items.items, items.count);
    return true;
}

Status setting_check_digits(const Setting *setting, Error *error) {
    static const char gaps[] = " ,[]()";
    for (const char *at = setting->text; *at != '\0'; at += strspn(at, gaps)) {
        size_t length = strcspn(at, gaps);
        if (length == 3 && at[0] == '0' && strspn(at, "0123456789") == length) {
            return error_at(error, setting->loc,
                            "%s has '%.3s'; write numbers without commas or leading zeros",
                            setting->name, at);
        }
        at += length;
    }
    return STATUS_OK;
}

const Value *bindings_find(const Bindings *bindings, const char *name) {
    for (size_t i = 0; i < bindings->count; i++) {
        if (bindings->items[i].name[0] == name[0] && strcmp(bindings->items[i].name, name) == 0) {
            return &bindings->items[i].value;
        }
    }
    return NULL;
}

void bindings_set(Arena *arena, Bindings *bindings, const char *name, Value value) {
    for (size_t i = 0; i < bindings->count; i++) {
        if (strcmp(bindings->items[i].name, name) == 0) {
            bindings->items[i].value = value;
            return;
        }
    }
    VEC_PUSH(arena, *bindings, (Binding){name, value});
}

const char *bindings_format(Arena *arena, const Bindings *bindings) {
    Buf text = {0};
    for (size_t i = 0; i < bindings->count; i++) {
        buf_printf(&text, "%s%s=", i == 0 ? "" : ",", bindings->items[i].name);
        value_format(&text, bindings->items[i].value);
    }
    return buf_finish(&text, arena);
}

Status settings_parse(Arena *arena, const char *text, SourceLoc loc, Settings *out, Error *error) {
    for (const char *at = text; *at != '\0';) {
        const char *equals = at + strcspn(at, "=,");
        const char *name = text_trim(arena, at, (size_t)(equals - at));
        if (*equals != '=' || name[0] == '\0') {
            return error_at(error, loc, "'%s' is not of the form KEY=VALUE", text);
        }
        const char *end = equals + strcspn(equals, ",");
        while (*end == ',' && end[1 + strcspn(end + 1, "=,")] != '=') {
            end += 1 + strcspn(end + 1, ",");
        }
        VEC_PUSH(arena, *out,
                 (Setting){name, text_trim(arena, equals + 1, (size_t)(end - equals - 1)), loc});
        at = *end == ',' ? end + 1 : end;
    }
    return STATUS_OK;
}

const Setting *settings_find(const Settings *settings, const char *name) {
    for (size_t i = settings->count; i-- > 0;) {
        if (strcmp(settings->items[i].name, name) == 0) {
            return &settings->items[i];
        }
    }
    return NULL;
}
