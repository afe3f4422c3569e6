#include "unit.h"

#include "dist/gpu_match.h"

#include <string.h>

enum { MAX_RANKS = 16 };

/* A word for each rank, and a letter for each device that it sees; "-" for none. */
static size_t parse(Arena *arena, const char *text, StringList *seen) {
    size_t count = 1;
    for (; *text != '\0'; text++) {
        if (*text == ' ') {
            count++;
        } else if (*text != '-') {
            VEC_PUSH(arena, seen[count - 1], arena_strndup(arena, text, 1));
        }
    }
    return count;
}

TEST(the_bindings_of_slurm_give_each_rank_its_own_gpu) {
    static const char *const cases[][2] = {
        {"abcd abcd abcd abcd", "abcd"},
        {"c a b", "cab"},                                        /* --gpus-per-task=1 */
        {"abcd efgh abcd efgh abcd efgh abcd efgh", "aebfcgdh"}, /* --gpu-bind=closest */
        {"ab a", "ba"},
        {"ab bc cd a", "bcda"},
        {"ab ba", "ab"},
        {"ab ab ab ab ab", "ababa"},
        {"a a ab ab", "aabb"},
        {"- ab - ab", "0a1b"},
    };
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        StringList seen[MAX_RANKS] = {0};
        size_t count = parse(&arena, cases[i][0], seen);
        const size_t *slots = gpu_match(&arena, seen, count);
        char taken[MAX_RANKS + 1] = "";
        for (size_t rank = 0; rank < count; rank++) {
            taken[rank] = (char)(seen[rank].count == 0 ? '0' + (int)slots[rank]
                                                       : *seen[rank].items[slots[rank]]);
        }
        assert_string_equal(taken, cases[i][1]);
    }
    arena_free(&arena);
}

/* By trying every choice. Rank i sees the devices of the i-th four bits of `sets`. */
static int most_devices(unsigned sets, unsigned used) {
    int most = __builtin_popcount(used);
    for (unsigned device = 0; device < 4; device++) {
        int found = sets >> device & 1 ? most_devices(sets >> 4, used | 1U << device) : 0;
        most = found > most ? found : most;
    }
    return most;
}

TEST(four_ranks_use_as_many_of_four_gpus_as_they_can_whatever_they_see) {
    static const char *const names[] = {"a", "b", "c", "d"};
    for (unsigned sets = 0; sets < 1U << 16; sets++) {
        if (!(sets & 0xf) || !(sets & 0xf0) || !(sets & 0xf00) || !(sets & 0xf000)) {
            continue;
        }
        const char *lists[4][4];
        StringList seen[4] = {0};
        for (unsigned bit = 0; bit < 16; bit++) {
            seen[bit / 4].items = lists[bit / 4];
            if (sets >> bit & 1) {
                lists[bit / 4][seen[bit / 4].count++] = names[bit % 4];
            }
        }
        Arena arena = {0};
        const size_t *slots = gpu_match(&arena, seen, 4);
        unsigned used = 0;
        for (size_t rank = 0; rank < 4; rank++) {
            assert_true(slots[rank] < seen[rank].count);
            used |= 1U << (*seen[rank].items[slots[rank]] - 'a');
        }
        assert_int_equal(__builtin_popcount(used), most_devices(sets, 0));
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bindings_of_slurm_give_each_rank_its_own_gpu),
        cmocka_unit_test(four_ranks_use_as_many_of_four_gpus_as_they_can_whatever_they_see),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
