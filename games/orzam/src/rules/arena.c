/* The horde's arena: a walled square sized to its bears, with a grid of furnished bays. */
#include "rules/world.h"

#define WALL_METRES 2.0f
#define NAV_CELL_METRES 1.0f
#define SPOT_METRES 1.3f /* between the places at which bears appear */
#define SPOT_JITTER 0.1f
#define HUDDLE_METRES 1.5f

static bool set_outline(World *world, EggsActor shell, const char *name, EggsBox2 box,
                        EggsError *error) {
    EggsActor actor = eggs_actor_find(world->stage, shell, name);
    if (!actor.generation) {
        return eggs_error_set(error, EGGS_ERROR_NOT_FOUND, world->tuning->horde.arena, 0,
                              "the arena needs a node named '%s'", name);
    }
    /* In whole millimetres, which read the same in every locale. */
    long west = lroundf(box.min.x * 1000);
    long north = lroundf(box.min.y * 1000);
    long east = lroundf(box.max.x * 1000);
    long south = lroundf(box.max.y * 1000);
    const char *points = eggs_arena_format(
        world->memory, "%lde-3 %lde-3; %lde-3 %lde-3; %lde-3 %lde-3; %lde-3 %lde-3", west, north,
        east, north, east, south, west, south);
    return eggs_actor_set_text(world->stage, actor, "Point", points, error);
}

static bool build_shell(World *world, EggsError *error) {
    EggsPlaceDesc place = eggs_place_defaults();
    place.file = world->tuning->horde.arena;
    EggsActor shell = eggs_stage_place(world->stage, &place, error);
    float inner = world->arena.side / 2;
    float outer = inner + WALL_METRES;
    return shell.generation &&
           set_outline(world, shell, "floor", (EggsBox2){{-inner, -inner}, {inner, inner}},
                       error) &&
           set_outline(world, shell, "north", (EggsBox2){{-outer, -outer}, {outer, -inner}},
                       error) &&
           set_outline(world, shell, "south", (EggsBox2){{-outer, inner}, {outer, outer}}, error) &&
           set_outline(world, shell, "west", (EggsBox2){{-outer, -inner}, {-inner, inner}},
                       error) &&
           set_outline(world, shell, "east", (EggsBox2){{inner, -inner}, {outer, inner}}, error);
}

/* An even number of them along each side leaves the middle free. */
static int bays_across(const World *world) {
    return 2 * (int)eggs_max(roundf(world->arena.side / world->tuning->horde.bay_side / 2), 1);
}

static bool furnish(World *world, EggsError *error) {
    const HordeTuning *tuning = &world->tuning->horde;
    int across = bays_across(world);
    float step = world->arena.side / (float)across;
    float first = (step - world->arena.side) / 2;
    for (int row = 0; row < across; row++) {
        for (int column = 0; column < across; column++) {
            EggsPlaceDesc place = eggs_place_defaults();
            place.file =
                tuning->bays.items[(2 * row + column + row / 2) % tuning->bays.count].scene;
            place.transform.position =
                eggs_vec3(first + step * (float)column, 0, first + step * (float)row);
            EggsActor bay = eggs_stage_place(world->stage, &place, error);
            if (!bay.generation ||
                !eggs_nav_add_scene(world->grid, eggs_actor_node(world->stage, bay)->scene,
                                    eggs_actor_matrix(world->stage, bay), error)) {
                return false;
            }
        }
    }
    return true;
}

static void find_spots(World *world) {
    Arena *arena = &world->arena;
    EggsCrowdFilter scenery = world_filter(LAYER_SCENERY);
    float radius = world->tuning->bears[BEAR_PLAIN].radius;
    int across = (int)(arena->side / SPOT_METRES);
    float first = -SPOT_METRES * (float)(across - 1) / 2;
    arena->spots = EGGS_ARENA_NEW(world->memory, EggsVec2, across * across);
    for (int i = 0; i < across * across; i++) {
        int row = i / across;
        EggsVec2 spot = {first + SPOT_METRES * (float)(i % across),
                         first + SPOT_METRES * (float)row};
        spot.x += eggs_random_float(&world->random, -SPOT_JITTER, SPOT_JITTER);
        spot.y += eggs_random_float(&world->random, -SPOT_JITTER, SPOT_JITTER);
        if (eggs_crowd_overlap_circle(world->crowd, spot, radius, &scenery, NULL, 0) == 0) {
            int other = eggs_random_int(&world->random, 0, arena->spot_count);
            arena->spots[arena->spot_count++] = arena->spots[other];
            arena->spots[other] = spot;
        }
    }
}

/* Back to back in the middle; in a drill, apart, so that each view has bears of its own. */
static bool add_players(World *world, EggsError *error) {
    int count = world->game->setup.players;
    int bays_out = bays_across(world) / 4;
    float apart = world->arena.side / (float)bays_across(world) * (float)bays_out * sqrtf(2);
    float distance = world->game->drill ? eggs_max(apart, HUDDLE_METRES) : HUDDLE_METRES;
    int weapon = tuning_find_weapon(world->tuning, world->tuning->horde.weapon);
    for (int i = 0; i < count; i++) {
        float heading = eggs_angle_wrap(EGGS_PI / 4 + EGGS_TAU * (float)i / (float)count);
        if (!player_add(world, eggs_vec2_scale(eggs_heading_direction(heading), distance), heading,
                        error)) {
            return false;
        }
        world->players[i].guns[SLOT_BIG] = gun_new(world, weapon);
        world->players[i].slot = SLOT_BIG;
    }
    return true;
}

bool arena_open(World *world, EggsError *error) {
    const HordeTuning *tuning = &world->tuning->horde;
    float side = sqrtf(tuning->area_per_bear * (float)world->game->setup.horde);
    world->arena.side = eggs_max(side, tuning->min_side);
    float half = world->arena.side / 2;
    EggsNavGridDesc grid = eggs_nav_grid_defaults();
    grid.bounds = (EggsBox2){{-half, -half}, {half, half}};
    grid.cell_size = NAV_CELL_METRES;
    grid.radii[0] = world->tuning->bears[BEAR_PLAIN].radius;
    world->grid = eggs_nav_grid_create(&grid, error);
    if (!world->grid || !build_shell(world, error) || !furnish(world, error) ||
        !add_players(world, error)) {
        return false;
    }
    world->flow = eggs_flow_create(world->grid, 0);
    find_spots(world);
    waves_start(world);
    return true;
}
