#include "dist/messages.h"

/* 0 for none, else one more than its place in `sent`. */
static size_t source_number(Buf *out, const Source *source, Sources *sent) {
    if (source == NULL || source->files.count == 0) {
        return 0;
    }
    for (size_t i = 0; i < sent->count; i++) {
        if (sent->items[i] == source) {
            return i + 1;
        }
    }
    wire_put_int(out, MSG_SOURCE);
    source_write(out, source);
    VEC_PUSH(NULL, *sent, source);
    return sent->count;
}

static const Source *read_source_number(WireReader *in, const Sources *sources) {
    size_t number = wire_get_below(in, sources->count + 1);
    return number == 0 ? NULL : sources->items[number - 1];
}

void batch_write(Buf *out, const Batch *batch, Sources *sent) {
    Buf note = {0};
    wire_put_int(&note, MSG_BATCH);
    wire_put_size(&note, batch->tuner);
    wire_put_int(&note, batch->urgent);
    wire_put_int(&note, batch->timer);
    wire_put_real(&note, batch->best_us);
    problem_write(&note, &batch->problem);
    wire_put_size(&note, source_number(out, batch->problem.reference.program.source, sent));
    wire_put_size(&note, batch->orders.count);
    for (size_t i = 0; i < batch->orders.count; i++) {
        const TaskMsg *order = &batch->orders.items[i];
        wire_put_size(&note, order->id);
        wire_put_int(&note, order->kind);
        wire_put_int(&note, order->in_full);
        wire_put_int(&note, order->is_suspect);
        wire_put_int(&note, order->external_task != NULL);
        if (order->external_task != NULL) {
            external_task_write(&note, order->external_task);
        }
        wire_put_size(&note, order->calls.count);
        for (size_t j = 0; j < order->calls.count; j++) {
            call_write(&note, &order->calls.items[j]);
            wire_put_size(&note, source_number(out, order->calls.items[j].program.source, sent));
        }
    }
    buf_add(out, note.data, note.size);
    buf_free(&note);
}

void batch_read(WireReader *in, Arena *arena, const Sources *sources, Batch *batch) {
    *batch = (Batch){.tuner = wire_get_below(in, SIZE_MAX)};
    batch->urgent = wire_get_int(in) != 0;
    batch->timer = (Timer)wire_get_below(in, TIMER_COUNT);
    batch->best_us = wire_get_real(in);
    problem_read(in, arena, &batch->problem);
    batch->problem.reference.program.source = read_source_number(in, sources);
    for (size_t orders = wire_get_count(in); orders > 0; orders--) {
        TaskMsg order = {.id = wire_get_below(in, SIZE_MAX)};
        order.kind = (TaskKind)wire_get_below(in, TASK_KIND_COUNT);
        order.in_full = wire_get_int(in) != 0;
        order.is_suspect = wire_get_int(in) != 0;
        if (wire_get_int(in) != 0) {
            ExternalTask *external_task = ARENA_NEW(arena, ExternalTask, 1);
            external_task_read(in, arena, external_task);
            order.external_task = external_task;
        }
        for (size_t calls = wire_get_count(in); calls > 0; calls--) {
            Call call;
            call_read(in, arena, &call);
            call.program.source = read_source_number(in, sources);
            VEC_PUSH(arena, order.calls, call);
        }
        VEC_PUSH(arena, batch->orders, order);
    }
}

void task_result_write(Buf *out, const TaskResult *report) {
    wire_put_int(out, MSG_RESULT);
    wire_put_size(out, report->task);
    wire_put_int(out, report->kind);
    wire_put_real(out, report->spent_s);
    wire_put_size(out, report->measurements.count);
    for (size_t i = 0; i < report->measurements.count; i++) {
        measurement_write(out, &report->measurements.items[i]);
    }
    wire_put_strings(out, &report->configs);
}

void task_result_read(WireReader *in, Arena *arena, TaskResult *report) {
    *report = (TaskResult){.task = wire_get_below(in, SIZE_MAX)};
    report->kind = (TaskResultKind)wire_get_below(in, RESULT_KIND_COUNT);
    report->spent_s = wire_get_real(in);
    for (size_t count = wire_get_count(in); count > 0; count--) {
        Measurement measurement;
        measurement_read(in, arena, &measurement);
        VEC_PUSH(arena, report->measurements, measurement);
    }
    report->configs = wire_get_strings(in, arena);
}

#define SPENT(member) FIELD(TimeSpent, member, #member, REAL)
static const Field spent_fields[] = {TIME_SPENT_FIELDS(SPENT)};

void exit_message_write(Buf *out, const TimeSpent *spent) {
    wire_put_int(out, MSG_EXIT);
    fields_write(out, spent_fields, COUNT_OF(spent_fields), spent);
}

TimeSpent exit_message_read(WireReader *in) {
    TimeSpent spent = {0};
    fields_read(in, NULL, spent_fields, COUNT_OF(spent_fields), &spent);
    return spent;
}
