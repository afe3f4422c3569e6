#include "import/line_stats.h"

#include "util/buf.h"

#include <inttypes.h>

enum { MOST_GROUPS = 40, MOST_NOTES = 40, LINES_SHOWN = 8 };

typedef struct SkipGroup {
    const char *reason;
    int64_t count;
    int lines[LINES_SHOWN];
} SkipGroup;

size_t tally_group(Tally *tally, const char *reason) {
    if (tally->groups.count >= MOST_GROUPS && !map_find_text(&tally->positions, reason, NULL)) {
        reason = "other reasons, which `import --skipped FILE` lists";
    }
    size_t group = *map_entry_text(&tally->positions, reason, tally->groups.count);
    if (group == tally->groups.count) {
        VEC_PUSH(&tally->arena, tally->groups,
                 (SkipGroup){.reason = map_intern(&tally->positions, reason)});
    }
    return group;
}

void tally_skip(Tally *tally, size_t group, const char *reason, int line, int line_count) {
    SkipGroup *skips = &tally->groups.at[group];
    for (int i = 0; i < line_count; i++) {
        if (skips->count < LINES_SHOWN) {
            skips->lines[skips->count] = line + i;
        }
        skips->count++;
        tally->skipped++;
        if (tally->listing != NULL) {
            fprintf(tally->listing, "%s:%d: %s\n", tally->file, line + i, reason);
        }
    }
}

void tally_note(Tally *tally, int line, const char *note) {
    if (tally->notes.count < MOST_NOTES && !map_find_text(&tally->notes, note, NULL)) {
        map_intern(&tally->notes, note);
        notice("%s:%d: %s", tally->file, line, note);
    }
}

static void print_group(const Tally *tally, const SkipGroup *skips) {
    Buf others = {0};
    if (skips->count > 1) {
        buf_printf(&others, " (and %" PRId64 " more: line%s", skips->count - 1,
                   skips->count > 2 ? "s" : "");
        for (int64_t i = 1; i < skips->count && i < LINES_SHOWN; i++) {
            buf_printf(&others, "%s %d", i == 1 ? "" : ",", skips->lines[i]);
        }
        buf_add_text(&others, skips->count > LINES_SHOWN ? ", ...)" : ")");
    }
    notice("%s:%d: skipped: %.300s%s", tally->file, skips->lines[0], skips->reason,
           buf_text(&others));
    buf_free(&others);
}

void tally_print(const Tally *tally) {
    for (size_t i = 0; i < tally->groups.count; i++) {
        if (tally->groups.at[i].count > 0) {
            print_group(tally, &tally->groups.at[i]);
        }
    }
    int64_t read = tally->used + tally->skipped;
    notice("%s: %" PRId64 " line%s read: %" PRId64 " used, %" PRId64 " skipped", tally->file, read,
           read == 1 ? "" : "s", tally->used, tally->skipped);
}

void tally_free(Tally *tally) {
    map_free(&tally->positions);
    map_free(&tally->notes);
    arena_free(&tally->arena);
}
