#include "dist/transport.h"

#include <mpi.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    MPI_Request request; /* MPI_REQUEST_NULL once it is complete */
    Channel channel;
    size_t peer;
    Buf message;
} Transfer;

typedef VEC(Transfer) Transfers;

/* Both lists are in the order of arrival. */
typedef struct {
    Transfers arriving;
    Transfers arrived;
    size_t taken; /* of those that have arrived */
} Inbox;

struct Transport {
    pthread_mutex_t mutex; /* guards MPI and all that follows */
    bool is_closed;
    Transfers unwanted; /* sends, and receives that nobody waits for: freed once complete */
    Inbox inboxes[CHANNEL_COLLECTIVE];
    Transfers awaited; /* by transport_receive_from; at most one */
};

Transport *transport_start(size_t *rank, size_t *size) {
    int provided = 0;
    int own = 0;
    int count = 0;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_SERIALIZED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &own);
    MPI_Comm_size(MPI_COMM_WORLD, &count);
    *rank = (size_t)own;
    *size = (size_t)count;
    Transport *transport = mem_alloc(1, sizeof *transport);
    pthread_mutex_init(&transport->mutex, NULL);
    return transport;
}

void transport_finalize(Transport *transport) {
    pthread_mutex_lock(&transport->mutex);
    transport->is_closed = true;
    pthread_mutex_unlock(&transport->mutex);
    MPI_Finalize();
}

void transport_abort(Transport *transport, int exit_status) {
    pthread_mutex_lock(&transport->mutex);
    MPI_Abort(MPI_COMM_WORLD, exit_status);
    _exit(exit_status);
}

static void free_transfers(Transfers *transfers) {
    for (size_t i = 0; i < transfers->count; i++) {
        buf_free(&transfers->items[i].message);
    }
    free(transfers->items);
}

void transport_free(Transport *transport) {
    if (transport == NULL) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(transport->inboxes); i++) {
        free_transfers(&transport->inboxes[i].arriving);
        free_transfers(&transport->inboxes[i].arrived);
    }
    free_transfers(&transport->unwanted);
    free_transfers(&transport->awaited);
    pthread_mutex_destroy(&transport->mutex);
    free(transport);
}

const char *transport_library(Arena *arena) {
    char version[MPI_MAX_LIBRARY_VERSION_STRING + 1] = "";
    int length = 0;
    MPI_Get_library_version(version, &length);
    return arena_strndup(arena, version, strcspn(version, ",\n"));
}

/* False, and without the lock, once MPI is closed. */
static bool enter(Transport *transport) {
    pthread_mutex_lock(&transport->mutex);
    if (transport->is_closed) {
        pthread_mutex_unlock(&transport->mutex);
        return false;
    }
    return true;
}

static void leave(Transport *transport) {
    pthread_mutex_unlock(&transport->mutex);
}

static bool is_complete(Transfer *transfer) {
    int complete = 1;
    if (transfer->request != MPI_REQUEST_NULL) {
        MPI_Test(&transfer->request, &complete, MPI_STATUS_IGNORE);
    }
    return complete != 0;
}

static void free_complete(Transfers *transfers) {
    size_t kept = 0;
    for (size_t i = 0; i < transfers->count; i++) {
        if (is_complete(&transfers->items[i])) {
            buf_free(&transfers->items[i].message);
        } else {
            transfers->items[kept++] = transfers->items[i];
        }
    }
    transfers->count = kept;
}

void transport_send(Transport *transport, Channel channel, size_t to, Buf *message) {
    if (!enter(transport)) {
        buf_free(message);
        return;
    }
    Transfers *list = &transport->unwanted;
    VEC_PUSH(NULL, *list, (Transfer){MPI_REQUEST_NULL, channel, to, *message});
    MPI_Isend(message->data, (int)message->size, MPI_BYTE, (int)to, (int)channel, MPI_COMM_WORLD,
              &list->items[list->count - 1].request);
    leave(transport);
    *message = (Buf){0};
}

bool transport_is_sending(Transport *transport, Channel channel) {
    bool is_sending = false;
    if (enter(transport)) {
        free_complete(&transport->unwanted);
        for (size_t i = 0; i < transport->unwanted.count; i++) {
            is_sending |= transport->unwanted.items[i].channel == channel;
        }
        leave(transport);
    }
    return is_sending;
}

/* False if no message waits. A probe that finds nothing moves messages in, which only the next
 * probe sees. */
static bool start_receive(Channel channel, int source, Transfers *list) {
    int found = 0;
    MPI_Message handle;
    MPI_Status status;
    for (int probes = 0; probes < 2 && !found; probes++) {
        MPI_Improbe(source, (int)channel, MPI_COMM_WORLD, &found, &handle, &status);
    }
    if (!found) {
        return false;
    }
    int size = 0;
    MPI_Get_count(&status, MPI_BYTE, &size);
    Buf message = {mem_alloc((size_t)size + 1, 1), (size_t)size, (size_t)size + 1};
    VEC_PUSH(NULL, *list,
             (Transfer){MPI_REQUEST_NULL, channel, (size_t)status.MPI_SOURCE, message});
    MPI_Imrecv(message.data, size, MPI_BYTE, &handle, &list->items[list->count - 1].request);
    return true;
}

static void fill_inbox(Inbox *inbox, Channel channel) {
    Transfers *arriving = &inbox->arriving;
    inbox->arrived.count = inbox->taken = 0;
    while (start_receive(channel, MPI_ANY_SOURCE, arriving)) {
    }
    size_t kept = 0;
    for (size_t i = 0; i < arriving->count; i++) {
        bool is_peers_first = true;
        for (size_t earlier = 0; earlier < kept && is_peers_first; earlier++) {
            is_peers_first = arriving->items[earlier].peer != arriving->items[i].peer;
        }
        if (is_peers_first && is_complete(&arriving->items[i])) {
            VEC_PUSH(NULL, inbox->arrived, arriving->items[i]);
        } else {
            arriving->items[kept++] = arriving->items[i];
        }
    }
    arriving->count = kept;
}

static void take_message(Transfer *transfer, Buf *message) {
    buf_free(message);
    *message = transfer->message;
    transfer->message = (Buf){0};
}

bool transport_receive(Transport *transport, Channel channel, size_t *from, Buf *message) {
    if (!enter(transport)) {
        return false;
    }
    Inbox *inbox = &transport->inboxes[channel];
    if (inbox->taken == inbox->arrived.count) {
        free_complete(&transport->unwanted);
        fill_inbox(inbox, channel);
    }
    bool has_one = inbox->taken < inbox->arrived.count;
    if (has_one) {
        *from = inbox->arrived.items[inbox->taken].peer;
        take_message(&inbox->arrived.items[inbox->taken++], message);
    }
    leave(transport);
    return has_one;
}

bool transport_receive_from(Transport *transport, size_t from, Buf *message) {
    if (!enter(transport)) {
        return false;
    }
    Transfers *awaited = &transport->awaited;
    if (awaited->count > 0 && awaited->items[0].peer != from) {
        VEC_PUSH(NULL, transport->unwanted, awaited->items[0]);
        awaited->count = 0;
    }
    bool has_one = (awaited->count > 0 || start_receive(CHANNEL_COLLECTIVE, (int)from, awaited)) &&
                   is_complete(&awaited->items[0]);
    if (has_one) {
        take_message(&awaited->items[0], message);
        awaited->count = 0;
        free_complete(&transport->unwanted);
    }
    leave(transport);
    return has_one;
}

void transport_discard(Transport *transport) {
    if (enter(transport)) {
        while (start_receive(CHANNEL_WORK, MPI_ANY_SOURCE, &transport->unwanted) ||
               start_receive(CHANNEL_COLLECTIVE, MPI_ANY_SOURCE, &transport->unwanted)) {
        }
        leave(transport);
    }
}
