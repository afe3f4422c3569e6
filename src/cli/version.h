/* `hipsweep --version`. */
#ifndef HIPSWEEP_CLI_VERSION_H
#define HIPSWEEP_CLI_VERSION_H

#include "util/mem.h"

/* The release, its libraries, and each worker with the compiler that it would use here. Starts
 * neither MPI nor a GPU. */
void version_print(Arena *arena);

#endif
