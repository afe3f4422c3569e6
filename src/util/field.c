#include "util/field.h"

#include <string.h>

const char *field_text(const Field *field, const void *record) {
    const void *at = (const char *)record + field->offset;
    if (field->type == FIELD_CHOICE) {
        return field->choices[*(const unsigned *)at];
    }
    const char *text = *(const char *const *)at;
    return text == NULL ? "" : text;
}

bool field_set_text(const Field *field, void *record, const char *text) {
    void *at = (char *)record + field->offset;
    if (field->type != FIELD_CHOICE) {
        *(const char **)at = text;
        return true;
    }
    for (unsigned i = 0; i < field->choice_count; i++) {
        if (strcmp(field->choices[i], text) == 0) {
            *(unsigned *)at = i;
            return true;
        }
    }
    return false;
}

static void field_write(Buf *out, const Field *field, const void *record) {
    const void *at = (const char *)record + field->offset;
    if (field->type == FIELD_INT) {
        wire_put_int(out, *(const int64_t *)at);
    } else if (field->type == FIELD_REAL) {
        wire_put_real(out, *(const double *)at);
    } else if (field->type == FIELD_SAMPLES) {
        const Samples *samples = at;
        wire_put_size(out, samples->count);
        for (size_t i = 0; i < samples->count; i++) {
            wire_put_real(out, samples->items[i]);
        }
    } else if (field->type == FIELD_BINDINGS) {
        Buf encoded = {0};
        wire_put_bindings(&encoded, at);
        wire_put_bytes(out, encoded.data, encoded.size);
        buf_free(&encoded);
    } else {
        wire_put_text(out, field_text(field, record));
    }
}

void field_read(WireReader *in, Arena *arena, const Field *field, void *record) {
    void *at = (char *)record + field->offset;
    if (field->type == FIELD_INT) {
        *(int64_t *)at = wire_get_int(in);
    } else if (field->type == FIELD_REAL) {
        *(double *)at = wire_get_real(in);
    } else if (field->type == FIELD_SAMPLES) {
        size_t count = wire_get_count(in);
        double *samples = ARENA_NEW(arena, double, count);
        for (size_t i = 0; i < count; i++) {
            samples[i] = wire_get_real(in);
        }
        *(Samples *)at = (Samples){samples, count, count};
    } else if (field->type == FIELD_BINDINGS) {
        Bytes bytes = wire_get_bytes(in);
        WireReader encoded = wire_reader(bytes.data, bytes.size);
        *(Bindings *)at = wire_get_bindings(&encoded, arena);
        in->damaged |= encoded.damaged;
    } else if (!field_set_text(field, record, wire_get_text(in, arena))) {
        in->damaged = true;
    }
}

void fields_write(Buf *out, const Field *fields, size_t count, const void *record) {
    for (size_t i = 0; i < count; i++) {
        field_write(out, &fields[i], record);
    }
}

void fields_read(WireReader *in, Arena *arena, const Field *fields, size_t count, void *record) {
    for (size_t i = 0; i < count; i++) {
        field_read(in, arena, &fields[i], record);
    }
}
