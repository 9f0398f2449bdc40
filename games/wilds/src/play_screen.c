/* The screen on which the game is played. */
#include "bot.h"
#include "looks.h"

/* The hero cheers or falls for this long before the result shows. */
enum { ENDING_TICKS = 150 };

/* A bot or an idle player that has got nowhere by now never will. */
enum { UNATTENDED_MOST_TICKS = 10 * 60 * EGGS_TICKS_PER_SECOND };

typedef struct Play {
    World world;
    Looks looks;
    Bot bot;
    EggsScheme scheme;
    int ending_ticks;
} Play;

/* Aims on the level of the hero's chest, where her sword and her spell fly. */
static EggsVec2 map_pointer(void *user, EggsVec2 pixel, EggsVec2 size) {
    const Play *play = user;
    EggsVec2 point = play->world.hero.walker.position;
    eggs_view_to_plane(&play->looks.view, size, pixel, play->looks.rig.focus.y, &point);
    return point;
}

static void step_looks(void *user, float seconds) {
    (void)seconds;
    Play *play = user;
    looks_tick(&play->looks, &play->world);
}

static bool open_play(EggsScreen *screen, void *state, EggsError *error) {
    Play *play = state;
    if (!world_open(&play->world, screen, error) ||
        !looks_open(&play->looks, &play->world, screen, error)) {
        return false;
    }
    world_announce(&play->world, "Light every shrine");
    eggs_input_map_world_pointer(eggs_app_input(eggs_screen_app(screen)), map_pointer, play);
    EggsSystemDesc system = eggs_system_defaults();
    system.name = "looks";
    system.order = EGGS_ORDER_AFTER_PHYSICS;
    system.user = play;
    system.step = step_looks;
    system.for_looks = true;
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
        title_open(app);
    }
}

static void end(EggsApp *app, Play *play, EggsOutcome outcome) {
    if (play->ending_ticks++ == 0) {
        eggs_sound_play(play->world.audio, outcome == EGGS_WON ? "win" : "lose");
        eggs_app_finish(app, outcome);
    }
    if (play->ending_ticks == ENDING_TICKS) {
        result_open(app, outcome);
    }
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    EggsApp *app = eggs_screen_app(screen);
    Play *play = state;
    play->scheme = (EggsScheme)input->players[0].scheme;
    world_tick(&play->world, input);
    EggsOutcome outcome = world_outcome(&play->world);
    if (outcome != EGGS_UNFINISHED) {
        end(app, play, outcome);
    } else if (eggs_app_skips_menus(app) && play->world.score->ticks >= UNATTENDED_MOST_TICKS) {
        eggs_app_finish(app, EGGS_UNFINISHED);
    } else {
        eggs_kit_pause_if_asked(app, input, end_pause, NULL);
    }
}

static void draw_routes(EggsApp *app, const World *world) {
    for (int row = 0; row < MOST_CREATURES && eggs_overlay_shows_shapes(app); row++) {
        const EggsNavPath *route = &world->creatures[row].route;
        for (int i = 1; i < route->count && creature_alive(world, row); i++) {
            eggs_overlay_line(app, world_above(world, route->points[i - 1], 0),
                              world_above(world, route->points[i], 0), eggs_color(1, 1, 0, 1));
        }
    }
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    EggsApp *app = eggs_screen_app(screen);
    Play *play = state;
    looks_draw(&play->looks, &play->world, drawing);
    draw_routes(app, &play->world);
    if (eggs_screen_mode(screen) == EGGS_SCREEN_RUNNING) {
        hud_draw(&play->looks, &play->world, eggs_app_input(app), play->scheme, drawing);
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

void play_open(EggsApp *app) {
    EggsScreenDesc screen = eggs_screen_defaults();
    screen.state_size = sizeof(Play);
    screen.open = open_play;
    screen.close = close_play;
    screen.tick = tick;
    screen.draw = draw;
    screen.bot = let_bot_play;
    screen.hash = hash_play;
    game_switch_screen(app, screen);
}
