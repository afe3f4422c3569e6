/* CDNA 4's direct loads, which go from global memory to LDS and occupy no register. In one load the
 * lanes of a wave read 16 bytes each, from anywhere, and write 1 KiB of LDS in the order of the
 * lanes. So a swizzle cannot choose where a lane's bytes go, only which bytes the lane reads. */
#ifndef HIPSWEEP_COMMON_MATRIX_DIRECT_H
#define HIPSWEEP_COMMON_MATRIX_DIRECT_H

#include "common/matrix.h"
#include "common/matrix_copy.h"

constexpr bool has_direct_loads = HS_CDNA == 4;

/* A thread's loads in flight, which finish in order:
 *
 *   start(to, byte, base, from)  begins one. Lane 0's bytes go to `to + byte`, and `from` lies less
 *                                than 2 GiB past `base`. Only `from` may differ between lanes.
 *   wait<Pending>()              waits for all but the newest `Pending`. After the next barrier,
 *                                any wave may read what has arrived. */
struct DirectLoads {
    /* The most that vmcnt counts. */
    static constexpr int most_pending = 63;
    /* A load reads a buffer of this size at `base`, and gives zeros for an offset outside it. */
    static constexpr u32 buffer_bytes = 1U << 31;
    /* Makes the buffer empty, so that loads write zeros and read nothing. */
    bool is_idle = false;

    static HS_DEVICE u32 offset_of(const void *base, Piece from) {
        return from.present ? u32((const char *)from.address - (const char *)base) : buffer_bytes;
    }

#if HS_HIP && HS_CDNA == 4
    /* With the builtin, the compiler cannot tell the stages of a ring apart, and waits for every
     * load before it reads any LDS. It knows nothing of these, so it leaves their hazards to us:
     * m0, the LDS address, must be written one cycle ahead, and a descriptor that comes from vector
     * registers five. */
    HS_DEVICE void start(char *to, int byte, const void *base, Piece from) {
        constexpr u32 raw_words = 0x20000;
        auto uniform = [](u64 value) { return u32(__builtin_amdgcn_readfirstlane(int(value))); };
        u32 place = uniform(u32(u64((__attribute__((address_space(3))) char *)to)) + byte);
        NativeVector<u32, 4> descriptor = {uniform(u64(base)), uniform(u64(base) >> 32 & 0xffff),
                                           uniform(is_idle ? 0 : buffer_bytes), raw_words};
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Winline-asm"
        asm volatile("s_mov_b32 m0, %2\n s_nop 3\n buffer_load_dwordx4 %0, %1, 0 offen lds"
                     :
                     : "v"(offset_of(base, from)), "s"(descriptor), "s"(place)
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

    void start(char *to, int byte, const void *base, Piece from) {
        wait<most_pending - 1>();
        to = wave_shuffle(to + byte, 0) + 16 * own_lane();
        u32 offset = offset_of(base, from);
        Piece piece = {(const char *)wave_shuffle(base, 0) + offset,
                       !is_idle && offset < buffer_bytes};
        loads[started++ % most_pending] = {to, load_piece<16>(piece)};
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
