/* The solver finds every pair, and gives one result however it is run. */
#include "crowd/state.h"
#include "scenes.h"

static uint64_t play(int threads, bool simd) {
    EggsCrowdDesc desc = eggs_crowd_defaults();
    desc.jobs = threads ? eggs_jobs_create(threads) : NULL;
    desc.simd = simd;
    EggsCrowd *crowd = eggs_crowd_create(&desc);
    EggsRandom random = eggs_random_seed(5, 0);
    const EggsVec2 center = {700, -300};
    for (int index = 0; index < 5001; index++) {
        add_random_body(crowd, &random, center, 70);
    }
    for (int index = 0; index < 100; index++) {
        add_random_star(crowd, &random, center, 70);
        add_circle(crowd, center.x, center.y, 0.4f, 1);
    }
    uint64_t hash = 0;
    for (int tick = 0; tick < 10; tick++) {
        for (int change = 0; change < 20; change++) {
            change_at_random(crowd, &random, center, 70);
        }
        step_ticks(crowd, 1);
        hash = eggs_crowd_hash(crowd, hash);
    }
    hash = eggs_hash_int(hash, eggs_crowd_contacts(crowd).count);
    eggs_crowd_destroy(crowd);
    eggs_jobs_destroy(desc.jobs);
    return hash;
}

TEST(threads_and_simd_do_not_change_the_result) {
    const uint64_t expected = play(0, false);
    assert_int_equal(play(1, true), expected);
    assert_int_equal(play(2, false), expected);
    assert_int_equal(play(5, true), expected);
}

TEST(the_hash_covers_bodies_and_polygons) {
    EggsCrowd *crowd = make_crowd();
    EggsBody body = add_circle(crowd, 0, 0, 1, 1);
    EggsCrowdPolygon door = add_box(crowd, 5, 5, 6, 6);
    uint64_t hashes[4] = {eggs_crowd_hash(crowd, 0)};
    eggs_crowd_set_velocity(crowd, body, eggs_vec2(0, 1e-3f), NULL);
    hashes[1] = eggs_crowd_hash(crowd, 0);
    eggs_crowd_enable_polygon(crowd, door, false);
    hashes[2] = eggs_crowd_hash(crowd, 0);
    eggs_crowd_move_polygon(crowd, door, eggs_vec2(1, 0), 0, NULL);
    hashes[3] = eggs_crowd_hash(crowd, 0);
    for (int index = 1; index < EGGS_COUNT(hashes); index++) {
        assert_int_not_equal(hashes[index], hashes[index - 1]);
    }
    eggs_crowd_destroy(crowd);
}

/* Counts a chunk's distinct pairs, and checks that each should be there and that no batch has a
 * body in two of them. */
static int count_pairs(const EggsCrowdSolver *solver, const EggsCrowdChunk *chunk) {
    int count = 0;
    for (int index = 0; index < chunk->batches.count; index++) {
        const int *a = chunk->batches.items[index].a;
        const int *b = chunk->batches.items[index].b;
        for (int lane = 0; lane < EGGS_CROWD_LANES; lane++) {
            if (lane > 0 && a[lane] == a[0] && b[lane] == b[0]) {
                continue;
            }
            assert_true(eggs_crowd_sweeps_meet(solver, a[lane], b[lane]));
            for (int other = 0; other < lane; other++) {
                assert_true(a[lane] != a[other] && a[lane] != b[other] && b[lane] != a[other] &&
                            b[lane] != b[other]);
            }
            count++;
        }
    }
    return count;
}

TEST(the_pairs_are_those_of_brute_force) {
    for (int seed = 0; seed < 3; seed++) {
        EggsCrowd *crowd = make_crowd();
        EggsRandom random = eggs_random_seed((uint64_t)seed, 2);
        const int count = 2500;
        for (int index = 0; index < count; index++) {
            EggsVec2 camp = {index % 2 ? 0 : 2000.0f * (float)seed, 0};
            add_random_body(crowd, &random, camp, 50);
        }
        step_ticks(crowd, 1);
        const EggsCrowdSolver *solver = &crowd->solver;
        int found = count_pairs(solver, &solver->seams);
        for (int chunk = 0; chunk < eggs_crowd_chunk_count(count); chunk++) {
            found += count_pairs(solver, &solver->chunks.items[chunk]);
        }
        int expected = 0;
        for (int a = 0; a < count; a++) {
            for (int b = 0; b < a; b++) {
                expected += eggs_crowd_sweeps_meet(solver, a, b);
            }
        }
        assert_true(expected > 500);
        assert_int_equal(found, expected);
        eggs_crowd_destroy(crowd);
    }
}
