#include "import/python_expr.h"

#include "expr/expr.h"
#include "util/limits.h"
#include "util/suggest.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_STEPS = 50000, MAX_TEXT_BYTES = 4096, MAX_EXPONENT = 62 };

typedef struct Local {
    PyName name;
    const struct Local *outer;
} Local;

typedef struct {
    Arena *arena;
    const char *whole;
    const char *at;
    SourceLoc loc;
    const PyNames *names;
    const Local *locals;
    size_t depth;
    size_t steps;
    Error *error;
} Parser;

static Status parse(Parser *parser, PyTerm *term);
static Status parse_level(Parser *parser, size_t level, PyTerm *term);

static Status refuse(const Parser *parser, const char *why) {
    error_at(parser->error, parser->loc, "cannot read '%.200s': %s", parser->whole, why);
    return STATUS_BAD_INPUT;
}

static bool take(Parser *parser, const char *token) {
    parser->at += strspn(parser->at, " \t\r\n");
    size_t length = strlen(token);
    bool is_next = strncmp(parser->at, token, length) == 0 &&
                   (word_length(token) == 0 || word_length(parser->at) == length);
    parser->at += is_next ? length : 0;
    return is_next;
}

static Status expect(Parser *parser, const char *token) {
    return take(parser, token)
               ? STATUS_OK
               : refuse(parser,
                        arena_printf(parser->arena, "expected '%s' at '%.20s'", token, parser->at));
}

static Status spend(Parser *parser) {
    return ++parser->steps <= MAX_STEPS
               ? STATUS_OK
               : refuse(parser, arena_printf(parser->arena, "it takes over %d steps", MAX_STEPS));
}

static PyTerm constant(Arena *arena, Value value) {
    const char *text = value_to_text(arena, value);
    bool is_real = value.kind == VALUE_REAL;
    text = is_real && strpbrk(text, ".e") == NULL ? arena_printf(arena, "%s.0", text) : text;
    bool is_negative = value.kind != VALUE_TEXT && text[0] == '-';
    text = value.kind == VALUE_TEXT ? arena_printf(arena, "\"%s\"", value.text) : text;
    return (PyTerm){is_negative ? arena_printf(arena, "(%s)", text) : text,
                    true,
                    value,
                    is_real,
                    is_negative,
                    {0}};
}

PyTerm python_variable(const char *name, const PyTerm *values) {
    PyTerm term = {.text = name};
    for (size_t i = 0; i < values->items.count; i++) {
        term.is_real |= values->items.items[i].is_real;
        term.may_be_negative |= values->items.items[i].may_be_negative;
    }
    return term;
}

/* `pattern` has $0, $1 and $2 for the operands. The result may be one of them. */
static Status combine(Parser *parser, const char *pattern, const PyTerm *operands, size_t count,
                      PyTerm *term) {
    PyTerm made = {.is_constant = true};
    TRY(spend(parser));
    for (size_t i = 0; i < count; i++) {
        TRY(operands[i].text == NULL ? refuse(parser, "it has a list in place of a number")
                                     : STATUS_OK);
        made.is_constant &= operands[i].is_constant;
        made.is_real |= operands[i].is_real;
        made.may_be_negative |= operands[i].may_be_negative;
    }
    Buf text = {0};
    for (const char *at = pattern; *at != '\0'; at++) {
        if (*at == '$') {
            buf_add_text(&text, operands[*++at - '0'].text);
        } else {
            buf_add_char(&text, *at);
        }
    }
    made.text = buf_finish(&text, parser->arena);
    TRY(strlen(made.text) > MAX_TEXT_BYTES ? refuse(parser, "it is too long") : STATUS_OK);
    if (made.is_constant) {
        const Expr *expr = NULL;
        TRY(expr_parse(parser->arena, made.text, parser->loc, &expr, parser->error));
        TRY(expr_eval(expr, &(Scope){.bindings = &(Bindings){0}}, &made.value, parser->error));
        made = constant(parser->arena, made.value);
    }
    *term = made;
    return STATUS_OK;
}

static Status push(Parser *parser, PyTerm *list, PyTerm item) {
    VEC_PUSH(parser->arena, list->items, item);
    return spend(parser);
}

static Status apply_power(Parser *parser, const PyTerm pair[2], PyTerm *term) {
    if (pair[0].text != NULL && strcmp(pair[0].text, "2") == 0 && !pair[1].is_real &&
        !pair[1].may_be_negative) {
        return combine(parser, "(1 << $1)", pair, 2, term);
    }
    Value power = pair[1].value;
    if (!pair[1].is_constant || power.kind != VALUE_INT ||
        llabs(power.integer / 2) > MAX_EXPONENT) {
        return refuse(parser, "a power needs the base 2, or a small whole number as its exponent");
    }
    PyTerm product[2] = {constant(parser->arena, value_int(1)), pair[0]};
    for (int64_t i = 0; i < llabs(power.integer); i++) {
        TRY(combine(parser, power.integer < 0 ? "(real($0) / $1)" : "($0 * $1)", product, 2,
                    &product[0]));
    }
    *term = product[0];
    term->is_real |= power.integer < 0;
    return STATUS_OK;
}

/* Python rounds a quotient down, where C rounds it towards zero. */
static Status apply_division(Parser *parser, const char *sign, const PyTerm pair[2], PyTerm *term) {
    bool is_real = pair[0].is_real || pair[1].is_real;
    bool is_signed = pair[0].may_be_negative || pair[1].may_be_negative;
    if (!is_real && !is_signed) {
        return combine(parser, sign[0] == '%' ? "($0 % $1)" : "($0 / $1)", pair, 2, term);
    }
    PyTerm three[3] = {pair[0], pair[1]};
    TRY(combine(parser,
                is_real ? "(int($0 / $1) - ($0 / $1 < int($0 / $1)))"
                        : "(($0 - ($0 % $1 + $1) % $1) / $1)",
                pair, 2, &three[2]));
    three[2].is_real &= three[2].is_constant;
    *term = three[2];
    return sign[0] == '%' ? combine(parser, "($0 - $1 * $2)", three, 3, term) : STATUS_OK;
}

static Status apply(Parser *parser, const char *sign, PyTerm left, PyTerm right, PyTerm *term) {
    PyTerm pair[2] = {left, right};
    if (strcmp(sign, "+") == 0 && left.text == NULL && right.text == NULL) {
        *term = (PyTerm){0};
        for (size_t side = 0; side < 2; side++) {
            for (size_t i = 0; i < pair[side].items.count; i++) {
                TRY(push(parser, term, pair[side].items.items[i]));
            }
        }
        return STATUS_OK;
    }
    if (strcmp(sign, "//") == 0 || strcmp(sign, "%") == 0) {
        return apply_division(parser, sign, pair, term);
    }
    bool divides = strcmp(sign, "/") == 0;
    const char *in_c = strcmp(sign, "and") == 0 ? "&&" : strcmp(sign, "or") == 0 ? "||" : sign;
    TRY(combine(parser,
                divides ? "(real($0) / $1)" : arena_printf(parser->arena, "($0 %s $1)", in_c), pair,
                2, term));
    term->is_real = divides || (term->is_real && strchr("+-*", sign[0]) != NULL);
    term->may_be_negative |= !term->is_constant && sign[0] == '-';
    return STATUS_OK;
}

/* The `for` of a comprehension that starts at `at`, or NULL. */
static const char *find_for(const char *at) {
    for (size_t depth = 0; *at != '\0';) {
        size_t length = word_length(at);
        if (depth == 0 && length == strlen("for") && strncmp(at, "for", length) == 0) {
            return at;
        }
        if (depth == 0 && strchr("]),", *at) != NULL) {
            break;
        }
        depth += strchr("[(", *at) != NULL;
        depth -= strchr("])", *at) != NULL;
        const char *closing = strchr("'\"", *at) != NULL ? strchr(at + 1, *at) : NULL;
        at = closing != NULL ? closing + 1 : at + (length > 0 ? length : 1);
    }
    return NULL;
}

static Status add_if_wanted(Parser *parser, const char *element, PyTerm *list) {
    PyTerm item = constant(parser->arena, value_int(1));
    TRY(take(parser, "if") ? parse_level(parser, 0, &item) : STATUS_OK);
    TRY(item.is_constant ? STATUS_OK : refuse(parser, "the 'if' of a list must be constant"));
    if (value_equal(item.value, value_int(0))) {
        return STATUS_OK;
    }
    const char *end = parser->at;
    parser->at = element;
    TRY(parse(parser, &item));
    TRY(expect(parser, "for"));
    parser->at = end;
    return push(parser, list, item);
}

static Status parse_comprehension(Parser *parser, const char *clause, PyTerm *list) {
    const char *element = parser->at;
    parser->at = clause + strlen("for");
    parser->at += strspn(parser->at, " \t");
    Local local = {.name.name = arena_strndup(parser->arena, parser->at, word_length(parser->at)),
                   .outer = parser->locals};
    parser->at += word_length(parser->at);
    PyTerm values;
    TRY(expect(parser, "in"));
    TRY(parse_level(parser, 0, &values));
    TRY(values.text == NULL ? STATUS_OK : refuse(parser, "'for' needs a list or a range"));
    const char *condition = parser->at;
    Status status = STATUS_OK;
    parser->locals = &local;
    for (size_t i = 0; i < values.items.count && status == STATUS_OK; i++) {
        local.name.term = values.items.items[i];
        parser->at = condition;
        status = add_if_wanted(parser, element, list);
    }
    parser->locals = local.outer;
    return status;
}

/* `*is_sequence` is false for one item without a comma, which in ( ) is no list. */
static Status parse_items(Parser *parser, const char *closing, PyTerm *list, bool *is_sequence) {
    const char *clause = find_for(parser->at);
    *list = (PyTerm){0};
    *is_sequence = true;
    TRY(clause != NULL ? parse_comprehension(parser, clause, list) : STATUS_OK);
    while (clause == NULL && !take(parser, closing)) {
        PyTerm item;
        TRY(parse(parser, &item));
        TRY(push(parser, list, item));
        if (!take(parser, ",")) {
            *is_sequence = list->items.count > 1;
            return expect(parser, closing);
        }
    }
    return clause != NULL ? expect(parser, closing) : STATUS_OK;
}

static Status call_range(Parser *parser, const PyTerm *args, size_t count, PyTerm *list) {
    int64_t bounds[3] = {0, 0, 1};
    for (size_t i = 0; i < count; i++) {
        if (count > 3 || !args[i].is_constant || args[i].value.kind != VALUE_INT) {
            return refuse(parser, "range takes one to three constant integers");
        }
        bounds[count == 1 ? 1 : i] = args[i].value.integer;
    }
    *list = (PyTerm){0};
    for (int64_t at = bounds[0]; bounds[2] > 0 ? at < bounds[1] : at > bounds[1];) {
        TRY(push(parser, list, constant(parser->arena, value_int(at))));
        if (__builtin_add_overflow(at, bounds[2], &at)) {
            break;
        }
    }
    return STATUS_OK;
}

static Status call(Parser *parser, const char *name, PyTerm *term) {
    static const struct {
        const char *name, *pattern;
    } functions[] = {{"abs", "abs($0)"},
                     {"float", "real($0)"},
                     {"int", "int($0)"},
                     {"floor", "(int($0) - ($0 < int($0)))"},
                     {"ceil", "(int($0) + ($0 > int($0)))"}};
    PyTerm list;
    bool is_sequence = false;
    TRY(parse_items(parser, ")", &list, &is_sequence));
    bool has_list = !is_sequence && list.items.items[0].text == NULL;
    list = has_list ? list.items.items[0] : list;
    const PyTerm *args = list.items.items;
    size_t count = list.items.count;
    if (word_is_among(name, "list tuple len")) {
        *term =
            strcmp(name, "len") == 0 ? constant(parser->arena, value_int((int64_t)count)) : list;
        return STATUS_OK;
    }
    if (strcmp(name, "range") == 0 && !has_list) {
        return call_range(parser, args, count, term);
    }
    if (word_is_among(name, "min max") && count > 0) {
        *term = args[0];
        for (size_t i = 1; i < count; i++) {
            TRY(combine(parser, arena_printf(parser->arena, "%s($0, $1)", name),
                        (PyTerm[]){*term, args[i]}, 2, term));
        }
        return STATUS_OK;
    }
    for (size_t i = 0; i < COUNT_OF(functions) && count == 1 && !has_list; i++) {
        if (strcmp(name, functions[i].name) == 0) {
            TRY(combine(parser, functions[i].pattern, args, 1, term));
            term->is_real = strcmp(name, "abs") == 0 ? term->is_real : strcmp(name, "float") == 0;
            return STATUS_OK;
        }
    }
    return refuse(
        parser, arena_printf(parser->arena, "there is no function %.100s of such arguments", name));
}

static Status parse_name(Parser *parser, PyTerm *term) {
    parser->at += strncmp(parser->at, "math.", strlen("math.")) == 0 ? strlen("math.") : 0;
    const char *name = arena_strndup(parser->arena, parser->at, word_length(parser->at));
    parser->at += strlen(name);
    if (name[0] == '\0') {
        return refuse(parser,
                      arena_printf(parser->arena, "expected a value at '%.20s'", parser->at));
    }
    if (take(parser, "(")) {
        return call(parser, name, term);
    }
    for (const Local *local = parser->locals; local != NULL; local = local->outer) {
        if (strcmp(local->name.name, name) == 0) {
            *term = local->name.term;
            return STATUS_OK;
        }
    }
    for (size_t i = 0; i < parser->names->count; i++) {
        if (strcmp(parser->names->items[i].name, name) == 0) {
            *term = parser->names->items[i].term;
            return STATUS_OK;
        }
    }
    *term = constant(parser->arena, value_int(strcasecmp(name, "true") == 0));
    return word_is_among(name, "true false")
               ? STATUS_OK
               : refuse(parser, arena_printf(parser->arena, "the name %.100s is unknown", name));
}

static Status parse_atom(Parser *parser, PyTerm *term) {
    bool is_sequence = false;
    if (take(parser, "[")) {
        return parse_items(parser, "]", term, &is_sequence);
    }
    if (take(parser, "(")) {
        TRY(parse_items(parser, ")", term, &is_sequence));
        *term = is_sequence ? *term : term->items.items[0];
        return STATUS_OK;
    }
    const char *start = parser->at;
    if (*start == '\'' || *start == '"') {
        size_t length = strcspn(start + 1, "'\"\\");
        TRY(start[length + 1] == *start ? STATUS_OK
                                        : refuse(parser, "a string is not a plain word"));
        *term =
            constant(parser->arena, value_text(arena_strndup(parser->arena, start + 1, length)));
        parser->at += length + 2;
        return STATUS_OK;
    }
    if (!isdigit((unsigned char)*start) && *start != '.') {
        return parse_name(parser, term);
    }
    while (isalnum((unsigned char)*parser->at) || *parser->at == '.' || *parser->at == '_' ||
           ((*parser->at == '-' || *parser->at == '+') &&
            tolower((unsigned char)parser->at[-1]) == 'e')) {
        parser->at++;
    }
    const char *text = arena_strndup(parser->arena, start, (size_t)(parser->at - start));
    Value value = {.kind = strpbrk(text, ".eE") != NULL ? VALUE_REAL : VALUE_INT};
    if (value.kind == VALUE_REAL ? !parse_real(text, &value.real)
                                 : !parse_int(text, &value.integer)) {
        return refuse(parser, arena_printf(parser->arena, "%.40s is no number", text));
    }
    *term = constant(parser->arena, value);
    return STATUS_OK;
}

static Status parse_power(Parser *parser, PyTerm *term) {
    enum { UNARY_LEVEL = 9 };
    TRY(parse_atom(parser, term));
    while (take(parser, "[")) {
        PyTerm index;
        TRY(parse(parser, &index));
        TRY(expect(parser, "]"));
        if (!index.is_constant || index.value.kind != VALUE_INT ||
            (uint64_t)index.value.integer >= term->items.count) {
            return refuse(parser, "an index is not within a list");
        }
        *term = term->items.items[index.value.integer];
    }
    PyTerm pair[2] = {*term};
    if (!take(parser, "**")) {
        return STATUS_OK;
    }
    TRY(parse_level(parser, UNARY_LEVEL, &pair[1]));
    return apply_power(parser, pair, term);
}

static Status apply_in(Parser *parser, PyTerm item, const PyTerm *list, PyTerm *term) {
    TRY(list->text == NULL ? STATUS_OK : refuse(parser, "'in' needs a list"));
    *term = constant(parser->arena, value_int(0));
    for (size_t i = 0; i < list->items.count; i++) {
        TRY(combine(parser, i == 0 ? "($1 == $2)" : "($0 || $1 == $2)",
                    (PyTerm[]){*term, item, list->items.items[i]}, 3, term));
    }
    return STATUS_OK;
}

/* a < b < c is a < b and b < c. */
static Status parse_comparisons(Parser *parser, size_t level, PyTerm *term) {
    static const char *const signs[] = {"<=", ">=", "==", "!=", "<", ">", "in", "not"};
    PyTerm left;
    TRY(parse_level(parser, level + 1, &left));
    *term = left;
    for (size_t count = 0;; count++) {
        size_t sign = 0;
        while (sign < COUNT_OF(signs) && !take(parser, signs[sign])) {
            sign++;
        }
        if (sign == COUNT_OF(signs)) {
            return STATUS_OK;
        }
        bool negates = strcmp(signs[sign], "not") == 0;
        PyTerm right;
        PyTerm holds;
        TRY(negates ? expect(parser, "in") : STATUS_OK);
        TRY(parse_level(parser, level + 1, &right));
        TRY(word_length(signs[sign]) > 0 ? apply_in(parser, left, &right, &holds)
                                         : apply(parser, signs[sign], left, right, &holds));
        TRY(negates ? combine(parser, "(!$0)", &holds, 1, &holds) : STATUS_OK);
        holds.is_real = false;
        TRY(count > 0 ? apply(parser, "and", *term, holds, &holds) : STATUS_OK);
        *term = holds;
        left = right;
    }
}

static Status parse_operators(Parser *parser, size_t level, PyTerm *term) {
    /* From the loosest to the tightest. Levels 2, 3 and 9 are `not`, comparisons and signs. */
    static const char *const signs[][5] = {[0] = {"or"},
                                           [1] = {"and"},
                                           [4] = {"|"},
                                           [5] = {"&"},
                                           [6] = {"<<", ">>"},
                                           [7] = {"+", "-"},
                                           [8] = {"*", "//", "/", "%"}};
    if (level == 3) {
        return parse_comparisons(parser, level, term);
    }
    if (level == 2 || level == COUNT_OF(signs)) {
        if (!take(parser, level == 2 ? "not" : "-")) {
            return level == 2 ? parse_level(parser, 3, term) : parse_power(parser, term);
        }
        TRY(parse_level(parser, level, term));
        TRY(combine(parser, level == 2 ? "(!$0)" : "(-$0)", term, 1, term));
        term->may_be_negative |= level != 2 && !term->is_constant;
        return STATUS_OK;
    }
    TRY(parse_level(parser, level + 1, term));
    for (const char *const *sign = signs[level]; *sign != NULL;) {
        PyTerm right;
        if (take(parser, *sign)) {
            TRY(parse_level(parser, level + 1, &right));
            TRY(apply(parser, *sign, *term, right, term));
            sign = signs[level];
        } else {
            sign++;
        }
    }
    return STATUS_OK;
}

static Status parse_level(Parser *parser, size_t level, PyTerm *term) {
    enum { LEVELS = 10 };
    *term = (PyTerm){0};
    TRY(++parser->depth > (size_t)LEVELS * LIMIT_NESTING ? refuse(parser, "it nests too deeply")
                                                         : STATUS_OK);
    Status status = parse_operators(parser, level, term);
    parser->depth--;
    return status;
}

static Status parse(Parser *parser, PyTerm *term) {
    PyTerm three[3];
    TRY(parse_level(parser, 0, term));
    if (!take(parser, "if")) {
        return STATUS_OK;
    }
    three[1] = *term;
    TRY(parse_level(parser, 0, &three[0]));
    TRY(expect(parser, "else"));
    parser->depth++;
    TRY(parse(parser, &three[2]));
    parser->depth--;
    return combine(parser, "($0 ? $1 : $2)", three, 3, term);
}

Status python_translate(Arena *arena, const char *text, SourceLoc loc, const PyNames *names,
                        PyTerm *term, Error *error) {
    Parser parser = {arena, text, text, loc, names, NULL, 0, 0, error};
    TRY(strlen(text) > MAX_TEXT_BYTES ? refuse(&parser, "it is too long") : STATUS_OK);
    TRY(parse(&parser, term));
    (void)take(&parser, "");
    return *parser.at == '\0'
               ? STATUS_OK
               : refuse(&parser, arena_printf(arena, "expected an operator at '%.20s'", parser.at));
}
