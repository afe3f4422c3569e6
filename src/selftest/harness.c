#include "selftest/harness.h"

#include "util/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

bool selftest_matches(const char *name, const char *glob) {
    Arena arena = {0};
    bool matches =
        text_matches(name, glob) || text_matches(name, arena_printf(&arena, "%s *", glob));
    arena_free(&arena);
    return matches;
}

static bool matches_any(const char *name, const StringList *globs) {
    for (size_t i = 0; i < globs->count; i++) {
        if (selftest_matches(name, globs->items[i])) {
            return true;
        }
    }
    return false;
}

bool selftest_is_wanted(const Selftest *test, const char *name) {
    return (test->only.count == 0 || matches_any(name, &test->only)) &&
           !matches_any(name, &test->skipped);
}

void selftest_record(Selftest *test, const char *name, Status status, const Error *detail) {
    size_t first_line = strcspn(detail->text, "\n");
    CheckResult result = {.name = name,
                          .status = status == STATUS_OK ? "ok" : "absent",
                          .detail = arena_strndup(test->arena, detail->text, first_line),
                          .log =
                              arena_printf(test->arena, "%s%s", test->log == NULL ? "" : test->log,
                                           detail->text + first_line)};
    if (status != STATUS_OK && status != STATUS_UNSUPPORTED) {
        result.status = "failed";
        test->failures++;
    }
    VEC_PUSH(test->arena, test->checks, result);
    test->log = NULL;
    test->show(test->context, &result);
}

Status selftest_try(Selftest *test, const Call *call, Request request, Outcome expected,
                    Reply *reply, Error *error) {
    if (sync_client_try(&test->client, test->arena, call, request, reply, error) != STATUS_OK) {
        return STATUS_FAILED;
    }
    const Measurement *measurement = &reply->measurements.items[0];
    if (measurement->outcome == expected) {
        return STATUS_OK;
    }
    test->log = measurement->log;
    return error_set(error, STATUS_FAILED, "%s, not %s: %s", outcome_names[measurement->outcome],
                     outcome_names[expected], measurement->reason);
}

static Bytes round_inputs(Arena *arena, const Tensor *tensor, double *values) {
    int64_t count = tensor->role == TENSOR_OUTPUT ? 0 : tensor->elements;
    size_t size = (size_t)dtype_array_bytes(tensor->type, count);
    char *elements = arena_alloc(arena, size, 1);
    for (int64_t i = 0; i < count; i++) {
        dtype_store(tensor->type, values[i], elements, i);
        values[i] = dtype_load(tensor->type, elements, i);
    }
    return (Bytes){elements, size};
}

Status selftest_run(Selftest *test, const Problem *problem, const Call *call, double *const *values,
                    Error *error) {
    Problem bare = {.tensors = problem->tensors};
    if (sync_client_load(&test->client, &bare, TIMER_STREAM, CACHE_HOT, error) != STATUS_OK) {
        return STATUS_FAILED;
    }
    const Tensors *tensors = &problem->tensors;
    Request request = {.kind = REQUEST_EXEC};
    for (size_t i = 0; i < tensors->count; i++) {
        VEC_PUSH(test->arena, request.inputs,
                 round_inputs(test->arena, &tensors->items[i], values[i]));
    }
    Reply reply;
    TRY(selftest_try(test, call, request, OUTCOME_OK, &reply, error));
    for (size_t i = 0; i < tensors->count; i++) {
        const char *elements = reply.outputs.items[i].data;
        Dtype type = tensors->items[i].type;
        for (int64_t j = 0;
             tensors->items[i].role != TENSOR_INPUT && j < tensors->items[i].elements; j++) {
            values[i][j] = dtype_load(type, elements, j);
        }
    }
    return STATUS_OK;
}

double selftest_number(size_t tensor, int64_t index) {
    const int64_t key[] = {(int64_t)tensor, index};
    Digest digest = digest_of(key, sizeof key);
    digest.hex[12] = '\0';
    return ((double)strtoull(digest.hex, NULL, 16) + 0.5) * 0x1p-47 - 1;
}

Status selftest_compare(const char *name, const double *got, const double *want, int64_t count,
                        double share, Error *detail) {
    double largest = 0;
    double worst = 0;
    for (int64_t i = 0; i < count; i++) {
        largest = fmax(largest, fabs(want[i]));
    }
    for (int64_t i = 0; i < count; i++) {
        double miss = fabs(got[i] - want[i]);
        if (isnan(want[i]) ? !isnan(got[i]) : !(miss <= share * largest)) {
            return error_set(detail, STATUS_FAILED, "%s[%" PRId64 "]: got %.17g, want %.17g", name,
                             i, got[i], want[i]);
        }
        worst = fmax(worst, miss);
    }
    return error_set(detail, STATUS_OK, "largest error %.2g", worst);
}
