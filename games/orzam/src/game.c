/* The program: its actions, its flags and the order of its levels. */
#include "game.h"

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
};

static const EggsProperty flag_properties[] = {
    {EGGS_PROPERTY(Flags, players, INT), "Players", "1", "from 1 to 4, on a split screen", 1,
     EGGS_MAX_PLAYERS},
    {EGGS_PROPERTY(Flags, difficulty, CHOICE), "Difficulty", "normal", "normal by default",
     .choices = "easy|normal|hard"},
    {EGGS_PROPERTY(Flags, level, INT), "Level", "0", "play that level alone, from 1 to 3", 0, 3},
};
static const EggsTable flags_table = {EGGS_TABLE(Flags, flag_properties)};

static int first_level(const Game *game) {
    return game->flags.level ? game->flags.level : 1;
}

static bool start(EggsApp *app, EggsError *error) {
    Game *game = eggs_app_user(app);
    game->level = first_level(game);
    eggs_input_set_players(eggs_app_input(app), game->flags.players);
    return tuning_load(&game->tuning, eggs_app_content(app), eggs_app_log(app), error) &&
           eggs_audio_load_cues(eggs_app_audio(app), "sounds.xml", error) &&
           eggs_kit_start(app, NULL, error) && play_screen_open(app, error);
}

static void stop(EggsApp *app) {
    Game *game = eggs_app_user(app);
    tuning_free(&game->tuning);
}

static uint64_t hash_game(EggsApp *app, uint64_t hash) {
    const Game *game = eggs_app_user(app);
    hash = eggs_hash_bytes(hash, &game->flags, sizeof game->flags);
    hash = eggs_hash_bytes(hash, &game->score, sizeof game->score);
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
}

void game_end_level(EggsApp *app, EggsOutcome outcome) {
    Game *game = eggs_app_user(app);
    bool last = game->flags.level || game->level >= game->tuning.levels.count;
    bool goes_on = outcome == EGGS_WON && !last;
    if (goes_on) {
        game->level++;
    } else {
        eggs_app_finish(app, outcome);
    }
    if (outcome == EGGS_WON && last && !eggs_app_skips_menus(app)) {
        game->level = first_level(game);
    }
    EggsError error;
    if (!eggs_app_skips_menus(app)) {
        dialog_open_result(app, outcome, last);
    } else if (goes_on && !play_screen_open(app, &error)) {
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
