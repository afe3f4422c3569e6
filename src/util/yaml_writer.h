/* Writes one YAML document through libyaml's emitter, so that hipsweep and YAML 1.1 readers such as
 * PyYAML get the same values back. In every function, `key` names the value inside a map, and is
 * NULL inside a list and for the root. */
#pragma once

#include "util/yaml.h"

typedef struct YamlWriter YamlWriter;

/* Block style gives each item a line. Flow style is one line, however long: {m: 8, k: 8}. */
typedef enum { STYLE_BLOCK, STYLE_FLOW } YamlStyle;

/* The document is appended to `out`. It is complete after yaml_finish, which frees the writer. */
YamlWriter *yaml_start(Buf *out) NEVER_NULL;
void yaml_finish(YamlWriter *writer);

void yaml_begin_map(YamlWriter *writer, const char *key, YamlStyle style);
void yaml_end_map(YamlWriter *writer);
void yaml_begin_list(YamlWriter *writer, const char *key, YamlStyle style);
void yaml_end_list(YamlWriter *writer);

/* Always reads back as a string. A byte that is not UTF-8 is written as U+FFFD. */
void yaml_put_text(YamlWriter *writer, const char *key, const char *text);
/* The same, but leaves the key out if the text is NULL or empty. */
void yaml_put_optional_text(YamlWriter *writer, const char *key, const char *text);
/* Reads back with the same type. A real must be finite. */
void yaml_put_value(YamlWriter *writer, const char *key, Value value);
void yaml_put_bindings(YamlWriter *writer, const char *key, const Bindings *values);
/* Without quotes where the syntax allows, so that the reader decides the type: true, null, 0x10. */
void yaml_put_plain(YamlWriter *writer, const char *key, const char *text);
/* Scalars keep their spelling and stay quoted or plain. A list of scalars is in flow style. */
void yaml_put_node(YamlWriter *writer, const char *key, const YamlNode *node);
