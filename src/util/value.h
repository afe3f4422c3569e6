/* The values of parameters, tunables and expressions, and their one text form. */
#pragma once

#include "util/buf.h"

/* Truth values are the integers 0 and 1. */
typedef enum { VALUE_INT, VALUE_REAL, VALUE_TEXT, VALUE_LIST } ValueKind;

typedef struct {
    ValueKind kind;
    union {
        int64_t integer;
        double real;
        const char *text;
        struct {
            const int64_t *items;
            size_t count;
        } list;
    };
} Value;

typedef struct {
    const char *name;
    Value value;
} Binding;

typedef VEC(Binding) Bindings;

/* A value as a file or a flag spells it, before anything has checked it. A list is "20,40". */
typedef struct {
    const char *name;
    const char *text;
    SourceLoc loc;
} Setting;

typedef VEC(Setting) Settings;

Value value_int(int64_t integer);
Value value_real(double real);
Value value_text(const char *text);
Value value_list(const int64_t *items, size_t count);
Value value_repeated(Arena *arena, int64_t item, size_t count);
bool value_equal(Value a, Value b);
/* A list is "20x40"; a real has the fewest digits that read back exactly. */
void value_format(Buf *out, Value value);
const char *value_to_text(Arena *arena, Value value);

/* Whether it is whole, and in the range where a double holds every integer. */
bool real_is_integer(double real);

/* Whole texts only. Both accept 4_096 and 1e3; false on anything else, or on overflow. */
bool parse_int(const char *text, int64_t *integer);
bool parse_real(const char *text, double *real);
/* true, false, yes, no, on, off, 1 or 0, in any letter case. */
bool parse_bool(const char *text, bool *truth);
/* Integers separated by commas, spaces or x, in brackets or not: "20x40", "[20, 40]", "-1". */
bool parse_list(Arena *arena, const char *text, Value *list);

/* Refuses an integer such as the 096 of [4,096], which YAML would read as two numbers. */
Status setting_check_digits(const Setting *setting, Error *error);

/* NULL if the name is not bound. */
const Value *bindings_find(const Bindings *bindings, const char *name);
/* Adds or replaces. The name is not copied. */
void bindings_set(Arena *arena, Bindings *bindings, const char *name, Value value);
/* "K=V,K=V", and back. A piece with no "=" continues the value before it, as in "shape=2,3". */
const char *bindings_format(Arena *arena, const Bindings *bindings);
Status settings_parse(Arena *arena, const char *text, SourceLoc loc, Settings *out, Error *error);
/* The last setting of that name, or NULL. */
const Setting *settings_find(const Settings *settings, const char *name);
