#include "balloons.h"

static bool open_screen(EggsScreen *screen, void *state, EggsError *error) {
    (void)error;
    EggsApp *app = eggs_screen_app(screen);
    EggsRandom random = eggs_random_seed(eggs_app_seed(app), (uint64_t)eggs_app_ticks(app));
    game_start(state, eggs_app_user(app), eggs_app_audio(app), random);
    return true;
}

static void after_pause(EggsApp *app, void *user, int quits) {
    (void)user;
    if (quits) {
        open_title(app);
    }
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    EggsApp *app = eggs_screen_app(screen);
    Game *game = state;
    game_tick(game, input);
    ((Assets *)eggs_app_user(app))->latest_score = game->score;

    if (game->outcome != EGGS_UNFINISHED) {
        eggs_sound_play(game->audio, game->outcome == EGGS_WON ? "win" : "lose");
        eggs_app_finish(app, game->outcome);
        if (!eggs_app_skips_menus(app)) {
            open_scores(app, game->outcome == EGGS_WON ? "Clear skies!" : "Game over", game->score);
        }
    } else {
        eggs_kit_pause_if_asked(app, input, after_pause, NULL);
    }
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    const Game *game = state;
    float behind = (1 - drawing->alpha) * EGGS_TICK_SECONDS;
    draw_scenery(drawing->batch, game->assets, game->age - behind);
    draw_game(drawing->batch, game, behind, eggs_screen_mode(screen) == EGGS_SCREEN_RUNNING);
}

static void bot(EggsScreen *screen, void *state, EggsInputFrame *input) {
    (void)screen;
    bot_play(state, input);
}

static uint64_t hash(EggsScreen *screen, void *state, uint64_t so_far) {
    (void)screen;
    return game_hash(state, so_far);
}

void open_play(EggsApp *app) {
    EggsScreenDesc screen = eggs_screen_defaults();
    screen.hides_cursor = true;
    screen.state_size = sizeof(Game);
    screen.open = open_screen;
    screen.tick = tick;
    screen.draw = draw;
    screen.bot = bot;
    screen.hash = hash;
    switch_screen(app, screen);
}
