/* Builds a tree of nodes from libyaml's events. */
#include "util/yaml.h"

#include "util/limits.h"
#include "util/lines.h"
#include "util/map.h"
#include "util/size.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <yaml.h>

/* Up to this many keys, comparing each with all is faster than hashing. */
enum { FEW_KEYS = 16 };

/* A longer text has its values counted first, since its tree might take too much memory. */
enum { SHORT_TEXT_BYTES = 4 << 20 };

/* An alias shares its anchor's items, so what it would expand to is counted, never built. */
typedef struct {
    YamlNode node;
    size_t values;
    size_t bytes;
    size_t height; /* levels of nesting below the node */
    bool *aliased;
} Anchor;

typedef struct {
    VEC(Anchor) all;
    Map names;
} Anchors;

typedef struct {
    Arena *arena;
    const char *file;
    const char *text;
    Error *error;
    yaml_parser_t yaml;
    yaml_event_t event;
    VEC(YamlNode) pending; /* the items of all collections that are still open */
    Anchors *anchors;
    bool allows_repeats; /* of top-level keys */
    size_t values;
    size_t bytes;   /* of the keys and scalars */
    size_t deepest; /* under the node that is being read */
    bool in_cases;  /* under the top-level key `cases`, whose length is checked as it is read */
} YamlParser;

static SourceLoc event_loc(const YamlParser *parser) {
    return (SourceLoc){parser->file, (int)parser->event.start_mark.line + 1};
}

static const char *line_start(const char *text, size_t line) {
    for (size_t i = 0; i < line && strchr(text, '\n') != NULL; i++) {
        text = strchr(text, '\n') + 1;
    }
    return text;
}

static const char comment_advice[] = "JSON has no // or /* */ comments; remove them, or use #";

static bool may_be_json_with_comments(const char *text) {
    const char *start = text + strspn(text, " \t\n");
    return strspn(start, "{[/") > 0 && (strstr(text, "//") != NULL || strstr(text, "/*") != NULL);
}

static Status refuse_syntax(const YamlParser *parser) {
    const yaml_parser_t *yaml = &parser->yaml;
    const char *problem = yaml->problem == NULL ? "out of memory" : yaml->problem;
    SourceLoc loc = {parser->file, (int)yaml->problem_mark.line + 1};
    if (yaml->error == YAML_READER_ERROR) {
        loc.line = 1;
        for (size_t i = 0; i < yaml->problem_offset && parser->text[i] != '\0'; i++) {
            loc.line += parser->text[i] == '\n' ? 1 : 0;
        }
        return error_at(parser->error, loc, "%s", problem);
    }
    const char *line = line_start(parser->text, yaml->problem_mark.line);
    if (yaml->flow_level == 0 && line[strspn(line, " ")] == '\t') {
        return error_at(parser->error, loc, "YAML is indented with spaces, and this is a tab");
    }
    if (strstr(problem, "invalid Unicode character escape") != NULL) {
        return error_at(parser->error, loc,
                        "a \\u escape is a surrogate or no character; write the character itself, "
                        "as Python's json.dump does with ensure_ascii=False");
    }
    if (strncmp(line, "```", 3) == 0) {
        return error_at(parser->error, loc, "remove this Markdown fence, which is not YAML");
    }
    if (strstr(problem, "mapping values are not allowed") != NULL) {
        return error_at(parser->error, loc,
                        "no key can stand here: quote a value that has ': ', check the "
                        "indentation and that the spaces on the line above are plain ones, or put "
                        "# before a title");
    }
    if (yaml->context == NULL) {
        return error_at(parser->error, loc, "%s", problem);
    }
    int opening = (int)yaml->context_mark.line + 1;
    if (line[0] == '\0') {
        loc.line = opening;
    }
    return error_at(parser->error, loc, "%s %s that starts on line %d", problem, yaml->context,
                    opening);
}

static Status advance(YamlParser *parser) {
    yaml_event_delete(&parser->event);
    if (yaml_parser_parse(&parser->yaml, &parser->event)) {
        return STATUS_OK;
    }
    Status status = refuse_syntax(parser);
    if (may_be_json_with_comments(parser->text)) {
        return error_set(parser->error, status, "%s (%s)", parser->error->text, comment_advice);
    }
    return status;
}

static Status count_values(YamlParser *parser, size_t values, size_t depth) {
    parser->values += values;
    parser->deepest = size_max(parser->deepest, depth);
    if (depth > LIMIT_NESTING) {
        return error_at(parser->error, event_loc(parser),
                        "nested deeper than the limit of %d levels", LIMIT_NESTING);
    }
    if (parser->values > LIMIT_VALUES) {
        return error_at(parser->error, event_loc(parser),
                        "more than the limit of %d values, with aliases expanded", LIMIT_VALUES);
    }
    return STATUS_OK;
}

/* YAML reads a comment in JSON as the start of the key or value that follows it. */
static Status check_no_comment(const YamlParser *parser, const YamlNode *node) {
    if (node->kind == YAML_SCALAR && !node->quoted &&
        (strncmp(node->text, "//", 2) == 0 || strncmp(node->text, "/*", 2) == 0)) {
        return error_at(parser->error, node->loc, "%s", comment_advice);
    }
    return STATUS_OK;
}

/* YAML would take the start of `when: !a && b` for a tag, and drop it. */
static Status check_tag(const YamlParser *parser, const yaml_char_t *tag) {
    if (tag != NULL && strncmp((const char *)tag, "tag:yaml.org,", 13) != 0) {
        return error_at(parser->error, event_loc(parser),
                        "YAML reads '%.100s' as a tag; put quotes round a value that starts with !",
                        (const char *)tag);
    }
    return STATUS_OK;
}

static Status read_scalar(YamlParser *parser, YamlNode *node) {
    static const char *const nulls[] = {"", "~", "null", "Null", "NULL"};
    const char *text = (const char *)parser->event.data.scalar.value;
    size_t length = parser->event.data.scalar.length;
    TRY(check_tag(parser, parser->event.data.scalar.tag));
    if (strlen(text) != length) {
        return error_at(parser->error, node->loc, "a value holds a NUL character");
    }
    parser->bytes += length;
    node->quoted = parser->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
    for (size_t i = 0; i < COUNT_OF(nulls) && !node->quoted; i++) {
        if (text[0] == nulls[i][0] && strcmp(text, nulls[i]) == 0) {
            return STATUS_OK;
        }
    }
    node->kind = YAML_SCALAR;
    node->text = arena_strndup(parser->arena, text, length);
    return STATUS_OK;
}

static Status read_alias(YamlParser *parser, size_t depth, YamlNode *node) {
    const char *name = (const char *)parser->event.data.alias.anchor;
    size_t index = 0;
    if (!map_find_text(&parser->anchors->names, name, &index)) {
        return error_at(parser->error, event_loc(parser),
                        "the alias *%.100s has no whole anchor &%.100s before it", name, name);
    }
    const Anchor *anchor = &parser->anchors->all.items[index];
    *anchor->aliased = true;
    *node = anchor->node;
    node->loc = event_loc(parser);
    parser->bytes += anchor->bytes;
    if (parser->bytes > LIMIT_DOCUMENT_BYTES) {
        return error_at(parser->error, node->loc,
                        "larger than the limit of %d bytes, with aliases expanded",
                        LIMIT_DOCUMENT_BYTES);
    }
    return count_values(parser, anchor->values, depth + anchor->height);
}

/* The pending item from `first` on that has the key, or NULL. `keys` indexes a large map. */
static const YamlNode *find_pending(const YamlParser *parser, size_t first, Map *keys,
                                    const char *key) {
    const YamlNode *items = parser->pending.items;
    size_t count = parser->pending.count - first;
    if (count <= FEW_KEYS) {
        for (size_t i = first; i < first + count; i++) {
            if (strcmp(items[i].key, key) == 0) {
                return &items[i];
            }
        }
        return NULL;
    }
    for (size_t i = first + keys->count; i < first + count; i++) {
        map_entry_text(keys, items[i].key, i);
    }
    size_t index = 0;
    return map_find_text(keys, key, &index) ? &items[index] : NULL;
}

/* A map's own keys win over merged ones, and an earlier merge over a later one. */
static Status merge_into(YamlParser *parser, size_t first, Map *keys, const YamlNode *merge) {
    const YamlNode *sources = merge->kind == YAML_LIST ? merge->items : merge;
    size_t count = merge->kind == YAML_LIST ? merge->count : 1;
    for (size_t i = 0; i < count; i++) {
        if (sources[i].kind != YAML_MAP) {
            return error_at(parser->error, merge->loc, "<< takes a map, or a list of maps");
        }
        for (size_t j = 0; j < sources[i].count; j++) {
            if (find_pending(parser, first, keys, sources[i].items[j].key) == NULL) {
                VEC_PUSH(NULL, parser->pending, sources[i].items[j]);
            }
        }
    }
    return STATUS_OK;
}

static Status read_node(YamlParser *parser, size_t depth, YamlNode *node);

static Status read_entry(YamlParser *parser, size_t depth, YamlNode *value, bool *is_merge) {
    YamlNode key = {0};
    TRY(read_node(parser, depth, &key));
    if (key.kind != YAML_SCALAR) {
        error_at(parser->error, key.loc, "a key must be a name");
        return STATUS_BAD_INPUT;
    }
    TRY(check_no_comment(parser, &key));
    parser->values--; /* a key is no value */
    parser->in_cases = depth == 1 ? strcasecmp(key.text, "cases") == 0 : parser->in_cases;
    TRY(advance(parser));
    TRY(read_node(parser, depth, value));
    if (key.quoted) {
        TRY(check_no_comment(parser, value));
    }
    value->key = key.text;
    value->loc = key.loc;
    *is_merge = !key.quoted && strcmp(key.text, "<<") == 0;
    return STATUS_OK;
}

static Status read_entries(YamlParser *parser, size_t depth, Map *keys) {
    size_t first = parser->pending.count;
    VEC(YamlNode) merges = {0};
    TRY(advance(parser));
    while (parser->event.type != YAML_MAPPING_END_EVENT) {
        YamlNode value = {0};
        bool is_merge = false;
        TRY(read_entry(parser, depth, &value, &is_merge));
        const YamlNode *earlier = find_pending(parser, first, keys, value.key);
        if (is_merge) {
            VEC_PUSH(parser->arena, merges, value);
        } else if (earlier == NULL) {
            VEC_PUSH(NULL, parser->pending, value);
        } else if (depth == 1 && parser->allows_repeats) {
            parser->pending.items[earlier - parser->pending.items] = value;
        } else {
            return yaml_refuse_repeat(&value, earlier, parser->error);
        }
        TRY(advance(parser));
    }
    for (size_t i = 0; i < merges.count; i++) {
        TRY(merge_into(parser, first, keys, &merges.items[i]));
    }
    return STATUS_OK;
}

/* The current event starts an item of a list, which has `count` before it. */
static Status check_case_count(const YamlParser *parser, size_t count, size_t depth) {
    if (count == LIMIT_CASES && depth == 2 && parser->in_cases) {
        return error_at(parser->error, event_loc(parser), "more than the limit of %d cases",
                        LIMIT_CASES);
    }
    return STATUS_OK;
}

static Status read_items(YamlParser *parser, size_t depth) {
    TRY(advance(parser));
    for (size_t count = 0; parser->event.type != YAML_SEQUENCE_END_EVENT; count++) {
        TRY(check_case_count(parser, count, depth));
        YamlNode item = {0};
        TRY(read_node(parser, depth, &item));
        VEC_PUSH(NULL, parser->pending, item);
        TRY(advance(parser));
    }
    return STATUS_OK;
}

static Status read_collection(YamlParser *parser, size_t depth, YamlNode *node) {
    const yaml_event_t *event = &parser->event;
    bool is_map = event->type == YAML_MAPPING_START_EVENT;
    TRY(check_tag(parser, is_map ? event->data.mapping_start.tag : event->data.sequence_start.tag));
    size_t first = parser->pending.count;
    Map keys = {0};
    Status status = is_map ? read_entries(parser, depth + 1, &keys) : read_items(parser, depth + 1);
    map_free(&keys);
    node->kind = is_map ? YAML_MAP : YAML_LIST;
    if (status == STATUS_OK && parser->pending.count > first) {
        node->count = parser->pending.count - first;
        node->items =
            arena_copy(parser->arena, parser->pending.items + first, node->count, sizeof(YamlNode));
    }
    parser->pending.count = first;
    return status;
}

static const char *anchor_name(const YamlParser *parser) {
    const yaml_event_t *event = &parser->event;
    const yaml_char_t *name = event->data.sequence_start.anchor;
    if (event->type == YAML_SCALAR_EVENT) {
        name = event->data.scalar.anchor;
    } else if (event->type == YAML_MAPPING_START_EVENT) {
        name = event->data.mapping_start.anchor;
    }
    return name == NULL ? NULL : arena_strdup(parser->arena, (const char *)name);
}

/* Reads from the current event to the node's last one. */
static Status read_node(YamlParser *parser, size_t depth, YamlNode *node) {
    if (parser->event.type == YAML_ALIAS_EVENT) {
        return read_alias(parser, depth, node);
    }
    const char *name = anchor_name(parser);
    size_t values = parser->values;
    size_t bytes = parser->bytes;
    size_t deepest = parser->deepest;
    parser->deepest = 0;
    *node = (YamlNode){.loc = event_loc(parser)};
    TRY(count_values(parser, 1, depth));
    TRY(parser->event.type == YAML_SCALAR_EVENT ? read_scalar(parser, node)
                                                : read_collection(parser, depth, node));
    if (name != NULL) {
        *map_entry_text(&parser->anchors->names, name, 0) = parser->anchors->all.count;
        bool *aliased = ARENA_NEW(parser->arena, bool, 1);
        VEC_PUSH(NULL, parser->anchors->all,
                 (Anchor){*node, parser->values - values, parser->bytes - bytes,
                          parser->deepest - depth, aliased});
        node->aliased = aliased;
    }
    parser->deepest = size_max(parser->deepest, deepest);
    return STATUS_OK;
}

/* Empty documents are passed over, so a stray `---` does no harm. */
static Status read_stream(YamlParser *parser, YamlNode *root) {
    TRY(advance(parser));
    TRY(advance(parser));
    while (parser->event.type == YAML_DOCUMENT_START_EVENT) {
        YamlNode document = {0};
        TRY(advance(parser));
        TRY(read_node(parser, 0, &document));
        TRY(check_no_comment(parser, &document));
        if (document.kind != YAML_NULL && root->kind != YAML_NULL) {
            return error_at(parser->error, document.loc,
                            "a second YAML document; give each in a file of its own");
        }
        *root = document.kind == YAML_NULL ? *root : document;
        TRY(advance(parser));
        TRY(advance(parser));
    }
    return STATUS_OK;
}

/* libyaml compares each of these directives with all before it, which takes quadratic time. */
static Status check_tag_directives(const YamlParser *parser) {
    size_t tags = 0;
    for (const char *at = parser->text; (at = strstr(at, "%TAG")) != NULL; at++) {
        if (++tags > LIMIT_ENTRIES) {
            return error_at(parser->error, (SourceLoc){parser->file, 0},
                            "more than the limit of %d %%TAG directives", LIMIT_ENTRIES);
        }
    }
    return STATUS_OK;
}

/* Refuses too many values or cases without keeping any. It stops at any other fault, and leaves
 * that for read_stream to report. An alias counts as one value here. */
static Status count_events(YamlParser *parser) {
    enum { ITEM, KEY, VALUE } next[LIMIT_NESTING + 2] = {ITEM};
    size_t items[LIMIT_NESTING + 2] = {0};
    size_t depth = 0;
    while (depth <= LIMIT_NESTING && advance(parser) == STATUS_OK) {
        yaml_event_type_t type = parser->event.type;
        bool opens = type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT;
        if (type == YAML_STREAM_END_EVENT) {
            break;
        }
        if (type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT) {
            depth--;
        } else if (opens || type == YAML_SCALAR_EVENT || type == YAML_ALIAS_EVENT) {
            TRY(count_values(parser, next[depth] == KEY ? 0 : 1, depth));
            if (next[depth] == KEY && depth == 1) {
                parser->in_cases =
                    type == YAML_SCALAR_EVENT &&
                    strcasecmp((const char *)parser->event.data.scalar.value, "cases") == 0;
            }
            if (next[depth] == ITEM) {
                TRY(check_case_count(parser, items[depth]++, depth));
            } else {
                next[depth] = next[depth] == KEY ? VALUE : KEY;
            }
        }
        if (opens) {
            next[++depth] = type == YAML_MAPPING_START_EVENT ? KEY : ITEM;
            items[depth] = 0;
        }
    }
    return STATUS_OK;
}

/* Counts the text's events if `root` is NULL, and else builds its tree. */
static Status run_pass(YamlParser parser, YamlNode *root) {
    if (!yaml_parser_initialize(&parser.yaml)) {
        return error_set(parser.error, STATUS_FAILED, "out of memory");
    }
    yaml_parser_set_input_string(&parser.yaml, (const yaml_char_t *)parser.text,
                                 strlen(parser.text));
    Status status = root == NULL ? count_events(&parser) : read_stream(&parser, root);
    yaml_event_delete(&parser.event);
    yaml_parser_delete(&parser.yaml);
    free(parser.pending.items);
    return status;
}

static Status parse_text(YamlParser parser, const YamlNode **root) {
    TRY(check_tag_directives(&parser));
    if (strlen(parser.text) > SHORT_TEXT_BYTES) {
        TRY(run_pass(parser, NULL));
    }
    YamlNode *document = ARENA_NEW(parser.arena, YamlNode, 1);
    document->loc = (SourceLoc){parser.file, 1};
    *root = document;
    return run_pass(parser, document);
}

Status yaml_parse_series(Arena *arena, YamlText *texts, size_t count, Error *error) {
    Anchors anchors = {0};
    Status status = STATUS_OK;
    for (size_t i = 0; i < count && status == STATUS_OK; i++) {
        YamlParser parser = {.arena = arena,
                             .file = texts[i].file,
                             .text = texts[i].text,
                             .error = error,
                             .anchors = &anchors,
                             .allows_repeats = i + 1 < count};
        status = parse_text(parser, &texts[i].root);
    }
    free(anchors.all.items);
    map_free(&anchors.names);
    return status;
}

Status yaml_parse(Arena *arena, const char *file, const char *text, const YamlNode **root,
                  Error *error) {
    YamlText only = {.file = file, .text = text};
    TRY(yaml_parse_series(arena, &only, 1, error));
    *root = only.root;
    return STATUS_OK;
}

Status yaml_load(Arena *arena, const char *path, const YamlNode **root, Error *error) {
    Arena scratch = {0};
    const char *text = NULL;
    Status status = lines_read_file(path, LIMIT_DOCUMENT_BYTES, &scratch, &text, error);
    if (status == STATUS_OK) {
        status = yaml_parse(arena, arena_strdup(arena, path), text, root, error);
    }
    arena_free(&scratch);
    return status;
}

const char *yaml_library_version(void) {
    return yaml_get_version_string();
}
