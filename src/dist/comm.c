#include "dist/comm.h"

#include "util/host.h"

#include <math.h>
#include <mpi.h>
#include <stdlib.h>
#include <string.h>

static const double least_sleep_s = 100e-6;
/* A look takes about 0.1 ms on a slow machine, so waiting costs about 1 % of a core. */
static const double longest_sleep_s = 10e-3;
static const double sleep_alone_s = 0.1;

typedef struct {
    MPI_Request request; /* MPI_REQUEST_NULL once it is complete */
    size_t peer;
    Buf message;
} Transfer;

typedef VEC(Transfer) Transfers;

struct Link {
    bool has_mpi;
    bool broken;
    MPI_Comm node_ranks;
    size_t rank;
    size_t size;
    size_t node;
    Transfers sends;
    Transfers receives; /* in the order of arrival; a rank's messages to itself start here */
    double last_message_s;
};

static bool has_launcher(void) {
    static const char *const signs[] = {"OMPI_COMM_WORLD_SIZE", "PMIX_RANK", "PMI_RANK"};
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        if (host_variable(signs[i])[0] != '\0') {
            return true;
        }
    }
    return false;
}

Link *link_start(void) {
    Link *link = mem_alloc(1, sizeof *link);
    link->size = 1;
    link->has_mpi = has_launcher();
    if (!link->has_mpi) {
        if (strtol(host_variable("SLURM_STEP_NUM_TASKS"), NULL, 10) > 1 &&
            strcmp(host_variable("SLURM_PROCID"), "0") == 0) {
            notice("srun started these tasks without MPI, so each works alone; "
                   "srun --mpi=pmix makes them one job");
        }
        return link;
    }
    int provided = 0;
    int rank = 0;
    int size = 0;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, rank, MPI_INFO_NULL,
                        &link->node_ranks);
    int lowest = rank;
    MPI_Bcast(&lowest, 1, MPI_INT, 0, link->node_ranks);
    link->rank = (size_t)rank;
    link->size = (size_t)size;
    link->node = (size_t)lowest;
    return link;
}

static bool is_complete(MPI_Request *request) {
    int complete = 1;
    if (*request != MPI_REQUEST_NULL) {
        MPI_Test(request, &complete, MPI_STATUS_IGNORE);
    }
    return complete != 0;
}

static double backed_off_s(double quiet_since_s) {
    return fmin(fmax((host_now_s() - quiet_since_s) / 8, least_sleep_s), longest_sleep_s);
}

static void sleep_until_complete(MPI_Request *request) {
    for (double start_s = host_now_s(); !is_complete(request);) {
        host_sleep_s(backed_off_s(start_s));
    }
}

static void free_transfers(Transfers *transfers) {
    for (size_t i = 0; i < transfers->count; i++) {
        sleep_until_complete(&transfers->at[i].request);
        buf_free(&transfers->at[i].message);
    }
    free(transfers->at);
}

void link_break(Link *link) {
    link->broken = true;
}

bool link_is_broken(const Link *link) {
    return link->broken;
}

void link_stop(Link *link, int exit_status) {
    if (link == NULL) {
        return;
    }
    if (link->broken) {
        MPI_Abort(MPI_COMM_WORLD, exit_status == 0 ? 1 : exit_status);
    }
    free_transfers(&link->sends);
    free_transfers(&link->receives);
    if (link->has_mpi) {
        MPI_Comm_free(&link->node_ranks);
        MPI_Finalize();
    }
    free(link);
}

size_t link_rank(const Link *link) {
    return link->rank;
}

size_t link_size(const Link *link) {
    return link->size;
}

size_t link_node(const Link *link) {
    return link->node;
}

const char *link_library(const Link *link, Arena *arena) {
    if (link != NULL && !link->has_mpi) {
        return "";
    }
    char version[MPI_MAX_LIBRARY_VERSION_STRING + 1] = "";
    int length = 0;
    MPI_Get_library_version(version, &length);
    return arena_strndup(arena, version, strcspn(version, ",\n"));
}

void link_send(Link *link, size_t to, Buf *message) {
    Transfers *list = to == link->rank ? &link->receives : &link->sends;
    VEC_PUSH(NULL, *list, (Transfer){MPI_REQUEST_NULL, to, *message});
    if (to != link->rank) {
        MPI_Isend(message->data, (int)message->size, MPI_BYTE, (int)to, 0, MPI_COMM_WORLD,
                  &list->at[list->count - 1].request);
        link->last_message_s = host_now_s();
    }
    *message = (Buf){0};
}

static void reap_sends(Link *link) {
    size_t kept = 0;
    for (size_t i = 0; i < link->sends.count; i++) {
        if (is_complete(&link->sends.at[i].request)) {
            buf_free(&link->sends.at[i].message);
        } else {
            link->sends.at[kept++] = link->sends.at[i];
        }
    }
    link->sends.count = kept;
}

/* A probe that finds nothing moves messages in, which only the next probe sees. */
static void start_receives(Link *link) {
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
        VEC_PUSH(NULL, link->receives,
                 (Transfer){MPI_REQUEST_NULL, (size_t)status.MPI_SOURCE, message});
        MPI_Imrecv(message.data, size, MPI_BYTE, &handle,
                   &link->receives.at[link->receives.count - 1].request);
        link->last_message_s = host_now_s();
    }
}

static bool take_received(Link *link, size_t *from, Buf *message) {
    Transfers *list = &link->receives;
    for (size_t i = 0; i < list->count; i++) {
        bool is_peers_first = true;
        for (size_t earlier = 0; earlier < i; earlier++) {
            is_peers_first &= list->at[earlier].peer != list->at[i].peer;
        }
        if (is_peers_first && is_complete(&list->at[i].request)) {
            buf_free(message);
            *message = list->at[i].message;
            *from = list->at[i].peer;
            list->count--;
            memmove(&list->at[i], &list->at[i + 1], (list->count - i) * sizeof *list->at);
            return true;
        }
    }
    return false;
}

bool link_receive(Link *link, size_t *from, Buf *message) {
    if (take_received(link, from, message)) {
        return true;
    }
    if (link->size == 1) {
        return false;
    }
    reap_sends(link);
    start_receives(link);
    return take_received(link, from, message);
}

double link_patience_s(const Link *link) {
    for (size_t i = 0; i < link->receives.count; i++) {
        if (link->receives.at[i].request == MPI_REQUEST_NULL &&
            link->receives.at[i].peer == link->rank) {
            return 0;
        }
    }
    if (link->size == 1) {
        return sleep_alone_s;
    }
    return backed_off_s(link->last_message_s);
}

static WireReader *exchange(Link *link, MPI_Comm ranks, Arena *arena, const Buf *mine,
                            size_t *count, size_t *my_index) {
    int size = 1;
    int index = 0;
    if (link->size > 1) {
        MPI_Comm_size(ranks, &size);
        MPI_Comm_rank(ranks, &index);
    }
    *count = (size_t)size;
    *my_index = (size_t)index;
    WireReader *readers = ARENA_NEW(arena, WireReader, *count);
    if (size == 1) {
        readers[0] = wire_reader(arena_copy(arena, mine->data, mine->size, 1), mine->size);
        return readers;
    }
    int my_size = (int)mine->size;
    int *sizes = ARENA_NEW(arena, int, *count);
    int *starts = ARENA_NEW(arena, int, *count + 1);
    MPI_Request request;
    MPI_Iallgather(&my_size, 1, MPI_INT, sizes, 1, MPI_INT, ranks, &request);
    sleep_until_complete(&request);
    for (size_t i = 0; i < *count; i++) {
        starts[i + 1] = starts[i] + sizes[i];
    }
    char *all = arena_alloc(arena, (size_t)starts[*count], 1);
    if (starts[*count] > 0) {
        MPI_Iallgatherv(buf_text(mine), my_size, MPI_BYTE, all, sizes, starts, MPI_BYTE, ranks,
                        &request);
        sleep_until_complete(&request);
    }
    for (size_t i = 0; i < *count; i++) {
        readers[i] = wire_reader(all + starts[i], (size_t)sizes[i]);
    }
    return readers;
}

WireReader *link_exchange(Link *link, Arena *arena, const Buf *mine) {
    size_t count = 0;
    size_t my_index = 0;
    return exchange(link, MPI_COMM_WORLD, arena, mine, &count, &my_index);
}

WireReader *link_exchange_on_node(Link *link, Arena *arena, const Buf *mine, size_t *count,
                                  size_t *my_index) {
    return exchange(link, link->node_ranks, arena, mine, count, my_index);
}

Status link_agree(Link *link, Status status, Error *error) {
    if (link->broken) {
        return status;
    }
    Arena arena = {0};
    Buf mine = {0};
    if (status != STATUS_OK) {
        wire_put_int(&mine, status);
        wire_put_text(&mine, error->text);
    }
    WireReader *all = link_exchange(link, &arena, &mine);
    for (size_t rank = 0; rank < link->size; rank++) {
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
