#include "store/winners.h"

#include "base/files.h"
#include "base/node.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define OWN(member, type) FIELD(Winner, member, #member, type)
#define OF_CASE(member, type) FIELD(Winner, c.member, #member, type)
#define OF_TRIAL(member, type) FIELD(Winner, trial.member, #member, type)
#define MEASURED(member, type) FIELD(Winner, trial.measurement.member, #member, type)

const Field winner_fields[] = {
    FIELD(Winner, c.name, "case", TEXT),
    OF_CASE(op, TEXT),
    OF_CASE(dtype, TEXT),
    FIELD(Winner, trial.model, "device", TEXT),
    OF_TRIAL(kernel, TEXT),
    OF_TRIAL(config, TEXT),
    STATUS_FIELD(Winner, trial.measurement.outcome),
    MEASURED(reason, TEXT),
    MEASURED(time_us, REAL),
    OWN(tflops, REAL),
    OWN(gbps, REAL),
    OWN(basis, TEXT),
    OWN(noise, REAL),
    OWN(baseline_kernel, TEXT),
    OWN(baseline_config, TEXT),
    OWN(baseline_us, REAL),
    OWN(speedup, REAL),
    OWN(ties, TEXT),
    OWN(cache, TEXT),
    OWN(timer, TEXT),
    OF_CASE(count, INT),
    OF_CASE(primary, INT),
    OF_CASE(preset, TEXT),
    OF_CASE(metrics, TEXT),
    OF_CASE(flops, REAL),
    OF_CASE(bytes, REAL),
    OWN(intensity, REAL),
    FIELD(Winner, limit.bound, "bound", TEXT),
    FIELD(Winner, limit.roof_us, "roof_us", REAL),
    OWN(roof_share, REAL),
    OWN(above_roof, INT),
    OWN(left_us, REAL),
    MEASURED(registers, INT),
    MEASURED(shared_bytes, INT),
    MEASURED(spill_bytes, INT),
    OF_TRIAL(geometry, TEXT),
    OF_CASE(params, TEXT),
    OF_TRIAL(run, TEXT),
    OF_TRIAL(rank, INT),
    OWN(host, TEXT),
    OF_TRIAL(case_key, TEXT),
    OF_TRIAL(key, TEXT),
};

const size_t winner_field_count = COUNT_OF(winner_fields);

const char *method_cache(const char *method) {
    const char *slash = strchr(method, '/');
    return slash == NULL ? "" : slash + 1;
}

static void describe_ties(Arena *arena, const Results *results, Winner *winner) {
    Buf text = {0};
    for (size_t i = 0; i < winner->verdict->ties.count; i++) {
        const TrialRecord *tie = &results->trials.at[winner->verdict->ties.at[i]];
        VEC_PUSH(arena, winner->tied, tie);
        buf_printf(&text, "%s%s%s%s", i == 0 ? "" : "; ", tie->kernel,
                   tie->config[0] == '\0' ? "" : " ", tie->config);
    }
    winner->ties = buf_finish(&text, arena);
}

static Winner describe(Arena *arena, const Results *results, const Roofs *roofs,
                       const Verdict *verdict) {
    const TrialRecord *timed = &results->trials.at[verdict->timed];
    const TrialRecord *baseline = verdict->found ? &results->trials.at[verdict->baseline] : NULL;
    const CaseRecord *c = verdict->c;
    const char *basis = verdict->is_final ? "final" : "provisional";
    Winner winner = {.verdict = verdict,
                     .c = *c,
                     .trial = results->trials.at[verdict->winner],
                     .host = results_host_of(results, timed),
                     .basis = verdict->found ? basis : "",
                     .noise = verdict->noise,
                     .tflops = rate_tflops(c, verdict->time_us),
                     .gbps = rate_gbps(c, verdict->time_us),
                     .baseline_kernel = baseline == NULL ? "" : baseline->kernel,
                     .baseline_config = baseline == NULL ? "" : baseline->config,
                     .baseline_us = verdict->baseline_us,
                     .speedup = verdict->baseline_us / verdict->time_us,
                     .intensity = c->bytes > 0 ? c->flops / case_least_bytes(c) : (double)NAN,
                     .limit = roofs_limit(roofs, results, timed)};
    winner.trial.run = timed->run;
    winner.trial.rank = timed->rank;
    winner.trial.measurement.time_us = verdict->time_us;
    winner.roof_share = winner.limit.roof_us / verdict->time_us;
    winner.above_roof = winner.roof_share > 1;
    winner.c.count = c->count < 1 ? 1 : c->count;
    winner.left_us = winner.above_roof != 0
                         ? 0
                         : (double)winner.c.count * (verdict->time_us - winner.limit.roof_us);
    winner.cache = method_cache(timed->method);
    winner.timer = arena_strndup(arena, timed->method, strcspn(timed->method, "/"));
    describe_ties(arena, results, &winner);
    return winner;
}

Winners winners_describe(Arena *arena, const Results *results, const Verdicts *verdicts) {
    Roofs roofs = roofs_best(arena, results);
    Winners winners = {ARENA_NEW(arena, Winner, verdicts->count), verdicts->count, verdicts->count};
    for (size_t i = 0; i < verdicts->count; i++) {
        winners.at[i] = describe(arena, results, &roofs, &verdicts->at[i]);
    }
    return winners;
}

static bool same_case(const Winner *a, const Winner *b) {
    return a->verdict->c == b->verdict->c && a->verdict->model == b->verdict->model;
}

bool winners_share_case(const Winners *winners, size_t index) {
    const Winner *winner = &winners->at[index];
    return (index > 0 && same_case(winner, winner - 1)) ||
           (index + 1 < winners->count && same_case(winner, winner + 1));
}

static void put_text(Buf *out, const char *key, const char *text) {
    if (text[0] != '\0') {
        buf_printf(out, "    %s: ", key);
        node_quote(out, text);
        buf_add_char(out, '\n');
    }
}

/* YAML 1.1 takes an exponent only after a point. */
static void put_number(Buf *out, const char *digits) {
    size_t mantissa = strcspn(digits, "e");
    bool needs_point = digits[mantissa] == 'e' && strchr(digits, '.') == NULL;
    buf_printf(out, "%.*s%s%s", (int)mantissa, digits, needs_point ? ".0" : "", digits + mantissa);
}

static void put_real(Buf *out, const char *key, double number) {
    if (isfinite(number)) {
        char digits[32];
        snprintf(digits, sizeof digits, "%.6g", number);
        buf_printf(out, "    %s: ", key);
        put_number(out, digits);
        buf_add_char(out, '\n');
    }
}

/* A number or a list of integers only where that reads back as the same text. */
static void put_value(Arena *arena, Buf *out, const char *text) {
    Value value = value_real(0);
    Buf again = {0};
    if (strchr(text, 'x') != NULL ? parse_list(arena, text, &value)
                                  : parse_real(text, &value.real)) {
        value_format(&again, value);
    }
    if (again.size == 0 || strcmp(buf_text(&again), text) != 0) {
        node_quote(out, text);
    } else if (value.kind == VALUE_REAL) {
        put_number(out, text);
    } else {
        for (size_t i = 0; i < value.list.count; i++) {
            buf_printf(out, "%s%" PRId64, i == 0 ? "[" : ", ", value.list.at[i]);
        }
        buf_add_char(out, ']');
    }
    buf_free(&again);
}

/* Those that YAML 1.1 reads as a truth or as null, such as the n of every GEMM, need quotes. */
static bool is_plain_key(const char *key) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
    bool truth = false;
    return key[strspn(key, letters)] == '\0' && key[0] > '9' && !parse_bool(key, &truth) &&
           strcasecmp(key, "null") != 0 && strcasecmp(key, "n") != 0 && strcasecmp(key, "y") != 0;
}

static void put_settings(Buf *out, const char *text) {
    Arena arena = {0};
    Settings settings = {0};
    Error unused;
    if (settings_parse(&arena, text, (Place){0}, &settings, &unused) != STATUS_OK) {
        node_quote(out, text);
    } else {
        buf_add_char(out, '{');
        for (size_t i = 0; i < settings.count; i++) {
            buf_add_text(out, i == 0 ? "" : ", ");
            (is_plain_key(settings.at[i].name) ? buf_add_text : node_quote)(out,
                                                                            settings.at[i].name);
            buf_add_text(out, ": ");
            put_value(&arena, out, settings.at[i].text);
        }
        buf_add_char(out, '}');
    }
    arena_free(&arena);
}

static void put_candidate(Buf *out, const char *before, const char *kernel, const char *config) {
    buf_printf(out, "%s{kernel: ", before);
    node_quote(out, kernel);
    buf_add_text(out, ", config: ");
    put_settings(out, config);
    buf_add_text(out, "}\n");
}

static void put_winner(Buf *out, const Winner *winner) {
    put_text(out, "kernel", winner->trial.kernel);
    buf_add_text(out, "    config: ");
    put_settings(out, winner->trial.config);
    buf_add_char(out, '\n');
    put_text(out, "descriptor", winner->trial.descriptor);
    put_text(out, "source", winner->trial.source);
    put_text(out, "geometry", winner->trial.geometry);
    put_real(out, "time_us", winner->trial.measurement.time_us);
    put_text(out, "cache", winner->cache);
    put_text(out, "timer", winner->timer);
    put_candidate(out, "    baseline: ", winner->baseline_kernel, winner->baseline_config);
    put_real(out, "baseline_us", winner->baseline_us);
    put_real(out, "speedup", winner->speedup);
    put_text(out, "bound", isnan(winner->roof_share) ? "" : winner->limit.bound);
    put_real(out, "roof_share", winner->roof_share);
    put_text(out, "basis", winner->basis);
    buf_add_text(out, winner->tied.count == 0 ? "    ties: []\n" : "    ties:\n");
    for (size_t i = 0; i < winner->tied.count; i++) {
        put_candidate(out, "      - ", winner->tied.at[i]->kernel, winner->tied.at[i]->config);
    }
}

static void put_section(Buf *out, const char *name, const Winners *winners, bool found) {
    size_t count = 0;
    buf_printf(out, "%s:", name);
    for (size_t index = 0; index < winners->count; index++) {
        const Winner *winner = &winners->at[index];
        if (winner->verdict->found != found) {
            continue;
        }
        buf_add_text(out, count++ == 0 ? "\n  - case: " : "  - case: ");
        node_quote(out, winner->c.name);
        buf_add_char(out, '\n');
        put_text(out, "op", winner->c.op);
        put_text(out, "device", winner->trial.model);
        buf_add_text(out, "    params: ");
        put_settings(out, winner->c.params);
        buf_add_char(out, '\n');
        if (found) {
            put_winner(out, winner);
        } else {
            put_text(out, "status", outcome_names[winner->trial.measurement.outcome]);
            put_text(out, "reason", winner->trial.measurement.reason);
        }
    }
    buf_add_text(out, count == 0 ? " []\n" : "");
}

Status winners_write(const char *path, const Winners *winners, Error *error) {
    Buf text = {0};
    buf_printf(&text, "format_version: %d\n", FORMAT_VERSION);
    put_section(&text, "winners", winners, true);
    put_section(&text, "unsolved", winners, false);
    Status status = file_replace(path, text.data, text.size, error);
    buf_free(&text);
    return status;
}
