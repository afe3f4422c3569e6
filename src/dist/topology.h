/* The ranks of a job, each bound to its GPU. */
#pragma once

#include "compile/pool.h"
#include "dist/gpu_lock.h"
#include "rpc/client.h"
#include "tune/device_group.h"

/* The longest that a worker may take to open its GPU or to check it. */
#define GPU_OPEN_LIMIT_S 300.0

typedef struct {
    WorkerOptions worker;
    bool fell_back;
    const char *fault; /* why no worker can be started here, or NULL */
    bool calibrate;
    double open_limit_s; /* replaces GPU_OPEN_LIMIT_S at the start, if not 0 */
    bool expects_python; /* a hint, to start Python while the GPU is being opened */
} TopologyOptions;

typedef struct {
    Arena arena;
    Comm *comm;
    size_t size;
    RankInfo *ranks; /* by rank; only rank 0 knows the others' */
    /* This rank's own. */
    size_t rank;
    RankInfo *me;
    TopologyOptions options;
    int64_t slot;
    int64_t visible_devices;
    Worker worker;
    GpuLock gpu_lock;
} Topology;

/* Every rank calls these. Starts each rank's worker on the GPU that gpu_match gives it. A rank
 * whose GPU fails, or that is lost, has a fault; only a job with no usable GPU is an error.
 * topology_stop is due whatever it returns. */
Status topology_start(Comm *comm, const TopologyOptions *options, Topology *topology, Error *error);
/* Refuses ranks that are on one GPU, or with `allow` makes them take turns. */
Status topology_share(Topology *topology, bool allow, Error *error);

void rank_info_write(Buf *out, const RankInfo *info);
void rank_info_read(WireReader *in, Arena *arena, RankInfo *info);

/* Compilers for this rank's GPU. With `jobs` 0, as many as its share of the cores. */
Status topology_start_compilers(const Topology *topology, CompileOptions options,
                                CompilePool **pool, Error *error);
void topology_stop(Topology *topology);
