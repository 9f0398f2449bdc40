/* A scene's walls and physics polygons, as outlines in the scene's own space. */
#include "nodes/check/checker.h"

#include "eggs/geometry/box.h"
#include "eggs/geometry/polygon.h"
#include "nodes/solid.h"

EggsPlacedSolids eggs_solids_gather(const EggsScene *scene, EggsArena *arena) {
    EggsPlacedSolids solids = {EGGS_ARENA_NEW(arena, EggsPlacedSolid, eggs_scene_count(scene))};
    const EggsNode *root = eggs_scene_root(scene);
    for (const EggsNode *node = root; (node = eggs_node_walk(node, root));) {
        const EggsSolid *solid = eggs_node_solid(node);
        if (!solid || solid->layer == 0 || solid->mask == 0) {
            continue;
        }
        int count = solid->points.count;
        EggsVec2 *points = EGGS_ARENA_NEW(arena, EggsVec2, count);
        eggs_outline_transform(&solid->points, eggs_node_matrix(node), points);
        if (eggs_polygon_check(points, count, NULL)) {
            solids.items[solids.count++] =
                (EggsPlacedSolid){node, points, count, eggs_box2_from_points(points, count)};
        }
    }
    return solids;
}

const EggsNode *eggs_solids_at(EggsPlacedSolids solids, EggsVec2 point, float reach) {
    for (int i = 0; i < solids.count; i++) {
        const EggsPlacedSolid *solid = &solids.items[i];
        bool near =
            point.x >= solid->bounds.min.x - reach && point.x <= solid->bounds.max.x + reach &&
            point.y >= solid->bounds.min.y - reach && point.y <= solid->bounds.max.y + reach;
        if (near && eggs_polygon_distance(solid->points, solid->count, point) <= reach) {
            return solid->node;
        }
    }
    return NULL;
}
