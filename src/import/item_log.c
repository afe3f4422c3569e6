#include "import/item_log.h"

#include <string.h>

void item_log_start(ItemLog *items, Logs *logs, const char *file, const char *noun) {
    *items = (ItemLog){.stats = {.file = file, .listing = logs->skipped, .noun = noun},
                       .records = {.memo.logs = logs, .stats = &items->stats}};
}

Status item_log_add(ItemLog *items, const InputFormat *format, const char *text, int line,
                    Error *error) {
    HeldRecord record = {.calls = 1, .line = line, .line_count = 1};
    return record_stream_add(&items->records, record, format, text, 0, error);
}

void item_log_skip(ItemLog *items, const char *reason, int line) {
    line_stats_skip(&items->stats, reason, line, 1);
}

Status item_log_finish(ItemLog *items, Status status, const char *if_none, Error *error) {
    if (status == STATUS_OK) {
        status = record_stream_finish(&items->records, false, error);
    }
    if (status == STATUS_OK) {
        line_stats_print(&items->stats);
    }
    if (status == STATUS_OK && items->stats.used == 0) {
        status = error_at(error, (SourceLoc){items->stats.file, 0}, "nothing to use: %s", if_none);
    }
    line_stats_free(&items->stats);
    record_stream_free(&items->records);
    return status;
}

static void put_word(Buf *mapping, const char *word, char ending) {
    for (const char *at = word; *at != '\0'; at++) {
        buf_add_char(mapping, (char)(strchr(",:{}\r\n", *at) != NULL ? '?' : *at));
    }
    buf_add_char(mapping, ending);
}

void item_put_field(Buf *mapping, const char *key, const char *value) {
    put_word(mapping, key, ':');
    put_word(mapping, value, ',');
}
