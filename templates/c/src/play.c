/* A round: joining, winning and losing. */
#include "game.h"

enum { EGG_POINTS = 25 };

void play_burst(Play *play, EggsVec2 position, EggsColor color) {
    EggsEffects *effects = eggs_stage_effects(play->stage);
    EggsEmission burst = eggs_emission_defaults();
    burst.effect = eggs_effects_load(effects, "burst.effect.xml", NULL, NULL);
    burst.position = eggs_vec3_from_plane(position, 0.5f);
    burst.color = color;
    eggs_effects_emit(effects, &burst);
}

static void take_egg(void *user, const EggsEvent *event) {
    Play *play = user;
    const Egg *egg = event->data;
    play->score += EGG_POINTS;
    play->won = play->won || egg->wins;
    for (int player = 0; player < play->hero_count; player++) {
        eggs_health_heal(&play->heroes[player].health, egg->heals);
    }
    eggs_sound_play(eggs_app_audio(play->app), "egg");
}

static void add_heroes(EggsApp *app, void *user, int players) {
    ((Game *)eggs_app_user(app))->players = players;
    if (players == 0) {
        eggs_app_quit(app);
    }
    EggsError error;
    for (int player = 0; player < players; player++) {
        if (!hero_add(user, &error)) {
            eggs_app_fail(app, &error);
        }
    }
}

static void find_players(Play *play, const Game *game) {
    EggsLobbyDesc lobby = eggs_lobby_defaults();
    lobby.players = game->scene[0] && game->players == 0 ? 1 : game->players;
    lobby.done = add_heroes;
    lobby.user = play;
    if (game->gardens == 1) {
        eggs_kit_open_lobby(play->app, &lobby);
    } else {
        add_heroes(play->app, play, game->players);
    }
}

static bool open_play(EggsScreen *screen, void *state, EggsError *error) {
    Play *play = state;
    play->app = eggs_screen_app(screen);
    play->stage = eggs_screen_stage(screen);
    Game *game = eggs_app_user(play->app);
    game->gardens++;
    play->random = eggs_random_seed(eggs_app_seed(play->app), (uint64_t)game->gardens);
    play->round = game->wins + 1;
    play->camera = eggs_group_rig_defaults();
    play->shake = eggs_shake_defaults();
    if (!garden_make(play, game->scene, error) || !slimes_make(play, error)) {
        return false;
    }
    eggs_events_subscribe(eggs_stage_events(play->stage), EGG_TAKEN, take_egg, play);
    find_players(play, game);
    return true;
}

/* The stage, with its tiles and its horde, goes with the screen. */
static void close_play(EggsScreen *screen, void *state) {
    (void)screen;
    garden_free(state);
}

static void quit_if_asked(EggsApp *app, void *user, int quits) {
    (void)user;
    if (quits) {
        eggs_app_quit(app);
    }
}

static void quit_or_play_again(EggsApp *app, void *user, int quits) {
    (void)user;
    EggsScreenDesc next = play_screen();
    if (quits) {
        eggs_app_quit(app);
    } else {
        eggs_screen_switch(app, &next);
    }
}

static void finish(const Play *play) {
    Game *game = eggs_app_user(play->app);
    game->wins = play->won ? game->wins + 1 : 0;
    eggs_app_finish(play->app, play->won ? EGGS_WON : EGGS_LOST);
    eggs_sound_play(eggs_app_audio(play->app), play->won ? "won" : "lost");
    if (!eggs_app_skips_menus(play->app)) {
        eggs_kit_ask(play->app, play->won ? "You found the golden egg!" : "The slimes got you.",
                     "Quit", play->won ? "Next garden" : "Start again", quit_or_play_again, NULL);
    }
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    (void)screen;
    Play *play = state;
    EggsVec2 living[EGGS_MAX_PLAYERS];
    int count = 0;
    for (int player = 0; player < play->hero_count; player++) {
        if (play->heroes[player].health.amount > 0) {
            hero_tick(play, player, input);
            living[count++] = play->heroes[player].position;
        }
    }
    if (play->won || count == 0) {
        finish(play);
        return;
    }
    if (play->tiles) {
        eggs_tiles_follow(play->tiles, living, count);
    }
    slimes_tick(play, living, count);
    eggs_kit_pause_if_asked(play->app, input, quit_if_asked, NULL);
}

/* A replay checks this after each tick. The stage hashes its own actors and bodies. */
static uint64_t hash(EggsScreen *screen, void *state, uint64_t so_far) {
    (void)screen;
    const Play *play = state;
    so_far = eggs_hash_bytes(so_far, play->heroes, sizeof play->heroes);
    so_far = eggs_hash_bytes(so_far, &play->random, sizeof play->random);
    so_far = eggs_hash_int(so_far, play->round);
    return eggs_hash_int(eggs_hash_int(so_far, play->score), play->won);
}

EggsScreenDesc play_screen(void) {
    EggsScreenDesc screen = eggs_screen_defaults();
    screen.id = "play";
    screen.state_size = sizeof(Play);
    screen.open = open_play;
    screen.close = close_play;
    screen.tick = tick;
    screen.draw = hud_draw;
    screen.bot = bot_press;
    screen.hash = hash;
    return screen;
}
