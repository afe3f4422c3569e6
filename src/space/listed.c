/* The points of a kernel that has a list of configs. */
#include "space/kernel_space.h"

/* The listed tunables come first, so a config is a run of `span` points. */
static bool find_first_point(const KernelSpace *kspace, const Value *config, uint64_t *first,
                             uint64_t *span) {
    *first = 0;
    *span = kspace->points;
    for (size_t i = 0; i < kspace->kernel->rules->configs.tunables; i++) {
        size_t index = tunable_find_value(&kspace->tunables[i], config[i]);
        if (index == SIZE_MAX) {
            return false;
        }
        *span /= kspace->tunables[i].values.count;
        *first += index * *span;
    }
    return true;
}

static int compare_points(const void *a, const void *b) {
    return ORDER(*(const uint64_t *)a, *(const uint64_t *)b);
}

void kernel_space_bind_list(Arena *arena, KernelSpace *kspace) {
    const ConfigList *list = &kspace->kernel->rules->configs;
    for (size_t i = 0; i < list->count; i++) {
        uint64_t first = 0;
        uint64_t span = 0;
        if (find_first_point(kspace, list->values + i * list->tunables, &first, &span)) {
            VEC_PUSH(arena, kspace->listed, first);
        }
    }
    sort_items(kspace->listed.items, kspace->listed.count, sizeof(uint64_t), compare_points);
}

bool kernel_space_lists_any(const KernelSpace *kspace, uint64_t first, uint64_t span) {
    size_t low = 0;
    for (size_t high = kspace->listed.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (kspace->listed.items[middle] < first) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < kspace->listed.count && kspace->listed.items[low] - first < span;
}

bool kernel_space_lists(const KernelSpace *kspace, const Value *values) {
    uint64_t first = 0;
    uint64_t span = 0;
    return kspace->kernel->rules->configs.count == 0 ||
           (find_first_point(kspace, values, &first, &span) &&
            kernel_space_lists_any(kspace, first, span));
}
