#include "kernel/external_spec.h"

const char *const stage_names[STAGE_COUNT] = {"version", "baseline", "search", "trial", "final"};

bool external_has(const ExternalSpec *external, PatternKind kind) {
    return external->patterns[kind].text[0] != '\0';
}

bool external_can_verify(const ExternalSpec *external) {
    return external_has(external, PATTERN_PASSED) || external_has(external, PATTERN_FAILED) ||
           external_has(external, PATTERN_ERROR);
}
