/* Waking the tiles near the players, at a cost that does not depend on the level's size. */
#include "core/check.h"
#include "stage/tiles.h"

static void want_around(EggsTiles *tiles, EggsVec2 point) {
    if (!(fabsf(point.x) <= EGGS_CROWD_MAX_COORDINATE &&
          fabsf(point.y) <= EGGS_CROWD_MAX_COORDINATE)) {
        return;
    }
    float size = eggs_tiles_info(tiles).tile_size;
    int center_x = (int)floorf(point.x / size + 0.5f);
    int center_y = (int)floorf(point.y / size + 0.5f);
    for (int y = center_y - tiles->reach; y <= center_y + tiles->reach; y++) {
        for (int x = center_x - tiles->reach; x <= center_x + tiles->reach; x++) {
            int tile = eggs_level_find(tiles->level, x, y);
            if (tile != EGGS_NO_TILE && tiles->places[tile].wanted_in != tiles->follows) {
                tiles->places[tile].wanted_in = tiles->follows;
                EGGS_ARRAY_PUSH(&tiles->wanted, tile);
            }
        }
    }
}

static void announce(const EggsTiles *tiles, const char *name, int tile, bool first) {
    const EggsTileEvent event = {tile, tiles->places[tile].root, first};
    eggs_events_send(tiles->stage->events, name, &event, sizeof event);
}

static void sleep_unwanted(EggsTiles *tiles) {
    for (int i = tiles->awake.count - 1; i >= 0; i--) {
        int tile = tiles->awake.items[i];
        EggsTilePlace *place = &tiles->places[tile];
        if (place->wanted_in != tiles->follows) {
            announce(tiles, EGGS_EVENT_TILE_SLEEP, tile, false);
            eggs_actor_set_awake(tiles->stage, place->root, false, NULL);
            place->awake = false;
            EGGS_ARRAY_REMOVE(&tiles->awake, i);
        }
    }
}

static EggsActor place_tile(const EggsTiles *tiles, int tile, EggsError *error) {
    EggsTilesetInfo info = eggs_tiles_info(tiles);
    EggsPlaceDesc place = eggs_place_defaults();
    place.scene = eggs_tiles_scene(tiles, tile)->scene;
    place.transform = eggs_mat4_to_transform(eggs_tiles_matrix(tiles, tile));
    place.tileset = &info;
    place.awake = false;
    return eggs_stage_place(tiles->stage, &place, error);
}

static void wake(EggsTiles *tiles, int tile) {
    EggsTilePlace *place = &tiles->places[tile];
    EggsError error;
    bool first = !eggs_actor_exists(tiles->stage, place->root);
    if (first) {
        place->root = place_tile(tiles, tile, &error);
    }
    if (!place->root.generation || !eggs_actor_set_awake(tiles->stage, place->root, true, &error)) {
        eggs_log_report(tiles->stage->desc.log, EGGS_LOG_ERROR, &error);
    }
    place->awake = true;
    EGGS_ARRAY_PUSH(&tiles->awake, tile);
    announce(tiles, EGGS_EVENT_TILE_WAKE, tile, first);
}

void eggs_tiles_follow(EggsTiles *tiles, const EggsVec2 *points, int count) {
    EGGS_CHECK(!tiles->following, "it was called from the handler of a tile's event");
    tiles->following = true;
    tiles->follows++;
    tiles->wanted.count = 0;
    for (int i = 0; i < count; i++) {
        want_around(tiles, points[i]);
    }
    sleep_unwanted(tiles);
    for (int i = 0; i < tiles->wanted.count; i++) {
        if (!tiles->places[tiles->wanted.items[i]].awake) {
            wake(tiles, tiles->wanted.items[i]);
        }
    }
    tiles->following = false;
}

const int *eggs_tiles_awake(const EggsTiles *tiles, int *count) {
    *count = tiles->awake.count;
    return tiles->awake.items;
}

bool eggs_tiles_is_awake(const EggsTiles *tiles, int tile) {
    return eggs_level_tile(tiles->level, tile) && tiles->places[tile].awake;
}
