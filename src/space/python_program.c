/* What a Python function is told of its case and its config. python/hipsweep/kernels/spec.py reads
 * it. */
#include "space/kernel_space.h"

#include "ops/custom.h"
#include "util/escape.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static void add_ints(Buf *out, const int64_t *items, size_t count) {
    buf_add_char(out, '[');
    for (size_t i = 0; i < count; i++) {
        buf_printf(out, "%s%" PRId64, i == 0 ? "" : ",", items[i]);
    }
    buf_add_char(out, ']');
}

static void add_member(Buf *out, const char *name, Value value) {
    buf_add_text(out, out->data[out->size - 1] == '{' ? "" : ",");
    escape_json(out, name);
    buf_add_char(out, ':');
    if (value.kind == VALUE_TEXT) {
        escape_json(out, value.text);
    } else if (value.kind == VALUE_LIST) {
        add_ints(out, value.list.items, value.list.count);
    } else if (value.kind == VALUE_INT) {
        buf_printf(out, "%" PRId64, value.integer);
    } else if (isfinite(value.real)) {
        buf_printf(out, "%.17e", value.real);
    } else {
        buf_add_text(out, isnan(value.real) ? "NaN" : value.real > 0 ? "Infinity" : "-Infinity");
    }
}

static void add_bindings(Buf *out, const Bindings *bindings) {
    for (size_t i = 0; i < bindings->count; i++) {
        add_member(out, bindings->items[i].name, bindings->items[i].value);
    }
}

static void add_tensors(Buf *out, const Case *c) {
    buf_add_text(out, ",\"tensors\":[");
    for (size_t i = 0; i < c->tensors.count; i++) {
        const Tensor *tensor = &c->tensors.items[i];
        buf_add_text(out, i == 0 ? "{" : ",{");
        add_member(out, "name", value_text(tensor->name));
        add_member(out, "type", value_text(dtype_name(tensor->type)));
        if (tensor->role != TENSOR_INPUT && tensor->reference_type != DTYPE_F64) {
            add_member(out, "reference_type", value_text(dtype_name(tensor->reference_type)));
        }
        add_member(out, "role", value_int(tensor->role));
        add_member(out, "shape", value_list(tensor->shape, tensor->rank));
        buf_add_char(out, '}');
    }
    buf_add_char(out, ']');
}

static void add_case(Buf *out, const Case *c) {
    add_member(out, "op", value_text(c->op->name));
    buf_add_text(out, ",\"params\":{");
    add_bindings(out, &c->params);
    add_bindings(out, &c->derived);
    buf_add_char(out, '}');
    add_tensors(out, c);
}

static void add_candidate(Buf *out, const Evaluator *evaluator, const Call *call) {
    const KernelSpace *kspace = evaluator->kspace;
    const PythonRules *python = &kspace->kernel->rules->python;
    add_member(out, "function", value_text(python->function));
    add_member(out, "prepare", value_text(python->prepare));
    add_member(out, "autotune", value_text(python->autotune));
    add_member(out, "is_reference", value_int(kspace->kernel == kspace->c->reference));
    buf_add_text(out, ",\"config\":{");
    for (size_t i = 0; i < kspace->tunable_count; i++) {
        add_member(out, kspace->tunables[i].name, evaluator->slots.values[i]);
    }
    buf_add_text(out, "},\"workspaces\":{");
    for (size_t i = 0; i < call->workspaces.count; i++) {
        const Workspace *workspace = &call->workspaces.items[i];
        add_member(out, workspace->name, value_int(workspace->bytes));
    }
    buf_add_char(out, '}');
}

Program evaluator_python_program(Arena *arena, const Evaluator *evaluator, const Call *call) {
    const KernelSpace *kspace = evaluator->kspace;
    const Case *c = kspace->c;
    const Source *source = &kspace->kernel->source;
    Buf json = {0};
    buf_add_char(&json, '{');
    add_candidate(&json, evaluator, call);
    size_t hashed = json.size;
    add_case(&json, c);
    /* A later release may derive more names for a built-in op, which must not change a key. */
    hashed = strcmp(c->op->name, custom_op_name) == 0 ? json.size : hashed;
    Hasher key = hasher_start();
    hasher_add(&key, json.data, hashed);
    const char *const parts[] = {c->key.hex, source->digest.hex,
                                 source->flags.items[PYTHON_VERSIONS], kspace->device->backend,
                                 kspace->device->arch};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        hasher_add_text(&key, parts[i]);
    }
    buf_printf(&json, ",\"module\":%s}", source->flags.items[PYTHON_MODULE]);
    return (Program){source, buf_finish(&json, arena), hasher_finish(&key)};
}
