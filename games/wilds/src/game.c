/* The program: its actions, its start and its report. */
#include "game.h"

static const EggsAction actions[ACTION_COUNT] = {
    [NORTH] = {"north", "Run north", "W Up", .pad = "LeftStickUp", .analog = true},
    [SOUTH] = {"south", "Run south", "S Down", .pad = "LeftStickDown", .analog = true},
    [WEST] = {"west", "Run west", "A Left", .pad = "LeftStickLeft", .analog = true},
    [EAST] = {"east", "Run east", "D Right", .pad = "LeftStickRight", .analog = true},
    [SWING] = {"sword", "Sword", "Space J", .mouse = "MouseLeft", .pad = "PadA RightTrigger"},
    [CAST] = {"fire", "Fire", "F K", .mouse = "MouseRight", .pad = "PadX LeftTrigger"},
};

void game_switch_screen(EggsApp *app, EggsScreenDesc screen) {
    screen.id = "wilds";
    eggs_input_map_world_pointer(eggs_app_input(app), NULL, NULL);
    eggs_screen_switch(app, &screen);
}

static bool begin(EggsApp *app, void *user, EggsError *error) {
    Game *game = user;
    if (!tuning_load(&game->tuning, eggs_app_content(app), error) ||
        !eggs_audio_load_cues(eggs_app_audio(app), "sounds.xml", error)) {
        return false;
    }
    (eggs_app_skips_menus(app) ? play_open : title_open)(app);
    return true;
}

static bool start(EggsApp *app, EggsError *error) {
    EggsLoadingDesc loading = eggs_loading_defaults();
    loading.title = "Waking the wilds";
    loading.user = eggs_app_user(app);
    loading.finish = begin;
    return eggs_kit_start(app, NULL, error) && eggs_loading_open(app, &loading, error);
}

static void stop(EggsApp *app) {
    Game *game = eggs_app_user(app);
    tuning_free(&game->tuning);
}

static uint64_t hash_game(EggsApp *app, uint64_t hash) {
    const Game *game = eggs_app_user(app);
    return eggs_hash_int(eggs_hash_bytes(hash, &game->score, sizeof game->score), game->attempts);
}

static void report(EggsApp *app) {
    const Game *game = eggs_app_user(app);
    eggs_app_report_number(app, "shrines", game->score.shrines);
    eggs_app_report_number(app, "kills", game->score.kills);
    eggs_app_report_number(app, "damage_taken", roundf(game->score.damage_taken));
    eggs_app_report_number(app, "min_health", roundf(game->score.min_health));
    eggs_app_report_number(app, "ambushes", game->score.ambushes);
    eggs_app_report_number(app, "flights", game->score.flights);
}

EggsAppDesc game_describe(Game *game) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "wilds";
    app.project = "wilds";
    app.summary = "Light the three shrines, with sword and fire.";
    app.forward = true;
    app.actions = actions;
    app.action_count = ACTION_COUNT;
    app.user = game;
    app.start = start;
    app.stop = stop;
    app.hash = hash_game;
    app.report = report;
    return app;
}
