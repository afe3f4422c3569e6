/* Tells the worker's owner that a long request is getting on, so that a GPU that hangs in the
 * middle of one is noticed well before the request's own limit. */
#pragma once

/* From here to the request's end, at most a few launches come between two pulses. */
void pulse_start(void);
/* Cheap, since most calls send nothing, but not for a stretch that is being timed. */
void pulse_send(void);
/* Until the next pulse, it may take any time, as a compiler or a reference does. */
void pulse_pause(void);
