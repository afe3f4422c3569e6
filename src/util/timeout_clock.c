#include "util/timeout_clock.h"

#include "util/host.h"

#include <math.h>

static const double longest_gap_s = 0.5;

double timeout_clock_s(void) {
    static double running_s;
    static double read_at_s;
    double now_s = host_now_s();
    running_s += fmin(now_s - read_at_s, longest_gap_s);
    read_at_s = now_s;
    return running_s;
}

double timeout_sleep_s(double deadline_s) {
    return fmin(deadline_s - timeout_clock_s(), longest_gap_s / 2);
}
