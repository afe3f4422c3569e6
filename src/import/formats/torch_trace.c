/* The Chrome traces of PyTorch's profiler. They reach gigabytes, so they are read as a stream, and
 * only each thread's last operator is kept.
 *
 * One call shows as several nested operators: aten::conv2d calls aten::convolution, which calls
 * aten::_convolution. Under autocast, aten::mm on f32 calls aten::mm on bf16. The innermost one is
 * what ran, so an operator is counted only when the next one shows that it has none inside it. */
#include "import/item_log.h"
#include "import/torch_ops.h"
#include "util/json_stream.h"

#include <string.h>
#include <strings.h>

enum { MAX_THREADS = 256 };

/* What the text of a time stamp may have lost to rounding, in microseconds. */
static const double time_slack = 0.01;

typedef enum {
    NAME,
    PHASE,
    CATEGORY,
    PROCESS,
    THREAD,
    START,
    DURATION,
    DIMS,
    STRIDES,
    TYPES,
    VALUES,
    MEMBER_COUNT
} Member;

static const char *const member_keys[MEMBER_COUNT] = {
    "\"name\"",
    "\"ph\"",
    "\"cat\"",
    "\"pid\"",
    "\"tid\"",
    "\"ts\"",
    "\"dur\"",
    "\"Input Dims\"",
    "\"Input Strides\"",
    "\"Input type\"",
    "\"Concrete Inputs\"",
};

typedef struct {
    const TorchOp *op; /* NULL if the thread has none that waits */
    double start, duration;
    int line;
} Span;

typedef struct {
    Buf name;
    Span span;
    bool is_in_linear;
    const char *reason; /* for skipping the call, else NULL */
    Buf call;           /* as torch_read_call takes it */
} Thread;

typedef struct {
    ItemLog items;
    JsonStream json;
    Buf key;
    Buf members[MEMBER_COUNT]; /* of the event that is being read */
    Thread threads[MAX_THREADS];
    size_t threads_seen;
    bool has_operators, has_shapes;
    Error *error;
} Trace;

static const char no_shapes[] =
    "the trace was recorded without shapes; give torch.profiler.profile record_shapes=True";

static Status count_waiting(Trace *trace, Thread *thread) {
    static const InputFormat call_format = {.read = torch_read_call};
    Span span = thread->span;
    thread->span.op = NULL;
    if (span.op != NULL && thread->reason != NULL) {
        item_log_skip(&trace->items, thread->reason, span.line);
    } else if (span.op != NULL) {
        return item_log_add(&trace->items, &call_format, thread->call.data, span.line,
                            trace->error);
    }
    return STATUS_OK;
}

/* A thread past the limit takes the place of the oldest. */
static Status find_thread(Trace *trace, Thread **thread) {
    Buf *name = &trace->members[THREAD];
    buf_printf(name, " %s", buf_text(&trace->members[PROCESS]));
    for (size_t i = 0; i < trace->threads_seen && i < MAX_THREADS; i++) {
        *thread = &trace->threads[i];
        if (strcmp((*thread)->name.data, name->data) == 0) {
            return STATUS_OK;
        }
    }
    *thread = &trace->threads[trace->threads_seen++ % MAX_THREADS];
    buf_clear(&(*thread)->name);
    buf_add_text(&(*thread)->name, name->data);
    return count_waiting(trace, *thread);
}

/* Older traces count whole microseconds, so an operator may seem as long as its caller. */
static bool contains(const Span *outer, const Span *inner) {
    bool is_shorter = inner->duration < outer->duration || (inner->op->depth > outer->op->depth &&
                                                            inner->op->family == outer->op->family);
    double offset = inner->start - outer->start;
    return is_shorter && offset >= 0 && offset + inner->duration <= outer->duration + time_slack &&
           (offset < outer->duration || offset == 0);
}

static void write_call(Trace *trace, Thread *thread) {
    const Buf *members = trace->members;
    thread->reason = members[DIMS].size == 0 ? no_shapes : NULL;
    buf_clear(&thread->call);
    buf_printf(&thread->call, "[\"%s\", %d", thread->span.op->name, thread->is_in_linear);
    for (Member i = DIMS; i <= VALUES; i++) {
        buf_printf(&thread->call, ", %s", members[i].size == 0 ? "[]" : members[i].data);
        if (members[i].size > JSON_VALUE_BYTES) {
            thread->reason = "the call's shapes are over the limit of 4,096 bytes";
        }
    }
    buf_add_char(&thread->call, ']');
}

static bool member_is(const Trace *trace, Member member, const char *quoted_words) {
    return trace->members[member].size == 0 ||
           word_is_among(trace->members[member].data, quoted_words);
}

static Status take_event(Trace *trace, int line) {
    const Buf *members = trace->members;
    if (members[NAME].size < 2 || !member_is(trace, PHASE, "\"X\"") ||
        !member_is(trace, CATEGORY, "\"cpu_op\" \"Operator\"")) {
        return STATUS_OK;
    }
    members[NAME].data[members[NAME].size - 1] = '\0';
    Span span = {.op = torch_find_op(members[NAME].data + 1), .line = line};
    if (span.op == NULL) {
        return STATUS_OK;
    }
    trace->has_operators = true;
    trace->has_shapes |= members[DIMS].size > 0;
    bool is_timed = parse_real(buf_text(&members[START]), &span.start) &&
                    parse_real(buf_text(&members[DURATION]), &span.duration);
    Thread *thread = trace->threads;
    TRY(find_thread(trace, &thread));
    const Span *last = &thread->span;
    bool is_inside = is_timed && last->op != NULL && contains(last, &span);
    /* A convolution on the CPU calls GEMMs. A tool may have put callers after their callees. */
    if (is_inside ? last->op->family != span.op->family
                  : is_timed && last->op != NULL && contains(&span, last) &&
                        last->op->family == span.op->family) {
        return STATUS_OK;
    }
    TRY(is_inside ? STATUS_OK : count_waiting(trace, thread));
    thread->is_in_linear =
        (is_inside && thread->is_in_linear) || strcmp(span.op->name, "aten::linear") == 0;
    thread->span = span;
    write_call(trace, thread);
    return STATUS_OK;
}

static void read_member(Trace *trace, Member first, Member end) {
    size_t count = (size_t)(end - first);
    size_t position = word_position(buf_text(&trace->key), member_keys + first, count);
    json_value(&trace->json, position < count ? &trace->members[first + position] : NULL);
}

static bool is_at(Trace *trace, const char *key, char opening) {
    return strcasecmp(buf_text(&trace->key), key) == 0 && json_peek(&trace->json) == opening;
}

static Status read_events(Trace *trace);

/* An object at the top is a whole trace, or one event of a file that has an event on each line. */
static Status read_object(Trace *trace, bool is_top) {
    JsonStream *json = &trace->json;
    for (size_t i = 0; i < MEMBER_COUNT; i++) {
        buf_clear(&trace->members[i]);
    }
    int line = json->line;
    bool is_event = true;
    for (bool is_first = true; json_next(json, is_first, '}'); is_first = false) {
        json_key(json, &trace->key);
        if (is_top && is_at(trace, "\"traceEvents\"", '[')) {
            is_event = false;
            TRY(read_events(trace));
        } else if (is_at(trace, "\"args\"", '{')) {
            for (bool is_first_arg = true; json_next(json, is_first_arg, '}');
                 is_first_arg = false) {
                json_key(json, &trace->key);
                read_member(trace, DIMS, MEMBER_COUNT);
            }
        } else {
            read_member(trace, NAME, DIMS);
        }
    }
    return is_event && json->fault == NULL ? take_event(trace, line) : STATUS_OK;
}

static Status read_events(Trace *trace) {
    for (bool is_first = true; json_next(&trace->json, is_first, ']'); is_first = false) {
        if (json_peek(&trace->json) == '{') {
            TRY(read_object(trace, false));
        } else {
            json_value(&trace->json, NULL);
        }
    }
    return STATUS_OK;
}

/* Several traces may have been joined, as by cat. */
static Status read_traces(Trace *trace, const char *file) {
    JsonStream *json = &trace->json;
    for (int next = json_peek(json); next != JSON_END; next = json_peek(json)) {
        TRY(next == '[' ? read_events(trace) : read_object(trace, true));
    }
    if (json->fault != NULL) {
        return error_at(trace->error, (SourceLoc){file, json->line}, "%s", json->fault);
    }
    for (size_t i = 0; i < MAX_THREADS; i++) {
        TRY(count_waiting(trace, &trace->threads[i]));
    }
    return STATUS_OK;
}

static const char *why_none(const Trace *trace) {
    if (!trace->has_operators) {
        return "the trace has no GEMM, convolution, LogSumExp or pooling among PyTorch's "
               "operators. "
               "Record ProfilerActivity.CPU with record_shapes=True, and turn off graphs, whose "
               "replays show no operators";
    }
    return trace->has_shapes ? "every call of the trace was skipped" : no_shapes;
}

static Status read_file(Logs *logs, const char *file, LineReader *lines, Error *error) {
    Trace trace = {.json = json_start(lines), .error = error};
    item_log_start(&trace.items, logs, file, "call");
    Status status = read_traces(&trace, file);
    buf_free(&trace.key);
    for (size_t i = 0; i < MEMBER_COUNT; i++) {
        buf_free(&trace.members[i]);
    }
    for (size_t i = 0; i < MAX_THREADS; i++) {
        buf_free(&trace.threads[i].name);
        buf_free(&trace.threads[i].call);
    }
    return item_log_finish(&trace.items, status, why_none(&trace), error);
}

static bool recognise(Arena *arena, const char *start) {
    static const char *const marks[] = {"\"traceEvents\"", "\"deviceProperties\"",
                                        "\"baseTimeNanoseconds\"", "\"distributedInfo\"",
                                        "\"cpu_op\""};
    static const char blanks[] = " \t\r\n";
    (void)arena;
    const char *at = start + strspn(start, blanks);
    at += *at == '[' ? 1 + strspn(at + 1, blanks) : 0;
    bool is_json = *at == '{' && at[1 + strspn(at + 1, blanks)] == '"';
    for (size_t i = 0; is_json && i < COUNT_OF(marks); i++) {
        if (strcasestr(at, marks[i]) != NULL) {
            return true;
        }
    }
    return is_json && strstr(at, "\"ph\"") != NULL && strstr(at, "\"pid\"") != NULL;
}

const InputFormat format_torch_trace = {.recognise_start = recognise, .read_file = read_file};
