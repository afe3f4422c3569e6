/* What a candidate's binary is made from: its macros, and the C++ names of its entries. */
#include "space/kernel_space.h"

#include "core/symbols.h"
#include "kernel/source.h"
#include "util/suggest.h"

#include <inttypes.h>
#include <string.h>

/* A real keeps its point, or the kernel would divide by an integer. */
static void add_literal(Buf *out, Value value) {
    size_t start = out->size;
    if (value.kind == VALUE_LIST) {
        for (size_t i = 0; i < value.list.count; i++) {
            buf_printf(out, "%s%" PRId64, i == 0 ? "" : ",", value.list.items[i]);
        }
    } else {
        value_format(out, value);
    }
    if (value.kind == VALUE_REAL && strpbrk(out->data + start, ".e") == NULL) {
        buf_add_text(out, ".0");
    }
}

static void add_macro(Buf *out, const char *name, Value value) {
    buf_printf(out, "%s=", name);
    add_literal(out, value);
    buf_add_char(out, '\n');
}

/* The toolkit's type for a name such as f16, unless the source has common/types.h. */
static const char *cxx_type(const KernelSpace *kspace, const char *name) {
    static const char *const types[DTYPE_COUNT] = {[DTYPE_F64] = "double",
                                                   [DTYPE_F32] = "float",
                                                   [DTYPE_F16] = "__half",
                                                   [DTYPE_BF16] = "__hip_bfloat16",
                                                   [DTYPE_F8] = "__hip_fp8_e4m3",
                                                   [DTYPE_BF8] = "__hip_fp8_e5m2",
                                                   [DTYPE_F8_FNUZ] = "__hip_fp8_e4m3_fnuz",
                                                   [DTYPE_BF8_FNUZ] = "__hip_fp8_e5m2_fnuz",
                                                   [DTYPE_I8] = "signed char",
                                                   [DTYPE_I32] = "int"};
    const Source *source = &kspace->kernel->source;
    for (size_t i = 0; i < source->files.count; i++) {
        if (strcmp(source->files.items[i].path, "kernels/common/types.h") == 0) {
            return name;
        }
    }
    Dtype type = DTYPE_F32;
    bool is_type = dtype_parse(name, &type) && strcmp(name, dtype_name(type)) == 0;
    return is_type && types[type] != NULL ? types[type] : name;
}

Status evaluator_entry(Arena *arena, Evaluator *evaluator, const char *written, const char **entry,
                       Error *error) {
    const KernelSpace *kspace = evaluator->kspace;
    Buf out = {0};
    Status status = STATUS_OK;
    const char *copied = written;
    for (const char *at = written; (at = rules_next_template_word(written, at)) != NULL;
         at += word_length(at)) {
        const char *name = arena_strndup(arena, at, word_length(at));
        size_t slot = rules_find_own_name(kspace->kernel, name, strlen(name));
        if (slot != SIZE_MAX && !evaluator->slots.known[slot] &&
            (status = evaluator->slots.fill(&evaluator->slots, slot, error)) != STATUS_OK) {
            break;
        }
        const Value *value =
            slot != SIZE_MAX ? &evaluator->slots.values[slot] : scope_lookup(&kspace->scope, name);
        if (value != NULL) {
            buf_add(&out, copied, (size_t)(at - copied));
            add_literal(&out, value->kind == VALUE_TEXT ? value_text(cxx_type(kspace, value->text))
                                                        : *value);
            copied = at + strlen(name);
        }
    }
    *entry = copied == written ? written : arena_printf(arena, "%s%s", buf_text(&out), copied);
    buf_free(&out);
    if (status == STATUS_OK && copied != written && strpbrk(*entry, "\r\n") != NULL) {
        return error_at(error, kspace->c->loc, "the entry %s has a line break", written);
    }
    return status;
}

/* Only of the launches that run, since the others' templates need not be valid. */
static Status list_symbols(Arena *arena, Evaluator *evaluator, const LaunchRules *launches,
                           Symbols *symbols, Error *error) {
    for (size_t i = 0; i < launches->count; i++) {
        const LaunchRule *launch = &launches->items[i];
        bool runs = true;
        const char *entry = NULL;
        TRY(launch->when == NULL ? STATUS_OK
                                 : expr_eval_bool(launch->when, &evaluator->scope, &runs, error));
        if (runs) {
            TRY(evaluator_entry(arena, evaluator, launch->entry, &entry, error));
            symbols_add(arena, symbols, entry, false);
        }
        for (size_t j = 0; runs && j < launch->constants.count; j++) {
            symbols_add(arena, symbols, launch->constants.items[j].name, true);
        }
    }
    return STATUS_OK;
}

static Status add_defines(Evaluator *evaluator, Buf *out, Error *error) {
    const Rules *defines = &evaluator->kspace->kernel->rules->defines;
    for (size_t i = 0; i < defines->count; i++) {
        const Rule *define = &defines->items[i];
        Value value = {0};
        TRY(expr_eval(define->expr, &evaluator->scope, &value, error));
        if (value.kind == VALUE_TEXT && strpbrk(value.text, "\r\n") != NULL) {
            return error_at(error, define->expr->loc, "the macro %s has a line break",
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
    const KernelSpace *kspace = evaluator->kspace;
    const KernelRules *rules = kspace->kernel->rules;
    Symbols symbols = {0};
    if (rules->has_symbols) {
        TRY(list_symbols(arena, evaluator, &rules->launches, &symbols, error));
        TRY(list_symbols(arena, evaluator, &rules->setup, &symbols, error));
    }
    Buf macros = {0};
    for (size_t i = 0; i < kspace->tunable_count; i++) {
        if ((rules->launch_only >> i & 1) == 0) {
            add_macro(&macros, kspace->tunables[i].name, evaluator->slots.values[i]);
        }
    }
    Status status = add_defines(evaluator, &macros, error);
    symbols_write_macros(&macros, &symbols);
    *program = program_make(&kspace->kernel->source, buf_finish(&macros, arena), kspace->device);
    return status;
}
