/* The ranks of a job, each bound to its GPU. */
#ifndef HIPSWEEP_DIST_TOPOLOGY_H
#define HIPSWEEP_DIST_TOPOLOGY_H

#include "dist/gpu_lock.h"
#include "rpc/client.h"

/* The longest that a worker may take to open its GPU or to check it. */
#define CREW_OPEN_LIMIT_S 300.0

/* A rank and its GPU, as every rank knows them. */
typedef struct {
    size_t node;
    const char *host;
    const char *fault; /* why it has no usable GPU; else "", and the rest is known */
    bool fell_back;    /* to the cpu worker, for lack of a GPU */
    Device device;
    const char *model;
    Timer timer; /* the one that its calibration chose */
    size_t cores;
} Member;

typedef struct {
    Arena arena;
    Link *link;
    Member *members; /* by rank */
    /* This rank's own. */
    WorkerOptions options;
    bool chooses_timer;
    int64_t slot;
    int64_t visible_devices;
    Worker worker;
    Turns turns;
} Crew;

typedef struct {
    WorkerOptions worker;
    bool fell_back;
    const char *fault; /* why no worker can be started here, or NULL */
    bool calibrate;
} CrewOptions;

/* Every rank calls these. Starts each rank's worker on its GPU: the n-th of the node's ranks that
 * see the same devices takes the n-th of those. A rank whose GPU fails is a member with a fault;
 * only a job with no usable GPU is an error. crew_stop is due whatever it returns. */
Status crew_start(Link *link, const CrewOptions *options, Crew *crew, Error *error);
/* Refuses ranks that are on one GPU, or with `allow` makes them take turns. */
Status crew_share(Crew *crew, bool allow, Error *error);

/* The lowest rank on the same GPU as `rank`. */
size_t crew_first_on_gpu(const Crew *crew, size_t rank);
void crew_stop(Crew *crew);

#endif
