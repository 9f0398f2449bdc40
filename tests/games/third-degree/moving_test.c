/* Running and jumping, and the puzzles made of joints. */
#include "games/third-degree/trial.h"

#include "looks/looks.h"

#define LEDGE                                                                                      \
    "<RigidBodyNode Name='ledge' Position='-4 -1 0' Motion='static' Size='10 2 4'/>"               \
    "<RigidBodyNode Name='below' Position='0 -9 0' Motion='static' Size='80 2 4'/>"

TEST(he_runs_at_his_speed_either_way_and_stops) {
    Trial *trial = trial_open(FLOOR, 1);
    for (int way = -1; way <= 1; way += 2) {
        trial_hold(trial, KEY(way < 0 ? LEFT : RIGHT), 20);
        float from = trial->person->feet.x;
        trial_hold(trial, KEY(way < 0 ? LEFT : RIGHT), 60);
        assert_near(trial->person->feet.x - from, 5.5 * way, 0.01);
        assert_near(trial->person->facing, way, 0);
    }
    trial_hold(trial, 0, 7);
    assert_near(trial->person->run, 0, 0);
    trial_close(trial);
}

TEST(a_held_jump_is_as_high_as_the_formula_says_and_a_tap_is_lower) {
    Trial *trial = trial_open(FLOOR, 1);
    assert_near(trial_land(trial, KEY(JUMP)), 8.8 * 8.8 / (2 * 24), 0.02);
    trial_hold(trial, 0, 1);
    trial_hold(trial, KEY(JUMP), 1);
    assert_near(trial_land(trial, 0), 0.55, 0.1);
    trial_close(trial);
}

TEST(he_can_jump_just_after_an_edge_but_not_later_and_not_twice) {
    for (int late = 3; late <= 12; late += 9) {
        Trial *trial = trial_open(LEDGE, 1);
        while (trial->hero->airborne == 0) {
            trial_hold(trial, KEY(RIGHT), 1);
        }
        trial_hold(trial, KEY(RIGHT), late);
        for (int press = 0; press < 2; press++) {
            trial_hold(trial, KEY(RIGHT) | KEY(JUMP), 1);
            trial_hold(trial, KEY(RIGHT), 1);
        }
        assert_int_equal(trial->happenings[JUMPED], late == 3);
        trial_close(trial);
    }
}

TEST(a_jump_pressed_just_before_landing_is_made_and_an_earlier_one_is_not) {
    Trial *trial = trial_open(FLOOR, 1);
    for (int soon = 0; soon < 2; soon++) {
        trial_move(trial, 0, 5);
        while (trial->person->feet.y > (soon ? 0.8f : 4)) {
            trial_hold(trial, 0, 1);
        }
        trial_land(trial, KEY(JUMP));
        trial_hold(trial, KEY(JUMP), 2);
        assert_int_equal(trial->happenings[JUMPED], soon);
    }
    trial_close(trial);
}

TEST(the_camera_keeps_up_with_him_and_does_not_bob_with_his_jumps) {
    Trial *trial = trial_open(FLOOR, 1);
    Camera camera;
    camera_start(&camera, trial->world);
    EggsVec3 start = camera.place;
    for (int tick = 0; tick < 240; tick++) {
        trial_hold(trial, KEY(RIGHT) | (tick % 60 < 40 ? KEY(JUMP) : 0), 1);
        camera_tick(&camera, trial->world);
        assert_near(camera.place.x - trial->person->feet.x, 2, 0.6);
        assert_near(camera.place.y, start.y, 0.01);
        assert_near(camera.place.z, start.z, 0);
    }
    assert_int_equal(trial->happenings[JUMPED], 4);
    trial_close(trial);
}

TEST(he_pushes_a_light_crate_but_not_a_heavy_one) {
    Trial *trial = trial_open(
        FLOOR "<SceneNode Name='light' Position='2 0 0' Scene='parts/crate.xml'/>"
              "<SceneNode Name='heavy' Position='-2 0 0' Scene='parts/heavy_crate.xml'/>",
        1);
    trial_hold(trial, KEY(LEFT), 120);
    trial_hold(trial, KEY(RIGHT), 120);
    assert_near(trial_position(trial, "heavy/body").x, -2, 0.05);
    assert_true(trial_position(trial, "light/body").x > 4);
    trial_close(trial);
}

TEST(a_deck_stays_level_and_carries_him_through_its_whole_swing) {
    Trial *trial =
        trial_open("<SceneNode Name='it' Position='0 5.85 0' Scene='parts/swing.xml'/>", 1);
    float least = 0, most = 0;
    for (int tick = 0; tick < 600; tick++) {
        trial_hold(trial, 0, 1);
        assert_near(trial->person->feet.x, trial_position(trial, "it/deck").x, 0.3);
        assert_near(trial->person->feet.y, trial_position(trial, "it/deck").y + 0.15f, 0.05);
        least = eggs_min(least, trial_position(trial, "it/deck").x);
        most = eggs_max(most, trial_position(trial, "it/deck").x);
    }
    assert_near(most, 6 * sin(28 * M_PI / 180), 0.1);
    assert_near(least, -most, 0.1);
    trial_close(trial);
}

TEST(spikes_wound_him_and_throw_him_back_but_only_as_they_cross_the_lane) {
    Trial *trial =
        trial_open(FLOOR "<SceneNode Name='it' Position='5 6.4 0' Scene='parts/spikes.xml'/>", 1);
    trial_hold(trial, 0, 30);
    trial_move(trial, 4.5f, 0);
    trial_hold(trial, 0, 45);
    assert_int_equal(trial->game.score.wounds, 0);
    trial_hold(trial, 0, 90);
    assert_int_equal(trial->game.score.wounds, 1);
    assert_true(trial->person->feet.x < 3);
    trial_close(trial);
}

TEST(the_seesaw_sinks_under_him_unless_the_weight_is_on_its_other_end) {
    Trial *trial = trial_open(
        FLOOR "<SceneNode Name='it' Position='10 1.3 0' Scene='parts/seesaw.xml'/>"
              "<RigidBodyNode Name='stop' Position='5 1 0' Motion='static' Size='1.6 2 4'/>"
              "<SceneNode Name='weight' Position='-9 0 0' Scene='parts/counterweight.xml'/>",
        1);
    float swing = 3.5f * eggs_sin(17 * EGGS_DEGREES);
    trial_move(trial, 13.5f, 1.5f);
    trial_hold(trial, 0, 120);
    assert_near(trial->person->feet.y, 1.4f - swing, 0.15);
    eggs_rigid_place(trial->world->rigid,
                     eggs_actor_rigid_body(trial->world->stage, trial_find(trial, "weight/body")),
                     eggs_vec3(6.8f, 3.2f, 0), eggs_quat_identity());
    trial_hold(trial, 0, 300);
    assert_near(trial->person->feet.y, 1.4f + swing, 0.15);
    trial_close(trial);
}
