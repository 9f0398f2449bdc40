/* The screen on which a level or the horde is played. */
#include "bot/bot.h"
#include "looks/looks.h"
#include "screens/screens.h"

#define SCREEN_ID "play"
/* A bot or an idle player that has got nowhere by now never will. */
enum { UNATTENDED_MOST_TICKS = 30 * 60 * EGGS_TICKS_PER_SECOND };

typedef struct Play {
    World world;
    Looks looks;
    Bot bot;
} Play;

/* After the rules' systems, so that the level ends on the tick in which it was won or lost. */
static void judge(void *user, float seconds) {
    EggsApp *app = eggs_screen_app(user);
    Play *play = eggs_screen_state(user);
    EggsOutcome outcome = world_outcome(&play->world);
    if (play->looks.world) {
        looks_step(&play->looks, seconds);
    }
    if (outcome != EGGS_UNFINISHED) {
        EggsAudio *audio = eggs_app_audio(app);
        eggs_music_play(audio, NULL, MUSIC_FADE_SECONDS);
        eggs_sound_play(audio, outcome == EGGS_WON ? "win" : "lose");
        if (outcome == EGGS_WON) {
            eggs_sound_play(audio, play->world.is_horde ? "monkey_cheer" : "lift");
        }
        game_end_level(app, outcome);
    } else if (eggs_app_skips_menus(app) &&
               eggs_stage_ticks(play->world.stage) >= UNATTENDED_MOST_TICKS) {
        eggs_app_finish(app, EGGS_UNFINISHED);
    }
}

static bool open_play(EggsScreen *screen, void *state, EggsError *error) {
    EggsApp *app = eggs_screen_app(screen);
    Play *play = state;
    if (!world_open(&play->world, screen, error)) {
        return false;
    }
    /* Asked for with or without a picture, so that both have the same systems. */
    eggs_stage_effects(play->world.stage);
    if (eggs_app_renderer(app) && !looks_open(&play->looks, &play->world, screen, error)) {
        return false;
    }
    eggs_music_play(eggs_app_audio(app), "music", MUSIC_FADE_SECONDS);
    EggsSystemDesc system = eggs_system_defaults();
    system.name = "judge";
    system.order = EGGS_ORDER_AFTER_PHYSICS;
    system.user = screen;
    system.step = judge;
    return eggs_system_add(play->world.stage, &system, error).id != 0;
}

static void close_play(EggsScreen *screen, void *state) {
    Play *play = state;
    eggs_input_map_world_pointer(eggs_app_input(eggs_screen_app(screen)), NULL, NULL);
    bot_free(&play->bot);
    looks_close(&play->looks);
    world_close(&play->world);
}

static void after_pause(EggsApp *app, void *user, int quits) {
    (void)user;
    if (quits) {
        game_leave(app);
    }
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    EggsApp *app = eggs_screen_app(screen);
    Play *play = state;
    play->world.input = input;
    /* Here and not on opening, because the play before this one closes later than that. */
    if (play->looks.world) {
        eggs_input_map_world_pointer(eggs_app_input(app), cameras_point_at, &play->looks);
    }
    eggs_kit_pause_if_asked(app, input, after_pause, NULL);
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    Play *play = state;
    if (!play->looks.world) {
        return;
    }
    looks_draw(&play->looks, drawing);
    if (eggs_screen_mode(screen) == EGGS_SCREEN_RUNNING) {
        hud_draw(&play->looks, drawing);
    }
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

bool play_open(EggsApp *app, EggsError *error) {
    play_close(app);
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

void play_close(EggsApp *app) {
    eggs_screen_close(eggs_screen_find(app, SCREEN_ID));
}

World *play_world(const EggsApp *app) {
    EggsScreen *screen = eggs_screen_find(app, SCREEN_ID);
    return screen ? &((Play *)eggs_screen_state(screen))->world : NULL;
}
