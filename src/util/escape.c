#include "util/escape.h"

#include "util/size.h"
#include "util/text.h"

#include <ctype.h>
#include <string.h>

/* With the line separators, the marks that reverse the direction of what follows them, and two
 * noncharacters that libyaml would refuse when it reads a JSON file back. */
static bool is_control(uint32_t code) {
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069) || code == 0xfffe || code == 0xffff;
}

/* Writes the character at `at` and returns true, or leaves it to the common rule. */
typedef bool EscapeRule(Buf *out, const char *at, uint32_t code);

static void escape(Buf *out, const char *text, EscapeRule *rule) {
    Arena arena = {0};
    for (const char *at = text_make_valid(&arena, text); *at != '\0';) {
        size_t plain = 0;
        while (isalnum((unsigned char)at[plain]) || at[plain] == '=' || at[plain] == '-') {
            plain++;
        }
        if (plain > 0) {
            buf_add(out, at, plain);
            at += plain;
            continue;
        }
        uint32_t code = 0;
        size_t size = text_read(at, &code);
        if (rule == NULL || !rule(out, at, code)) {
            if (is_control(code)) {
                buf_printf(out, code < 0x100 ? "\\x%02x" : "\\u%04x", code);
            } else {
                buf_add(out, at, size);
            }
        }
        at += size;
    }
    arena_free(&arena);
}

void escape_terminal(Buf *out, const char *text) {
    escape(out, text, NULL);
}

static bool log_rule(Buf *out, const char *at, uint32_t code) {
    bool kept = code == '\n' || code == '\t';
    buf_add(out, at, kept ? 1 : 0);
    return kept;
}

void escape_log(Buf *out, const char *text) {
    escape(out, text, log_rule);
}

static bool csv_rule(Buf *out, const char *at, uint32_t code) {
    if (code == '"') {
        buf_add_char(out, '"');
    }
    return log_rule(out, at, code);
}

/* A signed number, or a list of them such as -1x2, can call nothing. */
static bool is_formula(const char *text) {
    const char *start = text + strspn(text, " \t\n");
    if (*start != '-' && *start != '+') {
        return *start == '=' || *start == '@';
    }
    bool has_digit = isdigit((unsigned char)start[1]) || start[1] == '.';
    return !has_digit || start[strspn(start, "0123456789+-.ex, ")] != '\0';
}

void escape_csv(Buf *out, const char *text) {
    /* Some spreadsheets also split at semicolons and tabs, which would start a new cell. */
    const char *quote = strpbrk(text, ",;\"\n\t") != NULL ? "\"" : "";
    buf_add_text(out, quote);
    buf_add_text(out, is_formula(text) ? "'" : "");
    escape(out, text, csv_rule);
    buf_add_text(out, quote);
}

static bool json_rule(Buf *out, const char *at, uint32_t code) {
    if (code == '"' || code == '\\' || code == '\n') {
        buf_printf(out, "\\%c", code == '\n' ? 'n' : *at);
        return true;
    }
    if (code == '<' || is_control(code)) {
        buf_printf(out, "\\u%04x", code);
        return true;
    }
    return false;
}

void escape_json(Buf *out, const char *text) {
    buf_add_char(out, '"');
    escape(out, text, json_rule);
    buf_add_char(out, '"');
}

static bool html_rule(Buf *out, const char *at, uint32_t code) {
    if (strchr("&<>\"'", *at) != NULL) {
        buf_printf(out, "&#%u;", code);
        return true;
    }
    return log_rule(out, at, code);
}

void escape_html(Buf *out, const char *text) {
    escape(out, text, html_rule);
}

static bool markdown_rule(Buf *out, const char *at, uint32_t code) {
    if (code == '<' || code == '&') {
        buf_add_text(out, code == '<' ? "&lt;" : "&amp;");
        return true;
    }
    /* An underscore inside a word is not emphasis, and most names have one. */
    bool in_word = code == '_' && isalnum((unsigned char)at[1]) && out->size > 0 &&
                   isalnum((unsigned char)out->data[out->size - 1]);
    if (!in_word && strchr("\\`*_[]|~$", *at) != NULL) {
        buf_add_char(out, '\\');
    }
    return false;
}

void escape_markdown(Buf *out, const char *text) {
    escape(out, text, markdown_rule);
}

size_t escape_measure(const char *text, size_t capacity, size_t *width) {
    size_t size = 0;
    for (*width = 0; text[size] != '\0';) {
        uint32_t code = 0;
        size_t step = size_max(text_read(text + size, &code), 1);
        if (text_columns(code) > capacity - *width) {
            break;
        }
        *width += text_columns(code);
        size += step;
    }
    return size;
}
