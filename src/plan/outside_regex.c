#include "plan/outside_regex.h"

#include "base/limits.h"
#include "base/size.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

/* The ] of a bracket expression, or else the pattern's last character. */
static const char *end_of_brackets(const char *at) {
    at += at[1] == '^';
    at += at[1] == ']';
    while (at[1] != '\0' && *++at != ']') {
        bool has_class = at[0] == '[' && at[1] != '\0' && strchr(":.=", at[1]) != NULL;
        const char closer[] = {at[1], ']', '\0'};
        const char *close = has_class ? strstr(at + 2, closer) : NULL;
        at = close == NULL ? at : close + 1;
    }
    return at;
}

/* Leaves `*at` on the } of {m}, {m,} or {m,n}. */
static size_t copies_of_interval(const char **at) {
    char *end = NULL;
    size_t least = size_min(strtoul(*at + 1, &end, 10), LIMIT_PATTERN_PARTS);
    size_t most = *end == ',' ? size_min(strtoul(end + 1, &end, 10), LIMIT_PATTERN_PARTS) : 0;
    *at = *end == '}' ? end : *at;
    return size_max(least, most) + 1;
}

/* regcomp copies what a + or an interval repeats, so a row of 30 plus signs would fill memory. */
static bool is_small_regex(const char *text) {
    size_t starts[LIMIT_PATTERN_PARTS + 1]; /* `parts` at each group that is open */
    size_t open = 0;
    size_t parts = 0;
    size_t last = 0; /* `parts` before what a repeat would apply to */
    for (const char *at = text; *at != '\0' && parts <= LIMIT_PATTERN_PARTS; at++) {
        if (*at == '+' || *at == '{') {
            parts = last + (parts - last) * (*at == '+' ? 2 : copies_of_interval(&at));
            continue;
        }
        if (*at == '(') {
            starts[open++] = parts;
        }
        last = *at == ')' && open > 0 ? starts[--open] : *at == '*' || *at == '?' ? last : parts;
        at = *at == '[' ? end_of_brackets(at) : at + (*at == '\\' && at[1] != '\0');
        parts++;
    }
    return parts <= LIMIT_PATTERN_PARTS;
}

Status outside_regex_read(const Node *node, bool captures, const char **text, Error *error) {
    TRY(node_text(node, text, error));
    if (!is_small_regex(*text)) {
        return error_at(error, node->place,
                        "with its repeats written out, the pattern is over the limit of %d parts; "
                        "a plus sign itself is [+]",
                        LIMIT_PATTERN_PARTS);
    }
    regex_t regex;
    int code = regcomp(&regex, *text, REG_EXTENDED);
    if (code != 0) {
        char cause[200];
        regerror(code, &regex, cause, sizeof cause);
        return error_at(error, node->place, "not a POSIX regular expression: %s", cause);
    }
    size_t groups = regex.re_nsub;
    regfree(&regex);
    if (strstr(*text, "\\d") != NULL) {
        return error_at(error, node->place, "POSIX regular expressions have no \\d; write [0-9]");
    }
    if (captures && groups == 0) {
        return error_at(error, node->place, "the pattern needs a (group) around its value");
    }
    return STATUS_OK;
}
