#include "results/shards.h"

#include "util/value.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <string.h>

enum { MAX_NAMED = 32, MAX_CHECKED = 1 << 20 };

static const char switches[] = "--@(resume|overwrite|share-gpu|no-roofs)";
static const char case_options[] = "--@(set|case|preset|topk|topk-by|kernel)";

/* What one run set out to tune. A run without --shard is shard 0 of 1. */
typedef struct {
    const RunRecord *run;
    int64_t index, count;
    const char *inputs;    /* their names, without folders */
    const char *paths;     /* the same, as they were given */
    const char *selection; /* the options that choose the cases and kernels */
    size_t sweep;          /* equal for the runs that tune the same cases */
    size_t edition;        /* and also have the same text of the sweep, GPU model and toolchain */
} Shard;

typedef VEC(Shard) Shards;

/* The reverse of buf_add_shell_word. */
static StringList split_words(Arena *arena, const char *at) {
    StringList words = {0};
    while (*(at += strspn(at, " ")) != '\0') {
        Buf word = {0};
        for (bool is_quoted = false; *at != '\0' && (is_quoted || *at != ' '); at++) {
            if (*at == '\'') {
                is_quoted = !is_quoted;
            } else if (*at == '\\' && !is_quoted && at[1] != '\0') {
                buf_add_char(&word, *++at);
            } else {
                buf_add_char(&word, *at);
            }
        }
        VEC_PUSH(arena, words, buf_finish(&word, arena));
    }
    return words;
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static const char *join(Arena *arena, const StringList *texts, const char *separator) {
    Buf joined = {0};
    for (size_t i = 0; i < texts->count; i++) {
        buf_printf(&joined, "%s%s", i == 0 ? "" : separator, texts->items[i]);
    }
    return buf_finish(&joined, arena);
}

static void read_fraction(Arena *arena, const char *text, Shard *shard) {
    size_t slash = strcspn(text, "/");
    int64_t index = 0;
    int64_t count = 0;
    if (text[slash] == '/' && parse_int(arena_strndup(arena, text, slash), &index) &&
        parse_int(text + slash + 1, &count) && index >= 0 && index < count) {
        shard->index = index;
        shard->count = count;
    }
}

static Shard read_shard(Arena *arena, const RunRecord *run) {
    Shard shard = {.run = run, .count = 1};
    StringList words = split_words(arena, run->command);
    StringList inputs = {0};
    StringList paths = {0};
    StringList selection = {0};
    bool only_inputs = false;
    for (size_t i = 2; i < words.count; i++) {
        const char *word = words.items[i];
        const char *name = arena_strndup(arena, word, strcspn(word, "="));
        const char *value = word + strlen(name);
        if (only_inputs || word[0] != '-' || word[1] == '\0') {
            VEC_PUSH(arena, inputs, basename(word));
            VEC_PUSH(arena, paths, word);
        } else if (strcmp(word, "--") == 0) {
            only_inputs = true;
        } else if (*value == '=') {
            value++;
        } else if (i + 1 < words.count && fnmatch(switches, word, FNM_EXTMATCH) != 0 &&
                   fnmatch("-[!-][0-9]*", word, 0) != 0) {
            value = words.items[++i];
        }
        if (!only_inputs && strcmp(name, "--shard") == 0) {
            read_fraction(arena, value, &shard);
        } else if (!only_inputs && fnmatch(case_options, name, FNM_EXTMATCH) == 0) {
            VEC_PUSH(arena, selection, arena_printf(arena, " %s %s", name, basename(value)));
        }
    }
    sort_items((void *)selection.items, selection.count, sizeof *selection.items, compare_texts);
    shard.inputs = join(arena, &inputs, " ");
    shard.paths = join(arena, &paths, " ");
    shard.selection = join(arena, &selection, "");
    return shard;
}

/* Of the runs that resume each other on one shard, only the last counts. */
static Shards list_shards(Arena *arena, const Results *results) {
    Shards shards = {ARENA_NEW(arena, Shard, results->runs.count), 0, results->runs.count};
    Map index = {0};
    for (size_t i = 0; i < results->runs.count; i++) {
        const RunRecord *run = &results->runs.items[i];
        if (run->reused != 0 || run->leaders_only != 0) {
            continue;
        }
        Shard shard = read_shard(arena, run);
        const int64_t key[] = {(intptr_t)run->lineage, shard.index, shard.count};
        size_t at = *map_entry(&index, key, sizeof key, shards.count);
        if (at == shards.count) {
            shards.items[shards.count++] = shard;
        } else if (run->attempt > shards.items[at].run->attempt) {
            shards.items[at] = shard;
        }
    }
    map_free(&index);
    return shards;
}

/* Release 0.1.0 did not mark what it merged, but only a merge has several lineages. */
static bool has_merged_shards(const Shards *shards) {
    bool has_shard = false;
    bool is_merge = false;
    for (size_t i = 0; i < shards->count; i++) {
        const RunRecord *run = shards->items[i].run;
        has_shard |= shards->items[i].count > 1;
        is_merge |= run->merged != 0 || run->lineage != shards->items[0].run->lineage;
    }
    return has_shard && is_merge;
}

static const Device *first_device(const Results *results, const RunRecord *run,
                                  const char **model) {
    static const Device unknown = {.compiler = "", .libraries = ""};
    const DeviceRecord *gpu = NULL;
    for (int64_t rank = 0; (gpu = results_find_device(results, run->id, rank)) != NULL; rank++) {
        if (gpu->model[0] != '\0') {
            *model = gpu->model;
            return &gpu->device;
        }
    }
    *model = "";
    return &unknown;
}

/* The text that a run records of a log has only its own shard's cases. So a text tells sweeps apart
 * only if different shards have it. */
static const char *shared_text(const Shards *shards, const Shard *shard) {
    for (size_t i = 0; i < shards->count; i++) {
        const Shard *other = &shards->items[i];
        if (other->run->sweep == shard->run->sweep &&
            (other->index != shard->index || other->count != shard->count)) {
            return shard->run->sweep;
        }
    }
    return NULL;
}

static bool have_same_sweep(const Shard *a, const Shard *b) {
    if (a->run->case_list != b->run->case_list && a->run->case_list[0] != '\0' &&
        b->run->case_list[0] != '\0') {
        return false;
    }
    return ((a->run->sweep == b->run->sweep && a->run->sweep[0] != '\0') ||
            strcmp(a->inputs, b->inputs) == 0) &&
           strcmp(a->selection, b->selection) == 0;
}

static bool is_same_part(const Shard *a, const Shard *b) {
    return a->sweep == b->sweep && a->index == b->index && a->count == b->count;
}

/* Two logs of one name show only in that the same shard has two texts. Their other shards are then
 * told apart by their paths, and under one path by the order in which each shard's texts came. */
static const char **tell_logs_apart(Arena *arena, const Shards *shards) {
    const char **logs = ARENA_NEW(arena, const char *, shards->count);
    bool *has_namesakes = ARENA_NEW(arena, bool, shards->count);
    bool *is_repeat = ARENA_NEW(arena, bool, shards->count);
    for (size_t i = 0; i < shards->count; i++) {
        const Shard *shard = &shards->items[i];
        size_t earlier_texts = 0;
        for (size_t j = 0; j < i && !is_repeat[i]; j++) {
            const Shard *other = &shards->items[j];
            if (!is_same_part(other, shard) || is_repeat[j]) {
                continue;
            }
            is_repeat[i] = other->run->sweep == shard->run->sweep;
            logs[i] = logs[j];
            has_namesakes[shard->sweep] |= !is_repeat[i] && shard->count > 1;
            earlier_texts +=
                other->run->complete != 0 && strcmp(other->paths, shard->paths) == 0 ? 1 : 0;
        }
        if (!is_repeat[i]) {
            logs[i] = arena_printf(arena, "%s %zu", shard->paths, earlier_texts);
        }
    }
    for (size_t i = 0; i < shards->count; i++) {
        logs[i] = has_namesakes[shards->items[i].sweep] ? logs[i] : "";
    }
    return logs;
}

static void find_editions(Arena *arena, const Results *results, const Shards *shards) {
    for (size_t i = 0; i < shards->count; i++) {
        Shard *shard = &shards->items[i];
        size_t first = 0;
        while (!have_same_sweep(&shards->items[first], shard)) {
            first++;
        }
        shard->sweep = first == i ? i : shards->items[first].sweep;
    }
    const char **logs = tell_logs_apart(arena, shards);
    Map editions = {0};
    for (size_t i = 0; i < shards->count; i++) {
        Shard *shard = &shards->items[i];
        const char *model = NULL;
        const Device *device = first_device(results, shard->run, &model);
        const char *text = shared_text(shards, shard);
        const char *key =
            arena_printf(arena, "%zu %p %s\n%s\n%s\n%s", shard->sweep, (const void *)text,
                         text == NULL ? logs[i] : "", model, device->compiler, device->libraries);
        shard->edition = *map_entry_text(&editions, key, i);
    }
    map_free(&editions);
}

static int64_t common_divisor(int64_t a, int64_t b) {
    return b == 0 ? a : common_divisor(b, a % b);
}

static bool share_cases(const Shard *a, const Shard *b) {
    return (a->index - b->index) % common_divisor(a->count, b->count) == 0;
}

/* The jobs of one array may get different GPUs, or be repeated after an upgrade or an edit that
 * keeps the cases. Their editions then complement each other, and count as one. If two have tuned
 * the same cases, the sweep was run twice, and each edition must be whole. */
static void join_editions(const Shards *shards) {
    for (size_t sweep = 0; sweep < shards->count; sweep++) {
        bool is_repeated = shards->items[sweep].sweep != sweep;
        for (size_t i = sweep; i < shards->count && !is_repeated; i++) {
            const Shard *a = &shards->items[i];
            for (size_t j = sweep; j < i && a->sweep == sweep; j++) {
                const Shard *b = &shards->items[j];
                is_repeated |= b->sweep == sweep && a->edition != b->edition &&
                               a->run->complete != 0 && b->run->complete != 0 && share_cases(a, b);
            }
        }
        for (size_t i = sweep; i < shards->count && !is_repeated; i++) {
            if (shards->items[i].sweep == sweep) {
                shards->items[i].edition = sweep;
            }
        }
    }
}

/* Whether finished runs have all of the shard's cases. They may have split the sweep otherwise. */
static bool is_finished(const Shards *splits, const Map *finished, const Shard *shard) {
    for (size_t i = 0; i < splits->count; i++) {
        int64_t count = splits->items[i].count;
        int64_t step = common_divisor(count, shard->count);
        int64_t key[] = {(int64_t)shard->edition, count, shard->index % step};
        while (map_find(finished, key, sizeof key, NULL)) {
            if (count - key[2] <= step) {
                return true;
            }
            key[2] += step;
        }
    }
    return false;
}

static bool was_run_again(const Shards *shards, const Shard *shard) {
    for (size_t i = 0; i < shards->count; i++) {
        const Shard *other = &shards->items[i];
        if (other->edition == shard->edition && other->run->complete != 0 &&
            share_cases(other, shard) && results_compare_runs(other->run, shard->run) > 0) {
            return true;
        }
    }
    return false;
}

static void name_lacking(Arena *arena, const Shards *splits, const Map *finished, Shard shard,
                         StringList *lacking) {
    StringList numbers = {0};
    for (shard.index = 0;
         shard.index < shard.count && shard.index < MAX_CHECKED && numbers.count <= MAX_NAMED;
         shard.index++) {
        if (!is_finished(splits, finished, &shard)) {
            VEC_PUSH(arena, numbers,
                     numbers.count == MAX_NAMED ? "..."
                                                : arena_printf(arena, "%" PRId64, shard.index));
        }
    }
    if (numbers.count > 0) {
        VEC_PUSH(arena, *lacking,
                 arena_printf(arena, "shard%s %s of %" PRId64 " of %s%s (begun %s)",
                              numbers.count == 1 ? "" : "s", join(arena, &numbers, ", "),
                              shard.count, shard.paths, shard.selection, shard.run->started));
    }
}

ShardCheck shards_check(Arena *arena, const Results *results) {
    ShardCheck check = {.is_made_up_for = ARENA_NEW(arena, bool, results->runs.count)};
    Shards shards = list_shards(arena, results);
    if (!has_merged_shards(&shards)) {
        return check;
    }
    find_editions(arena, results, &shards);
    join_editions(&shards);
    Map finished = {0};
    Map split_index = {0};
    Shards splits = {0}; /* one shard for each edition and count */
    for (size_t i = 0; i < shards.count; i++) {
        const Shard *shard = &shards.items[i];
        const int64_t key[] = {(int64_t)shard->edition, shard->count, shard->index};
        if (shard->run->complete != 0) {
            map_entry(&finished, key, sizeof key, 0);
        }
        if (*map_entry(&split_index, key, 2 * sizeof *key, i) == i) {
            VEC_PUSH(arena, splits, *shard);
        }
    }
    for (size_t i = 0; i < splits.count; i++) {
        if (splits.items[i].count > 1) {
            name_lacking(arena, &splits, &finished, splits.items[i], &check.lacking);
        }
    }
    for (size_t i = 0; i < shards.count; i++) {
        const Shard *shard = &shards.items[i];
        check.is_made_up_for[shard->run - results->runs.items] =
            shard->count > 1 && shard->run->complete == 0 && was_run_again(&shards, shard) &&
            is_finished(&splits, &finished, shard);
    }
    map_free(&split_index);
    map_free(&finished);
    return check;
}

const char *shards_describe_lacking(Arena *arena, const Results *results) {
    StringList lacking = shards_check(arena, results).lacking;
    sort_items((void *)lacking.items, lacking.count, sizeof *lacking.items, compare_texts);
    return lacking.count == 0 ? NULL
                              : arena_printf(arena, "lacks %s", join(arena, &lacking, ", and "));
}

void shards_mark_merged(Results *results) {
    Arena arena = {0};
    for (size_t i = 0; i < results->runs.count; i++) {
        RunRecord *run = &results->runs.items[i];
        if (run->reused == 0 && read_shard(&arena, run).count > 1) {
            run->merged = 1;
        }
    }
    arena_free(&arena);
}
