#include "results/results.h"

#include "results/schema.h"
#include "results/shards.h"
#include "util/text.h"

#include <stdlib.h>
#include <string.h>

const double slow_gpu_ratio = 1.05;

struct ResultsIndex {
    Map texts;
    Arena arrays;    /* of named values */
    Map trial_texts; /* those that only trials have */
    Arena samples;
    Map positions[RECORD_KIND_COUNT]; /* by identity */
    Buf identity;                     /* the last one made */
};

/* Every VEC has this layout. */
typedef VEC(char) List;

static List list_of(const Results *results, RecordKind kind) {
    List list;
    memcpy(&list, (const char *)results + schemas[kind].list_offset, sizeof list);
    return list;
}

const void *results_list(const Results *results, RecordKind kind, size_t *count) {
    List list = list_of(results, kind);
    *count = list.count;
    return list.items;
}

static const Buf *identity_of(struct ResultsIndex *index, RecordKind kind, const void *record) {
    buf_clear(&index->identity);
    for (size_t i = 0; i < schemas[kind].field_count; i++) {
        const Field *field = &schemas[kind].fields[i];
        if (field->identifies) {
            fields_write(&index->identity, field, 1, record);
        }
    }
    return &index->identity;
}

static Bindings own_bindings(struct ResultsIndex *index, Bindings bindings) {
    Binding *items = arena_copy(&index->arrays, bindings.items, bindings.count, sizeof *items);
    for (size_t i = 0; i < bindings.count; i++) {
        Value *value = &items[i].value;
        items[i].name = map_intern(&index->texts, items[i].name);
        if (value->kind == VALUE_TEXT) {
            value->text = map_intern(&index->texts, value->text);
        } else if (value->kind == VALUE_LIST) {
            value->list.items =
                arena_copy(&index->arrays, value->list.items, value->list.count, sizeof(int64_t));
        }
    }
    return (Bindings){items, bindings.count, bindings.count};
}

/* By these, a trial refers to other records. */
static bool is_reference(const Field *field) {
    return field->offset == offsetof(TrialRecord, run) ||
           field->offset == offsetof(TrialRecord, case_key) ||
           field->offset == offsetof(TrialRecord, model);
}

/* Most of a record's texts are those of the one `before` it, which may be NULL. */
static void own_fields(struct ResultsIndex *index, RecordKind kind, Record *record,
                       const void *before) {
    static const char empty[] = "";
    const Schema *schema = &schemas[kind];
    for (size_t i = 0; i < schema->field_count; i++) {
        const Field *field = &schema->fields[i];
        if (field->type == FIELD_TEXT || field->type == FIELD_LOG) {
            const char *text = field_text(field, record);
            Map *texts =
                kind == RECORD_TRIAL && !is_reference(field) ? &index->trial_texts : &index->texts;
            const char *owned =
                before == NULL || text[0] == '\0' ? empty : field_text(field, before);
            field_set_text(field, record,
                           strcmp(text, owned) == 0 ? owned : map_intern(texts, text));
        } else if (field->type == FIELD_SAMPLES) {
            Samples *samples = (Samples *)((char *)record + field->offset);
            samples->capacity = samples->count;
            samples->items =
                arena_copy(&index->samples, samples->items, samples->count, sizeof(double));
        } else if (field->type == FIELD_BINDINGS) {
            Bindings *bindings = (Bindings *)((char *)record + field->offset);
            *bindings = own_bindings(index, *bindings);
        }
    }
}

/* Messages come from compilers and other programs, and may be cut inside a UTF-8 character. */
static void make_messages_valid(Arena *arena, Measurement *failed) {
    failed->reason = failed->reason == NULL ? "" : text_make_valid(arena, failed->reason);
    failed->log = failed->log == NULL ? "" : text_make_valid(arena, failed->log);
}

/* A later release may record more parameters of the same case. A run's own record, unlike a reused
 * copy of it, stands for all that it measured. */
static bool is_more_complete(RecordKind kind, const Record *record, const void *known) {
    const CaseRecord *known_case = known;
    const RunRecord *known_run = known;
    if (kind == RECORD_RUN && record->run.reused != known_run->reused) {
        return record->run.reused == 0;
    }
    if (kind == RECORD_CASE && record->c.params.values.count != known_case->params.values.count) {
        return record->c.params.values.count > known_case->params.values.count;
    }
    return record_compare(&schemas[kind], record, known) > 0;
}

static size_t put(Results *results, RecordKind kind, const void *record, bool replaces) {
    if (results->index == NULL) {
        results->index = mem_alloc(1, sizeof *results->index);
    }
    const Schema *schema = &schemas[kind];
    Record copy; /* `record` may lie in the list, which may move */
    memcpy(&copy, record, schema->size);
    List list = list_of(results, kind);
    const Buf *identity = identity_of(results->index, kind, &copy);
    size_t position =
        *map_entry(&results->index->positions[kind], identity->data, identity->size, list.count);
    if (position == list.count) {
        list.items = vec_grow(NULL, list.items, list.count, &list.capacity, schema->size);
        list.count++;
        memcpy((char *)results + schema->list_offset, &list, sizeof list);
    } else if (!replaces && !is_more_complete(kind, &copy, list.items + position * schema->size)) {
        return position;
    }
    Arena scratch = {0};
    if (kind == RECORD_TRIAL && copy.trial.measurement.outcome != OUTCOME_OK) {
        make_messages_valid(&scratch, &copy.trial.measurement);
    }
    own_fields(results->index, kind, &copy,
               position == 0 ? NULL : list.items + (position - 1) * schema->size);
    arena_free(&scratch);
    memcpy(list.items + position * schema->size, &copy, schema->size);
    if (kind == RECORD_TRIAL &&
        (position == 0 || results->trials.items[position - 1].case_key != copy.trial.case_key)) {
        results_require_case(results, copy.trial.case_key);
    }
    return position;
}

void results_require_case(Results *results, const char *key) {
    if (results_find_case(results, key) == NULL) {
        put(results, RECORD_CASE, &(CaseRecord){.position = -1, .key = key, .name = key}, true);
    }
}

size_t results_add(Results *results, RecordKind kind, const void *record) {
    return put(results, kind, record, true);
}

size_t results_unite(Results *results, RecordKind kind, const void *record) {
    return put(results, kind, record, false);
}

static const void *find(const Results *results, RecordKind kind, const void *like) {
    if (results->index == NULL) {
        return NULL;
    }
    const Buf *identity = identity_of(results->index, kind, like);
    size_t position = 0;
    if (!map_find(&results->index->positions[kind], identity->data, identity->size, &position)) {
        return NULL;
    }
    return list_of(results, kind).items + position * schemas[kind].size;
}

const RunRecord *results_find_run(const Results *results, const char *id) {
    return find(results, RECORD_RUN, &(RunRecord){.id = id});
}

const DeviceRecord *results_find_device(const Results *results, const char *run, int64_t rank) {
    return find(results, RECORD_DEVICE, &(DeviceRecord){.run = run, .rank = rank});
}

const CaseRecord *results_find_case(const Results *results, const char *key) {
    return find(results, RECORD_CASE, &(CaseRecord){.key = key});
}

const RangeRecord *results_find_range(const Results *results, const char *key, const char *model) {
    return find(results, RECORD_RANGE, &(RangeRecord){.key = key, .model = model});
}

const TrialRecord *results_find_trial(const Results *results, const TrialRecord *like) {
    return find(results, RECORD_TRIAL, like);
}

const char *results_host_of(const Results *results, const TrialRecord *trial) {
    const DeviceRecord *device = results_find_device(results, trial->run, trial->rank);
    return device == NULL ? "" : device->host;
}

const RunRecord *results_run_of(const Results *results, const TrialRecord *trial) {
    static const RunRecord blank = {.id = "",
                                    .lineage = "",
                                    .started = "",
                                    .version = "",
                                    .cluster = "",
                                    .folder = "",
                                    .budget = ""};
    const RunRecord *run = results_find_run(results, trial->run);
    return run == NULL ? &blank : run;
}

bool results_had_old_checks(const Results *results, const TrialRecord *trial) {
    return strcmp(results_run_of(results, trial)->version, "0.1.0") == 0;
}

int results_compare_runs(const RunRecord *a, const RunRecord *b) {
    return a == b ? 0 : record_compare(&schemas[RECORD_RUN], a, b);
}

bool results_are_complete(const Results *results) {
    const RunRecord *runs = results->runs.items;
    Map last = {0};
    for (size_t i = 0; i < results->runs.count; i++) {
        size_t *latest = map_entry_text(&last, runs[i].lineage, i);
        *latest = runs[i].attempt > runs[*latest].attempt ? i : *latest;
    }
    Arena arena = {0};
    ShardCheck shards = shards_check(&arena, results);
    bool complete = results->runs.count > 0 && shards.lacking.count == 0;
    for (size_t i = 0; i < results->runs.count; i++) {
        size_t latest = *map_entry_text(&last, runs[i].lineage, i);
        complete &=
            runs[latest].complete != 0 || runs[latest].reused != 0 || shards.is_made_up_for[latest];
    }
    arena_free(&arena);
    map_free(&last);
    return complete;
}

void results_drop_trials(Results *results) {
    if (results->index != NULL) {
        results->trials.count = 0;
        map_free(&results->index->positions[RECORD_TRIAL]);
        map_free(&results->index->trial_texts);
        arena_free(&results->index->samples);
    }
}

void results_free(Results *results) {
    if (results->index == NULL) {
        return;
    }
    results_drop_trials(results);
    for (RecordKind kind = 0; kind < RECORD_KIND_COUNT; kind++) {
        free(list_of(results, kind).items);
        map_free(&results->index->positions[kind]);
    }
    map_free(&results->index->texts);
    arena_free(&results->index->arrays);
    buf_free(&results->index->identity);
    free(results->index);
    *results = (Results){0};
}

RecordedValues recorded_values(Arena *arena, Bindings values) {
    return (RecordedValues){values, bindings_format(arena, &values)};
}
