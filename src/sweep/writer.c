/* Writes cases as a sweep file. */
#include "sweep/range.h"

#include "util/yaml_writer.h"

#include <string.h>

static void put_inputs(Arena *arena, YamlWriter *out, const Bindings *inputs) {
    Map written = {0};
    yaml_begin_map(out, "inputs", STYLE_FLOW);
    for (size_t i = 0; i < inputs->count; i++) {
        const char *name = inputs->items[i].name; /* inputs.TENSOR.FIELD */
        const char *tensor = strchr(name, '.') + 1;
        const char *dot = strrchr(name, '.');
        size_t stem = (size_t)(dot + 1 - name);
        if (*map_entry(&written, name, stem, i) != i) {
            continue;
        }
        yaml_begin_map(out, arena_strndup(arena, tensor, (size_t)(dot - tensor)), STYLE_FLOW);
        for (const Binding *at = &inputs->items[i]; at < inputs->items + inputs->count; at++) {
            if (strncmp(at->name, name, stem) == 0) {
                yaml_put_value(out, at->name + stem, at->value);
            }
        }
        yaml_end_map(out);
    }
    yaml_end_map(out);
    map_free(&written);
}

static void put_benchmark_keys(Arena *arena, YamlWriter *out, const Case *c) {
    if (c->primary) {
        yaml_put_plain(out, "primary", "true");
    }
    if (c->inputs.count > 0) {
        put_inputs(arena, out, &c->inputs);
    }
    if (c->metrics.count > 0) {
        yaml_put_bindings(out, "metrics", &c->metrics);
    }
    if (c->tunables.count > 0) {
        yaml_begin_map(out, "tunables", STYLE_FLOW);
        for (size_t i = 0; i < c->tunables.count; i++) {
            const Setting *tunable = &c->tunables.items[i];
            Value list;
            /* Only commas separate a tunable's values: 16x16 and 0x10 are one value each. */
            if (tunable->text[strspn(tunable->text, "0123456789-,")] == '\0' &&
                parse_list(arena, tunable->text, &list)) {
                yaml_put_value(out, tunable->name, list);
            } else {
                yaml_put_optional_text(out, tunable->name, tunable->text);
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
    Bindings chosen = range_chosen_params(&arena, c);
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
