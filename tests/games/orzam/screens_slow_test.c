/* The way through the menus, and what is stored. */
#include "games/orzam/session.h"

#include "core/file.h"

#include <stdlib.h>

static void join_and_start(Session *session) {
    assert_true(session_shows(session, "kit lobby"));
    session_press(session, "Space");
    session_run(session, 40);
    session_press(session, "Space");
}

static void dismiss(Session *session, const char *screen) {
    assert_true(session_shows(session, screen));
    session_run(session, 100);
    session_press(session, "Enter");
}

static void reach_lift(Session *session) {
    session_move(session, 0, session->world->lab.exit);
    session_run(session, 1);
}

TEST(the_campaign_retries_in_a_new_layout_saves_its_progress_and_ends) {
    Session *session = session_open((Setup){0}, 1);
    session_press(session, "Enter Down Down Enter");
    join_and_start(session);
    dismiss(session, "briefing");
    reach_lift(session);
    dismiss(session, "result");
    dismiss(session, "briefing");
    uint64_t layout = eggs_hash_bytes(0, &session->world->lab.exit, sizeof(EggsVec2));
    player_hurt(session->world, 0, 1000, eggs_vec2(0, 1));
    session_run(session, 1);
    dismiss(session, "result");
    assert_int_equal(session->game.level, 2);
    assert_int_not_equal(eggs_hash_bytes(0, &session->world->lab.exit, sizeof(EggsVec2)), layout);
    session_close(session);

    session = session_open((Setup){0}, 2);
    session_press(session, "Enter");
    join_and_start(session);
    assert_int_equal(session->game.setup.difficulty, HARD);
    for (int level = 2; level <= 3; level++) {
        assert_int_equal(session->game.level, level);
        dismiss(session, "briefing");
        reach_lift(session);
        dismiss(session, "result");
    }
    dismiss(session, "result"); /* its second page is the ending */
    assert_true(session_shows(session, "title"));
    assert_int_equal(session->app->outcome, EGGS_WON);
    assert_int_equal(session->game.progress.level, 1);
    session_close(session);
}

TEST(a_press_that_ends_the_briefing_or_the_pause_fires_no_shot) {
    Session *session = session_open((Setup){0}, 1);
    session_press(session, "Enter Enter");
    join_and_start(session);
    session_run(session, 100);
    session_hold(session, "Space", true);
    session_run(session, 15);
    session_hold(session, "Space", false);
    session_run(session, 2);
    assert_false(session_shows(session, "briefing"));
    session_press(session, "Escape");
    session_hold(session, "Space", true);
    session_run(session, 15);
    assert_false(session_shows(session, "pause"));
    assert_int_equal(session->game.score.shots, 0);
    session_hold(session, "Space", false);
    session_run(session, 2);
    session_hold(session, "Space", true);
    session_run(session, 2);
    assert_int_equal(session->game.score.shots, 1);
    session_close(session);
}

TEST(a_horde_from_the_menu_rises_in_waves_to_its_size) {
    Session *session = session_open((Setup){0}, 1);
    session_press(session, "Down Enter Enter Enter");
    join_and_start(session);
    World *world = session->world;
    const int sizes[] = {18, 37, 75, 150, 300};
    for (int wave = 0; wave < EGGS_COUNT(sizes); wave++) {
        session_run(session, 20);
        assert_int_equal(world->bear_count, sizes[wave]);
        while (world->bear_count > 0) {
            bear_hurt(world, 0, 1e6f, 0);
        }
        session_run(session, 60);
        float rate = world->tuning->horde.reinforcements * world->difficulty->bears;
        assert_near(world->bear_count, rate * (float)(wave + 1) / 5, 1.1);
        world->arena.seconds = 0.1f;
    }
    session_run(session, 10);
    assert_int_equal(session->app->outcome, EGGS_WON);
    session_close(session);
}

static void store(const char *variable, const char *name) {
    const char *folder = eggs_arena_format(test_arena(), "%s/orzam", getenv(variable));
    const char *text = test_read(
        test_source(eggs_arena_format(test_arena(), "tests/games/orzam/stored/%s_1.xml", name)));
    assert_true(eggs_folder_create(folder, NULL));
    assert_true(eggs_file_save(eggs_arena_format(test_arena(), "%s/%s.xml", folder, name), text,
                               strlen(text), NULL));
}

TEST(stored_files_of_version_1_open_whole) {
    store("XDG_DATA_HOME", "progress");
    store("XDG_CONFIG_HOME", "options");
    Session *session = session_open((Setup){0}, 1);
    assert_int_equal(session->game.progress.level, 2);
    assert_int_equal(session->game.progress.difficulty, HARD);
    assert_false(session->game.options.gore);
    assert_int_equal(session->game.options.controls[0], CONTROLS_TWIN_STICK);
    assert_int_equal(session->game.options.controls[1], CONTROLS_MOUSE);
    session_close(session);
}
