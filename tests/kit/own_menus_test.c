#include "kit/toy.h"

TEST(leaving_the_window_pauses_unless_the_run_skips_its_menus) {
    Toy *toy = toy_open();
    const EggsInputFrame left = {.focus_lost = 1};
    eggs_kit_pause_if_asked(toy->app, &(EggsInputFrame){0}, NULL, NULL);
    toy->app->skips_menus = true;
    eggs_kit_pause_if_asked(toy->app, &left, NULL, NULL);
    assert_false(toy_shows(toy, "kit pause"));
    toy->app->skips_menus = false;
    eggs_kit_pause_if_asked(toy->app, &left, NULL, NULL);
    assert_true(toy_shows(toy, "kit pause"));
    toy_close(toy);
}

static void tick_menu(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    EggsUi *ui = eggs_kit_begin_menu(screen, input, NULL);
    *(int *)state += eggs_ui_button(ui, "One") ? 1 : 0;
    *(int *)state += eggs_ui_button(ui, "Ten") ? 10 : 0;
    eggs_kit_end_menu(screen);
}

TEST(a_games_own_menu_keeps_its_focus_from_tick_to_tick) {
    Toy *toy = toy_open();
    EggsScreenDesc desc = eggs_screen_defaults();
    desc.id = "title";
    desc.state_size = sizeof(int);
    desc.tick = tick_menu;
    const int *total = eggs_screen_state(eggs_screen_switch(toy->app, &desc));
    toy_run(toy, 1);
    toy_press(toy, "Enter Down Enter Enter");
    assert_int_equal(*total, 21);
    toy_close(toy);
}
