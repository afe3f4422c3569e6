/* The clock of time limits. Slurm may suspend a job for hours, and a candidate must not be blamed
 * for that, so this clock passes over any long gap between two readings. For one thread. */
#pragma once

double timeout_clock_s(void);
/* How long to sleep towards `deadline_s` before reading the clock again. */
double timeout_sleep_s(double deadline_s);
