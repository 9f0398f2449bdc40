/* The points of one node of the quadtree, as the GPU reads them. */
#include "outdoors/draw/state.h"

typedef struct Point {
    EggsVec3 position;
    int8_t normal[4]; /* w: the mottle */
    uint8_t weights[EGGS_TERRAIN_MAX_LAYERS];
    uint8_t turf[4]; /* the grass's tint and density */
} Point;

const EggsGpuLayout eggs_patch_layout = {
    .stride = sizeof(Point),
    .attributes = {{0, 3, EGGS_GPU_FLOAT, offsetof(Point, position)},
                   {1, 4, EGGS_GPU_SNORM8, offsetof(Point, normal)},
                   {2, 4, EGGS_GPU_UNORM8, offsetof(Point, weights)},
                   {3, 4, EGGS_GPU_UNORM8, offsetof(Point, weights) + 4},
                   {4, 4, EGGS_GPU_UNORM8, offsetof(Point, turf)}}};

static float blotches(EggsVec2 place, float metres, uint32_t salt) {
    EggsVec2 at = eggs_vec2_scale(place, 1 / metres);
    int x = (int)floorf(at.x);
    int y = (int)floorf(at.y);
    float east = at.x - (float)x;
    float south = at.y - (float)y;
    east *= east * (3 - 2 * east);
    south *= south * (3 - 2 * south);
    float top =
        eggs_lerp(eggs_lattice_random(x, y, salt), eggs_lattice_random(x + 1, y, salt), east);
    float bottom = eggs_lerp(eggs_lattice_random(x, y + 1, salt),
                             eggs_lattice_random(x + 1, y + 1, salt), east);
    return 2 * eggs_lerp(top, bottom, south) - 1;
}

float eggs_ground_mottle(EggsVec2 place) {
    EggsVec2 turned = eggs_vec2(0.8f * place.x + 0.6f * place.y, 0.8f * place.y - 0.6f * place.x);
    return 0.55f * blotches(turned, 7.3f, 1) + 0.45f * blotches(place, 2.3f, 2);
}

EggsVec3 eggs_ground_normal(const EggsTerrain *terrain, int column, int row) {
    EggsVec3 east = eggs_vec3_sub(eggs_terrain_position_of(terrain, column + 1, row),
                                  eggs_terrain_position_of(terrain, column - 1, row));
    EggsVec3 south = eggs_vec3_sub(eggs_terrain_position_of(terrain, column, row + 1),
                                   eggs_terrain_position_of(terrain, column, row - 1));
    return eggs_vec3_normalize(eggs_vec3_cross(south, east));
}

void eggs_paint_shares(const EggsTerrainPaint *paint, float shares[EGGS_TERRAIN_MAX_LAYERS]) {
    int sum = 0;
    for (int layer = 0; layer < EGGS_TERRAIN_MAX_LAYERS; layer++) {
        sum += paint->weights[layer];
    }
    for (int layer = 0; layer < EGGS_TERRAIN_MAX_LAYERS; layer++) {
        shares[layer] = sum ? (float)paint->weights[layer] / (float)sum : (float)(layer == 0);
    }
}

static Point make_point(const EggsTerrain *terrain, int column, int row) {
    column = eggs_index_clamp(column, terrain->lattice.columns);
    row = eggs_index_clamp(row, terrain->lattice.rows);
    const EggsTerrainPaint *paint = &terrain->paint[eggs_terrain_index(terrain, column, row)];
    EggsVec3 position = eggs_terrain_position_of(terrain, column, row);
    EggsVec3 normal = eggs_vec3_scale(eggs_ground_normal(terrain, column, row), INT8_MAX);
    Point point = {position,
                   {(int8_t)normal.x, (int8_t)normal.y, (int8_t)normal.z,
                    (int8_t)(INT8_MAX * eggs_ground_mottle(eggs_vec3_to_plane(position)))},
                   .turf = {paint->tint[0], paint->tint[1], paint->tint[2], paint->grass}};
    float shares[EGGS_TERRAIN_MAX_LAYERS];
    eggs_paint_shares(paint, shares);
    for (int layer = 0; layer < EGGS_TERRAIN_MAX_LAYERS; layer++) {
        point.weights[layer] = (uint8_t)(shares[layer] * UINT8_MAX);
    }
    return point;
}

/* Moves the layers that the patch has to the front, so that its shader samples no others. */
static void gather_layers(EggsPatch *patch, Point *points, int count) {
    memset(patch->layers, 0, sizeof patch->layers);
    patch->layer_count = 0;
    for (int layer = 0; layer < EGGS_TERRAIN_MAX_LAYERS; layer++) {
        bool present = false;
        for (int i = 0; i < count; i++) {
            uint8_t weight = points[i].weights[layer];
            points[i].weights[layer] = 0;
            points[i].weights[patch->layer_count] = weight;
            present |= weight > 0;
        }
        if (present) {
            patch->layers[patch->layer_count++] = (uint8_t)layer;
        }
    }
}

EggsPatch *eggs_patch_refresh(EggsGpu *gpu, EggsGroundCache *cache, EggsQuadPlace place) {
    const EggsTerrain *terrain = cache->detail.terrain;
    int index = eggs_quadtree_index(terrain, place);
    EggsPatch *patch = &cache->patches[index];
    if (patch->points && patch->revision == terrain->nodes[index].revision) {
        return patch;
    }
    Point points[EGGS_PATCH_POINTS * EGGS_PATCH_POINTS];
    for (int i = 0; i < EGGS_COUNT(points); i++) {
        int column = place.column * EGGS_PATCH_SQUARES + i % EGGS_PATCH_POINTS;
        int row = place.row * EGGS_PATCH_SQUARES + i / EGGS_PATCH_POINTS;
        points[i] = make_point(terrain, column << place.level, row << place.level);
    }
    gather_layers(patch, points, EGGS_COUNT(points));
    eggs_gpu_buffer_destroy(gpu, patch->points);
    patch->points = eggs_gpu_buffer_create(gpu, EGGS_GPU_VERTICES, points, sizeof points);
    patch->revision = terrain->nodes[index].revision;
    return patch;
}

void eggs_patch_free(EggsGpu *gpu, EggsPatch *patch) {
    eggs_gpu_buffer_destroy(gpu, patch->points);
    eggs_gpu_buffer_destroy(gpu, patch->tufts);
    *patch = (EggsPatch){0};
}
