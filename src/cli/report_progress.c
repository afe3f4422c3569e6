#include "cli/report_progress.h"

#include "report/prose.h"
#include "store/output_names.h"
#include "store/progress_file.h"
#include "util/files.h"

#include <string.h>

enum { MAX_RANKS_IN_HEAD = 16 };

typedef struct {
    RankProgress rank;
    ProgressTotals totals;
} ProgressRow;

static Sheet make_sheet(Arena *arena, const RunProgress *progress) {
    ProgressRow *rows = ARENA_NEW(arena, ProgressRow, progress->ranks.count);
    for (size_t i = 0; i < progress->ranks.count; i++) {
        rows[i] = (ProgressRow){progress->ranks.items[i], progress->totals};
    }
    Sheet sheet = sheet_make(arena, rows, progress->ranks.count, sizeof *rows);
    sheet.brief = "rank,host,state,case,tasks_done,quiet_s";
    VEC_APPEND(arena, sheet.fields, rank_progress_fields, RANK_PROGRESS_FIELDS);
    for (size_t i = 0; i < PROGRESS_TOTAL_FIELDS; i++) {
        Field field = progress_total_fields[i];
        field.offset += offsetof(ProgressRow, totals);
        VEC_PUSH(arena, sheet.fields, field);
    }
    return sheet;
}

static const char *describe_totals(Arena *arena, const RunProgress *progress) {
    Buf text = {0};
    progress_describe(&text, &progress->totals);
    return buf_finish(&text, arena);
}

static void print_totals(Arena *arena, Format format, const RunProgress *progress) {
    static const char *const states[] = {"busy", "idle", "retired"};
    Buf text = {0};
    buf_printf(&text, "Running: %s. Ranks:", describe_totals(arena, progress));
    const char *separator = " ";
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        size_t count = 0;
        for (size_t rank = 0; rank < progress->ranks.count; rank++) {
            count += strcmp(progress->ranks.items[rank].state, states[i]) == 0 ? 1 : 0;
        }
        if (count > 0) {
            buf_printf(&text, "%s%zu %s", separator, count, states[i]);
            separator = ", ";
        }
    }
    buf_add_char(&text, '.');
    prose_paragraph(stdout, format, buf_finish(&text, arena));
    fputs(format == FORMAT_TABLE ? "\n" : "", stdout);
}

static void print_head(Arena *arena, Format format, const RunProgress *progress) {
    print_totals(arena, format, progress);
    if (progress->ranks.count <= MAX_RANKS_IN_HEAD) {
        Sheet sheet = make_sheet(arena, progress);
        sheet.fields.count = RANK_PROGRESS_FIELDS;
        sheet_print_all(arena, stdout, format, &sheet, prose_width(stdout));
    } else {
        prose_paragraph(stdout, format, "report --progress lists the ranks.");
    }
    putchar('\n');
}

/* The report's own counts leave these cases out. */
static const char *describe_untried(Arena *arena, const Results *results) {
    Map tried = {0};
    for (size_t i = 0; i < results->trials.count; i++) {
        map_entry_text(&tried, results->trials.items[i].case_key, 0);
    }
    size_t untried = results->cases.count - tried.count;
    map_free(&tried);
    return untried == 0 ? ""
                        : arena_printf(arena, ", with no trial yet for %zu of its %s", untried,
                                       prose_count(arena, results->cases.count, "case"));
}

void report_progress_note(Arena *arena, const char *path, const Results *results, Format format,
                          bool in_full) {
    RunProgress progress;
    RunState state = progress_file_read(arena, path, &progress);
    if (state == RUN_IS_OVER) {
        notice("no job is working on %s, whose run ended early or is suspended%s; run --resume "
               "completes it",
               path, describe_untried(arena, results));
    } else if (state == RUN_IS_STARTING) {
        notice("%s is from a run that is going on, and has not yet said how far it is", path);
    } else if (in_full) {
        print_head(arena, format, &progress);
    } else {
        notice("%s is from a run that is going on: %s", path, describe_totals(arena, &progress));
    }
}

Status report_progress_view(Arena *arena, const char *path, Format format, const char *columns,
                            const Selection *selection, Error *error) {
    RunProgress progress = {0};
    RunState state = progress_file_read(arena, path, &progress);
    if (state == RUN_IS_OVER) {
        return file_exists(path) || output_has_journal(path)
                   ? error_set(error, STATUS_FAILED, "no job is working on %s", path)
                   : error_at(error, (SourceLoc){path, 0}, "there is no such result");
    }
    if (state == RUN_IS_STARTING) {
        notice("the job has not yet said how far it is");
        progress.ranks.count = 0;
    }
    Sheet sheet = make_sheet(arena, &progress);
    TRY(sheet_select(arena, &sheet, selection, error));
    if (state == RUN_IS_WORKING && columns == NULL &&
        (format == FORMAT_TABLE || format == FORMAT_MD)) {
        print_totals(arena, format, &progress);
    }
    return sheet_print(stdout, format, &sheet, columns, error);
}
