/* Compiling through the disk cache: the compiler process. */
#pragma once

#include "util/error.h"

/* `hipsweep-worker-BACKEND compile`: serves a compile pool until its parent goes. */
Status compiler_serve(Error *error);
