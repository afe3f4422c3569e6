/* A template with one GPU's problems filled in. All that is not set here passes through. */
#include "tensile/tensile.h"
#include "util/yaml_writer.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ENQUEUES = 20, WARMUPS = 20 };

typedef VEC(Node) Nodes;

typedef struct {
    const char *type;
    TensileSpace space;
    Nodes sizes;
    Texts bias_types;
} TensileProblem;

typedef VEC(TensileProblem) Problems;

static Status check_group(const Node *group, Error *error) {
    const Node *forks = NULL;
    const Node *finals = NULL;
    TRY(node_expect(group, NODE_MAP, error));
    TRY(node_require(group, "ForkParameters", &forks, error));
    TRY(node_expect(forks, NODE_LIST, error));
    TRY(node_require(group, "BenchmarkFinalParameters", &finals, error));
    if (finals->kind != NODE_LIST || finals->count == 0 ||
        node_find(&finals->items[0], "ProblemSizes") == NULL) {
        return error_at(error, finals->place,
                        "BenchmarkFinalParameters must be a list that starts with ProblemSizes");
    }
    for (size_t i = 0; i < forks->count; i++) {
        if (node_find(&forks->items[i], "MatrixInstruction") != NULL) {
            return STATUS_OK;
        }
    }
    notice("%s:%d: ForkParameters has no MatrixInstruction, so none are filled in",
           forks->place.file, forks->place.line);
    return STATUS_OK;
}

Status tensile_check_template(const Node *root, Error *error) {
    const Node *problems = NULL;
    TRY(node_expect(root, NODE_MAP, error));
    TRY(node_require(root, "BenchmarkProblems", &problems, error));
    if (problems->kind != NODE_LIST || problems->count == 0) {
        return error_at(error, problems->place, "BenchmarkProblems must be a list of problems");
    }
    for (size_t i = 0; i < problems->count; i++) {
        const Node *problem = &problems->items[i];
        if (problem->kind != NODE_LIST || problem->count < 2) {
            return error_at(error, problem->place,
                            "a problem is a list of a problem type and its parameters");
        }
        for (size_t j = 1; j < problem->count; j++) {
            TRY(check_group(&problem->items[j], error));
        }
    }
    return STATUS_OK;
}

static Node yaml_plain(const char *text) {
    return (Node){.kind = NODE_SCALAR, .text = text};
}

static Node yaml_integer(Arena *arena, int64_t integer) {
    return yaml_plain(arena_printf(arena, "%" PRId64, integer));
}

static Node yaml_list(const Node *items, size_t count) {
    return (Node){.kind = NODE_LIST, .items = items, .count = count};
}

static Node yaml_integers(Arena *arena, const int64_t *integers, size_t count) {
    Node *items = ARENA_NEW(arena, Node, count);
    for (size_t i = 0; i < count; i++) {
        items[i] = yaml_integer(arena, integers[i]);
    }
    return yaml_list(items, count);
}

/* For a piece of YAML that the program itself holds, and that is therefore valid. */
static Node yaml_fragment(Arena *arena, const char *yaml) {
    const Node *node = NULL;
    Error error;
    if (node_parse(arena, "built-in YAML", yaml, &node, &error) != STATUS_OK) {
        notice("%s", error.text);
        abort();
    }
    return *node;
}

/* A copy of the map with the key set, in its place or at the end. A node that is no map counts as
 * empty. */
static Node yaml_with(Arena *arena, const Node *map, const char *key, Node value) {
    size_t count = map != NULL && map->kind == NODE_MAP ? map->count : 0;
    Node *items = ARENA_NEW(arena, Node, count + 1);
    size_t position = count;
    for (size_t i = 0; i < count; i++) {
        items[i] = map->items[i];
        position = &map->items[i] == node_find(map, key) ? i : position;
    }
    items[position] = value;
    items[position].key = key;
    return (Node){.kind = NODE_MAP, .items = items, .count = position == count ? count + 1 : count};
}

static Node instruction_node(Arena *arena, const MatrixInstruction *instruction) {
    const Mfma *mfma = instruction->mfma;
    const int *tiles = instruction->tiles;
    const int *waves = instruction->waves;
    const int64_t numbers[] = {mfma->m,  mfma->n,  mfma->k,  mfma->blocks, instruction->block_m,
                               tiles[0], tiles[1], waves[0], waves[1]};
    return yaml_integers(arena, numbers, COUNT_OF(numbers));
}

static Node plain_instructions(Arena *arena, const TensileSpace *space) {
    Nodes items = {0};
    for (size_t i = 0; i < space->instructions[TILE_PLAIN].count; i++) {
        VEC_PUSH(arena, items, instruction_node(arena, &space->instructions[TILE_PLAIN].at[i]));
    }
    return yaml_list(items.at, items.count);
}

/* Each skinny tile is tried with three cache policies for one operand. */
static Node grouped_instructions(Arena *arena, const TensileSpace *space) {
    static const char *const policies[] = {"0", "4", "7"};
    Nodes items = {0};
    for (size_t shape = 0; shape < TILE_SHAPE_COUNT; shape++) {
        const char *policy_key = shape == TILE_TALL ? "NonTemporalB" : "NonTemporalA";
        for (size_t i = 0; i < space->instructions[shape].count; i++) {
            Node item = yaml_with(arena, NULL, "MatrixInstruction",
                                  instruction_node(arena, &space->instructions[shape].at[i]));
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
    Node group = yaml_list(items.at, items.count);
    return yaml_list(arena_copy(arena, &group, 1, sizeof group), 1);
}

static Node splits(Arena *arena, const TensileSpace *space, int64_t most) {
    Nodes items = {0};
    for (int64_t split = 1; split <= most; split++) {
        if (space->has_split[split]) {
            VEC_PUSH(arena, items, yaml_integer(arena, split));
        }
    }
    return yaml_list(items.at, items.count);
}

static Node fill_fork(Arena *arena, Node fork, const TensileSpace *space,
                      const TensileOptions *options) {
    static const char *const keys[] = {"WorkGroupMappingXCC", "WorkGroupMappingXCCGroup"};
    const int64_t values[] = {options->chiplets, options->compute_units};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (node_find(&fork, keys[i]) != NULL) {
            fork = yaml_with(arena, &fork, keys[i], yaml_integers(arena, &values[i], 1));
        }
    }
    if (node_find(&fork, "GlobalSplitU") != NULL) {
        fork =
            yaml_with(arena, &fork, "GlobalSplitU", splits(arena, space, options->compute_units));
    }
    if (node_find(&fork, "MatrixInstruction") == NULL) {
        return fork;
    }
    return space->instructions[TILE_TALL].count + space->instructions[TILE_WIDE].count > 0
               ? yaml_with(arena, NULL, "Groups", grouped_instructions(arena, space))
               : yaml_with(arena, &fork, "MatrixInstruction", plain_instructions(arena, space));
}

static Node fill_finals(Arena *arena, const Node *finals, const TensileProblem *problem) {
    bool has_bias = problem->bias_types.count > 0;
    Nodes items = {0};
    VEC_PUSH(arena, items,
             yaml_with(arena, &finals->items[0], "ProblemSizes",
                       yaml_list(problem->sizes.at, problem->sizes.count)));
    for (size_t i = 1; i < finals->count; i++) {
        if (!has_bias || node_find(&finals->items[i], "BiasTypeArgs") == NULL) {
            VEC_PUSH(arena, items, finals->items[i]);
        }
    }
    if (has_bias) {
        Nodes types = {0};
        for (size_t i = 0; i < problem->bias_types.count; i++) {
            VEC_PUSH(arena, types, yaml_plain(problem->bias_types.at[i]));
        }
        VEC_PUSH(arena, items,
                 yaml_with(arena, NULL, "BiasTypeArgs", yaml_list(types.at, types.count)));
    }
    return yaml_list(items.at, items.count);
}

static Node fill_problem(Arena *arena, const Node *model, const TensileProblem *problem,
                         const TensileOptions *options) {
    Node *parts = ARENA_NEW(arena, Node, model->count);
    parts[0] = yaml_fragment(arena, problem->type);
    for (size_t i = 1; i < model->count; i++) {
        const Node *group = &model->items[i];
        const Node *forks = node_find(group, "ForkParameters");
        Node *filled = ARENA_NEW(arena, Node, forks->count);
        for (size_t j = 0; j < forks->count; j++) {
            filled[j] = fill_fork(arena, forks->items[j], &problem->space, options);
        }
        parts[i] = yaml_with(arena, group, "ForkParameters", yaml_list(filled, forks->count));
        parts[i] =
            yaml_with(arena, &parts[i], "BenchmarkFinalParameters",
                      fill_finals(arena, node_find(group, "BenchmarkFinalParameters"), problem));
    }
    return yaml_list(parts, model->count);
}

static void add_bias_types(Arena *arena, Texts *known, const Texts *more) {
    for (size_t i = 0; i < more->count; i++) {
        size_t at = 0;
        while (at < known->count && strcmp(known->at[at], more->at[i]) != 0) {
            at++;
        }
        if (at == known->count) {
            VEC_PUSH(arena, *known, more->at[i]);
        }
    }
}

/* A problem type takes its place with the first of its sizes that has a candidate. */
static bool add_gemm(Arena *arena, Problems *problems, const TensileGemm *gemm,
                     const TensileOptions *options) {
    TensileProblem fresh = {.type = gemm->type};
    TensileProblem *problem = &fresh;
    for (size_t i = 0; i < problems->count; i++) {
        problem = problems->at[i].type == gemm->type ? &problems->at[i] : problem;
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

static Node fill_globals(Arena *arena, const Node *root, double least_flops,
                         const TensileOptions *options) {
    Node map = yaml_with(arena, node_find(root, "GlobalParameters"), "EnqueuesPerSync",
                         yaml_integer(arena, ENQUEUES));
    map = yaml_with(arena, &map, "MaxEnqueuesPerSync", yaml_integer(arena, options->iterations));
    map = yaml_with(arena, &map, "NumWarmups", yaml_integer(arena, WARMUPS));
    return yaml_with(arena, &map, "MinFlopsPerSync",
                     yaml_plain(arena_printf(arena, "%.0f", nearbyint(least_flops))));
}

static Node fill_logic(Arena *arena, const Node *root, const TensileOptions *options) {
    const TensileTarget *target = options->target;
    Node map = yaml_with(arena, node_find(root, "LibraryLogic"), "ScheduleName",
                         yaml_plain(target->schedule));
    map = yaml_with(arena, &map, "DeviceNames", yaml_fragment(arena, target->devices));
    Node name = yaml_with(arena, NULL, "Architecture", yaml_plain(target->arch));
    name = yaml_with(arena, &name, "CUCount", yaml_integer(arena, options->compute_units));
    map = yaml_with(arena, &map, "ArchitectureName", name);
    return yaml_with(arena, &map, "LibraryType",
                     yaml_plain(options->is_grid ? "GridBased" : "Equality"));
}

bool tensile_write_config(const Node *root, const TensileGemms *gemms,
                          const TensileOptions *options, Buf *out) {
    Arena arena = {0};
    Problems problems = {0};
    double sums[4] = {0};
    for (size_t i = 0; i < gemms->count; i++) {
        const TensileGemm *gemm = &gemms->at[i];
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
    const Node *models = node_find(root, "BenchmarkProblems");
    Node *filled = ARENA_NEW(&arena, Node, problems.count);
    for (size_t i = 0; i < problems.count; i++) {
        filled[i] = fill_problem(&arena, &models->items[i < models->count ? i : 0], &problems.at[i],
                                 options);
    }
    Node config = yaml_with(&arena, root, "BenchmarkProblems", yaml_list(filled, problems.count));
    config = yaml_with(&arena, &config, "GlobalParameters",
                       fill_globals(&arena, root, least_flops, options));
    config = yaml_with(&arena, &config, "LibraryLogic", fill_logic(&arena, root, options));
    YamlWriter *writer = yaml_start(out);
    yaml_put_node(writer, NULL, &config);
    yaml_finish(writer);
    arena_free(&arena);
    return problems.count > 0;
}
