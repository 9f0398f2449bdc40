#include "input/rig.h"

TEST(a_tap_within_one_tick_is_held_for_that_tick) {
    Rig rig = rig_open();
    eggs_fake_tap(rig.platform, 0, EGGS_KEY_SPACE);
    assert_true(eggs_action_pressed(rig_tick(&rig), 0, FIRE));
    assert_true(eggs_action_held(&rig.frame, 0, FIRE));
    assert_true(eggs_action_released(rig_tick(&rig), 0, FIRE));
    assert_false(eggs_action_released(rig_tick(&rig), 0, FIRE));
    rig_close(&rig);
}

TEST(every_press_arrives_however_events_fall_between_ticks) {
    const EggsControl keys[] = {EGGS_KEY_A, EGGS_KEY_D, EGGS_KEY_W, EGGS_KEY_S, EGGS_KEY_SPACE};
    for (uint64_t seed = 0; seed < 20; seed++) {
        EggsRandom random = eggs_random_seed(seed, 0);
        Rig rig = rig_open();
        bool down[EGGS_COUNT(keys)] = {0};
        int owed[EGGS_COUNT(keys)] = {0};
        for (int tick = 0; tick < 500; tick++) {
            for (int events = tick < 100 ? eggs_random_int(&random, 0, 6) : 0; events; events--) {
                int key = eggs_random_int(&random, 0, EGGS_COUNT(keys) - 1);
                down[key] = !down[key];
                owed[key] += down[key];
                eggs_fake_set(rig.platform, 0, keys[key], down[key]);
            }
            rig_tick(&rig);
            for (int key = 0; key < EGGS_COUNT(keys); key++) {
                owed[key] -= eggs_action_pressed(&rig.frame, 0, key);
            }
        }
        for (int key = 0; key < EGGS_COUNT(keys); key++) {
            assert_int_equal(owed[key], 0);
            assert_int_equal(eggs_action_held(&rig.frame, 0, key), down[key]);
        }
        rig_close(&rig);
    }
}

TEST(a_flick_of_a_trigger_counts_in_full) {
    Rig rig = rig_open();
    eggs_fake_add_pad(rig.platform, 0, 1);
    const float path[] = {0.3f, 0.6f, 1, 0.45f, 0.1f, 0};
    for (int i = 0; i < EGGS_COUNT(path); i++) {
        eggs_fake_set(rig.platform, 0, EGGS_PAD_LEFT_TRIGGER, path[i]);
    }
    assert_near(eggs_action_value(rig_tick(&rig), 0, THROTTLE), 1, 0);
    assert_near(eggs_action_value(rig_tick(&rig), 0, THROTTLE), 0, 0);
    rig_close(&rig);
}

TEST(a_trembling_trigger_presses_once) {
    Rig rig = rig_open();
    eggs_fake_add_pad(rig.platform, 0, 1);
    int presses = 0;
    for (int tick = 0; tick < 20; tick++) {
        eggs_fake_set(rig.platform, 0, EGGS_PAD_RIGHT_TRIGGER, tick % 2 ? 0.53f : 0.47f);
        presses += eggs_action_pressed(rig_tick(&rig), 0, FIRE);
    }
    assert_int_equal(presses, 1);
    rig_close(&rig);
}

TEST(the_dead_zone_is_round_and_keeps_the_direction) {
    Rig rig = rig_open();
    eggs_fake_add_pad(rig.platform, 0, 1);
    EggsRandom random = eggs_random_seed(1, 0);
    for (int i = 0; i < 300; i++) {
        float angle = eggs_random_float(&random, 0, EGGS_PI / 2);
        float push = eggs_random_float(&random, 0, 1);
        eggs_fake_set(rig.platform, 0, EGGS_PAD_LEFT_STICK_RIGHT, push * cosf(angle));
        eggs_fake_set(rig.platform, 0, EGGS_PAD_LEFT_STICK_UP, push * sinf(angle));
        EggsVec2 vector = eggs_action_vector(rig_tick(&rig), 0, LEFT, RIGHT, UP, DOWN);
        float length = eggs_max(0, (push - 0.2f) / 0.8f);
        assert_near(vector.x, length * cosf(angle), 0.004);
        assert_near(vector.y, -length * sinf(angle), 0.004);
    }
    rig_close(&rig);
}

TEST(two_keys_are_no_faster_than_one) {
    Rig rig = rig_open();
    eggs_fake_set(rig.platform, 0, EGGS_KEY_W, 1);
    eggs_fake_set(rig.platform, 0, EGGS_KEY_A, 1);
    EggsVec2 vector = eggs_action_vector(rig_tick(&rig), 0, LEFT, RIGHT, UP, DOWN);
    assert_near(vector.x, -sqrt(0.5), 1e-6);
    assert_near(vector.y, -sqrt(0.5), 1e-6);
    rig_close(&rig);
}

TEST(a_spinning_wheel_holds_nothing_up) {
    Rig rig = rig_open();
    for (int notch = 0; notch < 40; notch++) {
        eggs_fake_tap(rig.platform, 0, EGGS_MOUSE_WHEEL_UP);
    }
    eggs_fake_set(rig.platform, 0, EGGS_KEY_SPACE, 1);
    assert_int_equal(rig_tick(&rig)->wheel, 40);
    assert_true(eggs_action_pressed(&rig.frame, 0, SWAP));
    assert_true(eggs_action_pressed(&rig.frame, 0, FIRE));
    assert_true(eggs_action_released(rig_tick(&rig), 0, SWAP));
    rig_close(&rig);
}

TEST(a_flood_of_events_leaves_no_key_stuck) {
    Rig rig = rig_open();
    eggs_fake_tap(rig.platform, 0, EGGS_KEY_SPACE);
    eggs_fake_set(rig.platform, 0, EGGS_KEY_W, 1);
    for (int i = 0; i < 5000; i++) {
        eggs_fake_set(rig.platform, 0, EGGS_PAD_LEFT_TRIGGER, 0.1f);
    }
    assert_false(eggs_action_held(rig_tick(&rig), 0, FIRE));
    assert_true(eggs_action_held(&rig.frame, 0, UP));
    rig_close(&rig);
}

TEST(a_bot_presses_and_releases_as_a_player_does) {
    EggsInputFrame frame = {0};
    eggs_action_set(&frame, 2, FIRE, 7);
    eggs_action_set_axis(&frame, 2, LEFT, RIGHT, -0.4f);
    eggs_action_set(&frame, 2, UP, NAN);
    assert_true(eggs_action_pressed(&frame, 2, FIRE));
    assert_near(eggs_action_axis(&frame, 2, LEFT, RIGHT), -0.4, 1e-6);
    assert_near(eggs_action_value(&frame, 2, UP), 0, 0);
    eggs_input_frame_next(&frame);
    assert_true(eggs_action_released(&frame, 2, FIRE));
    eggs_action_set(&frame, 2, FIRE, 1);
    assert_false(eggs_action_pressed(&frame, 2, FIRE));
    eggs_action_set_vector(&frame, 1, LEFT, RIGHT, UP, DOWN, eggs_vec2(0.6f, -0.4f));
    EggsVec2 way = eggs_action_vector(&frame, 1, LEFT, RIGHT, UP, DOWN);
    assert_near(way.x, 0.6, 1e-6);
    assert_near(way.y, -0.4, 1e-6);
}

TEST(a_frame_of_any_bytes_is_mended) {
    EggsInputFrame frame;
    memset(&frame, 0xff, sizeof frame);
    eggs_input_frame_mend(&frame);
    assert_int_equal(strlen(frame.text), sizeof frame.text - 1);
    assert_near(frame.pointer.x, 0, 0);
    assert_int_equal(frame.control, 0);
    assert_in_range(frame.players[3].scheme, 0, EGGS_SCHEME_PAD);
}
