#include "base/node_count.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

static bool is_gap(char character) {
    return character == ' ' || character == '\n' || character == '\t';
}

/* The closing quote, or else the last character of the line. */
static const char *end_of_quote(const char *at) {
    char quote = *at;
    while (at[1] != '\0' && at[1] != '\n' && *++at != quote) {
        at += quote == '"' && *at == '\\' && (at[1] == '"' || at[1] == '\\');
    }
    return at;
}

int node_count_past(const char *text, size_t limit) {
    size_t values = 1;
    int line = 1;
    uint64_t in_list = 0; /* a bit for each open bracket, the innermost lowest */
    size_t open = 0;
    char last = '\n'; /* before `at`, apart from spaces and the dashes of items */
    for (const char *at = text; *at != '\0'; at++) {
        bool starts_value = last == '\n' || last == ':' || open > 0;
        switch (*at) {
        case ' ':
        case '\t':
            continue;
        case '\n':
            line++;
            break;
        case '#':
            at = at == text || is_gap(at[-1]) ? strchrnul(at, '\n') - 1 : at;
            break;
        case '"':
        case '\'':
            at = end_of_quote(at);
            break;
        case '-':
            if (last == '\n' && open == 0 && is_gap(at[1])) {
                values++;
                continue;
            }
            break;
        case ':':
            values += is_gap(at[1]) || (open > 0 && last == '"');
            break;
        case '[':
        case '{':
            in_list = in_list << starts_value | (starts_value && *at == '[');
            open += starts_value;
            break;
        case ']':
        case '}':
            values += (in_list & 1) != 0 && last != ',' && last != '[' && last != '\n';
            in_list >>= 1;
            open -= open > 0;
            break;
        case ',':
            values += in_list & 1;
            break;
        default:
            break;
        }
        if (values > limit) {
            return line;
        }
        last = *at;
    }
    return values > limit ? line : 0;
}
