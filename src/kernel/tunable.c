#include "kernel/kernel.h"

#include "util/size.h"
#include "util/suggest.h"

#include <string.h>
#include <strings.h>

Value tunable_parse_value(const char *text) {
    int64_t integer = 0;
    double real = 0;
    if (strcasecmp(text, "true") == 0 || strcasecmp(text, "false") == 0) {
        return value_int(strcasecmp(text, "true") == 0);
    }
    if (strchr(text, '.') == NULL && parse_int(text, &integer)) {
        return value_int(integer);
    }
    return parse_real(text, &real) ? value_real(real) : value_text(text);
}

size_t tunable_find_value(const Tunable *tunable, Value value) {
    for (size_t i = 0; i < tunable->values.count; i++) {
        Value known = tunable->values.items[i];
        if (value_equal(known, value) ||
            (known.kind == VALUE_REAL && value.kind == VALUE_INT &&
             known.real == (double)value.integer) ||
            (known.kind == VALUE_INT && value.kind == VALUE_REAL &&
             (double)known.integer == value.real)) {
            return i;
        }
    }
    return SIZE_MAX;
}

void tunable_format_values(Buf *out, const Tunable *tunable, const char *separator) {
    for (size_t i = 0; i < tunable->values.count; i++) {
        buf_add_text(out, i == 0 ? "" : separator);
        value_format(out, tunable->values.items[i]);
    }
}

Status tunable_add_value(Arena *arena, Tunable *tunable, const char *text, SourceLoc loc,
                         Error *error) {
    /* A config must read back from "K=V,K=V", and a macro must stay on its line. */
    if (text[0] == '\0' || strpbrk(text, ",=\\\r\n") != NULL) {
        return error_at(error, loc,
                        "'%.40s' cannot be a value of %s; write a list of numbers or words, as "
                        "[64, 128]",
                        text, tunable->name);
    }
    TRY(setting_check_digits(&(Setting){tunable->name, text, loc}, error));
    Value value = tunable_parse_value(arena_strdup(arena, text));
    if (tunable_find_value(tunable, value) != SIZE_MAX) {
        return error_at(error, loc, "%s has the value %.40s twice", tunable->name, text);
    }
    if (tunable->values.count == TUNABLE_MAX_VALUES) {
        return error_at(error, loc, "%s has more values than the limit of %d", tunable->name,
                        TUNABLE_MAX_VALUES);
    }
    VEC_PUSH(arena, tunable->values, value);
    return STATUS_OK;
}

size_t kernel_find_tunable(const Kernel *kernel, const char *name) {
    size_t index = 0;
    while (index < kernel->tunables.count &&
           strcmp(kernel->tunables.items[index].name, name) != 0) {
        index++;
    }
    return index;
}

Status kernel_require_tunable(const Kernel *kernel, const char *name, SourceLoc loc, size_t *index,
                              Error *error) {
    const char *names[KERNEL_MAX_TUNABLES] = {0};
    for (size_t i = 0; i < kernel->tunables.count; i++) {
        names[i] = kernel->tunables.items[i].name;
    }
    *index = kernel_find_tunable(kernel, name);
    return *index < kernel->tunables.count
               ? STATUS_OK
               : suggest_refuse(error, loc, "tunable", name, names, *index);
}

Status tunables_count_points(const Tunable *tunables, size_t count, SourceLoc loc, uint64_t *points,
                             Error *error) {
    int64_t product = 1;
    for (size_t i = 0; i < count; i++) {
        if (!size_mul(product, (int64_t)tunables[i].values.count, &product)) {
            return error_at(error, loc, "the tunables have more than 2^63 combinations");
        }
    }
    *points = (uint64_t)product;
    return STATUS_OK;
}

void tunables_values(const Tunable *tunables, size_t count, uint64_t point, Value *values) {
    for (size_t i = count; i-- > 0;) {
        values[i] = tunables[i].values.items[point % tunables[i].values.count];
        point /= tunables[i].values.count;
    }
}

const char *tunables_config(Arena *arena, const Tunable *tunables, size_t count, uint64_t point) {
    Value values[KERNEL_MAX_TUNABLES];
    Binding config[KERNEL_MAX_TUNABLES];
    tunables_values(tunables, count, point, values);
    for (size_t i = 0; i < count; i++) {
        config[i] = (Binding){tunables[i].name, values[i]};
    }
    return bindings_format(arena, &(Bindings){config, count, COUNT_OF(config)});
}

bool config_has_settings(const char *config, const Settings *settings) {
    Arena scratch = {0};
    const char *fenced = arena_printf(&scratch, ",%s,", config);
    bool has_all = true;
    for (size_t i = 0; i < settings->count; i++) {
        const Setting *setting = &settings->items[i];
        has_all &=
            strstr(fenced, arena_printf(&scratch, ",%s=%s,", setting->name, setting->text)) != NULL;
    }
    arena_free(&scratch);
    return has_all;
}
