/* The screen on which a level is played. */
#include "looks/looks.h"
#include "screens/screens.h"

/* The level's end shows for this long before the result does. */
enum { ENDING_TICKS = 100 };

/* A bot or an idle player that has got nowhere by now never will. */
enum { UNATTENDED_MOST_TICKS = 10 * 60 * EGGS_TICKS_PER_SECOND };

typedef struct Play {
    World world;
    Looks looks;
    Bot bot;
    EggsScheme scheme;
    EggsVec2 pointer;
    int ending_ticks;
} Play;

/* The world's pointer is x and y on the lane. */
static EggsVec2 map_pointer(void *user, EggsVec2 pixel, EggsVec2 size) {
    const Play *play = user;
    EggsRay ray = eggs_view_ray(&play->looks.camera.view, size, pixel);
    return on_lane(
        eggs_vec3_add_scaled(ray.origin, ray.direction, -ray.origin.z / ray.direction.z));
}

static bool open_play(EggsScreen *screen, void *state, EggsError *error) {
    Play *play = state;
    if (!world_open(&play->world, screen, error) ||
        !looks_open(&play->looks, &play->world, screen, error)) {
        return false;
    }
    eggs_input_map_world_pointer(eggs_app_input(eggs_screen_app(screen)), map_pointer, play);
    return true;
}

static void close_play(EggsScreen *screen, void *state) {
    (void)screen;
    looks_close(&((Play *)state)->looks);
}

static void end_pause(EggsApp *app, void *user, int quits) {
    (void)user;
    if (quits) {
        title_open(app);
    }
}

static void end(EggsApp *app, Play *play, EggsOutcome outcome) {
    const Game *game = play->world.game;
    if (play->ending_ticks++ == 0 && (outcome == EGGS_LOST || game_is_at_last_level(game))) {
        eggs_app_finish(app, outcome);
    }
    if (play->ending_ticks != ENDING_TICKS) {
        return;
    }
    if (eggs_app_skips_menus(app)) {
        game_start_level(app, game->level + 1);
    } else {
        result_open(app, outcome);
    }
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    EggsApp *app = eggs_screen_app(screen);
    Play *play = state;
    play->scheme = (EggsScheme)input->players[0].scheme;
    play->pointer = input->pointer;
    world_tick(&play->world, input);
    EggsOutcome outcome = world_outcome(&play->world);
    if (outcome != EGGS_UNFINISHED) {
        end(app, play, outcome);
    } else if (eggs_app_skips_menus(app) &&
               eggs_stage_ticks(play->world.stage) >= UNATTENDED_MOST_TICKS) {
        eggs_app_finish(app, EGGS_UNFINISHED);
    } else {
        eggs_kit_pause_if_asked(app, input, end_pause, NULL);
    }
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    EggsApp *app = eggs_screen_app(screen);
    Play *play = state;
    looks_draw(&play->looks, drawing);
    eggs_scripts_draw(play->world.scripts, drawing);
    if (eggs_screen_mode(screen) == EGGS_SCREEN_RUNNING) {
        bool mouse_aims = !eggs_app_skips_menus(app) && play->scheme != EGGS_SCHEME_PAD;
        hud_draw(&play->looks, eggs_app_input(app), play->scheme,
                 mouse_aims ? &play->pointer : NULL, drawing);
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
    return eggs_hash_int(world_hash(&play->world, hash), play->ending_ticks);
}

World *play_world(const EggsScreen *screen) {
    return screen && eggs_screen_user(screen) ? &((Play *)eggs_screen_state(screen))->world : NULL;
}

void play_open(EggsApp *app) {
    EggsScreenDesc screen = eggs_screen_defaults();
    screen.user = eggs_app_user(app);
    screen.hides_cursor = true;
    screen.state_size = sizeof(Play);
    screen.open = open_play;
    screen.close = close_play;
    screen.tick = tick;
    screen.draw = draw;
    screen.bot = let_bot_play;
    screen.hash = hash_play;
    game_switch_screen(app, screen);
}
