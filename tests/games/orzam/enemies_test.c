/* Bears, cannons and the horde. */
#include "games/orzam/session.h"

static float speed_of(const World *world, int row) {
    return eggs_vec2_length(eggs_crowd_velocity(world->crowd, world->agents[row].body));
}

static void add_chaser(World *world, BearKind kind, EggsVec2 position, float heading) {
    bear_set_mood(&world->bears[bear_add(world, kind, position, heading)], BEAR_CHASING);
}

TEST(only_a_big_bear_outruns_the_scooter_and_only_it_drops_big_things) {
    Session *session = session_open_range(1);
    World *world = session->world;
    add_chaser(world, BEAR_PLAIN, eggs_vec2(-12, 0), -EGGS_PI / 2);
    add_chaser(world, BEAR_BIG, eggs_vec2(12, 0), EGGS_PI / 2);
    session_run(session, 60);
    assert_in_range(10 * speed_of(world, 0), 30, 45);
    assert_true(speed_of(world, 1) > world->tuning->scooter.top_speed);

    world->is_horde = false;
    for (int i = 0; i < 200; i++) {
        item_drop_loot(world, eggs_vec2(0, 0), false, 0);
    }
    assert_true(session_count_items(session, ITEM_AMMUNITION) > 0);
    assert_int_equal(session_count_items(session, ITEM_WEAPON) +
                         session_count_items(session, ITEM_BIG_AMMUNITION),
                     0);
    bear_hurt(world, 1, 1e6f, 0);
    assert_int_equal(session_count_items(session, ITEM_WEAPON), 1);
    assert_int_equal(session_count_items(session, ITEM_BIG_AMMUNITION), 1);
    session_close(session);
}

TEST(a_bear_turns_the_short_way_no_faster_than_its_rate_and_then_bites) {
    Session *session = session_open_range(1);
    World *world = session->world;
    add_chaser(world, BEAR_PLAIN, eggs_vec2(0, -3), -0.6f);
    float heading = -0.6f;
    for (int tick = 0; tick < 30; tick++) {
        session_run(session, 1);
        float turned = eggs_angle_wrap(heading - eggs_direction_heading(world->agents[0].facing));
        assert_true(turned > -1e-4f && turned < 240 * EGGS_DEGREES / 60 + 1e-3f);
        heading -= turned;
    }
    assert_true(heading < -2);
    session_run(session, 80);
    assert_near(world->players[0].health.amount, 92, 0);
    session_close(session);
}

TEST(a_small_bear_swells_little_by_little_and_is_big_after_a_minute) {
    Session *session = session_open_range(1);
    World *world = session->world;
    session->game.drill = true;
    add_chaser(world, BEAR_SMALL, eggs_vec2(0, -5), 0);
    for (int second = 1; second < 60; second++) {
        session_run(session, 60);
        assert_int_equal(world->bears[0].kind, BEAR_SMALL);
        assert_near(eggs_crowd_radius(world->crowd, world->agents[0].body),
                    0.32 + 0.53 * second / 60, 0.01);
    }
    session_run(session, 100);
    assert_int_equal(world->bears[0].kind, BEAR_BIG);
    assert_near(world->bears[0].health.amount, 170, 0.01);
    session_close(session);
}

TEST(a_cannon_turns_to_a_player_fires_small_bears_and_can_be_destroyed) {
    Session *session = session_open((Setup){1, NORMAL, 1}, 1);
    World *world = session->world;
    const Player *player = &world->players[0];
    session->game.drill = true;
    cannon_add(world,
               eggs_vec2_add_scaled(player->position, eggs_heading_direction(player->heading), 4));
    const Cannon *cannon = &world->cannons[world->cannon_count - 1];
    session_run(session, 120);
    assert_int_equal(session->happenings[CANNON_FIRED], 1);
    assert_near(eggs_angle_wrap(cannon->heading - eggs_direction_heading(eggs_vec2_sub(
                                                      player->position, cannon->position))),
                0, 0.1);
    int small = 0;
    for (int i = 0; i < world->bear_count; i++) {
        small += world->bears[i].kind == BEAR_SMALL;
    }
    assert_int_equal(small, 1);
    cannon_hurt(world, &world->cannons[world->cannon_count - 1], 139, 0);
    assert_int_not_equal(cannon->body.generation, 0);
    cannon_hurt(world, &world->cannons[world->cannon_count - 1], 1, 0);
    assert_int_equal(session_count_items(session, ITEM_BIG_AMMUNITION), 1);
    session_run(session, 300);
    assert_int_equal(session->happenings[CANNON_FIRED], 1);
    session_close(session);
}

TEST(a_roaming_bear_looks_around_every_two_seconds_and_chases_one_in_its_tile) {
    Session *session = session_open((Setup){1, EASY, 1}, 2);
    World *world = session->world;
    int far = 0;
    for (int i = 0; i < world->bear_count; i++) {
        far = eggs_vec2_distance(world->bears[i].position, world->lab.start) >
                      eggs_vec2_distance(world->bears[far].position, world->lab.start)
                  ? i
                  : far;
    }
    world->bears[0] = world->bears[far];
    world->agents[0] = world->agents[far];
    world->bear_count = 1;
    eggs_system_set_paused(world->stage, eggs_system_find(world->stage, "crowd"), true);
    session_run(session, 1);
    int looks = 0;
    for (int tick = 0; tick < 600; tick++) {
        EggsVec2 target = world->agents[0].target;
        session_run(session, 1);
        looks += eggs_vec2_distance(target, world->agents[0].target) > 0;
        assert_int_equal(world->bears[0].mood, BEAR_ROAMING);
    }
    assert_int_equal(looks, 5);
    session->game.tuning.minds.sight = 0;
    session_move(session, 0, eggs_vec2_add(world->bears[0].position, eggs_vec2(0.1f, 0)));
    session_run(session, 7);
    assert_int_not_equal(world->bears[0].mood, BEAR_ROAMING);
    session_close(session);
}

TEST(a_horde_from_the_command_line_is_all_there_at_four_square_metres_a_bear) {
    const int sizes[] = {1, 100, 101, 900};
    for (int i = 0; i < EGGS_COUNT(sizes); i++) {
        Session *session = session_open((Setup){4, NORMAL, .horde = sizes[i]}, 1);
        World *world = session->world;
        assert_int_equal(world->bear_count, sizes[i]);
        assert_near(world->arena.side, fmax(20, sqrt(4.0 * sizes[i])), 1e-3);
        session_run(session, 40);
        for (int row = 0; row < world->bear_count; row++) {
            EggsVec2 position = world->bears[row].position;
            assert_true(eggs_max(fabsf(position.x), fabsf(position.y)) < world->arena.side / 2);
            assert_true(world->bears[row].stride > 0);
        }
        session_close(session);
    }
}

TEST(a_bear_chases_what_it_sees_in_another_tile_and_aims_ten_times_a_second) {
    Session *session = session_open((Setup){1, EASY, 1}, 2);
    World *world = session->world;
    const Gate *doorway = &world->lab.gates[0];
    session->game.tuning.gate.reach = 0;
    world->lab.den_count = 0;
    world->cannon_count = 0;
    EggsVec2 prey = eggs_vec2_add_scaled(doorway->center, doorway->onward, -0.8f);
    session_move(session, 0, prey);
    session_run(session, 2);
    while (world->bear_count > 0) {
        bear_hurt(world, 0, 1e6f, 0);
    }
    bear_add(world, BEAR_PLAIN, eggs_vec2_add_scaled(doorway->center, doorway->onward, 1.5f), 0);
    eggs_system_set_paused(world->stage, eggs_system_find(world->stage, "crowd"), true);
    session_run(session, 6);
    assert_int_equal(world->bears[0].mood, BEAR_CHASING);
    int aims = 0;
    for (int tick = 0; tick < 60; tick++) {
        EggsVec2 target = world->agents[0].target;
        session_move(session, 0, eggs_vec2_add(prey, eggs_vec2(0.002f * (float)(tick + 1), 0)));
        session_run(session, 1);
        aims += eggs_vec2_distance(target, world->agents[0].target) > 0;
    }
    assert_int_equal(aims, 10);
    session_close(session);
}

TEST(on_every_difficulty_the_scooter_outruns_ordinary_bears_and_not_big_ones) {
    Session *session = session_open_range(1);
    World *world = session->world;
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
        world->difficulty = &world->tuning->difficulties[difficulty];
        int first = world->bear_count;
        for (int i = 0; i < 14; i++) {
            add_chaser(world, i < 7 ? BEAR_PLAIN : BEAR_BIG, eggs_vec2(2 * (float)i - 13, -12), 0);
        }
        session_run(session, 6);
        for (int row = first; row < world->bear_count; row++) {
            assert_int_equal(world->agents[row].speed > world->tuning->scooter.top_speed,
                             world->bears[row].kind == BEAR_BIG);
        }
    }
    session_close(session);
}
