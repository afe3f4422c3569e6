/* A team's leader. It runs the tuners and the scheduler of the team's cases, and so does all the
 * work that a trial costs, and sends the records to rank 0 already encoded. Any rank may lead,
 * beside feeding its own GPU. Nothing here waits. */
#pragma once

#include "dist/comm.h"
#include "dist/packets.h"

typedef struct Leader Leader;

/* It does nothing until it has its appointment. */
Leader *leader_make(Comm *comm, size_t team);
/* Takes a packet of rank 0, whose kind and team have been read. */
void leader_on_order(Leader *leader, PacketKind kind, WireReader *in);
/* Takes a PACKET_RESULTS, whose membership has been read. */
void leader_on_results(Leader *leader, size_t rank, int64_t term, WireReader *in);
/* Sends the tasks and the reports that are due. */
void leader_step(Leader *leader);
/* Sends all that it has yet to report. Only leader_free may follow. */
void leader_stop(Leader *leader);
/* Accepts NULL. */
void leader_free(Leader *leader);
