/* Binding a kernel's names, and evaluating them. */
#include "space/kernel_space.h"

#include "kernel/source.h"
#include "util/suggest.h"

#include <inttypes.h>
#include <string.h>

static Status refuse_name(const Bound *bound, size_t slot, Error *error) {
    const KernelRules *rules = bound->kernel->rules;
    ExprName name = rules->names.at[slot];
    for (size_t i = 0; i < rules->lets.count; i++) {
        if (strcmp(rules->lets.at[i].name, name.name) == 0) {
            return error_at(error, name.place, "'%s' is used before 'let' defines it", name.name);
        }
    }
    Arena arena = {0};
    Bindings own = {0};
    for (size_t i = 0; i < rules->names.count; i++) {
        if (i < bound->tunable_count || rules_find_let(rules, i) != NULL) {
            bindings_set(&arena, &own, rules->names.at[i].name, value_int(0));
        }
    }
    Value none = {0};
    Status status = scope_find(&(Scope){&own, &bound->scope}, name.name, name.place, &none, error);
    arena_free(&arena);
    return status;
}

static Status fill_slot(ExprSlots *slots, size_t slot, Error *error) {
    const Bound *bound = ((Evaluator *)slots)->bound;
    const Rule *let = rules_find_let(bound->kernel->rules, slot);
    if (let == NULL) {
        return refuse_name(bound, slot, error);
    }
    TRY(expr_read(let->expr, slots, &slots->values[slot], error));
    slots->known[slot] = true;
    return STATUS_OK;
}

void evaluator_start(Evaluator *evaluator, const Bound *bound) {
    size_t count = bound->kernel->rules->names.count;
    evaluator->bound = bound;
    evaluator->slots.fill = fill_slot;
    memcpy(evaluator->slots.values, bound->values, count * sizeof *bound->values);
    memcpy(evaluator->slots.known, bound->known, count * sizeof *bound->known);
}

void evaluator_set(Evaluator *evaluator, size_t tunable, size_t value_index) {
    const Bound *bound = evaluator->bound;
    const Rules *lets = &bound->kernel->rules->lets;
    evaluator->slots.values[tunable] = bound->tunables[tunable].values.at[value_index];
    for (size_t i = 0; i < lets->count; i++) {
        if ((lets->at[i].needs >> tunable & 1) != 0) {
            evaluator->slots.known[lets->at[i].slot] = false;
        }
    }
}

void evaluator_start_at(Evaluator *evaluator, const Bound *bound, uint64_t point) {
    evaluator_start(evaluator, bound);
    tunables_values(bound->tunables, bound->tunable_count, point, evaluator->slots.values);
}

Status evaluator_check(Evaluator *evaluator, Error *error) {
    const Rules *constraints = &evaluator->bound->kernel->rules->constraints;
    Status status = STATUS_OK;
    /* Backwards, so that the message left is that of the first fault. */
    for (size_t i = constraints->count; i-- > 0;) {
        const Expr *expr = constraints->at[i].expr;
        bool holds = true;
        Status read = expr_read_bool(expr, &evaluator->slots, &holds, error);
        if (read != STATUS_OK) {
            status = read;
        } else if (!holds) {
            return error_set(error, STATUS_UNSUPPORTED, "the constraint '%s' is false",
                             expr_brief(expr));
        }
    }
    return status;
}

/* A real keeps its point, or the kernel would divide by an integer. */
static void add_macro(Buf *out, const char *name, Value value) {
    buf_add_text(out, name);
    buf_add_char(out, '=');
    size_t start = out->size;
    if (value.kind == VALUE_LIST) {
        for (size_t i = 0; i < value.list.count; i++) {
            buf_printf(out, "%s%" PRId64, i == 0 ? "" : ",", value.list.at[i]);
        }
    } else {
        value_format(out, value);
    }
    if (value.kind == VALUE_REAL && strpbrk(out->data + start, ".e") == NULL) {
        buf_add_text(out, ".0");
    }
    buf_add_char(out, '\n');
}

static Status add_defines(Evaluator *evaluator, Buf *out, Error *error) {
    const Rules *defines = &evaluator->bound->kernel->rules->defines;
    for (size_t i = 0; i < defines->count; i++) {
        const Rule *define = &defines->at[i];
        Value value = {0};
        TRY(expr_read(define->expr, &evaluator->slots, &value, error));
        if (value.kind == VALUE_TEXT && strpbrk(value.text, "\r\n") != NULL) {
            return error_at(error, expr_place(define->expr), "the macro %s has a line break",
                            define->name);
        }
        if (out != NULL) {
            add_macro(out, define->name, value);
        }
    }
    return STATUS_OK;
}

Status evaluator_program(Arena *arena, Evaluator *evaluator, Program *program, Error *error) {
    if (program == NULL) {
        return add_defines(evaluator, NULL, error);
    }
    const Bound *bound = evaluator->bound;
    Buf macros = {0};
    for (size_t i = 0; i < bound->tunable_count; i++) {
        if ((bound->kernel->rules->launch_only >> i & 1) == 0) {
            add_macro(&macros, bound->tunables[i].name, evaluator->slots.values[i]);
        }
    }
    Status status = add_defines(evaluator, &macros, error);
    *program = program_make(&bound->kernel->source, buf_finish(&macros, arena), bound->device);
    return status;
}

const char *bound_config(Arena *arena, const Bound *bound, uint64_t point) {
    return tunables_config(arena, bound->tunables, bound->tunable_count, point);
}

static bool has_only_integers(const Tunable *tunable) {
    bool only = true;
    for (size_t i = 0; i < tunable->values.count; i++) {
        only &= tunable->values.at[i].kind == VALUE_INT;
    }
    return only;
}

/* Changes nothing unless every value is whole. */
static void make_integers(Tunable *tunable) {
    for (size_t i = 0; i < tunable->values.count; i++) {
        Value value = tunable->values.at[i];
        if (value.kind != VALUE_INT && !(value.kind == VALUE_REAL && real_is_integer(value.real))) {
            return;
        }
    }
    for (size_t i = 0; i < tunable->values.count; i++) {
        Value *value = &tunable->values.at[i];
        *value = value->kind == VALUE_REAL ? value_int((int64_t)value->real) : *value;
    }
}

/* Spreadsheets and JSON writers save 256 as 256.0, so a tunable of integers stays one if it can. */
static Status replace_values(Arena *arena, const Setting *setting, Tunable *tunable, Error *error) {
    bool had_integers = has_only_integers(tunable);
    *tunable = (Tunable){.name = tunable->name};
    for (const char *at = setting->text;; at++) {
        at += strspn(at, " ");
        size_t length = strcspn(at, ",");
        TRY(tunable_add_value(arena, tunable, arena_strndup(arena, at, length), setting->place,
                              error));
        at += length;
        if (*at == '\0') {
            break;
        }
    }
    if (had_integers) {
        make_integers(tunable);
    }
    return STATUS_OK;
}

/* The built-in kernels divide by it, and their descriptors are not the user's to mend. */
static Status check_block_sizes(Arena *arena, const Tunable *tunable, Place place, Error *error) {
    const Param size = {.name = "WORKGROUP_SIZE", .kind = PARAM_SIZE};
    for (size_t i = 0; strcmp(tunable->name, size.name) == 0 && i < tunable->values.count; i++) {
        Buf text = {0};
        Value value;
        value_format(&text, tunable->values.at[i]);
        Setting setting = {size.name, buf_finish(&text, arena), place};
        TRY(param_parse(arena, &size, &setting, &value, error));
    }
    return STATUS_OK;
}

static Status bind_tunables(Arena *arena, Bound *bound, Error *error) {
    const Kernel *kernel = bound->kernel;
    size_t count = kernel->tunables.count;
    bound->tunables = kernel->tunables.at;
    bound->tunable_count = count;
    if (bound->c->tunables.count > 0) {
        Tunable *own = arena_copy(arena, kernel->tunables.at, count, sizeof *own);
        for (size_t i = 0; i < count; i++) {
            const Setting *setting = settings_find(&bound->c->tunables, own[i].name);
            if (setting == NULL) {
                continue;
            }
            TRY(replace_values(arena, setting, &own[i], error));
            bool is_builtin = kernel->path[0] == '\0';
            TRY(is_builtin ? check_block_sizes(arena, &own[i], setting->place, error) : STATUS_OK);
        }
        bound->tunables = own;
    }
    return tunables_count_points(bound->tunables, count, bound->c->place, &bound->points, error);
}

static Status find_buffer(const Bound *bound, ExprName name, const Texts *valid, size_t *index,
                          Error *error) {
    for (*index = 0; *index < valid->count; ++*index) {
        if (strcmp(valid->at[*index], name.name) == 0) {
            return STATUS_OK;
        }
    }
    if (bindings_find(&bound->c->params, name.name) != NULL) {
        return error_at(error, name.place,
                        "%s is a parameter, not a tensor; pass it with a type, as {i32: %s}",
                        name.name, name.name);
    }
    return spelling_refuse(error, name.place, "tensor or workspace", name.name, valid->at,
                           valid->count);
}

static Status bind_buffers(Arena *arena, Bound *bound, Error *error) {
    const KernelRules *rules = bound->kernel->rules;
    const Tensors *tensors = &bound->c->tensors;
    Texts names = {0};
    for (size_t i = 0; i < tensors->count; i++) {
        VEC_PUSH(arena, names, tensors->at[i].name);
    }
    for (size_t i = 0; i < rules->workspaces.count; i++) {
        ExprName name = rules->workspaces.at[i].name;
        for (size_t j = 0; j < tensors->count; j++) {
            if (strcmp(tensors->at[j].name, name.name) == 0) {
                return error_at(error, name.place, "%s is the name of a tensor", name.name);
            }
        }
        VEC_PUSH(arena, names, name.name);
    }
    size_t *buffers = ARENA_NEW(arena, size_t, rules->buffers.count);
    for (size_t i = 0; i < rules->buffers.count; i++) {
        TRY(find_buffer(bound, rules->buffers.at[i], &names, &buffers[i], error));
    }
    bound->buffers = buffers;
    return STATUS_OK;
}

/* Returns the first name that nothing defines, or SIZE_MAX. */
static size_t bind_names(const Bound *bound, Value *values, bool *known) {
    const KernelRules *rules = bound->kernel->rules;
    size_t missing = SIZE_MAX;
    for (size_t slot = rules->names.count; slot-- > 0;) {
        known[slot] = slot < bound->tunable_count;
        if (known[slot] || rules_find_let(rules, slot) != NULL) {
            continue;
        }
        const char *name = rules->names.at[slot].name;
        const Value *found = scope_lookup(&bound->scope, name);
        bool truth = false;
        known[slot] = found != NULL || (!rules->is_operand[slot] && parse_bool(name, &truth));
        values[slot] = found != NULL ? *found : value_int(truth);
        missing = known[slot] ? missing : slot;
    }
    return missing;
}

static Status decide_use(Arena *arena, Bound *bound, Evaluator *evaluator, Error *error) {
    const Kernel *kernel = bound->kernel;
    const Expr *when = kernel->rules->when;
    bool holds = true;
    TRY(when == NULL ? STATUS_OK : expr_read_bool(when, &evaluator->slots, &holds, error));
    if (!holds) {
        bound->unused = arena_printf(arena, "it needs %s", expr_brief(when));
    } else if (kernel->library[0] != '\0' && !device_has_library(bound->device, kernel->library)) {
        bound->unused = arena_printf(arena, "the worker does not have %s", kernel->library);
    }
    return STATUS_OK;
}

static Status bind(Arena *arena, Bound *bound, Error *error) {
    const KernelRules *rules = bound->kernel->rules;
    TRY(bind_tunables(arena, bound, error));
    if (bound->unused != NULL) {
        return STATUS_OK;
    }
    Value *values = ARENA_NEW(arena, Value, rules->names.count);
    bool *known = ARENA_NEW(arena, bool, rules->names.count);
    bound->values = values;
    bound->known = known;
    size_t missing = bind_names(bound, values, known);
    Evaluator evaluator;
    evaluator_start(&evaluator, bound);
    TRY(decide_use(arena, bound, &evaluator, error));
    if (bound->unused != NULL) {
        return STATUS_OK;
    }
    if (missing != SIZE_MAX) {
        return refuse_name(bound, missing, error);
    }
    /* A `let` that faults here stays unknown, and is an error only if something needs it. */
    for (size_t i = 0; i < rules->lets.count; i++) {
        size_t slot = rules->lets.at[i].slot;
        Error ignored;
        if (rules->lets.at[i].needs == 0 &&
            fill_slot(&evaluator.slots, slot, &ignored) == STATUS_OK) {
            values[slot] = evaluator.slots.values[slot];
            known[slot] = true;
        }
    }
    return bind_buffers(arena, bound, error);
}

Status bound_make(Arena *arena, const Case *c, const Device *device, const Scope *scope,
                  const Kernel *kernel, Bound *bound, Error *error) {
    const char *unused = kernel->outside != NULL ? "it is an outside program" : c->unsupported;
    *bound = (Bound){.c = c, .device = device, .kernel = kernel, .unused = unused, .scope = *scope};
    return bind(arena, bound, error);
}

Status bound_make_outside(Arena *arena, const Case *c, const Device *device, const Scope *scope,
                          const Kernel *kernel, Bound *bound, Error *error) {
    *bound = (Bound){.c = c, .device = device, .kernel = kernel, .scope = *scope};
    return bind(arena, bound, error);
}
