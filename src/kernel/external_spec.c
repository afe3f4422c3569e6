#include "kernel/external_spec.h"

const char *const stage_names[STAGE_COUNT] = {"version", "baseline", "search", "trial", "final"};

bool outside_has(const Outside *outside, PatternKind kind) {
    return outside->patterns[kind].text[0] != '\0';
}

bool outside_can_verify(const Outside *outside) {
    return outside_has(outside, PATTERN_PASSED) || outside_has(outside, PATTERN_FAILED) ||
           outside_has(outside, PATTERN_ERROR);
}
