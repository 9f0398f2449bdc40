#include "support/test.h"

#include "core/map.h"
#include "core/slots.h"

#include <stdio.h>

TEST(a_map_agrees_with_a_plain_array) {
    enum { KEYS = 300 };
    int expected[KEYS];
    memset(expected, 0xff, sizeof expected);
    EggsMap map = {0};
    EggsRandom random = eggs_random_seed(1, 0);
    for (int step = 0; step < 30000; step++) {
        int which = eggs_random_int(&random, 0, KEYS - 1);
        char key[64];
        snprintf(key, sizeof key, "%0*d", which % 40, which);
        assert_int_equal(eggs_map_get_text(&map, key), expected[which]);
        if (eggs_random_chance(&random, 0.5f)) {
            eggs_map_set_text(&map, key, step);
            expected[which] = step;
        } else {
            eggs_map_remove(&map, key, strlen(key));
            expected[which] = EGGS_MAP_ABSENT;
        }
    }
    eggs_map_free(&map);
}

TEST(a_reused_slot_does_not_revive_old_handles) {
    EggsSlots slots = {0};
    uint32_t first = 0;
    uint32_t second = 0;
    uint32_t index = eggs_slots_take(&slots, &first);
    assert_false(eggs_slots_live(&slots, 0, 0));
    eggs_slots_release(&slots, index);
    assert_int_equal(eggs_slots_take(&slots, &second), index);
    assert_false(eggs_slots_live(&slots, index, first));
    assert_true(eggs_slots_live(&slots, index, second));
    eggs_slots_free(&slots);
}

TEST(a_reset_arena_gives_the_same_memory_zeroed) {
    EggsArena *arena = eggs_arena_create();
    char *blocks[40];
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < EGGS_COUNT(blocks); i++) {
            size_t size = (size_t)(i * i * 37 + 1);
            char *block = eggs_arena_alloc(arena, size, 1);
            assert_true(round == 0 || block == blocks[i]);
            assert_int_equal((uintptr_t)block % 16, 0);
            assert_int_equal(block[0] | block[size - 1], 0);
            blocks[i] = memset(block, 1, size);
        }
        eggs_arena_reset(arena);
    }
    eggs_arena_destroy(arena);
}

TEST(every_changed_bit_and_length_changes_a_hash) {
    unsigned char bytes[77] = {0};
    uint64_t plain = eggs_hash_bytes(EGGS_HASH_START, bytes, sizeof bytes);
    for (size_t bit = 0; bit < 8 * sizeof bytes; bit++) {
        bytes[bit / 8] = (unsigned char)(1U << bit % 8);
        assert_true(eggs_hash_bytes(EGGS_HASH_START, bytes, sizeof bytes) != plain);
        bytes[bit / 8] = 0;
        assert_true(eggs_hash_bytes(EGGS_HASH_START, bytes, bit / 8) != plain);
    }
}
