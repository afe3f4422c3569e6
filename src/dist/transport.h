/* Messages between ranks: the only use of MPI. Nothing here is collective, and only the start and
 * the end wait, because any other rank may be frozen. Two threads may use it at once. */
#pragma once

#include "util/buf.h"

/* Messages from one rank to another keep their order within a channel. */
typedef enum { CHANNEL_WORK, CHANNEL_LIVENESS, CHANNEL_COLLECTIVE } Channel;

typedef struct Transport Transport;

/* Waits for all ranks. */
Transport *transport_start(size_t *rank, size_t *size);
/* Where MPI allows only the thread that started it, that thread must call this instead of sleeping:
 * it makes the other's calls for `seconds`. Elsewhere, and for NULL, it returns false at once. */
bool transport_serve(Transport *transport, double seconds);
/* Waits for all ranks. For the thread that started it; the other's later calls do nothing, or never
 * return. */
void transport_finalize(Transport *transport);
/* Has the launcher end all ranks. */
_Noreturn void transport_abort(Transport *transport, int exit_status);
void transport_free(Transport *transport);
const char *transport_library(Arena *arena);

/* Takes the message over and leaves `message` empty. */
void transport_send(Transport *transport, Channel channel, size_t to, Buf *message);
/* Whether a message of this channel has yet to leave. */
bool transport_is_sending(Transport *transport, Channel channel);
/* True if `message` now holds one, from any rank. Not for CHANNEL_COLLECTIVE. */
bool transport_receive(Transport *transport, Channel channel, size_t *from, Buf *message);
/* The same for CHANNEL_COLLECTIVE, and one rank. To ask for another rank is to give that one up. */
bool transport_receive_from(Transport *transport, size_t from, Buf *message);
/* Receives all but CHANNEL_LIVENESS and throws it away, so that no sender is left waiting. */
void transport_discard(Transport *transport);
