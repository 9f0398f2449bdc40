#include "kit/toy.h"

#include "audio/audio.h"
#include "kit/menus/dialog.h"
#include "ui/ui.h"

#define OPEN_SETTINGS "Escape Down Enter"

static EggsRunFlags with_picture(void) {
    EggsRunFlags flags = eggs_run_flags_defaults();
    flags.screenshot = test_path("unused.png");
    return flags;
}

TEST(settings_of_version_1_are_applied_at_the_start) {
    toy_store("settings.xml", test_read(test_source("tests/kit/stored/settings-1.xml")));
    Toy *toy = toy_open_with(with_picture(), eggs_fake_open(320, 180, 1));
    EggsDisplay display = eggs_platform_display(toy->platform);
    assert_true(display.full_screen && !display.vsync);
    eggs_platform_set_full_screen(toy->platform, false);
    assert_int_equal(eggs_platform_display(toy->platform).width, 1600);
    const EggsRenderSettings *render = eggs_renderer_settings(eggs_app_renderer(toy->app));
    assert_int_equal(render->quality, EGGS_QUALITY_HIGH);
    assert_near(render->scale, 0.5, 0);
    assert_near(toy->app->audio->volumes[EGGS_SOUND_ALL], 0.25, 0);
    assert_near(toy->app->audio->volumes[EGGS_SOUND_MUSIC], 0.0625, 0);
    toy_close(toy);
}

TEST(flags_win_over_stored_settings_until_the_player_changes_them) {
    const char *stored = test_read(test_source("tests/kit/stored/settings-1.xml"));
    toy_store("settings.xml", stored);
    EggsRunFlags flags = with_picture();
    flags.size_given = true;
    flags.quality = EGGS_QUALITY_LOW;
    Toy *toy = toy_open_with(flags, eggs_fake_open(320, 180, 1));
    assert_int_equal(eggs_platform_display(toy->platform).width, 320);
    const EggsRenderSettings *render = eggs_renderer_settings(eggs_app_renderer(toy->app));
    assert_int_equal(render->quality, EGGS_QUALITY_LOW);
    toy_press(toy, OPEN_SETTINGS " Down Down Down Down Down Down Left");
    assert_int_equal(render->quality, EGGS_QUALITY_MEDIUM);
    toy_press(toy, "Escape");
    assert_contains(toy_stored("settings.xml"), "Width=\"1600\" Height=\"900\"");
    toy_close(toy);
}

TEST(changes_take_effect_and_last_until_the_next_run) {
    Toy *toy = toy_open();
    toy_press(toy, OPEN_SETTINGS " Enter Down Right Down Right Down Right Right");
    assert_contains(toy_dialog_text(toy), "Show gore|");
    assert_contains(toy_dialog_text(toy), "Twin stick|");
    assert_int_equal(eggs_platform_display(toy->platform).width, 1280);
    toy_run(toy, 60);
    assert_int_equal(eggs_platform_display(toy->platform).width, 1600);
    toy_press(toy, "Down Down Enter");
    assert_false(eggs_platform_display(toy->platform).vsync);
    /* The window is closed with the screen still open. */
    toy_close(toy);

    toy = toy_open();
    assert_false(toy->options.gore);
    assert_int_equal(toy->options.steering, 1);
    assert_int_equal(toy->options.lives, 4);
    assert_int_equal(eggs_platform_display(toy->platform).height, 900);
    assert_false(eggs_platform_display(toy->platform).vsync);
    toy_close(toy);
}

TEST(clicks_land_at_any_size_and_density) {
    const struct {
        int width, height;
        float density;
    } windows[] = {{1280, 720, 1}, {640, 360, 2}, {500, 900, 1.5f}, {1900, 400, 3}};
    for (int i = 0; i < EGGS_COUNT(windows); i++) {
        Toy *toy =
            toy_open_with(eggs_run_flags_defaults(),
                          eggs_fake_open(windows[i].width, windows[i].height, windows[i].density));
        toy_press(toy, OPEN_SETTINGS);
        const EggsDialog *dialog = eggs_screen_state(eggs_screen_find(toy->app, "kit settings"));
        EggsRect row = eggs_ui_numbered(dialog->ui, 0)->rect;
        EggsVec2 size = {(float)windows[i].width, (float)windows[i].height};
        float scale = eggs_min(size.x / 1280, size.y / 720);
        bool before = toy->options.gore;
        for (int inside = 0; inside <= 1; inside++) {
            float y = row.y + (inside ? 2.0f : -2.0f);
            eggs_fake_move_pointer(toy->platform, size.x / 2 + (row.x + 2 - 640) * scale,
                                   size.y / 2 + (y - 360) * scale);
            toy_press(toy, "MouseLeft");
            assert_int_equal(toy->options.gore != before, inside);
        }
        toy_close(toy);
    }
}

TEST(the_player_is_told_of_each_damaged_file_and_none_is_lost) {
    toy_store("settings.xml", "<Settings Volume=");
    toy_store("options.xml", "<Options Version='9'/>");
    Toy *toy = toy_open();
    toy_run(toy, 5);
    assert_contains(toy_dialog_text(toy), "Your options could not be read");
    toy_press(toy, "Enter");
    assert_contains(toy_dialog_text(toy), "settings.xml.damaged-1");
    assert_int_equal(toy->ticks_played, 0);
    toy_press(toy, "Enter " OPEN_SETTINGS " Enter Escape");
    assert_contains(toy_dialog_text(toy), "Your options could not be saved");
    assert_string_equal(toy_stored("settings.xml.damaged-1"), "<Settings Volume=");
    assert_string_equal(toy_stored("options.xml"), "<Options Version='9'/>");
    toy_close(toy);
}

TEST(a_bot_is_not_held_up_by_a_damaged_file) {
    toy_store("settings.xml", "<");
    EggsRunFlags flags = eggs_run_flags_defaults();
    flags.bot = true;
    Toy *toy = toy_open_with(flags, eggs_fake_open(1280, 720, 1));
    toy_run(toy, 5);
    assert_int_equal(toy->ticks_played, 5);
    toy_close(toy);
}

TEST(random_use_of_the_menus_replays_on_another_machine) {
    const char *const controls[] = {"Up",     "Down",   "Down", "Down",     "Left",      "Right",
                                    "Enter",  "Enter",  "Tab",  "PadA",     "MouseLeft", "J",
                                    "Escape", "Delete", "F11",  "WheelDown"};
    for (uint64_t seed = 0; seed < 4; seed++) {
        EggsRunFlags flags = eggs_run_flags_defaults();
        flags.record = test_path("run.replay");
        Toy *toy = toy_open_with(flags, eggs_fake_open(777, 555, 2));
        EggsRandom random = eggs_random_seed(seed, 0);
        toy_press(toy, seed % 2 ? OPEN_SETTINGS : "Escape Down Down Enter");
        for (int step = 0; step < 200; step++) {
            float x = eggs_random_float(&random, 200, 600);
            float y = eggs_random_float(&random, 100, 450);
            if (step % 8 == 0) {
                eggs_fake_move_pointer(toy->platform, x, y);
            }
            toy_press(toy, controls[eggs_random_int(&random, 0, EGGS_COUNT(controls) - 1)]);
            eggs_app_draw(toy->app, 1, 0);
        }
        uint64_t hash = eggs_app_hash(toy->app);
        toy_close(toy);

        const char *stored = toy_stored("options.xml");
        flags = eggs_run_flags_defaults();
        flags.replay = test_path("run.replay");
        flags.headless = true;
        toy = toy_open_with(flags, NULL);
        toy_run(toy, 1000);
        assert_int_equal(eggs_app_hash(toy->app), hash);
        toy_close(toy);
        assert_string_equal(toy_stored("options.xml"), stored);
    }
}
