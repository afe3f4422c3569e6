/* What a trial's record says, beyond its fields: its role, and the parts of its method and config.
 */
#include "results/results.h"

#include <string.h>

const char external_method[] = "program:";

const char *trial_program(const TrialRecord *trial) {
    bool is_external = strncmp(trial->method, external_method, strlen(external_method)) == 0;
    return is_external ? trial->kernel : "";
}

bool trial_is_library_pick(const TrialRecord *trial) {
    return trial->order < 0;
}

bool trial_was_only_timed(const TrialRecord *trial) {
    return trial->measurement.outcome == OUTCOME_WRONG && trial->kind == TRIAL_FINAL &&
           trial->measurement.time_us > 0;
}

const char *trial_timer(Arena *arena, const TrialRecord *trial) {
    return arena_strndup(arena, trial->method, strcspn(trial->method, "/"));
}

const char *trial_cache(const TrialRecord *trial) {
    const char *slash = strchr(trial->method, '/');
    return slash == NULL ? "" : slash + 1;
}

const char *trial_candidate(Arena *arena, const TrialRecord *trial) {
    return trial->config[0] == '\0' ? trial->kernel
                                    : arena_printf(arena, "%s %s", trial->kernel, trial->config);
}

Value value_from_spelling(const char *text) {
    Value number = value_int(0);
    if (strchr(text, 'e') != NULL || !parse_int(text, &number.integer)) {
        number = value_real(0);
        if (!parse_real(text, &number.real)) {
            return value_text(text);
        }
    }
    Buf spelling = {0};
    value_format(&spelling, number);
    bool is_exact = strcmp(buf_text(&spelling), text) == 0;
    buf_free(&spelling);
    return is_exact ? number : value_text(text);
}

/* A tunable's value has no comma or equals sign. An external program's name for a solution may
 * have both, so it comes last and takes the rest of the text. */
Bindings trial_config(Arena *arena, const TrialRecord *trial) {
    Bindings config = {0};
    for (const char *at = trial->config; *at != '\0';) {
        const char *equals = strchr(at, '=');
        if (equals == NULL) {
            VEC_PUSH(arena, config, (Binding){"config", value_text(at)});
            break;
        }
        const char *name = arena_strndup(arena, at, (size_t)(equals - at));
        const char *end = strchrnul(equals, strcmp(name, "SOLUTION") == 0 ? '\0' : ',');
        const char *text = arena_strndup(arena, equals + 1, (size_t)(end - equals - 1));
        VEC_PUSH(arena, config, (Binding){name, value_from_spelling(text)});
        at = *end == ',' ? end + 1 : end;
    }
    return config;
}
