/* A ring of stages in Hopper's shared memory, each with a barrier for full and one for empty. Every
 * thread that uses it has its own copy of this cursor. The barriers take 16 bytes a stage. */
#ifndef HIPSWEEP_CONV_RING_H
#define HIPSWEEP_CONV_RING_H

#include "common/matrix_hopper.h"

template <int Stages, int Bytes> struct Ring {
    u32 base, barriers;
    int stage = 0;
    u32 parity = 0;

    /* The threads that fill a stage, or 1 for the copy engine; and the warps that read it. */
    HS_DEVICE void init(int writers, int readers) const {
#pragma unroll
        for (int index = 0; index < Stages; index++) {
            barrier_init(barriers + 16 * index, writers);
            barrier_init(barriers + 16 * index + 8, readers);
        }
    }

    /* Waits until the next stage is empty, and gives its address. */
    HS_DEVICE u32 reserve() const {
        barrier_wait(barriers + 16 * stage + 8, parity ^ 1);
        return base + stage * Bytes;
    }

    /* Fills the next stage with the copy engine. load(address, barrier) starts the copy. */
    template <class Load> HS_DEVICE void fill(Load load) {
        u32 address = reserve();
        barrier_expect(barriers + 16 * stage, Bytes);
        load(address, barriers + 16 * stage);
        advance();
    }

    /* The same for threads that write the stage themselves. The second wait ends at once: it shows
     * compute-sanitizer that the stage's last writers are done, without going through its readers.
     */
    HS_DEVICE u32 reserve_to_write() const {
        u32 address = reserve();
        barrier_wait(barriers + 16 * stage, parity ^ 1);
        return address;
    }

    /* This thread has written its part of the reserved stage. */
    HS_DEVICE void publish() {
        publish_to_async();
        barrier_arrive(barriers + 16 * stage);
        advance();
    }

    /* Waits until the next stage is full, and gives its address. */
    HS_DEVICE u32 take() {
        barrier_wait(barriers + 16 * stage, parity);
        u32 address = base + stage * Bytes;
        advance();
        return address;
    }

    /* Frees the stage that was taken last, or with an `age` of 1, the one before it. */
    HS_DEVICE void release(int age) const {
        int taken = stage > age ? stage - age - 1 : stage + Stages - age - 1;
        if (own_lane() == 0) {
            barrier_arrive(barriers + 16 * taken + 8);
        }
    }

    /* Passes over stages that other warps read. */
    HS_DEVICE void skip(int count) {
        u32 ahead = stage + count;
        parity ^= ahead / Stages % 2;
        stage = int(ahead % Stages);
    }

  private:
    HS_DEVICE void advance() {
        bool wraps = stage == Stages - 1;
        parity ^= wraps;
        stage = wraps ? 0 : stage + 1;
    }
};

#endif
