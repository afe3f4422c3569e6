/* How often the truly fastest candidate wins under noise, and what the heats cost, in a simulation.
 * Usage: noise [RUNS]. Each row is that many runs, with different seeds. */
#include "../support/noisy_run.h"

#define FLAT .cases = 30, .candidates = 256, .gap = 0.05
#define WIDE .cases = 30, .candidates = 128, .gap = 0.05, .spread = 1
#define QUIET .cases = 120, .candidates = 64, .gap = 0.001, .spread = 0.1

static const struct {
    const char *name;
    Scenario scenario;
} rows[] = {
    {"255 equals, no noise", {FLAT}},
    {"255 equals, 1 % noise", {FLAT, .noise = 0.01}},
    {"255 equals, 2 % noise", {FLAT, .noise = 0.02}},
    {"255 equals, 5 % noise", {FLAT, .noise = 0.05}},
    {"255 equals, 2 % noise in every fifth case", {FLAT, .noise = 0.02, .noisy_every = 5}},
    {"255 equals, 2 % noise, one GPU 30 % slow", {FLAT, .noise = 0.02, .slow_gpu = 0.3}},
    {"255 equals, 1 % noise, spells in 10 %", {FLAT, .noise = 0.01, .spell_rate = 0.1}},
    {"wide field, 2 % noise", {WIDE, .noise = 0.02}},
    {"wide field, spells in 10 % and the best",
     {WIDE, .noise = 0.005, .spell_rate = 0.1, .best_has_spell = true}},
    {"20 within 3 %, 0.3 % noise", {QUIET, .noise = 0.003}},
    {"20 within 3 %, 0.7 % noise", {QUIET, .noise = 0.007}},
    {"20 within 3 %, 1 % noise", {QUIET, .noise = 0.01}},
};

int main(int argc, char **argv) {
    size_t runs = argc > 1 ? strtoul(argv[1], NULL, 10) : 10;
    printf("%-42s %5s %9s %26s %16s\n", "scenario", "ranks", "best wins", "heat entrants per trial",
           "finals per case");
    for (size_t i = 0; i < 2 * COUNT_OF(rows); i++) {
        Scenario scenario = rows[i / 2].scenario;
        scenario.ranks = i % 2 == 0 ? 1 : 16;
        Tally total = {0};
        for (scenario.seed = 1; scenario.seed <= runs; scenario.seed++) {
            Tally tally = simulate_run(scenario);
            total.wins += tally.wins;
            total.trials += tally.trials;
            total.heat_entrants += tally.heat_entrants;
            total.finals += tally.finals;
        }
        double cases = (double)(runs * scenario.cases);
        printf("%-42s %5zu ", rows[i / 2].name, scenario.ranks);
        /* Candidates that are as close as these tie. */
        if (scenario.gap < 0.01) {
            printf("%9s", "");
        } else {
            printf("%7.1f %%", 100 * (double)total.wins / cases);
        }
        printf(" %26.3f %16.2f\n", (double)total.heat_entrants / (double)total.trials,
               (double)total.finals / cases);
    }
    return 0;
}
