#include "kit/toy.h"

#include "core/file.h"
#include "input/controls.h"
#include "kit/menus/dialog.h"
#include "ui/ui.h"

#include <stdlib.h>

static const EggsAction actions[] = {
    {"left", "Turn left", .keys_1 = "A", .keys_2 = "Left", .pad = "LeftStickLeft PadLeft"},
    {"fire", "Fire", .keys_1 = "Space", .keys_2 = "Enter", .mouse = "MouseLeft", .pad = "PadA",
     .joins = true},
};

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(ToyOptions, gore, BOOL), "ShowGore", "true", "Blood."},
    {EGGS_PROPERTY(ToyOptions, steering, CHOICE), "Steering", "scooter", "How to drive.",
     .choices = "scooter|twin_stick"},
    {EGGS_PROPERTY(ToyOptions, lives, INT), "Lives", "3", "Tries.", .low = 1, .high = 5},
};
static const EggsTable options_table = {EGGS_TABLE(ToyOptions, properties), "Options"};

void toy_answer(EggsApp *app, void *user, int answer) {
    (void)user;
    ((Toy *)eggs_app_user(app))->answer = answer;
}

static bool start(EggsApp *app, EggsError *error) {
    EggsKitDesc kit = eggs_kit_defaults();
    kit.options_table = &options_table;
    kit.options = &((Toy *)eggs_app_user(app))->options;
    return eggs_kit_start(app, &kit, error);
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    (void)state;
    EggsApp *app = eggs_screen_app(screen);
    ((Toy *)eggs_app_user(app))->ticks_played++;
    eggs_kit_pause_if_asked(app, input, toy_answer, NULL);
}

static uint64_t hash_options(EggsApp *app, uint64_t hash) {
    const Toy *toy = eggs_app_user(app);
    return eggs_hash_int(eggs_hash_int(hash, toy->options.lives), toy->ticks_played);
}

Toy *toy_open_with(EggsRunFlags flags, EggsPlatform *platform) {
    Toy *toy = EGGS_ARENA_NEW(test_arena(), Toy, 1);
    *toy = (Toy){.platform = platform, .answer = -1};
    EggsAppDesc desc = eggs_app_defaults();
    desc.name = "toy";
    desc.user = toy;
    desc.actions = actions;
    desc.action_count = EGGS_COUNT(actions);
    desc.start = start;
    desc.hash = hash_options;
    desc.screen.tick = tick;
    flags.seed_given = true;
    flags.threads = 1;
    EggsError error = {0};
    toy->app = eggs_app_create(&desc, &flags, platform, &error);
    assert_succeeds(toy->app, &error);
    return toy;
}

Toy *toy_open(void) {
    return toy_open_with(eggs_run_flags_defaults(), eggs_fake_open(1280, 720, 1));
}

void toy_close(Toy *toy) {
    assert_succeeds(toy->app->failure.code == EGGS_ERROR_NONE, &toy->app->failure);
    eggs_app_destroy(toy->app);
}

void toy_run(Toy *toy, int ticks) {
    for (int i = 0; i < ticks; i++) {
        eggs_app_poll(toy->app);
        eggs_app_tick(toy->app);
    }
}

void toy_press(Toy *toy, const char *controls) {
    char *rest = eggs_arena_copy_text(test_arena(), controls);
    while (rest) {
        EggsControl control = eggs_control_find(strsep(&rest, " "));
        assert_int_not_equal(control, EGGS_CONTROL_NONE);
        eggs_fake_tap(toy->platform, 0, control);
        toy_run(toy, 3); /* down, up, and the rest that follows a click */
    }
}

bool toy_shows(const Toy *toy, const char *screen) {
    const EggsScreen *found = eggs_screen_find(toy->app, screen);
    return found && eggs_screen_mode(found) == EGGS_SCREEN_RUNNING;
}

const char *toy_dialog_text(const Toy *toy) {
    for (int i = toy->app->screens.count - 1; i >= 0; i--) {
        const EggsScreen *screen = toy->app->screens.items[i];
        if (screen->desc.kind == EGGS_SCREEN_DIALOG) {
            const EggsBuffer *pieces = &((const EggsDialog *)screen->state)->ui->text;
            char *text = EGGS_ARENA_NEW(test_arena(), char, pieces->size + 1);
            for (size_t n = 0; n < pieces->size; n++) {
                text[n] = (char)(pieces->bytes[n] ? pieces->bytes[n] : '|');
            }
            return text;
        }
    }
    return "";
}

static const char *stored_path(const char *name) {
    return eggs_arena_format(test_arena(), "%s/toy/%s", getenv("XDG_CONFIG_HOME"), name);
}

const char *toy_stored(const char *name) {
    return eggs_file_info(stored_path(name)).exists ? test_read(stored_path(name)) : "";
}

void toy_store(const char *name, const char *text) {
    assert_true(eggs_folder_create(stored_path(""), NULL));
    assert_true(eggs_file_save_unsynced(stored_path(name), text, strlen(text), NULL));
}
