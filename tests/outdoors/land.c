#include "outdoors/land.h"

#include "eggs/geometry/box.h"

float land_level(EggsVec2 place) {
    (void)place;
    return 0;
}

float land_hills(EggsVec2 place) {
    return 2 * sinf(place.x * 0.31f) * cosf(place.y * 0.23f) +
           0.3f * sinf(place.x * 1.7f + place.y);
}

EggsTerrainDesc land_desc(int columns, int rows, float spacing, LandHeight *height) {
    float *heights = EGGS_ARENA_NEW(test_arena(), float, (size_t)columns *(size_t)rows);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            EggsVec2 doubled =
                eggs_vec2((float)(2 * column - columns + 1), (float)(2 * row - rows + 1));
            heights[row * columns + column] = height(eggs_vec2_scale(doubled, spacing / 2));
        }
    }
    EggsTerrainDesc desc = eggs_terrain_defaults();
    desc.columns = columns;
    desc.rows = rows;
    desc.spacing = spacing;
    desc.heights = heights;
    return desc;
}

void land_paint(EggsTerrain *terrain, EggsBox2 box, EggsTerrainPaint paint) {
    EggsTerrainArea whole = eggs_terrain_whole(terrain);
    int count = whole.columns * whole.rows;
    EggsTerrainPoint *points = EGGS_ARENA_NEW(test_arena(), EggsTerrainPoint, (size_t)count);
    assert_true(eggs_terrain_read(terrain, whole, points));
    for (int i = 0; i < count; i++) {
        EggsVec3 position = eggs_terrain_position_of(terrain, i % whole.columns, i / whole.columns);
        if (eggs_box2_contains(box, eggs_vec3_to_plane(position))) {
            points[i].paint = paint;
        }
    }
    assert_true(eggs_terrain_write(terrain, whole, points));
}
