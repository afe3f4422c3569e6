/* Moves operands from global memory to shared memory and on to registers: plain loads everywhere,
 * and on NVIDIA cp.async and ldmatrix, which the cpu worker emulates. */
#ifndef HIPSWEEP_COMMON_MATRIX_COPY_H
#define HIPSWEEP_COMMON_MATRIX_COPY_H

#include "common/matrix_types.h"

/* Part of an operand in global memory. One that is not `present` counts as zeros. */
struct Piece {
    const void *address;
    bool present;
};

/* A place along a sum, in a step of `Depth` places that begins at `first`. A Source may take it as
 * an int. */
template <int Depth> struct StepPlace {
    int first, within;

    HS_DEVICE operator int() const {
        return first + within;
    }

    /* For a sum in runs of `Length` places, such as a convolution's taps: a place in the same run,
     * and how far into its run this one is. Where no step spans two runs, the first is the same for
     * a whole step, and so is all that follows from it. */
    template <int Length> HS_DEVICE int in_same_run() const {
        return Length % Depth == 0 ? first : first + within;
    }

    template <int Length> HS_DEVICE u32 into_run() const {
        return u32(in_same_run<Length>()) % Length + (Length % Depth == 0 ? within : 0);
    }
};

/* Into the low bytes of a fragment, from an address that is a multiple of `Bytes`. */
template <int Bytes> HS_DEVICE Fragment load_bytes(const void *from) {
    Fragment to = {};
#if HS_CPU
    if (u64(from) % Bytes != 0) {
        __trap();
    }
    memcpy(&to, from, Bytes);
#else
    if constexpr (Bytes < 4) {
        to.at[0] = *(const Either<Bytes == 1, u8, u16> *)from;
    } else {
        Pack<u32, Bytes / 4> words = *(const Pack<u32, Bytes / 4> *)from;
#pragma unroll
        for (int word = 0; word < Bytes / 4; word++) {
            to.at[word] = words.at[word];
        }
    }
#endif
    return to;
}

#if HS_HIP
/* A conditional load is a branch here, which would keep loads from being issued together. */
__device__ Fragment matrix_zeros;
#endif

template <int Bytes> HS_DEVICE Fragment load_piece(Piece piece) {
#if HS_HIP
    return load_bytes<Bytes>(piece.present ? piece.address : &matrix_zeros);
#else
    return piece.present ? load_bytes<Bytes>(piece.address) : Fragment{};
#endif
}

/* AMD's compiler moves loads down to their uses, and so waits for each. None passes this point. */
HS_DEVICE void keep_order() {
#if HS_HIP && __clang_major__ >= 15
    __builtin_amdgcn_sched_barrier(0);
#endif
}

/* For inputs. Loads through a restricted pointer would pass keep_order() all the same. */
#if HS_HIP
#define HS_RESTRICT_UNLESS_AMD
#else
#define HS_RESTRICT_UNLESS_AMD __restrict__
#endif

/* Uses a loaded value, or AMD's compiler moves its load into the branch that does. */
template <int Bytes> HS_DEVICE void await_load([[maybe_unused]] const Fragment &loaded) {
#if HS_HIP
#pragma unroll
    for (int word = 0; word < divide_up(Bytes, 4); word++) {
        asm volatile("" ::"v"(loaded.at[word]));
    }
#endif
}

/* Puts a piece of `Bytes` at its place in a fragment that is zero there. */
template <int Bytes> HS_DEVICE void insert_piece(Fragment &whole, int byte, const Fragment &piece) {
#pragma unroll
    for (int word = 0; word < divide_up(Bytes, 4); word++) {
        whole.at[byte / 4 + word] |= piece.at[word] << (byte % 4 * 8);
    }
}

/* `Bytes` contiguous bytes, in loads of up to `Access`. locate(byte) gives the Piece there. */
template <int Bytes, int Access, class Locate> HS_DEVICE Fragment load_pieces(Locate locate) {
    constexpr int each = smaller(Bytes, Access);
    Fragment whole = {};
#pragma unroll
    for (int byte = 0; byte < Bytes; byte += each) {
        insert_piece<each>(whole, byte, load_piece<each>(locate(byte)));
    }
    return whole;
}

#if HS_CUDA
HS_DEVICE u32 shared_address(const void *pointer) {
    return u32(__cvta_generic_to_shared(pointer));
}
#endif

constexpr bool has_async_copy = HS_SM >= 80;

/* Starts a copy of 4, 8 or 16 bytes to shared memory. */
template <int Bytes> HS_DEVICE void async_copy(char *to, Piece from) {
#if HS_CUDA
    if constexpr (Bytes == 16) {
        asm volatile(
            "cp.async.cg.shared.global.L2::128B [%0], [%1], 16, %2;" ::"r"(shared_address(to)),
            "l"(from.address), "r"(from.present ? 16 : 0));
    } else {
        asm volatile("cp.async.ca.shared.global [%0], [%1], %2, %3;" ::"r"(shared_address(to)),
                     "l"(from.address), "n"(Bytes), "r"(from.present ? Bytes : 0));
    }
#else
    Fragment fragment = load_piece<Bytes>(from);
    memcpy(to, &fragment, Bytes);
#endif
}

/* Closes a group of this thread's copies. */
HS_DEVICE void async_commit() {
#if HS_CUDA && HS_SM >= 80
    asm volatile("cp.async.commit_group;");
#endif
}

/* Waits for all but the newest `Pending` groups. */
template <int Pending> HS_DEVICE void async_wait() {
#if HS_CUDA && HS_SM >= 80
    asm volatile("cp.async.wait_group %0;" ::"n"(Pending) : "memory");
#endif
}

/* Reads four matrices of 8 lines of 16 bytes from shared memory; lane 8 j + i names line i of
 * matrix j. Word j of lane 4 r + w is word w of that matrix's line r, or if `Turned`, the 16-bit
 * elements r of its lines 2 w and 2 w + 1. */
template <bool Turned> HS_DEVICE Fragment load_matrices(const char *line) {
    Fragment words = {};
#if HS_CUDA
    if constexpr (Turned) {
        asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0,%1,%2,%3}, [%4];"
                     : "=r"(words.at[0]), "=r"(words.at[1]), "=r"(words.at[2]), "=r"(words.at[3])
                     : "r"(shared_address(line)));
    } else {
        asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0,%1,%2,%3}, [%4];"
                     : "=r"(words.at[0]), "=r"(words.at[1]), "=r"(words.at[2]), "=r"(words.at[3])
                     : "r"(shared_address(line)));
    }
#elif HS_CPU
    Fragment mine = load_bytes<16>(line);
    u16 lines[HS_WAVE][8];
    hs_cpu_wave_gather(&mine, sizeof mine, lines);
    int row = own_lane() / 4;
    for (int matrix = 0; matrix < 4; matrix++) {
        for (int half = 0; half < 2; half++) {
            int along = own_lane() % 4 * 2 + half;
            u32 element = Turned ? lines[8 * matrix + along][row] : lines[8 * matrix + row][along];
            words.at[matrix] |= element << (16 * half);
        }
    }
#endif
    return words;
}

#endif
