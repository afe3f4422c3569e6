/* A sweep file as a whole: its own keys, its ops and its size. */
#include "sweep/reader.h"

#include "ops/custom.h"
#include "util/files.h"
#include "util/limits.h"
#include "util/suggest.h"

#include <string.h>
#include <strings.h>

static bool names_custom(const YamlNode *op) {
    return op != NULL && op->kind == YAML_SCALAR && strcasecmp(op->text, custom_op_name) == 0;
}

/* NULL is STATUS_BAD_INPUT. */
static const Op *find_op(SweepReader *reader, const YamlNode *entry) {
    const YamlNode *node = reader_inherited(reader, entry, "op");
    const Op *op = NULL;
    if (node == NULL) {
        error_at(reader->error, entry->loc,
                 "'op' is missing; give it at the top of the file or in the case");
    } else if (names_custom(node) && reader->custom != NULL) {
        op = reader->custom;
    } else if (yaml_expect(node, YAML_SCALAR, reader->error) == STATUS_OK) {
        op_find(node->text, node->loc, &op, reader->error);
    }
    return op;
}

/* `import` writes each case's parameters in full, so an axis that is added to its sweep would often
 * change nothing. */
static Status check_axis_is_taken(SweepReader *reader, const YamlNode *axis, const YamlNode *cases,
                                  const Op *const *entry_ops) {
    for (size_t i = 0; i < cases->count; i++) {
        if (op_param(entry_ops[i], axis->key) != NULL &&
            yaml_find(&cases->items[i], axis->key) == NULL) {
            return STATUS_OK;
        }
    }
    return error_at(
        reader->error, axis->loc,
        "no case can take the axis %s, since each one sets that parameter itself; delete "
        "it from the cases that should be repeated, or delete the axis",
        axis->key);
}

/* Finds the ops, and refuses too many cases before any is made. */
static Status scan_entries(SweepReader *reader, const YamlNode *cases, const Op **entry_ops) {
    size_t total = reader->sweep->cases.count;
    for (size_t i = 0; i < cases->count; i++) {
        const YamlNode *entry = &cases->items[i];
        TRY(yaml_expect(entry, YAML_MAP, reader->error));
        const Op *op = find_op(reader, entry);
        if (op == NULL) {
            return STATUS_BAD_INPUT;
        }
        entry_ops[i] = op;
        if (!reader_has_op(reader, op->name)) {
            VEC_PUSH(reader->arena, reader->ops, op);
        }
        total += entry_count_combinations(reader, entry, op);
        if (total > LIMIT_CASES) {
            return sweep_refuse_size(entry->loc, reader->error);
        }
    }
    TRY(reader_check_keys(reader, reader->axes, reader->ops.items, reader->ops.count, 0));
    for (size_t i = 0; i < reader->axes->count; i++) {
        TRY(check_axis_is_taken(reader, &reader->axes->items[i], cases, entry_ops));
    }
    return reader_check_keys(reader, reader->defaults, reader->ops.items, reader->ops.count,
                             CASE_KEY_COUNT - 1);
}

static bool holds_anchors(const YamlNode *node) {
    bool all_anchored = node->count > 0;
    for (size_t i = 0; i < node->count; i++) {
        all_anchored = all_anchored && node->items[i].aliased != NULL;
    }
    return node->aliased != NULL || all_anchored;
}

static bool is_aliased(const YamlNode *node) {
    bool aliased = node->aliased != NULL && *node->aliased;
    for (size_t i = 0; i < node->count && !aliased; i++) {
        aliased = is_aliased(&node->items[i]);
    }
    return aliased;
}

/* A key of the user's own may hold anchors for the rest of the file. */
static Status check_file_keys(SweepReader *reader, const Op *op, bool is_custom) {
    StringList keys = {0};
    VEC_APPEND(&reader->scratch, keys, file_keys, COUNT_OF(file_keys));
    VEC_APPEND(&reader->scratch, keys, custom_keys, is_custom ? CUSTOM_KEY_COUNT : 0);
    VEC(YamlNode) items = {0};
    for (size_t i = 0; i < reader->root->count; i++) {
        const YamlNode *item = &reader->root->items[i];
        bool is_param = op != NULL && op_param(op, item->key) != NULL;
        if (is_param && !holds_anchors(item)) {
            return error_at(reader->error, item->loc,
                            "the parameter %s belongs in a case, in 'defaults' or in 'axes'",
                            item->key);
        }
        if (word_position(item->key, keys.items, keys.count) < keys.count || !holds_anchors(item)) {
            VEC_PUSH(&reader->scratch, items, *item);
        } else if (!is_aliased(item)) {
            /* It may be a misspelt or misplaced key. */
            notice("%s:%d: '%.100s' has no effect, since no alias uses it%s", item->loc.file,
                   item->loc.line, item->key,
                   is_param ? "; a parameter belongs in a case, in 'defaults' or in 'axes'"
                            : suggest_hint(&reader->scratch, item->key, keys.items, keys.count));
        }
    }
    YamlNode checked = *reader->root;
    checked.items = items.items;
    checked.count = items.count;
    return yaml_check_keys(&checked, keys.items, keys.count, reader->error);
}

static Status read_custom(SweepReader *reader) {
    const YamlNode *reference = NULL;
    TRY(custom_read(reader->arena, reader->root, &reader->custom, reader->error));
    TRY(yaml_require(reader->root, "reference", &reference, reader->error));
    TRY(sweep_read_descriptor(reader->sweep, reference, reader->folder, reader->custom,
                              &reader->reference, reader->error));
    if (strcmp(reader->reference->op, custom_op_name) != 0 ||
        reader->reference->tunables.count > 0 || !kernel_has_calls(reader->reference)) {
        return error_at(reader->error, reference->loc,
                        "a reference is a source with 'op: custom' and no tunables");
    }
    return STATUS_OK;
}

/* All of the file but its cases. */
static Status read_heading(SweepReader *reader) {
    const YamlNode *root = reader->root;
    if (root->kind != YAML_MAP) {
        return error_at(reader->error, root->loc, "a sweep is a map with 'op' and 'cases'");
    }
    if (yaml_find(root, "launches") != NULL && yaml_find(root, "source") != NULL) {
        return error_at(reader->error, root->loc,
                        "this is a kernel descriptor; give a sweep, and this file with --kernel");
    }
    const YamlNode *op_name = yaml_optional(root, "op");
    bool is_custom = names_custom(op_name);
    const Op *op = NULL;
    if (op_name != NULL && !is_custom) {
        TRY(yaml_expect(op_name, YAML_SCALAR, reader->error));
        TRY(op_find(op_name->text, op_name->loc, &op, reader->error));
    }
    TRY(check_file_keys(reader, op, is_custom));
    TRY(is_custom ? read_custom(reader) : STATUS_OK);
    TRY(yaml_optional_map(root, "defaults", &reader->defaults, reader->error));
    return yaml_optional_map(root, "axes", &reader->axes, reader->error);
}

static Status read_file(SweepReader *reader) {
    const YamlNode *root = reader->root;
    TRY(read_heading(reader));
    const YamlNode *cases = yaml_find(root, "cases");
    /* With `defaults` or `axes`, a file without `cases` has one that adds nothing to them. */
    const YamlNode blank = {.kind = YAML_MAP, .loc = root->loc};
    const YamlNode implied = {.kind = YAML_LIST, .items = &blank, .count = 1};
    if (cases == NULL &&
        (yaml_optional(root, "defaults") != NULL || yaml_optional(root, "axes") != NULL)) {
        cases = &implied;
    } else {
        TRY(yaml_require(root, "cases", &cases, reader->error));
    }
    TRY(yaml_expect(cases, YAML_LIST, reader->error));
    if (cases->count == 0) {
        return error_at(reader->error, cases->loc, "'cases' is empty");
    }
    const Op **entry_ops = ARENA_NEW(reader->arena, const Op *, cases->count);
    TRY(scan_entries(reader, cases, entry_ops));
    size_t first_case = reader->sweep->cases.count;
    for (size_t i = 0; i < cases->count; i++) {
        arena_free(&reader->scratch);
        TRY(entry_add_cases(reader, &cases->items[i], entry_ops[i]));
    }
    TRY(sweep_check_tunables(reader->sweep, reader->defaults, first_case, reader->error));
    return sweep_check_tunables(reader->sweep, root, first_case, reader->error);
}

Status sweep_add_document(Sweep *sweep, const YamlNode *root, Error *error) {
    SweepReader reader = {.sweep = sweep, .arena = &sweep->arena, .root = root, .error = error};
    reader.folder = path_folder(reader.arena, root->loc.file);
    Status status = read_file(&reader);
    arena_free(&reader.scratch);
    return status;
}
