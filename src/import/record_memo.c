#include "import/record_memo.h"

#include "import/wrapping.h"
#include "util/text.h"

#include <string.h>

enum { MEMO_BYTES = 64 << 20 };

const char log_not_text[] =
    "has a NUL or a byte that is not UTF-8 (iconv converts other encodings)";
const char log_wrapped_reason[] = "the record is wrapped or cut short, and its lines cannot be "
                                  "joined with certainty; put it on one line";

static Status enter_record(RecordMemo *memo, const InputFormat *format, char *text, Arena *scratch,
                           ParsedRecord *parsed, Error *error) {
    Logs *logs = memo->logs;
    LogRecord record = {.arena = scratch, .arch = logs->arch, .sets = logs->sets, .calls = 1};
    if (!text_is_valid(text)) {
        return error_set(error, STATUS_BAD_INPUT, "the record %s", log_not_text);
    }
    TRY(format->read(&record, text, error));
    size_t *entries = ARENA_NEW(&memo->arena, size_t, record.problems.count);
    for (size_t i = 0; i < record.problems.count; i++) {
        const CaseSpec *problem = &record.problems.items[i];
        TRY(problem_set_enter(&logs->problems, scratch, problem, &entries[i], error));
        if (problem->solution_index != NULL) {
            parsed->solution_index = arena_strdup(&memo->arena, problem->solution_index);
        }
    }
    for (size_t i = 0; i < record.notes.count; i++) {
        VEC_PUSH(&memo->arena, parsed->notes, arena_strdup(&memo->arena, record.notes.items[i]));
    }
    parsed->has_stray_words = record.has_stray_words;
    parsed->calls = record.calls;
    parsed->entries = entries;
    parsed->entry_count = record.problems.count;
    return STATUS_OK;
}

static ParsedRecord parse_reading(RecordMemo *memo, const InputFormat *format, const char *text,
                                  uint32_t blanks) {
    Arena scratch = {0};
    ParsedRecord parsed = {0};
    Error error;
    char *reading = wrapping_reading(&scratch, text, blanks);
    if (enter_record(memo, format, reading, &scratch, &parsed, &error) != STATUS_OK) {
        parsed.reason = arena_strdup(&memo->arena, text_make_valid(&scratch, error.text));
    }
    memo->bytes += strlen(text) + 4 * sizeof parsed;
    arena_free(&scratch);
    return parsed;
}

bool parsed_record_is_clean(const ParsedRecord *parsed) {
    return parsed->reason == NULL && !parsed->has_stray_words;
}

bool parsed_records_agree(const ParsedRecord *a, const ParsedRecord *b) {
    const char *a_solution = a->solution_index == NULL ? "" : a->solution_index;
    const char *b_solution = b->solution_index == NULL ? "" : b->solution_index;
    return a->entries != NULL && b->entries != NULL && a->calls == b->calls &&
           a->entry_count == b->entry_count &&
           memcmp(a->entries, b->entries, a->entry_count * sizeof *a->entries) == 0 &&
           strcmp(a_solution, b_solution) == 0;
}

static ParsedRecord parse_wrapped(RecordMemo *memo, const InputFormat *format, const char *text) {
    ParsedRecord agreed = {.reason = log_wrapped_reason};
    size_t unknown = wrapping_count_unknown(text);
    for (uint32_t blanks = 0; unknown <= MAX_UNKNOWN_BREAKS && blanks < 1U << unknown; blanks++) {
        ParsedRecord parsed = parse_reading(memo, format, text, blanks);
        if (!parsed_record_is_clean(&parsed)) {
            continue;
        }
        if (agreed.reason == NULL && !parsed_records_agree(&agreed, &parsed)) {
            return (ParsedRecord){.reason = log_wrapped_reason, .is_ambiguous = true};
        }
        agreed = parsed;
    }
    return agreed;
}

ParsedRecord *record_memo_parse(RecordMemo *memo, const InputFormat *format, const char *text,
                                size_t length) {
    static const char marks[] = {BREAK_AT_BLANK, BREAK_UNKNOWN, '\0'};
    size_t position = *map_entry(&memo->positions, text, length, memo->records.count);
    if (position == memo->records.count) {
        ParsedRecord *parsed = ARENA_NEW(&memo->arena, ParsedRecord, 1);
        *parsed = strpbrk(text, marks) == NULL ? parse_reading(memo, format, text, 0)
                                               : parse_wrapped(memo, format, text);
        VEC_PUSH(&memo->arena, memo->records, parsed);
    }
    return memo->records.items[position];
}

bool record_memo_is_full(const RecordMemo *memo) {
    return memo->bytes > MEMO_BYTES;
}

void record_memo_clear(RecordMemo *memo) {
    map_free(&memo->positions);
    arena_free(&memo->arena);
    *memo = (RecordMemo){.logs = memo->logs};
}
