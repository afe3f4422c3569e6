/* The emulated GPU, as the HIPSWEEP_CPU_ variables have set it up. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t wave_size;
    int64_t max_shared_bytes;
    int64_t max_static_shared_bytes;
    int64_t launch_delay_us;
    bool reversed;
    bool has_virtual_clock;
} CpuSettings;

/* Valid once backend_open has succeeded. */
extern CpuSettings cpu_settings;
/* Whether a test has made the device go bad. */
bool cpu_is_broken(void);
/* Whether a test has made it seem that another process is using the device. */
bool cpu_is_crowded(void);
/* Frees all device memory. */
void cpu_release_all(void);
