#include "kernel/external_regex.h"

#include <regex.h>
#include <string.h>

Status external_regex_read(const YamlNode *node, bool captures, const char **text, Error *error) {
    TRY(yaml_text(node, text, error));
    regex_t regex;
    int code = regcomp(&regex, *text, REG_EXTENDED);
    if (code != 0) {
        char cause[200];
        regerror(code, &regex, cause, sizeof cause);
        return error_at(error, node->loc, "not a POSIX regular expression: %s", cause);
    }
    size_t groups = regex.re_nsub;
    regfree(&regex);
    if (strstr(*text, "\\d") != NULL) {
        return error_at(error, node->loc, "POSIX regular expressions have no \\d; write [0-9]");
    }
    if (captures && groups == 0) {
        return error_at(error, node->loc, "the pattern needs a (group) around its value");
    }
    return STATUS_OK;
}
