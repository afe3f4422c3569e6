/* CDNA 4's direct loads, which go from global memory to LDS and occupy no register. In one load the
 * lanes of a wave read 16 bytes each, from anywhere, and write 1 KiB of LDS in the order of the
 * lanes. So a swizzle cannot choose where a lane's bytes go, only which bytes the lane reads. */
#ifndef HIPSWEEP_COMMON_MATRIX_DIRECT_H
#define HIPSWEEP_COMMON_MATRIX_DIRECT_H

#include "common/matrix_copy.h"

constexpr bool has_direct_loads = HS_CDNA == 4;

/* A thread's loads in flight, which finish in order:
 *
 *   start(to, byte, from)  begins one. Lane 0's bytes go to `to + byte`, on which all lanes agree.
 *   wait<Pending>()        waits for all but the newest `Pending`. After the next barrier, any wave
 *                          may read what has arrived. */
struct DirectLoads {
    /* The most that vmcnt counts. */
    static constexpr int most_pending = 63;

#if HS_HIP && HS_CDNA == 4
    /* With the builtin, the compiler cannot tell the stages of a ring apart, and waits for every
     * load before it reads any LDS. It knows nothing of these, which only makes its waits for its
     * own loads longer. A write of m0, the LDS address, needs one idle cycle before its use. */
    HS_DEVICE void start(char *to, int byte, Piece from) {
        u32 place = u32(u64((__attribute__((address_space(3))) char *)to)) + byte;
        const void *address = from.present ? from.address : &matrix_zeros;
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Winline-asm"
        asm volatile("s_mov_b32 m0, %1\n s_nop 0\n global_load_lds_dwordx4 %0, off"
                     :
                     : "v"(address), "s"(__builtin_amdgcn_readfirstlane(place))
                     : "m0", "memory");
#pragma clang diagnostic pop
    }

    template <int Pending> HS_DEVICE void wait() {
        asm volatile("s_waitcnt vmcnt(%0)" ::"n"(smaller(Pending, most_pending)) : "memory");
    }
#elif HS_CPU && HS_CDNA == 4
    /* A load spoils its place at once and fills it as late as it may, so that a missing wait or
     * barrier gives a wrong result. */
    struct {
        char *to;
        Fragment bytes;
    } loads[most_pending];
    int started = 0;
    int finished = 0;

    void start(char *to, int byte, Piece from) {
        wait<most_pending - 1>();
        to = wave_shuffle(to + byte, 0) + 16 * own_lane();
        loads[started++ % most_pending] = {to, load_piece<16>(from)};
        memset(to, 0xff, 16);
    }

    template <int Pending> void wait() {
        for (; started - finished > Pending; finished++) {
            *(Fragment *)loads[finished % most_pending].to = loads[finished % most_pending].bytes;
        }
    }
#else
    template <int Pending> HS_DEVICE void wait() {
    }
#endif
};

#endif
