/* The GPU that the cpu worker pretends to be. */
#ifndef HIPSWEEP_CORE_CPU_PROFILE_H
#define HIPSWEEP_CORE_CPU_PROFILE_H

#include "core/device.h"

/* All that decides a case's candidates. A NULL `arch` leaves the choice to HIPSWEEP_CPU_ARCH, and
 * then to `wave_size`, which may be 0. */
Status cpu_profile(Arena *arena, const char *arch, int64_t wave_size, Device *device, Error *error);

#endif
