#include "core/pattern.h"

#include "util/size.h"

#include <stdio.h>

static int64_t at_least_one(int64_t number) {
    return number > 1 ? number : 1;
}

static int64_t coordinate_of(Coordinate at, int64_t index) {
    if (at.step == 0) {
        return 0;
    }
    int64_t steps = (at.period > 0 ? index % at.period : index) / at.step;
    return at.count > 0 ? steps % at.count : steps;
}

static int64_t row_of(const int64_t *groups, int64_t index) {
    int64_t row = 0;
    int64_t rows = 1;
    for (size_t group = PATTERN_GROUPS; group-- > 0;) {
        int64_t size = at_least_one(groups[group]);
        if (group % 2 == 1) {
            row += index % size * rows;
            rows *= size;
        }
        index /= size;
    }
    return row + index * rows;
}

const LineKind *pattern_kind_at(const CheckPattern *pattern, int64_t index, int64_t round) {
    const Lines *lines = &pattern->lines;
    int64_t turn = coordinate_of(lines->at, row_of(pattern->groups, index)) +
                   round / at_least_one(lines->rounds) * lines->count;
    uint32_t kinds = (uint32_t)at_least_one(lines->kinds);
    return &pattern->kinds[((uint32_t)turn + (uint32_t)turn / kinds) % kinds];
}

int64_t pattern_rounds(const Lines *lines) {
    return size_ceil_div(at_least_one(lines->kinds), lines->count) * at_least_one(lines->rounds);
}

int64_t pattern_rounds_for_outputs(int64_t rounds, int64_t outputs, double flops) {
    const int64_t enough_outputs = 48;
    const double small_flops = 0x1p20;
    int64_t wanted = flops <= small_flops ? size_ceil_div(enough_outputs, outputs) : 1;
    wanted = wanted < MAX_ROUNDS ? wanted : MAX_ROUNDS;
    return rounds > wanted ? rounds : wanted;
}

void line_kind_expect(LineKind *kind, const char *name, Tolerance tolerance) {
    snprintf(kind->name, sizeof kind->name, "%s", name);
    kind->tolerances[0] = kind->tolerances[1] = tolerance;
}
