#include "eggs/level.h"
#include "support/test.h"

#include <stdlib.h>

enum { NORTH = 1, EAST = 2, SOUTH = 4, WEST = 8 };

static const int step_x[] = {0, 1, 0, -1};
static const int step_y[] = {-1, 0, 1, 0};

/* Steps from a tile, by places and exits alone, with one passage shut; -1 where it cannot go. */
static int *walk(const EggsLevel *level, int from, const EggsDoorPlace *shut, int shut_count) {
    int count = eggs_level_tile_count(level);
    int *steps =
        memset(EGGS_ARENA_NEW(test_arena(), int, 2 * count), -1, (size_t)count * sizeof(int));
    int *queue = steps + count;
    int queued = 0;
    steps[queue[queued++] = from] = 0;
    for (int i = 0; i < queued; i++) {
        const EggsTile *tile = eggs_level_tile(level, queue[i]);
        for (int side = 0; side < 4; side++) {
            int next = eggs_level_find(level, tile->x + step_x[side], tile->y + step_y[side]);
            bool open = tile->exits >> side & 1;
            for (int door = 0; door < shut_count; door++) {
                open &= !(shut[door].tile == queue[i] && (int)shut[door].side == side) &&
                        !(shut[door].tile == next && (int)shut[door].side == (side + 2) % 4);
            }
            if (open && steps[next] < 0) {
                steps[queue[queued++] = next] = steps[queue[i]] + 1;
            }
        }
    }
    return steps;
}

static void check_tile(const EggsLevel *level, int index) {
    const EggsTile *tile = eggs_level_tile(level, index);
    assert_int_equal(eggs_level_find(level, tile->x, tile->y), index);
    EggsVec2 inside = {(float)tile->x * 8 - 3.9f, (float)tile->y * 8 + 3.9f};
    assert_int_equal(eggs_level_find_under(level, 8, inside), index);
    assert_int_equal(eggs_tile_exits(tile->type, tile->rotation), tile->exits);
    assert_true(!tile->point || tile->type == EGGS_TILE_END);
    for (int side = 0; side < 4; side++) {
        int next = eggs_level_find(level, tile->x + step_x[side], tile->y + step_y[side]);
        bool open = tile->exits >> side & 1;
        assert_int_equal(open,
                         next >= 0 && eggs_level_tile(level, next)->exits >> (side + 2) % 4 & 1);
        assert_int_equal(tile->neighbors[side], open ? next : EGGS_NO_TILE);
    }
}

static EggsLevel *generate_checked(const EggsLevelDesc *desc) {
    EggsError error;
    EggsLevel *level = eggs_level_generate(desc, &error);
    assert_succeeds(level, &error);
    int count = eggs_level_tile_count(level);
    assert_true(abs(count - desc->tiles) <= desc->deviation);
    const int *steps = walk(level, eggs_level_start(level), NULL, 0);
    int points = 0;
    for (int i = 0; i < count; i++) {
        check_tile(level, i);
        assert_true(steps[i] >= 0 && steps[i] == eggs_level_tile(level, i)->distance);
        points += eggs_level_tile(level, i)->point;
    }
    assert_int_equal(points, desc->points);
    assert_int_equal(eggs_level_point_count(level), points);
    assert_true(steps[eggs_level_exit(level)] > 0);
    assert_true(points < 2 || (eggs_level_point(level, 0) == eggs_level_start(level) &&
                               eggs_level_point(level, 1) == eggs_level_exit(level)));
    return level;
}

static EggsLevelDesc request(uint64_t seed, int tiles, int deviation, int points) {
    EggsLevelDesc desc = eggs_level_defaults();
    desc.seed = seed;
    desc.tiles = tiles;
    desc.deviation = deviation;
    desc.points = points;
    return desc;
}

static void check_refused(EggsLevelDesc desc, const char *cause) {
    EggsError error;
    assert_null(eggs_level_generate(&desc, &error));
    assert_contains(error.cause, cause);
}

TEST(types_turn_as_scenes_do) {
    assert_int_equal(eggs_tile_exits(EGGS_TILE_END, 90), WEST);
    assert_int_equal(eggs_tile_exits(EGGS_TILE_CORNER, 0), NORTH | EAST);
    assert_int_equal(eggs_tile_exits(EGGS_TILE_CORNER, -90), EAST | SOUTH);
    assert_int_equal(eggs_tile_exits(EGGS_TILE_TEE, 180), SOUTH | EAST | WEST);
    assert_int_equal(eggs_tile_exits(EGGS_TILE_HALLWAY, 270), EAST | WEST);
}

TEST(every_possible_small_request_is_met_and_no_other) {
    for (int tiles = 2; tiles <= 36; tiles++) {
        /* A tree whose inner tiles have four exits at most. */
        int most = 2;
        while (most + 1 <= 2 * (tiles - most - 1) + 2) {
            most++;
        }
        for (int points = 0; points <= most; points++) {
            EggsLevelDesc desc =
                request((uint64_t)tiles * 100 + (uint64_t)points, tiles, 0, points);
            desc.bushiness = (float)(points % 3) / 2;
            eggs_level_destroy(generate_checked(&desc));
        }
        check_refused(request(1, tiles, 0, most + 1), "points of interest need at least");
    }
}

TEST(random_requests_give_valid_levels) {
    EggsRandom random = eggs_random_seed(1, 0);
    for (uint64_t seed = 0; seed < 200; seed++) {
        EggsLevelDesc desc = request(seed, eggs_random_int(&random, 2, 200), 0, 0);
        desc.deviation = eggs_random_int(&random, 0, 60);
        int most = (2 * (desc.tiles + desc.deviation) + 2) / 3;
        desc.points = eggs_random_int(&random, 0, seed % 8 ? most / 3 : most);
        desc.bushiness = eggs_random_float(&random, 0, 1);
        desc.loops = seed % 2 ? eggs_random_float(&random, 0, 1) : 0;
        eggs_level_destroy(generate_checked(&desc));
    }
}

TEST(large_levels_work) {
    const int points[] = {4, 20000, 66667};
    for (int i = 0; i < EGGS_COUNT(points); i++) {
        EggsLevelDesc desc = request(7, 100000, 0, points[i]);
        desc.bushiness = (float)i / 2;
        eggs_level_destroy(generate_checked(&desc));
    }
}

TEST(sizes_average_out_and_bushiness_adds_ends) {
    int ends[3] = {0};
    int tiles = 0;
    for (int i = 0; i < 300; i++) {
        EggsLevelDesc desc = request((uint64_t)i, 75, 25, 4);
        desc.bushiness = (float)(i % 3) / 2;
        EggsLevel *level = eggs_level_generate(&desc, NULL);
        tiles += eggs_level_tile_count(level);
        for (int tile = 0; tile < eggs_level_tile_count(level); tile++) {
            ends[i % 3] += eggs_level_tile(level, tile)->type == EGGS_TILE_END;
        }
        eggs_level_destroy(level);
    }
    assert_near(tiles / 300.0, 75, 3);
    assert_true(ends[0] < 600 && 2 * ends[0] < ends[1] && ends[1] * 1.3 < ends[2]);
}

TEST(the_start_and_the_exit_are_far_apart_and_points_are_spread) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        EggsLevelDesc desc = request(seed, 75, 25, 4);
        EggsLevel *level = generate_checked(&desc);
        int longest = 0;
        int closest_points = 1000;
        for (int from = 0; from < eggs_level_tile_count(level); from++) {
            const int *steps = walk(level, from, NULL, 0);
            for (int to = 0; to < from; to++) {
                bool both =
                    eggs_level_tile(level, from)->point && eggs_level_tile(level, to)->point;
                longest = steps[to] > longest ? steps[to] : longest;
                closest_points = both && steps[to] < closest_points ? steps[to] : closest_points;
            }
        }
        const EggsTile *start = eggs_level_tile(level, eggs_level_start(level));
        const EggsTile *way_out = eggs_level_tile(level, eggs_level_exit(level));
        assert_true(way_out->distance >= 0.85 * longest);
        assert_true(abs(start->x - way_out->x) + abs(start->y - way_out->y) >= 6);
        assert_true(closest_points >= longest / 4);
        eggs_level_destroy(level);
    }
}

TEST(chokepoints_are_the_passages_that_cut_the_level) {
    for (uint64_t seed = 0; seed < 30; seed++) {
        EggsLevelDesc desc = request(seed, 40, 38, 2);
        desc.loops = (float)(seed % 3) / 3;
        EggsLevel *level = generate_checked(&desc);
        int count = eggs_level_tile_count(level);
        int cutting = 0;
        for (int i = 0; i < 2 * count; i++) {
            EggsDoorPlace shut = {.tile = i / 2, .side = (EggsSide)(i % 2)};
            int beyond = eggs_level_tile(level, shut.tile)->neighbors[shut.side];
            cutting += beyond >= 0 && walk(level, shut.tile, &shut, 1)[beyond] < 0;
        }
        assert_int_equal(eggs_level_chokepoint_count(level), cutting);
        int evenness = count;
        for (int i = 0; i < cutting; i++) {
            const EggsChokepoint *passage = eggs_level_chokepoint(level, i);
            EggsDoorPlace shut = {.tile = passage->tile, .side = passage->side};
            const int *steps = walk(level, eggs_level_start(level), &shut, 1);
            int behind = 0;
            for (int tile = 0; tile < count; tile++) {
                assert_int_equal(eggs_level_is_behind(level, i, tile), steps[tile] < 0);
                behind += steps[tile] < 0;
            }
            assert_true(behind == passage->tiles_behind && steps[passage->tile] >= 0);
            assert_int_equal(passage->before_exit, steps[eggs_level_exit(level)] < 0);
            int smaller = behind < count - behind ? behind : count - behind;
            assert_true(smaller <= evenness);
            evenness = smaller;
        }
        eggs_level_destroy(level);
    }
}

TEST(every_key_lies_before_its_lock) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        bool usual = seed % 2;
        EggsLevelDesc desc = usual ? request(seed, 75, 25, 4) : request(seed, 20, 18, 2);
        desc.loops = usual ? 0 : (float)(seed % 3) / 4;
        EggsLevel *level = eggs_level_generate(&desc, NULL);
        EggsDoorPlace doors[8];
        int wanted_locks = (int)(seed % 5);
        int count = eggs_level_place_doors(level, seed, wanted_locks, doors, EGGS_COUNT(doors));
        int locks = 0;
        bool taken[100] = {false};
        for (int i = 0; i < count; i++) {
            int beyond = eggs_level_tile(level, doors[i].tile)->neighbors[doors[i].side];
            assert_true(beyond >= 0 && !taken[doors[i].tile] && !taken[beyond]);
            taken[doors[i].tile] = taken[beyond] = true;
            locks += doors[i].key_tile != EGGS_NO_TILE;
        }
        assert_true(!usual || (count == EGGS_COUNT(doors) && locks == wanted_locks));
        for (int i = 0; i < locks; i++) {
            const int *steps = walk(level, eggs_level_start(level), &doors[i], locks - i);
            assert_true(steps[doors[i].key_tile] > 0 && steps[eggs_level_exit(level)] < 0);
            assert_true(i + 1 == locks || steps[doors[i + 1].key_tile] < 0);
            assert_true(!usual || locks > 1 ||
                        eggs_level_tile(level, doors[i].key_tile)->type == EGGS_TILE_END);
        }
        eggs_level_destroy(level);
    }
}

TEST(levels_grow_from_given_tiles) {
    const EggsGivenTile ring[] = {{5, -5, EAST | SOUTH | WEST, true},
                                  {6, -5, WEST | SOUTH, true},
                                  {5, -4, NORTH | EAST, true},
                                  {6, -4, NORTH, false},
                                  {7, -4, WEST, true}};
    for (uint64_t seed = 0; seed < 60; seed++) {
        EggsLevelDesc desc = request(seed, 30, (int)seed % 10, 2 + (int)seed % 12);
        desc.given = ring;
        desc.given_count = EGGS_COUNT(ring);
        desc.loops = 0.5f;
        EggsLevel *level = generate_checked(&desc);
        for (int i = 0; i < desc.given_count; i++) {
            const EggsTile *tile = eggs_level_tile(level, i);
            assert_true(tile->x == ring[i].x && tile->y == ring[i].y);
            assert_int_equal(ring[i].fixed ? tile->exits : tile->exits & ring[i].exits,
                             ring[i].exits);
        }
        eggs_level_destroy(level);
    }
}

static void check_given_refused(EggsGivenTile first, EggsGivenTile second, int tiles,
                                const char *cause) {
    const EggsGivenTile given[] = {first, second};
    EggsLevelDesc desc = request(1, tiles, 0, 2);
    desc.given = given;
    desc.given_count = EGGS_COUNT(given);
    check_refused(desc, cause);
}

TEST(impossible_requests_are_refused_with_their_cause) {
    check_refused(request(1, 1, 0, 0), "at least 2 tiles");
    check_refused(request(1, 0, 9, 2), "average size");
    check_refused(request(1, 9, -1, 2), "deviation");
    check_refused(request(1, 9, 0, -1), "negative");
    check_refused(request(1, INT32_MAX, INT32_MAX, 2), "the limit is 1000000");
    check_refused(request(1, 10, 2, INT32_MAX), "room for 8");
    EggsLevelDesc desc = eggs_level_defaults();
    desc.bushiness = NAN;
    check_refused(desc, "bushiness");
    const EggsGivenTile first = {0, 0, EAST, true};
    check_given_refused(first, first, 9, "(0, 0) is given twice");
    check_given_refused(first, (EggsGivenTile){5, 0, WEST}, 9, "(5, 0) is not joined");
    check_given_refused(first, (EggsGivenTile){1, 0, EAST, true}, 9, "east exit");
    check_given_refused(first, (EggsGivenTile){1, 0, WEST, true}, 9, "close the level in at 2");
    check_given_refused(first, (EggsGivenTile){1, 0, 15}, 4, "come to 5");
    check_given_refused(first, (EggsGivenTile){INT32_MAX, 0, EAST}, 9, "past the limit");
}
