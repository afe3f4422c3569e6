#include "scheduler/partition.h"

#include "util/size.h"

#include <math.h>
#include <string.h>

/* With this many cases per rank, round-robin evens out without splitting any. */
enum { PLENTY_OF_CASES_PER_RANK = 4 };

/* Round figures: only the order of the cases and the size of the estimate rest on them. */
static const double trial_overhead_s = 0.01;
static const double calls_per_trial = 20;
static const double flops_per_cu = 2e11;
static const double gpu_matrix_speedup = 8;
static const double bytes_per_cu = 1e10;
static const double cpu_operations = 1e8;

double partition_trial_cost_s(const Case *c, const Device *device) {
    if (strcmp(device->backend, "cpu") == 0) {
        return trial_overhead_s + calls_per_trial * fmax(c->flops, c->bytes) / cpu_operations;
    }
    Dtype type = DTYPE_F32;
    bool narrow =
        dtype_parse(c->math_type, &type) && dtype_is_runnable(type) && dtype_bits(type) < 32;
    double cus = fmax(1, (double)device->compute_units);
    double flops_rate = cus * flops_per_cu * (narrow ? gpu_matrix_speedup : 1);
    double call_s = fmax(c->flops / flops_rate, c->bytes / (cus * bytes_per_cu));
    return trial_overhead_s + calls_per_trial * call_s;
}

static int heaviest_first(const void *first, const void *second) {
    const PartitionItem *a = first;
    const PartitionItem *b = second;
    return a->cost_s != b->cost_s ? ORDER(b->cost_s, a->cost_s) : ORDER(a->index, b->index);
}

void partition_cases(PartitionItem *items, size_t count, size_t ranks) {
    sort_items(items, count, sizeof *items, heaviest_first);
    size_t with_trials = 0;
    for (size_t i = 0; i < count; i++) {
        with_trials += items[i].trials > 0 ? 1 : 0;
    }
    bool whole = ranks == 1 || with_trials >= PLENTY_OF_CASES_PER_RANK * ranks;
    size_t next = 0;
    for (size_t i = 0; i < count; i++) {
        items[i].first_rank = next;
        items[i].whole = whole;
        next = (next + (whole ? size_min(items[i].trials, 1) : items[i].trials % ranks)) % ranks;
    }
}

size_t partition_rank(const PartitionItem *item, size_t trial, size_t ranks) {
    return (item->first_rank + (item->whole ? 0 : trial % ranks)) % ranks;
}

size_t partition_cut(const size_t *cases, size_t count, size_t start) {
    for (size_t distance = 0; start < count && distance < count; distance++) {
        size_t later = start + distance;
        if (later > 0 && later < count && cases[later] != cases[later - 1]) {
            return later;
        }
        if (start > distance && cases[start - distance] != cases[start - distance - 1]) {
            return start - distance;
        }
    }
    return start;
}
