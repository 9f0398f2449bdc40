/* Paths, a flow field, senses and a state machine. Click to walk, press Space to shout, and press
 * F3 twice to see the grid, the path and the field. The guards' minds are in content/guard.xml. */
#include <eggs/eggs.h>

#define RADIUS 0.45f

enum { GUARDS = 6, THIEF = GUARDS, SHOUT = 0 };

static const EggsAction actions[] = {{"Shout", .keys_1 = "Space"}};

typedef struct Room {
    EggsNavGrid *grid;
    EggsNavFinder *finder;
    EggsFlow *flow;
    EggsBehavior *behavior;
    EggsAgent agents[GUARDS + 1];
    EggsMind minds[GUARDS];
    EggsNavPath path;
    EggsVec2 turns[32];
} Room;

static EggsView view_from_above(void) {
    EggsView view = eggs_view_defaults();
    eggs_view_look_at(&view, eggs_vec3(0, 20, 5), eggs_vec3(0, 0, 0.5f));
    return view;
}

static bool map_walls(Room *room, const EggsCrowd *crowd, EggsError *error) {
    EggsNavGridDesc grid = eggs_nav_grid_defaults();
    grid.bounds = (EggsBox2){{-16, -9}, {16, 9}};
    grid.cell_size = 0.5f;
    grid.radii[0] = RADIUS;
    room->grid = eggs_nav_grid_create(&grid, error);
    for (int i = 0; room->grid && i < eggs_crowd_polygon_count(crowd); i++) {
        EggsCrowdPolygon polygon = eggs_crowd_polygon_at(crowd, i);
        EggsCrowdPolygonDesc wall;
        const EggsVec2 *outline = eggs_crowd_polygon_outline(crowd, polygon, &wall.point_count);
        if (eggs_crowd_get_polygon(crowd, polygon, &wall) && wall.mask != 0) {
            eggs_nav_add_obstacle(room->grid, outline, wall.point_count, NULL);
        }
    }
    return room->grid;
}

static void add_people(Room *room, EggsCrowd *crowd, uint64_t seed) {
    for (int i = 0; i <= THIEF; i++) {
        EggsBodyDesc body = eggs_body_defaults();
        body.position =
            i == THIEF ? eggs_vec2(-13, 6) : eggs_vec2(4 * (float)i - 7, i % 2 ? 6 : -6);
        body.radius = RADIUS;
        room->agents[i] = eggs_agent_defaults();
        room->agents[i].body = eggs_crowd_add(crowd, &body, NULL);
        room->agents[i].random = eggs_random_seed(seed, (uint64_t)i);
        room->agents[i].flow = room->flow;
    }
    for (int i = 0; i < GUARDS; i++) {
        room->minds[i] = eggs_mind_defaults();
        room->minds[i].behavior = room->behavior;
    }
    room->path = eggs_nav_path_defaults();
    room->path.points = room->turns;
    room->path.capacity = EGGS_COUNT(room->turns);
    room->path.nearest = room->path.smooth = true;
    room->agents[THIEF].steering = EGGS_STEER_PATH;
    room->agents[THIEF].path = &room->path;
    room->agents[THIEF].speed = 5;
}

static bool open_room(EggsScreen *screen, void *state, EggsError *error) {
    Room *room = state;
    EggsApp *app = eggs_screen_app(screen);
    EggsStage *stage = eggs_screen_stage(screen);
    EggsKitDesc kit = eggs_kit_defaults();
    EggsPlaceDesc place = eggs_place_defaults();
    place.file = "guard_room.xml";
    char file[EGGS_PATH_MAX];
    if (!eggs_kit_start(app, &kit, error) || !eggs_stage_place(stage, &place, error).generation ||
        !map_walls(room, eggs_stage_crowd(stage), error) ||
        !eggs_content_resolve(eggs_app_content(app), "guard.xml", NULL, file, error)) {
        return false;
    }
    room->behavior = eggs_behavior_load(file, eggs_app_log(app), error);
    room->finder = eggs_nav_finder_create(room->grid);
    room->flow = eggs_flow_create(room->grid, 0);
    add_people(room, eggs_stage_crowd(stage), eggs_app_seed(app));
    return room->behavior;
}

static void close_room(EggsScreen *screen, void *state) {
    (void)screen;
    Room *room = state;
    eggs_behavior_destroy(room->behavior);
    eggs_flow_destroy(room->flow);
    eggs_nav_finder_destroy(room->finder);
    eggs_nav_grid_destroy(room->grid);
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    Room *room = state;
    EggsCrowd *crowd = eggs_stage_crowd(eggs_screen_stage(screen));
    EggsTarget thief = {eggs_crowd_position(crowd, room->agents[THIEF].body)};
    if (input->pointer_held) {
        room->path.start = thief.position;
        room->path.goal = input->world_pointer;
        eggs_nav_find(room->finder, &room->path);
        room->agents[THIEF].waypoint = 0;
    }
    eggs_flow_set_goals(room->flow, &thief.position, 1);
    eggs_flow_update(room->flow, 1000);
    EggsThinkDesc think = eggs_think_defaults();
    think.crowd = crowd;
    think.tick = eggs_stage_ticks(eggs_screen_stage(screen));
    think.targets = &thief;
    think.target_count = 1;
    think.noises = &(EggsNoise){thief.position, 25};
    think.noise_count = eggs_action_pressed(input, 0, SHOUT);
    eggs_think(&think, room->minds, room->agents, GUARDS);
    eggs_steer(crowd, NULL, room->agents, GUARDS + 1, EGGS_TICK_SECONDS);
}

/* Each is a lamp under the name of its state, and a guard's shows where it looks. */
static void draw_person(const Room *room, int index, EggsVec2 position, const EggsView *view,
                        const EggsDrawing *drawing) {
    bool guard = index != THIEF;
    bool alert = guard && room->minds[index].senses & EGGS_SENSE_REMEMBERS;
    EggsLight light = eggs_light_defaults();
    light.kind = guard ? EGGS_LIGHT_SPOT : EGGS_LIGHT_POINT;
    light.position = eggs_vec3_from_plane(position, 1);
    light.direction = eggs_vec3_from_plane(room->agents[index].facing, -0.3f);
    light.color =
        guard ? eggs_color(1, alert ? 0.3f : 0.85f, 0.3f, 1) : eggs_color(0.3f, 0.8f, 1, 1);
    light.cone_angle = 55 * EGGS_DEGREES;
    light.radius = guard ? 7 : 3;
    light.intensity = 2;
    eggs_draw_light(drawing->list, &light);
    EggsVec2 at;
    if (eggs_batch_project(drawing->batch, view, eggs_vec3_from_plane(position, 0), &at)) {
        const char *name =
            guard ? eggs_behavior_state_name(room->behavior, room->minds[index].state) : "you";
        eggs_batch_add_circle(drawing->batch, at, 14, 0, light.color);
        eggs_batch_add_text(drawing->batch, name, eggs_vec2(at.x + 18, at.y - 15), NULL);
    }
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    const Room *room = state;
    EggsView view = view_from_above();
    eggs_draw_view(drawing->list, &view);
    for (int i = 0; i <= THIEF; i++) {
        EggsVec2 position;
        eggs_crowd_positions_between(eggs_stage_crowd(eggs_screen_stage(screen)),
                                     &room->agents[i].body, 1, drawing->alpha, &position);
        draw_person(room, i, position, &view, drawing);
    }
    eggs_batch_add_text(drawing->batch, "Click: walk     Space: shout     F3: overlay",
                        eggs_vec2(20, 680), NULL);
    eggs_overlay_grid(eggs_screen_app(screen), room->grid, 0);
    eggs_overlay_flow(eggs_screen_app(screen), room->flow);
    eggs_overlay_path(eggs_screen_app(screen), &room->path);
}

static uint64_t hash(EggsScreen *screen, void *state, uint64_t so_far) {
    (void)screen;
    const Room *room = state;
    return eggs_minds_hash(eggs_agents_hash(so_far, room->agents, GUARDS + 1), room->minds, GUARDS);
}

int main(int argc, char **argv) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-guards";
    app.project = "examples";
    app.actions = actions;
    app.action_count = EGGS_COUNT(actions);
    app.screen.state_size = sizeof(Room);
    app.screen.open = open_room;
    app.screen.close = close_room;
    app.screen.tick = tick;
    app.screen.draw = draw;
    app.screen.hash = hash;
    return eggs_app_main(&app, argc, argv);
}
