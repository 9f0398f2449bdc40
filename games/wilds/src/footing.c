/* Where bodies may stand. The crowd keeps them out of props, and this out of what the navigation
 * grid calls solid: cliffs and deep water. */
#include "world.h"

#define CELL_METRES 0.5f
#define SMALL_RADIUS 0.6f
#define LARGE_RADIUS 1.0f
#define WET_METRES 0.08f

/* Each solid cell pushes like a post of this radius, so a body slides along a slanting shore. */
#define CLEARANCE_METRES 0.55f
enum { CLEARANCE_CELLS = 1 };

bool footing_open(World *world, EggsError *error) {
    EggsNavGridDesc grid = eggs_nav_grid_defaults();
    grid.cell_size = CELL_METRES;
    grid.radii[SIZE_SMALL] = SMALL_RADIUS;
    grid.radii[SIZE_LARGE] = LARGE_RADIUS;
    grid.size_count = SIZE_COUNT;
    world->grid = eggs_nav_grid_from_terrain(world->stage, world->map, &grid, error);
    world->finder = world->grid ? eggs_nav_finder_create(world->grid) : NULL;
    return world->finder;
}

Walker walker_add(World *world, EggsVec2 position, float radius, float mass, uint32_t layer) {
    EggsBodyDesc body = eggs_body_defaults();
    body.position = position;
    body.radius = radius;
    body.mass = mass;
    body.layer = layer;
    body.report = 0;
    return (Walker){eggs_crowd_add(world->crowd, &body, NULL), position, position};
}

static bool is_solid(const EggsNavGrid *grid, EggsNavCell cell) {
    return eggs_nav_cost(grid, cell) == EGGS_NAV_SOLID;
}

static EggsVec2 pushed_clear(const EggsNavGrid *grid, EggsVec2 position) {
    EggsNavCell middle = eggs_nav_cell_at(grid, position);
    for (int y = -CLEARANCE_CELLS; y <= CLEARANCE_CELLS; y++) {
        for (int x = -CLEARANCE_CELLS; x <= CLEARANCE_CELLS; x++) {
            EggsNavCell cell = {middle.x + x, middle.y + y};
            if (!is_solid(grid, cell)) {
                continue;
            }
            EggsVec2 post = eggs_nav_cell_center(grid, cell);
            EggsVec2 away = eggs_vec2_sub(position, post);
            if (eggs_vec2_length(away) < CLEARANCE_METRES) {
                position = eggs_vec2_add_scaled(post, eggs_vec2_normalize(away), CLEARANCE_METRES);
            }
        }
    }
    return position;
}

bool world_is_open(const World *world, EggsVec2 point) {
    return !is_solid(world->grid, eggs_nav_cell_at(world->grid, point));
}

void walker_settle(World *world, Walker *walker) {
    walker->previous_position = walker->position;
    if (!walker->body.generation) {
        return;
    }
    EggsVec2 moved = eggs_crowd_position(world->crowd, walker->body);
    EggsVec2 clear = pushed_clear(world->grid, moved);
    if (world_is_open(world, clear)) {
        walker->position = clear;
    }
    if (eggs_vec2_distance(walker->position, moved) > 0) {
        eggs_crowd_set_position(world->crowd, walker->body, walker->position, NULL);
    }
}

bool world_is_wet(const World *world, EggsVec2 point) {
    return eggs_stage_water_depth(world->stage, point) > WET_METRES;
}
