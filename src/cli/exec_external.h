/* hipsweep exec, for an external program. */
#ifndef HIPSWEEP_CLI_EXEC_EXTERNAL_H
#define HIPSWEEP_CLI_EXEC_EXTERNAL_H

#include "report/table.h"
#include "rpc/sync_client.h"
#include "space/external_plan.h"

/* Sets `*outing` to the first program that applies to the case, unless a kernel of another kind
 * does; else to NULL. */
Status exec_find_external(Arena *arena, const Case *c, const Device *device, ExternalPlan **xplan,
                          Error *error);
/* Verifies and times the solution that `config` names, or without one prints the program's search.
 * Stops the worker, whose GPU the program takes. */
Status exec_external(Arena *arena, SyncClient *client, const Case *c, const ExternalPlan *xplan,
                     const char *config, Format format, Error *error);

#endif
