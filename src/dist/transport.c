#include "dist/transport.h"

#include "dist/handoff.h"

#include <link.h>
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
    bool is_funneled; /* only `starter` may call MPI */
    pthread_t starter;
    Handoff handoff;
    pthread_mutex_t mutex; /* guards MPI and all that follows */
    bool is_closed;
    Transfers unwanted; /* sends, and receives that nobody waits for: freed once complete */
    Inbox inboxes[CHANNEL_COLLECTIVE];
    Transfers awaited; /* by transport_receive_from; at most one */
};

static int is_ucx(struct dl_phdr_info *library, size_t size, void *unused) {
    (void)size;
    (void)unused;
    return strstr(library->dlpi_name, "/libucp.so") != NULL;
}

/* Open MPI's releases up to mid-2024 grant MPI_THREAD_SERIALIZED, but set UCX up for one thread. A
 * second thread then trips an assertion, or may corrupt messages (open-mpi/ompi, PR 12577). */
static bool needs_one_thread(int provided) {
    Arena arena = {0};
    bool is_open_mpi = strstr(transport_library(&arena), "Open MPI") != NULL;
    arena_free(&arena);
    return provided < MPI_THREAD_SERIALIZED || (is_open_mpi && dl_iterate_phdr(is_ucx, NULL) != 0);
}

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
    transport->is_funneled = needs_one_thread(provided);
    transport->starter = pthread_self();
    handoff_start(&transport->handoff);
    pthread_mutex_init(&transport->mutex, NULL);
    return transport;
}

bool transport_serve(Transport *transport, double seconds) {
    if (transport == NULL || !transport->is_funneled) {
        return false;
    }
    handoff_serve(&transport->handoff, seconds);
    return true;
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
    handoff_stop(&transport->handoff);
    pthread_mutex_destroy(&transport->mutex);
    free(transport);
}

const char *transport_library(Arena *arena) {
    char version[MPI_MAX_LIBRARY_VERSION_STRING + 1] = "";
    int length = 0;
    MPI_Get_library_version(version, &length);
    return arena_strndup(arena, version, strcspn(version, ",\n"));
}

/* An operation that uses MPI, with its arguments. */
typedef struct Operation {
    bool (*run)(Transport *transport, struct Operation *operation);
    Channel channel;
    size_t peer;
    Buf *message;
    Transport *transport;
    bool result;
} Operation;

static void run_locked(void *argument) {
    Operation *operation = argument;
    Transport *transport = operation->transport;
    pthread_mutex_lock(&transport->mutex);
    operation->result = !transport->is_closed && operation->run(transport, operation);
    pthread_mutex_unlock(&transport->mutex);
}

/* False once MPI is closed. */
static bool perform(Transport *transport, Operation *operation) {
    operation->transport = transport;
    if (transport->is_funneled && !pthread_equal(pthread_self(), transport->starter)) {
        handoff_ask(&transport->handoff, run_locked, operation);
    } else {
        run_locked(operation);
    }
    return operation->result;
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

static bool start_send(Transport *transport, Operation *send) {
    Transfers *list = &transport->unwanted;
    VEC_PUSH(NULL, *list, (Transfer){MPI_REQUEST_NULL, send->channel, send->peer, *send->message});
    MPI_Isend(send->message->data, (int)send->message->size, MPI_BYTE, (int)send->peer,
              (int)send->channel, MPI_COMM_WORLD, &list->items[list->count - 1].request);
    *send->message = (Buf){0};
    return true;
}

void transport_send(Transport *transport, Channel channel, size_t to, Buf *message) {
    Operation send = {.run = start_send, .channel = channel, .peer = to, .message = message};
    if (!perform(transport, &send)) {
        buf_free(message);
    }
}

static bool is_sending(Transport *transport, Operation *query) {
    free_complete(&transport->unwanted);
    for (size_t i = 0; i < transport->unwanted.count; i++) {
        if (transport->unwanted.items[i].channel == query->channel) {
            return true;
        }
    }
    return false;
}

bool transport_is_sending(Transport *transport, Channel channel) {
    return perform(transport, &(Operation){.run = is_sending, .channel = channel});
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

static bool receive_any(Transport *transport, Operation *receive) {
    Inbox *inbox = &transport->inboxes[receive->channel];
    if (inbox->taken == inbox->arrived.count) {
        free_complete(&transport->unwanted);
        fill_inbox(inbox, receive->channel);
    }
    if (inbox->taken == inbox->arrived.count) {
        return false;
    }
    receive->peer = inbox->arrived.items[inbox->taken].peer;
    take_message(&inbox->arrived.items[inbox->taken++], receive->message);
    return true;
}

bool transport_receive(Transport *transport, Channel channel, size_t *from, Buf *message) {
    Operation receive = {.run = receive_any, .channel = channel, .peer = *from, .message = message};
    bool has_one = perform(transport, &receive);
    *from = receive.peer;
    return has_one;
}

static bool receive_awaited(Transport *transport, Operation *receive) {
    Transfers *awaited = &transport->awaited;
    if (awaited->count > 0 && awaited->items[0].peer != receive->peer) {
        VEC_PUSH(NULL, transport->unwanted, awaited->items[0]);
        awaited->count = 0;
    }
    bool has_one =
        (awaited->count > 0 || start_receive(CHANNEL_COLLECTIVE, (int)receive->peer, awaited)) &&
        is_complete(&awaited->items[0]);
    if (has_one) {
        take_message(&awaited->items[0], receive->message);
        awaited->count = 0;
        free_complete(&transport->unwanted);
    }
    return has_one;
}

bool transport_receive_from(Transport *transport, size_t from, Buf *message) {
    return perform(transport,
                   &(Operation){.run = receive_awaited, .peer = from, .message = message});
}

static bool discard(Transport *transport, Operation *unused) {
    (void)unused;
    while (start_receive(CHANNEL_WORK, MPI_ANY_SOURCE, &transport->unwanted) ||
           start_receive(CHANNEL_COLLECTIVE, MPI_ANY_SOURCE, &transport->unwanted)) {
    }
    return true;
}

void transport_discard(Transport *transport) {
    perform(transport, &(Operation){.run = discard});
}
