#include "kit/toy.h"

#define OPEN_CONTROLS "Escape Down Down Enter"

static void assert_bound(const Toy *toy, EggsScheme scheme, int action, const char *controls) {
    assert_string_equal(eggs_input_bindings(toy->app->input, scheme, action).text, controls);
}

TEST(bindings_of_version_1_load_and_unknown_ones_survive_saving) {
    toy_store("bindings.xml", test_read(test_source("tests/kit/stored/bindings-1.xml")));
    Toy *toy = toy_open();
    assert_bound(toy, EGGS_SCHEME_KEYS_1, TOY_FIRE, "LeftShift MouseRight");
    assert_bound(toy, EGGS_SCHEME_KEYS_2, TOY_LEFT, "");
    assert_bound(toy, EGGS_SCHEME_PAD, TOY_FIRE, "RightTrigger");
    toy_press(toy, OPEN_CONTROLS " Tab Tab Tab Tab Tab Tab Enter Left Enter");
    assert_bound(toy, EGGS_SCHEME_KEYS_1, TOY_FIRE, "Space");
    assert_null(strstr(toy_stored("bindings.xml"), "LeftShift"));
    assert_contains(toy_stored("bindings.xml"), "teleport");
    assert_contains(toy_stored("bindings.xml"), "RightTrigger");
    toy_close(toy);
}

TEST(a_key_that_steers_menus_can_be_bound_and_its_conflict_shows) {
    Toy *toy = toy_open();
    toy_press(toy, OPEN_CONTROLS " Down Enter");
    assert_contains(toy_dialog_text(toy), "Press a key for “Turn left”");
    toy_press(toy, "F3 PadY Enter");
    assert_contains(toy_dialog_text(toy), "Enter is both “Turn left” and Keyboard 2’s “Fire”");
    toy_press(toy, "Enter J");
    assert_contains(toy_dialog_text(toy), "not saved yet");
    assert_bound(toy, EGGS_SCHEME_KEYS_1, TOY_LEFT, "A");
    toy_press(toy, "Escape Enter");
    assert_true(toy_shows(toy, "kit pause"));
    toy_close(toy);
    toy = toy_open();
    assert_bound(toy, EGGS_SCHEME_KEYS_1, TOY_LEFT, "J");
    toy_close(toy);
}

TEST(leaving_reminds_of_unsaved_changes_which_can_be_discarded) {
    Toy *toy = toy_open();
    toy_press(toy, OPEN_CONTROLS " Down Delete Escape");
    assert_contains(toy_dialog_text(toy), "Save your new controls?");
    toy_press(toy, "Escape");
    assert_contains(toy_dialog_text(toy), "Defaults");
    toy_press(toy, "Escape Right Enter");
    assert_true(toy_shows(toy, "kit pause"));
    assert_bound(toy, EGGS_SCHEME_KEYS_1, TOY_LEFT, "A");
    assert_string_equal(toy_stored("bindings.xml"), "");
    toy_close(toy);
}

TEST(waiting_for_a_key_ends_with_escape_or_with_time) {
    Toy *toy = toy_open();
    toy_press(toy, OPEN_CONTROLS " Down Enter Escape");
    assert_contains(toy_dialog_text(toy), "Choose a control");
    toy_press(toy, "Enter");
    toy_run(toy, 6 * EGGS_TICKS_PER_SECOND);
    assert_contains(toy_dialog_text(toy), "Choose a control");
    toy_close(toy);
}

TEST(a_pad_alone_can_rebind_itself_even_to_b) {
    Toy *toy = toy_open();
    eggs_fake_add_pad(toy->platform, 0, 1);
    toy_press(toy, "PadStart PadDown PadDown PadA PadLeft PadDown PadA PadB PadB PadA");
    assert_bound(toy, EGGS_SCHEME_PAD, TOY_LEFT, "PadB PadLeft");
    toy_close(toy);
}

TEST(a_stored_binding_that_makes_no_sense_is_mentioned_and_skipped) {
    toy_store("bindings.xml", "<Bindings><Binding Action='fire' Controls='Spcae'/>"
                              "<Binding Action='left' Controls='J'/></Bindings>");
    Toy *toy = toy_open();
    assert_contains(toy_dialog_text(toy), "did you mean Space?");
    assert_bound(toy, EGGS_SCHEME_KEYS_1, TOY_FIRE, "Space");
    assert_bound(toy, EGGS_SCHEME_KEYS_1, TOY_LEFT, "J");
    toy_close(toy);
}
