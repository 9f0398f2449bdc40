/* Describes the game to the engine, which gives it a window, the loop, replays and its flags. */
#include "game.h"

static const EggsAction actions[] = {
    [LEFT] = {"left", "Go left", "A", "Left", .pad = "LeftStickLeft", .analog = true},
    [RIGHT] = {"right", "Go right", "D", "Right", .pad = "LeftStickRight", .analog = true},
    [UP] = {"up", "Go up", "W", "Up", .pad = "LeftStickUp", .analog = true},
    [DOWN] = {"down", "Go down", "S", "Down", .pad = "LeftStickDown", .analog = true},
    [FIRE] = {"fire", "Fire", "Space", "RightCtrl Enter", .pad = "PadA RightTrigger",
              .joins = true},
};

/* The game's own flags. BACON's Play passes --scene. */
static const EggsProperty flags[] = {
    {EGGS_PROPERTY(Game, players, INT), "Players", "0", "how many play; 0 asks in the lobby",
     .low = 0, .high = EGGS_MAX_PLAYERS},
    {EGGS_PROPERTY(Game, scene, TEXT), "Scene", "", "try out this scene or tile"},
};
static const EggsTable flags_table = {EGGS_TABLE(Game, flags)};

static bool start(EggsApp *app, EggsError *error) {
    return eggs_kit_start(app, NULL, error) &&
           eggs_audio_load_cues(eggs_app_audio(app), "sounds.xml", error);
}

int main(int argc, char **argv) {
    Game game = {0};
    EggsAppDesc app = eggs_app_defaults();
    app.name = "@NAME@";
    app.summary = "Find the golden egg before the slimes find you.";
    app.project = app.name;
    app.actions = actions;
    app.action_count = EGGS_COUNT(actions);
    app.flags_table = &flags_table;
    app.flags = &game;
    app.user = &game;
    app.add_types = egg_add_type;
    app.start = start;
    app.screen = play_screen();
    return eggs_app_main(&app, argc, argv);
}
