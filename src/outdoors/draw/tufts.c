/* Plants a node's grass. Each square of a grid over the whole terrain may hold one tuft, somewhere
 * inside it, so the cover is even, and painting moves none of those that are there. */
#include "outdoors/draw/state.h"
#include "render/lens.h"

/* Holds a node of a terrain with very wide squares to a size that a GPU can take. */
enum { MOST_ALONG_A_NODE = 256 };

enum { SALT_EAST = 3, SALT_SOUTH, SALT_PRESENCE, SALT_SIZE, SALT_SEEDS };

typedef struct Planting {
    const EggsTerrain *terrain;
    EggsVec3 colors[EGGS_TERRAIN_MAX_LAYERS]; /* the mean of each layer */
} Planting;

static float density_at(const EggsTerrain *terrain, EggsVec2 lattice) {
    int column = (int)lattice.x;
    int row = (int)lattice.y;
    float rows[2];
    for (int i = 0; i < 2; i++) {
        rows[i] = eggs_lerp(terrain->paint[eggs_terrain_index(terrain, column, row + i)].grass,
                            terrain->paint[eggs_terrain_index(terrain, column + 1, row + i)].grass,
                            lattice.x - (float)column);
    }
    return eggs_lerp(rows[0], rows[1], lattice.y - (float)row) / UINT8_MAX;
}

static uint8_t root_byte(float light) {
    return (uint8_t)(sqrtf(eggs_clamp(light, 0, 1)) * UINT8_MAX);
}

static EggsTuft make_tuft(const Planting *planting, EggsVec2 lattice, float size, uint32_t seeds) {
    const EggsTerrain *terrain = planting->terrain;
    EggsVec2 place =
        eggs_vec2_add_scaled(terrain->lattice.origin, lattice, terrain->lattice.spacing);
    EggsTerrainPaint paint = eggs_terrain_paint_at(terrain, place);
    float shares[EGGS_TERRAIN_MAX_LAYERS];
    eggs_paint_shares(&paint, shares);
    EggsVec3 root = {0};
    for (int layer = 0; layer < EGGS_TERRAIN_MAX_LAYERS; layer++) {
        root = eggs_vec3_add_scaled(root, planting->colors[layer], shares[layer]);
    }
    EggsVec3 normal = eggs_vec3_scale(
        eggs_ground_normal(terrain, (int)lroundf(lattice.x), (int)lroundf(lattice.y)), INT8_MAX);
    return (EggsTuft){
        eggs_vec3_from_plane(place, eggs_heightfield_height(terrain->field, place)),
        {(int8_t)normal.x, (int8_t)normal.y, (int8_t)normal.z,
         (int8_t)(INT8_MAX * eggs_ground_mottle(place))},
        {root_byte(root.x), root_byte(root.y), root_byte(root.z), (uint8_t)(size * UINT8_MAX)},
        {paint.tint[0], paint.tint[1], paint.tint[2]},
        {(uint16_t)seeds, (uint16_t)(seeds >> 16)}};
}

void eggs_tufts_plant(EggsOutdoorsPainter *painter, const EggsGroundCache *cache,
                      EggsQuadPlace place, float density) {
    const EggsTerrain *terrain = cache->detail.terrain;
    Planting planting = {terrain};
    for (int layer = 0; layer < EGGS_TERRAIN_MAX_LAYERS; layer++) {
        EggsVec4 tint = eggs_linear_color(cache->ground->layers[layer].color, 1, 1);
        EggsVec3 mean = cache->maps.means[layer];
        planting.colors[layer] = eggs_vec3(mean.x * tint.x, mean.y * tint.y, mean.z * tint.z);
    }
    float metres = EGGS_PATCH_SQUARES * terrain->lattice.spacing;
    int along = (int)eggs_clamp(ceilf(metres * sqrtf(density)), 1, MOST_ALONG_A_NODE);
    float wanted = eggs_min(density * metres * metres / (float)(along * along), 1);
    painter->tufts.count = 0;
    for (int i = 0; i < along * along; i++) {
        int x = place.column * along + i % along;
        int y = place.row * along + i / along;
        EggsVec2 lattice =
            eggs_vec2_scale(eggs_vec2((float)x + eggs_lattice_random(x, y, SALT_EAST),
                                      (float)y + eggs_lattice_random(x, y, SALT_SOUTH)),
                            EGGS_PATCH_SQUARES / (float)along);
        float painted = density_at(terrain, lattice);
        if (eggs_lattice_random(x, y, SALT_PRESENCE) < painted * wanted &&
            lattice.x <= (float)terrain->lattice.columns - 1 &&
            lattice.y <= (float)terrain->lattice.rows - 1) {
            /* Thin grass is short too, so that a meadow has no hard edge. */
            float size = eggs_lerp(0.45f, 1, eggs_lattice_random(x, y, SALT_SIZE)) *
                         eggs_lerp(0.6f, 1, painted);
            EGGS_ARRAY_PUSH(&painter->tufts, make_tuft(&planting, lattice, size,
                                                       eggs_lattice_bits(x, y, SALT_SEEDS)));
        }
    }
}
