#include "import/line_stats.h"

#include "util/buf.h"

#include <inttypes.h>

enum { MAX_GROUPS = 40, MAX_NOTES = 40, LINES_SHOWN = 8 };

typedef struct SkipGroup {
    const char *reason;
    int64_t count;
    int lines[LINES_SHOWN];
} SkipGroup;

static SkipGroup *group_of(LineStats *stats, const char *reason) {
    if (stats->groups.count >= MAX_GROUPS && !map_find_text(&stats->positions, reason, NULL)) {
        reason = "other reasons, which `import --skipped FILE` lists";
    }
    size_t group = *map_entry_text(&stats->positions, reason, stats->groups.count);
    if (group == stats->groups.count) {
        VEC_PUSH(&stats->arena, stats->groups,
                 (SkipGroup){.reason = map_intern(&stats->positions, reason)});
    }
    return &stats->groups.items[group];
}

void line_stats_skip(LineStats *stats, const char *reason, int line, int line_count) {
    SkipGroup *skips = group_of(stats, reason);
    for (int i = 0; i < line_count; i++) {
        if (skips->count < LINES_SHOWN) {
            skips->lines[skips->count] = line + i;
        }
        skips->count++;
        stats->skipped++;
        if (stats->listing != NULL) {
            fprintf(stats->listing, "%s:%d: %s\n", stats->file, line + i, reason);
        }
    }
}

void line_stats_note(LineStats *stats, int line, const char *note) {
    if (stats->notes.count < MAX_NOTES && !map_find_text(&stats->notes, note, NULL)) {
        map_intern(&stats->notes, note);
        notice("%s:%d: %s", stats->file, line, note);
    }
}

static void print_group(const LineStats *stats, const SkipGroup *skips) {
    Buf others = {0};
    if (skips->count > 1) {
        buf_printf(&others, " (and %" PRId64 " more: line%s", skips->count - 1,
                   skips->count > 2 ? "s" : "");
        for (int64_t i = 1; i < skips->count && i < LINES_SHOWN; i++) {
            buf_printf(&others, "%s %d", i == 1 ? "" : ",", skips->lines[i]);
        }
        buf_add_text(&others, skips->count > LINES_SHOWN ? ", ...)" : ")");
    }
    notice("%s:%d: skipped: %.300s%s", stats->file, skips->lines[0], skips->reason,
           buf_text(&others));
    buf_free(&others);
}

void line_stats_print(const LineStats *stats) {
    for (size_t i = 0; i < stats->groups.count; i++) {
        print_group(stats, &stats->groups.items[i]);
    }
    int64_t read = stats->used + stats->skipped;
    notice("%s: %" PRId64 " %s%s read: %" PRId64 " used, %" PRId64 " skipped", stats->file, read,
           stats->noun, read == 1 ? "" : "s", stats->used, stats->skipped);
}

void line_stats_free(LineStats *stats) {
    map_free(&stats->positions);
    map_free(&stats->notes);
    arena_free(&stats->arena);
}
