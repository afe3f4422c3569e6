#include "import/record_stream.h"

#include "import/wrapping.h"
#include "util/size.h"

#include <ctype.h>
#include <string.h>

enum {
    MAX_LINES_BETWEEN = 3,
    MAX_WRAPPED_LINES = 64,
    MAX_WRAPPED_BYTES = 1 << 16,
    LONGEST_WORD = 24, /* by which lines that were wrapped between words differ */
};

static HeldRecord *held_at(RecordStream *stream, size_t index) {
    return &stream->held[(stream->first + index) % HELD_RECORDS];
}

static Status count_record(RecordStream *stream, const HeldRecord *record, Error *error) {
    ParsedRecord *parsed = record->parsed;
    const char *reason = record->reason == NULL ? parsed->reason : record->reason;
    int64_t calls = 0;
    if (reason == NULL && (record->calls < 0 || !size_mul(record->calls, parsed->calls, &calls))) {
        reason = "the count overflows 64 bits";
    }
    if (reason != NULL) {
        line_stats_skip(stream->stats, reason, record->line, record->line_count);
        return STATUS_OK;
    }
    ProblemSet *problems = &stream->memo.logs->problems;
    for (size_t i = 0; !parsed->is_announced && i < parsed->notes.count; i++) {
        line_stats_note(stream->stats, record->line, parsed->notes.items[i]);
    }
    parsed->is_announced = true;
    for (size_t i = 0; i < parsed->entry_count; i++) {
        TRY(problem_set_count(problems, parsed->entries[i], calls, parsed->solution_index,
                              (SourceLoc){stream->stats->file, record->line}, error));
    }
    stream->stats->used += record->line_count;
    return STATUS_OK;
}

static Status release(RecordStream *stream, size_t kept, Error *error) {
    while (stream->count > kept) {
        const HeldRecord *oldest = held_at(stream, 0);
        stream->first = (stream->first + 1) % HELD_RECORDS;
        stream->count--;
        TRY(count_record(stream, oldest, error));
    }
    return STATUS_OK;
}

static Status hold(RecordStream *stream, HeldRecord record, Error *error) {
    TRY(release(stream, HELD_RECORDS - 1, error));
    *held_at(stream, stream->count++) = record;
    return STATUS_OK;
}

static size_t newest_index(const RecordStream *stream) {
    return stream->count - 1 - (size_t)stream->lines_between;
}

static bool is_about(size_t width, size_t other, size_t slack) {
    return width + slack >= other && width <= other + slack;
}

/* Where processes write between each other's lines, the first lines of several wrapped records come
 * in a row, and nothing tells whose rest follows. They show by having one width. */
static void refuse_interleaved(RecordStream *stream) {
    HeldRecord *newest = held_at(stream, newest_index(stream));
    bool has_failed = newest->reason != NULL || newest->parsed->reason != NULL;
    int rests = newest->line_count - 1 + stream->lines_between;
    for (size_t i = newest_index(stream); i-- > 0 && rests > 0;) {
        HeldRecord *other = held_at(stream, i);
        if (other->parsed == NULL) {
            continue;
        }
        if (other->is_joined ||
            !is_about(other->width, newest->width, has_failed ? LONGEST_WORD : 1)) {
            break;
        }
        other->reason = newest->reason = log_wrapped_reason;
        rests--;
    }
}

static void close_record(RecordStream *stream) {
    if (stream->format != NULL && held_at(stream, newest_index(stream))->is_joined) {
        refuse_interleaved(stream);
    }
    stream->format = NULL;
}

static ParsedRecord *parse_text(RecordStream *stream) {
    return record_memo_parse(&stream->memo, stream->format, stream->text.data + stream->start,
                             stream->text.size - stream->start);
}

Status record_stream_add(RecordStream *stream, HeldRecord record, const InputFormat *format,
                         const char *line, size_t start, Error *error) {
    close_record(stream);
    if (record_memo_is_full(&stream->memo)) {
        TRY(release(stream, 0, error));
        record_memo_clear(&stream->memo);
    }
    Buf spare = stream->earlier;
    stream->earlier = stream->text;
    stream->earlier_start = stream->start;
    stream->text = spare;
    buf_clear(&stream->text);
    buf_add_text(&stream->text, line);
    stream->format = format;
    stream->start = start;
    stream->last_width = record.width;
    stream->lines_between = 0;
    stream->has_text_between = false;
    record.parsed = parse_text(stream);
    return hold(stream, record, error);
}

/* The length of a rank's or a logger's prefix that the line shares with the record's first, but for
 * its digits. */
static size_t prefix_length(const RecordStream *stream, const char *line) {
    const char *first = stream->text.data;
    size_t length = 0;
    for (size_t i = 0; i < stream->start; i++) {
        bool are_digits = isdigit((unsigned char)line[i]) && isdigit((unsigned char)first[i]);
        if (line[i] != first[i] && !are_digits) {
            break;
        }
        length = line[i] == ' ' && strspn(line, " 0123456789") < i ? i + 1 : length;
    }
    return length;
}

static void cut_text(RecordStream *stream, size_t size) {
    stream->text.size = size;
    stream->text.data[size] = '\0';
}

/* Whether the line belongs to the newest record, which it then joins, or spoils. */
static bool take_as_rest(RecordStream *stream, const HeldRecord *line, const char *whole) {
    HeldRecord *record = held_at(stream, newest_index(stream));
    const ParsedRecord *alone = record->parsed;
    size_t prefix = prefix_length(stream, whole);
    const char *text = whole + prefix;
    Fragment fragment = wrapping_classify(text);
    bool is_next = stream->lines_between == 0;
    bool is_cut = alone->reason != NULL && strstr(alone->reason, "cut short") != NULL;
    bool is_suspect = !stream->has_text_between &&
                      (fragment > FRAGMENT_WORD || is_cut ||
                       (fragment == FRAGMENT_WORD && !parsed_record_is_clean(alone)) ||
                       (record->is_joined && alone->reason != NULL));
    /* No line of a wrapped record is much longer than its first. */
    bool may_follow = line->width <= record->width + LONGEST_WORD && text[strspn(text, " \t")] != 0;
    if (fragment != FRAGMENT_CERTAIN && !(is_suspect && may_follow)) {
        return false;
    }
    size_t size = stream->text.size;
    if (record->line_count >= MAX_WRAPPED_LINES || size + strlen(text) > MAX_WRAPPED_BYTES) {
        record->reason = fragment == FRAGMENT_CERTAIN ? log_wrapped_reason : record->reason;
        return false;
    }
    buf_add_char(&stream->text, wrapping_break(stream->text.data, size, text));
    buf_add_text(&stream->text, text);
    ParsedRecord *joined = parse_text(stream);
    bool makes_sense = joined->reason == NULL;
    bool may_be_middle = is_about(line->width, record->width, LONGEST_WORD);
    bool belongs = fragment == FRAGMENT_CERTAIN || joined->is_ambiguous;
    if (makes_sense) {
        belongs |= !parsed_record_is_clean(alone) || !parsed_records_agree(alone, joined);
    } else {
        /* It may itself end inside a word, or lack what comes later. */
        belongs |= may_be_middle && (is_cut || (record->is_joined && alone->reason != NULL));
    }
    /* Past other lines, stray flags more likely belong to something else. */
    bool is_unrelated = !is_next && !makes_sense && !joined->is_ambiguous && !may_be_middle &&
                        parsed_record_is_clean(alone);
    if (!belongs || is_unrelated) {
        cut_text(stream, size);
        return false;
    }
    /* A number on a line of its own may as well be a program's output. */
    bool is_full_width = record->is_joined && stream->last_width == record->width;
    bool may_be_output =
        fragment == FRAGMENT_OF_WORD && parsed_record_is_clean(alone) && !is_full_width;
    bool may_be_another_ranks = strncmp(whole, stream->text.data, prefix) != 0;
    if (may_be_output || may_be_another_ranks || !is_next) {
        record->reason = log_wrapped_reason;
    }
    record->parsed = joined;
    record->is_joined = true;
    if (!is_next) {
        return false;
    }
    record->line_count += line->line_count;
    stream->last_width = line->width;
    return true;
}

Status record_stream_add_other(RecordStream *stream, HeldRecord line, const char *text,
                               Error *error) {
    if (stream->format != NULL && text != NULL && take_as_rest(stream, &line, text)) {
        return STATUS_OK;
    }
    stream->has_text_between |= text != NULL;
    if (stream->lines_between == MAX_LINES_BETWEEN) {
        close_record(stream);
    } else {
        stream->lines_between++;
    }
    return hold(stream, line, error);
}

Status record_stream_finish(RecordStream *stream, bool is_cut, Error *error) {
    if (is_cut && stream->format != NULL && stream->lines_between == 0 &&
        stream->earlier.size > 0 &&
        wrapping_is_start_of(stream->text.data + stream->start,
                             stream->earlier.data + stream->earlier_start)) {
        held_at(stream, newest_index(stream))->reason =
            "the record is cut short: it lacks the end of the one before, and a line end";
    }
    close_record(stream);
    return release(stream, 0, error);
}

void record_stream_free(RecordStream *stream) {
    record_memo_clear(&stream->memo);
    buf_free(&stream->text);
    buf_free(&stream->earlier);
}
