/* A sweep file as a whole: its own keys, its ops and its size. */
#include "sweep/reader.h"

#include "ops/custom.h"
#include "util/files.h"
#include "util/limits.h"
#include "util/suggest.h"

#include <string.h>
#include <strings.h>

static const char *const file_keys[] = {"op",      "defaults", "axes",  "cases",
                                        "kernels", "tunables", "inputs"};

static bool is_listed(const char *key, const char *const *keys, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (strcasecmp(key, keys[i]) == 0) {
            return true;
        }
    }
    return false;
}

const Node *reader_inherited(const Reader *reader, const Node *entry, const char *key) {
    const Node *found = node_find(entry, key);
    found = found == NULL ? node_find(reader->defaults, key) : found;
    bool is_file_key = is_listed(key, file_keys, COUNT_OF(file_keys));
    return found == NULL && is_file_key ? node_find(reader->root, key) : found;
}

Status reader_optional_map(const Node *parent, const char *key, const Node **map, Error *error) {
    *map = node_optional(parent, key);
    TRY(*map == NULL ? STATUS_OK : node_expect(*map, NODE_MAP, error));
    return *map == NULL ? STATUS_OK : node_check_entries(*map, error);
}

static bool names_custom(const Node *op) {
    return op != NULL && op->kind == NODE_SCALAR && strcasecmp(op->text, custom_op_name) == 0;
}

/* NULL is STATUS_BAD_INPUT. */
static const Op *find_op(Reader *reader, const Node *entry) {
    const Node *node = reader_inherited(reader, entry, "op");
    const Op *op = NULL;
    if (node == NULL) {
        error_at(reader->error, entry->place,
                 "'op' is missing; give it at the top of the file or in the case");
    } else if (names_custom(node) && reader->custom != NULL) {
        op = reader->custom;
    } else if (node_expect(node, NODE_SCALAR, reader->error) == STATUS_OK) {
        op_find(node->text, node->place, &op, reader->error);
    }
    return op;
}

Status reader_check_keys(Reader *reader, const Node *map, const Op *const *ops, size_t op_count,
                         size_t own_count) {
    Texts keys = {0};
    for (size_t i = 0; i < op_count; i++) {
        for (size_t j = 0; j < ops[i]->param_count; j++) {
            VEC_PUSH(&reader->scratch, keys, ops[i]->params[j].name);
        }
    }
    for (size_t i = CASE_KEY_COUNT - own_count; i < CASE_KEY_COUNT; i++) {
        VEC_PUSH(&reader->scratch, keys, case_keys[i]);
    }
    const Kernels *builtins = &reader->sweep->builtins;
    for (size_t i = 0; map != NULL && i < map->count; i++) {
        const Node *item = &map->items[i];
        if (!is_listed(item->key, keys.at, keys.count) &&
            kernels_have_tunable(builtins->at, builtins->count, item->key)) {
            return error_at(reader->error, item->place,
                            "%s is a tunable, not a parameter; put it under 'tunables'", item->key);
        }
    }
    return map == NULL ? STATUS_OK : node_check_keys(map, keys.at, keys.count, reader->error);
}

bool reader_has_op(const Reader *reader, const char *name) {
    for (size_t i = 0; i < reader->ops.count; i++) {
        if (strcasecmp(reader->ops.at[i]->name, name) == 0) {
            return true;
        }
    }
    return false;
}

/* Finds the ops, and refuses too many cases before any is made. */
static Status survey_entries(Reader *reader, const Op **entry_ops) {
    size_t total = reader->sweep->cases.count;
    for (size_t i = 0; i < reader->entry_count; i++) {
        const Node *entry = &reader->entries[i];
        TRY(node_expect(entry, NODE_MAP, reader->error));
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
            return sweep_refuse_size(entry->place, reader->error);
        }
    }
    TRY(reader_check_keys(reader, reader->axes, reader->ops.at, reader->ops.count, 0));
    return reader_check_keys(reader, reader->defaults, reader->ops.at, reader->ops.count,
                             CASE_KEY_COUNT - 1);
}

static bool holds_anchors(const Node *node) {
    bool all_anchored = node->count > 0;
    for (size_t i = 0; i < node->count; i++) {
        all_anchored = all_anchored && node->items[i].aliased != NULL;
    }
    return node->aliased != NULL || all_anchored;
}

static bool is_aliased(const Node *node) {
    bool aliased = node->aliased != NULL && *node->aliased;
    for (size_t i = 0; i < node->count && !aliased; i++) {
        aliased = is_aliased(&node->items[i]);
    }
    return aliased;
}

/* Such a key may be a misspelt or misplaced one. */
static void note_unused_anchor(Reader *reader, const Node *item, bool is_param, const Texts *keys) {
    notice("%s:%d: '%.100s' has no effect, since no alias uses it%s", item->place.file,
           item->place.line, item->key,
           is_param ? "; a parameter belongs in a case, in 'defaults' or in 'axes'"
                    : spelling_hint(&reader->scratch, item->key, keys->at, keys->count));
}

/* A key of the user's own may hold anchors for the rest of the file. */
static Status check_file_keys(Reader *reader, const Op *op, bool is_custom) {
    Texts keys = {0};
    for (size_t i = 0; i < COUNT_OF(file_keys); i++) {
        VEC_PUSH(&reader->scratch, keys, file_keys[i]);
    }
    for (size_t i = 0; is_custom && i < CUSTOM_KEY_COUNT; i++) {
        VEC_PUSH(&reader->scratch, keys, custom_keys[i]);
    }
    VEC(Node) items = {0};
    for (size_t i = 0; i < reader->root->count; i++) {
        const Node *item = &reader->root->items[i];
        bool is_param = op != NULL && op_param(op, item->key) != NULL;
        if (is_param && !holds_anchors(item)) {
            return error_at(reader->error, item->place,
                            "the parameter %s belongs in a case, in 'defaults' or in 'axes'",
                            item->key);
        }
        if (is_listed(item->key, keys.at, keys.count) || !holds_anchors(item)) {
            VEC_PUSH(&reader->scratch, items, *item);
        } else if (!is_aliased(item)) {
            note_unused_anchor(reader, item, is_param, &keys);
        }
    }
    Node checked = *reader->root;
    checked.items = items.at;
    checked.count = items.count;
    return node_check_keys(&checked, keys.at, keys.count, reader->error);
}

static Status read_custom(Reader *reader) {
    const Node *reference = NULL;
    TRY(custom_read(reader->arena, reader->root, &reader->custom, reader->error));
    TRY(node_require(reader->root, "reference", &reference, reader->error));
    TRY(sweep_read_descriptor(reader->sweep, reference, reader->folder, reader->custom,
                              &reader->reference, reader->error));
    if (strcmp(reader->reference->op, custom_op_name) != 0 ||
        reader->reference->tunables.count > 0 || reader->reference->library[0] != '\0' ||
        reader->reference->outside != NULL) {
        return error_at(reader->error, reference->place,
                        "a reference is a source with 'op: custom' and no tunables");
    }
    return STATUS_OK;
}

/* All of the file but its cases. */
static Status read_heading(Reader *reader) {
    const Node *root = reader->root;
    if (root->kind != NODE_MAP) {
        return error_at(reader->error, root->place, "a sweep is a map with 'op' and 'cases'");
    }
    if (node_find(root, "launches") != NULL && node_find(root, "source") != NULL) {
        return error_at(reader->error, root->place,
                        "this is a kernel descriptor; give a sweep, and this file with --kernel");
    }
    const Node *op_name = node_optional(root, "op");
    bool is_custom = names_custom(op_name);
    const Op *op = NULL;
    if (op_name != NULL && !is_custom) {
        TRY(node_expect(op_name, NODE_SCALAR, reader->error));
        TRY(op_find(op_name->text, op_name->place, &op, reader->error));
    }
    TRY(check_file_keys(reader, op, is_custom));
    TRY(is_custom ? read_custom(reader) : STATUS_OK);
    TRY(reader_optional_map(root, "defaults", &reader->defaults, reader->error));
    return reader_optional_map(root, "axes", &reader->axes, reader->error);
}

static Status read_file(Reader *reader) {
    const Node *root = reader->root;
    TRY(read_heading(reader));
    const Node *cases = node_find(root, "cases");
    bool is_implied = cases == NULL && (reader->defaults != NULL || reader->axes != NULL);
    if (is_implied) {
        reader->entries = arena_copy(reader->arena, &(Node){.kind = NODE_MAP, .place = root->place},
                                     1, sizeof(Node));
        reader->entry_count = 1;
    } else {
        TRY(node_require(root, "cases", &cases, reader->error));
        TRY(node_expect(cases, NODE_LIST, reader->error));
        reader->entries = cases->items;
        reader->entry_count = cases->count;
    }
    if (reader->entry_count == 0) {
        return error_at(reader->error, cases->place, "'cases' is empty");
    }
    const Op **entry_ops = ARENA_NEW(reader->arena, const Op *, reader->entry_count);
    TRY(survey_entries(reader, entry_ops));
    size_t first_case = reader->sweep->cases.count;
    for (size_t i = 0; i < reader->entry_count; i++) {
        arena_free(&reader->scratch);
        TRY(entry_add_cases(reader, &reader->entries[i], entry_ops[i]));
    }
    TRY(sweep_check_tunables(reader->sweep, reader->defaults, first_case, reader->error));
    return sweep_check_tunables(reader->sweep, root, first_case, reader->error);
}

Status sweep_add_document(Sweep *sweep, const Node *root, Error *error) {
    Reader reader = {.sweep = sweep, .arena = &sweep->arena, .root = root, .error = error};
    reader.folder = path_folder(reader.arena, root->place.file);
    Status status = read_file(&reader);
    arena_free(&reader.scratch);
    return status;
}
