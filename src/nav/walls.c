/* A grid's copies of a crowd's polygons. */
#include "nav/grid.h"

#include "core/memory.h"
#include "eggs/crowd/polygon.h"

/* Going round an outline and back again encloses nothing, so only its edges block. */
static EggsNavObstacle add_hollow(EggsNavGrid *grid, const EggsVec2 *outline, int count) {
    EggsVec2 *there_and_back = EGGS_NEW(EggsVec2, 2 * count);
    for (int i = 0; i < count; i++) {
        there_and_back[i] = outline[i];
        there_and_back[count + i] = outline[(count - i) % count];
    }
    EggsNavObstacle obstacle = eggs_nav_add_obstacle(grid, there_and_back, 2 * count, NULL);
    eggs_free(there_and_back);
    return obstacle;
}

static bool is_copy(const EggsNavWall *wall, EggsCrowdPolygon polygon,
                    const EggsCrowdPolygonDesc *desc) {
    return wall->obstacle.generation && wall->generation == polygon.generation &&
           wall->position.x == desc->position.x && wall->position.y == desc->position.y &&
           wall->heading == desc->heading;
}

static void copy_wall(EggsNavGrid *grid, const EggsCrowd *crowd, EggsCrowdPolygon polygon,
                      const EggsCrowdPolygonDesc *desc) {
    while (grid->walls.count <= (int)polygon.index) {
        EGGS_ARRAY_PUSH(&grid->walls, (EggsNavWall){0});
    }
    EggsNavWall *wall = &grid->walls.items[polygon.index];
    if (!is_copy(wall, polygon, desc)) {
        int count = 0;
        const EggsVec2 *outline = eggs_crowd_polygon_outline(crowd, polygon, &count);
        EggsNavObstacle obstacle = desc->hollow ? add_hollow(grid, outline, count)
                                                : eggs_nav_add_obstacle(grid, outline, count, NULL);
        eggs_nav_remove_obstacle(grid, wall->obstacle);
        *wall = (EggsNavWall){obstacle, polygon.generation, desc->position, desc->heading};
    }
    wall->seen = true;
}

void eggs_nav_update_walls(EggsNavGrid *grid, const EggsCrowd *crowd, uint32_t mask) {
    for (int place = 0; place < eggs_crowd_polygon_count(crowd); place++) {
        EggsCrowdPolygon polygon = eggs_crowd_polygon_at(crowd, place);
        EggsCrowdPolygonDesc desc;
        eggs_crowd_get_polygon(crowd, polygon, &desc);
        if (desc.enabled && desc.mask && desc.layer & mask) {
            copy_wall(grid, crowd, polygon, &desc);
        }
    }
    for (int i = 0; i < grid->walls.count; i++) {
        EggsNavWall *wall = &grid->walls.items[i];
        if (!wall->seen) {
            eggs_nav_remove_obstacle(grid, wall->obstacle);
            wall->obstacle = (EggsNavObstacle){0};
        }
        wall->seen = false;
    }
}
