/* Describes a flat struct as a table of named, typed fields. Messages, journals, result files and
 * printed tables are all driven by such tables, so that a struct's members are listed only once. */
#pragma once

#include "util/wire.h"

typedef VEC(double) Samples;

/* Journals hold these numbers. */
typedef enum {
    FIELD_TEXT = 0, /* const char *; NULL counts as "" */
    FIELD_INT = 1,  /* int64_t */
    FIELD_REAL = 2,
    FIELD_CHOICE = 3, /* an enumerator, stored as its name */
    FIELD_LOG = 4,    /* a long text, which a result file keeps apart */
    FIELD_SAMPLES = 5,
    /* Journals never hold the numbers below, which older releases would refuse. */
    FIELD_BINDINGS, /* encoded inside a string, so that a reader can skip it as FIELD_TEXT */
    FIELD_LIST,     /* HDF5's hvl_t of int64_t; only for tables that are written to HDF5 */
} FieldType;

typedef struct {
    const char *name;
    FieldType type;
    size_t offset;
    bool identifies;            /* it is part of the record's key */
    const char *const *choices; /* of a FIELD_CHOICE */
    size_t choice_count;
} Field;

#define FIELD(Type, member, field_name, field_type)                                                \
    { .name = (field_name), .type = FIELD_##field_type, .offset = offsetof(Type, member) }

static inline bool field_is_number(const Field *field) {
    return field->type == FIELD_INT || field->type == FIELD_REAL;
}

/* For texts, logs and choices. Setting does not copy, and is false for an unknown choice. */
const char *field_text(const Field *field, const void *record) NEVER_NULL;
bool field_set_text(const Field *field, void *record, const char *text);

/* Reads one field from the wire encoding into `arena`. An unknown choice marks `in` damaged. */
void field_read(WireReader *in, Arena *arena, const Field *field, void *record);
/* Each field of a table, in order. */
void fields_write(Buf *out, const Field *fields, size_t count, const void *record);
void fields_read(WireReader *in, Arena *arena, const Field *fields, size_t count, void *record);
