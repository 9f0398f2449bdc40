#include "outdoors/terrain/terrain.h"

#include "core/check.h"
#include "core/memory.h"

EggsTerrainDesc eggs_terrain_defaults(void) {
    return (EggsTerrainDesc){EGGS_FROM_DEFAULTS, .columns = 129, .rows = 129, .spacing = 1};
}

bool eggs_terrain_check_size(int64_t columns, int64_t rows, float spacing, EggsError *error) {
    if (columns < 2 || rows < 2 || columns > EGGS_TERRAIN_MAX_SIDE ||
        rows > EGGS_TERRAIN_MAX_SIDE) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                              "a terrain has 2 to %d points a side, not %lld by %lld",
                              EGGS_TERRAIN_MAX_SIDE, (long long)columns, (long long)rows);
    }
    return (spacing >= EGGS_TERRAIN_MIN_SPACING && spacing <= EGGS_TERRAIN_MAX_SPACING) ||
           eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                          "a terrain's points lie from 0.05 to 64 metres apart");
}

static bool height_fits(float height) {
    return fabsf(height) <= EGGS_TERRAIN_MAX_HEIGHT;
}

static bool check_heights(const EggsTerrainDesc *desc, EggsError *error) {
    for (int i = 0; desc->heights && i < desc->columns * desc->rows; i++) {
        if (!height_fits(desc->heights[i])) {
            return eggs_error_set(
                error, EGGS_ERROR_VALUE, NULL, 0,
                "the height in column %d of row %d is not a number within %d metres of 0",
                i % desc->columns, i / desc->columns, (int)EGGS_TERRAIN_MAX_HEIGHT);
        }
    }
    return true;
}

EggsTerrain *eggs_terrain_assemble(const EggsTerrainDesc *desc, EggsTerrainPaint *paint) {
    EggsHeightfieldDesc lattice = eggs_heightfield_defaults();
    lattice.columns = desc->columns;
    lattice.rows = desc->rows;
    lattice.spacing = desc->spacing;
    lattice.origin = eggs_vec2_scale(eggs_vec2((float)desc->columns - 1, (float)desc->rows - 1),
                                     -desc->spacing / 2);
    lattice.heights = desc->heights;
    EggsTerrain *terrain = EGGS_NEW(EggsTerrain, 1);
    terrain->field = eggs_heightfield_create(&lattice, NULL);
    terrain->lattice = eggs_heightfield_describe(terrain->field);
    terrain->paint = paint;
    eggs_quadtree_create(terrain);
    return terrain;
}

EggsTerrain *eggs_terrain_make(const EggsTerrainDesc *desc, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    if (!eggs_terrain_check_size(desc->columns, desc->rows, desc->spacing, error) ||
        !check_heights(desc, error)) {
        return NULL;
    }
    EggsTerrainPaint *paint = EGGS_NEW(EggsTerrainPaint, desc->columns * desc->rows);
    for (int i = 0; i < desc->columns * desc->rows; i++) {
        paint[i] = (EggsTerrainPaint){{UINT8_MAX}, 0, {UINT8_MAX, UINT8_MAX, UINT8_MAX}};
    }
    return eggs_terrain_assemble(desc, paint);
}

void eggs_terrain_free(EggsTerrain *terrain) {
    if (terrain) {
        eggs_heightfield_destroy(terrain->field);
        eggs_free(terrain->paint);
        eggs_free(terrain->nodes);
        eggs_free(terrain);
    }
}

const EggsHeightfield *eggs_terrain_heightfield(const EggsTerrain *terrain) {
    return terrain->field;
}

EggsVec3 eggs_terrain_position_of(const EggsTerrain *terrain, int column, int row) {
    const EggsHeightfieldDesc *lattice = &terrain->lattice;
    return eggs_vec3(
        lattice->origin.x + (float)eggs_index_clamp(column, lattice->columns) * lattice->spacing,
        eggs_terrain_height_of(terrain, column, row),
        lattice->origin.y + (float)eggs_index_clamp(row, lattice->rows) * lattice->spacing);
}

static int nearest_point(float metres, float spacing) {
    float place = metres / spacing + 0.5f;
    return place > 0 ? (int)eggs_min(place, EGGS_TERRAIN_MAX_SIDE) : 0;
}

EggsTerrainPaint eggs_terrain_paint_at(const EggsTerrain *terrain, EggsVec2 place) {
    EggsVec2 from_corner = eggs_vec2_sub(place, terrain->lattice.origin);
    float spacing = terrain->lattice.spacing;
    return terrain->paint[eggs_terrain_index(terrain, nearest_point(from_corner.x, spacing),
                                             nearest_point(from_corner.y, spacing))];
}

static bool holds(const EggsTerrain *terrain, EggsTerrainArea area) {
    return area.column >= 0 && area.row >= 0 && area.columns >= 0 && area.rows >= 0 &&
           area.columns <= terrain->lattice.columns - area.column &&
           area.rows <= terrain->lattice.rows - area.row;
}

bool eggs_terrain_read(const EggsTerrain *terrain, EggsTerrainArea area, EggsTerrainPoint *points) {
    if (!holds(terrain, area)) {
        return false;
    }
    for (int row = area.row; row < area.row + area.rows; row++) {
        for (int column = area.column; column < area.column + area.columns; column++, points++) {
            int index = eggs_terrain_index(terrain, column, row);
            points->height = terrain->lattice.heights[index];
            points->paint = terrain->paint[index];
        }
    }
    return true;
}

bool eggs_terrain_write(EggsTerrain *terrain, EggsTerrainArea area,
                        const EggsTerrainPoint *points) {
    if (!holds(terrain, area)) {
        return false;
    }
    for (int i = 0; i < area.columns * area.rows; i++) {
        if (!height_fits(points[i].height) || points[i].paint.passage > EGGS_PASSAGE_BLOCKED) {
            return false;
        }
    }
    for (int row = area.row; row < area.row + area.rows; row++) {
        for (int column = area.column; column < area.column + area.columns; column++, points++) {
            eggs_heightfield_set(terrain->field, column, row, points->height);
            terrain->paint[eggs_terrain_index(terrain, column, row)] = points->paint;
        }
    }
    eggs_quadtree_refresh(terrain, area);
    terrain->unsaved = true;
    return true;
}
