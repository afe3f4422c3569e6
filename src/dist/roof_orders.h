/* The roofs of a run: one GPU of each model that has work and no roofs yet measures them. */
#pragma once

#include "dist/coordinator.h"

/* Asks for the group's roofs, unless the result has them. */
void roof_orders_add(Coordinator *coordinator, const DeviceGroup *group);
/* Every rank calls it before the first task, with `coordinator` NULL on all but 0. Whatever goes
 * wrong costs only roofs. */
void roof_orders_carry_out(Coordinator *coordinator, Topology *topology,
                           const ExecutorOptions *options, CompilePool *compilers);
