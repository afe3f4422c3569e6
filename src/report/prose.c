#include "report/prose.h"

#include "util/escape.h"
#include "util/size.h"

#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { MIN_WIDTH = 100 };

size_t prose_width(FILE *out) {
    struct winsize window = {0};
    return ioctl(fileno(out), TIOCGWINSZ, &window) == 0 ? size_max(window.ws_col, MIN_WIDTH)
                                                        : MIN_WIDTH;
}

static void print_wrapped(FILE *out, const char *text) {
    for (size_t columns = prose_width(out); *text != '\0';) {
        size_t width = 0;
        size_t size = escape_measure(text, columns, &width);
        const char *space = text[size] == '\0' ? NULL : memrchr(text, ' ', size + 1);
        size = space == NULL ? size : (size_t)(space - text);
        fprintf(out, "%.*s\n", (int)size, text);
        text += text[size] == ' ' ? size + 1 : size;
    }
}

static void print_line(FILE *out, Format format, const char *markdown_start, const char *text) {
    Buf escaped = {0};
    if (format == FORMAT_TABLE) {
        escape_terminal(&escaped, text);
        print_wrapped(out, buf_text(&escaped));
    } else if (format == FORMAT_MD) {
        escape_markdown(&escaped, text);
        fprintf(out, "%s%s\n\n", markdown_start, buf_text(&escaped));
    }
    buf_free(&escaped);
}

void prose_heading(FILE *out, Format format, const char *text) {
    print_line(out, format, "### ", text);
}

void prose_paragraph(FILE *out, Format format, const char *text) {
    print_line(out, format, "", text);
}

void prose_caveat(FILE *out, Format format, const char *text) {
    notice("%s", text);
    if (!isatty(fileno(out))) {
        Arena arena = {0};
        prose_paragraph(out, format, arena_printf(&arena, "Note: %s.", text));
        arena_free(&arena);
    }
}

/* Indented, which in Markdown is a code block that no content can close. */
void prose_block(FILE *out, Format format, const char *text) {
    Buf escaped = {0};
    escape_log(&escaped, text);
    for (const char *line = buf_text(&escaped); *line != '\0';) {
        size_t length = strcspn(line, "\n");
        fprintf(out, "    %.*s\n", (int)length, line);
        line += line[length] == '\n' ? length + 1 : length;
    }
    fputs(format == FORMAT_MD && escaped.size > 0 ? "\n" : "", out);
    buf_free(&escaped);
}

const char *prose_count(Arena *arena, size_t count, const char *noun) {
    return arena_printf(arena, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}
