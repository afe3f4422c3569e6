#include "space/external_plan.h"

#include "space/kernel_space.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_POINTS = 100000 };

static const char solution_key[] = "SOLUTION=";

/* What one run of the program is for. */
typedef struct {
    Stage stage;
    const char *solution;
    bool verifies;
} Occasion;

static const Occasion searching = {STAGE_SEARCH, "", false};

static Status bind(Arena *arena, const Outing *outing, Occasion occasion, Bound *bound,
                   Error *error) {
    Bindings *names = ARENA_NEW(arena, Bindings, 1);
    bindings_set(arena, names, "stage", value_text(stage_names[occasion.stage]));
    bindings_set(arena, names, "solution", value_text(occasion.solution));
    bindings_set(arena, names, "verify", value_int(occasion.verifies));
    bindings_set(arena, names, "cache", value_text(outing->cache));
    const Bound *own = space_bound(outing->space, outing->index);
    return bound_make_outside(arena, own->c, own->device, &(Scope){names, &own->scope},
                              outing->kernel, bound, error);
}

static Status add_words(Arena *arena, Evaluator *evaluator, const Words *words, Texts *args,
                        Error *error);

/* A list that is a whole argument becomes one for each item. */
static Status add_word(Arena *arena, Evaluator *evaluator, const Word *word, Texts *args,
                       Error *error) {
    if (word->when != NULL) {
        bool holds = false;
        TRY(expr_read_bool(word->when, &evaluator->slots, &holds, error));
        return holds ? add_words(arena, evaluator, &word->group, args, error) : STATUS_OK;
    }
    const char *arg = "";
    for (size_t i = 0; i < word->pieces.count; i++) {
        const Piece *piece = &word->pieces.at[i];
        Value value = value_text("");
        TRY(piece->expr == NULL ? STATUS_OK
                                : expr_read(piece->expr, &evaluator->slots, &value, error));
        if (value.kind == VALUE_LIST && word->pieces.count == 1 && piece->before[0] == '\0') {
            for (size_t j = 0; j < value.list.count; j++) {
                VEC_PUSH(arena, *args, arena_printf(arena, "%lld", (long long)value.list.at[j]));
            }
            return STATUS_OK;
        }
        Buf text = {0};
        buf_printf(&text, "%s%s", arg, piece->before);
        value_format(&text, value);
        arg = buf_finish(&text, arena);
    }
    VEC_PUSH(arena, *args, arg);
    return STATUS_OK;
}

static Status add_words(Arena *arena, Evaluator *evaluator, const Words *words, Texts *args,
                        Error *error) {
    for (size_t i = 0; i < words->count; i++) {
        TRY(add_word(arena, evaluator, &words->at[i], args, error));
    }
    return STATUS_OK;
}

/* An importer marks what the op has no parameter for as "needs THIS, THAT". Appends the arguments
 * of those features, or is false if the program lacks one. */
static bool find_features(Arena *arena, const Outing *outing, Words *words) {
    static const char start[] = "needs ";
    const OutsideRules *rules = outing->kernel->rules->outside;
    const char *reason = space_bound(outing->space, outing->index)->c->marked_unsupported;
    if (reason == NULL || strncmp(reason, start, strlen(start)) != 0) {
        return reason == NULL;
    }
    char *rest = arena_strdup(arena, reason + strlen(start));
    for (char *name; (name = strsep(&rest, ",")) != NULL;) {
        name += strspn(name, " ");
        size_t at = 0;
        while (at < rules->features.count && strcmp(rules->features.at[at].name, name) != 0) {
            at++;
        }
        if (at == rules->features.count) {
            return false;
        }
        for (size_t i = 0; i < rules->features.at[at].args.count; i++) {
            VEC_PUSH(arena, *words, rules->features.at[at].args.at[i]);
        }
    }
    return true;
}

/* `tolerance` is set only on an occasion that verifies. */
static Status evaluate(Arena *arena, const Outing *outing, size_t point, Occasion occasion,
                       Texts *args, double *tolerance, Error *error) {
    const OutsideRules *rules = outing->kernel->rules->outside;
    Bound bound;
    Evaluator evaluator;
    Words features = {0};
    TRY(bind(arena, outing, occasion, &bound, error));
    if (bound.unused != NULL) {
        return error_at(error, expr_place(outing->kernel->rules->when),
                        "'when' must not depend on the stage");
    }
    evaluator_start_at(&evaluator, &bound, outing->points.at[point]);
    find_features(arena, outing, &features);
    TRY(add_words(arena, &evaluator, &rules->args, args, error));
    TRY(add_words(arena, &evaluator, &features, args, error));
    return occasion.verifies && rules->tolerance != NULL
               ? expr_read_real(rules->tolerance, &evaluator.slots, tolerance, error)
               : STATUS_OK;
}

Status outing_runner(Arena *arena, const Outing *outing, size_t point, Stage stage,
                     const char *solution, Runner *runner, Error *error) {
    *runner = (Runner){.solution = solution};
    Occasion occasion = {stage, solution, false};
    TRY(evaluate(arena, outing, point, occasion, &runner->args, &runner->tolerance, error));
    occasion.verifies = true;
    return stage != STAGE_FINAL ? STATUS_OK
                                : evaluate(arena, outing, point, occasion, &runner->verify_args,
                                           &runner->tolerance, error);
}

static void hash_texts(Hasher *hasher, const Texts *texts) {
    hasher_add_int(hasher, (int64_t)texts->count);
    for (size_t i = 0; i < texts->count; i++) {
        hasher_add_text(hasher, texts->at[i]);
    }
}

/* A stand-in takes the place of the solution. */
static Status hash_stages(const Outing *outing, size_t point, Hasher *hasher, Error *error) {
    Arena scratch = {0};
    Status status = STATUS_OK;
    for (Stage stage = outing->has_baseline ? STAGE_BASELINE : STAGE_SEARCH;
         stage < STAGE_COUNT && status == STATUS_OK; stage++) {
        Runner runner;
        status = outing_runner(&scratch, outing, point, stage, stage > STAGE_SEARCH ? "1" : "",
                               &runner, error);
        hash_texts(hasher, &runner.args);
        hash_texts(hasher, &runner.verify_args);
        hasher_add_text(hasher, arena_printf(&scratch, "%.17g", runner.tolerance));
    }
    arena_free(&scratch);
    return status;
}

Digest outing_digest(const Outing *outing, size_t point) {
    const Outside *outside = outing->kernel->outside;
    Hasher hasher = hasher_start();
    Error ignored;
    hash_stages(outing, point, &hasher, &ignored);
    hash_texts(&hasher, &outside->environment);
    for (PatternKind kind = 0; kind < PATTERN_COUNT; kind++) {
        hasher_add_text(&hasher, outside->patterns[kind].text);
    }
    hasher_add_int(&hasher, (int64_t)(1e3 * outside->unit_us));
    return hasher_finish(&hasher);
}

static Status list_points(Arena *arena, const Bound *bound, Outing *outing, Error *error) {
    Points points = {0};
    Status status = bound_walk(bound, &(Walk){.limit = MOST_POINTS + 1, .out = &points}, error);
    for (size_t i = 0; i < points.count; i++) {
        VEC_PUSH(arena, outing->points, points.at[i]);
    }
    free(points.at);
    TRY(status);
    if (outing->points.count > MOST_POINTS) {
        return error_at(error, bound->c->place, "%s has more than the limit of %d configs",
                        outing->kernel->name, MOST_POINTS);
    }
    outing->unused = outing->points.count == 0 ? "no config meets its constraints" : NULL;
    return STATUS_OK;
}

Status outing_make(Arena *arena, const Space *space, size_t kernel, Outing *outing, Error *error) {
    const Bound *own = space_bound(space, kernel);
    const OutsideRules *rules = own->kernel->rules->outside;
    *outing = (Outing){.space = space,
                       .kernel = own->kernel,
                       .index = kernel,
                       .cache = "cold",
                       .has_baseline = rules->has_baseline,
                       .heeds_cache = rules->heeds_cache};
    if (!find_features(arena, outing, &(Words){0})) {
        outing->unused = own->c->marked_unsupported;
        return STATUS_OK;
    }
    Bound bound;
    TRY(bind(arena, outing, searching, &bound, error));
    outing->unused = bound.unused;
    TRY(outing->unused == NULL ? list_points(arena, &bound, outing, error) : STATUS_OK);
    for (size_t i = 0; i < outing->points.count; i++) {
        Hasher unused = hasher_start();
        Status status = hash_stages(outing, i, &unused, error);
        hasher_finish(&unused);
        TRY(status);
    }
    return STATUS_OK;
}

Status outings_make(Arena *arena, const Case *c, const Device *device, Outings *outings,
                    Error *error) {
    const Space *space = NULL;
    for (size_t i = 0; i < c->kernels.count; i++) {
        if (c->kernels.at[i]->outside == NULL) {
            continue;
        }
        Outing outing;
        TRY(space != NULL ? STATUS_OK : space_make(arena, c, device, &space, error));
        TRY(outing_make(arena, space, i, &outing, error));
        if (outing.unused == NULL) {
            VEC_PUSH(arena, *outings, outing);
        }
    }
    return STATUS_OK;
}

const char *outing_config(Arena *arena, const Outing *outing, size_t point, const char *solution) {
    const char *tunables =
        bound_config(arena, space_bound(outing->space, outing->index), outing->points.at[point]);
    return solution[0] == '\0'
               ? tunables
               : arena_printf(arena, "%s%s%s%s", tunables, tunables[0] == '\0' ? "" : ",",
                              solution_key, solution);
}

const char *outing_split_config(Arena *arena, const char *config, const char **tunables) {
    const char *key = config;
    while ((key = strstr(key, solution_key)) != NULL && key != config && key[-1] != ',') {
        key++;
    }
    if (key == NULL) {
        *tunables = config;
        return "";
    }
    *tunables = arena_strndup(arena, config, key == config ? 0 : (size_t)(key - config - 1));
    return key + strlen(solution_key);
}

static bool has_settings(const Outing *outing, size_t point, const Settings *settings) {
    Arena scratch = {0};
    const char *fenced = arena_printf(&scratch, ",%s,", outing_config(&scratch, outing, point, ""));
    bool has_all = true;
    for (size_t i = 0; i < settings->count; i++) {
        const Setting *setting = &settings->at[i];
        has_all &=
            strstr(fenced, arena_printf(&scratch, ",%s=%s,", setting->name, setting->text)) != NULL;
    }
    arena_free(&scratch);
    return has_all;
}

Status outing_find(const Outing *outing, const char *tunables, size_t *point, Error *error) {
    Arena scratch = {0};
    Settings settings = {0};
    Place place = {"--config", 0};
    Status status = settings_parse(&scratch, tunables, place, &settings, error);
    *point = 0;
    while (*point < outing->points.count && !has_settings(outing, *point, &settings)) {
        ++*point;
    }
    arena_free(&scratch);
    TRY(status);
    return *point < outing->points.count
               ? STATUS_OK
               : error_at(error, place, "no config of %s has %s", outing->kernel->name, tunables);
}
