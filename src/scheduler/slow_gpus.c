#include "scheduler/slow_gpus.h"

#include "tune/final.h"

/* The group's next rank from `*turn` on that is not slow and can take the case, or NO_RANK. */
static size_t find_normal_rank(const RankQueues *queues, const CaseSchedule *schedule,
                               size_t *turn) {
    const DeviceGroup *group = schedule->group;
    for (size_t i = 0; i < group->ranks.count; i++, ++*turn) {
        size_t rank = group->ranks.items[*turn % group->ranks.count];
        if (!queues->items[rank].is_slow && queues_can_take(queues, schedule, rank)) {
            return rank;
        }
    }
    return NO_RANK;
}

void slow_gpus_repeat_finals(RankQueues *queues, const DeviceGroups *groups,
                             CaseSchedule *schedules, size_t count) {
    Arena scratch = {0};
    const double *relative = groups_relative_times(&scratch, groups);
    bool *is_slow = ARENA_NEW(&scratch, bool, queues->count);
    bool has_slow = false;
    for (size_t rank = 0; rank < queues->count; rank++) {
        queues->items[rank].is_slow = is_slow[rank] = relative[rank] > slow_gpu_ratio;
        has_slow |= is_slow[rank];
    }
    for (size_t i = 0, turn = 0; has_slow && i < count; i++) {
        size_t rank = find_normal_rank(queues, &schedules[i], &turn);
        if (rank != NO_RANK && final_repeat_if_slow(schedules[i].tuner, is_slow)) {
            schedules[i].last_rank = rank;
            queues_mark_dirty(queues, &schedules[i]);
            turn++;
        }
    }
    arena_free(&scratch);
}

void slow_gpus_foresee(RankQueues *queues, const DeviceGroups *groups) {
    Arena scratch = {0};
    const double *relative = groups_relative_times(&scratch, groups);
    for (size_t rank = 0; rank < queues->count; rank++) {
        queues->items[rank].seems_slow = relative[rank] > slow_gpu_ratio;
    }
    arena_free(&scratch);
}
