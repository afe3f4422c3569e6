/* A template with one GPU's problems filled in. All that is not set here passes through. */
#include "tensile/tensile.h"
#include "util/yaml_writer.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ENQUEUES = 20, WARMUPS = 20 };

typedef VEC(YamlNode) Nodes;

typedef struct {
    const char *type;
    TensileSpace space;
    Nodes sizes;
    Nodes bias_types;
} TensileProblem;

typedef VEC(TensileProblem) Problems;

static Status check_group(const YamlNode *group, Error *error) {
    const YamlNode *forks = NULL;
    const YamlNode *finals = NULL;
    TRY(yaml_expect(group, YAML_MAP, error));
    TRY(yaml_require(group, "ForkParameters", &forks, error));
    TRY(yaml_expect(forks, YAML_LIST, error));
    TRY(yaml_require(group, "BenchmarkFinalParameters", &finals, error));
    if (finals->kind != YAML_LIST || finals->count == 0 ||
        yaml_find(&finals->items[0], "ProblemSizes") == NULL) {
        return error_at(error, finals->loc,
                        "BenchmarkFinalParameters must be a list that starts with ProblemSizes");
    }
    for (size_t i = 0; i < forks->count; i++) {
        if (yaml_find(&forks->items[i], "MatrixInstruction") != NULL) {
            return STATUS_OK;
        }
    }
    notice("%s:%d: ForkParameters has no MatrixInstruction, so none are filled in", forks->loc.file,
           forks->loc.line);
    return STATUS_OK;
}

Status tensile_check_template(const YamlNode *root, Error *error) {
    const YamlNode *problems = NULL;
    TRY(yaml_expect(root, YAML_MAP, error));
    TRY(yaml_require(root, "BenchmarkProblems", &problems, error));
    if (problems->kind != YAML_LIST || problems->count == 0) {
        return error_at(error, problems->loc, "BenchmarkProblems must be a list of problems");
    }
    for (size_t i = 0; i < problems->count; i++) {
        const YamlNode *problem = &problems->items[i];
        if (problem->kind != YAML_LIST || problem->count < 2) {
            return error_at(error, problem->loc,
                            "a problem is a list of a problem type and its parameters");
        }
        for (size_t j = 1; j < problem->count; j++) {
            TRY(check_group(&problem->items[j], error));
        }
    }
    return STATUS_OK;
}

static YamlNode yaml_plain(const char *text) {
    return (YamlNode){.kind = YAML_SCALAR, .text = text};
}

static YamlNode yaml_integer(Arena *arena, int64_t integer) {
    return yaml_plain(arena_printf(arena, "%" PRId64, integer));
}

static YamlNode yaml_list(Nodes items) {
    return (YamlNode){.kind = YAML_LIST, .items = items.items, .count = items.count};
}

static YamlNode yaml_integers(Arena *arena, const int64_t *integers, size_t count) {
    Nodes items = {ARENA_NEW(arena, YamlNode, count), count, count};
    for (size_t i = 0; i < count; i++) {
        items.items[i] = yaml_integer(arena, integers[i]);
    }
    return yaml_list(items);
}

/* For a piece of YAML that the program itself holds, and that is therefore valid. */
static YamlNode yaml_fragment(Arena *arena, const char *yaml) {
    const YamlNode *node = NULL;
    Error error;
    if (yaml_parse(arena, "built-in YAML", yaml, &node, &error) != STATUS_OK) {
        notice("%s", error.text);
        abort();
    }
    return *node;
}

/* A copy of the map with the key set, in its place or at the end. A node that is no map counts as
 * empty. */
static YamlNode yaml_with(Arena *arena, const YamlNode *map, const char *key, YamlNode value) {
    size_t count = map != NULL && map->kind == YAML_MAP ? map->count : 0;
    YamlNode *items = ARENA_NEW(arena, YamlNode, count + 1);
    size_t position = count;
    for (size_t i = 0; i < count; i++) {
        items[i] = map->items[i];
        position = &map->items[i] == yaml_find(map, key) ? i : position;
    }
    items[position] = value;
    items[position].key = key;
    return (YamlNode){
        .kind = YAML_MAP, .items = items, .count = position == count ? count + 1 : count};
}

static YamlNode instruction_node(Arena *arena, const MatrixInstruction *instruction) {
    const Mfma *mfma = instruction->mfma;
    const int *tiles = instruction->tiles;
    const int *waves = instruction->waves;
    const int64_t numbers[] = {mfma->m,  mfma->n,  mfma->k,  mfma->blocks, instruction->block_m,
                               tiles[0], tiles[1], waves[0], waves[1]};
    return yaml_integers(arena, numbers, COUNT_OF(numbers));
}

static YamlNode plain_instructions(Arena *arena, const TensileSpace *space) {
    Nodes items = {0};
    for (size_t i = 0; i < space->instructions[TILE_PLAIN].count; i++) {
        VEC_PUSH(arena, items, instruction_node(arena, &space->instructions[TILE_PLAIN].items[i]));
    }
    return yaml_list(items);
}

/* Each skinny tile is tried with three cache policies for one operand. */
static YamlNode grouped_instructions(Arena *arena, const TensileSpace *space) {
    static const char *const policies[] = {"0", "4", "7"};
    Nodes items = {0};
    for (size_t shape = 0; shape < TILE_SHAPE_COUNT; shape++) {
        const char *policy_key = shape == TILE_TALL ? "NonTemporalB" : "NonTemporalA";
        for (size_t i = 0; i < space->instructions[shape].count; i++) {
            YamlNode item =
                yaml_with(arena, NULL, "MatrixInstruction",
                          instruction_node(arena, &space->instructions[shape].items[i]));
            if (shape == TILE_PLAIN) {
                VEC_PUSH(arena, items, item);
                continue;
            }
            for (size_t j = 0; j < COUNT_OF(policies); j++) {
                VEC_PUSH(arena, items,
                         yaml_with(arena, &item, policy_key, yaml_plain(policies[j])));
            }
        }
    }
    Nodes groups = {0};
    VEC_PUSH(arena, groups, yaml_list(items));
    return yaml_list(groups);
}

static YamlNode splits(Arena *arena, const TensileSpace *space, int64_t most) {
    Nodes items = {0};
    for (int64_t split = 1; split <= most; split++) {
        if (space->has_split[split]) {
            VEC_PUSH(arena, items, yaml_integer(arena, split));
        }
    }
    return yaml_list(items);
}

static YamlNode fill_fork(Arena *arena, YamlNode fork, const TensileSpace *space,
                          const TensileOptions *options) {
    static const char *const keys[] = {"WorkGroupMappingXCC", "WorkGroupMappingXCCGroup"};
    const int64_t values[] = {options->chiplets, options->compute_units};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (yaml_find(&fork, keys[i]) != NULL) {
            fork = yaml_with(arena, &fork, keys[i], yaml_integers(arena, &values[i], 1));
        }
    }
    if (yaml_find(&fork, "GlobalSplitU") != NULL) {
        fork =
            yaml_with(arena, &fork, "GlobalSplitU", splits(arena, space, options->compute_units));
    }
    if (yaml_find(&fork, "MatrixInstruction") == NULL) {
        return fork;
    }
    return space->instructions[TILE_TALL].count + space->instructions[TILE_WIDE].count > 0
               ? yaml_with(arena, NULL, "Groups", grouped_instructions(arena, space))
               : yaml_with(arena, &fork, "MatrixInstruction", plain_instructions(arena, space));
}

static YamlNode fill_finals(Arena *arena, const YamlNode *finals, const TensileProblem *problem) {
    bool has_bias = problem->bias_types.count > 0;
    Nodes items = {0};
    VEC_PUSH(arena, items,
             yaml_with(arena, &finals->items[0], "ProblemSizes", yaml_list(problem->sizes)));
    for (size_t i = 1; i < finals->count; i++) {
        if (!has_bias || yaml_find(&finals->items[i], "BiasTypeArgs") == NULL) {
            VEC_PUSH(arena, items, finals->items[i]);
        }
    }
    if (has_bias) {
        VEC_PUSH(arena, items,
                 yaml_with(arena, NULL, "BiasTypeArgs", yaml_list(problem->bias_types)));
    }
    return yaml_list(items);
}

static YamlNode fill_problem(Arena *arena, const YamlNode *model, const TensileProblem *problem,
                             const TensileOptions *options) {
    Nodes parts = {0};
    VEC_PUSH(arena, parts, yaml_fragment(arena, problem->type));
    for (size_t i = 1; i < model->count; i++) {
        const YamlNode *forks = yaml_find(&model->items[i], "ForkParameters");
        Nodes filled = {0};
        for (size_t j = 0; j < forks->count; j++) {
            VEC_PUSH(arena, filled, fill_fork(arena, forks->items[j], &problem->space, options));
        }
        YamlNode group = yaml_with(arena, &model->items[i], "ForkParameters", yaml_list(filled));
        YamlNode finals =
            fill_finals(arena, yaml_find(&group, "BenchmarkFinalParameters"), problem);
        VEC_PUSH(arena, parts, yaml_with(arena, &group, "BenchmarkFinalParameters", finals));
    }
    return yaml_list(parts);
}

static void add_bias_types(Arena *arena, Nodes *known, const StringList *more) {
    for (size_t i = 0; i < more->count; i++) {
        size_t at = 0;
        while (at < known->count && strcmp(known->items[at].text, more->items[i]) != 0) {
            at++;
        }
        if (at == known->count) {
            VEC_PUSH(arena, *known, yaml_plain(more->items[i]));
        }
    }
}

/* A problem type takes its place with the first of its sizes that has a candidate. */
static bool add_gemm(Arena *arena, Problems *problems, const TensileGemm *gemm,
                     const TensileOptions *options) {
    TensileProblem fresh = {.type = gemm->type};
    TensileProblem *problem = &fresh;
    for (size_t i = 0; i < problems->count; i++) {
        problem = problems->items[i].type == gemm->type ? &problems->items[i] : problem;
    }
    if (!tensile_space_add(arena, &problem->space, gemm, options)) {
        notice("left out the size [%" PRId64 ", %" PRId64 ", %" PRId64 ", %" PRId64
               "]: no tile fits it; raise --num_stages or MAX_MT",
               gemm->m, gemm->n, gemm->batch, gemm->k);
        return false;
    }
    const int64_t size[] = {gemm->m, gemm->n, gemm->batch, gemm->k};
    VEC_PUSH(arena, problem->sizes,
             yaml_with(arena, NULL, "Exact", yaml_integers(arena, size, COUNT_OF(size))));
    add_bias_types(arena, &problem->bias_types, &gemm->bias_types);
    if (problem == &fresh) {
        VEC_PUSH(arena, *problems, fresh);
    }
    return true;
}

static YamlNode fill_globals(Arena *arena, const YamlNode *root, double least_flops,
                             const TensileOptions *options) {
    YamlNode map = yaml_with(arena, yaml_find(root, "GlobalParameters"), "EnqueuesPerSync",
                             yaml_integer(arena, ENQUEUES));
    map = yaml_with(arena, &map, "MaxEnqueuesPerSync", yaml_integer(arena, options->iterations));
    map = yaml_with(arena, &map, "NumWarmups", yaml_integer(arena, WARMUPS));
    return yaml_with(arena, &map, "MinFlopsPerSync",
                     yaml_plain(arena_printf(arena, "%.0f", nearbyint(least_flops))));
}

static YamlNode fill_logic(Arena *arena, const YamlNode *root, const TensileOptions *options) {
    const TensileTarget *target = options->target;
    YamlNode map = yaml_with(arena, yaml_find(root, "LibraryLogic"), "ScheduleName",
                             yaml_plain(target->schedule));
    map = yaml_with(arena, &map, "DeviceNames", yaml_fragment(arena, target->devices));
    YamlNode name = yaml_with(arena, NULL, "Architecture", yaml_plain(target->arch));
    name = yaml_with(arena, &name, "CUCount", yaml_integer(arena, options->compute_units));
    map = yaml_with(arena, &map, "ArchitectureName", name);
    return yaml_with(arena, &map, "LibraryType",
                     yaml_plain(options->is_grid ? "GridBased" : "Equality"));
}

bool tensile_write_config(const YamlNode *root, const TensileGemms *gemms,
                          const TensileOptions *options, Buf *out) {
    Arena arena = {0};
    Problems problems = {0};
    double sums[4] = {0};
    for (size_t i = 0; i < gemms->count; i++) {
        const TensileGemm *gemm = &gemms->items[i];
        const int64_t sizes[] = {gemm->m, gemm->n, gemm->batch, gemm->k};
        bool added = add_gemm(&arena, &problems, gemm, options);
        for (size_t j = 0; added && j < COUNT_OF(sums); j++) {
            sums[j] += (double)sizes[j];
        }
    }
    /* An odd formula, kept so that timings compare with those of the script's configs. */
    double least_flops = (double)(ENQUEUES + options->iterations) / 2;
    for (size_t j = 0; j < COUNT_OF(sums); j++) {
        least_flops *= sums[j] / (double)gemms->count;
    }
    const YamlNode *models = yaml_find(root, "BenchmarkProblems");
    Nodes filled = {0};
    for (size_t i = 0; i < problems.count; i++) {
        const YamlNode *model = &models->items[i < models->count ? i : 0];
        VEC_PUSH(&arena, filled, fill_problem(&arena, model, &problems.items[i], options));
    }
    YamlNode config = yaml_with(&arena, root, "BenchmarkProblems", yaml_list(filled));
    config = yaml_with(&arena, &config, "GlobalParameters",
                       fill_globals(&arena, root, least_flops, options));
    config = yaml_with(&arena, &config, "LibraryLogic", fill_logic(&arena, root, options));
    YamlWriter *writer = yaml_start(out);
    yaml_put_node(writer, NULL, &config);
    yaml_finish(writer);
    arena_free(&arena);
    return problems.count > 0;
}
