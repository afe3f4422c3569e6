#include "dist/handoff.h"

#include "util/host.h"

#include <time.h>

bool semaphore_await(sem_t *semaphore, double seconds) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    struct timespec until = host_timespec(1e-9 * (double)now.tv_nsec + seconds);
    until.tv_sec += now.tv_sec;
    return sem_timedwait(semaphore, &until) == 0;
}

void handoff_start(Handoff *handoff) {
    sem_init(&handoff->asked, 0, 0);
    sem_init(&handoff->answered, 0, 0);
}

void handoff_ask(Handoff *handoff, void (*function)(void *argument), void *argument) {
    handoff->function = function;
    handoff->argument = argument;
    sem_post(&handoff->asked);
    while (sem_wait(&handoff->answered) != 0) {
    }
}

void handoff_serve(Handoff *handoff, double seconds) {
    double end_s = host_now_s() + seconds;
    while (seconds > 0 && semaphore_await(&handoff->asked, seconds)) {
        handoff->function(handoff->argument);
        sem_post(&handoff->answered);
        seconds = end_s - host_now_s();
    }
}

void handoff_stop(Handoff *handoff) {
    sem_destroy(&handoff->asked);
    sem_destroy(&handoff->answered);
}
