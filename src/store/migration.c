#include "store/migration.h"

#include "ops/custom.h"

#include <string.h>

enum { MAX_NUMBER_BYTES = 32 };

/* A run's `sweep` holds its input files one after another. */
static void read_custom_ops(Migration *migration, const char *sweep) {
    static const char separator[] = "\n---\n";
    Arena *arena = &migration->arena;
    for (const char *at = sweep; *at != '\0';) {
        const char *end = strstr(at, separator);
        const char *text = end == NULL ? at : arena_strndup(arena, at, (size_t)(end - at));
        at = end == NULL ? "" : end + strlen(separator);
        const YamlNode *root = NULL;
        const Op *op = NULL;
        Error unused;
        if (yaml_parse(arena, "", text, &root, &unused) == STATUS_OK &&
            yaml_find(root, "tensors") != NULL &&
            custom_read(arena, root, &op, &unused) == STATUS_OK) {
            VEC_PUSH(arena, migration->custom_ops, op);
        }
    }
}

static Value undeclared_value(Arena *arena, const char *text) {
    Value list;
    bool is_list = parse_list(arena, text, &list) && list.list.count > 1 &&
                   strcmp(value_to_text(arena, list), text) == 0;
    return is_list ? list : value_from_spelling(text);
}

/* A value that `op` does not declare, or does not accept, is typed by its spelling. Returns whether
 * there was no such value. `op` may be NULL. */
static bool type_values(Arena *arena, const Op *op, RecordedValues *recorded) {
    const char *text = recorded->text == NULL ? "" : recorded->text;
    Settings settings = {0};
    Error unused;
    bool declared = settings_parse(arena, text, (SourceLoc){0}, &settings, &unused) == STATUS_OK;
    recorded->values = (Bindings){0};
    for (size_t i = 0; i < settings.count; i++) {
        const Setting *setting = &settings.items[i];
        const Param *param = op == NULL ? NULL : op_param(op, setting->name);
        Binding binding = {.name = setting->name};
        if (param == NULL ||
            param_parse(arena, param, setting, &binding.value, &unused) != STATUS_OK) {
            binding.value = undeclared_value(arena, setting->text);
            declared = false;
        }
        VEC_PUSH(arena, recorded->values, binding);
    }
    return declared;
}

/* A case does not say which sweep it came from, so a custom op is the latest one that declares
 * exactly the case's parameters. NULL if there is none. */
static const Op *find_op(Migration *migration, Arena *scratch, const CaseRecord *c) {
    if (strcmp(c->op, custom_op_name) != 0) {
        const Op *op = NULL;
        Error unused;
        return op_find(c->op, (SourceLoc){0}, &op, &unused) == STATUS_OK ? op : NULL;
    }
    for (size_t i = 0; i < migration->unread_sweeps.count; i++) {
        read_custom_ops(migration, migration->unread_sweeps.items[i]);
    }
    migration->unread_sweeps.count = 0;
    for (size_t i = migration->custom_ops.count; i-- > 0;) {
        const Op *op = migration->custom_ops.items[i];
        RecordedValues params = c->params;
        if (type_values(scratch, op, &params) && params.values.count == op->param_count) {
            return op;
        }
    }
    return NULL;
}

/* A metric's name may hold commas and equals signs, so it ends only where a number follows. */
static Bindings read_metrics(Arena *arena, const char *text) {
    Bindings metrics = {0};
    for (const char *equals = text; (equals = strchr(equals, '=')) != NULL; equals++) {
        const char *end = strchrnul(equals, ',');
        double number = 0;
        if (end - equals <= MAX_NUMBER_BYTES &&
            parse_real(arena_strndup(arena, equals + 1, (size_t)(end - equals - 1)), &number)) {
            const char *name = arena_strndup(arena, text, (size_t)(equals - text));
            VEC_PUSH(arena, metrics, (Binding){name, value_real(number)});
            text = *end == ',' ? end + 1 : end;
        }
    }
    return metrics;
}

static void add_old_case(Migration *migration, CaseRecord c) {
    Arena scratch = {0};
    const Op *op = find_op(migration, &scratch, &c);
    type_values(&scratch, op, &c.params);
    c.metrics.values = read_metrics(&scratch, c.metrics.text == NULL ? "" : c.metrics.text);
    migration->sink.add(migration->sink.results, RECORD_CASE, &c);
    arena_free(&scratch);
}

void migration_add(Migration *migration, RecordKind kind, const void *record) {
    if (kind == RECORD_TRIAL && migration->sink.store != NULL) {
        store_add_trial(migration->sink.store, record);
        return;
    }
    const CaseRecord *c = record;
    if (kind == RECORD_CASE && c->op != NULL && c->params.values.count == 0 &&
        c->metrics.values.count == 0) {
        add_old_case(migration, *c);
        return;
    }
    size_t position = migration->sink.add(migration->sink.results, kind, record);
    if (kind == RECORD_RUN && position < migration->sink.results->runs.count) {
        const char *sweep = migration->sink.results->runs.items[position].sweep;
        if ((*map_entry(&migration->seen_sweeps, (const void *)&sweep, sizeof sweep, 0))++ == 0) {
            VEC_PUSH(&migration->arena, migration->unread_sweeps, sweep);
        }
    }
}

void migration_free(Migration *migration) {
    map_free(&migration->seen_sweeps);
    arena_free(&migration->arena);
}
