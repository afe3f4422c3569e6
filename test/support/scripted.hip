// A kernel for the cpu worker that takes as long as it is told to, and fails on cue. It computes
// y = 2x in one thread. Files are made and looked for in the run's folder.
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum Act {
    WORK,
    WRONG,
    CRASH,
    CRASH_ONCE,
    HANG,
    HOLD,        // makes the file "held", and waits for as long as there is a file "hold"
    BREAK_GPU,   // the first GPU to run it fails from then on
    BREAK_ALL,   // every GPU that runs it does
    CRASH_LATER, // for good, once another candidate has run between two of its own launches
    KILL_RANK,   // once
    FREEZE_ONCE, // the worker stops itself
};

static double setting(const char *name, double fallback) {
    return getenv(name) != nullptr ? atof(getenv(name)) : fallback;
}

static bool create(const char *name) {
    int fd = open(name, O_CREAT | O_EXCL | O_WRONLY, 0644);
    return fd >= 0 && close(fd) == 0;
}

static void crash(int id) {
    FILE *tally = fopen("crashes", "a");
    fprintf(tally, "%d\n", id);
    fclose(tally);
    fprintf(stderr, "candidate %d is about to crash\n", id);
    abort();
}

static void break_gpu(int id) {
    char name[64];
    snprintf(name, sizeof name, "broken.%s", getenv("HIPSWEEP_RANK"));
    create(name);
    crash(id);
}

static void freeze_once(void) {
    if (create("froze-once")) {
        raise(SIGSTOP);
    }
}

static void misbehave(int act, int id) {
    static int last_id = -1;
    static bool ran_late_crasher = false;
    if (act == CRASH || (act == CRASH_ONCE && create("crashed-once")) ||
        (act == CRASH_LATER &&
         (access("crashes", F_OK) == 0 || (ran_late_crasher && last_id != id)))) {
        crash(id);
    }
    ran_late_crasher |= act == CRASH_LATER;
    last_id = id;
    if (act == BREAK_ALL || (act == BREAK_GPU && create("broke-once"))) {
        break_gpu(id);
    }
    if (act == KILL_RANK && create("killed-once")) {
        kill(getppid(), SIGKILL);
    }
    if (act == FREEZE_ONCE) {
        freeze_once();
    }
    if (act == HOLD) {
        create("held");
    }
    while (act == HANG || (act == HOLD && access("hold", F_OK) == 0)) {
        usleep(20000);
    }
}

// FLAKY_RATE of the launches do FLAKY_ACT, on FLAKY_RANK if it is set, and of the candidate
// FLAKY_ID if that is. The reference has the id -1, and fails only if it is named.
static int flaky_act(int id, int otherwise) {
    unsigned dice = 0;
    getentropy(&dice, sizeof dice);
    double rank = setting("HIPSWEEP_RANK", 0);
    bool applies = rank == setting("FLAKY_RANK", rank) && id == setting("FLAKY_ID", abs(id));
    bool fails = applies && dice % 1000 < setting("FLAKY_RATE", 0) * 1000;
    return fails ? static_cast<int>(setting("FLAKY_ACT", WRONG)) : otherwise;
}

// Noise that stays the same until another candidate runs, so that no trial's samples show it.
static double turn_noise(int id) {
    static int last_id = -1;
    static unsigned seed = 1;
    static double factor = 1;
    if (id != last_id) {
        factor = 1 + setting("TURN_NOISE", 0) * 1.732 * (2.0 * rand_r(&seed) / RAND_MAX - 1);
    }
    last_id = id;
    return factor;
}

static void spend(double time_us) {
    if (setting("HIPSWEEP_RANK", 0) == setting("SLOW_RANK", -1)) {
        time_us *= setting("SLOW_FACTOR", 1);
    }
    static unsigned seed = static_cast<unsigned>(getpid());
    time_us *= 1 + setting("NOISE", 0) * 1.732 * (2.0 * rand_r(&seed) / RAND_MAX - 1);
    if (setting("SLEEP", 0) != 0) {
        usleep(static_cast<useconds_t>(time_us));
    } else {
        hs_cpu_spend_us(time_us);
    }
}

extern "C" __global__ void scripted(const float *x, float *y, int n, int id, int act,
                                    double time_us) {
    // With EXCLUSIVE set, a launch that meets another one leaves the file "overlap".
    bool exclusive = setting("EXCLUSIVE", 0) != 0;
    if (exclusive && !create("running")) {
        create("overlap");
    }
    act = flaky_act(id, act);
    misbehave(act, id);
    spend(time_us * turn_noise(id));
    for (int i = 0; i < n; i++) {
        y[i] = act == WRONG && i == n - 1 ? 7 : 2 * x[i];
    }
    if (exclusive) {
        unlink("running");
    }
}

extern "C" __global__ void reference(const float *x, double *y, int n) {
    for (int i = 0; i < n; i++) {
        y[i] = 2.0 * x[i];
    }
    int act = flaky_act(-1, WORK);
    if (act == CRASH) {
        crash(-1);
    }
    if (act == FREEZE_ONCE) {
        freeze_once();
    }
    if (act == WRONG) {
        y[0] += 1;
    }
}
