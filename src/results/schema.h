/* The fields of each kind of record, by name. The journal and the result file are both written and
 * read from these tables, so a new column is one row at the end of a table. A name, once released,
 * keeps its meaning and its type. A field that an older file lacks is read as "", 0 or NaN. */
#pragma once

#include "results/results.h"
#include "util/field.h"

/* Raised only by a change that older releases would misread; new fields and kinds are skipped. */
enum { FORMAT_VERSION = 1 };

typedef enum {
    RECORD_RUN,
    RECORD_DEVICE,
    RECORD_CASE,
    RECORD_TRIAL,
    RECORD_ROOF,
    RECORD_RANGE,
    RECORD_KIND_COUNT,
} RecordKind;

typedef union {
    RunRecord run;
    DeviceRecord device;
    CaseRecord c;
    TrialRecord trial;
    RoofRecord roof;
    RangeRecord range;
} Record;

/* A table whose rows are structs of `size` bytes. */
typedef struct {
    const char *name;
    size_t size;
    const Field *fields;
    size_t field_count;
    size_t list_offset; /* for a kind of record: of its list in Results */
} Schema;

extern const Schema schemas[RECORD_KIND_COUNT];

/* Gives each field the value that stands for "not recorded". */
void record_clear(const Schema *schema, void *record);
/* A total order, field by field. Of two versions of a record, the more complete is the greater. */
int record_compare(const Schema *schema, const void *a, const void *b);

/* Both copy a record of any kind, with NULL texts as "", and return its position. If its key is
 * already there, results_add replaces the record and results_unite keeps the greater version. A
 * trial whose case is missing adds a placeholder case, which the real record replaces. */
typedef size_t RecordAdder(Results *results, RecordKind kind, const void *record);
RecordAdder results_add, results_unite;
const void *results_list(const Results *results, RecordKind kind, size_t *count);

/* STATUS_BAD_INPUT unless this release reads that version. */
Status schema_check_version(const char *path, int64_t version, Error *error);
