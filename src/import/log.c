#include "import/log.h"

#include "import/formats/table.h"
#include "import/record_stream.h"
#include "import/shell_variables.h"
#include "import/wrapping.h"
#include "util/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_RECORD_BYTES = 1 << 20,
    MAX_JOINED_LINES = 1000,
    UNIQ_COUNT_WIDTH = 7,
    LINE_NUMBER_WIDTH = 6,
};

typedef struct {
    LineStats stats;
    ShellVariables script;
    RecordStream records;
    Buf joined; /* a record that goes on in the next line */
    Buf expanded;
    int line; /* the record's first */
    int line_count;
    size_t width;         /* of that line */
    bool is_cut;          /* the file ended where the record said that it goes on */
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
 * line's number. Else the count is 1; or -1 if it overflows. */
static int64_t read_count(const char *line, const char *record) {
    const char *digits = line + strspn(line, " \t");
    const char *end = digits + strspn(digits, "0123456789");
    if (end == digits || end >= record || !isblank((unsigned char)*end)) {
        return 1;
    }
    bool padded = line[0] == ' ' && end - line == UNIQ_COUNT_WIDTH;
    bool numbers_line = line[0] == ' ' && end - line == LINE_NUMBER_WIDTH && *end == '\t';
    if (numbers_line || (!padded && !leads_to_command(end, record))) {
        return 1;
    }
    errno = 0;
    int64_t count = strtoll(digits, NULL, 10);
    return errno == 0 ? count : -1;
}

static HeldRecord place(const LogReader *reader, const char *reason) {
    return (HeldRecord){.reason = reason,
                        .line = reader->line,
                        .line_count = reader->line_count,
                        .width = reader->width};
}

/* `text` is NULL unless the line may be the rest of a wrapped record. */
static Status skip(LogReader *reader, const char *reason, const char *text, Error *error) {
    return record_stream_add_other(&reader->records, place(reader, reason), text, error);
}

static Status take_record(LogReader *reader, char *line, Error *error) {
    const InputFormat *format = NULL;
    char *text = find_record(line, &format);
    if (text == NULL && !text_is_valid(line)) {
        if (reader->first_stray_line == 0) {
            reader->first_stray_line = reader->line;
        }
        return skip(reader, log_not_text, line, error);
    }
    if (text == NULL) {
        bool is_validator = strncmp(line, "Validator", strlen("Validator")) == 0;
        return skip(reader, is_validator ? "a TunableOp validator" : "no record of a known format",
                    line, error);
    }
    if (strlen(text) > MAX_RECORD_BYTES) {
        return skip(reader, "the record is over 1 MiB long", NULL, error);
    }
    HeldRecord record = place(reader, reader->is_cut ? "the record is cut short" : NULL);
    record.calls = read_count(line, text);
    record.is_joined = reader->line_count > 1 && strchr(text, '{') != NULL;
    return record_stream_add(&reader->records, record, format, line, (size_t)(text - line), error);
}

static Status take_whole_line(LogReader *reader, char *line, Error *error) {
    char first = line[strspn(line, " \t")];
    if (first == '\0' || first == '#') {
        return skip(reader, first == '#' ? "a comment" : "a blank line", NULL, error);
    }
    if (shell_assign(&reader->script, line)) {
        /* The rest of a trace looks the same. */
        return skip(reader, "a shell variable", line, error);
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
        reader->width = length;
    }
    reader->line_count++;
    bool open = is_continued(joined->size == 0 ? line : joined->data, line, length);
    if (joined->size == 0 && !open) {
        return take_whole_line(reader, line, error);
    }
    if (joined->size > 0) {
        joined->size -= joined->data[joined->size - 1] == '\\' ? 1 : 0;
        char mark = wrapping_break(joined->data, joined->size, line);
        if (mark == BREAK_AT_BLANK || length == 0) {
            mark = ' ';
        }
        buf_add_char(joined, mark);
    }
    buf_add(joined, line, length);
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
    reader->is_cut = true;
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
        .records = {.memo.logs = logs, .stats = &reader.stats},
        .stats = {.file = file, .listing = logs->skipped, .noun = "line"},
        .script = {.sets = logs->sets, .set_is_used = logs->set_is_variable},
    };
    Status status =
        list != NULL ? take_items(&reader, list, error) : take_lines(&reader, lines, error);
    if (status == STATUS_OK) {
        bool is_cut = list == NULL && !lines_had_ending(lines);
        status = record_stream_finish(&reader.records, is_cut, error);
    }
    if (status == STATUS_OK) {
        status = summarise(&reader, error);
    }
    line_stats_free(&reader.stats);
    shell_free(&reader.script);
    record_stream_free(&reader.records);
    buf_free(&reader.joined);
    buf_free(&reader.expanded);
    return status;
}
