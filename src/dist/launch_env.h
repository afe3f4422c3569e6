/* What a launcher tells its tasks through the environment. */
#pragma once

#include "util/error.h"

/* Whether the launcher speaks some protocol by which MPI's ranks find each other. */
bool launch_offers_mpi(void);

/* An MPI that does not speak the launcher's protocol starts each task as a job of its own, and they
 * would all tune the same cases. Refuses that. `library` is the MPI's version text. */
Status launch_check_world(size_t ranks, const char *library, Error *error);
