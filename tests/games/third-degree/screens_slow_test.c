/* The way through the menus, with keys on a fake platform. */
#include "games/third-degree/trial.h"

#include "app/app.h"
#include "platform/fake.h"

static void run(EggsApp *app, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        eggs_app_poll(app);
        eggs_app_tick(app);
    }
    assert_string_equal(app->failure.cause, "");
}

static void press(EggsApp *app, EggsControl key, int times) {
    for (int i = 0; i < times; i++) {
        eggs_fake_tap(app->platform, 0, key);
        run(app, 3);
    }
}

static void choose(EggsApp *app, int row) {
    press(app, EGGS_KEY_DOWN, row);
    press(app, EGGS_KEY_ENTER, 1);
}

static void wait_for_loading(EggsApp *app) {
    assert_non_null(eggs_screen_find(app, "loading"));
    while (eggs_screen_find(app, "loading")) {
        run(app, 1);
    }
    run(app, 2);
}

static EggsApp *open_title(Game *game) {
    EggsApp *app = trial_open_app(game, 1, false);
    wait_for_loading(app);
    assert_null(game_world(app));
    return app;
}

static void step_into_exit(EggsApp *app) {
    World *world = game_world(app);
    EggsActor exit = eggs_actor_find(world->stage, world->level, "play/exit_1/trigger");
    eggs_rigid_place(world->rigid, world->hero.person.body, eggs_actor_position(world->stage, exit),
                     eggs_quat_identity());
    run(app, 150);
    assert_non_null(eggs_screen_find(app, "result"));
}

TEST(a_new_game_tells_the_story_and_goes_through_both_levels_to_the_title) {
    Game game = {0};
    EggsApp *app = open_title(&game);
    choose(app, 0);
    assert_null(eggs_screen_find(app, "loading"));
    for (int level = 0; level < 2; level++) {
        choose(app, 0);
        wait_for_loading(app);
        assert_int_equal(game.level, level);
        assert_int_equal(app->outcome, EGGS_UNFINISHED);
        step_into_exit(app);
    }
    assert_int_equal(app->outcome, EGGS_WON);
    choose(app, 0);
    assert_null(game_world(app));
    assert_false(eggs_app_is_over(app));
    eggs_app_destroy(app);
}

TEST(a_level_can_be_loaded_paused_lost_and_tried_again) {
    Game game = {0};
    EggsApp *app = open_title(&game);
    choose(app, 1);
    choose(app, 1);
    wait_for_loading(app);
    assert_int_equal(game.level, 1);

    press(app, EGGS_KEY_ESCAPE, 1);
    float bar = game_world(app)->bar;
    run(app, 60);
    assert_near(game_world(app)->bar, bar, 0);
    choose(app, 0);
    assert_true(game_world(app)->bar > bar);

    game_world(app)->lives = 1;
    game_world(app)->bar = 1;
    run(app, 150);
    assert_int_equal(app->outcome, EGGS_LOST);
    choose(app, 0);
    wait_for_loading(app);
    assert_int_equal(game.level, 1);
    assert_int_equal(game_world(app)->lives, 3);
    eggs_app_destroy(app);
}

TEST(the_title_opens_the_settings_and_quits) {
    Game game = {0};
    EggsApp *app = open_title(&game);
    choose(app, 2);
    assert_non_null(eggs_screen_find(app, "kit settings"));
    press(app, EGGS_KEY_ESCAPE, 1);
    choose(app, 2);
    assert_true(eggs_app_is_over(app));
    eggs_app_destroy(app);
}
