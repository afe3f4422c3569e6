/* Parsing the text of a log's record. A log repeats a few thousand texts millions of times, so each
 * is parsed once. */
#pragma once

#include "import/formats/table.h"
#include "import/log.h"

typedef struct {
    const char *reason; /* for skipping it, else NULL */
    bool has_stray_words;
    bool is_ambiguous; /* it is skipped because it makes sense in more than one way */
    bool is_announced; /* its notes and its solution have been passed on */
    int64_t calls;
    const size_t *entries; /* in the logs' problems */
    size_t entry_count;
    const char *solution_index; /* or NULL */
    StringList notes;
} ParsedRecord;

/* Zeroed but for `logs`, it is empty. */
typedef struct {
    Logs *logs;
    Map positions;
    VEC(ParsedRecord *) records;
    Arena arena;
    size_t bytes;
} RecordMemo;

/* The answer lasts until record_memo_clear. A text with the marks of import/wrapping.h is read in
 * every way that they allow, and is used only if the readings that make sense agree. */
ParsedRecord *record_memo_parse(RecordMemo *memo, const InputFormat *format, const char *text,
                                size_t length);
/* Whether it is a record with nothing left over. */
bool parsed_record_is_clean(const ParsedRecord *parsed);
bool parsed_records_agree(const ParsedRecord *a, const ParsedRecord *b);

bool record_memo_is_full(const RecordMemo *memo);
void record_memo_clear(RecordMemo *memo);

extern const char log_not_text[];
extern const char log_wrapped_reason[];
