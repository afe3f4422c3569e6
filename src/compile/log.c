#include "compile/log.h"

#include "util/files.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { REASON_LIMIT = 400 };

static const char name_start[] = "hs_file_";
static const char name_end[] = ".h";

const char *compile_file_name(Arena *arena, size_t index) {
    return arena_printf(arena, "%s%zu%s", name_start, index, name_end);
}

/* Returns what follows the name at `text`, or NULL if none is there. */
static const char *read_name(const char *text, size_t *index) {
    size_t length = strlen(name_start);
    if (strncmp(text, name_start, length) != 0 || !isdigit((unsigned char)text[length])) {
        return NULL;
    }
    char *end = NULL;
    *index = strtoul(text + length, &end, 10);
    return strncmp(end, name_end, strlen(name_end)) == 0 ? end + strlen(name_end) : NULL;
}

bool compile_file_index(const char *path, size_t *index) {
    return read_name(basename(path), index) != NULL;
}

const char *compile_log_name_files(Arena *arena, const Source *source, const char *log) {
    Buf out = {0};
    for (const char *name; (name = strstr(log, "hs_")) != NULL;) {
        size_t index = 0;
        const char *end = read_name(name, &index);
        bool is_source = end != NULL && index < source->files.count;
        const char *start = name;
        while (start > log && strchr(" \t\n\"'(", start[-1]) == NULL) {
            start--;
        }
        bool is_temporary = memmem(start, (size_t)(name - start), "hipsweep-compile-", 17) != NULL;
        buf_add(&out, log, (size_t)((is_source || is_temporary ? start : name) - log));
        if (!is_source) {
            buf_add_char(&out, *name);
            log = name + 1;
            continue;
        }
        buf_add_text(&out, source->files.items[index].path);
        log = end;
        /* NVRTC writes FILE(LINE). */
        size_t digits = *end == '(' ? strspn(end + 1, "0123456789") : 0;
        if (digits > 0 && end[digits + 1] == ')') {
            buf_printf(&out, ":%.*s", (int)digits, end + 1);
            log += digits + 2;
        }
    }
    buf_add_text(&out, log);
    return buf_finish(&out, arena);
}

const char *compile_log_reason(Arena *arena, const char *log) {
    static const char *const marks[] = {"error:", "error #", "error   :", "fatal   :"};
    const char *line = NULL;
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        const char *found = strcasestr(log, marks[i]);
        line = found != NULL && (line == NULL || found < line) ? found : line;
    }
    if (line == NULL) {
        line = log + strspn(log, " \n");
    }
    while (line > log && line[-1] != '\n') {
        line--;
    }
    size_t length = strcspn(line, "\n");
    if (length > REASON_LIMIT) {
        length = REASON_LIMIT;
        while (length > 0 && (line[length] & 0xc0) == 0x80) {
            length--; /* to the start of a UTF-8 character */
        }
    }
    return length == 0 ? "the compiler gave no reason" : arena_strndup(arena, line, length);
}

static const char *find_phrase(const char *log, const char *const *phrases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (strcasestr(log, phrases[i]) != NULL) {
            return phrases[i];
        }
    }
    return NULL;
}

const char *compile_log_disk_fault(const char *log) {
    static const char *const phrases[] = {"No space left on device", "Disk quota exceeded",
                                          "Input/output error", "Stale file handle",
                                          "Read-only file system"};
    return find_phrase(log, phrases, COUNT_OF(phrases));
}

bool compile_log_blames_machine(const char *log) {
    static const char *const phrases[] = {
        "file too large",          "too many open files", "permission denied",
        "temporarily unavailable", "out of memory",       "memory exhausted",
        "cannot allocate memory",  "terminated program",  "terminated with signal",
        "due to signal",           "cannot execute",      "unable to execute",
        "internal compiler error", "no such file",        "file not found",
        "open source file",        "cannot find -l",      "loading shared libraries",
    };
    return compile_log_disk_fault(log) != NULL ||
           find_phrase(log, phrases, COUNT_OF(phrases)) != NULL ||
           (strcasestr(log, "error") == NULL && strcasestr(log, "fatal") == NULL);
}
