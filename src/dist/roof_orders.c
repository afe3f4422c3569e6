#include "dist/roof_orders.h"

#include "dist/measure_roofs.h"
#include "util/stop.h"

#include <math.h>
#include <string.h>

/* The other ranks wait for the roofs, which take a few seconds unless something hangs. */
static const double roofs_limit_s = 60;
/* A probe is given --timeout, but is not failed by one that suits only tiny candidates. */
static const double least_probe_timeout_s = 10;

static void order_roofs(Coordinator *coordinator, const DeviceGroup *group) {
    for (size_t i = 0; i < group->ranks.count; i++) {
        if (!comm_is_lost(coordinator->topology->comm, group->ranks.items[i])) {
            wire_put_size(&coordinator->roof_orders, group->ranks.items[i]);
            wire_put_int(&coordinator->roof_orders, group->timer);
            return;
        }
    }
}

void roof_orders_add(Coordinator *coordinator, const DeviceGroup *group) {
    const Results *results = &coordinator->store.results;
    for (size_t i = 0; i < results->roofs.count; i++) {
        if (strcmp(results->roofs.items[i].model, group->first->model) == 0) {
            return;
        }
    }
    order_roofs(coordinator, group);
}

/* The timer that this rank is to measure roofs with, or TIMER_COUNT if it is not to. */
static Timer own_roof_order(WireReader orders, const Comm *comm) {
    while (orders.left > 0 && !orders.damaged) {
        size_t rank = wire_get_below(&orders, comm->size);
        Timer timer = (Timer)wire_get_below(&orders, TIMER_COUNT);
        if (rank == comm->rank) {
            return timer;
        }
    }
    return TIMER_COUNT;
}

/* Roofs that were cut short are dropped, so that a resumed run measures them again. */
static void record_roofs(Coordinator *coordinator, size_t rank, const MeasuredRoofs *measured) {
    if (measured->fault[0] != '\0' && !stop_requested()) {
        notice("warning: the roofs of %s may be missing or low: %s",
               coordinator->topology->ranks[rank].model, measured->fault);
    }
    for (size_t i = 0; i < measured->roofs.count && !measured->cut_short; i++) {
        RoofRecord roof = measured->roofs.items[i];
        roof.run = coordinator->run.id;
        output_add(coordinator->output, RECORD_ROOF, &roof);
    }
    roofs_flag_excess(measured);
}

/* The order of a rank that was lost goes to the next one of its group. */
static void settle_roof_orders(Coordinator *coordinator, WireReader orders,
                               const MeasuredRoofs *measured) {
    const Topology *topology = coordinator->topology;
    buf_clear(&coordinator->roof_orders);
    while (orders.left > 0 && !orders.damaged) {
        size_t rank = wire_get_below(&orders, topology->size);
        wire_get_int(&orders);
        if (!measured[rank].cut_short || !comm_is_lost(topology->comm, rank)) {
            record_roofs(coordinator, rank, &measured[rank]);
            continue;
        }
        const DeviceGroup *group = coordinator->groups.all.items;
        while (strcmp(group->first->model, topology->ranks[rank].model) != 0) {
            group++;
        }
        order_roofs(coordinator, group);
    }
}

void roof_orders_carry_out(Coordinator *coordinator, Topology *topology,
                           const ExecutorOptions *options, CompilePool *compilers) {
    Arena arena = {0};
    for (;;) {
        WireReader orders = comm_broadcast(
            topology->comm, &arena, coordinator != NULL ? &coordinator->roof_orders : &(Buf){0});
        if (orders.left == 0) {
            break;
        }
        RoofOptions own = {.compile = options->compile,
                           .pool = compilers,
                           .timer = own_roof_order(orders, topology->comm),
                           .cache_bytes = options->cache_bytes,
                           .limit_s = roofs_limit_s,
                           .timeout_s = fmax(options->timeout_s, least_probe_timeout_s)};
        const MeasuredRoofs *measured =
            roofs_measure(&arena, topology, own.timer == TIMER_COUNT ? NULL : &own);
        if (coordinator != NULL) {
            settle_roof_orders(coordinator, orders, measured);
        }
    }
    arena_free(&arena);
}
