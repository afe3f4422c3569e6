/* A journal, and the reports and result file of whatever records it gives. */
#include "harness.h"
#include "report/page.h"
#include "report/sheets.h"
#include "report/summary.h"
#include "store/journal.h"
#include "store/result_writer.h"

#include <string.h>

enum { MARK = 0xf5, HEAD_BYTES = 9 };

/* Or nearly every mutation would only cost its frame. Those after the first frame whose head is
 * damaged stay as they are, so that the search for the next whole frame is tried too. */
__attribute__((no_sanitize("coverage"))) static void mend_checksums(uint8_t *data, size_t size) {
    size_t at = strlen("hipsweep journal\n");
    while (at + HEAD_BYTES <= size && data[at] == MARK) {
        uint8_t *head = data + at;
        size_t length = 0;
        for (int i = 0; i < 4; i++) {
            length |= (size_t)head[1 + i] << 8 * i;
        }
        at += HEAD_BYTES + length;
        uint32_t crc = UINT32_MAX;
        for (size_t i = 0; at <= size && i < length; i++) {
            crc ^= head[HEAD_BYTES + i];
            for (int bit = 0; bit < 8; bit++) {
                crc = crc >> 1 ^ (crc & 1) * 0xedb88320U;
            }
        }
        for (int i = 0; i < 4; i++) {
            head[5 + i] = (uint8_t)(~crc >> 8 * i);
        }
    }
}

static void report(Arena *arena, const Results *results) {
    FILE *out = fuzz_sink();
    TrialGroups trial_groups = ranking_group_trials(arena, results);
    Winners winners = groups_judge(arena, results, &trial_groups, GROUP_COUNT, NULL);
    Sheet failures = sheets_of_trials(arena, results, &trial_groups, LIST_FAILURES);
    results_are_complete(results);
    summary_print(out, FORMAT_TABLE, &winners, NULL);
    summary_print_statuses(out, results);
    sheets_print_failures(out, FORMAT_MD, &failures);
    page_print_report(out, &(ReportPage){"input", "", NULL, results, &trial_groups, &winners});
}

static void merge(Arena *arena, JournalReader *reader) {
    ResultStore store = {0};
    ResultSummary summary = {0};
    Error error;
    RecordSink sink = {results_add, &store.results, &store};
    const char *path = fuzz_file(arena, "output.h5", "", 0);
    bool merged = journal_read(reader, sink, &error) == STATUS_OK &&
                  result_write(path, &store, NULL, &summary, &error) == STATUS_OK;
    fuzz_require(merged, "whatever can be read can be merged");
    arena_free(&summary.arena);
    store_free(&store);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    uint8_t *mended = arena_copy(&arena, data, size, 1);
    mend_checksums(mended, size);
    const char *path = fuzz_file(&arena, "input.journal", mended, size);
    JournalReader reader;
    Results results = {0};
    Error error = {""};
    if (fuzz_accepted(journal_open(path, &reader, &error), &error) &&
        fuzz_accepted(journal_read(&reader, (RecordSink){results_add, &results, NULL}, &error),
                      &error)) {
        report(&arena, &results);
        journal_close(&reader);
        fuzz_require(journal_open(path, &reader, &error) == STATUS_OK, "it opens again");
        merge(&arena, &reader);
    }
    journal_close(&reader);
    results_free(&results);
    arena_free(&arena);
    return 0;
}
