/* The bounds and errors of a terrain's nodes. An edit costs as much as the nodes that it touches.
 */
#include "core/memory.h"
#include "outdoors/terrain/terrain.h"

void eggs_quadtree_create(EggsTerrain *terrain) {
    EggsQuadLevel level = {0};
    for (int span = EGGS_PATCH_SQUARES; level.columns * level.rows != 1; span *= 2) {
        level = (EggsQuadLevel){(terrain->lattice.columns - 2) / span + 1,
                                (terrain->lattice.rows - 2) / span + 1, terrain->node_count};
        terrain->levels[terrain->level_count++] = level;
        terrain->node_count += level.columns * level.rows;
    }
    terrain->nodes = EGGS_NEW(EggsQuadNode, terrain->node_count);
    eggs_quadtree_refresh(terrain, eggs_terrain_whole(terrain));
}

int eggs_quadtree_index(const EggsTerrain *terrain, EggsQuadPlace place) {
    const EggsQuadLevel *level = &terrain->levels[place.level];
    bool inside = place.column >= 0 && place.row >= 0 && place.column < level->columns &&
                  place.row < level->rows;
    return inside ? level->first + place.row * level->columns + place.column : -1;
}

EggsBox3 eggs_quadtree_bounds(const EggsTerrain *terrain, EggsQuadPlace place) {
    const EggsQuadNode *node = &terrain->nodes[eggs_quadtree_index(terrain, place)];
    int span = EGGS_PATCH_SQUARES << place.level;
    EggsBox3 bounds = {
        eggs_terrain_position_of(terrain, place.column * span, place.row * span),
        eggs_terrain_position_of(terrain, (place.column + 1) * span, (place.row + 1) * span)};
    bounds.min.y = node->low;
    bounds.max.y = node->high;
    return bounds;
}

static uint8_t layers_of(const EggsTerrainPaint *paint) {
    int bits = 0;
    for (int layer = 0; layer < EGGS_TERRAIN_MAX_LAYERS; layer++) {
        bits |= (paint->weights[layer] > 0) << layer;
    }
    return (uint8_t)bits;
}

static void measure_leaf(const EggsTerrain *terrain, EggsQuadPlace place, EggsQuadNode *node) {
    for (int row = 0; row <= EGGS_PATCH_SQUARES; row++) {
        for (int column = 0; column <= EGGS_PATCH_SQUARES; column++) {
            int index = eggs_terrain_index(terrain, place.column * EGGS_PATCH_SQUARES + column,
                                           place.row * EGGS_PATCH_SQUARES + row);
            node->low = eggs_min(node->low, terrain->lattice.heights[index]);
            node->high = eggs_max(node->high, terrain->lattice.heights[index]);
            node->grassy |= terrain->paint[index].grass > 0;
            node->layers |= layers_of(&terrain->paint[index]);
        }
    }
}

/* Each point that the children have and this node lacks lies half way along one of its edges. */
static float error_from_children(const EggsTerrain *terrain, EggsQuadPlace place) {
    int step = 1 << (place.level - 1);
    int span = EGGS_PATCH_SQUARES << place.level;
    float error = 0;
    for (int down = 0; down <= 2 * EGGS_PATCH_SQUARES; down++) {
        for (int across = 0; across <= 2 * EGGS_PATCH_SQUARES; across++) {
            int column = place.column * span + across * step;
            int row = place.row * span + down * step;
            int east = across % 2 * step;
            int south = down % 2 * step;
            float ends = eggs_terrain_height_of(terrain, column - east, row - south) +
                         eggs_terrain_height_of(terrain, column + east, row + south);
            error = eggs_max(error, fabsf(eggs_terrain_height_of(terrain, column, row) - ends / 2));
        }
    }
    return error;
}

static void measure_branch(const EggsTerrain *terrain, EggsQuadPlace place, EggsQuadNode *node) {
    for (int child = 0; child < 4; child++) {
        int index = eggs_quadtree_index(terrain, eggs_quadtree_child(place, child));
        if (index >= 0) {
            node->low = eggs_min(node->low, terrain->nodes[index].low);
            node->high = eggs_max(node->high, terrain->nodes[index].high);
            node->error = eggs_max(node->error, terrain->nodes[index].error);
            node->grassy |= terrain->nodes[index].grassy;
            node->layers |= terrain->nodes[index].layers;
        }
    }
    node->error += error_from_children(terrain, place);
}

static void measure(EggsTerrain *terrain, EggsQuadPlace place) {
    EggsQuadNode *node = &terrain->nodes[eggs_quadtree_index(terrain, place)];
    *node = (EggsQuadNode){.low = INFINITY, .high = -INFINITY, .revision = node->revision + 1};
    if (place.level == 0) {
        measure_leaf(terrain, place, node);
    } else {
        measure_branch(terrain, place, node);
    }
}

void eggs_quadtree_refresh(EggsTerrain *terrain, EggsTerrainArea changed) {
    for (int level = 0; level < terrain->level_count; level++) {
        const EggsQuadLevel *nodes = &terrain->levels[level];
        int span = EGGS_PATCH_SQUARES << level;
        /* Neighbours share their edge, and a normal reads one point further. */
        int west = eggs_index_clamp((changed.column - 2) / span, nodes->columns);
        int east = eggs_index_clamp((changed.column + changed.columns) / span, nodes->columns);
        int north = eggs_index_clamp((changed.row - 2) / span, nodes->rows);
        int south = eggs_index_clamp((changed.row + changed.rows) / span, nodes->rows);
        for (int row = north; row <= south; row++) {
            for (int column = west; column <= east; column++) {
                measure(terrain, (EggsQuadPlace){level, column, row});
            }
        }
    }
}
