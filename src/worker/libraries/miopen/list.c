/* Lists MIOpen's solvers for a case, and searches one solver's parameters. */
#include "util/host.h"
#include "util/timeout_clock.h"
#include "worker/libraries/miopen/miopen.h"
#include "worker/libraries/rocm.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Ids are handed out in order, and ROCm 7.2 has under 200. */
enum { MAX_SOLVERS = 1024 };

/* A rank allows a list or a search 600 s in all. */
static const double list_limit_s = 570;
static const double pick_limit_s = 300;
static const double default_search_s = 120;
static const double max_search_s = 240;
static const double search_start_s = 60;

typedef VEC(uint64_t) Solvers;

static int algorithm_of(uint64_t id) {
    int algorithm = miopenConvolutionAlgoDirect;
    miopen.miopenGetSolverIdConvAlgorithm(id, &algorithm);
    return algorithm;
}

/* MIOpen refuses a whole find record that names an algorithm which the direction lacks, such as FFT
 * in wrw. A solver of that algorithm does not apply, so any other name will do for it. */
static const char *name_algorithm(const MiopenConv *conv, uint64_t id) {
    const char *const *names = conv->direction->algorithms;
    size_t algorithm = (size_t)algorithm_of(id);
    bool is_known = algorithm < MIOPEN_ALGORITHMS && names[algorithm] != NULL;
    return names[is_known ? algorithm : miopenConvolutionAlgoDirect];
}

static void add_solver(Arena *arena, Solvers *solvers, uint64_t id) {
    for (size_t i = 0; i < solvers->count; i++) {
        if (solvers->items[i] == id) {
            return;
        }
    }
    VEC_PUSH(arena, *solvers, id);
}

/* Adds those of the find database's record that apply, or without one, MIOpen's guesses. */
static Status add_suggested(Arena *arena, const MiopenConv *conv, Solvers *solvers, Error *error) {
    MiopenSolution *found = ARENA_NEW(arena, MiopenSolution, MAX_SOLVERS);
    size_t count = 0;
    TRY(miopen_check(
        (*conv->direction->get_solutions)(CONV_ARGUMENTS(conv), MAX_SOLVERS, &count, found),
        error));
    for (size_t i = 0; i < count; i++) {
        add_solver(arena, solvers, found[i].solution_id);
    }
    return STATUS_OK;
}

/* No call says whether a solver applies, and Find would compile and run them all. But MIOpen checks
 * each solver of a find record before it suggests it, so it is given a record that names them all.
 */
static Status add_applicable(Arena *arena, const MiopenConv *conv, MiopenRecord record,
                             Solvers *solvers, Error *error) {
    Buf entries = {0};
    for (uint64_t id = 1; id < MAX_SOLVERS; id++) {
        const char *name = miopen_solver_name(arena, id);
        if (name != NULL) {
            buf_printf(&entries, "%s%s:%" PRIu64 ",0,miopenConvolution%s",
                       entries.size > 0 ? ";" : "", name, id, name_algorithm(conv, id));
        }
    }
    record.entries = buf_finish(&entries, arena);
    TRY(miopen_database_set(MIOPEN_FIND_DB, &record, error));
    Status status = add_suggested(arena, conv, solvers, error);
    TRY(miopen_database_set(MIOPEN_FIND_DB, NULL, error));
    return status;
}

/* The end of a config. `entry` is the solver's name, with any parameters. */
static Status describe_solver(Arena *arena, const MiopenConv *conv, uint64_t id, const char *entry,
                              const char **text, Error *error) {
    size_t bytes = 0;
    TRY(miopen_check((*conv->direction->get_workspace)(CONV_ARGUMENTS(conv), id, &bytes), error));
    *text = arena_printf(arena, "ALGO=%s,WORKSPACE=%zu,SOLUTION=%s", name_algorithm(conv, id),
                         bytes, entry);
    return STATUS_OK;
}

/* Only a search tells for certain, but these never have parameters. */
static bool may_have_parameters(Arena *arena, uint64_t id) {
    int algorithm = algorithm_of(id);
    return algorithm != miopenConvolutionAlgoGEMM && algorithm != miopenConvolutionAlgoFFT &&
           strstr(miopen_solver_name(arena, id), "Naive") == NULL;
}

/* The pick is Find's, as frameworks call it. Find writes no record, and so shows no key, if the
 * system's database has one, or if one of its solvers fails. It then runs again with one of
 * `guesses` at a time. If it had failed, the first guess that runs is the pick. */
static Status find_pick(Arena *arena, const Problem *problem, const Solvers *guesses,
                        FindResult *pick, Error *error) {
    double deadline_s = timeout_clock_s() + list_limit_s;
    (void)miopen_find(arena, problem, (FindJob){0, false, pick_limit_s}, pick, error);
    for (size_t i = 0; i < guesses->count && (pick->solver == 0 || pick->find.db == NULL); i++) {
        double half_left_s = floor((deadline_s - timeout_clock_s()) / 2);
        FindResult found;
        if (miopen_find(arena, problem, (FindJob){guesses->items[i], false, half_left_s}, &found,
                        error) == STATUS_OK) {
            pick->solver = pick->solver == 0 ? found.solver : pick->solver;
            pick->find = found.find;
            error_set(error, STATUS_UNSUPPORTED, "MIOpen wrote no find database");
        }
    }
    return pick->solver != 0 && pick->find.db != NULL ? STATUS_OK : STATUS_UNSUPPORTED;
}

static Status list_solvers(Arena *arena, const Problem *problem, const MiopenConv *conv,
                           StringList *configs, Error *error) {
    Solvers guesses = {0};
    (void)add_suggested(arena, conv, &guesses, &(Error){0});
    size_t suggested = guesses.count;
    add_solver(arena, &guesses, miopen_solver_id(conv->direction->naive_solver));
    FindResult pick;
    TRY(find_pick(arena, problem, &guesses, &pick, error));
    Solvers solvers = {0};
    add_solver(arena, &solvers, pick.solver);
    for (size_t i = 0; i < suggested; i++) {
        add_solver(arena, &solvers, guesses.items[i]);
    }
    TRY(add_applicable(arena, conv, pick.find, &solvers, error));
    for (size_t i = 0; i < solvers.count; i++) {
        uint64_t id = solvers.items[i];
        const char *config = NULL;
        TRY(describe_solver(arena, conv, id, miopen_solver_name(arena, id), &config, error));
        if (i == 0) {
            config =
                arena_printf(arena, "PICK=0,DB=%s,KEY=%s,%s", pick.find.db, pick.find.key, config);
        }
        VEC_PUSH(arena, *configs, config);
    }
    for (size_t i = 0; i < solvers.count; i++) {
        if (may_have_parameters(arena, solvers.items[i])) {
            VEC_PUSH(arena, *configs, arena_printf(arena, "SEARCH=%" PRIu64, solvers.items[i]));
        }
    }
    return STATUS_OK;
}

Status miopen_list(Arena *arena, const Problem *problem, void *const *buffers, StringList *configs,
                   Error *error) {
    (void)buffers;
    TRY(miopen_databases_open(error));
    MiopenConv conv;
    Status status = miopen_conv_open(problem, &conv, error);
    if (status == STATUS_OK) {
        status = list_solvers(arena, problem, &conv, configs, error);
    }
    miopen_conv_close(&conv);
    return status;
}

/* Find would run kernels, so this is the choice of immediate mode, which follows any earlier Find.
 */
Status miopen_pick(Arena *arena, const Problem *problem, void *const *buffers, const char **config,
                   Error *error) {
    (void)buffers;
    MiopenConv conv;
    Solvers suggested = {0};
    Status status = miopen_conv_open(problem, &conv, error);
    if (status == STATUS_OK) {
        status = add_suggested(arena, &conv, &suggested, error);
    }
    const char *name = suggested.count > 0 ? miopen_solver_name(arena, suggested.items[0]) : NULL;
    if (status == STATUS_OK) {
        status = name == NULL
                     ? error_set(error, STATUS_UNSUPPORTED, "it has no solver for the case")
                     : describe_solver(arena, &conv, suggested.items[0], name, config, error);
    }
    miopen_conv_close(&conv);
    return status;
}

/* MIOpen compiles no further parameters after this time, and then times those that it has. Some
 * solvers search in their own way and ignore it, so the helper has a limit too. */
static double bound_search_s(Arena *arena) {
    const char *variable = "MIOPEN_TUNING_TIME_MS_MAX";
    double given_ms = 0;
    bool is_given = parse_real(host_variable(variable), &given_ms) && given_ms > 0;
    double search_s = is_given ? fmin(given_ms / 1000, max_search_s) : default_search_s;
    setenv(variable, arena_printf(arena, "%.0f", ceil(1000 * search_s)), 1);
    return search_start_s + 2 * search_s;
}

static Status search_solver(Arena *arena, const Problem *problem, const MiopenConv *conv,
                            uint64_t id, StringList *configs, Error *error) {
    const char *name = miopen_solver_name(arena, id);
    if (name == NULL) {
        return error_set(error, STATUS_UNSUPPORTED, "it has no solver %" PRIu64, id);
    }
    FindResult found;
    Error cause;
    Status status =
        miopen_find(arena, problem, (FindJob){id, true, bound_search_s(arena)}, &found, &cause);
    if (found.perf.db == NULL) {
        return status == STATUS_OK ? status : error_set(error, status, "%s: %s", name, cause.text);
    }
    const char *config = NULL;
    TRY(describe_solver(arena, conv, id, found.perf.entries, &config, error));
    VEC_PUSH(arena, *configs,
             arena_printf(arena, "SEARCH=%" PRIu64 ",DB=%s,KEY=%s,%s", id, found.perf.db,
                          found.perf.key, config));
    return STATUS_OK;
}

Status miopen_search(Arena *arena, const Problem *problem, const char *search, StringList *configs,
                     Error *error) {
    int64_t id = 0;
    TRY(rocm_read_config(search, "SEARCH", 1, MAX_SOLVERS, &id, error));
    TRY(miopen_databases_open(error));
    MiopenConv conv;
    Status status = miopen_conv_open(problem, &conv, error);
    if (status == STATUS_OK) {
        status = search_solver(arena, problem, &conv, (uint64_t)id, configs, error);
    }
    miopen_conv_close(&conv);
    return status;
}
