#include "tune/trial_id.h"

#include <string.h>

enum { ORDER_POINT_BITS = 44 };

int64_t entry_order(Entry entry) {
    const uint64_t last_point = ((uint64_t)1 << ORDER_POINT_BITS) - 1;
    if (entry.library_config != NULL && entry.candidate.point == 0) {
        return -1;
    }
    uint64_t point = entry.candidate.point < last_point ? entry.candidate.point : last_point;
    return (int64_t)((uint64_t)entry.candidate.kernel << ORDER_POINT_BITS | point);
}

/* "NAME=VERSION", out of the device's list. */
static const char *library_version(Arena *arena, const Device *device, const char *library) {
    size_t length = strlen(library);
    for (const char *at = device->libraries; *at != '\0'; at += strspn(at, ",")) {
        size_t item = strcspn(at, ",");
        if (strncmp(at, library, length) == 0 && at[length] == '=') {
            return arena_strndup(arena, at, item);
        }
        at += item;
    }
    return library;
}

static Hasher start_identity(const Venue *venue) {
    Hasher hasher = hasher_start();
    hasher_add_text(&hasher, venue->c->key.hex);
    hasher_add_text(&hasher, venue->model);
    hasher_add_text(&hasher, venue->method);
    if (venue->space != NULL) {
        space_hash_reference(venue->space, &hasher);
    }
    return hasher;
}

static Digest call_digest(const Call *call) {
    Hasher hasher = hasher_start();
    call_hash(call, &hasher);
    return hasher_finish(&hasher);
}

/* How many earlier kernels of the case make the very same call, and differ only in name. Each
 * still gets a row of its own. */
static int64_t count_twins(Arena *arena, const Venue *venue, size_t kernel, const char *config,
                           const Digest *digest) {
    const Kernel *const *kernels = venue->c->kernels.at;
    int64_t twins = 0;
    for (size_t i = 0; i < kernel; i++) {
        Candidate candidate;
        Call call;
        Error ignored;
        if (digest_equal(&kernels[i]->source.digest, &kernels[kernel]->source.digest) &&
            space_find(venue->space, kernels[i]->name, config, &candidate, &ignored) == STATUS_OK &&
            space_call(arena, venue->space, candidate, &call, &ignored) == STATUS_OK) {
            Digest theirs = call_digest(&call);
            twins += digest_equal(&theirs, digest);
        }
    }
    return twins;
}

static TrialRecord blank_record(const Venue *venue) {
    return (TrialRecord){
        .case_key = venue->c->key.hex, .model = venue->model, .method = venue->method};
}

Status entry_describe(Arena *arena, const Venue *venue, Entry entry, Call *call,
                      TrialRecord *record, Error *error) {
    const Kernel *kernel = venue->c->kernels.at[entry.candidate.kernel];
    *record = blank_record(venue);
    record->kernel = kernel->name;
    record->descriptor = kernel->path;
    record->order = entry_order(entry);
    Hasher hasher = start_identity(venue);
    Status status = STATUS_OK;
    if (entry.library_config != NULL) {
        *call = (Call){.library = kernel->library,
                       .library_config = entry.library_config,
                       .program = {.macros = ""}};
        record->config = entry.library_config;
        record->source = library_version(arena, venue->device, kernel->library);
        hasher_add_text(&hasher, record->source);
    } else {
        record->config = space_config(arena, venue->space, entry.candidate);
        record->source = kernel->source.digest.hex;
        status = space_call(arena, venue->space, entry.candidate, call, error);
    }
    /* A tunable that is no macro and changes no launch still tells two candidates apart. */
    hasher_add_text(&hasher, record->config);
    if (status == STATUS_OK) {
        Digest digest = call_digest(call);
        hasher_add_text(&hasher, digest.hex);
        if (entry.library_config == NULL) {
            hasher_add_int(&hasher, count_twins(arena, venue, entry.candidate.kernel,
                                                record->config, &digest));
            record->geometry = call_geometry(arena, call);
        }
    } else {
        hasher_add_text(&hasher, error->text);
    }
    record->key = arena_strdup(arena, hasher_finish(&hasher).hex);
    return status;
}

TrialRecord entry_describe_none(Arena *arena, const Venue *venue) {
    TrialRecord record = blank_record(venue);
    Hasher hasher = start_identity(venue);
    record.key = arena_strdup(arena, hasher_finish(&hasher).hex);
    return record;
}

/* The entry of one kernel that has the old record's config. */
static bool find_config(const Venue *venue, size_t kernel, const TrialRecord *old, Entry *entry) {
    const Kernel *k = venue->c->kernels.at[kernel];
    if (!space_uses_kernel(venue->space, kernel)) {
        return false;
    }
    if (k->library[0] != '\0') {
        uint64_t point =
            old->order < 0 ? 0 : (uint64_t)old->order % ((uint64_t)1 << ORDER_POINT_BITS);
        *entry = (Entry){{kernel, point}, old->config};
        return true;
    }
    Error ignored;
    *entry = (Entry){0};
    return space_find(venue->space, k->name, old->config, &entry->candidate, &ignored) == STATUS_OK;
}

static bool has_key(const Venue *venue, Entry entry, const char *key) {
    Arena arena = {0};
    Call call;
    TrialRecord record;
    Error error;
    entry_describe(&arena, venue, entry, &call, &record, &error);
    bool same = strcmp(record.key, key) == 0;
    arena_free(&arena);
    return same;
}

bool entry_recognise(const Venue *venue, const TrialRecord *old, bool exactly, Entry *entry) {
    const Case *c = venue->c;
    size_t namesake = c->kernels.count;
    for (size_t i = 0; i < c->kernels.count; i++) {
        const Kernel *kernel = c->kernels.at[i];
        namesake = strcmp(kernel->name, old->kernel) == 0 ? i : namesake;
        bool may_be =
            kernel->library[0] != '\0' || strcmp(kernel->source.digest.hex, old->source) == 0;
        if (may_be && find_config(venue, i, old, entry) && has_key(venue, *entry, old->key)) {
            return true;
        }
    }
    return !exactly && namesake < c->kernels.count && find_config(venue, namesake, old, entry);
}
