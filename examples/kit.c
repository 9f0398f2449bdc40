/* The kit's screens round a tiny game: a lobby, then Escape for pausing, settings and controls, and
 * F3 for the overlay. */
#include <eggs/eggs.h>

enum { LEFT, RIGHT, HOP };
static const EggsAction actions[] = {
    {"left", "Go left", .keys_1 = "A", .keys_2 = "Left", .pad = "LeftStickLeft PadLeft"},
    {"right", "Go right", .keys_1 = "D", .keys_2 = "Right", .pad = "LeftStickRight PadRight"},
    {"hop", "Hop", .keys_1 = "Space", .keys_2 = "Enter", .pad = "PadA", .joins = true},
};

typedef struct Options {
    bool high_hops;
} Options;

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Options, high_hops, BOOL), "HighHops", "false", "As on the moon."},
};
static const EggsTable options_table = {EGGS_TABLE(Options, properties), "Options"};

typedef struct Game {
    Options options;
    int players;
    EggsVec2 eggs[EGGS_MAX_PLAYERS];
} Game;

static void begin_play(EggsApp *app, void *user, int players) {
    ((Game *)user)->players = players;
    if (players == 0) {
        eggs_app_quit(app);
    }
}

static void end_pause(EggsApp *app, void *user, int quits) {
    (void)user;
    if (quits) {
        eggs_app_quit(app);
    }
}

static bool start(EggsApp *app, EggsError *error) {
    Game *game = eggs_app_user(app);
    EggsKitDesc kit = eggs_kit_defaults();
    kit.options_table = &options_table;
    kit.options = &game->options;
    if (!eggs_kit_start(app, &kit, error)) {
        return false;
    }
    EggsLobbyDesc lobby = eggs_lobby_defaults();
    lobby.done = begin_play;
    lobby.user = game;
    eggs_kit_open_lobby(app, &lobby);
    return eggs_audio_load_cues(eggs_app_audio(app), "sounds.xml", error);
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    (void)state;
    Game *game = eggs_app_user(eggs_screen_app(screen));
    for (int player = 0; player < game->players; player++) {
        EggsVec2 *egg = &game->eggs[player];
        egg->x += 6 * eggs_action_axis(input, player, LEFT, RIGHT);
        egg->y = eggs_approach(egg->y, 0, 6);
        if (eggs_action_pressed(input, player, HOP)) {
            egg->y = game->options.high_hops ? -400 : -120;
        }
    }
    if (eggs_menu_pressed(input, EGGS_MENU_PAUSE)) {
        eggs_kit_open_pause(eggs_screen_app(screen), end_pause, NULL);
    }
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)state;
    const Game *game = eggs_app_user(eggs_screen_app(screen));
    eggs_batch_add_rect(drawing->batch, eggs_batch_bounds(drawing->batch),
                        eggs_color(0.2f, 0.35f, 0.45f, 1));
    for (int player = 0; player < game->players; player++) {
        EggsVec2 home = {340 + 200 * (float)player, 600};
        eggs_batch_add_circle(drawing->batch, eggs_vec2_add(home, game->eggs[player]), 40, 0,
                              eggs_lobby_defaults().colors[player]);
    }
    eggs_overlay_count(eggs_screen_app(screen), "eggs", game->players);
}

int main(int argc, char **argv) {
    Game game = {0};
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-kit";
    app.project = "examples";
    app.user = &game;
    app.actions = actions;
    app.action_count = EGGS_COUNT(actions);
    app.start = start;
    app.screen.tick = tick;
    app.screen.draw = draw;
    return eggs_app_main(&app, argc, argv);
}
