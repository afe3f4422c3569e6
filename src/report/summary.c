#include "report/summary.h"

#include "ranking/leaderboard.h"
#include "report/prose.h"
#include "report/sheets.h"

#include <math.h>
#include <string.h>

enum { MAX_TO_GAIN = 5 };

/* Above this many FLOPs per byte people think in TFLOP/s, and below it in GB/s. */
static const double dense_intensity = 16;

static void add_up(Totals *totals) {
    double log_speedups = 0;
    double roof_us = 0;
    double roofed_us = 0;
    totals->cases = (int64_t)totals->winners.count;
    for (size_t i = 0; i < totals->winners.count; i++) {
        const Winner *winner = totals->winners.items[i];
        if (!winner->ranking->found) {
            continue;
        }
        double calls = (double)winner->c.count;
        totals->solved++;
        totals->over_first_candidate += trial_is_library_pick(&winner->baseline) ? 0 : 1;
        totals->over_wrong_pick += trial_was_only_timed(&winner->baseline) ? 1 : 0;
        totals->above_roof += winner->above_roof;
        totals->time_us += calls * winner->ranking->time_us;
        totals->baseline_us += calls * winner->baseline_us;
        log_speedups += winner->speedup > 0 ? log(winner->speedup) : 0;
        if (!isnan(winner->roof_share)) {
            roof_us += calls * winner->limit.roof_us;
            roofed_us += calls * winner->ranking->time_us;
        }
    }
    totals->geomean_speedup = exp(log_speedups / (double)totals->solved);
    totals->roof_share = roofed_us > 0 ? roof_us / roofed_us : (double)NAN;
}

static const char *describe_baselines(Arena *arena, const Totals *totals) {
    Buf text = {0};
    if (totals->over_first_candidate > 0 && totals->over_first_candidate == totals->solved) {
        buf_add_text(&text, "There is no library baseline, so the speed-up is only over the first "
                            "candidate.");
    } else if (totals->over_first_candidate > 0) {
        buf_printf(&text,
                   "There is no library baseline for %s (*), so there the speed-up is only over "
                   "the first candidate.",
                   prose_count(arena, (size_t)totals->over_first_candidate, "case"));
    }
    if (totals->over_wrong_pick > 0) {
        buf_printf(&text,
                   "%sIn %s (!), the baseline is the library's first pick, which is wrong: it "
                   "misses the tolerance.",
                   text.size == 0 ? "" : " ",
                   prose_count(arena, (size_t)totals->over_wrong_pick, "case"));
    }
    return buf_finish(&text, arena);
}

/* "812 us", "1.25 ms" or "3.10 s". */
static const char *duration(Arena *arena, double time_us) {
    static const char *const units[] = {"us", "ms", "s"};
    double number = time_us;
    size_t unit = 0;
    for (; number >= 1000 && unit + 1 < COUNT_OF(units); unit++) {
        number /= 1000;
    }
    int decimals = number >= 10 ? 1 : 2;
    return arena_printf(arena, "%.*f %s", number >= 100 ? 0 : decimals, number, units[unit]);
}

/* The convolutions of one direction, added up. */
static Totals select_direction(Arena *arena, const Totals *all, const char *direction) {
    Totals part = {0};
    for (size_t i = 0; i < all->winners.count; i++) {
        const CaseRecord *c = &all->winners.items[i]->c;
        const Value *own = bindings_find(&c->params.values, "direction");
        if (strcmp(c->op, "conv") == 0 && own != NULL && value_equal(*own, value_text(direction))) {
            VEC_PUSH(arena, part.winners, all->winners.items[i]);
        }
    }
    add_up(&part);
    return part;
}

static const char *describe_directions(Arena *arena, const Totals *totals) {
    static const char *const directions[] = {"fwd", "bwd", "wrw"};
    Buf text = {0};
    size_t listed = 0;
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        Totals part = select_direction(arena, totals, directions[i]);
        if (part.cases == 0) {
            continue;
        }
        buf_printf(&text, "%s %s ", listed++ == 0 ? "Convolutions by direction:" : ",",
                   directions[i]);
        if (part.solved == 0) {
            buf_add_text(&text, "has no winner");
            continue;
        }
        buf_printf(&text, "%s (%.2fx", duration(arena, part.time_us),
                   part.baseline_us / part.time_us);
        if (part.solved < part.cases) {
            buf_printf(&text, ", %zu of %zu cases", (size_t)part.solved, (size_t)part.cases);
        }
        buf_add_char(&text, ')');
    }
    const char *note = buf_finish(&text, arena);
    return listed > 1 ? note : "";
}

static void gather(Arena *arena, TotalsList *list, const Winners *winners, const char *group,
                   bool of_programs) {
    Map index = {0};
    for (size_t i = 0; i < winners->count; i++) {
        const Winner *winner = &winners->items[i];
        const char *program = trial_program(&winner->trial);
        if (winner->group != group || (program[0] != '\0') != of_programs) {
            continue;
        }
        const char *key[] = {winner->trial.model, of_programs ? program : NULL};
        size_t at = *map_entry(&index, (const void *)key, sizeof key, list->count);
        if (at == list->count) {
            VEC_PUSH(arena, *list,
                     (Totals){.group = group, .model = winner->trial.model, .program = program});
        }
        VEC_PUSH(arena, list->items[at].winners, winner);
    }
    map_free(&index);
}

TotalsList totals_list(Arena *arena, const Winners *winners) {
    TotalsList list = {ARENA_NEW(arena, Totals, 1), 0, 1};
    Map groups = {0};
    for (size_t i = 0; i < winners->count; i++) {
        const char *group = winners->items[i].group;
        if (*map_entry(&groups, (const void *)&group, sizeof group, i) == i) {
            gather(arena, &list, winners, group, false);
            gather(arena, &list, winners, group, true);
        }
    }
    map_free(&groups);
    for (size_t i = 0; i < list.count; i++) {
        add_up(&list.items[i]);
        list.items[i].baseline_note = describe_baselines(arena, &list.items[i]);
        list.items[i].direction_note = describe_directions(arena, &list.items[i]);
    }
    return list;
}

/* One GPU model's part of the report. */
typedef struct {
    Arena *arena;
    FILE *out;
    Format format;
    Totals totals;
} SummaryPart;

static const char *describe_method(const SummaryPart *part) {
    const char *program = part->totals.program;
    if (program[0] != '\0') {
        return arena_printf(part->arena, ", timed by %s itself", program);
    }
    const Winner *first = NULL;
    const char *load = NULL;
    for (size_t i = 0; i < part->totals.winners.count; i++) {
        const Winner *winner = part->totals.winners.items[i];
        if (!winner->ranking->found) {
            continue;
        }
        first = first == NULL ? winner : first;
        if (strcmp(first->cache, winner->cache) != 0) {
            return ", timed by more than one method";
        }
        load =
            load == NULL || strcmp(load, winner->load) == 0 ? winner->load : "burst and sustained";
    }
    if (first == NULL || first->cache[0] == '\0') {
        return "";
    }
    return arena_printf(part->arena, ", %s cache, %s load", first->cache, load);
}

static void print_totals(const SummaryPart *part) {
    const Totals *totals = &part->totals;
    prose_heading(part->out, part->format,
                  arena_printf(part->arena, "%s: winners for %zu of %s%s", totals->model,
                               (size_t)totals->solved,
                               prose_count(part->arena, totals->winners.count, "case"),
                               describe_method(part)));
    if (totals->solved > 0) {
        Buf text = {0};
        buf_printf(&text, "Total by call count: %s, %.2fx over the baseline's %s (geomean %.2fx)",
                   duration(part->arena, totals->time_us), totals->baseline_us / totals->time_us,
                   duration(part->arena, totals->baseline_us), totals->geomean_speedup);
        if (!isnan(totals->roof_share)) {
            double percent = 100 * totals->roof_share;
            buf_printf(&text, ", %s%.0f%% of the roof", percent < 1 ? "under " : "",
                       fmax(percent, 1));
        }
        prose_paragraph(part->out, part->format, buf_finish(&text, part->arena));
    }
    if (totals->direction_note[0] != '\0') {
        prose_paragraph(part->out, part->format, totals->direction_note);
    }
    if (totals->baseline_note[0] != '\0') {
        prose_paragraph(part->out, part->format, totals->baseline_note);
    }
    fputs(part->format == FORMAT_TABLE ? "\n" : "", part->out);
}

static const char *describe_winner(Arena *arena, const Winner *winner) {
    const TrialRecord *trial = &winner->trial;
    const char *reason = trial->measurement.reason;
    if (!winner->ranking->found) {
        return arena_printf(arena, "none, %s%s%s", outcome_names[trial->measurement.outcome],
                            reason[0] == '\0' ? "" : ": ", reason);
    }
    Buf text = {0};
    buf_add_text(&text, trial_candidate(arena, trial));
    if (winner->tied.count > 0) {
        buf_printf(&text, " (%s)", prose_count(arena, winner->tied.count, "tie"));
    }
    buf_add_text(&text, winner->ranking->is_final ? "" : " (provisional)");
    return buf_finish(&text, arena);
}

/* With the marks that describe_baselines explains. */
static const char *speedup_unit(const Totals *totals, const Winner *winner) {
    if (trial_was_only_timed(&winner->baseline)) {
        return "x!";
    }
    bool is_exception =
        totals->over_first_candidate < totals->solved && !trial_is_library_pick(&winner->baseline);
    return is_exception ? "x*" : "x";
}

static void add_roof_cells(Table *table, const Winner *winner) {
    table_fixed(table, 100 * winner->roof_share, 0, winner->above_roof != 0 ? "%!" : "%");
    table_text(table, isnan(winner->roof_share) ? "" : winner->limit.bound);
}

static Table *start_table(const SummaryPart *part, const char *const *columns, size_t count) {
    Table *table = table_start(part->out, part->format, columns, count);
    table_fit(table, prose_width(part->out));
    return table;
}

static void print_winners(const SummaryPart *part) {
    bool has_roofs = !isnan(part->totals.roof_share);
    bool shows_tflops = false;
    bool shows_gbps = false;
    for (size_t i = 0; i < part->totals.winners.count; i++) {
        const CaseRecord *c = &part->totals.winners.items[i]->c;
        bool is_dense = c->flops > dense_intensity * fmax(case_least_bytes(c), 0);
        shows_tflops |= is_dense;
        shows_gbps |= !is_dense && c->bytes > 0;
    }
    shows_gbps &= !shows_tflops || !has_roofs || part->format == FORMAT_MD;
    const char *names[] = {"case",    "time_us", "tflops", "gbps",
                           "speedup", "roof",    "bound",  "winner"};
    const bool shown[] = {true, true, shows_tflops, shows_gbps, true, has_roofs, has_roofs, true};
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (shown[i]) {
            names[count++] = names[i];
        }
    }
    Table *table = start_table(part, names, count);
    for (size_t i = 0; i < part->totals.winners.count; i++) {
        const Winner *winner = part->totals.winners.items[i];
        table_text(table, winner->c.name);
        table_real(table, winner->trial.measurement.time_us);
        if (shows_tflops) {
            table_real(table, winner->tflops);
        }
        if (shows_gbps) {
            table_real(table, winner->gbps);
        }
        table_fixed(table, winner->speedup, 2, speedup_unit(&part->totals, winner));
        if (has_roofs) {
            add_roof_cells(table, winner);
        }
        table_text(table, describe_winner(part->arena, winner));
    }
    table_finish(table);
}

/* A benchmark file's own figures, beside the bytes that the rates are made from. */
static void print_metrics(const SummaryPart *part) {
    static const char *const columns[] = {"case", "bytes", "metrics"};
    Table *table = NULL;
    for (size_t i = 0; i < part->totals.winners.count; i++) {
        const CaseRecord *c = &part->totals.winners.items[i]->c;
        if (c->metrics.text[0] == '\0') {
            continue;
        }
        if (table == NULL) {
            fputc('\n', part->out);
            table = start_table(part, columns, COUNT_OF(columns));
        }
        table_text(table, c->name);
        table_fixed(table, c->bytes, 0, "");
        table_text(table, c->metrics.text);
    }
    if (table != NULL) {
        table_finish(table);
    }
}

static int compare_left(const void *a, const void *b) {
    const Winner *x = *(const Winner *const *)a;
    const Winner *y = *(const Winner *const *)b;
    double gap = fmax(y->left_us, 0) - fmax(x->left_us, 0);
    return gap != 0 ? ORDER(gap, 0) : ORDER(x, y);
}

static void print_most_to_gain(const SummaryPart *part) {
    static const char *const columns[] = {"case", "count", "time_us", "roof", "bound", "left_us"};
    sort_items((void *)part->totals.winners.items, part->totals.winners.count,
               sizeof(const Winner *), compare_left);
    if (part->totals.solved < 2 || !(part->totals.winners.items[0]->left_us > 0)) {
        return;
    }
    fputc('\n', part->out);
    prose_paragraph(part->out, part->format, "Most time left to gain, over all calls:");
    Table *table = start_table(part, columns, COUNT_OF(columns));
    for (size_t i = 0; i < part->totals.winners.count && i < MAX_TO_GAIN; i++) {
        const Winner *winner = part->totals.winners.items[i];
        if (winner->left_us > 0) {
            table_text(table, winner->c.name);
            table_int(table, winner->c.count);
            table_real(table, winner->trial.measurement.time_us);
            add_roof_cells(table, winner);
            table_real(table, winner->left_us);
        }
    }
    table_finish(table);
}

static void print_part(const SummaryPart *part) {
    print_totals(part);
    print_winners(part);
    if (part->totals.above_roof > 0) {
        fputc('\n', part->out);
        prose_paragraph(part->out, part->format,
                        "! Above the roof: the roof was measured too low, or the case needs fewer "
                        "bytes or FLOPs than counted.");
    }
    print_metrics(part);
    print_most_to_gain(part);
}

void summary_print(FILE *out, Format format, const Winners *winners, const char *grouping) {
    Arena arena = {0};
    TotalsList list = totals_list(&arena, winners);
    for (size_t i = 0; i < list.count; i++) {
        const char *group = list.items[i].group;
        fputs(i == 0 ? "" : "\n", out);
        if (grouping != NULL && (i == 0 || group != list.items[i - 1].group)) {
            prose_heading(
                out, format,
                arena_printf(&arena, "%s %s", grouping, group[0] == '\0' ? "(none)" : group));
        }
        print_part(&(SummaryPart){&arena, out, format, list.items[i]});
    }
    arena_free(&arena);
}

void summary_print_winners(FILE *out, Format format, const Winners *winners) {
    if (format == FORMAT_TABLE || format == FORMAT_MD) {
        summary_print(out, format, winners, NULL);
        return;
    }
    Arena arena = {0};
    Sheet sheet = sheets_of_winners(&arena, winners, NULL);
    sheet_print_all(&arena, out, format, &sheet, 0);
    arena_free(&arena);
}

void summary_print_counts(FILE *out, const size_t counts[OUTCOME_COUNT]) {
    size_t total = 0;
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        total += counts[outcome];
    }
    fprintf(out, "%zu trial%s", total, total == 1 ? "" : "s");
    const char *separator = ": ";
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        if (counts[outcome] > 0) {
            fprintf(out, "%s%zu %s", separator, counts[outcome], outcome_names[outcome]);
            separator = ", ";
        }
    }
    fputc('\n', out);
}

void summary_print_statuses(FILE *out, const Results *results) {
    size_t counts[OUTCOME_COUNT] = {0};
    leaderboard_count_outcomes(results, counts);
    summary_print_counts(out, counts);
}
