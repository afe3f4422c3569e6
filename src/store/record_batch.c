#include "store/record_batch.h"

#include "store/journal.h"

#include <stdlib.h>

void record_batch_add(RecordBatch *batch, RecordKind kind, const void *record) {
    if (kind != RECORD_TRIAL) {
        journal_put_record(&batch->others, kind, record);
        return;
    }
    const char *key = ((const TrialRecord *)record)->case_key;
    key = key == NULL ? "" : key;
    size_t at = *map_entry_text(&batch->positions, key, batch->cases.count);
    if (at == batch->cases.count) {
        VEC_PUSH(NULL, batch->cases, (BatchedCase){.key = map_intern(&batch->positions, key)});
    }
    BatchedCase *c = &batch->cases.items[at];
    size_t before = c->frames.size;
    journal_put_record(&c->frames, kind, record);
    c->trial_count++;
    batch->trial_bytes += c->frames.size - before;
}

bool record_batch_is_empty(const RecordBatch *batch) {
    return batch->others.size == 0 && batch->cases.count == 0;
}

void record_batch_put_head(Buf *message, BatchHead head) {
    wire_put_int(message, head.unites);
    wire_put_bytes(message, head.others.data, head.others.size);
    wire_put_size(message, head.case_count);
}

BatchHead record_batch_get_head(WireReader *in) {
    BatchHead head = {.unites = wire_get_int(in) != 0};
    head.others = wire_get_bytes(in);
    head.case_count = wire_get_count(in);
    return head;
}

void record_batch_begin_case(Buf *message, const char *key, size_t trial_count, size_t size) {
    wire_put_text(message, key);
    wire_put_size(message, trial_count);
    wire_put_size(message, size);
}

CaseFrames record_batch_get_case(WireReader *in) {
    CaseFrames c = {.key = wire_get_bytes(in)};
    c.trial_count = wire_get_count(in);
    c.frames = wire_get_bytes(in);
    return c;
}

void record_batch_put(RecordBatch *batch, Buf *message) {
    Bytes others = {batch->others.data, batch->others.size};
    record_batch_put_head(message, (BatchHead){false, others, batch->cases.count});
    for (size_t i = 0; i < batch->cases.count; i++) {
        const BatchedCase *c = &batch->cases.items[i];
        record_batch_begin_case(message, c->key, c->trial_count, c->frames.size);
        buf_add(message, c->frames.data, c->frames.size);
    }
    record_batch_free(batch);
}

void record_batch_free(RecordBatch *batch) {
    for (size_t i = 0; i < batch->cases.count; i++) {
        buf_free(&batch->cases.items[i].frames);
    }
    free(batch->cases.items);
    buf_free(&batch->others);
    map_free(&batch->positions);
    *batch = (RecordBatch){0};
}

void record_batch_read(WireReader *in, Results *results) {
    BatchHead head = record_batch_get_head(in);
    RecordAdder *add = head.unites ? results_unite : results_add;
    bool whole = journal_get_records(head.others, add, results);
    for (size_t i = 0; i < head.case_count; i++) {
        whole &= journal_get_records(record_batch_get_case(in).frames, add, results);
    }
    in->damaged |= !whole;
}
