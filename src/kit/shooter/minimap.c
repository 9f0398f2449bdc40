#include "eggs/kit/shooter/minimap.h"

#include "core/memory.h"
#include "eggs/geometry/box.h"
#include "eggs/sprite/shapes.h"

/* As shares of a tile's side. */
#define ROOM_SIDE 0.68f
#define ROOM_CORNER 0.12f
#define WAY_WIDTH 0.24f

struct EggsMinimap {
    const EggsLevel *level;
    float tile_size;
    EggsBox2 bounds;
    bool *explored;
};

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(EggsMinimapStyle, tiles, FLOAT), "Tiles", "7",
     "How many fit across; 0 fits the whole level in.", 0, 1000},
    {EGGS_PROPERTY(EggsMinimapStyle, unexplored, BOOL), "Unexplored", "false",
     "Whether those tiles show too."},
    {EGGS_PROPERTY(EggsMinimapStyle, room, COLOR), "Room", "0.42 0.52 0.66", "Of tiles."},
    {EGGS_PROPERTY(EggsMinimapStyle, way, COLOR), "Way", "0.6 0.7 0.82", "Of their exits."},
};
const EggsTable eggs_minimap_style_table = {EGGS_TABLE(EggsMinimapStyle, properties), "Minimap"};

EggsMinimap *eggs_minimap_create(const EggsLevel *level, float tile_size) {
    EggsMinimap *map = eggs_alloc(1, sizeof *map);
    *map = (EggsMinimap){level, tile_size, eggs_level_bounds(level, tile_size),
                         eggs_alloc((size_t)eggs_level_tile_count(level), sizeof(bool))};
    return map;
}

void eggs_minimap_destroy(EggsMinimap *map) {
    if (map) {
        eggs_free(map->explored);
        eggs_free(map);
    }
}

bool eggs_minimap_explore(EggsMinimap *map, EggsVec2 point) {
    int tile = eggs_level_find_under(map->level, map->tile_size, point);
    if (tile == EGGS_NO_TILE || map->explored[tile]) {
        return false;
    }
    map->explored[tile] = true;
    return true;
}

bool eggs_minimap_is_explored(const EggsMinimap *map, EggsVec2 point) {
    int tile = eggs_level_find_under(map->level, map->tile_size, point);
    return tile != EGGS_NO_TILE && map->explored[tile];
}

static EggsRect square(EggsVec2 center, float side) {
    return (EggsRect){center.x - side / 2, center.y - side / 2, side, side};
}

static void draw_tile(EggsBatch *batch, const EggsMinimapStyle *style, const EggsTile *tile,
                      EggsVec2 center, float side) {
    for (int way = EGGS_SIDE_NORTH; way <= EGGS_SIDE_WEST; way++) {
        if (tile->exits & (1U << way)) {
            EggsVec2 middle = eggs_vec2_add_scaled(center, eggs_side_direction((EggsSide)way),
                                                   side * (1 - WAY_WIDTH) / 2);
            eggs_batch_add_rect(batch, square(middle, side * WAY_WIDTH), style->way);
        }
    }
    EggsRoundRect room = eggs_round_rect_defaults();
    room.rect = square(center, side * ROOM_SIDE);
    room.radius = side * ROOM_CORNER;
    room.color = style->room;
    eggs_batch_add_round_rect(batch, &room);
}

static EggsCamera2 aim(const EggsMinimap *map, float tiles, EggsRect area, EggsVec2 center) {
    EggsVec2 size = eggs_box2_size(map->bounds);
    EggsCamera2 camera = eggs_camera2_defaults();
    camera.offset = eggs_vec2(area.x + area.width / 2, area.y + area.height / 2);
    camera.target = tiles > 0 ? center : eggs_box2_center(map->bounds);
    camera.zoom = tiles > 0 ? area.width / (tiles * map->tile_size)
                            : eggs_min(area.width / size.x, area.height / size.y);
    return camera;
}

EggsCamera2 eggs_minimap_draw(const EggsMinimap *map, const EggsMinimapStyle *style,
                              EggsBatch *batch, EggsRect area, EggsVec2 center) {
    EggsCamera2 camera = aim(map, style->tiles, area, center);
    float side = map->tile_size * camera.zoom;
    eggs_batch_save(batch);
    eggs_batch_clip(batch, area);
    for (int i = 0; i < eggs_level_tile_count(map->level); i++) {
        if (!map->explored[i] && !style->unexplored) {
            continue;
        }
        const EggsTile *tile = eggs_level_tile(map->level, i);
        EggsVec2 place = eggs_camera2_to_canvas(
            &camera, eggs_box2_center(eggs_tile_bounds(tile, map->tile_size)));
        if (fabsf(place.x - camera.offset.x) < (area.width + side) / 2 &&
            fabsf(place.y - camera.offset.y) < (area.height + side) / 2) {
            draw_tile(batch, style, tile, place, side);
        }
    }
    eggs_batch_restore(batch);
    return camera;
}
