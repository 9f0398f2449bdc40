#include "input/rig.h"

TEST(every_name_reads_back_as_its_control) {
    int named = 0;
    for (int control = 1; control < EGGS_CONTROL_COUNT; control++) {
        EggsControlName name = eggs_control_name((EggsControl)control);
        if (name.text[0]) {
            assert_int_equal(eggs_control_find(name.text), control);
            assert_true(eggs_control_label(NULL, (EggsControl)control).text[0]);
            named++;
        }
    }
    assert_int_equal(named, 511 + 7 + 15 + 10);
}

TEST(rebinding_moves_an_action) {
    Rig rig = rig_open();
    assert_true(
        eggs_input_bind(rig.input, EGGS_SCHEME_KEYS_1, FIRE, " leftshift  MouseRight", NULL));
    assert_string_equal(eggs_input_bindings(rig.input, EGGS_SCHEME_KEYS_1, FIRE).text,
                        "LeftShift MouseRight");
    assert_string_equal(eggs_input_prompt(rig.input, EGGS_SCHEME_KEYS_1, FIRE).text, "Left Shift");
    assert_int_equal(rig_who_presses(&rig, 0, EGGS_KEY_SPACE, FIRE), 0);
    assert_int_equal(rig_who_presses(&rig, 0, EGGS_MOUSE_RIGHT, FIRE), 1);
    rig_close(&rig);
}

TEST(a_prompt_names_what_this_player_presses) {
    Rig rig = rig_open();
    const char *text = "{up}, {fire}{fire}; {fir} {fired} {up {} é{";
    char filled[80];
    assert_true(eggs_input_fill_prompt(rig.input, EGGS_SCHEME_KEYS_2, text, filled, sizeof filled));
    assert_string_equal(filled, "Up, EnterEnter; {fir} {fired} {up {} é{");
    assert_true(eggs_input_bind(rig.input, EGGS_SCHEME_KEYS_1, FIRE, "", NULL));
    assert_true(eggs_input_fill_prompt(rig.input, EGGS_SCHEME_KEYS_1, "{up} {fire}", filled,
                                       sizeof filled));
    assert_string_equal(filled, "W Left Click");
    assert_false(eggs_input_fill_prompt(rig.input, EGGS_SCHEME_KEYS_1, "{up}éé", filled, 5));
    assert_string_equal(filled, "Wé");
    rig_close(&rig);
}

TEST(a_bad_binding_says_why_and_changes_nothing) {
    Rig rig = rig_open();
    const char *cases[][2] = {{"Q Spcae", "did you mean Space?"},
                              {"PadA", "not part of a keyboard"},
                              {"A B C", "more than 2"},
                              {"Key512", "no key or button"}};
    for (int i = 0; i < EGGS_COUNT(cases); i++) {
        EggsError error;
        assert_false(eggs_input_bind(rig.input, EGGS_SCHEME_KEYS_1, FIRE, cases[i][0], &error));
        assert_contains(error.cause, cases[i][1]);
        assert_string_equal(eggs_input_bindings(rig.input, EGGS_SCHEME_KEYS_1, FIRE).text, "Space");
    }
    rig_close(&rig);
}

TEST(a_bad_table_names_its_action) {
    EggsError error;
    const EggsAction twice[] = {{"jump"}, {"jump"}};
    assert_null(eggs_input_create(twice, 2, NULL, &error));
    assert_contains(error.cause, "two actions are named \"jump\"");
    const EggsAction wrong[] = {{"jump", .pad = "Space"}};
    assert_null(eggs_input_create(wrong, 1, NULL, &error));
    assert_contains(error.cause, "action \"jump\": \"Space\" is not part of a gamepad");
    assert_null(eggs_input_create(wrong, EGGS_MAX_ACTIONS + 1, NULL, &error));
    assert_int_equal(error.code, EGGS_ERROR_LIMIT);
}

TEST(keys_are_bound_by_position_and_shown_by_layout) {
    Rig rig = rig_open();
    uint32_t *layout = eggs_fake_state(rig.platform)->key_characters;
    layout[EGGS_KEY_W] = 'z';
    layout[EGGS_KEY_A] = 0x444;
    assert_string_equal(eggs_input_prompt(rig.input, EGGS_SCHEME_KEYS_1, UP).text, "Z");
    assert_string_equal(eggs_input_prompt(rig.input, EGGS_SCHEME_KEYS_1, LEFT).text, "Ф");
    assert_string_equal(eggs_input_bindings(rig.input, EGGS_SCHEME_KEYS_1, UP).text, "W");
    rig_close(&rig);
}

TEST(the_two_layouts_conflict_with_each_other) {
    Rig rig = rig_open();
    const EggsBindings *bindings = eggs_input_live_bindings(rig.input);
    EggsBindingPlace place = {EGGS_SCHEME_KEYS_1, FIRE};
    EggsBindingPlace other;
    assert_false(eggs_bindings_find_conflict(bindings, place, EGGS_KEY_SPACE, &other));
    assert_true(eggs_bindings_find_conflict(bindings, place, EGGS_KEY_UP, &other));
    assert_int_equal(other.scheme, EGGS_SCHEME_KEYS_2);
    assert_int_equal(other.action, UP);
    rig_close(&rig);
}
