#include "dist/write_helpers.h"

#include "store/write_jobs.h"
#include "util/size.h"

/* A helper takes about 20 times as long over a trial as rank 0 does, so more would only wait. */
enum { MAX_HELPERS = 32 };

/* Helper i is rank i + 1. */
static size_t count_helpers(const Comm *comm) {
    return size_min(comm->size - 1, MAX_HELPERS);
}

static void send_job(void *comm, size_t helper, Buf *job) {
    comm_tell(comm, helper + 1, job);
}

static bool receive_answer(void *comm, size_t helper, Buf *answer) {
    return comm_await(comm, helper + 1, answer);
}

WriteHelpers write_helpers_of(Comm *comm) {
    return (WriteHelpers){count_helpers(comm), send_job, receive_answer, comm};
}

/* An empty job dismisses a helper. */
void write_helpers_serve(Comm *comm) {
    for (size_t helper = 0; comm->rank == 0 && helper < count_helpers(comm); helper++) {
        send_job(comm, helper, &(Buf){0});
    }
    if (comm->rank == 0 || comm->rank > count_helpers(comm)) {
        return;
    }
    Results context = {0};
    Buf job = {0};
    while (comm_await(comm, 0, &job) && job.size > 0) {
        Buf answer = {0};
        if (write_job_run(&context, (Bytes){job.data, job.size}, &answer)) {
            comm_tell(comm, 0, &answer);
        }
    }
    buf_free(&job);
    results_free(&context);
}
