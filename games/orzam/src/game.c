/* The program: its actions, flags and stored files, and the order of its screens. */
#include "game.h"

#include "screens/screens.h"

#define DIFFICULTIES "easy|normal|hard"
#define CONTROLS "scooter|twin-stick|mouse"
#define CONTROLS_HELP "Scooter turns and drives. The others go where you push, and aim apart."

static const EggsAction actions[ACTION_COUNT] = {
    [FORWARD] = {"Forward", .keys_1 = "W", .keys_2 = "Up", .pad = "LeftStickUp LeftTrigger",
                 .analog = true},
    [BACKWARD] = {"Backward", .keys_1 = "S", .keys_2 = "Down", .pad = "LeftStickDown",
                  .analog = true},
    [LEFT] = {"Left", "Turn left", "A", "Left", .pad = "LeftStickLeft", .analog = true},
    [RIGHT] = {"Right", "Turn right", "D", "Right", .pad = "LeftStickRight", .analog = true},
    [FIRE] = {"Fire", .keys_1 = "Space", .keys_2 = "RightCtrl Enter", .mouse = "MouseLeft",
              .pad = "RightTrigger PadA", .joins = true},
    [RELOAD] = {"Reload", .keys_1 = "R", .keys_2 = "RightShift", .pad = "PadX"},
    [TAKE] = {"Take", "Swap weapon", "E", "Period", .pad = "PadB"},
    [SWITCH] = {"Switch", "Other weapon", "Q", "Slash", "MouseRight", "PadY"},
    [AIM_UP] = {"AimUp", "Aim up", "I", "Keypad8", .pad = "RightStickUp", .analog = true},
    [AIM_DOWN] = {"AimDown", "Aim down", "K", "Keypad5", .pad = "RightStickDown", .analog = true},
    [AIM_LEFT] = {"AimLeft", "Aim left", "J", "Keypad4", .pad = "RightStickLeft", .analog = true},
    [AIM_RIGHT] = {"AimRight", "Aim right", "L", "Keypad6", .pad = "RightStickRight",
                   .analog = true},
};

static const EggsProperty flag_properties[] = {
    {EGGS_PROPERTY(Flags, setup.players, INT), "Players", "1", "from 1 to 4, on a split screen", 1,
     EGGS_MAX_PLAYERS},
    {EGGS_PROPERTY(Flags, setup.difficulty, CHOICE), "Difficulty", "normal", "normal by default",
     .choices = DIFFICULTIES},
    {EGGS_PROPERTY(Flags, setup.level, INT), "Level", "0", "play that level alone, from 1 to 3", 0,
     3},
    {EGGS_PROPERTY(Flags, setup.horde, INT), "Horde", "0",
     "face that many bears at once, up to 50000", 0, MOST_HORDE},
    {EGGS_PROPERTY(Flags, scene, TEXT), "Scene", "", "try out a tileset, a tile or a prop"},
};
static const EggsTable flags_table = {EGGS_TABLE(Flags, flag_properties)};

static const EggsProperty option_properties[] = {
    {EGGS_PROPERTY(Options, gore, BOOL), "Gore", "true",
     "Without it, everyone is full of stuffing."},
    {EGGS_PROPERTY(Options, shake, BOOL), "ScreenShake", "true", "Shots and bites shake the view."},
    {EGGS_PROPERTY(Options, controls[0], CHOICE), "RedControls", "scooter", CONTROLS_HELP,
     .choices = CONTROLS},
    {EGGS_PROPERTY(Options, controls[1], CHOICE), "BlueControls", "scooter", CONTROLS_HELP,
     .choices = CONTROLS},
    {EGGS_PROPERTY(Options, controls[2], CHOICE), "GreenControls", "scooter", CONTROLS_HELP,
     .choices = CONTROLS},
    {EGGS_PROPERTY(Options, controls[3], CHOICE), "YellowControls", "scooter", CONTROLS_HELP,
     .choices = CONTROLS},
};
static const EggsTable options_table = {EGGS_TABLE(Options, option_properties), "Options"};

static const EggsProperty progress_properties[] = {
    {EGGS_PROPERTY(Progress, level, INT), "Level", "1", "The next to play.", 1, 100},
    {EGGS_PROPERTY(Progress, difficulty, CHOICE), "Difficulty", "normal", "Of that campaign.",
     .choices = DIFFICULTIES},
};
static const EggsTable progress_table = {EGGS_TABLE(Progress, progress_properties), "Progress"};

static bool open_first_screen(EggsApp *app, void *user, EggsError *error) {
    (void)user;
    Game *game = eggs_app_user(app);
    if (game->direct) {
        eggs_input_set_players(eggs_app_input(app), game->setup.players);
        return play_open(app, error);
    }
    eggs_kit_load(app, EGGS_STORAGE_SAVES, "progress", &progress_table, &game->progress);
    return title_open(app, error);
}

static bool start(EggsApp *app, EggsError *error) {
    Game *game = eggs_app_user(app);
    EggsKitDesc kit = eggs_kit_defaults();
    kit.options_table = &options_table;
    kit.options = &game->options;
    if (!tuning_load(&game->tuning, eggs_app_content(app), error) ||
        !eggs_audio_load_cues(eggs_app_audio(app), "sounds.xml", error) ||
        !eggs_kit_start(app, &kit, error)) {
        return false;
    }
    game->setup = game->flags.setup;
    game->direct = eggs_app_has_own_flags(app) || eggs_app_skips_menus(app);
    game->level = game->setup.level ? game->setup.level : 1;
    if (game->level > game->tuning.levels.count) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, TUNING_FILE, 0, "there is no level %d",
                              game->level);
    }
    EggsLoadingDesc loading = eggs_loading_defaults();
    loading.title = "Waking the bears";

    loading.finish = open_first_screen;
    return game->direct ? open_first_screen(app, NULL, error)
                        : eggs_loading_open(app, &loading, error);
}

static void stop(EggsApp *app) {
    Game *game = eggs_app_user(app);
    tuning_free(&game->tuning);
}

static uint64_t hash_game(EggsApp *app, uint64_t hash) {
    const Game *game = eggs_app_user(app);
    hash = eggs_hash_bytes(hash, &game->setup, sizeof game->setup);
    hash = eggs_hash_bytes(hash, &game->progress, sizeof game->progress);
    hash = eggs_hash_bytes(hash, &game->score, sizeof game->score);
    hash = eggs_record_hash(hash, &options_table, &game->options);
    return eggs_hash_int(eggs_hash_int(hash, game->level), game->attempts);
}

static void report(EggsApp *app) {
    const Game *game = eggs_app_user(app);
    eggs_app_report_number(app, "kills", game->score.kills);
    eggs_app_report_number(app, "damage_taken", roundf(game->score.damage_taken));
    eggs_app_report_number(app, "peak_enemies", game->score.peak_enemies);
    eggs_app_report_number(app, "shots", game->score.shots);
    eggs_app_report_number(app, "level", game->level);
    eggs_app_report_number(app, "tiles", game->tiles);
    eggs_app_report_number(app, "players", game->setup.players);
}

void game_play(EggsApp *app) {
    const Game *game = eggs_app_user(app);
    EggsError error;
    title_close(app);
    if (!play_open(app, &error)) {
        eggs_app_fail(app, &error);
    } else if (!eggs_app_skips_menus(app) && !game->setup.horde) {
        briefing_open(app);
    }
}

void game_end_level(EggsApp *app, EggsOutcome outcome) {
    Game *game = eggs_app_user(app);
    bool campaign = !game->setup.level && !game->setup.horde;
    bool goes_on = campaign && outcome == EGGS_WON && game->level < game->tuning.levels.count;
    if (goes_on) {
        game->level++;
    } else {
        eggs_app_finish(app, outcome);
    }
    if (!eggs_app_skips_menus(app)) {
        result_open(app, outcome, campaign && outcome == EGGS_WON && !goes_on);
    } else if (goes_on) {
        game_play(app);
    }
    if (campaign && outcome == EGGS_WON && !game->direct) {
        game->progress = (Progress){goes_on ? game->level : 1, game->setup.difficulty};
        eggs_kit_save(app, EGGS_STORAGE_SAVES, "progress", &progress_table, &game->progress);
    }
}

void game_leave(EggsApp *app) {
    const Game *game = eggs_app_user(app);
    EggsError error;
    if (game->direct) {
        eggs_app_quit(app);
        return;
    }
    play_close(app);
    if (!title_open(app, &error)) {
        eggs_app_fail(app, &error);
    }
}

EggsAppDesc game_describe(Game *game) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "orzam";
    app.project = "orzam";
    app.summary = "Oblivious Rampaging Zombies And Monkeys: ride a scooter out of the laboratory.";
    app.actions = actions;
    app.action_count = ACTION_COUNT;
    app.flags_table = &flags_table;
    app.flags = &game->flags;
    app.user = game;
    app.start = start;
    app.stop = stop;
    app.hash = hash_game;
    app.report = report;
    return app;
}
