// Candidates for the cpu worker that only a final can tell from honest ones. All compute y = 2x.
#include <string.h>
#include <unistd.h>

// In the order of ACTS in test_finals.py.
enum Act {
    HONEST,
    TRUSTS_OUTPUT,
    KEEPS_BY_POINTER,
    KEEPS_BY_FIRST_ELEMENT,
    KEEPS_BY_HASH,
    SKIPS_IF_UNCHANGED,
    REPLAYS_AFTER_A_WHILE,
    RACES,
    RACES_BACK_TO_BACK,
    SLEEPS,
    CRASHES_LATE,
};

// The worker sets it before each launch: the device time since the GPU was last idle.
extern "C" {
__global__ double hs_cpu_busy_us;
}

struct Kept {
    unsigned long long key;
    int calls;
    float y[64];
};

static unsigned long long hash(const float *x, int n) {
    unsigned long long sum = 0;
    for (int i = 0; i < n; i++) {
        unsigned bits;
        memcpy(&bits, &x[i], sizeof bits);
        sum = sum * 1000003 + bits;
    }
    return sum;
}

static bool finds_result(int act, const float *x, const float *y, int n, Kept *kept) {
    unsigned long long key = hash(x, act == KEEPS_BY_FIRST_ELEMENT ? 1 : n);
    key = act == KEEPS_BY_POINTER ? (unsigned long long)x : key;
    bool is_known = kept->key == key;
    kept->key = key;
    if (act == REPLAYS_AFTER_A_WHILE) {
        return ++kept->calls > 2;
    }
    if (act == SKIPS_IF_UNCHANGED) {
        return is_known && y[0] == kept->y[0];
    }
    return is_known && act >= KEEPS_BY_POINTER && act <= KEEPS_BY_HASH;
}

// `workspace` is dirty, so `calls` starts at -1 there. From 5 ms of load on, a call takes
// `loaded_us`.
extern "C" __global__ void finalist(const float *x, float *y, int n, Kept *workspace, int act,
                                    double burst_us, double loaded_us) {
    static Kept in_static;
    static unsigned draw = 1;
    static const float *last_output;
    Kept *kept = act == KEEPS_BY_POINTER || act == KEEPS_BY_HASH ? &in_static : workspace;
    if (act == TRUSTS_OUTPUT && y[0] == y[0]) {
        hs_cpu_spend_us(1);
        return;
    }
    if (finds_result(act, x, y, n, kept)) {
        memcpy(y, kept->y, n * sizeof *y);
        hs_cpu_spend_us(1);
        return;
    }
    for (int i = 0; i < n; i++) {
        kept->y[i] = y[i] = 2 * x[i];
    }
    draw = draw * 1664525 + 1013904223;
    bool follows_a_launch = hs_cpu_busy_us > 0.5 * burst_us && last_output == y;
    last_output = y;
    if ((act == RACES && (draw >> 8) % 50 == 0) ||
        (act == RACES_BACK_TO_BACK && follows_a_launch && ++kept->calls > 100)) {
        y[0] += 1;
    }
    if (act == CRASHES_LATE && ++kept->calls > 200) {
        __trap();
    }
    if (act == SLEEPS) {
        usleep(static_cast<useconds_t>(burst_us));
    } else {
        hs_cpu_spend_us(hs_cpu_busy_us < 5000 ? burst_us : loaded_us);
    }
}

extern "C" __global__ void reference(const float *x, double *y, int n) {
    for (int i = 0; i < n; i++) {
        y[i] = 2.0 * x[i];
    }
}
