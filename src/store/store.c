#include "store/store.h"

#include "store/journal.h"
#include "util/files.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A result of up to this size needs no scratch file. */
enum { SCRATCH_BUFFER_BYTES = 4 << 20 };

/* Frames of one case that lie side by side. */
typedef struct {
    off_t at;
    uint32_t size;
    SpoolKind spool;
} Extent;

typedef struct StoredCase {
    VEC(Extent) extents;
    size_t trial_count;
    size_t size;
} StoredCase;

/* As in a Results, a trial whose case is missing adds a placeholder for it. */
static StoredCase *enter_case(ResultStore *store, Bytes key) {
    size_t at = *map_entry(&store->positions, key.data, key.size, store->cases.count);
    if (at == store->cases.count) {
        VEC_PUSH(NULL, store->cases, (StoredCase){0});
        results_require_case(&store->results,
                             map_intern_bytes(&store->positions, key.data, key.size));
    }
    return &store->cases.items[at];
}

/* The trials lie between `start` and the end of the spool. */
static void note_trials(ResultStore *store, Bytes key, size_t count, SpoolKind spool, off_t start) {
    StoredCase *c = enter_case(store, key);
    uint32_t size = (uint32_t)(spool_size(&store->spools[spool]) - start);
    Extent *last = c->extents.count == 0 ? NULL : &c->extents.items[c->extents.count - 1];
    if (last != NULL && last->spool == spool && last->at + last->size == start &&
        size <= UINT32_MAX - last->size) {
        last->size += size;
    } else {
        VEC_PUSH(NULL, c->extents, (Extent){start, size, spool});
    }
    c->size += size;
    c->trial_count += count;
    store->trial_count += count;
}

/* It is unlinked at once, so that nothing is left of it however the process ends. */
static bool open_scratch(Spool *scratch, const char *beside) {
    Arena arena = {0};
    const char *name = file_temporary_name(&arena, beside);
    scratch->fd = open(name, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    scratch->has_file = scratch->fd >= 0;
    if (scratch->has_file) {
        unlink(name);
    }
    arena_free(&arena);
    return scratch->has_file;
}

void store_add_trial(ResultStore *store, const TrialRecord *trial) {
    Spool *scratch = &store->spools[SPOOL_SCRATCH];
    off_t start = spool_size(scratch);
    journal_put_record(&scratch->pending, RECORD_TRIAL, trial);
    const char *key = trial->case_key == NULL ? "" : trial->case_key;
    note_trials(store, (Bytes){key, strlen(key)}, 1, SPOOL_SCRATCH, start);
    if (scratch->pending.size > SCRATCH_BUFFER_BYTES && store->scratch_beside != NULL &&
        !store->scratch_failed) {
        bool has_file = scratch->has_file || open_scratch(scratch, store->scratch_beside);
        store->scratch_failed = !has_file || !spool_flush(scratch);
    }
}

void store_add_frames(ResultStore *store, CaseFrames frames) {
    Spool *journal = &store->spools[SPOOL_JOURNAL];
    off_t start = spool_size(journal);
    buf_add(&journal->pending, frames.frames.data, frames.frames.size);
    note_trials(store, frames.key, frames.trial_count, SPOOL_JOURNAL, start);
}

static const StoredCase *find_case(const ResultStore *store, const char *key) {
    static const StoredCase empty = {0};
    size_t at = 0;
    return map_find_text(&store->positions, key, &at) ? &store->cases.items[at] : &empty;
}

bool store_has_trials(const ResultStore *store, const char *case_key) {
    return find_case(store, case_key)->trial_count > 0;
}

size_t store_case_size(const ResultStore *store, const char *case_key) {
    return find_case(store, case_key)->size;
}

void store_put_context(const ResultStore *store, Buf *message) {
    static const RecordKind kinds[] = {RECORD_RUN, RECORD_DEVICE, RECORD_ROOF};
    RecordBatch batch = {0};
    for (size_t k = 0; k < COUNT_OF(kinds); k++) {
        size_t count = 0;
        const char *records = results_list(&store->results, kinds[k], &count);
        for (size_t i = 0; i < count; i++) {
            record_batch_add(&batch, kinds[k], records + i * schemas[kinds[k]].size);
        }
    }
    record_batch_put(&batch, message);
}

Status store_put_case(const ResultStore *store, const char *case_key, Buf *message, Error *error) {
    const CaseRecord *record = results_find_case(&store->results, case_key);
    const StoredCase *c = find_case(store, case_key);
    Buf frame = {0};
    if (record != NULL) {
        journal_put_record(&frame, RECORD_CASE, record);
    }
    record_batch_put_head(message, (BatchHead){store->unites, {frame.data, frame.size}, 1});
    buf_free(&frame);
    record_batch_begin_case(message, case_key, c->trial_count, c->size);
    for (size_t i = 0; i < c->extents.count; i++) {
        const Extent *extent = &c->extents.items[i];
        if (!spool_read(&store->spools[extent->spool], extent->at, extent->size, message)) {
            return error_from_errno(error, "cannot read the trials back from %s",
                                    extent->spool == SPOOL_JOURNAL
                                        ? "the journal (--resume keeps what is left of it)"
                                        : "a scratch file");
        }
    }
    return STATUS_OK;
}

Status store_load_case(const ResultStore *store, const char *case_key, Results *results,
                       Error *error) {
    Buf message = {0};
    Status status = store_put_case(store, case_key, &message, error);
    if (status == STATUS_OK) {
        WireReader in = wire_reader(message.data, message.size);
        record_batch_read(&in, results);
        if (in.damaged) {
            status = error_set(error, STATUS_FAILED, "trials were damaged on the disk");
        }
    }
    buf_free(&message);
    return status;
}

void store_free(ResultStore *store) {
    for (size_t i = 0; i < store->cases.count; i++) {
        free(store->cases.items[i].extents.items);
    }
    for (SpoolKind kind = 0; kind < SPOOL_COUNT; kind++) {
        spool_free(&store->spools[kind]);
    }
    free(store->cases.items);
    map_free(&store->positions);
    results_free(&store->results);
    *store = (ResultStore){.scratch_beside = store->scratch_beside};
}
