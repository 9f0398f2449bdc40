/* Walk round small planets, and jump from one to the next. The dots show where a jump would go. */
#include <eggs/eggs.h>

enum { LEFT, RIGHT, FORWARD, JUMP };
enum { PATH_POINTS = 40, TICKS_BETWEEN_POINTS = 6 };

static const EggsAction actions[] = {
    [LEFT] = {"left", "Turn left", .keys_1 = "A Left"},
    [RIGHT] = {"right", "Turn right", .keys_1 = "D Right"},
    [FORWARD] = {"forward", "Walk", .keys_1 = "W Up"},
    [JUMP] = {"jump", "Jump", .keys_1 = "Space"},
};

/* In the walker's own space. */
static const EggsVec3 walking = {0, 0, -4};
static const EggsVec3 jumping = {0, 6, -6};

typedef struct Game {
    EggsActor hero;
    EggsChaseRig rig;
} Game;

static bool open_sky(EggsScreen *screen, void *state, EggsError *error) {
    EggsStage *stage = eggs_screen_stage(screen);
    EggsPlaceDesc place = eggs_place_defaults();
    place.file = "planets.xml";
    EggsActor root = eggs_stage_place(stage, &place, error);
    *(Game *)state = (Game){eggs_actor_find(stage, root, "hero"), eggs_chase_rig_defaults()};
    return root.generation;
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    EggsStage *stage = eggs_screen_stage(screen);
    EggsOrbit *world = eggs_stage_orbit(stage);
    EggsOrbitBody hero = eggs_actor_orbit_body(stage, ((const Game *)state)->hero);
    eggs_walker_turn(world, hero, eggs_action_axis(input, 0, RIGHT, LEFT) * 2 * EGGS_TICK_SECONDS);
    EggsQuat facing = eggs_orbit_rotation(world, hero);
    EggsVec3 pace = eggs_vec3_scale(walking, eggs_action_value(input, 0, FORWARD));
    eggs_walker_walk(world, hero, eggs_quat_rotate(facing, pace));
    if (eggs_action_pressed(input, 0, JUMP)) {
        eggs_walker_jump(world, hero, eggs_quat_rotate(facing, jumping));
    }
}

static void draw_path(EggsOrbit *world, EggsOrbitBody hero, EggsDrawList *list) {
    EggsOrbitPathDesc desc = eggs_orbit_path_defaults();
    desc.stride = TICKS_BETWEEN_POINTS;
    if (eggs_walker_standing(world, hero)) {
        desc.jump = eggs_quat_rotate(eggs_orbit_rotation(world, hero), jumping);
    }
    EggsVec3 points[PATH_POINTS];
    EggsOrbitPath path = eggs_orbit_predict(world, hero, &desc, points, PATH_POINTS);
    EggsBillboard dot = eggs_billboard_defaults();
    dot.ink.stamp = EGGS_STAMP_DISC;
    dot.ink.color = path.planet.generation ? eggs_color(0.4f, 1, 0.5f, 1) : eggs_color(1, 1, 1, 1);
    dot.size = eggs_vec2(0.15f, 0.15f);
    for (int i = 1; i < path.count; i++) {
        dot.position = points[i];
        eggs_draw_billboard(list, &dot);
    }
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    Game *game = state;
    EggsStage *stage = eggs_screen_stage(screen);
    EggsTransform hero =
        eggs_mat4_to_transform(eggs_actor_drawn_matrix(stage, game->hero, drawing->alpha));
    EggsView view = eggs_view_defaults();
    eggs_chase_rig_update_free(&game->rig, hero.position, hero.rotation, drawing->seconds, &view);
    eggs_draw_view(drawing->list, &view);
    draw_path(eggs_stage_orbit(stage), eggs_actor_orbit_body(stage, game->hero), drawing->list);
}

int main(int argc, char **argv) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-planets";
    app.project = "examples";
    app.actions = actions;
    app.action_count = EGGS_COUNT(actions);
    app.screen.state_size = sizeof(Game);
    app.screen.open = open_sky;
    app.screen.tick = tick;
    app.screen.draw = draw;
    return eggs_app_main(&app, argc, argv);
}
