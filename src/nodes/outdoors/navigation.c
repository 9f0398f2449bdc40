/* A navigation grid from a terrain's slope, its water, its props and what is painted over them. */
#include "core/check.h"
#include "nodes/model.h"
#include "nodes/outdoors/outdoors.h"
#include "nodes/solid.h"

/* What is higher than this over the ground, such as a tree's crown, is walked under. */
#define HEADROOM_METRES 1.5f

enum { CIRCLE_POINTS = 12 };

static void add_circle(EggsNavGrid *props, const EggsStage *stage, EggsActor actor) {
    EggsBodyDesc body = eggs_body_defaults();
    if (!eggs_crowd_get(eggs_stage_crowd(stage), eggs_actor_body(stage, actor), &body) ||
        body.mass != 0 || body.sensor) {
        return;
    }
    EggsVec2 points[CIRCLE_POINTS];
    for (int i = 0; i < CIRCLE_POINTS; i++) {
        EggsVec2 outward = eggs_heading_direction(EGGS_TAU * (float)i / CIRCLE_POINTS);
        points[i] = eggs_vec2_add_scaled(body.position, outward, body.radius);
    }
    eggs_nav_add_obstacle(props, points, CIRCLE_POINTS, NULL);
}

static void add_outline(EggsNavGrid *props, const EggsStage *stage, EggsActor actor) {
    const EggsSolid *solid = eggs_actor_data(stage, actor);
    EggsVec2 points[EGGS_CROWD_MAX_POLYGON_POINTS];
    if (solid && solid->points.count <= EGGS_COUNT(points)) {
        eggs_outline_transform(&solid->points, eggs_actor_matrix(stage, actor), points);
        eggs_nav_add_obstacle(props, points, solid->points.count, NULL);
    }
}

static void add_collision_mesh(EggsNavGrid *props, const EggsStage *stage, EggsActor actor) {
    const EggsModel *model = eggs_actor_model(stage, actor);
    EggsMat4 matrix = eggs_actor_matrix(stage, actor);
    for (int triangle = 0; model && triangle < model->collision_triangle_count; triangle++) {
        EggsVec2 points[3];
        float lowest = INFINITY;
        for (int i = 0; i < 3; i++) {
            EggsVec3 corner = eggs_mat4_point(matrix, model->collision_corners[3 * triangle + i]);
            points[i] = eggs_vec3_to_plane(corner);
            lowest = eggs_min(lowest, corner.y - eggs_stage_ground_height(stage, points[i]));
        }
        if (lowest < HEADROOM_METRES) {
            eggs_nav_add_obstacle(props, points, 3, NULL);
        }
    }
}

/* Props go into a grid of their own, because paint can override a cost but not an obstacle. */
static EggsNavGrid *grid_of_props(const EggsStage *stage, EggsActor top, EggsNavGridDesc desc) {
    desc.size_count = 1;
    desc.radii[0] = 0;
    EggsNavGrid *props = eggs_nav_grid_create(&desc, NULL);
    for (EggsActor actor = top; eggs_actor_next(stage, top, &actor);) {
        if (!eggs_actor_awake(stage, actor)) {
            continue;
        }
        if (eggs_node_solid(eggs_actor_node(stage, actor))) {
            add_outline(props, stage, actor);
        }
        add_circle(props, stage, actor);
        add_collision_mesh(props, stage, actor);
    }
    return props;
}

static float steepest_slope(const EggsHeightfield *field, EggsVec2 middle, float cell_size) {
    /* Off the diagonal, so that both triangles of a square are met. */
    static const EggsVec2 probes[] = {{-0.3f, -0.1f}, {0.1f, -0.3f}, {0.3f, 0.1f}, {-0.1f, 0.3f}};
    float steepest = 0;
    for (int i = 0; i < EGGS_COUNT(probes); i++) {
        EggsVec2 probe = eggs_vec2_add_scaled(middle, probes[i], cell_size);
        steepest = eggs_max(steepest, eggs_heightfield_slope(field, probe));
    }
    return steepest;
}

static void fill(EggsNavGrid *grid, const EggsNavGrid *props, const EggsStage *stage,
                 EggsActor ground) {
    const EggsTerrainData *data = eggs_actor_data(stage, ground);
    const EggsTerrain *terrain = eggs_actor_terrain(stage, ground);
    EggsVec2 origin = eggs_vec3_to_plane(eggs_actor_position(stage, ground));
    EggsNavCell extent = eggs_nav_grid_extent(grid);
    float cell_size = eggs_nav_grid_describe(grid).cell_size;
    for (int index = 0; index < extent.x * extent.y; index++) {
        EggsNavCell cell = {index % extent.x, index / extent.x};
        EggsVec2 middle = eggs_nav_cell_center(grid, cell);
        EggsVec2 local = eggs_vec2_sub(middle, origin);
        int passage = eggs_terrain_paint_at(terrain, local).passage;
        bool solid = passage == EGGS_PASSAGE_BLOCKED;
        if (passage == EGGS_PASSAGE_NATURAL) {
            solid = !eggs_nav_is_open(props, 0, cell) ||
                    steepest_slope(eggs_terrain_heightfield(terrain), local, cell_size) >
                        data->max_slope ||
                    eggs_stage_water_depth(stage, middle) > data->max_depth;
        }
        if (solid) {
            eggs_nav_set_cost(grid, cell, EGGS_NAV_SOLID);
        }
    }
}

EggsNavGrid *eggs_nav_grid_from_ground(const EggsStage *stage, EggsActor top, EggsActor ground,
                                       const EggsNavGridDesc *desc, EggsError *error) {
    EggsNavGrid *grid = eggs_nav_grid_create(desc, error);
    if (grid) {
        EggsNavGrid *props = grid_of_props(stage, top, *desc);
        fill(grid, props, stage, ground);
        eggs_nav_grid_destroy(props);
    }
    return grid;
}

EggsNavGrid *eggs_nav_grid_from_terrain(const EggsStage *stage, EggsActor top,
                                        const EggsNavGridDesc *desc, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    EggsActor ground = top;
    while (!eggs_actor_terrain(stage, ground)) {
        if (!eggs_actor_next(stage, top, &ground)) {
            eggs_error_set(error, EGGS_ERROR_NOT_FOUND, NULL, 0,
                           "there is no TerrainNode with a terrain to make a grid of");
            return NULL;
        }
    }
    EggsBox3 bounds =
        eggs_heightfield_bounds(eggs_terrain_heightfield(eggs_actor_terrain(stage, ground)));
    EggsVec3 origin = eggs_actor_position(stage, ground);
    EggsNavGridDesc covering = *desc;
    covering.bounds = (EggsBox2){eggs_vec3_to_plane(eggs_vec3_add(origin, bounds.min)),
                                 eggs_vec3_to_plane(eggs_vec3_add(origin, bounds.max))};
    return eggs_nav_grid_from_ground(stage, top, ground, &covering, error);
}
