/* Navigation grids from the solid nodes of scenes and levels. */
#include "core/check.h"
#include "nodes/solid.h"

bool eggs_nav_add_scene(EggsNavGrid *grid, const EggsScene *scene, EggsMat4 matrix,
                        EggsError *error) {
    const EggsNode *root = eggs_scene_root(scene);
    EggsVec2 points[EGGS_CROWD_MAX_POLYGON_POINTS];
    for (const EggsNode *node = root; (node = eggs_node_walk(node, root));) {
        const EggsSolid *solid = eggs_node_solid(node);
        if (!solid || solid->layer == 0 || solid->mask == 0) {
            continue;
        }
        if (solid->points.count > EGGS_COUNT(points)) {
            eggs_solid_check(solid, error);
            return eggs_error_locate(error, node->file, node->line);
        }
        eggs_outline_transform(&solid->points, eggs_mat4_multiply(matrix, eggs_node_matrix(node)),
                               points);
        if (!eggs_nav_add_obstacle(grid, points, solid->points.count, error).generation) {
            return eggs_error_locate(error, node->file, node->line);
        }
    }
    return true;
}

static bool add_tiles(EggsNavGrid *grid, const EggsTiles *tiles, EggsError *error) {
    const EggsLevel *level = eggs_tiles_level(tiles);
    float size = eggs_tiles_info(tiles).tile_size;
    eggs_nav_fill(grid, eggs_nav_grid_describe(grid).bounds, EGGS_NAV_SOLID);
    for (int tile = 0; tile < eggs_level_tile_count(level); tile++) {
        eggs_nav_fill(grid, eggs_tile_bounds(eggs_level_tile(level, tile), size), EGGS_NAV_PLAIN);
        if (!eggs_nav_add_scene(grid, eggs_tiles_scene(tiles, tile)->scene,
                                eggs_tiles_matrix(tiles, tile), error)) {
            return false;
        }
    }
    return true;
}

EggsNavGrid *eggs_nav_grid_from_tiles(const EggsTiles *tiles, const EggsNavGridDesc *desc,
                                      EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    EggsNavGridDesc covering = *desc;
    covering.bounds = eggs_level_bounds(eggs_tiles_level(tiles), eggs_tiles_info(tiles).tile_size);
    EggsNavGrid *grid = eggs_nav_grid_create(&covering, error);
    if (grid && !add_tiles(grid, tiles, error)) {
        eggs_nav_grid_destroy(grid);
        return NULL;
    }
    return grid;
}
