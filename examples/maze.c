/* Ten thousand colliding bodies cross a generated maze on one flow field, and each leaves the crowd
 * as it arrives. Hold Space to hurry, and F to see the field. The run is won when 99% are through.
 */
#include <eggs/eggs.h>

#include <stdio.h>

#define CORRIDOR 4.0f
#define WALL 0.5f
#define PITCH (CORRIDOR + WALL)
#define SIDE (CELLS * PITCH)
#define YARD 48.0f /* the width of the waiting ground, west of the maze */
#define RADIUS 0.25f
#define SPEED 6.0f

enum { CELLS = 16, BODIES = 10000, TICK_LIMIT = 30000, HURRY = 12 };
enum { ACTION_HURRY, ACTION_FIELD };

static const EggsAction actions[] = {{"hurry", "Hurry", "Space"}, {"field", "Show the field", "F"}};

typedef struct Maze {
    EggsCrowd *crowd;
    EggsNavGrid *grid;
    EggsFlow *flow;
    EggsAgent agents[BODIES];
    int walking, ticks;
    bool shows_field;
} Maze;

static void add_wall(Maze *maze, EggsVec2 from, EggsVec2 to) {
    EggsBox2 box = eggs_box2_expand((EggsBox2){from, to}, WALL / 2);
    EggsVec2 points[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    EggsCrowdPolygonDesc wall = eggs_crowd_polygon_defaults();
    wall.points = points;
    wall.point_count = EGGS_COUNT(points);
    eggs_crowd_add_polygon(maze->crowd, &wall, NULL);
    eggs_nav_add_obstacle(maze->grid, points, wall.point_count, NULL);
}

/* Goes through the inner walls in random order, and builds each whose two cells are joined already.
 * A cell's walls are number 2 * cell to its east, and the next to its south. */
static void build_maze(Maze *maze, EggsRandom *random) {
    int walls[2 * CELLS * CELLS] = {0};
    int groups[CELLS * CELLS];
    for (int i = 0; i < EGGS_COUNT(walls); i++) {
        int other = eggs_random_int(random, 0, i);
        walls[i] = walls[other];
        walls[other] = i;
        groups[i / 2] = i / 2;
    }
    for (int i = 0; i < EGGS_COUNT(walls); i++) {
        bool south = walls[i] % 2;
        int cell = walls[i] / 2;
        int column = cell % CELLS;
        int row = cell / CELLS;
        bool outer = (south ? row : column) == CELLS - 1;
        int beyond = groups[outer ? cell : cell + (south ? CELLS : 1)];
        EggsVec2 end = {(float)(column + 1) * PITCH, (float)(row + 1) * PITCH};
        if (beyond == groups[cell] && walls[i] != 2 * (CELLS * CELLS - 1)) {
            add_wall(maze, eggs_vec2_sub(end, south ? eggs_vec2(PITCH, 0) : eggs_vec2(0, PITCH)),
                     end);
        }
        for (int other = 0; other < EGGS_COUNT(groups); other++) {
            groups[other] = groups[other] == beyond ? groups[cell] : groups[other];
        }
    }
    add_wall(maze, eggs_vec2(-YARD, 0), eggs_vec2(SIDE, 0));
    add_wall(maze, eggs_vec2(-YARD, 0), eggs_vec2(-YARD, SIDE));
    add_wall(maze, eggs_vec2(-YARD, SIDE), eggs_vec2(0, SIDE));
    add_wall(maze, eggs_vec2(0, PITCH), eggs_vec2(0, SIDE));
}

static void add_bodies(Maze *maze) {
    const int columns = 82;
    for (; maze->walking < BODIES; maze->walking++) {
        int row = maze->walking / columns;
        EggsBodyDesc body = eggs_body_defaults();
        body.position =
            eggs_vec2(-1 - 0.56f * (float)(maze->walking % columns), 1 + 0.56f * (float)row);
        body.radius = RADIUS;
        body.report = 0;
        body.user = (uint64_t)row;
        EggsAgent *agent = &maze->agents[maze->walking];
        *agent = eggs_agent_defaults();
        agent->body = eggs_crowd_add(maze->crowd, &body, NULL);
        agent->steering = EGGS_STEER_FLOW;
        agent->flow = maze->flow;
        agent->speed = SPEED;
        agent->tolerance = CORRIDOR;
    }
}

static bool open_maze(EggsScreen *screen, void *state, EggsError *error) {
    Maze *maze = state;
    EggsCrowdDesc crowd = eggs_crowd_defaults();
    crowd.jobs = eggs_app_jobs(eggs_screen_app(screen));
    maze->crowd = eggs_crowd_create(&crowd);
    EggsNavGridDesc grid = eggs_nav_grid_defaults();
    grid.bounds = (EggsBox2){{-YARD - WALL / 2, -WALL / 2}, {SIDE + 2 * PITCH, SIDE}};
    grid.cell_size = 0.5f;
    grid.radii[0] = RADIUS;
    maze->grid = eggs_nav_grid_create(&grid, error);
    if (!maze->grid) {
        return false;
    }
    EggsRandom random = eggs_random_seed(eggs_app_seed(eggs_screen_app(screen)), 0);
    build_maze(maze, &random);
    maze->flow = eggs_flow_create(maze->grid, 0);
    eggs_flow_set_goals(maze->flow, &(EggsVec2){SIDE + 1.5f * PITCH, SIDE - PITCH / 2}, 1);
    eggs_flow_update(maze->flow, EGGS_NAV_NO_BUDGET);
    add_bodies(maze);
    return true;
}

static void close_maze(EggsScreen *screen, void *state) {
    (void)screen;
    Maze *maze = state;
    eggs_flow_destroy(maze->flow);
    eggs_nav_grid_destroy(maze->grid);
    eggs_crowd_destroy(maze->crowd);
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    Maze *maze = state;
    EggsApp *app = eggs_screen_app(screen);
    maze->shows_field = eggs_action_held(input, 0, ACTION_FIELD);
    int steps = eggs_action_held(input, 0, ACTION_HURRY) ? HURRY : 1;
    for (; steps > 0 && maze->walking > 0; steps--, maze->ticks++) {
        eggs_steer(maze->crowd, eggs_app_jobs(app), maze->agents, maze->walking, EGGS_TICK_SECONDS);
        for (int i = maze->walking - 1; i >= 0; i--) {
            if (maze->agents[i].arrived) {
                eggs_crowd_remove(maze->crowd, maze->agents[i].body);
                maze->agents[i] = maze->agents[--maze->walking];
            }
        }
        eggs_crowd_step(maze->crowd, EGGS_TICK_SECONDS);
    }
    if (maze->walking <= BODIES / 100 || maze->ticks >= TICK_LIMIT) {
        eggs_app_finish(app, maze->ticks < TICK_LIMIT ? EGGS_WON : EGGS_LOST);
    }
}

static void draw_line(void *batch, EggsVec2 from, EggsVec2 to, EggsColor color) {
    eggs_batch_add_line(batch, from, to, 0.12f, color);
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)screen;
    const Maze *maze = state;
    EggsBatch *batch = drawing->batch;
    char text[96];
    snprintf(text, sizeof text, "%d of %d through in %d s     Space: hurry     F: field",
             BODIES - maze->walking, BODIES, maze->ticks / EGGS_TICKS_PER_SECOND);
    eggs_batch_add_rect(batch, eggs_batch_bounds(batch), eggs_color(0.06f, 0.08f, 0.13f, 1));
    eggs_batch_add_text(batch, text, eggs_vec2(60, 10), NULL);
    EggsCamera2 camera = eggs_camera2_defaults();
    camera.target = eggs_vec2(-YARD, 0);
    camera.offset = eggs_vec2(60, 52);
    camera.zoom = 9;
    eggs_batch_set_camera(batch, &camera);
    for (int i = 0; i < eggs_crowd_polygon_count(maze->crowd); i++) {
        int count;
        const EggsVec2 *points =
            eggs_crowd_polygon_outline(maze->crowd, eggs_crowd_polygon_at(maze->crowd, i), &count);
        EggsBox2 box = eggs_box2_from_points(points, count);
        EggsRect rect = {box.min.x, box.min.y, eggs_box2_size(box).x, eggs_box2_size(box).y};
        eggs_batch_add_rect(batch, rect, eggs_color(0.55f, 0.63f, 0.76f, 1));
    }
    for (int i = 0; i < maze->walking; i++) {
        EggsVec2 position;
        eggs_crowd_positions_between(maze->crowd, &maze->agents[i].body, 1, drawing->alpha,
                                     &position);
        float shade = (float)eggs_crowd_user(maze->crowd, maze->agents[i].body) / 122;
        eggs_batch_add_circle(batch, position, RADIUS, 0,
                              eggs_color(1, 0.85f - 0.6f * shade, 0.2f + 0.4f * shade, 1));
    }
    if (maze->shows_field) {
        eggs_flow_sketch(maze->flow, (EggsBox2){{0, 0}, {SIDE, SIDE}}, draw_line, batch);
    }
}

static uint64_t hash(EggsScreen *screen, void *state, uint64_t so_far) {
    (void)screen;
    const Maze *maze = state;
    return eggs_crowd_hash(maze->crowd, eggs_agents_hash(so_far, maze->agents, maze->walking));
}

int main(int argc, char **argv) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-maze";
    app.summary = "Ten thousand bodies cross a maze.";
    app.actions = actions;
    app.action_count = EGGS_COUNT(actions);
    app.screen.state_size = sizeof(Maze);
    app.screen.open = open_maze;
    app.screen.close = close_maze;
    app.screen.tick = tick;
    app.screen.draw = draw;
    app.screen.hash = hash;
    return eggs_app_main(&app, argc, argv);
}
