/* The program: its actions, its flags, its start and its report. */
#include "screens/screens.h"

#include <string.h>

#define MAIN_SCREEN "main"
#define READING_SECONDS 4.0f /* for the note before a level */

static const EggsAction actions[ACTION_COUNT] = {
    [LEFT] = {"left", "Run left", "A Left", .pad = "LeftStickLeft", .analog = true},
    [RIGHT] = {"right", "Run right", "D Right", .pad = "LeftStickRight", .analog = true},
    [JUMP] = {"jump", "Jump", "W Up", .pad = "PadA LeftBumper"},
    [SHOOT] = {"shoot", "Shoot, or launch", .mouse = "MouseLeft", .pad = "RightTrigger"},
    [FIRE_LEGS] = {"fire_legs", "Arm Fire Legs", "Space", .pad = "LeftTrigger"},
    [FOCUS] = {"focus", "Focus", "F", .mouse = "MouseRight", .pad = "PadX RightBumper"},
    [RETRY] = {"retry", "Back to the checkpoint", "R", .pad = "PadY"},
    [AIM_LEFT] = {"aim_left", "Aim left", .pad = "RightStickLeft", .analog = true},
    [AIM_RIGHT] = {"aim_right", "Aim right", .pad = "RightStickRight", .analog = true},
    [AIM_UP] = {"aim_up", "Aim up", .pad = "RightStickUp", .analog = true},
    [AIM_DOWN] = {"aim_down", "Aim down", .pad = "RightStickDown", .analog = true},
};

static const EggsProperty flag_properties[] = {
    {EGGS_PROPERTY(Flags, level, INT), "Level", "0", "Play this level alone.", 0, 99},
    {EGGS_PROPERTY(Flags, checkpoint, INT), "Checkpoint", "0", "Start at this checkpoint.", 0, 99},
    {EGGS_PROPERTY(Flags, without, CHOICE), "Without", "none", "Withhold an ability.",
     .choices = "none|jump|gun|fire-legs|focus"},
    {EGGS_PROPERTY(Flags, scene, TEXT), "Scene", "", "Play this scene alone, as a level."},
};
static const EggsTable flag_table = {EGGS_TABLE(Flags, flag_properties)};

static void leave_screen(EggsApp *app) {
    eggs_screen_close(eggs_screen_find(app, MAIN_SCREEN));
    eggs_input_map_world_pointer(eggs_app_input(app), NULL, NULL);
}

void game_switch_screen(EggsApp *app, EggsScreenDesc screen) {
    leave_screen(app);
    screen.id = MAIN_SCREEN;
    eggs_screen_switch(app, &screen);
}

World *game_world(const EggsApp *app) {
    return play_world(eggs_screen_find(app, MAIN_SCREEN));
}

bool game_is_at_last_level(const Game *game) {
    return game->flags.level || game->level == game->tuning.levels.count - 1;
}

static bool finish_loading_level(EggsApp *app, void *user, EggsError *error) {
    (void)user;
    (void)error;
    play_open(app);
    return true;
}

void game_start_level(EggsApp *app, int level) {
    Game *game = eggs_app_user(app);
    game->level = level;
    leave_screen(app);
    EggsLoadingDesc loading = eggs_loading_defaults();
    loading.title = game->tuning.levels.items[level].name;
    loading.note = game->tuning.levels.items[level].note;
    loading.min_seconds = READING_SECONDS;
    loading.finish = finish_loading_level;
    EggsError error;
    if (!eggs_loading_open(app, &loading, &error)) {
        eggs_app_fail(app, &error);
    }
}

/* One of the game's own levels keeps its name and its music. */
static void choose_scene(Game *game, const char *scene) {
    game->trial_scene = scene;
    game->flags.level = 1;
    for (int level = 0; level < game->tuning.levels.count; level++) {
        if (strstr(scene, game->tuning.levels.items[level].scene)) {
            game->flags.level = level + 1;
        }
    }
}

static bool begin(EggsApp *app, void *user, EggsError *error) {
    Game *game = user;
    if (!tuning_load(&game->tuning, eggs_app_content(app), error) ||
        !eggs_audio_load_cues(eggs_app_audio(app), "sounds.xml", error)) {
        return false;
    }
    if (game->flags.level > game->tuning.levels.count) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "--level %d: the last is %d",
                              game->flags.level, game->tuning.levels.count);
    }
    if (game->flags.scene && game->flags.scene[0]) {
        choose_scene(game, game->flags.scene);
    }
    game->level = game->flags.level ? game->flags.level - 1 : 0;
    bool asked = game->flags.level || game->flags.checkpoint;
    (asked || eggs_app_skips_menus(app) ? play_open : title_open)(app);
    return true;
}

static bool start(EggsApp *app, EggsError *error) {
    EggsLoadingDesc loading = eggs_loading_defaults();
    loading.title = "Fitting the artefact";
    loading.user = eggs_app_user(app);
    loading.finish = begin;
    return eggs_kit_start(app, NULL, error) && eggs_loading_open(app, &loading, error);
}

static void stop(EggsApp *app) {
    tuning_free(&((Game *)eggs_app_user(app))->tuning);
}

static uint64_t hash_game(EggsApp *app, uint64_t hash) {
    const Game *game = eggs_app_user(app);
    hash = eggs_hash_bytes(hash, &game->score, sizeof game->score);
    hash = eggs_hash_int(eggs_hash_int(hash, game->flags.level), game->flags.without);
    return eggs_hash_int(eggs_hash_int(hash, game->level), game->attempts);
}

static void report(EggsApp *app) {
    const Score *score = &((const Game *)eggs_app_user(app))->score;
    eggs_app_report_number(app, "levels_won", score->levels);
    eggs_app_report_number(app, "farthest", roundf(score->farthest));
    eggs_app_report_number(app, "kills", score->kills);
    eggs_app_report_number(app, "wounds", score->wounds);
    eggs_app_report_number(app, "falls", score->falls);
    eggs_app_report_number(app, "deaths", score->deaths);
    eggs_app_report_number(app, "flights", score->flights);
    eggs_app_report_number(app, "blasts", score->blasts);
}

static bool add_types(EggsNodeTypes *types, EggsError *error) {
    return prop_add_type(types, error) && guard_add_type(types, error) &&
           hint_add_type(types, error);
}

EggsAppDesc game_describe(Game *game) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "third-degree";
    app.project = "third-degree";
    app.summary = "Cross the London of 1863 before your mind gives way.";
    app.actions = actions;
    app.action_count = ACTION_COUNT;
    app.flags_table = &flag_table;
    app.flags = &game->flags;
    app.user = game;
    app.add_types = add_types;
    app.start = start;
    app.stop = stop;
    app.hash = hash_game;
    app.report = report;
    return app;
}
