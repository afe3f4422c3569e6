/* Starting the user's Python on this release's package, for Python kernels. */
#pragma once

#include "core/device.h"
#include "util/child.h"

/* The words that run `main` of a module of hipsweep.kernels. More may be added before the NULL. */
StringList python_command(Arena *arena, const char *module);

/* The server imports PyTorch and Triton once, and forks the processes that read descriptors' files
 * and compile. A message either way is a run of texts that each end with a NUL;
 * python/hipsweep/kernels/server.py lists them. */

/* Starts it if it is not running, so that its imports overlap other work. */
Status python_server_start(Error *error);
/* The running server, which stays this module's. */
Child *python_server(void);
/* Hands it over. The next start makes another. */
Child python_server_take(void);
/* Says why it has ended. Returns STATUS_FAILED. */
Status python_server_describe_end(const Child *child, Error *error);

void python_put(Buf *message, const char *text);
/* The texts of a message, which they point into; "" for those that it lacks. */
void python_split(const Buf *message, const char **texts, size_t count);

/* The GPU that a Python file sees when a descriptor is read. Without one, it is a guess. */
void python_assume_device(const Device *device);
const char *python_assumed_device(void);
const char *python_describe_device(Arena *arena, const Device *device);
