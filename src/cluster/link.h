/* The ranks of a job and the messages between them: the only use of MPI. */
#ifndef HIPSWEEP_CLUSTER_LINK_H
#define HIPSWEEP_CLUSTER_LINK_H
#endif
