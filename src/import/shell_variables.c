#include "import/shell_variables.h"

#include "util/suggest.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A log may be full of lines that look like assignments. */
enum { MAX_VARIABLES = 256, MAX_VALUE_BYTES = 4096, MAX_LINE_BYTES = 1 << 20 };

static const char *find_set(ShellVariables *script, const char *name, size_t length,
                            bool any_case) {
    const char *text = NULL;
    for (size_t i = 0; i < script->sets->count; i++) {
        const Setting *set = &script->sets->items[i];
        int order =
            any_case ? strncasecmp(set->name, name, length) : strncmp(set->name, name, length);
        if (order == 0 && set->name[length] == '\0') {
            script->set_is_used[i] = true;
            text = set->text;
        }
    }
    return text;
}

/* `--set n=32` also serves a $N that has no value. */
static const char *look_up(ShellVariables *script, const char *name, size_t length) {
    const char *text = find_set(script, name, length, false);
    size_t position = 0;
    if (text == NULL && map_find(&script->positions, name, length, &position)) {
        text = script->values.items[position];
    }
    return text != NULL ? text : find_set(script, name, length, true);
}

/* Returns what follows the reference. */
static const char *expand_reference(ShellVariables *script, const char *dollar, Buf *out) {
    bool braced = dollar[1] == '{';
    const char *name = dollar + strlen(braced ? "${" : "$");
    size_t length = word_length(name);
    const char *after = name + length;
    const char *end = braced ? after + strcspn(after, "}$") : after;
    bool has_default = braced && (strncmp(after, ":-", 2) == 0 || strncmp(after, ":=", 2) == 0);
    if (length == 0 || (braced && (*end != '}' || (end != after && !has_default)))) {
        buf_add_char(out, '$');
        return dollar + 1;
    }
    const char *value = look_up(script, name, length);
    if (value != NULL) {
        buf_add_text(out, value);
    } else if (has_default) {
        buf_add(out, after + 2, (size_t)(end - after - 2));
    } else {
        buf_printf(out, "$%.*s", (int)length, name);
    }
    return braced ? end + 1 : end;
}

void shell_expand(ShellVariables *script, const char *line, Buf *out) {
    buf_clear(out);
    for (const char *dollar; out->size < MAX_LINE_BYTES && (dollar = strchr(line, '$')) != NULL;) {
        buf_add(out, line, (size_t)(dollar - line));
        line = expand_reference(script, dollar, out);
    }
    buf_add_text(out, line);
}

static void store(ShellVariables *script, const char *name, size_t length, const char *value) {
    size_t position = script->values.count;
    if (!map_find(&script->positions, name, length, &position)) {
        if (position == MAX_VARIABLES) {
            return;
        }
        map_entry(&script->positions, name, length, position);
        VEC_PUSH(NULL, script->values, NULL);
    }
    free(script->values.items[position]);
    script->values.items[position] = value == NULL ? NULL : mem_strdup(value);
}

/* A path may start with a variable that has no value; a number may not. */
static void assign(ShellVariables *script, const char *name, size_t length, const char *text,
                   size_t size) {
    Buf raw = {0};
    Buf value = {0};
    buf_add(&raw, text, size);
    shell_expand(script, buf_text(&raw), &value);
    const char *expanded = buf_text(&value);
    bool is_unknown = strpbrk(expanded, "$`") != NULL && strpbrk(expanded, "/ ") == NULL;
    store(script, name, length, is_unknown || value.size > MAX_VALUE_BYTES ? NULL : expanded);
    /* A --set may name a variable that no command uses. */
    find_set(script, name, length, false);
    buf_free(&raw);
    buf_free(&value);
}

static const char *skip_keyword(const char *text, const char *keyword) {
    return strncmp(text, keyword, strlen(keyword)) == 0 ? text + strlen(keyword) : text;
}

typedef struct {
    const char *name, *value;
    size_t name_length, value_length;
} Assignment;

/* Returns what follows NAME=VALUE, or NULL if `text` starts with none. */
static const char *read_assignment(const char *text, Assignment *assignment) {
    static const char *const keywords[] = {"export ", "local ", "readonly ", "declare "};
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        text = skip_keyword(text, keywords[i]);
    }
    size_t length = word_length(text);
    if (length == 0 || text[length] != '=') {
        return NULL;
    }
    const char *value = text + length + 1;
    char quote[2] = "";
    if (*value == '"' || *value == '\'') {
        quote[0] = *value;
    }
    value += strlen(quote);
    *assignment =
        (Assignment){text, value, length, strcspn(value, *quote == '\0' ? " \t;" : quote)};
    const char *rest = skip_keyword(value + assignment->value_length, quote);
    return rest + strspn(rest, " \t");
}

/* Takes a statement that is only assignments, and returns what follows it; else NULL. Assignments
 * before a command hold for that command alone, and its own arguments do not see them. */
static const char *take_statement(ShellVariables *script, const char *start) {
    Assignment next;
    const char *end = start;
    for (const char *rest; (rest = read_assignment(end, &next)) != NULL;) {
        end = rest;
    }
    if (end == start) {
        return NULL;
    }
    bool alone = *end == '\0' || *end == '#' || *end == ';';
    for (const char *at = start; at != end;) {
        at = read_assignment(at, &next);
        if (alone) {
            assign(script, next.name, next.name_length, next.value, next.value_length);
        } else if (*next.value == '$' || *next.value == '`') {
            store(script, next.name, next.name_length, NULL);
        }
    }
    return alone ? end + strspn(end, " \t;") : NULL;
}

bool shell_assign(ShellVariables *script, const char *line) {
    const char *at = line + strspn(line, " \t");
    const char *looped = skip_keyword(at, "for ");
    if (looped != at) {
        store(script, looped, word_length(looped), NULL);
        return false;
    }
    do {
        at = take_statement(script, at);
    } while (at != NULL && *at != '\0' && *at != '#');
    return at != NULL;
}

void shell_free(ShellVariables *script) {
    for (size_t i = 0; i < script->values.count; i++) {
        free(script->values.items[i]);
    }
    free(script->values.items);
    map_free(&script->positions);
}
