#include "report/effects.h"

#include <math.h>
#include <string.h>

/* One candidate, as one tunable sees it. */
typedef struct {
    const char *value;
    const char *rest; /* all that a candidate must share with it to be its pair */
    double time_us;
} Sighting;

typedef struct {
    const char *name;
    VEC(Sighting) sightings; /* fastest first */
} Tunable;

typedef VEC(Tunable) Tunables;

/* PICK only says where a library's heuristic ranked a candidate. */
static StringList list_settings(Arena *arena, const TrialRecord *trial, StringList *names) {
    Bindings config = trial_config(arena, trial);
    StringList values = {0};
    for (size_t i = 0; i < config.count; i++) {
        if (strcmp(config.items[i].name, "PICK") != 0) {
            VEC_PUSH(arena, *names, config.items[i].name);
            VEC_PUSH(arena, values, value_to_text(arena, config.items[i].value));
        }
    }
    return values;
}

static void add_sightings(Arena *arena, Tunables *tunables, Map *index,
                          const RankedCandidate *ranked) {
    StringList names = {0};
    StringList values = list_settings(arena, ranked->trial, &names);
    for (size_t i = 0; i < values.count; i++) {
        Buf rest = {0};
        for (size_t j = 0; j < values.count; j++) {
            buf_add_text(&rest, names.items[j]);
            buf_add_char(&rest, '=');
            buf_add_text(&rest, j == i ? "" : values.items[j]);
            buf_add_char(&rest, ',');
        }
        size_t at = *map_entry_text(index, names.items[i], tunables->count);
        if (at == tunables->count) {
            VEC_PUSH(arena, *tunables, (Tunable){.name = names.items[i]});
        }
        VEC_PUSH(arena, tunables->items[at].sightings,
                 (Sighting){values.items[i], buf_finish(&rest, arena), ranked->time_us});
    }
}

static TunableEffect weigh(Arena *arena, const Tunable *tunable) {
    const Sighting *sightings = tunable->sightings.items;
    TunableEffect weighed = {.name = tunable->name, .effect = NAN};
    weighed.values.items = ARENA_NEW(arena, ValueEffect, tunable->sightings.count);
    Map by_value = {0};
    Map fastest_by_rest = {0};
    Map seen = {0};
    for (size_t i = 0; i < tunable->sightings.count; i++) {
        const Sighting *own = &sightings[i];
        size_t at = *map_entry_text(&by_value, own->value, weighed.values.count);
        if (at == weighed.values.count) {
            weighed.values.items[weighed.values.count++] =
                (ValueEffect){own->value, own->time_us, NAN};
        }
        size_t fastest = *map_entry_text(&fastest_by_rest, own->rest, i);
        const size_t config[] = {at, fastest};
        bool is_repeat = *map_entry(&seen, config, sizeof config, i) != i;
        if (fastest == i || is_repeat) {
            continue;
        }
        ValueEffect *value = &weighed.values.items[at];
        double held = value->best_us / sightings[0].time_us;
        value->charge = fmax(value->charge, fmin(held, own->time_us / sightings[fastest].time_us));
        ValueEffect *rival =
            &weighed.values.items[*map_entry_text(&by_value, sightings[fastest].value, 0)];
        rival->charge = fmax(rival->charge, 1);
        weighed.effect = fmax(weighed.effect, value->charge);
    }
    map_free(&seen);
    map_free(&fastest_by_rest);
    map_free(&by_value);
    return weighed;
}

TunableEffects effects_find(Arena *arena, const RankedCandidates *sorted,
                            const TrialRecord *winner) {
    Tunables tunables = {0};
    VEC_PUSH(arena, tunables, (Tunable){.name = "kernel"});
    Map index = {0};
    for (size_t i = 0; i < sorted->count; i++) {
        const RankedCandidate *ranked = &sorted->items[i];
        VEC_PUSH(arena, tunables.items[0].sightings,
                 (Sighting){ranked->trial->kernel, "", ranked->time_us});
        if (ranked->trial->kernel == winner->kernel) {
            add_sightings(arena, &tunables, &index, ranked);
        }
    }
    map_free(&index);
    TunableEffects effects = {0};
    for (size_t i = 0; i < tunables.count; i++) {
        TunableEffect weighed = weigh(arena, &tunables.items[i]);
        if (weighed.values.count > 1) {
            VEC_PUSH(arena, effects, weighed);
        }
    }
    return effects;
}
