/* The descriptor of a Python function. Only Python can say what its file imports, and which configs
 * an autotuner in it has, so the file is imported once here, in a process of the server. */
#include "kernel/rules.h"

#include "core/python.h"
#include "util/files.h"
#include "util/stop.h"
#include "util/suggest.h"
#include "util/timeout_clock.h"

#include <string.h>

enum { REPLY_FAULT, REPLY_DIGEST, REPLY_MODULE, REPLY_VERSIONS, REPLY_CONFIGS, REPLY_TEXTS };

static Status read_name(RuleReader *reader, const YamlNode *descriptor, const char *key,
                        const char **name) {
    const YamlNode *node = yaml_optional(descriptor, key);
    *name = "";
    TRY(rules_read_text(reader, descriptor, key, false, name));
    return node == NULL ? STATUS_OK : check_identifier(reader->error, node->loc, *name);
}

/* The server limits the import's time. */
static Status ask_server(const Buf *request, Buf *reply, Error *error) {
    TRY(python_server_start(error));
    Child *server = python_server();
    child_send(server, request);
    while (!child_await(server, reply, timeout_clock_s() + 0.25)) {
        Status status =
            server->ended ? python_server_describe_end(server, error) : stop_check(error);
        if (status != STATUS_OK) {
            child_stop(server);
            return status;
        }
    }
    return STATUS_OK;
}

static Status describe_file(RuleReader *reader, const char *path, bool wants_configs,
                            const char **texts) {
    const PythonRules *python = &reader->rules->python;
    const char *const words[] = {"describe",
                                 path,
                                 python->function,
                                 python->prepare,
                                 python->setup,
                                 python->autotune,
                                 wants_configs ? "configs" : "",
                                 python_assumed_device()};
    Buf request = {0};
    Buf reply = {0};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        python_put(&request, words[i]);
    }
    Status status = ask_server(&request, &reply, reader->error);
    python_split(&reply, texts, REPLY_TEXTS);
    for (size_t i = 0; i < REPLY_TEXTS; i++) {
        texts[i] = arena_strdup(reader->arena, texts[i]);
    }
    buf_free(&request);
    buf_free(&reply);
    return status == STATUS_OK && texts[REPLY_FAULT][0] != '\0'
               ? error_set(reader->error, STATUS_BAD_INPUT, "%s", texts[REPLY_FAULT])
               : status;
}

/* The keys that Python has found join the descriptor, so that another rank need not ask again. */
static Status add_found_keys(RuleReader *reader, const char *path, const char *json,
                             const YamlNode **descriptor) {
    const YamlNode *found = NULL;
    TRY(yaml_parse(reader->arena, path, json, &found, reader->error));
    VEC(YamlNode) items = {0};
    for (size_t i = 0; i < (*descriptor)->count; i++) {
        if (yaml_find(found, (*descriptor)->items[i].key) == NULL) {
            VEC_PUSH(reader->arena, items, (*descriptor)->items[i]);
        }
    }
    VEC_APPEND(reader->arena, items, found->items, found->count);
    YamlNode *whole = arena_copy(reader->arena, *descriptor, 1, sizeof *whole);
    whole->items = items.items;
    whole->count = items.count;
    *descriptor = reader->rules->descriptor = whole;
    return read_name(reader, whole, "autotune", &reader->rules->python.autotune);
}

static Status import_source(RuleReader *reader, const YamlNode **descriptor) {
    Arena *arena = reader->arena;
    const YamlNode *node = NULL;
    const char *name = NULL;
    TRY(yaml_require(*descriptor, "source", &node, reader->error));
    TRY(yaml_text(node, &name, reader->error));
    const char *path = path_resolve(arena, path_join(arena, reader->origin.folder, name));
    const char *ending = strrchr(name, '.');
    if (ending == NULL || strcmp(ending, ".py") != 0 || !file_exists(path)) {
        return error_at(reader->error, node->loc,
                        "with 'function', the source is a .py file; %s %s", name,
                        file_exists(path) ? "is not" : "does not exist");
    }
    bool wants_configs = !reader->kernel->is_reference &&
                         yaml_optional(*descriptor, "tunables") == NULL &&
                         yaml_optional(*descriptor, "configs") == NULL;
    const char *texts[REPLY_TEXTS];
    Status status = describe_file(reader, path, wants_configs, texts);
    if (status != STATUS_OK) {
        return status == STATUS_STOPPED
                   ? status
                   : error_at(reader->error, node->loc, "%s: %s", name, reader->error->text);
    }
    Source *source = &reader->kernel->source;
    VEC_PUSH(arena, source->files, (SourceFile){arena_strdup(arena, basename(name)), path, ""});
    VEC_PUSH(arena, source->flags, texts[REPLY_MODULE]);
    VEC_PUSH(arena, source->flags, texts[REPLY_VERSIONS]);
    source->digest = digest_of(texts[REPLY_DIGEST], strlen(texts[REPLY_DIGEST]));
    return add_found_keys(reader, path, texts[REPLY_CONFIGS], descriptor);
}

Status rules_import_python(RuleReader *reader, const YamlNode **descriptor) {
    PythonRules *python = &reader->rules->python;
    const YamlNode *function = NULL;
    TRY(yaml_require(*descriptor, "function", &function, reader->error));
    TRY(read_name(reader, *descriptor, "function", &python->function));
    TRY(read_name(reader, *descriptor, "prepare", &python->prepare));
    TRY(read_name(reader, *descriptor, "setup", &python->setup));
    TRY(read_name(reader, *descriptor, "autotune", &python->autotune));
    if (reader->origin.source == NULL) {
        return import_source(reader, descriptor);
    }
    reader->kernel->source = *reader->origin.source;
    return STATUS_OK;
}

/* A function is one launch, whose entry is its name. */
Status rules_read_python(RuleReader *reader, const YamlNode *descriptor) {
    const PythonRules *python = &reader->rules->python;
    const char *const keys[] = {"launches", "setup"};
    const char *const entries[] = {python->function, python->setup};
    VEC(YamlNode) items = {0};
    for (size_t i = 0; i < COUNT_OF(keys) && entries[i][0] != '\0'; i++) {
        const YamlNode *map = NULL;
        const char *text = arena_printf(
            reader->arena, "%s: [{entry: '%s', grid: 1, block: 1, args: []}]", keys[i], entries[i]);
        TRY(yaml_parse(reader->arena, descriptor->loc.file, text, &map, reader->error));
        VEC_PUSH(reader->arena, items, map->items[0]);
    }
    const YamlNode *workspaces = yaml_optional(descriptor, "workspaces");
    if (workspaces != NULL) {
        VEC_PUSH(reader->arena, items, *workspaces);
    }
    reader->default_name = python->function;
    return rules_read_call(
        reader, &(YamlNode){.kind = YAML_MAP, .items = items.items, .count = items.count});
}
