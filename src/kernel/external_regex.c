#include "kernel/external_regex.h"

#include <regex.h>
#include <string.h>

Status outside_regex_read(const Node *node, bool captures, const char **text, Error *error) {
    TRY(node_text(node, text, error));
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
