#include "worker/pulse.h"

#include "rpc/stall.h"
#include "util/host.h"

static const double interval_s = 0.1;

static double due_s;

static void send_sign(StallSign sign) {
    char byte = (char)sign;
    (void)parent_send(&(Buf){&byte, 1, 1});
}

void pulse_start(void) {
    due_s = host_now_s() + interval_s;
    send_sign(SIGN_PULSE);
}

void pulse_send(void) {
    if (host_now_s() >= due_s) {
        pulse_start();
    }
}

void pulse_pause(void) {
    due_s = 0;
    send_sign(SIGN_PAUSE);
}
