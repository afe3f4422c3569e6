/* A message between ranks, or between a rank and its worker; the first byte says which. What is
 * read without damage must be written as bytes that read back to the same bytes again. */
#include "harness.h"
#include "rpc/protocol.h"
#include "scheduler/messages.h"

#include <string.h>

static void copy_request(WireReader *in, Arena *arena, Buf *out) {
    Request request;
    request_read(in, arena, &request);
    if (!in->damaged) {
        request_write(out, &request);
    }
}

static void copy_reply(WireReader *in, Arena *arena, Buf *out) {
    Reply reply;
    reply_read(in, arena, &reply);
    if (!in->damaged) {
        reply_write(out, &reply);
    }
}

static void copy_source(WireReader *in, Arena *arena, Buf *out) {
    Source source;
    source_read(in, arena, &source);
    if (!in->damaged) {
        source_write(out, &source);
    }
}

/* The writers of notes put the note's kind first, and their readers start after it. */
static void copy_batch(WireReader *in, Arena *arena, Buf *out) {
    Sources none = {0};
    Batch batch;
    batch_read(in, arena, &none, &batch);
    if (!in->damaged) {
        batch_write(out, &batch, &none);
        buf_drop_front(out, 1);
    }
}

static void copy_report(WireReader *in, Arena *arena, Buf *out) {
    TaskResult report;
    task_result_read(in, arena, &report);
    if (!in->damaged) {
        task_result_write(out, &report);
        buf_drop_front(out, 1);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static void (*const copiers[])(WireReader *, Arena *, Buf *) = {
        copy_request, copy_reply, copy_source, copy_batch, copy_report};
    if (size == 0) {
        return 0;
    }
    size_t kind = data[0] % COUNT_OF(copiers);
    Arena arena = {0};
    Buf first = {0};
    Buf second = {0};
    WireReader in = wire_reader(data + 1, size - 1);
    copiers[kind](&in, &arena, &first);
    if (!in.damaged) {
        in = wire_reader(first.data, first.size);
        copiers[kind](&in, &arena, &second);
        fuzz_require(!in.damaged && in.left == 0 && second.size == first.size &&
                         memcmp(buf_text(&first), buf_text(&second), first.size) == 0,
                     "a message reads back as another");
    }
    buf_free(&first);
    buf_free(&second);
    arena_free(&arena);
    return 0;
}
