/* The screen on which a level is played. */
#include "bot.h"
#include "looks.h"

#define SCREEN_ID "play"
#define MUSIC_FADE_SECONDS 1.0f

/* A bot or an idle player that has got nowhere by now never will. */
enum { UNATTENDED_MOST_TICKS = 30 * 60 * EGGS_TICKS_PER_SECOND };

typedef struct Play {
    World world;
    Looks looks;
    Bot bot;
    int level;
} Play;

/* The last system of the tick, so that the level ends on the tick in which it was won or lost. */
static void judge(void *user, float seconds) {
    (void)seconds;
    EggsApp *app = eggs_screen_app(user);
    const Play *play = eggs_screen_state(user);
    EggsOutcome outcome = world_outcome(&play->world);
    if (outcome != EGGS_UNFINISHED) {
        eggs_music_play(play->world.audio, NULL, MUSIC_FADE_SECONDS);
        eggs_sound_play(play->world.audio, outcome == EGGS_WON ? "win" : "lose");
        game_end_level(app, outcome);
    } else if (eggs_app_skips_menus(app) &&
               eggs_stage_ticks(play->world.stage) >= UNATTENDED_MOST_TICKS) {
        eggs_app_finish(app, EGGS_UNFINISHED);
    }
}

static bool open_play(EggsScreen *screen, void *state, EggsError *error) {
    Play *play = state;
    const Game *game = eggs_app_user(eggs_screen_app(screen));
    play->level = game->level;
    if (!world_open(&play->world, screen, error)) {
        return false;
    }
    looks_open(&play->looks, &play->world);
    eggs_music_play(play->world.audio, "music", MUSIC_FADE_SECONDS);
    EggsSystemDesc system = eggs_system_defaults();
    system.name = "judge";
    system.order = EGGS_ORDER_AFTER_PHYSICS;
    system.user = screen;
    system.step = judge;
    return eggs_system_add(play->world.stage, &system, error).id != 0;
}

static void close_play(EggsScreen *screen, void *state) {
    (void)screen;
    Play *play = state;
    bot_free(&play->bot);
    looks_close(&play->looks, &play->world);
    world_close(&play->world);
}

static void end_pause(EggsApp *app, void *user, int quits) {
    (void)user;
    if (quits) {
        eggs_app_quit(app);
    }
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    Play *play = state;
    play->world.input = input;
    if (eggs_menu_pressed(input, EGGS_MENU_PAUSE)) {
        eggs_kit_open_pause(eggs_screen_app(screen), end_pause, NULL);
    }
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)screen;
    Play *play = state;
    looks_follow_players(&play->looks, &play->world, drawing);
    cast_draw(&play->looks, &play->world, drawing);
    hud_draw(&play->looks, &play->world, play->level, drawing);
}

static void let_bot_play(EggsScreen *screen, void *state, EggsInputFrame *input) {
    (void)screen;
    Play *play = state;
    bot_play(&play->bot, &play->world, input);
}

static uint64_t hash_play(EggsScreen *screen, void *state, uint64_t hash) {
    (void)screen;
    const Play *play = state;
    return world_hash(&play->world, hash);
}

bool play_screen_open(EggsApp *app, EggsError *error) {
    eggs_screen_close(eggs_screen_find(app, SCREEN_ID));
    EggsScreenDesc screen = eggs_screen_defaults();
    screen.id = SCREEN_ID;
    screen.state_size = sizeof(Play);
    screen.open = open_play;
    screen.close = close_play;
    screen.tick = tick;
    screen.draw = draw;
    screen.bot = let_bot_play;
    screen.hash = hash_play;
    return eggs_screen_open(app, &screen, error);
}
