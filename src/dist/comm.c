#include "dist/comm.h"

#include "util/host.h"

#include <math.h>
#include <mpi.h>
#include <stdlib.h>
#include <string.h>

static const double min_sleep_s = 100e-6;
/* A poll takes about 0.1 ms on a slow machine, so waiting costs about 1 % of a core. */
static const double max_sleep_s = 10e-3;
static const double sleep_alone_s = 0.1;

typedef struct Transfer {
    MPI_Request request; /* MPI_REQUEST_NULL once it is complete */
    size_t peer;
    Buf message;
} Transfer;

static bool has_launcher(void) {
    static const char *const variables[] = {"OMPI_COMM_WORLD_SIZE", "PMIX_RANK", "PMI_RANK"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        if (host_variable(variables[i])[0] != '\0') {
            return true;
        }
    }
    return false;
}

Comm *comm_start(void) {
    Comm *comm = mem_alloc(1, sizeof *comm);
    comm->size = 1;
    comm->has_mpi = has_launcher();
    if (!comm->has_mpi) {
        if (strtol(host_variable("SLURM_STEP_NUM_TASKS"), NULL, 10) > 1 &&
            strcmp(host_variable("SLURM_PROCID"), "0") == 0) {
            notice("srun started these tasks without MPI, so each works alone; "
                   "srun --mpi=pmix makes them one job");
        }
        return comm;
    }
    int provided = 0;
    int rank = 0;
    int size = 0;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    MPI_Comm node_ranks;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, rank, MPI_INFO_NULL, &node_ranks);
    int lowest = rank;
    MPI_Bcast(&lowest, 1, MPI_INT, 0, node_ranks);
    MPI_Comm_free(&node_ranks);
    comm->rank = (size_t)rank;
    comm->size = (size_t)size;
    comm->node = (size_t)lowest;
    return comm;
}

static bool is_complete(MPI_Request *request) {
    int complete = 1;
    if (*request != MPI_REQUEST_NULL) {
        MPI_Test(request, &complete, MPI_STATUS_IGNORE);
    }
    return complete != 0;
}

static double backed_off_s(double quiet_since_s) {
    return fmin(fmax((host_now_s() - quiet_since_s) / 8, min_sleep_s), max_sleep_s);
}

static void sleep_until_complete(MPI_Request *request) {
    for (double start_s = host_now_s(); !is_complete(request);) {
        host_sleep_s(backed_off_s(start_s));
    }
}

static void free_transfers(Transfers *transfers) {
    for (size_t i = 0; i < transfers->count; i++) {
        sleep_until_complete(&transfers->items[i].request);
        buf_free(&transfers->items[i].message);
    }
    free(transfers->items);
}

void comm_stop(Comm *comm, int exit_status) {
    if (comm == NULL) {
        return;
    }
    if (comm->broken) {
        MPI_Abort(MPI_COMM_WORLD, exit_status == 0 ? 1 : exit_status);
    }
    free_transfers(&comm->sends);
    free_transfers(&comm->receives);
    if (comm->has_mpi) {
        MPI_Finalize();
    }
    free(comm);
}

const char *comm_library(const Comm *comm, Arena *arena) {
    if (comm != NULL && !comm->has_mpi) {
        return "";
    }
    char version[MPI_MAX_LIBRARY_VERSION_STRING + 1] = "";
    int length = 0;
    MPI_Get_library_version(version, &length);
    return arena_strndup(arena, version, strcspn(version, ",\n"));
}

void comm_send(Comm *comm, size_t to, Buf *message) {
    Transfers *list = to == comm->rank ? &comm->receives : &comm->sends;
    VEC_PUSH(NULL, *list, (Transfer){MPI_REQUEST_NULL, to, *message});
    if (to != comm->rank) {
        MPI_Isend(message->data, (int)message->size, MPI_BYTE, (int)to, 0, MPI_COMM_WORLD,
                  &list->items[list->count - 1].request);
        comm->last_message_s = host_now_s();
    }
    *message = (Buf){0};
}

static void reap_sends(Comm *comm) {
    size_t kept = 0;
    for (size_t i = 0; i < comm->sends.count; i++) {
        if (is_complete(&comm->sends.items[i].request)) {
            buf_free(&comm->sends.items[i].message);
        } else {
            comm->sends.items[kept++] = comm->sends.items[i];
        }
    }
    comm->sends.count = kept;
}

/* A probe that finds nothing moves messages in, which only the next probe sees. */
static void start_receives(Comm *comm) {
    for (int misses = 0; misses < 2;) {
        int found = 0;
        MPI_Message handle;
        MPI_Status status;
        MPI_Improbe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &found, &handle, &status);
        if (!found) {
            misses++;
            continue;
        }
        int size = 0;
        MPI_Get_count(&status, MPI_BYTE, &size);
        Buf message = {mem_alloc((size_t)size + 1, 1), (size_t)size, (size_t)size + 1};
        VEC_PUSH(NULL, comm->receives,
                 (Transfer){MPI_REQUEST_NULL, (size_t)status.MPI_SOURCE, message});
        MPI_Imrecv(message.data, size, MPI_BYTE, &handle,
                   &comm->receives.items[comm->receives.count - 1].request);
        comm->last_message_s = host_now_s();
    }
}

static bool take_received(Comm *comm, size_t *from, Buf *message) {
    Transfers *list = &comm->receives;
    for (size_t i = 0; i < list->count; i++) {
        bool is_peers_first = true;
        for (size_t earlier = 0; earlier < i; earlier++) {
            is_peers_first &= list->items[earlier].peer != list->items[i].peer;
        }
        if (is_peers_first && is_complete(&list->items[i].request)) {
            buf_free(message);
            *message = list->items[i].message;
            *from = list->items[i].peer;
            list->count--;
            memmove(&list->items[i], &list->items[i + 1], (list->count - i) * sizeof *list->items);
            return true;
        }
    }
    return false;
}

bool comm_receive(Comm *comm, size_t *from, Buf *message) {
    if (take_received(comm, from, message)) {
        return true;
    }
    if (comm->size == 1) {
        return false;
    }
    reap_sends(comm);
    start_receives(comm);
    return take_received(comm, from, message);
}

double comm_patience_s(const Comm *comm) {
    for (size_t i = 0; i < comm->receives.count; i++) {
        if (comm->receives.items[i].request == MPI_REQUEST_NULL &&
            comm->receives.items[i].peer == comm->rank) {
            return 0;
        }
    }
    if (comm->size == 1) {
        return sleep_alone_s;
    }
    return backed_off_s(comm->last_message_s);
}

WireReader *comm_exchange(Comm *comm, Arena *arena, const Buf *mine) {
    size_t count = comm->size;
    WireReader *readers = ARENA_NEW(arena, WireReader, count);
    if (count == 1) {
        readers[0] = wire_reader(arena_copy(arena, mine->data, mine->size, 1), mine->size);
        return readers;
    }
    int my_size = (int)mine->size;
    int *sizes = ARENA_NEW(arena, int, count);
    int *starts = ARENA_NEW(arena, int, count + 1);
    MPI_Request request;
    MPI_Iallgather(&my_size, 1, MPI_INT, sizes, 1, MPI_INT, MPI_COMM_WORLD, &request);
    sleep_until_complete(&request);
    for (size_t i = 0; i < count; i++) {
        starts[i + 1] = starts[i] + sizes[i];
    }
    char *all = arena_alloc(arena, (size_t)starts[count], 1);
    if (starts[count] > 0) {
        MPI_Iallgatherv(buf_text(mine), my_size, MPI_BYTE, all, sizes, starts, MPI_BYTE,
                        MPI_COMM_WORLD, &request);
        sleep_until_complete(&request);
    }
    for (size_t i = 0; i < count; i++) {
        readers[i] = wire_reader(all + starts[i], (size_t)sizes[i]);
    }
    return readers;
}

Status comm_agree(Comm *comm, Status status, Error *error) {
    if (comm->broken) {
        return status;
    }
    Arena arena = {0};
    Buf mine = {0};
    if (status != STATUS_OK) {
        wire_put_int(&mine, status);
        wire_put_text(&mine, error->text);
    }
    WireReader *all = comm_exchange(comm, &arena, &mine);
    for (size_t rank = 0; rank < comm->size; rank++) {
        if (all[rank].left > 0) {
            status = (Status)wire_get_int(&all[rank]);
            error_set(error, status, "%s", wire_get_text(&all[rank], &arena));
            break;
        }
    }
    buf_free(&mine);
    arena_free(&arena);
    return status;
}
