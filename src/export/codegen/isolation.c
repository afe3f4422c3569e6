#include "export/codegen/isolation.h"

#include "util/map.h"
#include "util/suggest.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

static const char blanks[] = " \t\r\n\\";

/* Global functions of the toolkits, to which kernels like to add overloads. */
static const char overloaded_names[] =
    "@(atomic*|make_*|__shfl*|__ld*|__st*|__h*|?(u|ll|ull|f)@(min|max)?(f)|?(l|ll|f)abs?(f)|"
    "@(?(a)@(sin|cos|tan)?(h)|atan2|sincos|exp?(2|10|m1)|log?(2|10|1p|b)|pow|?(r)sqrt|cbrt|hypot|"
    "erf?(c)|floor|ceil|trunc|?(l|ll)round|?(l|ll)rint|nearbyint|fma|fmod|modf|fdim|remainder|"
    "copysign|ldexp|frexp|scalbn|?(l|t)gamma|norm|saturate)?(f)|is@(nan|inf|finite)|signbit|div|"
    "memcpy|memset|printf)";

const char *isolation_kernel_name(const Standalone *unit, const char *entry) {
    return arena_printf(unit->arena, "hs%zu_%s_%s", strlen(unit->symbol), unit->symbol, entry);
}

static bool is_word_character(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

/* The next whole word at or after `at`, or NULL. */
static const char *next_word(const char *at) {
    while (*at != '\0' && !is_word_character(*at)) {
        at++;
    }
    return *at == '\0' ? NULL : at;
}

static const char *word_end(const char *word) {
    while (is_word_character(*word)) {
        word++;
    }
    return word;
}

static const char *skip_blanks(const char *at) {
    return at + strspn(at, blanks);
}

/* What follows the parentheses that open at `at`. */
static const char *after_parentheses(const char *at) {
    for (int depth = 0; *at != '\0';) {
        depth += *at == '(' ? 1 : 0;
        depth -= *at == ')' ? 1 : 0;
        at++;
        if (depth == 0) {
            break;
        }
    }
    return skip_blanks(at);
}

/* The function that a declaration names, passing over attributes; "" for any other declaration. */
static const char *declared_function(Arena *arena, const char *at) {
    const char *end = at + strcspn(at, ";{=");
    while ((at = next_word(at)) != NULL && at < end) {
        const char *name = arena_strndup(arena, at, (size_t)(word_end(at) - at));
        at = skip_blanks(word_end(at));
        if (*at == '(' && fnmatch("__*__", name, 0) != 0) {
            return name;
        }
        at = *at == '(' ? after_parentheses(at) : at;
    }
    return "";
}

static bool defines_function(const char *code, const char *name) {
    for (const char *at = code; (at = strstr(at, name)) != NULL; at++) {
        const char *open = skip_blanks(at + strlen(name));
        if ((at == code || !is_word_character(at[-1])) && *open == '(' &&
            *after_parentheses(open) == '{') {
            return true;
        }
    }
    return false;
}

static bool is_entry(const Standalone *unit, const char *name) {
    for (size_t i = 0; i < unit->call->launches.count; i++) {
        if (strcmp(unit->call->launches.items[i].entry, name) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_in_macro(const char *code, const char *at) {
    while (at > code && (at[-1] != '\n' || (at - code > 1 && at[-2] == '\\'))) {
        at--;
    }
    return at[strspn(at, " \t")] == '#';
}

/* `rest` follows an extern "C". A library's function needs that. So does an entry for hipcc, whose
 * host stub has only its name, and with it whatever may turn out to be one. */
static bool needs_c_linkage(const Standalone *unit, const char *code, const char *rest) {
    bool is_block = *rest == '{';
    const char *declaration = is_block ? rest + 1 : rest;
    const char *name = declared_function(unit->arena, declaration);
    if (!unit->is_cuda && (is_block || is_in_macro(code, rest) || is_entry(unit, name))) {
        return true;
    }
    bool has_body = declaration[strcspn(declaration, ";{")] == '{';
    if (name[0] != '\0' && !has_body) {
        return !defines_function(code, name);
    }
    return !unit->is_cuda && strstr(code, arena_printf(unit->arena, "define %s", name)) != NULL &&
           name[0] != '\0';
}

static void add_with_cxx_linkage(const Standalone *unit, const char *code, Buf *out) {
    static const char c[] = "\"C\"";
    const char *copied = code;
    for (const char *at = code; (at = strstr(at, "extern")) != NULL; at++) {
        const char *language = skip_blanks(at + strlen("extern"));
        if (strncmp(language, c, strlen(c)) == 0 &&
            !needs_c_linkage(unit, code, skip_blanks(language + strlen(c)))) {
            buf_add(out, copied, (size_t)(language - copied));
            buf_add_text(out, "\"C++\"");
            copied = language + strlen(c);
        }
    }
    buf_add_text(out, copied);
}

/* The toolkit's functions that the code may overload. In a namespace, its own would hide them. */
static StringList find_overloads(Arena *arena, const char *code) {
    StringList names = {0};
    Map seen = {0};
    const char *previous = "";
    for (const char *at = code; (at = next_word(at)) != NULL;) {
        const char *before = at;
        while (before > code && strchr(blanks, before[-1]) != NULL) {
            before--;
        }
        const char *name = arena_strndup(arena, at, (size_t)(word_end(at) - at));
        at = word_end(at);
        bool follows_type = before > code && !word_is_among(previous, "return else define") &&
                            (is_word_character(before[-1]) || strchr(">*&", before[-1]) != NULL);
        if (follows_type && *skip_blanks(at) == '(' &&
            fnmatch(overloaded_names, name, FNM_EXTMATCH) == 0 && defines_function(code, name) &&
            (*map_entry_text(&seen, name, 0))++ == 0) {
            VEC_PUSH(arena, names, name);
        }
        previous = name;
    }
    map_free(&seen);
    return names;
}

void isolation_add(const Standalone *unit, const char *code, Buf *out) {
    /* Such code works only in the global namespace. */
    if (strstr(code, "namespace std {") != NULL || strstr(code, "namespace std\n") != NULL ||
        strstr(code, "struct std::") != NULL) {
        notice("%s adds to namespace std, so its helpers keep their own names", unit->symbol);
        add_with_cxx_linkage(unit, code, out);
        return;
    }
    StringList overloads = find_overloads(unit->arena, code);
    buf_printf(out, "\nnamespace hs_%s {}\nusing namespace hs_%s;\n", unit->symbol, unit->symbol);
    for (size_t i = 0; i < overloads.count; i++) {
        /* The declaration makes sure that the name exists. */
        const char *name = overloads.items[i];
        buf_printf(out,
                   "#ifndef %s\nvoid %s(struct hs_no_type *);\nnamespace hs_%s { using ::%s; }\n"
                   "#endif\n",
                   name, name, unit->symbol, name);
    }
    buf_printf(out, "\nnamespace hs_%s {\n", unit->symbol);
    add_with_cxx_linkage(unit, code, out);
    buf_printf(out, "\n} // namespace hs_%s\n", unit->symbol);
}
