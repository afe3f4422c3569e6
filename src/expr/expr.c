/* The parser of expressions, by precedence climbing. */
#include "expr/tree.h"

#include "core/dtype.h"
#include "util/size.h"
#include "util/suggest.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 200, MAX_TEXT_BYTES = 16384, BRIEF_BYTES = 200 };

typedef struct {
    const char *spelling;
    TermKind kind;
    int precedence;
} Operator;

/* An operator comes before any shorter one that it starts with: << before <. */
static const Operator operators[] = {
    {"||", TERM_OR, 1},          {"&&", TERM_AND, 2},
    {"|", TERM_BIT_OR, 3},       {"^", TERM_BIT_XOR, 4},
    {"&", TERM_BIT_AND, 5},      {"==", TERM_EQUAL, 6},
    {"!=", TERM_NOT_EQUAL, 6},   {"<<", TERM_SHIFT_LEFT, 8},
    {">>", TERM_SHIFT_RIGHT, 8}, {">=", TERM_GREATER_EQUAL, 7},
    {"<=", TERM_LESS_EQUAL, 7},  {"<", TERM_LESS, 7},
    {">", TERM_GREATER, 7},      {"+", TERM_ADD, 9},
    {"-", TERM_SUBTRACT, 9},     {"*", TERM_MULTIPLY, 10},
    {"/", TERM_DIVIDE, 10},      {"%", TERM_REMAINDER, 10},
};

static const Operator prefixes[] = {
    {"!", TERM_NOT, 0}, {"-", TERM_NEGATE, 0}, {"~", TERM_COMPLEMENT, 0}};

typedef struct {
    const char *name;
    size_t arguments;
    TermKind kind;
    bool is_variadic; /* takes any number of further arguments, folded from the left */
} ExprFunction;

static const ExprFunction functions[] = {
    {"min", 2, TERM_MIN, true},
    {"max", 2, TERM_MAX, true},
    {"gcd", 2, TERM_GCD, true},
    {"abs", 1, TERM_ABS, false},
    {"ceil_div", 2, TERM_CEIL_DIV, false},
    {"round_up", 2, TERM_ROUND_UP, false},
    {"next_pow2", 1, TERM_NEXT_POW2, false},
    {"is_pow2", 1, TERM_IS_POW2, false},
    {"log2", 1, TERM_LOG2, false},
    {"len", 1, TERM_LEN, false},
    {"product", 1, TERM_PRODUCT, false},
    {"sizeof", 1, TERM_SIZEOF, false},
    {"has_mma", 2, TERM_HAS_MMA, false},
    {"int", 1, TERM_INT, false},
    {"real", 1, TERM_REAL, false},
    {"sqrt", 1, TERM_SQRT, false},
};

typedef struct {
    Arena *arena;
    Expr *expr;
    ExprNames *names;
    const char *at;
    size_t nesting;
    Error *error;
} ExprParser;

Status expr_refuse(const Expr *expr, Error *error, const char *format, ...) {
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return error_at(error, expr->loc, "%s, in '%s'", cause, expr->brief);
}

static bool comes_next(ExprParser *parser, const char *token) {
    while (isspace((unsigned char)*parser->at)) {
        parser->at++;
    }
    return strncmp(parser->at, token, strlen(token)) == 0;
}

static bool take(ExprParser *parser, const char *token) {
    bool found = comes_next(parser, token);
    parser->at += found ? strlen(token) : 0;
    return found;
}

/* Reports what was expected, with a hint for the spellings of Python and of YAML's lists. */
static Status refuse_next(ExprParser *parser, const char *expected) {
    static const char *const hints[][2] = {
        {"and ", "; write &&"}, {"or ", "; write ||"}, {"=", "; write =="}, {"if ", "; write ?:"}};
    const char *hint = "";
    for (size_t i = 0; i < COUNT_OF(hints); i++) {
        hint = comes_next(parser, hints[i][0]) ? hints[i][1] : hint;
    }
    if (*parser->at != '\0') {
        return expr_refuse(parser->expr, parser->error, "expected %s at '%.20s'%s", expected,
                           parser->at, hint);
    }
    hint = strcmp(expected, "')'") == 0 ? " (inside [ ] or { }, quote what has a comma)" : "";
    return expr_refuse(parser->expr, parser->error, "expected %s at the end%s", expected, hint);
}

static Status refuse_depth(const ExprParser *parser) {
    return expr_refuse(parser->expr, parser->error, "nested deeper than the limit of %d",
                       MAX_DEPTH);
}

static Status add_term(ExprParser *parser, Term term, const Term **out) {
    for (size_t i = 0; i < COUNT_OF(term.operands) && term.operands[i] != NULL; i++) {
        term.depth = size_max(term.depth, term.operands[i]->depth + 1);
    }
    *out = arena_copy(parser->arena, &term, 1, sizeof term);
    return term.depth > MAX_DEPTH ? refuse_depth(parser) : STATUS_OK;
}

static Status add_operation(ExprParser *parser, TermKind kind, const char *spelling,
                            const Term *first, const Term *second, const Term **out) {
    return add_term(parser, (Term){.kind = kind, .spelling = spelling, .operands = {first, second}},
                    out);
}

static Status add_constant(ExprParser *parser, Value value, const Term **out) {
    return add_term(parser, (Term){.kind = TERM_CONSTANT, .constant = value}, out);
}

static Status parse_conditional(ExprParser *parser, const Term **out);

static bool is_word_character(char character) {
    return isalnum((unsigned char)character) || character == '_' || character == '.';
}

static Status parse_number(ExprParser *parser, const Term **out) {
    const char *start = parser->at;
    bool hexadecimal = start[0] == '0' && tolower((unsigned char)start[1]) == 'x';
    while (is_word_character(*parser->at) ||
           (!hexadecimal && (*parser->at == '-' || *parser->at == '+') &&
            tolower((unsigned char)parser->at[-1]) == 'e')) {
        parser->at++;
    }
    const char *text = arena_strndup(parser->arena, start, (size_t)(parser->at - start));
    int64_t integer = 0;
    double real = 0;
    if (text[0] == '0' && text[1] != '\0' && text[strspn(text, "0123456789")] == '\0') {
        return expr_refuse(parser->expr, parser->error,
                           "'%.40s': write numbers without commas or leading zeros", text);
    }
    if (hexadecimal) {
        char *end = NULL;
        errno = 0;
        integer = strtoll(text, &end, 16);
        if (errno == 0 && *end == '\0') {
            return add_constant(parser, value_int(integer), out);
        }
    } else if (strpbrk(text, ".eE") == NULL) {
        if (parse_int(text, &integer)) {
            return add_constant(parser, value_int(integer), out);
        }
    } else if (parse_real(text, &real)) {
        return add_constant(parser, value_real(real), out);
    }
    return expr_refuse(parser->expr, parser->error, "'%.40s' is not a number that fits 64 bits",
                       text);
}

static Status parse_quoted(ExprParser *parser, const Term **out) {
    const char *start = parser->at + 1;
    const char *end = strchr(start, *parser->at);
    if (end == NULL) {
        return expr_refuse(parser->expr, parser->error, "a quote is not closed");
    }
    parser->at = end + 1;
    const char *text = arena_strndup(parser->arena, start, (size_t)(end - start));
    Term term = {.kind = TERM_CONSTANT, .constant = value_text(text)};
    Dtype type = DTYPE_F32;
    term.type_name = dtype_parse(text, &type) ? dtype_name(type) : NULL;
    return add_term(parser, term, out);
}

static Status parse_arguments(ExprParser *parser, const ExprFunction *function, const Term **out) {
    size_t count = 1;
    TRY(parse_conditional(parser, out));
    for (; take(parser, ","); count++) {
        const Term *next = NULL;
        TRY(parse_conditional(parser, &next));
        TRY(add_operation(parser, function->kind, function->name, *out, next, out));
    }
    if (!take(parser, ")")) {
        return refuse_next(parser, "')'");
    }
    if (count < function->arguments || (count > function->arguments && !function->is_variadic)) {
        return expr_refuse(parser->expr, parser->error, "%s takes %zu argument%s%s, not %zu",
                           function->name, function->arguments, function->arguments > 1 ? "s" : "",
                           function->is_variadic ? " or more" : "", count);
    }
    return count > 1 ? STATUS_OK
                     : add_operation(parser, function->kind, function->name, *out, NULL, out);
}

static Status parse_call(ExprParser *parser, const char *name, const Term **out) {
    const char *valid[COUNT_OF(functions)];
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        if (strcmp(name, functions[i].name) == 0) {
            return parse_arguments(parser, &functions[i], out);
        }
        valid[i] = functions[i].name;
    }
    return suggest_refuse(parser->error, parser->expr->loc, "function", name, valid,
                          COUNT_OF(valid));
}

static Status add_name(ExprParser *parser, const char *name, const Term **out) {
    ExprNames *names = parser->names;
    size_t after = names->count;
    while (after > 0 && strcmp(names->items[after - 1].name, name) != 0) {
        after--;
    }
    if (after == 0) {
        if (names->count >= EXPR_MAX_NAMES) {
            return expr_refuse(parser->expr, parser->error, "more names than the limit of %d",
                               EXPR_MAX_NAMES);
        }
        VEC_PUSH(parser->arena, *names, (ExprName){name, parser->expr->loc});
        after = names->count;
    }
    VEC_PUSH(parser->arena, parser->expr->slots, after - 1);
    return add_term(parser, (Term){.kind = TERM_NAME, .spelling = name, .slot = after - 1}, out);
}

static Status parse_word(ExprParser *parser, const Term **out) {
    const char *start = parser->at;
    while (is_word_character(*parser->at)) {
        parser->at++;
    }
    const char *word = arena_strndup(parser->arena, start, (size_t)(parser->at - start));
    if (strcmp(word, "true") == 0 || strcmp(word, "false") == 0) {
        return add_constant(parser, value_int(word[0] == 't'), out);
    }
    return take(parser, "(") ? parse_call(parser, word, out) : add_name(parser, word, out);
}

static Status parse_primary(ExprParser *parser, const Term **out) {
    if (take(parser, "(")) {
        TRY(parse_conditional(parser, out));
        return take(parser, ")") ? STATUS_OK : refuse_next(parser, "')'");
    }
    unsigned char first = (unsigned char)*parser->at;
    if (isdigit(first) || first == '.') {
        return parse_number(parser, out);
    }
    if (first == '"' || first == '\'') {
        return parse_quoted(parser, out);
    }
    return isalpha(first) || first == '_' ? parse_word(parser, out)
                                          : refuse_next(parser, "a value");
}

static Status parse_nested(ExprParser *parser, Status (*parse)(ExprParser *, const Term **),
                           const Term **out) {
    if (++parser->nesting > MAX_DEPTH) {
        return refuse_depth(parser);
    }
    TRY(parse(parser, out));
    parser->nesting--;
    return STATUS_OK;
}

static Status parse_unary(ExprParser *parser, const Term **out) {
    if (take(parser, "+")) {
        return parse_nested(parser, parse_unary, out);
    }
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        if (take(parser, prefixes[i].spelling)) {
            TRY(parse_nested(parser, parse_unary, out));
            return add_operation(parser, prefixes[i].kind, prefixes[i].spelling, *out, NULL, out);
        }
    }
    TRY(parse_nested(parser, parse_primary, out));
    while (take(parser, "[")) {
        const Term *index = NULL;
        TRY(parse_nested(parser, parse_conditional, &index));
        if (!take(parser, "]")) {
            return refuse_next(parser, "']'");
        }
        TRY(add_operation(parser, TERM_INDEX, "[]", *out, index, out));
    }
    return STATUS_OK;
}

static const Operator *next_operator(ExprParser *parser) {
    for (size_t i = 0; i < COUNT_OF(operators); i++) {
        if (comes_next(parser, operators[i].spelling)) {
            return &operators[i];
        }
    }
    return NULL;
}

static Status parse_binary(ExprParser *parser, int least_precedence, const Term **out) {
    TRY(parse_unary(parser, out));
    for (const Operator *next = next_operator(parser);
         next != NULL && next->precedence >= least_precedence; next = next_operator(parser)) {
        const Term *right = NULL;
        parser->at += strlen(next->spelling);
        TRY(parse_binary(parser, next->precedence + 1, &right));
        TRY(add_operation(parser, next->kind, next->spelling, *out, right, out));
    }
    return STATUS_OK;
}

static Status parse_conditional(ExprParser *parser, const Term **out) {
    TRY(parse_binary(parser, 1, out));
    if (!take(parser, "?")) {
        return STATUS_OK;
    }
    Term conditional = {.kind = TERM_CONDITIONAL, .spelling = "?:", .operands = {*out}};
    TRY(parse_nested(parser, parse_conditional, &conditional.operands[1]));
    if (!take(parser, ":")) {
        return refuse_next(parser, "':'");
    }
    TRY(parse_nested(parser, parse_conditional, &conditional.operands[2]));
    return add_term(parser, conditional, out);
}

static const char *shorten(Arena *arena, const char *text) {
    static const char blanks[] = " \t\r\n";
    Buf brief = {0};
    for (text += strspn(text, blanks); *text != '\0'; text += strspn(text, blanks)) {
        size_t length = strcspn(text, blanks);
        if (brief.size > 0) {
            buf_add_char(&brief, ' ');
        }
        if (brief.size + length > BRIEF_BYTES) {
            buf_add(&brief, text, length > BRIEF_BYTES / 2 ? BRIEF_BYTES / 2 : 0);
            buf_add_text(&brief, "...");
            break;
        }
        buf_add(&brief, text, length);
        text += length;
    }
    return buf_finish(&brief, arena);
}

Status expr_parse_shared(Arena *arena, const char *text, SourceLoc loc, ExprNames *names,
                         const Expr **expr, Error *error) {
    if (strlen(text) > MAX_TEXT_BYTES) {
        return error_at(error, loc, "an expression is longer than the limit of %d bytes",
                        MAX_TEXT_BYTES);
    }
    Expr *made = ARENA_NEW(arena, Expr, 1);
    *made = (Expr){.text = arena_strdup(arena, text), .brief = shorten(arena, text), .loc = loc};
    ExprParser parser = {
        .arena = arena, .expr = made, .names = names, .at = made->text, .error = error};
    TRY(parse_conditional(&parser, &made->root));
    if (*parser.at != '\0') {
        return refuse_next(&parser, "an operator");
    }
    made->depth = made->root->depth + 1;
    *expr = made;
    return STATUS_OK;
}

Status expr_parse(Arena *arena, const char *text, SourceLoc loc, const Expr **expr, Error *error) {
    ExprNames names = {0};
    return expr_parse_shared(arena, text, loc, &names, expr, error);
}
