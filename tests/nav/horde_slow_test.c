/* Ten thousand bodies follow four moving players through rooms, round corners and through doors. */
#include "eggs/geometry.h"
#include "fixture.h"

#define ROOM_METRES 24.0f
#define DOOR_METRES 4.0f
#define WALL_METRES 0.4f
#define RADIUS_METRES 0.4f
#define CAUGHT_METRES 4.0f

enum { ROOMS = 6, BODIES = 10000, PLAYERS = 4, CELLS_PER_TICK = 8000 };
enum { DOOR_OPENS_TICK = 300, TICK_LIMIT = 7200 };

/* A wall with a doorway at a random place, if it has one. */
static void add_side(EggsNavGrid *grid, EggsCrowd *crowd, EggsVec2 from, EggsVec2 along,
                     float door) {
    float stops[] = {0, door, door > 0 ? door + DOOR_METRES : 0, ROOM_METRES};
    for (int i = door > 0 ? 0 : 2; i < 4; i += 2) {
        EggsBox2 line = {eggs_vec2_add_scaled(from, along, stops[i]),
                         eggs_vec2_add_scaled(from, along, stops[i + 1])};
        add_wall(grid, crowd, eggs_box2_expand(line, WALL_METRES / 2));
    }
}

/* The first room's only doorway is in its east wall, 10 m along. */
static void build_rooms(EggsNavGrid *grid, EggsCrowd *crowd, EggsRandom *random) {
    for (int line = 0; line <= ROOMS; line++) {
        for (int room = 0; room < ROOMS; room++) {
            bool inner = line > 0 && line < ROOMS;
            bool first = line == 1 && room == 0;
            EggsVec2 corner = {(float)line * ROOM_METRES, (float)room * ROOM_METRES};
            float door = eggs_random_float(random, 1, ROOM_METRES - DOOR_METRES - 1);
            add_side(grid, crowd, corner, eggs_vec2(0, 1), first ? 10 : inner ? door : 0);
            door = eggs_random_float(random, 1, ROOM_METRES - DOOR_METRES - 1);
            add_side(grid, crowd, eggs_vec2(corner.y, corner.x), eggs_vec2(1, 0),
                     inner && !first ? door : 0);
            if (line < ROOMS) {
                EggsVec2 pillar = eggs_vec2_add(corner, eggs_vec2(11, 11));
                add_wall(grid, crowd, (EggsBox2){pillar, eggs_vec2_add(pillar, eggs_vec2(2, 2))});
            }
        }
    }
}

/* Each circles the pillar of one of the four middle rooms. */
static void move_players(EggsVec2 *players, int tick) {
    for (int i = 0; i < PLAYERS; i++) {
        EggsVec2 pillar = {ROOM_METRES * (i & 1 ? 3.5f : 2.5f),
                           ROOM_METRES * (i & 2 ? 3.5f : 2.5f)};
        players[i] = eggs_vec2_add_scaled(pillar, eggs_heading_direction((float)tick / 200), 7);
    }
}

static int remove_caught(EggsCrowd *crowd, const EggsFlow *flow, EggsAgent *agents, int count) {
    for (int i = count - 1; i >= 0; i--) {
        if (agents[i].arrived) {
            assert_true(eggs_flow_sample(flow, eggs_crowd_position(crowd, agents[i].body)).goal >=
                        0);
            eggs_crowd_remove(crowd, agents[i].body);
            agents[i] = agents[--count];
        }
    }
    return count;
}

TEST(ten_thousand_reach_four_moving_players_and_none_sticks) {
    EggsRandom random = eggs_random_seed(1, 0);
    EggsNavGridDesc desc = eggs_nav_grid_defaults();
    desc.bounds.max = eggs_vec2(ROOMS * ROOM_METRES, ROOMS * ROOM_METRES);
    desc.cell_size = 0.5f;
    desc.radii[0] = RADIUS_METRES;
    EggsNavGrid *grid = eggs_nav_grid_create(&desc, NULL);
    EggsFlow *flow = eggs_flow_create(grid, 0);
    EggsCrowd *crowd = make_crowd();
    build_rooms(grid, crowd, &random);
    EggsCrowdPolygonDesc leaf = eggs_crowd_polygon_defaults();
    leaf.points = (EggsVec2[]){{ROOM_METRES, 10}, {ROOM_METRES, 10 + DOOR_METRES}};
    leaf.point_count = 2;
    EggsCrowdPolygon door = eggs_crowd_add_polygon(crowd, &leaf, NULL);
    EggsNavObstacle obstacle = eggs_nav_add_obstacle(grid, leaf.points, leaf.point_count, NULL);

    EggsAgent *agents = EGGS_ARENA_NEW(test_arena(), EggsAgent, BODIES);
    int count = 0;
    while (count < BODIES) {
        EggsVec2 at = random_center(grid, &random);
        if (eggs_nav_is_open(grid, 0, eggs_nav_cell_at(grid, at)) &&
            eggs_crowd_overlap_circle(crowd, at, RADIUS_METRES, NULL, NULL, 0) == 0) {
            agents[count] = add_agent(crowd, at, RADIUS_METRES);
            agents[count].steering = EGGS_STEER_FLOW;
            agents[count].tolerance = CAUGHT_METRES;
            agents[count].speed = 5;
            agents[count++].flow = flow;
        }
    }
    int tick = 0;
    for (; count > 0 && tick < TICK_LIMIT; tick++) {
        EggsVec2 players[PLAYERS];
        move_players(players, tick);
        eggs_crowd_enable_polygon(crowd, door, tick < DOOR_OPENS_TICK);
        eggs_nav_enable_obstacle(grid, obstacle, tick < DOOR_OPENS_TICK);
        eggs_flow_set_goals(flow, players, PLAYERS);
        eggs_flow_update(flow, CELLS_PER_TICK);
        eggs_steer(crowd, NULL, agents, count, EGGS_TICK_SECONDS);
        count = remove_caught(crowd, flow, agents, count);
        eggs_crowd_step(crowd, EGGS_TICK_SECONDS);
    }
    print_message("%d left after %d ticks\n", count, tick);
    assert_int_equal(count, 0);
    eggs_crowd_destroy(crowd);
    eggs_flow_destroy(flow);
    eggs_nav_grid_destroy(grid);
}
