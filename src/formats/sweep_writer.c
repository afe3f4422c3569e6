#include "formats/sweep_writer.h"

#include <string.h>

/* Starts an entry of a mapping that is open at the end of `out`. */
static void add_key(Buf *out, const char *key) {
    buf_add_text(out, out->data[out->size - 1] == '{' ? "" : ", ");
    if (key[strspn(key, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789")] ==
        '\0') {
        buf_add_text(out, key);
    } else {
        node_quote(out, key);
    }
    buf_add_text(out, ": ");
}

/* A text here is one of an op's words, which need no quotes. */
static void add_value(Buf *out, const char *key, Value value) {
    add_key(out, key);
    if (value.kind != VALUE_LIST) {
        value_format(out, value);
        return;
    }
    buf_add_char(out, '[');
    for (size_t i = 0; i < value.list.count; i++) {
        buf_add_text(out, i == 0 ? "" : ", ");
        value_format(out, value_int(value.list.at[i]));
    }
    buf_add_char(out, ']');
}

static void add_quoted(Buf *out, const char *key, const char *text) {
    if (text != NULL && text[0] != '\0') {
        add_key(out, key);
        node_quote(out, text);
    }
}

static void open_map(Buf *out, const char *key) {
    add_key(out, key);
    buf_add_char(out, '{');
}

static void add_inputs(Arena *arena, Buf *out, const Case *c) {
    open_map(out, "inputs");
    for (size_t i = 0; i < c->tensors.count; i++) {
        const char *prefix = arena_printf(arena, "inputs.%s.", c->tensors.at[i].name);
        bool is_open = false;
        for (size_t j = 0; j < c->inputs.count; j++) {
            const Binding *input = &c->inputs.at[j];
            if (strncmp(input->name, prefix, strlen(prefix)) != 0) {
                continue;
            }
            if (!is_open) {
                open_map(out, c->tensors.at[i].name);
                is_open = true;
            }
            add_value(out, input->name + strlen(prefix), input->value);
        }
        buf_add_text(out, is_open ? "}" : "");
    }
    buf_add_char(out, '}');
}

static void add_benchmark_keys(Arena *arena, Buf *out, const Case *c) {
    if (c->primary) {
        add_value(out, "primary", value_text("true"));
    }
    if (c->inputs.count > 0) {
        add_inputs(arena, out, c);
    }
    if (c->metrics.count > 0) {
        open_map(out, "metrics");
        for (size_t i = 0; i < c->metrics.count; i++) {
            add_value(out, c->metrics.at[i].name, c->metrics.at[i].value);
        }
        buf_add_char(out, '}');
    }
    if (c->tunables.count > 0) {
        open_map(out, "tunables");
        for (size_t i = 0; i < c->tunables.count; i++) {
            Value list;
            if (parse_list(arena, c->tunables.at[i].text, &list)) {
                add_value(out, c->tunables.at[i].name, list);
            } else {
                add_quoted(out, c->tunables.at[i].name, c->tunables.at[i].text);
            }
        }
        buf_add_char(out, '}');
    }
}

static void add_case(Buf *out, const Case *c, const Op *shared_op, bool with_name) {
    Arena arena = {0};
    buf_add_text(out, "  - {");
    add_quoted(out, "name", with_name ? c->name : NULL);
    if (c->op != shared_op) {
        add_value(out, "op", value_text(c->op->name));
    }
    for (size_t i = 0; i < c->params.count; i++) {
        if (!case_is_default(c, &c->params.at[i])) {
            add_value(out, c->params.at[i].name, c->params.at[i].value);
        }
    }
    if (c->count != 1) {
        add_value(out, "count", value_int(c->count));
    }
    if (c->solution_index != NULL) {
        add_value(out, "solution_index", value_text(c->solution_index));
    }
    add_quoted(out, "preset", c->preset);
    add_benchmark_keys(&arena, out, c);
    add_quoted(out, "unsupported", c->marked_unsupported);
    buf_add_text(out, "}\n");
    arena_free(&arena);
}

void sweep_write(const Sweep *sweep, bool with_names, Buf *out) {
    const Op *op = sweep->cases.at[0].op;
    buf_printf(out, "op: %s\ncases:\n", op->name);
    for (size_t i = 0; i < sweep->cases.count; i++) {
        add_case(out, &sweep->cases.at[i], op, with_names);
    }
}
