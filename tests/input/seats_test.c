#include "input/rig.h"

static int joined(const Rig *rig) {
    int players = 0;
    for (int player = 0; player < EGGS_MAX_PLAYERS; player++) {
        players |= rig->frame.players[player].joined << player;
    }
    return players;
}

static Rig open_with_pads(int pads) {
    Rig rig = rig_open();
    for (int pad = 0; pad < pads; pad++) {
        eggs_fake_add_pad(rig.platform, pad, 100 + (uint64_t)pad);
    }
    rig_tick(&rig);
    return rig;
}

TEST(a_lone_player_has_every_device) {
    Rig rig = open_with_pads(2);
    assert_int_equal(rig_who_presses(&rig, 0, EGGS_KEY_ENTER, FIRE), 1);
    assert_int_equal(rig.frame.players[0].scheme, EGGS_SCHEME_KEYS_2);
    assert_int_equal(rig_who_presses(&rig, 0, EGGS_MOUSE_LEFT, FIRE), 1);
    assert_int_equal(rig_who_presses(&rig, 1, EGGS_PAD_A, FIRE), 1);
    assert_int_equal(rig.frame.players[0].scheme, EGGS_SCHEME_PAD);
    rig_close(&rig);
}

TEST(four_players_are_dealt_keys_and_then_pads) {
    Rig rig = open_with_pads(1);
    eggs_input_set_players(rig.input, 4);
    eggs_fake_add_pad(rig.platform, 1, 7);
    assert_int_equal(rig_who_presses(&rig, 0, EGGS_KEY_SPACE, FIRE), 1);
    assert_int_equal(rig_who_presses(&rig, 0, EGGS_KEY_ENTER, FIRE), 2);
    assert_int_equal(rig_who_presses(&rig, 0, EGGS_PAD_A, FIRE), 4);
    assert_int_equal(rig_who_presses(&rig, 1, EGGS_PAD_A, FIRE), 8);
    rig_close(&rig);
}

TEST(fire_joins_a_lobby_until_it_is_full) {
    Rig rig = open_with_pads(2);
    eggs_input_open_lobby(rig.input, true);
    assert_int_equal(rig_who_presses(&rig, 0, EGGS_KEY_W, UP), 0);
    assert_int_equal(joined(&rig), 0);
    assert_int_equal(rig_who_presses(&rig, 1, EGGS_PAD_A, FIRE), 1);
    assert_int_equal(rig_who_presses(&rig, 0, EGGS_MOUSE_LEFT, FIRE), 2);
    assert_int_equal(rig_who_presses(&rig, 0, EGGS_KEY_ENTER, FIRE), 4);
    assert_int_equal(rig_who_presses(&rig, 0, EGGS_KEY_SPACE, FIRE), 8);
    assert_int_equal(rig_who_presses(&rig, 0, EGGS_PAD_A, FIRE), 0);
    assert_true(rig.frame.players[1].has_mouse);
    rig_close(&rig);
}

TEST(joining_and_leaving_do_not_work_the_menu) {
    Rig rig = rig_open();
    eggs_input_open_lobby(rig.input, false);
    const struct {
        EggsControl key;
        int joined;
        bool reaches_menu;
    } steps[] = {{EGGS_KEY_SPACE, 1, false},
                 {EGGS_MOUSE_LEFT, 1, true},
                 {EGGS_KEY_SPACE, 1, true},
                 {EGGS_KEY_ESCAPE, 0, false},
                 {EGGS_KEY_ESCAPE, 0, true}};
    for (int i = 0; i < EGGS_COUNT(steps); i++) {
        eggs_fake_tap(rig.platform, 0, steps[i].key);
        assert_int_equal(rig_tick(&rig)->control != 0, steps[i].reaches_menu);
        assert_int_equal(joined(&rig), steps[i].joined);
        rig_tick(&rig);
        rig_tick(&rig); /* the rest that follows a click */
    }
    rig_close(&rig);
}

TEST(closing_a_lobby_fills_the_gaps_and_keeps_others_out) {
    Rig rig = open_with_pads(3);
    eggs_input_open_lobby(rig.input, false);
    for (int pad = 0; pad < 3; pad++) {
        rig_who_presses(&rig, pad, EGGS_PAD_A, FIRE);
    }
    rig_who_presses(&rig, 0, EGGS_PAD_B, FIRE);
    assert_int_equal(joined(&rig), 6);
    eggs_input_close_lobby(rig.input);
    assert_int_equal(rig_who_presses(&rig, 2, EGGS_PAD_A, FIRE), 2);
    assert_int_equal(rig_who_presses(&rig, 0, EGGS_PAD_A, FIRE), 0);
    assert_int_equal(joined(&rig), 3);
    rig_close(&rig);
}

TEST(pads_return_to_their_players_in_any_order) {
    Rig rig = open_with_pads(2);
    eggs_input_set_players(rig.input, 4);
    eggs_fake_set(rig.platform, 0, EGGS_PAD_A, 1);
    rig_tick(&rig);
    eggs_fake_remove_pad(rig.platform, 0);
    eggs_fake_remove_pad(rig.platform, 1);
    assert_true(eggs_action_released(rig_tick(&rig), 2, FIRE));
    assert_true(rig.frame.players[2].pad_lost && rig.frame.players[3].pad_lost);
    eggs_fake_add_pad(rig.platform, 0, 101);
    assert_int_equal(rig_who_presses(&rig, 0, EGGS_PAD_A, FIRE), 8);
    assert_true(rig.frame.players[2].pad_lost);
    assert_false(rig.frame.players[3].pad_lost);
    eggs_fake_add_pad(rig.platform, 1, 555);
    assert_int_equal(rig_who_presses(&rig, 1, EGGS_PAD_A, FIRE), 4);
    rig_close(&rig);
}

TEST(only_a_pad_in_use_is_missed_and_keys_can_take_over) {
    Rig rig = open_with_pads(2);
    rig_who_presses(&rig, 1, EGGS_PAD_A, FIRE);
    eggs_fake_remove_pad(rig.platform, 0);
    assert_false(rig_tick(&rig)->players[0].pad_lost);
    eggs_fake_remove_pad(rig.platform, 1);
    assert_true(rig_tick(&rig)->players[0].pad_lost);
    rig_who_presses(&rig, 0, EGGS_KEY_SPACE, FIRE);
    assert_false(rig.frame.players[0].pad_lost);
    rig_close(&rig);
}

TEST(rumble_goes_to_the_pad_in_use) {
    Rig rig = open_with_pads(2);
    const EggsFakeRumble *rumbles = eggs_fake_state(rig.platform)->rumbles;
    eggs_input_rumble(rig.input, 0, 1, 1, 1);
    assert_near(rumbles[0].heavy + rumbles[1].heavy, 0, 0);
    rig_who_presses(&rig, 1, EGGS_PAD_A, FIRE);
    eggs_input_set_rumble_strength(rig.input, 0.5f);
    eggs_input_rumble(rig.input, 0, 1, NAN, 0.25f);
    assert_near(rumbles[1].heavy, 0.5, 0);
    assert_near(rumbles[1].light + rumbles[0].heavy, 0, 0);
    rig_close(&rig);
}
