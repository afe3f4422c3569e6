/* A block's tile of a product on the matrix cores, staged through shared memory.
 *
 * A Source says where an operand lies. Both are seen as rows along which the sum runs:
 *   static constexpr bool along_sum;    whether the sum's index is the contiguous one, or the row
 *   static constexpr int access_bytes;  aligned pieces of this size are whole or absent
 *   Piece at(int row, int place) const; `row` counts from the tile's first, `place` from the sum's
 *                                       (it is given as a StepPlace)
 *   const void *base(int place) const;  at or before all the pieces of the step that starts there
 * An Output takes the result, and drops what lies outside the matrix:
 *   void store(int row, int column, Pack<Sum, output_rows> sums) const;   counted within the tile
 */
#ifndef HIPSWEEP_COMMON_MATRIX_TILE_H
#define HIPSWEEP_COMMON_MATRIX_TILE_H

#include "common/matrix.h"
#include "common/matrix_copy.h"
#include "common/matrix_direct.h"
#include "common/matrix_vector.h"

/* One stage of one operand in shared memory, in lines that run as they do in global memory. Each
 * wave reads `Strips` strips of it, which an instruction takes `Paired` at a time. */
template <class Core, bool AlongSum, int Rows, int Depth, int Strips, int Paired> struct Panel {
    using Runs = RowRuns<Core, Strips>;
    using Element = typename Core::TypeA; /* B's has the same size */
    static constexpr int element_bytes = sizeof(Element);
    static constexpr int line_bytes = (AlongSum ? Depth : Rows) * element_bytes;
    static constexpr int bytes = Rows * Depth * element_bytes;

    /* ldmatrix deals a row to its four lanes a word at a time, so the other operand must too. */
    static constexpr bool by_words = Core::nvidia && element_bytes <= 4;
    static constexpr bool by_ldmatrix = by_words && (AlongSum || element_bytes == 2);
    static constexpr bool by_runs = !AlongSum && !by_ldmatrix;
    static constexpr int dealt = by_words ? 4 / element_bytes : Core::lane_depth;

    /* The swizzle works within `span` bytes of a line. A line that is read by runs and has no room
     * for its shift is moved among those of its group. */
    static constexpr int banks_bytes = HS_CDNA == 4 ? 256 : 128;
    static constexpr int span = smaller(line_bytes & -line_bytes, banks_bytes);
    static constexpr bool moves_lines = by_runs && !Core::nvidia && span < banks_bytes;

    /* The lanes that are served together must cover the banks without overlap. They read either one
     * column of consecutive lines, or a stretch of one line for each of their groups. */
    static HS_DEVICE int offset(int line, int byte) {
        constexpr int stretch = Core::nvidia ? 32 : larger(16, Core::size * Runs::run_bytes);
        int shift =
            by_runs ? line / dealt % Core::groups * stretch : line / (banks_bytes / span) * 16;
        if constexpr (moves_lines) {
            return (line * line_bytes + byte) ^ (shift & (banks_bytes - 1));
        }
        /* CDNA 4 serves lines 0 to 3 and 12 to 15 of one column with lines 4 to 11 of the next.
         * With only four shifts to go round, those stay apart if the shifts count down. */
        if constexpr (HS_CDNA == 4 && span == 64) {
            shift = -shift;
        }
        return line * line_bytes + (byte ^ (shift & (span - 1)));
    }

    /* From a place in the panel to the line and byte that lie there. The swizzle undoes itself. */
    static HS_DEVICE void unswizzle(int &line, int &byte) {
        u32 own = offset(line, byte);
        line = moves_lines ? int(own / line_bytes) : line;
        byte = int(own) - line * line_bytes;
    }

    /* Which of the wave's rows is in a strip. */
    static HS_DEVICE int row(int strip, int within) {
        return by_runs ? Runs::row(strip, within) : strip * Core::strip_rows + within;
    }

    /* The fragments of the rows from `first_row`, for the Core::depth places from `place`. */
    static HS_DEVICE void read(const char *panel, int first_row, int place,
                               Fragment (&strips)[Strips]) {
        int lane = own_lane();
#pragma unroll
        for (int strip = 0; strip < Strips; strip += by_runs ? Runs::run : Paired) {
            if constexpr (by_ldmatrix) {
                read_matrices(panel, first_row + 8 * strip, place, &strips[strip]);
            } else if constexpr (by_runs) {
                read_run(panel, first_row + row(strip, Core::row_of(lane)), place, &strips[strip]);
            } else {
#pragma unroll
                for (int each = strip; each < strip + Paired; each++) {
                    strips[each] = load_bytes<16>(
                        panel + offset(first_row + row(each, Core::row_of(lane)),
                                       place * element_bytes + 16 * Core::group_of(lane)));
                }
            }
        }
    }

  private:
    /* Each ldmatrix fills the consecutive registers that an instruction wants. */
    static HS_DEVICE void read_matrices(const char *panel, int first_row, int place,
                                        Fragment *strips) {
        int matrix = own_lane() / 8;
        int line = own_lane() % 8;
        int top = first_row + 8 * (matrix % Paired);
#pragma unroll
        for (int first_word = 0; first_word < 4; first_word += 4 / Paired) {
            int from = place + (first_word + matrix / Paired) * Core::lane_depth;
            Fragment words = load_matrices<!AlongSum>(
                panel + (AlongSum ? offset(top + line, from * element_bytes)
                                  : offset(from + line, top * element_bytes)));
#pragma unroll
            for (int word = 0; word < 4; word++) {
                strips[word % Paired].at[first_word + word / Paired] = words.at[word];
            }
        }
    }

    static HS_DEVICE void read_run(const char *panel, int first_row, int place, Fragment *strips) {
        int group = Core::group_of(own_lane());
        Fragment lines[Core::lane_depth];
#pragma unroll
        for (int index = 0; index < Core::lane_depth; index++) {
            int line = place + (index / dealt * Core::groups + group) * dealt + index % dealt;
            lines[index] =
                load_bytes<Runs::run_bytes>(panel + offset(line, first_row * element_bytes));
        }
        Runs::turn(lines, strips);
    }
};

/* Fills a panel from global memory: with cp.async or direct loads where the GPU and the alignment
 * allow it, and else through registers, which hold the data from `start` to `finish`. */
template <class Layout, class Source, int Threads, bool Direct> struct PanelCopy {
    static constexpr int access = Source::access_bytes;
    static constexpr bool is_async = Direct || (has_async_copy && access >= 4);
    /* Where rows are gathered singly, a thread keeps one row, so that a wave's loads coalesce. */
    static constexpr bool is_gathered = !Source::along_sum && access == Layout::element_bytes;
    static constexpr int chunk_bytes = is_async && is_gathered ? access : 16;
    static constexpr int line_chunks = Layout::line_bytes / chunk_bytes;
    static constexpr int chunks = Layout::bytes / chunk_bytes;
    static constexpr int rounds = divide_up(chunks, Threads);
    static constexpr int line_elements = Layout::line_bytes / Layout::element_bytes;
    static constexpr int lines = Layout::bytes / Layout::line_bytes;
    /* The rounds in which every wave has chunks. */
    static constexpr int whole_rounds = chunks / Threads;

    /* Joining narrow loads waits for them, so on AMD, which has the registers, `finish` does it. */
    enum : int { held_bytes = on_amd ? access : 16 };

    Fragment held[is_async ? 1 : rounds][16 / held_bytes];

    /* Calls visit(round, line, byte) for each of this thread's chunks. */
    template <class Visit> static HS_DEVICE void visit_chunks(Visit visit) {
        int thread = int(threadIdx.x);
#pragma unroll
        for (int round = 0; round < rounds; round++) {
            /* In this form the compiler sees that a thread keeps its column. */
            constexpr bool even = Threads % line_chunks == 0;
            int chunk = thread + round * Threads;
            int line =
                even ? thread / line_chunks + round * (Threads / line_chunks) : chunk / line_chunks;
            if (chunks % Threads == 0 || chunk < chunks) {
                visit(round, line, (even ? thread : chunk) % line_chunks * chunk_bytes);
            }
        }
    }

    template <class Loads>
    HS_DEVICE void start(char *panel, const Source &source, int place, Loads &direct) {
        visit_chunks([&](int round, int line, int byte) {
            auto locate = [&](int more) {
                int along = (byte + more) / Layout::element_bytes;
                using Place = StepPlace<Source::along_sum ? line_elements : lines>;
                return Source::along_sum ? source.at(line, Place{place, along})
                                         : source.at(along, Place{place, line});
            };
            if constexpr (Direct) {
                Layout::unswizzle(line, byte);
                direct.start(panel, 16 * (round * Threads + wave_id() * HS_WAVE),
                             source.base(place), locate(0));
            } else if constexpr (is_async) {
#pragma unroll
                for (int more = 0; more < chunk_bytes; more += access) {
                    async_copy<access>(panel + Layout::offset(line, byte) + more, locate(more));
                }
            } else {
#pragma unroll
                for (int first = 0; first < 16; first += held_bytes) {
                    held[round][first / held_bytes] = load_pieces<held_bytes, access>(
                        [&](int more) { return locate(first + more); });
                }
            }
        });
    }

    HS_DEVICE void finish(char *panel) {
        if constexpr (!is_async) {
            visit_chunks([&](int round, int line, int byte) {
                Fragment whole = {};
#pragma unroll
                for (int first = 0; first < 16; first += held_bytes) {
                    insert_piece<held_bytes>(whole, first, held[round][first / held_bytes]);
                }
                *(Fragment *)(panel + Layout::offset(line, byte)) = whole;
            });
        }
    }
};

/* `Rows` by `Columns`, by `WavesDown` x `WavesAcross` waves, in steps of `Depth` places of the sum.
 * It needs the larger of `stages_bytes` and `drain_bytes` of shared memory. `Near` says that no
 * piece lies 2 GiB or more past its base, which direct loads need. */
template <class Core, class SourceA, class SourceB, int Rows, int Columns, int Depth, int WavesDown,
          int WavesAcross, int Stages, bool Near>
struct BlockTile {
    using Sum = typename Core::Sum;
    static constexpr int threads = WavesDown * WavesAcross * HS_WAVE;
    static constexpr int wave_rows = Rows / WavesDown;
    static constexpr int wave_columns = Columns / WavesAcross;
    using Sums = WaveSums<Core, wave_rows, wave_columns>;
    using PanelA = Panel<Core, SourceA::along_sum, Rows, Depth, Sums::a_strips, Core::a_strips>;
    using PanelB = Panel<Core, SourceB::along_sum, Columns, Depth, Sums::b_strips, 1>;
    static constexpr int stage_bytes = PanelA::bytes + PanelB::bytes;
    static constexpr int stages_bytes = Stages * stage_bytes;
    static constexpr int drain_pitch = wave_rows + output_rows;
    /* With all 32 columns of a wide strip, the large tiles would not fit in AMD's 64 KiB. */
    enum : int { drain_columns = smaller(Core::strip_rows, 16) };
    static constexpr int drain_bytes =
        WavesDown * WavesAcross * drain_columns * drain_pitch * sizeof(Sum);
    /* For __launch_bounds__. Where AMD's compiler may take over 256 registers, it puts the sums in
     * the second file of them, and may copy them there and back in each step. */
    enum : int { amd_resident = HS_CDNA && sizeof(Sums) <= 128 * 4 ? 2 : 1 };
    /* With f32 widened, NVIDIA's compiler spends registers on converting far ahead. A small tile
     * gains more from further blocks, which multiply while this one waits at its barrier. */
    static constexpr bool is_crowded = HS_WIDENS_F32 && same_type<typename Core::TypeA, f32> &&
                                       threads == 128 && Rows * Columns <= 4096;
    enum : int { least_resident = on_amd ? amd_resident : !is_crowded ? 0 : Depth <= 16 ? 4 : 3 };
    /* Both operands or neither: the compiler's waits for one's loads would hold up the other's. */
    static constexpr bool is_direct =
        has_direct_loads && Near && SourceA::access_bytes == 16 && SourceB::access_bytes == 16;
    static_assert(Stages >= 2 && Depth % (Core::slices * Core::depth) == 0);

    Sums block;
    int wave = wave_id();
    int first_row = wave % WavesDown * wave_rows;
    int first_column = wave / WavesDown * wave_columns;

    /* Adds the steps of a stretch. While one stage is multiplied the others are being filled, and
     * one barrier a step both publishes a full stage and frees the one just used. If it is given,
     * add_step(stage, step) takes the place of each step's plain product. */
    template <class AddStep = bool>
    HS_DEVICE void multiply(char *shared, const SourceA &a, const SourceB &b, Stretch steps,
                            AddStep add_step = {}) {
        constexpr bool is_plain = same_type<AddStep, bool>;
        using CopyA = PanelCopy<PanelA, SourceA, threads, is_direct>;
        using CopyB = PanelCopy<PanelB, SourceB, threads, is_direct>;
        CopyA copy_a;
        CopyB copy_b;
        /* Direct loads go on, reading nothing, past the last step. So the loop needs no branch, and
         * always has the same number in flight. */
        DirectLoads direct;
        auto fill = [&](char *stage, int step, auto meanwhile) {
            direct.is_idle = step >= steps.end;
            if (is_direct || step < steps.end) {
                copy_a.start(stage, a, step * Depth, direct);
                copy_b.start(stage + PanelA::bytes, b, step * Depth, direct);
            }
            async_commit();
            keep_order();
            meanwhile();
            keep_order();
            if (step < steps.end) {
                copy_a.finish(stage);
                copy_b.finish(stage + PanelA::bytes);
            }
        };
#pragma unroll 1
        for (int stage = 0; stage < Stages - 1; stage++) {
            fill(shared + stage * stage_bytes, steps.first + stage, [] {});
        }
        int full = 0;
        int empty = stages_bytes - stage_bytes;
        /* Where AMD loads through registers, the steps that load nothing have a loop of their own.
         * With a branch round the loads, the compiler waits between them and copies the sums to
         * other registers. */
        int last_steps = on_amd && !is_direct ? Stages - 1 : 0;
#pragma unroll 1
        for (int step = steps.first; step + last_steps < steps.end; step++) {
            async_wait<Stages - 2>();
            if constexpr (is_direct) {
                direct.wait<(Stages - 2) * (CopyA::whole_rounds + CopyB::whole_rounds)>();
            }
            __syncthreads();
            fill(shared + empty, step + Stages - 1, [&] {
                if constexpr (is_plain) {
                    add_stage(block, shared + full);
                } else {
                    add_step(shared + full, step);
                }
            });
            empty = full;
            full = full + stage_bytes == stages_bytes ? 0 : full + stage_bytes;
        }
        if constexpr (is_direct) {
            direct.wait<0>();
        }
#pragma unroll 1
        for (int step = 0; step < last_steps && steps.first + step < steps.end; step++) {
            __syncthreads();
            if constexpr (is_plain) {
                add_stage(block, shared + full);
            } else {
                add_step(shared + full, larger(steps.first, steps.end - last_steps) + step);
            }
            full = full + stage_bytes == stages_bytes ? 0 : full + stage_bytes;
        }
    }

    /* Each wave passes its sums through shared memory, `drain_columns` at a time, so that its lanes
     * hand the output consecutive rows whatever the instruction's layout. */
    template <class Output> HS_DEVICE void drain(char *shared, const Output &output) const {
        constexpr int vectors = wave_rows / output_rows;
        Sum *strip = (Sum *)shared + wave * drain_columns * drain_pitch;
        __syncthreads();
#pragma unroll
        for (int left = 0; left < wave_columns; left += drain_columns) {
            int across = left / Core::strip_rows;
            int skipped = left % Core::strip_rows;
            block.visit_strip(across, [&](int a_strip, int within, int column, Sum sum) {
                if (drain_columns == Core::strip_rows || u32(column - skipped) < drain_columns) {
                    strip[(column - skipped) * drain_pitch + PanelA::row(a_strip, within)] = sum;
                }
            });
            wave_sync();
#pragma unroll 1
            for (int item = own_lane(); item < vectors * drain_columns; item += HS_WAVE) {
                int row = item % vectors * output_rows;
                int column = item / vectors;
                output.store(first_row + row, first_column + PanelB::row(across, skipped + column),
                             *(const Pack<Sum, output_rows> *)&strip[column * drain_pitch + row]);
            }
            wave_sync();
        }
    }

    HS_DEVICE void add_stage(Sums &sums, const char *stage) const {
#pragma unroll
        for (int place = 0; place < Depth; place += Core::slices * Core::depth) {
            Fragment a[Core::slices][Sums::a_strips];
            Fragment b[Core::slices][Sums::b_strips];
#pragma unroll
            for (int slice = 0; slice < Core::slices; slice++) {
                int from = place + slice * Core::depth;
                PanelA::read(stage, first_row, from, a[slice]);
                PanelB::read(stage + PanelA::bytes, first_column, from, b[slice]);
            }
            sums.add(a, b);
        }
    }
};

#endif
