/* Binding a kernel's names, and evaluating them. */
#include "space/kernel_space.h"

#include "util/suggest.h"

#include <string.h>

static Status refuse_name(const KernelSpace *kspace, size_t slot, Error *error) {
    const KernelRules *rules = kspace->kernel->rules;
    ExprName name = rules->names.items[slot];
    for (size_t i = 0; i < rules->lets.count; i++) {
        if (strcmp(rules->lets.items[i].name, name.name) == 0) {
            return error_at(error, name.loc, "'%s' is used before 'let' defines it", name.name);
        }
    }
    Arena arena = {0};
    Bindings own = {0};
    for (size_t i = 0; i < rules->names.count; i++) {
        if (i < kspace->tunable_count || rules_find_let(rules, i) != NULL) {
            bindings_set(&arena, &own, rules->names.items[i].name, value_int(0));
        }
    }
    Value none = {0};
    Status status =
        scope_find(&(Scope){&own, &kspace->scope, NULL}, name.name, name.loc, &none, error);
    arena_free(&arena);
    return status;
}

static Status fill_slot(ExprSlots *slots, size_t slot, Error *error) {
    const KernelSpace *kspace = ((Evaluator *)slots)->kspace;
    const Rule *let = rules_find_let(kspace->kernel->rules, slot);
    if (let == NULL) {
        return refuse_name(kspace, slot, error);
    }
    TRY(expr_eval(let->expr, &(Scope){.slots = slots}, &slots->values[slot], error));
    slots->known[slot] = true;
    return STATUS_OK;
}

void evaluator_start(Evaluator *evaluator, const KernelSpace *kspace) {
    size_t count = kspace->kernel->rules->names.count;
    evaluator->kspace = kspace;
    evaluator->slots.fill = fill_slot;
    evaluator->scope = (Scope){.slots = &evaluator->slots};
    memcpy(evaluator->slots.values, kspace->values, count * sizeof *kspace->values);
    memcpy(evaluator->slots.known, kspace->known, count * sizeof *kspace->known);
}

void evaluator_set(Evaluator *evaluator, size_t tunable, size_t value_index) {
    const KernelSpace *kspace = evaluator->kspace;
    const Rules *lets = &kspace->kernel->rules->lets;
    evaluator->slots.values[tunable] = kspace->tunables[tunable].values.items[value_index];
    for (size_t i = 0; i < lets->count; i++) {
        if ((lets->items[i].needs >> tunable & 1) != 0) {
            evaluator->slots.known[lets->items[i].slot] = false;
        }
    }
}

void evaluator_start_at(Evaluator *evaluator, const KernelSpace *kspace, uint64_t point) {
    evaluator_start(evaluator, kspace);
    tunables_values(kspace->tunables, kspace->tunable_count, point, evaluator->slots.values);
}

static Status check_constraints(Evaluator *evaluator, bool prunes, Error *error) {
    const Rules *constraints = &evaluator->kspace->kernel->rules->constraints;
    if (!kernel_space_lists(evaluator->kspace, evaluator->slots.values)) {
        return error_set(error, STATUS_UNSUPPORTED, "it is not one of the kernel's 'configs'");
    }
    Status status = STATUS_OK;
    /* Backwards, so that the message left is that of the first fault. */
    for (size_t i = constraints->count; i-- > 0;) {
        const Expr *expr = constraints->items[i].expr;
        if (constraints->items[i].prunes && !prunes) {
            continue;
        }
        bool holds = true;
        Status read = expr_eval_bool(expr, &evaluator->scope, &holds, error);
        if (read != STATUS_OK) {
            status = read;
        } else if (!holds) {
            return error_set(error, STATUS_UNSUPPORTED, "the constraint '%s' is false",
                             expr->brief);
        }
    }
    return status;
}

Status evaluator_check(Evaluator *evaluator, Error *error) {
    return check_constraints(evaluator, true, error);
}

Status evaluator_check_limits(Evaluator *evaluator, Error *error) {
    return check_constraints(evaluator, false, error);
}

const char *kernel_space_config(Arena *arena, const KernelSpace *kspace, uint64_t point) {
    return tunables_config(arena, kspace->tunables, kspace->tunable_count, point);
}

static bool has_only_integers(const Tunable *tunable, bool counts_whole_reals) {
    bool only = true;
    for (size_t i = 0; i < tunable->values.count; i++) {
        Value value = tunable->values.items[i];
        only &= value.kind == VALUE_INT ||
                (counts_whole_reals && value.kind == VALUE_REAL && real_is_integer(value.real));
    }
    return only;
}

/* Spreadsheets and JSON writers save 256 as 256.0, so a tunable of integers stays one if it can. */
static Status replace_values(Arena *arena, const Setting *setting, Tunable *tunable, Error *error) {
    bool had_integers = has_only_integers(tunable, false);
    *tunable = (Tunable){.name = tunable->name};
    char *rest = arena_strdup(arena, setting->text);
    for (const char *text; (text = strsep(&rest, ",")) != NULL;) {
        TRY(tunable_add_value(arena, tunable, text + strspn(text, " "), setting->loc, error));
    }
    bool stays_integer = had_integers && has_only_integers(tunable, true);
    for (size_t i = 0; stays_integer && i < tunable->values.count; i++) {
        Value *value = &tunable->values.items[i];
        *value = value->kind == VALUE_REAL ? value_int((int64_t)value->real) : *value;
    }
    return STATUS_OK;
}

/* The built-in kernels divide by it, and their descriptors are not the user's to mend. */
static Status check_block_sizes(Arena *arena, const Tunable *tunable, SourceLoc loc, Error *error) {
    const Param size = {.name = "WORKGROUP_SIZE", .kind = PARAM_SIZE};
    for (size_t i = 0; strcmp(tunable->name, size.name) == 0 && i < tunable->values.count; i++) {
        Value value;
        Setting setting = {size.name, value_to_text(arena, tunable->values.items[i]), loc};
        TRY(param_parse(arena, &size, &setting, &value, error));
    }
    return STATUS_OK;
}

static Status bind_tunables(Arena *arena, KernelSpace *kspace, Error *error) {
    const Kernel *kernel = kspace->kernel;
    size_t count = kernel->tunables.count;
    kspace->tunables = kernel->tunables.items;
    kspace->tunable_count = count;
    if (kspace->c->tunables.count > 0) {
        Tunable *own = arena_copy(arena, kernel->tunables.items, count, sizeof *own);
        for (size_t i = 0; i < count; i++) {
            const Setting *setting = settings_find(&kspace->c->tunables, own[i].name);
            if (setting == NULL) {
                continue;
            }
            TRY(replace_values(arena, setting, &own[i], error));
            bool is_builtin = kernel->path[0] == '\0';
            TRY(is_builtin ? check_block_sizes(arena, &own[i], setting->loc, error) : STATUS_OK);
        }
        kspace->tunables = own;
    }
    return tunables_count_points(kspace->tunables, count, kspace->c->loc, &kspace->points, error);
}

static Status find_buffer(KernelSpace *kspace, ExprName name, const StringList *valid,
                          size_t *index, Error *error) {
    for (*index = 0; *index < valid->count; ++*index) {
        if (strcmp(valid->items[*index], name.name) == 0) {
            return STATUS_OK;
        }
    }
    for (const char *const *at = kspace->c->op->tensor_names; at != NULL && *at != NULL; at++) {
        if (strcmp(*at, name.name) == 0) {
            kspace->names_absent_tensor = true;
            return STATUS_OK;
        }
    }
    if (bindings_find(&kspace->c->params, name.name) != NULL) {
        return error_at(error, name.loc,
                        "%s is a parameter, not a tensor; pass it with a type, as {i32: %s}",
                        name.name, name.name);
    }
    return suggest_refuse(error, name.loc, "tensor or workspace", name.name, valid->items,
                          valid->count);
}

static Status bind_buffers(Arena *arena, KernelSpace *kspace, Error *error) {
    const KernelRules *rules = kspace->kernel->rules;
    const Tensors *tensors = &kspace->c->tensors;
    StringList names = {0};
    VEC_APPEND(arena, names, kspace->c->argument_names.items, kspace->c->argument_names.count);
    for (size_t i = names.count; i < tensors->count; i++) {
        VEC_PUSH(arena, names, tensors->items[i].name);
    }
    for (size_t i = 0; i < rules->workspaces.count; i++) {
        ExprName name = rules->workspaces.items[i].name;
        for (size_t j = 0; j < tensors->count; j++) {
            if (strcmp(names.items[j], name.name) == 0) {
                return error_at(error, name.loc, "%s is the name of a tensor", name.name);
            }
        }
        VEC_PUSH(arena, names, name.name);
    }
    size_t *buffers = ARENA_NEW(arena, size_t, rules->buffers.count);
    for (size_t i = 0; i < rules->buffers.count; i++) {
        TRY(find_buffer(kspace, rules->buffers.items[i], &names, &buffers[i], error));
    }
    kspace->buffers = buffers;
    return STATUS_OK;
}

/* Returns the first name that nothing defines, or SIZE_MAX. */
static size_t bind_names(const KernelSpace *kspace, Value *values, bool *known) {
    const KernelRules *rules = kspace->kernel->rules;
    size_t missing = SIZE_MAX;
    for (size_t slot = rules->names.count; slot-- > 0;) {
        known[slot] = slot < kspace->tunable_count;
        if (known[slot] || rules_find_let(rules, slot) != NULL) {
            continue;
        }
        const char *name = rules->names.items[slot].name;
        const Value *found = scope_lookup(&kspace->scope, name);
        bool truth = false;
        known[slot] = found != NULL || (!rules->is_operand[slot] && parse_bool(name, &truth));
        values[slot] = found != NULL ? *found : value_int(truth);
        missing = known[slot] ? missing : slot;
    }
    return missing;
}

static Status decide_use(Arena *arena, KernelSpace *kspace, Evaluator *evaluator, Error *error) {
    const Kernel *kernel = kspace->kernel;
    const Expr *when = kernel->rules->when;
    bool holds = true;
    TRY(when == NULL ? STATUS_OK : expr_eval_bool(when, &evaluator->scope, &holds, error));
    if (!holds) {
        kspace->unused = arena_printf(arena, "it needs %s", when->brief);
    } else if (kernel->kind == KERNEL_LIBRARY &&
               !device_has_library(kspace->device, kernel->library)) {
        kspace->unused = arena_printf(arena, "the worker does not have %s", kernel->library);
        kspace->lacks_library = true;
    }
    return STATUS_OK;
}

/* A descriptor without `supports` may also ask for a direction by testing the parameter. */
static bool chooses_direction(const KernelSpace *kspace, const char *lacking) {
    const KernelRules *rules = kspace->kernel->rules;
    const Value *direction = scope_lookup(&kspace->scope, "direction");
    if (kspace->kernel->supports.count > 0 || kspace->c->needs.count > 1 || direction == NULL ||
        !value_equal(*direction, value_text(lacking))) {
        return false;
    }
    for (size_t slot = kspace->tunable_count; slot < rules->names.count; slot++) {
        if (strcmp(rules->names.items[slot].name, "direction") == 0) {
            return rules_find_let(rules, slot) == NULL;
        }
    }
    return false;
}

Status kernel_space_bind(Arena *arena, KernelSpace *kspace, Error *error) {
    const KernelRules *rules = kspace->kernel->rules;
    TRY(bind_tunables(arena, kspace, error));
    const char *lacking = kernel_lacks(kspace->kernel, kspace->c);
    if (kspace->unused == NULL && lacking != NULL && !chooses_direction(kspace, lacking)) {
        kspace->unused = arena_printf(arena, "it does not list %s in 'supports'", lacking);
    }
    if (kspace->unused != NULL) {
        return STATUS_OK;
    }
    kernel_space_bind_list(arena, kspace);
    Value *values = ARENA_NEW(arena, Value, rules->names.count);
    bool *known = ARENA_NEW(arena, bool, rules->names.count);
    kspace->values = values;
    kspace->known = known;
    size_t missing = bind_names(kspace, values, known);
    Evaluator evaluator;
    evaluator_start(&evaluator, kspace);
    TRY(decide_use(arena, kspace, &evaluator, error));
    if (kspace->unused != NULL) {
        return STATUS_OK;
    }
    if (missing != SIZE_MAX) {
        return refuse_name(kspace, missing, error);
    }
    /* A `let` that faults here stays unknown, and is an error only if something needs it. */
    for (size_t i = 0; i < rules->lets.count; i++) {
        size_t slot = rules->lets.items[i].slot;
        Error ignored;
        if (rules->lets.items[i].needs == 0 &&
            fill_slot(&evaluator.slots, slot, &ignored) == STATUS_OK) {
            values[slot] = evaluator.slots.values[slot];
            known[slot] = true;
        }
    }
    return bind_buffers(arena, kspace, error);
}
