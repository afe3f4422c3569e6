#include "scheduler/witnesses.h"

GpuAccount *witness_account(const RankQueues *queues, size_t rank) {
    return &queues->items[queues->ranks[rank].gpu].account;
}

bool witness_is_trusted(const RankQueues *queues, size_t rank) {
    return queues->items[rank].group != NULL && witness_account(queues, rank)->sickness == NULL;
}

bool witness_is_among(const RankQueues *queues, const Ids *ranks, size_t rank) {
    for (size_t i = 0; i < ranks->count; i++) {
        if (queues->ranks[ranks->items[i]].gpu == queues->ranks[rank].gpu) {
            return true;
        }
    }
    return false;
}

size_t witness_find(const RankQueues *queues, const CaseSchedule *schedule, size_t failed,
                    const Ids *avoided, size_t turn) {
    const DeviceGroup *group = schedule->group;
    size_t neighbour = NO_RANK;
    for (size_t i = 0; i < group->ranks.count; i++) {
        size_t at = (failed + 1 + schedule->index + turn + i) % group->ranks.count;
        size_t rank = group->ranks.items[at];
        if (queues->ranks[rank].gpu == queues->ranks[failed].gpu ||
            !witness_is_trusted(queues, rank) || !queues_can_take(queues, schedule, rank) ||
            witness_is_among(queues, avoided, rank)) {
            continue;
        }
        if (queues->ranks[rank].node != queues->ranks[failed].node) {
            return rank;
        }
        neighbour = neighbour == NO_RANK ? rank : neighbour;
    }
    return neighbour;
}

void witness_keep_trusted(const RankQueues *queues, Ids *ranks) {
    for (size_t i = ranks->count; i-- > 0;) {
        if (!witness_is_trusted(queues, ranks->items[i])) {
            ids_remove(ranks, ranks->items[i]);
        }
    }
}
