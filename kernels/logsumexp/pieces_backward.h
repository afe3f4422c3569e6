/* Backward over logsumexp/pieces.h. A block takes one step of one tile, and turns x into dx where
 * it lies in shared memory. */
#ifndef HIPSWEEP_LOGSUMEXP_PIECES_BACKWARD_H
#define HIPSWEEP_LOGSUMEXP_PIECES_BACKWARD_H

#include "logsumexp/pieces.h"

struct Factors {
    Chunk<T, 1> y, dy;
};

/* A few reads come before their writes, which the compiler could not move them past. */
HS_DEVICE void turn_into_gradients(Slots &slots, const Factors (&factors)[SEATS]) {
    constexpr int count = SEATS * BATCH * seat_rows;
    constexpr int few = pieces_of<count, pieces_of<count, 16>>;
#pragma unroll
    for (int first = 0; first < count; first += few) {
        f32 terms[few];
        T *places[few];
        bool exists[few];
#pragma unroll
        for (int i = 0; i < few && first + i < count; i++) {
            int row = (first + i) / SEATS % seat_rows;
            u32 slot = Seat::team() * BATCH + (first + i) / (SEATS * seat_rows);
            Seat seat = Seat::mine((first + i) % SEATS);
            exists[i] = !seat.is_spare && slots.has_term(slot, seat, row);
            places[i] = slots.term(slot, seat, row);
            terms[i] = Slots::read_if(exists[i], places[i]);
        }
#pragma unroll
        for (int i = 0; i < few && first + i < count; i++) {
            const Factors &of = factors[(first + i) % SEATS];
            f32 gradient = of.dy[0] * exp_of_difference(terms[i], of.y[0]);
            Chunk<T, 1>::rounded(&gradient).put_if(exists[i], places[i]);
        }
    }
}

extern "C" __global__ void __launch_bounds__(THREADS)
    logsumexp_pieces_backward(const T *__restrict__ x, const T *__restrict__ y,
                              const T *__restrict__ dy, T *__restrict__ dx, i64 outputs) {
    __shared__ Slots slots;
    /* A BAND of tiles is finished before the next: neighbouring blocks then write neighbouring
     * pieces, and still find y and dy in the cache. */
    Index within = Index(blockIdx.x) % (BAND * steps);
    Index number = Index(blockIdx.x) / (BAND * steps) * BAND + within % BAND;
    if (number >= Tile::count(Index(outputs))) {
        return;
    }
    const Tile tile = Tile::numbered(number);
    const Copier copier = Copier::of(tile, within / BAND);
    Factors factors[SEATS];
#pragma unroll
    for (int i = 0; i < SEATS; i++) {
        u32 column = Seat::mine(i).column();
        Index output = tile.first_output() + Tile::output_of(column < tile.columns ? column : 0);
        factors[i].y.load(y + output);
        factors[i].dy.load(dy + output);
    }
    copier.fetch(x, Index(outputs) * Layout::terms, slots, 0);
    async_commit();
    async_wait<0>();
    __syncthreads();
    if (Seat::in_a_team()) {
        turn_into_gradients(slots, factors);
    }
    __syncthreads();
    copier.send(slots, dx);
}

#endif
