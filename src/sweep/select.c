/* The command line's choice among a sweep's cases. */
#include "sweep/state.h"

#include "util/suggest.h"
#include "util/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool matches_glob(const Case *c, const char *glob) {
    return text_matches(c->name, glob);
}

static bool matches_preset(const Case *c, const char *preset) {
    return strcasecmp(c->preset, preset) == 0;
}

typedef bool Matches(const Case *c, const char *word);

static const char *first_unmatched(const Sweep *sweep, const StringList *words, Matches *matches) {
    for (size_t i = 0; i < words->count; i++) {
        size_t at = 0;
        while (at < sweep->cases.count && !matches(&sweep->cases.items[at], words->items[i])) {
            at++;
        }
        if (at == sweep->cases.count) {
            return words->items[i];
        }
    }
    return NULL;
}

static void keep_matching(Sweep *sweep, const StringList *words, Matches *matches) {
    size_t kept = 0;
    for (size_t i = 0; i < sweep->cases.count; i++) {
        bool wanted = words->count == 0;
        for (size_t j = 0; j < words->count && !wanted; j++) {
            wanted = matches(&sweep->cases.items[i], words->items[j]);
        }
        if (wanted) {
            sweep->cases.items[kept++] = sweep->cases.items[i];
        }
    }
    sweep->cases.count = kept;
}

static Status refuse_glob(Sweep *sweep, const char *glob, Error *error) {
    enum { NAMES_COMPARED = 2000 };
    SourceLoc loc = {"--case", 0};
    StringList names = {0};
    for (size_t i = 0; i < sweep->cases.count && i < NAMES_COMPARED; i++) {
        const char *name = sweep->cases.items[i].name;
        if (strncmp(name, glob, strlen(glob)) == 0) {
            return error_at(error, loc, "no case is named '%s'; '%s*' would match %s", glob, glob,
                            name);
        }
        VEC_PUSH(&sweep->arena, names, name);
    }
    return suggest_refuse(error, loc, "case", glob, names.items, names.count);
}

static Status refuse_preset(Sweep *sweep, const char *preset, Error *error) {
    SourceLoc loc = {"--preset", 0};
    StringList presets = {0};
    Map seen = {0};
    for (size_t i = 0; i < sweep->cases.count; i++) {
        const char *own = sweep->cases.items[i].preset;
        if (own[0] != '\0' && *map_entry_text(&seen, own, i) == i) {
            VEC_PUSH(&sweep->arena, presets, own);
        }
    }
    map_free(&seen);
    if (presets.count == 0) {
        return error_at(error, loc, "unknown preset '%s'; no case has one", preset);
    }
    return suggest_refuse(error, loc, "preset", preset, presets.items, presets.count);
}

double sweep_weight(const SweepOptions *options, int64_t count, double flops) {
    return (double)count * (options->topk_by_flops ? flops : 1);
}

/* Leaves them highest first. */
static void keep_top(Sweep *sweep) {
    size_t count = sweep->cases.count;
    Weighted *ranks = mem_alloc(count, sizeof *ranks);
    for (size_t i = 0; i < count; i++) {
        const Case *c = &sweep->cases.items[i];
        ranks[i] = (Weighted){sweep_weight(&sweep->options, c->count, c->flops), i};
    }
    sort_heaviest_first(ranks, count, sizeof *ranks);
    count = count < sweep->options.topk ? count : sweep->options.topk;
    Case *top = ARENA_NEW(&sweep->arena, Case, count);
    for (size_t i = 0; i < count; i++) {
        top[i] = sweep->cases.items[ranks[i].position];
    }
    free(ranks);
    sweep->cases.items = top;
    sweep->cases.count = sweep->cases.capacity = count;
}

/* By position, so that cases added at the end leave the earlier ones in their shards. */
static void keep_shard(Sweep *sweep) {
    size_t kept = 0;
    for (size_t i = sweep->options.shard; i < sweep->cases.count; i += sweep->options.shard_count) {
        sweep->cases.items[kept++] = sweep->cases.items[i];
    }
    sweep->cases.count = kept;
}

Status sweep_select(Sweep *sweep, Error *error) {
    const SweepOptions *options = &sweep->options;
    const char *glob = first_unmatched(sweep, &options->case_globs, matches_glob);
    if (glob != NULL) {
        return refuse_glob(sweep, glob, error);
    }
    const char *preset = first_unmatched(sweep, &options->presets, matches_preset);
    if (preset != NULL) {
        return refuse_preset(sweep, preset, error);
    }
    keep_matching(sweep, &options->case_globs, matches_glob);
    keep_matching(sweep, &options->presets, matches_preset);
    if (sweep->cases.count == 0) {
        return error_set(error, STATUS_BAD_INPUT, "no case matches both --case and --preset");
    }
    if (options->topk > 0) {
        keep_top(sweep);
    }
    Hasher keys = hasher_start();
    for (size_t i = 0; i < sweep->cases.count; i++) {
        hasher_add_text(&keys, sweep->cases.items[i].key.hex);
    }
    sweep->case_list = hasher_finish(&keys);
    if (options->shard_count > 0) {
        keep_shard(sweep);
    }
    return STATUS_OK;
}
