#include "import/record.h"

#include "core/arch.h"
#include "import/wrapping.h"

#include <ctype.h>
#include <string.h>

void record_note(LogRecord *record, const char *note) {
    VEC_PUSH(record->arena, record->notes, note);
}

Status record_check_fields(LogRecord *record, const LogFields *fields, Error *error) {
    if (fields->fault != NULL) {
        return error_set(error, STATUS_BAD_INPUT, "%s", fields->fault);
    }
    for (size_t i = 0; i < fields->items.count; i++) {
        const LogField *field = &fields->items.items[i];
        record->has_stray_words |= !field->was_read || field->is_repeated || field->is_unused;
        if (!field->was_read && !fields->is_mapping && i + 1 == fields->items.count &&
            field->text[0] == '\0' && wrapping_is_cut_flag(field->name)) {
            return error_set(error, STATUS_BAD_INPUT, "the record is cut short: it ends in '--%s'",
                             field->name);
        }
        if (!field->was_read) {
            record_note(record, arena_printf(record->arena, "'%.60s' is unknown, and has no effect",
                                             field->name));
        } else if (field->is_replaced) {
            record_note(record, arena_printf(record->arena,
                                             "'%.60s' is repeated, and its last value counts",
                                             field->name));
        } else if (field->is_unused && (i == 0 || !field[-1].is_unused)) {
            record_note(record, arena_printf(record->arena, "'%.60s' after '%.60s' has no effect",
                                             field->text, field->name));
        }
    }
    return STATUS_OK;
}

Status record_check_alone(char *command, Error *error) {
    static const char *const programs[] = {"hipblaslt-bench", "rocblas-bench", "MIOpenDriver",
                                           "ckProfiler"};
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        if (find_command(command + 1, programs[i]) != NULL) {
            return error_set(error, STATUS_BAD_INPUT, "two commands share the line");
        }
    }
    return STATUS_OK;
}

Dtype record_type_on_target(LogRecord *record, Dtype type) {
    if (type != DTYPE_F8 && type != DTYPE_BF8) {
        return type;
    }
    if (arch_find(record->arch)->has_fnuz_f8) {
        return type == DTYPE_F8 ? DTYPE_F8_FNUZ : DTYPE_BF8_FNUZ;
    }
    if (record->arch[0] == '\0') {
        record_note(record, "the file does not say which 8-bit floats it means; they are read as "
                            "OCP, and with --arch gfx942 as FNUZ");
    }
    return type;
}

char *find_command(char *line, const char *program) {
    size_t length = strlen(program);
    for (char *at = line; (at = strstr(at, program)) != NULL; at += length) {
        const char *after = at + length;
        after += strncmp(after, ".exe", strlen(".exe")) == 0 ? strlen(".exe") : 0;
        if (*after != '\0' && strchr(" \t\"'", *after) != NULL) {
            return at;
        }
    }
    return NULL;
}

const char *command_operand(const char *command) {
    static const char gaps[] = " \t\"',\\\r\n";
    command += strcspn(command, gaps);
    return command + strspn(command, gaps);
}

char *find_mapping(char *line, const char *key) {
    char *brace = strchr(line, '{');
    const char *at = brace == NULL ? NULL : strcasestr(brace, key);
    if (at == NULL || at[-1] == '_' || isalnum((unsigned char)at[-1])) {
        return NULL;
    }
    at += strlen(key);
    if (at[strspn(at, "\"' ")] != ':') {
        return NULL;
    }
    char *before = brace;
    while (before > line && before[-1] == ' ') {
        before--;
    }
    return before > line && before[-1] == '-' ? before - 1 : brace;
}
