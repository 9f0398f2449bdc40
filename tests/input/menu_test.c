#include "input/rig.h"

TEST(menu_presses_keep_their_order_in_a_slow_frame) {
    Rig rig = rig_open();
    const EggsControl keys[] = {EGGS_KEY_DOWN, EGGS_KEY_S, EGGS_KEY_DOWN, EGGS_KEY_ENTER};
    for (int i = 0; i < EGGS_COUNT(keys); i++) {
        eggs_fake_set(rig.platform, 0, keys[i], 1);
        eggs_fake_set(rig.platform, 0, keys[i], 0);
    }
    char seen[16] = "";
    for (int tick = 0, count = 0; tick < 12; tick++) {
        if (rig_tick(&rig)->menu) {
            seen[count++] = rig.frame.menu == 1u << EGGS_MENU_DOWN ? 'v' : '!';
        }
    }
    assert_string_equal(seen, "vvv!");
    rig_close(&rig);
}

TEST(clicks_and_keys_keep_their_order_never_share_a_tick_and_wait_for_a_new_page) {
    EggsRandom random = eggs_random_seed(3, 0);
    for (int round = 0; round < 30; round++) {
        Rig rig = rig_open();
        char sent[9] = "";
        char seen[9] = "";
        for (int i = 0; i < 8; i++) {
            sent[i] = "cke"[eggs_random_int(&random, 0, 2)];
            EggsControl key = sent[i] == 'k' ? EGGS_KEY_DOWN : EGGS_KEY_ESCAPE;
            eggs_fake_tap(rig.platform, 0, sent[i] == 'c' ? EGGS_MOUSE_LEFT : key);
        }
        bool page_is_new = false;
        for (int tick = 0, count = 0; tick < 30; tick++) {
            const EggsInputFrame *frame = rig_tick(&rig);
            assert_false(frame->menu && (frame->pointer_held || frame->pointer_before));
            assert_false(page_is_new && (frame->menu || frame->pointer_held));
            page_is_new = eggs_pointer_released(frame) || eggs_menu_pressed(frame, EGGS_MENU_BACK);
            if (eggs_pointer_released(frame)) {
                seen[count++] = 'c';
            } else if (frame->menu) {
                seen[count++] = frame->control == EGGS_KEY_DOWN ? 'k' : 'e';
            }
        }
        assert_string_equal(seen, sent);
        rig_close(&rig);
    }
}

TEST(a_key_and_its_text_share_a_frame) {
    Rig rig = rig_open();
    eggs_fake_set(rig.platform, 0, EGGS_KEY_W, 1);
    eggs_fake_type(rig.platform, "w");
    assert_true(eggs_menu_pressed(rig_tick(&rig), EGGS_MENU_UP));
    assert_string_equal(rig.frame.text, "w");
    assert_int_equal(rig.frame.control, EGGS_KEY_W);
    assert_string_equal(rig_tick(&rig)->text, "");
    rig_close(&rig);
}

TEST(long_text_is_split_between_characters) {
    Rig rig = rig_open();
    eggs_fake_type(rig.platform, "éééééééééé");
    assert_string_equal(rig_tick(&rig)->text, "ééééééé");
    assert_string_equal(rig_tick(&rig)->text, "ééé");
    rig_close(&rig);
}

TEST(directions_repeat_and_accepting_does_not) {
    Rig rig = rig_open();
    eggs_fake_set(rig.platform, 3, EGGS_PAD_LEFT_STICK_DOWN, 0.9f);
    int downs = 0;
    for (int tick = 0; tick < 60; tick++) {
        downs += eggs_menu_pressed(rig_tick(&rig), EGGS_MENU_DOWN);
    }
    assert_int_equal(downs, 1 + (60 - 24) / 6);
    eggs_fake_remove_pad(rig.platform, 3);
    eggs_fake_send(rig.platform, (EggsDeviceEvent){EGGS_DEVICE_KEY_REPEAT, EGGS_KEY_ENTER});
    for (int tick = 0; tick < 30; tick++) {
        assert_int_equal(rig_tick(&rig)->menu, 0);
    }
    eggs_fake_send(rig.platform, (EggsDeviceEvent){EGGS_DEVICE_KEY_REPEAT, EGGS_KEY_BACKSPACE});
    assert_true(eggs_menu_pressed(rig_tick(&rig), EGGS_MENU_ERASE));
    rig_close(&rig);
}

static EggsVec2 to_unit_square(void *user, EggsVec2 pixel, EggsVec2 size) {
    (void)user;
    return eggs_vec2(pixel.x / size.x, pixel.y / size.y);
}

TEST(a_click_lands_where_it_was_made_at_any_density) {
    const float densities[] = {1, 1.5f, 2};
    for (int i = 0; i < EGGS_COUNT(densities); i++) {
        Rig rig = rig_open_on(eggs_fake_open(640, 360, densities[i]));
        eggs_input_map_world_pointer(rig.input, to_unit_square, NULL);
        eggs_fake_move_pointer(rig.platform, 160, 270);
        eggs_fake_set(rig.platform, 0, EGGS_MOUSE_LEFT, 1);
        eggs_fake_move_pointer(rig.platform, 320, 0);
        eggs_fake_set(rig.platform, 0, EGGS_MOUSE_LEFT, 0);
        assert_true(eggs_pointer_pressed(rig_tick(&rig)));
        assert_near(rig.frame.pointer.x, 160 * densities[i], 0);
        assert_near(rig.frame.world_pointer.x, 0.25, 0);
        assert_near(rig.frame.world_pointer.y, 0.75, 0);
        assert_true(eggs_pointer_released(rig_tick(&rig)));
        assert_true(rig.frame.pointer_moved);
        assert_near(rig.frame.world_pointer.x, 0.5, 0);
        assert_false(rig_tick(&rig)->pointer_moved);
        rig_close(&rig);
    }
}

TEST(a_move_of_the_pointer_does_not_overtake_keys) {
    Rig rig = rig_open();
    eggs_fake_tap(rig.platform, 0, EGGS_KEY_DOWN);
    eggs_fake_tap(rig.platform, 0, EGGS_KEY_ENTER);
    eggs_fake_move_pointer(rig.platform, 30, 40);
    bool accepted = false;
    int moves = 0;
    for (int tick = 0; tick < 8; tick++) {
        const EggsInputFrame *frame = rig_tick(&rig);
        assert_true(accepted || !frame->pointer_moved);
        accepted = accepted || eggs_menu_pressed(frame, EGGS_MENU_ACCEPT);
        moves += frame->pointer_moved;
    }
    assert_int_equal(moves, 1);
    rig_close(&rig);
}
