#include "store/ranking_wire.h"

#include "results/schema.h"

static const Field times[] = {
    FIELD(Ranking, time_us, "time_us", REAL),
    FIELD(Ranking, noise, "noise", REAL),
    FIELD(Ranking, best_burst_us, "best_burst_us", REAL),
    FIELD(Ranking, baseline_us, "baseline_us", REAL),
};

/* Without its samples and its log, which are large and are no part of a winner's description. */
static void put_trial(Buf *out, const Results *results, size_t position) {
    const Schema *schema = &schemas[RECORD_TRIAL];
    TrialRecord trial = results->trials.items[position];
    trial.measurement.samples_us.count = 0;
    trial.measurement.log = "";
    fields_write(out, schema->fields, schema->field_count, &trial);
}

static size_t get_trial(WireReader *in, Results *results) {
    const Schema *schema = &schemas[RECORD_TRIAL];
    Arena scratch = {0};
    TrialRecord trial = {0};
    fields_read(in, &scratch, schema->fields, schema->field_count, &trial);
    size_t position = results_add(results, RECORD_TRIAL, &trial);
    arena_free(&scratch);
    return position;
}

void rankings_put(Buf *out, const Results *results, const Rankings *rankings) {
    wire_put_size(out, rankings->count);
    for (size_t r = 0; r < rankings->count; r++) {
        const Ranking *ranking = &rankings->items[r];
        wire_put_int(out, ranking->found);
        wire_put_int(out, ranking->is_final);
        fields_write(out, times, COUNT_OF(times), ranking);
        put_trial(out, results, ranking->winner);
        put_trial(out, results, ranking->timed);
        if (ranking->found) {
            put_trial(out, results, ranking->baseline);
        }
        wire_put_size(out, ranking->ties.count);
        for (size_t i = 0; i < ranking->ties.count; i++) {
            put_trial(out, results, ranking->ties.items[i]);
        }
    }
}

void rankings_get(WireReader *in, Arena *arena, Results *results, Rankings *rankings) {
    for (size_t left = wire_get_count(in); left > 0 && !in->damaged; left--) {
        Ranking ranking = {.found = wire_get_int(in) != 0};
        ranking.is_final = wire_get_int(in) != 0;
        fields_read(in, arena, times, COUNT_OF(times), &ranking);
        ranking.winner = get_trial(in, results);
        ranking.timed = get_trial(in, results);
        ranking.baseline = ranking.found ? get_trial(in, results) : NO_TRIAL;
        for (size_t ties = wire_get_count(in); ties > 0; ties--) {
            VEC_PUSH(arena, ranking.ties, get_trial(in, results));
        }
        const TrialRecord *winner = &results->trials.items[ranking.winner];
        ranking.c = results_find_case(results, winner->case_key);
        ranking.model = winner->model;
        VEC_PUSH(arena, *rankings, ranking);
    }
}
