/* MIOpen's user databases, for MIOPEN_USER_DB_PATH. The find database tells MIOpen which solver to
 * run, and the performance database with which parameters. File names and keys come from the
 * trials' configs (worker/libraries/miopen/miopen.h), as the library itself wrote them. */
#include "export/export.h"

#include <math.h>
#include <string.h>

static const char kernel[] = "miopen";
/* MIOpen runs the solver with the least time, so one that tied with the winner is put behind it. */
static const double behind_winner = 1.001;

/* A case's trials of MIOpen, and where its record goes. */
typedef struct {
    const Ranking *group;
    const char *db;
    const char *key;
} Layer;

typedef struct {
    const char *name;
    Buf find, perf;
} Database;

typedef struct {
    Export *job;
    VEC(Layer) layers;
    VEC(Database) databases;
    Map exported; /* by database and key */
} Merge;

static const TrialRecord *trial_at(const Export *job, size_t position) {
    return &job->results->trials.items[position];
}

static bool is_miopen(const TrialRecord *trial) {
    return trial->superseded == 0 && strcmp(trial->kernel, kernel) == 0;
}

/* "" if the config lacks it. */
static const char *setting(Arena *arena, const TrialRecord *trial, const char *name) {
    Bindings config = trial_config(arena, trial);
    const Value *value = bindings_find(&config, name);
    return value == NULL ? "" : value_to_text(arena, *value);
}

static const char *solver_of(Arena *arena, const TrialRecord *trial) {
    const char *solution = setting(arena, trial, "SOLUTION");
    return arena_strndup(arena, solution, strcspn(solution, ":"));
}

/* Solvers and their parameters belong to one build, and so do the files' names. */
static Status check_one_build(const Export *job, Error *error) {
    const char *build = NULL;
    for (size_t i = 0; i < job->rankings.count; i++) {
        const Ranking *group = &job->rankings.items[i];
        for (size_t j = 0; j < group->records.count && export_wants(job, group); j++) {
            const TrialRecord *trial = trial_at(job, group->records.items[j]);
            if (!is_miopen(trial) || trial->measurement.outcome != OUTCOME_OK) {
                continue;
            }
            if (build != NULL && strcmp(build, trial->source) != 0) {
                return error_set(error, STATUS_BAD_INPUT,
                                 "the results mix the library's builds '%s' and '%s', whose "
                                 "databases differ; export each run on its own",
                                 build, trial->source);
            }
            build = trial->source;
        }
    }
    return build != NULL
               ? STATUS_OK
               : error_set(error, STATUS_FAILED,
                           "this format needs trials of the kernel miopen, and the results have "
                           "none that passed; run with --kernel miopen, or see report --failures");
}

/* The pick's config has the file's name and the key, whether or not the pick passed. */
static Layer locate(const Export *job, const Ranking *group) {
    for (size_t i = 0; i < group->records.count; i++) {
        const TrialRecord *trial = trial_at(job, group->records.items[i]);
        if (is_miopen(trial) && trial_is_library_pick(trial)) {
            return (Layer){group, setting(job->arena, trial, "DB"),
                           setting(job->arena, trial, "KEY")};
        }
    }
    return (Layer){group, "", ""};
}

/* Cases that differ only in their inputs' values are one problem to MIOpen. */
static bool was_wrong_in_twin(const Merge *merge, const Layer *layer, const TrialRecord *trial) {
    Export *job = merge->job;
    for (size_t i = 0; i < merge->layers.count; i++) {
        const Layer *twin = &merge->layers.items[i];
        bool is_twin =
            twin != layer && strcmp(twin->key, layer->key) == 0 && strcmp(twin->db, layer->db) == 0;
        for (size_t j = 0; is_twin && j < twin->group->records.count; j++) {
            const TrialRecord *other = trial_at(job, twin->group->records.items[j]);
            if (is_miopen(other) && other->measurement.outcome == OUTCOME_WRONG &&
                strcmp(setting(job->arena, other, "SOLUTION"),
                       setting(job->arena, trial, "SOLUTION")) == 0) {
                return true;
            }
        }
    }
    return false;
}

/* One solver's candidates: with MIOpen's parameters, and with those of searches. */
static Ranking judge_solver(const Export *job, const Layer *layer, const char *solver) {
    TrialList own = {0};
    for (size_t i = 0; i < layer->group->records.count; i++) {
        size_t position = layer->group->records.items[i];
        const TrialRecord *trial = trial_at(job, position);
        if (is_miopen(trial) && strcmp(solver_of(job->arena, trial), solver) == 0) {
            VEC_PUSH(job->arena, own, position);
        }
    }
    return ranking_judge(job->arena, job->results, &own, kernel);
}

static void start_entry(Buf *line, const char *key) {
    if (line->size == 0) {
        buf_printf(line, "%s=", key);
    } else {
        buf_add_char(line, ';');
    }
}

static void add_solver(Arena *arena, const Layer *layer, const TrialRecord *trial, double time_us,
                       Database *lines) {
    start_entry(&lines->find, layer->key);
    buf_printf(&lines->find, "%s:%.6g,%s,miopenConvolution%s", solver_of(arena, trial),
               time_us / 1000, setting(arena, trial, "WORKSPACE"), setting(arena, trial, "ALGO"));
    const char *solution = setting(arena, trial, "SOLUTION");
    if (strchr(solution, ':') != NULL) {
        start_entry(&lines->perf, setting(arena, trial, "KEY"));
        buf_add_text(&lines->perf, solution);
    }
}

/* The other solvers serve a caller whose workspace is too small for the winner. */
static void add_other_solvers(const Merge *merge, const Layer *layer, const Ranking *best,
                              Database *lines) {
    Export *job = merge->job;
    Map seen = {0};
    map_intern(&seen, solver_of(job->arena, trial_at(job, best->winner)));
    for (size_t i = 0; i < layer->group->records.count; i++) {
        const TrialRecord *trial = trial_at(job, layer->group->records.items[i]);
        const char *solver = is_miopen(trial) ? solver_of(job->arena, trial) : NULL;
        if (solver == NULL || map_find_text(&seen, solver, NULL)) {
            continue;
        }
        map_intern(&seen, solver);
        Ranking own = judge_solver(job, layer, solver);
        if (own.found && !was_wrong_in_twin(merge, layer, trial_at(job, own.winner))) {
            add_solver(job->arena, layer, trial_at(job, own.winner),
                       fmax(own.time_us, behind_winner * best->time_us), lines);
        }
    }
    map_free(&seen);
}

static Database *database_named(Merge *merge, const char *name) {
    for (size_t i = 0; i < merge->databases.count; i++) {
        if (strcmp(merge->databases.items[i].name, name) == 0) {
            return &merge->databases.items[i];
        }
    }
    VEC_PUSH(merge->job->arena, merge->databases, (Database){.name = name});
    return &merge->databases.items[merge->databases.count - 1];
}

static void move_line(Buf *file, Buf *line) {
    if (line->size > 0) {
        buf_printf(file, "%s\n", buf_text(line));
    }
    buf_free(line);
}

static const char *find_obstacle(const Merge *merge, const Layer *layer, const Ranking *best) {
    if (!best->found) {
        return "it has no verified solver of miopen";
    }
    if (!best->is_final) {
        return "its fastest solver has not been verified in a final; resume the run";
    }
    if (layer->key[0] == '\0' || layer->db[0] == '\0' || strchr(layer->db, '/') != NULL) {
        return "the results lack MIOpen's own pick, which holds the problem's key";
    }
    if (was_wrong_in_twin(merge, layer, trial_at(merge->job, best->winner))) {
        return "its fastest solver was wrong in another case that has the same key";
    }
    return NULL;
}

/* MIOpen's own pick is written too, if it is the best: the record spares the job its Find. */
static void add_layer(Merge *merge, const Layer *layer) {
    Export *job = merge->job;
    Ranking best = ranking_judge(job->arena, job->results, &layer->group->records, kernel);
    const char *obstacle = find_obstacle(merge, layer, &best);
    if (obstacle != NULL) {
        export_omit(layer->group, obstacle);
        return;
    }
    const char *place = arena_printf(job->arena, "%s %s", layer->db, layer->key);
    if (map_find_text(&merge->exported, place, NULL)) {
        export_omit(layer->group, "an earlier case has the same key, and its record serves both");
        return;
    }
    map_intern(&merge->exported, place);
    Database lines = {0};
    add_solver(job->arena, layer, trial_at(job, best.winner), best.time_us, &lines);
    add_other_solvers(merge, layer, &best, &lines);
    Database *database = database_named(merge, layer->db);
    move_line(&database->find, &lines.find);
    move_line(&database->perf, &lines.perf);
}

Status export_miopen(Export *job, Error *error) {
    TRY(check_one_build(job, error));
    Merge merge = {.job = job};
    for (size_t i = 0; i < job->rankings.count; i++) {
        const Ranking *group = &job->rankings.items[i];
        if (strcmp(group->c->op, op_conv.name) == 0 &&
            trial_program(trial_at(job, group->winner))[0] == '\0') {
            VEC_PUSH(job->arena, merge.layers, locate(job, group));
        }
    }
    for (size_t i = 0; i < merge.layers.count; i++) {
        if (export_wants(job, merge.layers.items[i].group)) {
            add_layer(&merge, &merge.layers.items[i]);
        }
    }
    /* An empty file of parameters replaces those of an earlier export, which would still apply. */
    for (size_t i = 0; i < merge.databases.count; i++) {
        Database *database = &merge.databases.items[i];
        export_add_file(job, arena_printf(job->arena, "%s.ufdb.txt", database->name),
                        &database->find);
        export_add_file(job, arena_printf(job->arena, "%s.udb.txt", database->name),
                        &database->perf);
    }
    map_free(&merge.exported);
    return STATUS_OK;
}
