#include "import/log.h"

#include "import/formats/table.h"
#include "import/line_stats.h"
#include "import/shell_variables.h"
#include "util/size.h"
#include "util/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_RECORD_BYTES = 1 << 20,
    MAX_JOINED_LINES = 1000,
    MEMO_BYTES = 64 << 20,
    UNIQ_COUNT_WIDTH = 7,
    LINE_NUMBER_WIDTH = 6,
};

static const char not_text[] =
    "has a NUL or a byte that is not UTF-8 (iconv converts other encodings)";

/* The outcome of parsing one record's text. */
typedef struct {
    const char *reason; /* for skipping it, else NULL */
    int64_t calls;
    const size_t *entries;
    size_t entry_count;
} ParsedLine;

/* A log repeats a few thousand texts millions of times, so each is parsed once. The memo starts
 * afresh when it is full. */
typedef struct {
    Map positions;
    VEC(ParsedLine) lines;
    Arena arena;
    size_t bytes;
} Memo;

typedef struct {
    Logs *logs;
    LineStats stats;
    ShellVariables script;
    Memo memo;
    Buf joined; /* a record that goes on in the next line */
    Buf expanded;
    int line; /* the record's first */
    int line_count;
    int first_stray_line; /* the first that was skipped because it is not UTF-8, or 0 */
} LogReader;

static char *find_record(char *line, const InputFormat **format) {
    for (const InputFormat *const *at = input_formats; *at != NULL; at++) {
        char *start = (*at)->find == NULL ? NULL : (*at)->find(line);
        if (start != NULL) {
            *format = *at;
            return start;
        }
    }
    return NULL;
}

bool log_has_record(char *line) {
    const InputFormat *format = NULL;
    return find_record(line, &format) != NULL;
}

static void memo_free(Memo *memo) {
    map_free(&memo->positions);
    arena_free(&memo->arena);
    *memo = (Memo){0};
}

static Status enter_record(LogReader *reader, const InputFormat *format, char *text, Arena *scratch,
                           ParsedLine *parsed, Error *error) {
    LogRecord record = {
        .arena = scratch, .arch = reader->logs->arch, .sets = reader->logs->sets, .calls = 1};
    if (!text_is_valid(text)) {
        return error_set(error, STATUS_BAD_INPUT, "the record %s", not_text);
    }
    TRY(format->read(&record, text, error));
    size_t *entries = ARENA_NEW(&reader->memo.arena, size_t, record.problems.count);
    for (size_t i = 0; i < record.problems.count; i++) {
        TRY(problem_set_enter(&reader->logs->problems, scratch, &record.problems.items[i],
                              &entries[i], error));
    }
    for (size_t i = 0; i < record.notes.count; i++) {
        line_stats_note(&reader->stats, reader->line, record.notes.items[i]);
    }
    *parsed = (ParsedLine){
        .calls = record.calls, .entries = entries, .entry_count = record.problems.count};
    return STATUS_OK;
}

static const ParsedLine *read_record(LogReader *reader, const InputFormat *format, char *text,
                                     size_t length) {
    Memo *memo = &reader->memo;
    if (memo->bytes > MEMO_BYTES) {
        memo_free(memo);
    }
    size_t position = *map_entry(&memo->positions, text, length, memo->lines.count);
    if (position == memo->lines.count) {
        Arena scratch = {0};
        ParsedLine parsed = {0};
        Error error;
        if (enter_record(reader, format, text, &scratch, &parsed, &error) != STATUS_OK) {
            parsed.reason = arena_strdup(&memo->arena, text_make_valid(&scratch, error.text));
        }
        arena_free(&scratch);
        VEC_PUSH(&memo->arena, memo->lines, parsed);
        memo->bytes += length + 4 * sizeof parsed;
    }
    return &memo->lines.items[position];
}

/* Whether only variable assignments and a path lie between `at` and the record. */
static bool leads_to_command(const char *at, const char *record) {
    for (;;) {
        at += strspn(at, " \t");
        size_t length = strcspn(at, " \t");
        if (at + length >= record) {
            return true;
        }
        if (memchr(at, '=', length) == NULL) {
            return false;
        }
        at += length;
    }
}

/* A leading number may also be a rank, a process or a date. It is a count where the command
 * follows it, or where it is padded just as `uniq -c` pads; never where it is as `cat -n` writes a
 * line's number. Else the count is 1. */
static bool read_count(const char *line, const char *record, int64_t *count) {
    const char *digits = line + strspn(line, " \t");
    const char *end = digits + strspn(digits, "0123456789");
    *count = 1;
    if (end == digits || end >= record || !isblank((unsigned char)*end)) {
        return true;
    }
    bool padded = line[0] == ' ' && end - line == UNIQ_COUNT_WIDTH;
    bool numbers_line = line[0] == ' ' && end - line == LINE_NUMBER_WIDTH && *end == '\t';
    if (numbers_line || (!padded && !leads_to_command(end, record))) {
        return true;
    }
    errno = 0;
    *count = strtoll(digits, NULL, 10);
    return errno == 0;
}

static Status skip(LogReader *reader, const char *reason) {
    line_stats_skip(&reader->stats, reason, reader->line, reader->line_count);
    return STATUS_OK;
}

static Status take_record(LogReader *reader, char *line, Error *error) {
    const InputFormat *format = NULL;
    char *text = find_record(line, &format);
    if (text == NULL && !text_is_valid(line)) {
        if (reader->first_stray_line == 0) {
            reader->first_stray_line = reader->line;
        }
        return skip(reader, not_text);
    }
    if (text == NULL) {
        return skip(reader, strncmp(line, "Validator", strlen("Validator")) == 0
                                ? "a TunableOp validator"
                                : "no record of a known format");
    }
    int64_t calls = 0;
    size_t length = strlen(text);
    if (length > MAX_RECORD_BYTES) {
        return skip(reader, "the record is over 1 MiB long");
    }
    bool fits = read_count(line, text, &calls);
    const ParsedLine *parsed = read_record(reader, format, text, length);
    if (parsed->reason != NULL) {
        return skip(reader, parsed->reason);
    }
    if (!fits || !size_mul(calls, parsed->calls, &calls)) {
        return skip(reader, "the count overflows 64 bits");
    }
    SourceLoc loc = {reader->stats.file, reader->line};
    for (size_t i = 0; i < parsed->entry_count; i++) {
        TRY(problem_set_count(&reader->logs->problems, parsed->entries[i], calls, loc, error));
    }
    reader->stats.used += reader->line_count;
    return STATUS_OK;
}

static Status take_whole_line(LogReader *reader, char *line, Error *error) {
    char first = line[strspn(line, " \t")];
    if (first == '\0' || first == '#') {
        return skip(reader, first == '#' ? "a comment" : "a blank line");
    }
    if (shell_assign(&reader->script, line)) {
        return skip(reader, "a shell variable");
    }
    if (strchr(line, '$') != NULL) {
        shell_expand(&reader->script, line, &reader->expanded);
        line = reader->expanded.data;
    }
    return take_record(reader, line, error);
}

static Status take_joined(LogReader *reader, Error *error) {
    Status status = take_whole_line(reader, reader->joined.data, error);
    buf_clear(&reader->joined);
    return status;
}

static bool starts_mapping(const char *line) {
    line += strspn(line, " \t");
    return line[0] == '-' && line[1 + strspn(line + 1, " ")] == '{';
}

/* A backslash joins lines, as in a shell; so does a list item's open brace, as in YAML. */
static bool is_continued(const char *start, const char *line, size_t length) {
    while (length > 0 && isblank((unsigned char)line[length - 1])) {
        length--;
    }
    if (length > 0 && line[length - 1] == '\\') {
        return start[strspn(start, " \t")] != '#';
    }
    return starts_mapping(start) && memchr(line, '}', length) == NULL;
}

static Status take_line(LogReader *reader, char *line, size_t length, int number, Error *error) {
    Buf *joined = &reader->joined;
    if (joined->size > 0 && (starts_mapping(line) || joined->size > MAX_RECORD_BYTES ||
                             reader->line_count == MAX_JOINED_LINES)) {
        TRY(take_joined(reader, error));
    }
    if (joined->size == 0) {
        reader->line = number;
        reader->line_count = 0;
    }
    reader->line_count++;
    bool open = is_continued(joined->size == 0 ? line : joined->data, line, length);
    if (joined->size == 0 && !open) {
        return take_whole_line(reader, line, error);
    }
    buf_add(joined, line, length);
    buf_add_char(joined, ' ');
    return open ? STATUS_OK : take_joined(reader, error);
}

static Status take_lines(LogReader *reader, LineReader *lines, Error *error) {
    char *line = NULL;
    size_t length = 0;
    while (lines_next(lines, &line, &length)) {
        /* A file that was truncated while a process wrote to it has runs of NULs. One at the start
         * of a line does no harm. Any other may have cut a record short, so it becomes bytes that
         * are not UTF-8, for which a record is skipped. */
        while (length > 0 && line[0] == '\0') {
            line++;
            length--;
        }
        for (size_t at = strlen(line); at < length; at++) {
            if (line[at] == '\0') {
                line[at] = '\xff';
            }
        }
        length = lines_drop_colours(line, length);
        TRY(take_line(reader, line, length, lines_place(lines).line, error));
    }
    return reader->joined.size > 0 ? take_joined(reader, error) : STATUS_OK;
}

static Status take_items(LogReader *reader, const YamlNode *list, Error *error) {
    for (size_t i = 0; i < list->count; i++) {
        const YamlNode *item = &list->items[i];
        buf_add_char(&reader->joined, '{');
        for (size_t j = 0; item->kind == YAML_MAP && j < item->count; j++) {
            const char *text = item->items[j].text;
            buf_printf(&reader->joined, "%s: %s,", item->items[j].key, text == NULL ? "?" : text);
        }
        buf_add_char(&reader->joined, '}');
        reader->line = item->loc.line;
        reader->line_count = 1;
        TRY(take_joined(reader, error));
    }
    return STATUS_OK;
}

static Status summarise(const LogReader *reader, Error *error) {
    const LineStats *stats = &reader->stats;
    line_stats_print(stats);
    if (stats->used > 0) {
        return STATUS_OK;
    }
    SourceLoc loc = {stats->file, reader->first_stray_line};
    return loc.line > 0 ? lines_refuse_encoding(loc, error)
                        : error_at(error, loc,
                                   "nothing to use: it is no sweep, and no line gives a problem");
}

Status log_read(Logs *logs, const char *file, LineReader *lines, const YamlNode *list,
                Error *error) {
    LogReader reader = {
        .logs = logs,
        .stats = {.file = file, .listing = logs->skipped},
        .script = {.sets = logs->sets, .set_is_used = logs->set_is_variable},
    };
    Status status =
        list != NULL ? take_items(&reader, list, error) : take_lines(&reader, lines, error);
    if (status == STATUS_OK) {
        status = summarise(&reader, error);
    }
    line_stats_free(&reader.stats);
    shell_free(&reader.script);
    memo_free(&reader.memo);
    buf_free(&reader.joined);
    buf_free(&reader.expanded);
    return status;
}
