/* The backward pass over the tiles of logsumexp/pieces.h. A block takes one step of one tile. It
 * copies the pieces of x to shared memory, turns them into dx in place, and copies them out in
 * aligned vectors. A thread stays in its ACCUMS columns, so it loads their y and dy only once. */
#ifndef HIPSWEEP_LOGSUMEXP_PIECES_BACKWARD_H
#define HIPSWEEP_LOGSUMEXP_PIECES_BACKWARD_H

#include "logsumexp/pieces.h"

struct OutputValues {
    Chunk<T, 1> y, dy;
};

/* Reads a batch of terms before it writes any. The compiler cannot tell that their addresses
 * differ, so it would not reorder them itself. */
HS_DEVICE void compute_gradients(Buffers &buffers, const OutputValues (&values)[ACCUMS]) {
    constexpr int count = ACCUMS * BATCH * accum_rows;
    constexpr int batch = div_up<count, div_up<count, 16>>;
#pragma unroll
    for (int first = 0; first < count; first += batch) {
        f32 terms[batch];
        T *addresses[batch];
        bool exists[batch];
#pragma unroll
        for (int i = 0; i < batch && first + i < count; i++) {
            int row = (first + i) / ACCUMS % accum_rows;
            u32 buffer = AccumIndex::team() * BATCH + (first + i) / (ACCUMS * accum_rows);
            AccumIndex accum = AccumIndex::mine((first + i) % ACCUMS);
            exists[i] = !accum.is_idle && buffers.has_term(buffer, accum, row);
            addresses[i] = buffers.term(buffer, accum, row);
            terms[i] = Buffers::read_if(exists[i], addresses[i]);
        }
#pragma unroll
        for (int i = 0; i < batch && first + i < count; i++) {
            const OutputValues &column = values[(first + i) % ACCUMS];
            f32 gradient = column.dy[0] * exp_of_difference(terms[i], column.y[0]);
            Chunk<T, 1>::rounded(&gradient).store_generic_if(exists[i], addresses[i]);
        }
    }
}

extern "C" __global__ void __launch_bounds__(THREADS)
    logsumexp_pieces_backward(const T *__restrict__ x, const T *__restrict__ y,
                              const T *__restrict__ dy, T *__restrict__ dx, i64 outputs) {
    __shared__ Buffers buffers;
    /* Blocks go across a BAND of tiles, then down its steps. Neighbouring blocks then write
     * neighbouring pieces, and later steps still find y and dy in the cache. */
    Index within = Index(blockIdx.x) % (BAND * steps);
    Index index = Index(blockIdx.x) / (BAND * steps) * BAND + within % BAND;
    if (index >= Tile::count(Index(outputs))) {
        return;
    }
    const Tile tile = Tile::at_index(index);
    const Copier copier = Copier::of(tile, within / BAND);
    OutputValues values[ACCUMS];
#pragma unroll
    for (int i = 0; i < ACCUMS; i++) {
        u32 column = AccumIndex::mine(i).column();
        Index output = tile.first_output() + Tile::output_of(column < tile.columns ? column : 0);
        values[i].y.load(y + output);
        values[i].dy.load(dy + output);
    }
    copier.fetch(x, Index(outputs) * Layout::terms, buffers, 0);
    async_commit();
    async_wait<0>();
    __syncthreads();
    if (AccumIndex::in_a_team()) {
        compute_gradients(buffers, values);
    }
    __syncthreads();
    copier.write_back(buffers, dx);
}

#endif
