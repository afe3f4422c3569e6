#include "worker/device/audit.h"

#include <inttypes.h>

static int64_t copies_in_scope(const Watch *watch, AuditScope scope) {
    if (watch->buffer->bytes == 0) {
        return 0;
    }
    if (scope == AUDIT_WHOLE) {
        return watch->buffer->copies;
    }
    return watch->is_remote ? 0 : 1;
}

static const char *judge(Arena *arena, Watch *watch, int64_t copies, const ScanResult *scan) {
    if (scan->faults != 0) {
        int64_t offset = scan->first - watch->buffer->guard_bytes;
        return arena_printf(arena, "wrote %s of %s: byte %" PRId64 ", where it has %" PRId64,
                            offset < 0 ? "before the start" : "past the end", watch->name, offset,
                            watch->buffer->bytes);
    }
    if (watch->content == CONTENT_ZERO && scan->sum != 0) {
        return arena_printf(arena, "did not leave %s zero", watch->name);
    }
    if (watch->content != CONTENT_UNCHANGED) {
        return NULL;
    }
    if (!watch->has_checksum && copies == 1) {
        watch->has_checksum = true;
        watch->checksum = scan->sum;
    }
    return scan->sum == watch->checksum * (uint64_t)copies
               ? NULL
               : arena_printf(arena, "changed %s", watch->name);
}

Status audit_run(Arena *arena, const Watches *watches, AuditScope scope, const char **damage,
                 Error *error) {
    *damage = NULL;
    if (watches->count == 0) {
        return STATUS_OK;
    }
    TRY(support_expect(watches->count, error));
    for (size_t i = 0; i < watches->count; i++) {
        const Watch *watch = &watches->items[i];
        int64_t copies = copies_in_scope(watch, scope);
        if (copies > 0) {
            TRY(support_audit(watch->buffer, copies, watch->content, i, error));
        }
    }
    const ScanResult *scans = NULL;
    TRY(support_collect(&scans, error));
    for (size_t i = 0; i < watches->count; i++) {
        int64_t copies = copies_in_scope(&watches->items[i], scope);
        const char *found = copies > 0 ? judge(arena, &watches->items[i], copies, &scans[i]) : NULL;
        *damage = *damage != NULL ? *damage : found;
    }
    return STATUS_OK;
}
