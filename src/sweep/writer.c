#include "sweep/writer.h"

#include "util/yaml_writer.h"

#include <string.h>

static void put_inputs(Arena *arena, YamlWriter *out, const Case *c) {
    yaml_begin_map(out, "inputs", STYLE_FLOW);
    for (size_t i = 0; i < c->tensors.count; i++) {
        const char *prefix = arena_printf(arena, "inputs.%s.", c->tensors.items[i].name);
        bool is_open = false;
        for (size_t j = 0; j < c->inputs.count; j++) {
            const Binding *input = &c->inputs.items[j];
            if (strncmp(input->name, prefix, strlen(prefix)) != 0) {
                continue;
            }
            if (!is_open) {
                yaml_begin_map(out, c->tensors.items[i].name, STYLE_FLOW);
                is_open = true;
            }
            yaml_put_value(out, input->name + strlen(prefix), input->value);
        }
        if (is_open) {
            yaml_end_map(out);
        }
    }
    yaml_end_map(out);
}

static void put_benchmark_keys(Arena *arena, YamlWriter *out, const Case *c) {
    if (c->primary) {
        yaml_put_plain(out, "primary", "true");
    }
    if (c->inputs.count > 0) {
        put_inputs(arena, out, c);
    }
    if (c->metrics.count > 0) {
        yaml_begin_map(out, "metrics", STYLE_FLOW);
        for (size_t i = 0; i < c->metrics.count; i++) {
            yaml_put_value(out, c->metrics.items[i].name, c->metrics.items[i].value);
        }
        yaml_end_map(out);
    }
    if (c->tunables.count > 0) {
        yaml_begin_map(out, "tunables", STYLE_FLOW);
        for (size_t i = 0; i < c->tunables.count; i++) {
            Value list;
            if (parse_list(arena, c->tunables.items[i].text, &list)) {
                yaml_put_value(out, c->tunables.items[i].name, list);
            } else {
                yaml_put_optional_text(out, c->tunables.items[i].name, c->tunables.items[i].text);
            }
        }
        yaml_end_map(out);
    }
}

static void put_case(YamlWriter *out, const Case *c, const Op *shared_op, bool with_name) {
    Arena arena = {0};
    yaml_begin_map(out, NULL, STYLE_FLOW);
    yaml_put_optional_text(out, "name", with_name ? c->name : NULL);
    if (c->op != shared_op) {
        yaml_put_text(out, "op", c->op->name);
    }
    Bindings chosen = case_chosen_params(&arena, c);
    for (size_t i = 0; i < chosen.count; i++) {
        yaml_put_value(out, chosen.items[i].name, chosen.items[i].value);
    }
    if (c->count != 1) {
        yaml_put_value(out, "count", value_int(c->count));
    }
    if (c->solution_index != NULL) {
        yaml_put_plain(out, "solution_index", c->solution_index);
    }
    yaml_put_optional_text(out, "preset", c->preset);
    put_benchmark_keys(&arena, out, c);
    yaml_put_optional_text(out, "unsupported", c->marked_unsupported);
    yaml_end_map(out);
    arena_free(&arena);
}

void sweep_write(const Sweep *sweep, bool with_names, Buf *out) {
    const Op *op = sweep->cases.items[0].op;
    YamlWriter *writer = yaml_start(out);
    yaml_begin_map(writer, NULL, STYLE_BLOCK);
    yaml_put_text(writer, "op", op->name);
    yaml_begin_list(writer, "cases", STYLE_BLOCK);
    for (size_t i = 0; i < sweep->cases.count; i++) {
        put_case(writer, &sweep->cases.items[i], op, with_names);
    }
    yaml_end_list(writer);
    yaml_end_map(writer);
    yaml_finish(writer);
}
