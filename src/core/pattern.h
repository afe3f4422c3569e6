/* The hard checks, whose inputs are of the kinds that break real kernels.
 *
 * A tensor is divided into lines, such as the rows of a LogSumExp or the filters of a convolution.
 * The lines take turns through a table of kinds, so one launch tries all the kinds at once. A case
 * with fewer lines than kinds has several rounds of the check, each of which goes on where the last
 * one stopped.
 *
 * The GPU reads these types as they lie in memory: kernels/support/pattern.h repeats them. */
#pragma once

#include "core/tensor.h"

enum { MAX_LINE_KINDS = 16, MAX_ROUNDS = 16, PATTERN_GROUPS = 8 };

/* index % period / step % count. A period or a count of 0 is left out, and a step of 0 gives 0. */
typedef struct {
    int64_t period, step, count;
} Coordinate;

typedef struct {
    Coordinate at;
    int64_t count;
    int64_t kinds;  /* 0 counts as 1 */
    int64_t rounds; /* for which a line keeps its kind; 0 counts as 1 */
} Lines;

/* The channels of a sum of products that hold special values, in both operands. The products in the
 * two anchor channels are large and cancel. Those in the two wide channels have many bits. */
enum { MARK_FIRST_ANCHOR, MARK_LAST_ANCHOR, MARK_WIDE_VARIED, MARK_WIDE_OTHER, MARK_COUNT };

typedef struct {
    /* Of an input. */
    Fill fill;
    int64_t exponent; /* each value is multiplied by 2 to this power */
    int64_t has_marks;
    /* An anchor's value. A wide value is a random integer of up to this size, and over half of it.
     */
    double marks[MARK_COUNT];
    /* Of an output: by the kind of the line that crosses this one. */
    Tolerance tolerances[2];
    char name[48];
} LineKind;

struct CheckPattern {
    char name[8];
    /* The sizes of groups of dims, outermost first, that are alternately along a row and across the
     * rows. 0 counts as 1. `lines.at` takes the number of a row, which without groups is the
     * element's index. */
    int64_t groups[PATTERN_GROUPS];
    Lines lines;
    Lines crossing; /* of an output */
    LineKind kinds[MAX_LINE_KINDS];

    /* Of an operand of a sum of products. */
    Coordinate channel;
    int64_t marked[MARK_COUNT]; /* channels, or -1 */
    int64_t precision;          /* the significant bits of a wide value */
    Coordinate tap;             /* a line has its marks at one tap only */
    int64_t clears_other_taps;  /* of a marked channel */
    /* Along this coordinate, values are multiplied in turn by 2^shift, 2^-shift and 1. The two
     * operands have opposite shifts, so their products stay the same. */
    Coordinate balanced;
    int64_t shift;

    /* Of block scales: a drawn integer i gives the value 2^(1 - |i|). */
    int64_t draws_exponents;
};

/* The kind of the line that an element is in. */
const LineKind *pattern_kind_at(const CheckPattern *pattern, int64_t index, int64_t round);

/* The rounds in which `lines` go through all their kinds. */
int64_t pattern_rounds(const Lines *lines);
/* Raises `rounds` for a small case with few outputs, since a fault of rounding changes only some.
 */
int64_t pattern_rounds_for_outputs(int64_t rounds, int64_t outputs, double flops);

/* Names a kind of line of an output, and gives it one tolerance whatever crosses it. */
void line_kind_expect(LineKind *kind, const char *name, Tolerance tolerance);
