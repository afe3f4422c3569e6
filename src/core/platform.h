/* Which worker suits this machine and job, and where its executable is. */
#pragma once

#include "util/buf.h"

/* Resolves `--backend`. "auto" gives cpu only if the machine has no GPU and the job was given none,
 * and then sets `*fell_back`. A GPU whose worker was not built is an error. */
Status worker_choose_backend(const char *asked, const char **backend, bool *fell_back,
                             Error *error);
/* The backend's executable, found from this one. */
Status worker_path(Arena *arena, const char *backend, const char **path, Error *error);

/* The ROCR, HIP and CUDA visibility variables, for a message that no device was found. */
const char *worker_describe_visibility(Arena *arena);

/* Under a memory checker there are no guard bands: each buffer must be an allocation of its own
 * size, or the checker would take a stray access for a valid one. */
bool worker_has_memory_checker(void);
