#include "kernel/declarations.h"

#include "util/suggest.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

static const char blanks[] = " \t\r\n\f\v\\";

typedef struct {
    Arena *arena;
    Declarations found;
    size_t file;
    const char *text;
    char *code;
} Scanner;

static const char *skip_blanks(const char *at) {
    return at + strspn(at, blanks);
}

static bool is_word(const char *at, const char *word) {
    return word_length(at) == strlen(word) && strncmp(at, word, strlen(word)) == 0;
}

const char *declarations_next_word(Arena *arena, const char **code) {
    while (**code != '\0' && word_length(*code) == 0) {
        ++*code;
    }
    size_t length = word_length(*code);
    *code += length;
    return length == 0 ? NULL : arena_strndup(arena, *code - length, length);
}

static size_t length_through(const char *at, size_t opening, const char *closing) {
    const char *end = strstr(at + opening, closing);
    return end == NULL ? strlen(at) : (size_t)(end - at) + strlen(closing);
}

/* Of the literal at `at`, or 0. A lone ' separates digits. */
static size_t literal_length(const char *text, const char *at) {
    if (*at == '"' && at > text && at[-1] == 'R' && at[1] == '(') {
        return length_through(at, 2, ")\"");
    }
    if (*at != '"' && (*at != '\'' || (at > text && isxdigit((unsigned char)at[-1])))) {
        return 0;
    }
    const char *end = at + 1;
    while (*end != *at && *end != '\0' && *end != '\n') {
        end += end[0] == '\\' && end[1] != '\0' ? 2 : 1;
    }
    return *end == *at ? (size_t)(end - at) + 1 : 0;
}

static void hide_comments_and_literals(Scanner *scanner) {
    for (size_t at = 0; scanner->text[at] != '\0';) {
        const char *rest = scanner->text + at;
        size_t literal = literal_length(scanner->text, rest);
        size_t comment = strncmp(rest, "//", 2) == 0 ? strcspn(rest, "\n") : 0;
        comment = strncmp(rest, "/*", 2) == 0 ? length_through(rest, 2, "*/") : comment;
        memset(scanner->code + at, literal > 0 ? '"' : ' ', literal + comment);
        at += literal + comment > 0 ? literal + comment : 1;
    }
}

static void add(Scanner *scanner, Declaration declaration, const char *start, const char *end) {
    declaration.file = scanner->file;
    declaration.start = (size_t)(start - scanner->code);
    declaration.code = arena_strndup(scanner->arena, start, (size_t)(end - start));
    VEC_PUSH(scanner->arena, scanner->found, declaration);
}

static void take_directives(Scanner *scanner) {
    for (char *line = scanner->code; *line != '\0';) {
        line += strspn(line, blanks);
        char *end = strchrnul(line, '\n');
        while (*line == '#' && *end != '\0' && end[end[-1] == '\r' ? -2 : -1] == '\\') {
            end = strchrnul(end + 1, '\n');
        }
        if (*line == '#') {
            const char *word = line + 1 + strspn(line + 1, " \t");
            const char *rest = word + word_length(word);
            const char *name =
                is_word(word, "define") ? declarations_next_word(scanner->arena, &rest) : NULL;
            if (name != NULL && rest <= end) {
                Declaration macro = {.is_macro = true};
                VEC_PUSH(scanner->arena, macro.names, name);
                add(scanner, macro, rest, end);
            }
            memset(line, ' ', (size_t)(end - line));
        }
        line = end;
    }
}

static const char *after_brackets(const char *at) {
    for (size_t depth = 0; *at != '\0';) {
        depth += strchr("([{", *at) != NULL;
        depth -= strchr(")]}", *at++) != NULL;
        if (depth == 0) {
            break;
        }
    }
    return at;
}

static const char *after_angles(const char *at) {
    for (size_t depth = 0; strchr(";{}", *at) == NULL;) {
        depth += *at == '<';
        depth -= *at == '>';
        at = *at == '(' ? after_brackets(at) : at + 1;
        if (depth == 0) {
            break;
        }
    }
    return at;
}

/* Such a word is followed by parentheses, but names no function. */
static bool is_attribute(const char *word) {
    return fnmatch("@(__*__|__declspec|alignas|decltype|noexcept|void|static_assert)", word,
                   FNM_EXTMATCH) == 0;
}

typedef struct {
    Declaration made;
    const char *start;
    const char *last; /* the latest word, unless it has been declared */
    bool is_in_value; /* after a =, or in a list of base classes */
    bool is_enum;
} Reading;

static void declare_last(Scanner *scanner, Reading *reading) {
    if (reading->last != NULL && !reading->is_in_value && !reading->made.is_function) {
        VEC_PUSH(scanner->arena, reading->made.names, reading->last);
    }
    reading->last = NULL;
}

static const char *read_word(Scanner *scanner, Reading *reading, const char *at) {
    const char *word_at = at;
    const char *word = declarations_next_word(scanner->arena, &at);
    const char *next = skip_blanks(at);
    bool is_operator = strcmp(word, "operator") == 0;
    if (*next == '(' && is_attribute(word)) {
        return after_brackets(next);
    }
    reading->is_enum |= strcmp(word, "enum") == 0;
    reading->last = strcmp(word, "final") == 0 ? reading->last : word;
    if (reading->is_in_value || reading->made.is_function) {
        return at;
    }
    next = is_operator ? next + strcspn(next, "(;{") : next;
    next = *next == '<' ? skip_blanks(after_angles(next)) : next;
    if (*next == '(') {
        declare_last(scanner, reading);
        reading->made.is_function = true;
        reading->made.head = (size_t)(word_at - reading->start);
    }
    return next;
}

static const char *read_braces(Scanner *scanner, Reading *reading, const char *at) {
    const char *end = after_brackets(at);
    declare_last(scanner, reading);
    for (const char *word; reading->is_enum &&
                           (word = declarations_next_word(scanner->arena, &at)) != NULL &&
                           at < end;) {
        VEC_PUSH(scanner->arena, reading->made.names, word);
    }
    reading->is_in_value = false;
    return end;
}

/* A macro that stands for whole declarations often has no ; after it. */
static bool ends_as_macro(const Reading *reading, const char *end) {
    const Declaration *made = &reading->made;
    return made->is_function && made->head == 0 &&
           fnmatch("+([A-Z0-9_])", made->names.items[0], FNM_EXTMATCH) == 0 &&
           end[strspn(end, " \t\r")] == '\n' && *skip_blanks(end) != '{';
}

static const char *read_declaration(Scanner *scanner, const char *at, bool has_c_linkage) {
    Reading reading = {.made.has_c_linkage = has_c_linkage, .start = at};
    for (bool is_over = false; !is_over && *at != '\0' && *at != '}';) {
        if (word_length(at) > 0) {
            at = read_word(scanner, &reading, at);
        } else if (*at == '{') {
            at = read_braces(scanner, &reading, at);
            is_over = reading.made.is_function && strchr(",{;", *skip_blanks(at)) == NULL;
        } else if (*at == '(' || *at == '[') {
            declare_last(scanner, &reading);
            at = after_brackets(at);
            is_over = ends_as_macro(&reading, at);
        } else if (strncmp(at, "::", 2) == 0) {
            at += 2;
        } else {
            if (strchr("=:,;", *at) != NULL) {
                declare_last(scanner, &reading);
                reading.is_in_value = *at != ',';
            }
            is_over = *at++ == ';';
        }
    }
    add(scanner, reading.made, reading.start, at);
    return at;
}

/* What follows the extern "C" at `at`, or NULL. */
static const char *after_extern_c(const Scanner *scanner, const char *at) {
    if (!is_word(at, "extern")) {
        return NULL;
    }
    at = skip_blanks(at + strlen("extern"));
    return strncmp(scanner->text + (at - scanner->code), "\"C\"", 3) == 0 ? skip_blanks(at + 3)
                                                                          : NULL;
}

static void take_declarations(Scanner *scanner) {
    size_t depth = 0;
    size_t c_depth = 0; /* that of the outermost extern "C" block, or 0 outside one */
    for (const char *at = scanner->code; *(at = skip_blanks(at)) != '\0';) {
        const char *after_c = after_extern_c(scanner, at);
        const char *word = is_word(at, "inline") ? skip_blanks(at + strlen("inline")) : at;
        const char *stop = is_word(word, "namespace") ? at + strcspn(at, "{;") : after_c;
        if (stop != NULL && *stop == '{') {
            depth++;
            c_depth = c_depth == 0 && after_c != NULL ? depth : c_depth;
            at = stop + 1;
        } else if (*at == '}') {
            c_depth = c_depth == depth ? 0 : c_depth;
            depth -= depth > 0;
            at++;
        } else {
            at = read_declaration(scanner, at, c_depth > 0 || after_c != NULL);
        }
    }
}

Declarations declarations_find(Arena *arena, const Source *source) {
    Scanner scanner = {.arena = arena};
    for (; scanner.file < source->files.count; scanner.file++) {
        scanner.text = source->files.items[scanner.file].text;
        scanner.code = arena_strdup(arena, scanner.text);
        hide_comments_and_literals(&scanner);
        take_directives(&scanner);
        take_declarations(&scanner);
    }
    return scanner.found;
}

/* Any other word before its name might be a macro for extern "C". */
static bool is_plain_kernel(const Declaration *declaration) {
    Arena scratch = {0};
    bool is_kernel = false;
    bool is_plain = true;
    const char *at = arena_strndup(&scratch, declaration->code, declaration->head);
    for (const char *word; (word = declarations_next_word(&scratch, &at)) != NULL;) {
        is_kernel |= strcmp(word, "__global__") == 0;
        is_plain &= is_attribute(word) || word_is_among(word, "static inline template");
        const char *next = skip_blanks(at);
        at = *next == '(' ? after_brackets(next) : at;
        at = *next == '<' ? after_angles(next) : at;
    }
    arena_free(&scratch);
    return is_kernel && is_plain;
}

bool declarations_show_cxx_kernel(const Declarations *declarations, const char *name) {
    bool is_declared = false;
    for (size_t i = 0; i < declarations->count; i++) {
        const Declaration *declaration = &declarations->items[i];
        if ((declaration->is_function || declaration->is_macro) && declaration->names.count > 0 &&
            strcmp(declaration->names.items[declaration->names.count - 1], name) == 0) {
            if (declaration->has_c_linkage || !is_plain_kernel(declaration)) {
                return false;
            }
            is_declared = true;
        }
    }
    return is_declared;
}
