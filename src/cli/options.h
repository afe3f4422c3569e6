/* The groups of options that several commands share, each with its reader. */
#pragma once

#include "cli/command.h"
#include "dist/topology.h"
#include "rpc/sync_client.h"
#include "search/search.h"
#include "sweep/sweep.h"

extern const Option sweep_options[];
Status options_sweep(const Args *args, SweepOptions *options, Error *error);

extern const Option search_options[];
Status options_search(const Args *args, SearchOptions *options, Error *error);

/* Settles the backend; see worker_choose_backend for `fell_back`. */
extern const Option worker_options[];
Status options_worker(const Args *args, WorkerOptions *options, bool *fell_back, Error *error);
/* The same for a rank of a job, which goes on without a node that has lost its driver. */
Status options_topology(const Args *args, TopologyOptions *options, Error *error);

/* Leaves `device` NULL, and `jobs` 0 where it was not given. */
extern const Option compile_options[];
Status options_compile(const Args *args, CompileOptions *options, Error *error);

extern const Option timeout_options[];
Status options_timeout(const Args *args, double *timeout_s, Error *error);

/* Reads the options of the worker, the compilers and the timeout, and --cache-bytes, for a command
 * without ranks. */
Status options_client(const Args *args, SyncClient *client, Error *error);

/* For a command that has these, main.c sets the `format` of its Args. */
extern const Option format_options[];
