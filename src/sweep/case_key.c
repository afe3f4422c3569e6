/* The digest that results know a case by. What is hashed for an existing case must never change. */
#include "sweep/range.h"

#include <string.h>

/* How format 1 spells features in a key, in its order. These words are hashed and nothing else. */
static const struct {
    const char *name, *choice, *words; /* no choice for a flag */
} spellings[] = {
    {"grouped", NULL, "a grouped launch"},
    {"scale_a", "block", "block scales"},
    {"scale_c", "scalar", "a scale for C"},
    {"scale_d", "scalar", "a scale for D"},
    {"scale_e", "scalar", "a scale for E"},
    {"alpha_vector", NULL, "an alpha vector"},
    {"amax", NULL, "the amax of D"},
    {"gradient", NULL, "a gradient epilogue"},
    {"aux", NULL, "an auxiliary tensor"},
    {"bias_source", "a", "a bias from A"},
    {"bias_source", "b", "a bias from B"},
    {"row_bias", NULL, "a bias on a row-major D"},
    {"swizzle_a", NULL, "a swizzled A"},
    {"swizzle_b", NULL, "a swizzled B"},
    {"tiled_order", NULL, "a tiled or mixed memory order"},
    {"activation", "clamp", "a clamp"},
    {"activation", "other", "an unknown epilogue"},
};

static bool has_value(const Bindings *features, const char *name, const char *choice) {
    const Value *value = bindings_find(features, name);
    return value != NULL && (choice == NULL || value_equal(*value, value_text(choice)));
}

/* Where the words would not tell two cases apart, the parameters themselves are hashed. */
static const char *spell_features(Arena *arena, const Bindings *features) {
    Buf text = {0};
    size_t spelt = 0;
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (has_value(features, spellings[i].name, spellings[i].choice)) {
            buf_printf(&text, "%s%s", spelt++ == 0 ? "needs " : ", ", spellings[i].words);
        }
    }
    const char *words = buf_finish(&text, arena);
    /* "block scales" stands for those of both A and B. */
    bool is_block_a = has_value(features, "scale_a", "block");
    bool is_block_b = has_value(features, "scale_b", "block");
    size_t wanted = is_block_b ? features->count - 1 : features->count;
    return is_block_a == is_block_b && spelt == wanted ? words : bindings_format(arena, features);
}

/* Format 1 gave no tensors to a case that needs a capability, and external programs have run such
 * cases under those keys. So its inputs count only if they are not the op's own. */
static const char *spell_inputs(Arena *arena, const Case *c) {
    const char *inputs = case_describe_inputs(arena, c);
    if (c->needs.count == 0) {
        return inputs;
    }
    Case plain;
    Error unused;
    CaseSpec spec = {.op = c->op, .values = c->params};
    bool are_default =
        c->inputs.count == 0 || (case_make(arena, &spec, &plain, &unused) == STATUS_OK &&
                                 strcmp(case_describe_inputs(arena, &plain), inputs) == 0);
    return are_default ? "" : inputs;
}

/* A custom op has no name of its own, so what it declares is hashed too. */
Digest sweep_case_digest(const Case *c) {
    Arena arena = {0};
    Hasher hasher = hasher_start();
    hasher_add_text(&hasher, c->op->name);
    hasher_add_text(&hasher, c->identity);
    hasher_add_text(&hasher, spell_inputs(&arena, c));
    if (c->features.count > 0) {
        hasher_add_text(&hasher, spell_features(&arena, &c->features));
    }
    if (c->range != NULL) {
        hasher_add_text(&hasher, c->range->param->name);
        hasher_add_text(&hasher, c->range->text);
    }
    if (c->marked_unsupported != NULL) {
        hasher_add_text(&hasher, c->marked_unsupported);
    }
    if (c->reference != NULL) {
        hasher_add_text(&hasher, c->reference->source.digest.hex);
        hasher_add_text(&hasher, bindings_format(&arena, &c->params));
    }
    for (size_t i = 0; c->reference != NULL && i < c->tensors.count; i++) {
        const Tensor *tensor = &c->tensors.items[i];
        const Tolerance *tolerance = &tensor->tolerance;
        hasher_add_text(&hasher, arena_printf(&arena, "%s %s %d %a %a", tensor->name,
                                              dtype_name(tensor->type), (int)tensor->role,
                                              tolerance->relative, tolerance->absolute));
        hasher_add_int(&hasher, tensor->elements);
    }
    arena_free(&arena);
    return hasher_finish(&hasher);
}
