#include "report/totals.h"

#include <math.h>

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
    }
    return list;
}
