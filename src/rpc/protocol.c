#include "rpc/protocol.h"

static Bytes bytes_read(WireReader *in, Arena *arena) {
    Bytes bytes = wire_get_bytes(in);
    return (Bytes){arena_copy(arena, bytes.data, bytes.size, 1), bytes.size};
}

static void bytes_list_write(Buf *out, const Bytes *list, size_t count) {
    wire_put_size(out, count);
    for (size_t i = 0; i < count; i++) {
        wire_put_bytes(out, list[i].data, list[i].size);
    }
}

void roles_write(Buf *out, const EntrantRoles *roles) {
    wire_put_size(out, roles->count);
    for (size_t i = 0; i < roles->count; i++) {
        wire_put_int(out, roles->items[i].tie_place);
        wire_put_int(out, roles->items[i].is_only_timed);
    }
}

EntrantRoles roles_read(WireReader *in, Arena *arena) {
    EntrantRoles roles = {0};
    for (size_t left = wire_get_count(in); left > 0 && !in->damaged; left--) {
        EntrantRole role = {.tie_place = wire_get_int(in)};
        role.is_only_timed = wire_get_below(in, 2) != 0;
        VEC_PUSH(arena, roles, role);
    }
    return roles;
}

void request_write(Buf *out, const Request *request) {
    wire_put_int(out, request->kind);
    wire_put_int(out, request->slot);
    wire_put_int(out, request->calibrate);
    if (request->kind == REQUEST_LOAD) {
        problem_write(out, request->problem);
    }
    wire_put_bytes(out, request->reference_binary.data, request->reference_binary.size);
    wire_put_int(out, request->timer);
    wire_put_int(out, request->cache);
    wire_put_int(out, request->cache_bytes);
    wire_put_size(out, request->entrants.count);
    for (size_t i = 0; i < request->entrants.count; i++) {
        const Entrant *entrant = &request->entrants.items[i];
        call_write(out, entrant->call);
        wire_put_bytes(out, entrant->binary.data, entrant->binary.size);
    }
    wire_put_real(out, request->best_us);
    wire_put_real(out, request->timeout_s);
    wire_put_int(out, request->load);
    roles_write(out, &request->roles);
    wire_put_int(out, request->screening_rounds);
    wire_put_text(out, request->library);
    wire_put_text(out, request->search);
    bytes_list_write(out, request->inputs.items, request->inputs.count);
}

void request_read(WireReader *in, Arena *arena, Request *request) {
    *request = (Request){.kind = (RequestKind)wire_get_below(in, REQUEST_KIND_COUNT)};
    request->slot = wire_get_int(in);
    request->calibrate = wire_get_below(in, 2) != 0;
    if (request->kind == REQUEST_LOAD) {
        Problem *problem = ARENA_NEW(arena, Problem, 1);
        problem_read(in, arena, problem);
        request->problem = problem;
    }
    request->reference_binary = bytes_read(in, arena);
    request->timer = (Timer)wire_get_below(in, TIMER_COUNT);
    request->cache = (CacheMode)wire_get_below(in, CACHE_MODE_COUNT);
    request->cache_bytes = wire_get_int(in);
    for (size_t left = wire_get_count(in); left > 0 && !in->damaged; left--) {
        Call *call = ARENA_NEW(arena, Call, 1);
        call_read(in, arena, call);
        VEC_PUSH(arena, request->entrants, (Entrant){call, bytes_read(in, arena)});
    }
    request->best_us = wire_get_real(in);
    request->timeout_s = wire_get_real(in);
    request->load = (Load)wire_get_below(in, LOAD_COUNT);
    request->roles = roles_read(in, arena);
    request->screening_rounds = wire_get_int(in);
    request->library = wire_get_text(in, arena);
    request->search = wire_get_text(in, arena);
    for (size_t left = wire_get_count(in); left > 0; left--) {
        VEC_PUSH(arena, request->inputs, bytes_read(in, arena));
    }
}

void reply_write(Buf *out, const Reply *reply) {
    wire_put_int(out, reply->status);
    wire_put_text(out, reply->message);
    wire_put_int(out, reply->device_lost);
    device_write(out, &reply->device);
    wire_put_int(out, reply->visible_devices);
    wire_put_int(out, reply->timer);
    for (size_t i = 0; i < TIMER_COUNT; i++) {
        wire_put_real(out, reply->timer_floor_us[i]);
    }
    wire_put_size(out, reply->measurements.count);
    for (size_t i = 0; i < reply->measurements.count; i++) {
        measurement_write(out, &reply->measurements.items[i]);
    }
    wire_put_real(out, reply->verify_s);
    wire_put_real(out, reply->timing_s);
    wire_put_strings(out, &reply->configs);
    bytes_list_write(out, reply->outputs.items, reply->outputs.count);
}

void reply_read(WireReader *in, Arena *arena, Reply *reply) {
    *reply = (Reply){.status = (Status)wire_get_below(in, STATUS_STOPPED + 1)};
    reply->message = wire_get_text(in, arena);
    reply->device_lost = wire_get_below(in, 2) != 0;
    device_read(in, arena, &reply->device);
    reply->visible_devices = wire_get_int(in);
    reply->timer = (Timer)wire_get_below(in, TIMER_COUNT);
    for (size_t i = 0; i < TIMER_COUNT; i++) {
        reply->timer_floor_us[i] = wire_get_real(in);
    }
    for (size_t left = wire_get_count(in); left > 0 && !in->damaged; left--) {
        Measurement measurement;
        measurement_read(in, arena, &measurement);
        VEC_PUSH(arena, reply->measurements, measurement);
    }
    reply->verify_s = wire_get_real(in);
    reply->timing_s = wire_get_real(in);
    reply->configs = wire_get_strings(in, arena);
    for (size_t left = wire_get_count(in); left > 0; left--) {
        VEC_PUSH(arena, reply->outputs, bytes_read(in, arena));
    }
}
