/* The groups of options that several commands share, each with its reader. */
#ifndef HIPSWEEP_CLI_OPTIONS_H
#define HIPSWEEP_CLI_OPTIONS_H

#include "cli/command.h"
#include "compile/pool.h"
#include "dist/topology.h"
#include "report/table.h"
#include "search/search.h"
#include "sweep/sweep.h"

/* --set --case --preset --topk --topk-by --kernel --shard */
extern const Option sweep_options[];
Status options_sweep(const Args *args, SweepOptions *options, Error *error);

/* --search --budget --seed */
extern const Option search_options[];
Status options_search(const Args *args, SearchOptions *options, Error *error);

/* --backend --wave-size. Settles the backend; see worker_choose_backend for `fell_back`. */
extern const Option worker_options[];
Status options_worker(const Args *args, WorkerOptions *options, bool *fell_back, Error *error);
/* The same for a rank of a job, which goes on without a node that has lost its driver. */
Status options_topology(const Args *args, TopologyOptions *options, Error *error);

/* --jobs --compile-timeout. Leaves `device` NULL, and `jobs` 0 where it was not given. */
extern const Option compile_options[];
Status options_compile(const Args *args, CompileOptions *options, Error *error);

/* --timeout */
extern const Option timeout_options[];
Status options_timeout(const Args *args, double *timeout_s, Error *error);

/* --format */
extern const Option format_options[];
Status options_format(const Args *args, Format *format, Error *error);

#endif
