/* What a binary of the cpu worker and the worker share. Both C and C++ read this. */
#ifndef HIPSWEEP_PRELUDE_CPU_ABI_H
#define HIPSWEEP_PRELUDE_CPU_ABI_H

enum {
    HS_CPU_SHARED_BYTES = 256 * 1024, /* the size of hs_cpu_shared */
    HS_CPU_MEETING_BYTES = 512,       /* the most that a lane brings to a meeting */
};

typedef struct {
    unsigned x, y, z;
} HsCpuIndex;

/* Valid until the lane next waits. Lane i's bytes are at `table + i * bytes`. */
typedef struct {
    const char *table;
    unsigned long long lanes; /* those that came */
} HsCpuMeeting;

typedef struct {
    HsCpuIndex thread, block, block_size, grid_size;
    unsigned lane;
    /* Returns how many threads came with a true `vote`. */
    int (*barrier)(int vote);
    /* Unless `whole`, the meeting goes ahead without the lanes that wait at the block's barrier. */
    HsCpuMeeting (*meet)(const void *mine, unsigned long bytes, int whole);
    void (*yield)(void);
    void (*spend_us)(double device_us);
    /* Ends the launch, and does not return. */
    void (*fault)(const char *what, const char *file, unsigned line);
} HsCpuState;

#endif
