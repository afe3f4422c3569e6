/* hipsweep exec, for an outside program. */
#ifndef HIPSWEEP_CLI_EXEC_OUTSIDE_H
#define HIPSWEEP_CLI_EXEC_OUTSIDE_H

#include "report/table.h"
#include "rpc/sync_client.h"
#include "space/external_plan.h"

/* Sets `*outing` to the first program that applies to the case, unless a kernel of another kind
 * does; else to NULL. */
Status exec_find_outing(Arena *arena, const Case *c, const Device *device, Outing **outing,
                        Error *error);
/* Verifies and times the solution that `config` names, or without one prints the program's search.
 * Stops the worker, whose GPU the program takes. */
Status exec_outside(Arena *arena, Solo *solo, const Case *c, const Outing *outing,
                    const char *config, Format format, Error *error);

#endif
