/* Lets one thread have its calls made by another. */
#pragma once

#include <semaphore.h>
#include <stdbool.h>

typedef struct {
    sem_t asked;
    sem_t answered;
    void (*function)(void *argument);
    void *argument;
} Handoff;

void handoff_start(Handoff *handoff);
/* Returns once handoff_serve has made the call. Only one thread may ask. */
void handoff_ask(Handoff *handoff, void (*function)(void *argument), void *argument);
/* Makes the calls that are asked for in the next `seconds`. */
void handoff_serve(Handoff *handoff, double seconds);
void handoff_stop(Handoff *handoff);

/* sem_wait with a limit. False if that passes, or if a signal comes first. */
bool semaphore_await(sem_t *semaphore, double seconds);
