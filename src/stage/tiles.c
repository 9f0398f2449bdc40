/* Setting a level up on a stage. */
#include "stage/tiles.h"

#include "core/check.h"
#include "eggs/core/hash.h"

#define SYSTEM_NAME "tiles"

EggsTilesDesc eggs_tiles_defaults(void) {
    return (EggsTilesDesc){.from_defaults = EGGS_FROM_DEFAULTS, .reach = 2};
}

void eggs_actor_list_destroy(EggsStage *stage, EggsActorList *actors) {
    for (int i = 0; i < actors->count; i++) {
        eggs_actor_destroy(stage, actors->items[i]);
    }
    EGGS_ARRAY_FREE(actors);
}

static bool try_scene(EggsStage *stage, const EggsScene *scene, const EggsTilesetInfo *info,
                      EggsActorList *samples, EggsError *error) {
    EggsPlaceDesc place = eggs_place_defaults();
    place.scene = scene;
    place.tileset = info;
    place.awake = false;
    EggsActor sample = eggs_stage_place(stage, &place, error);
    EGGS_ARRAY_PUSH(samples, sample);
    return sample.generation != 0;
}

bool eggs_tiles_try_out(const EggsTiles *tiles, const EggsTileset *tileset,
                        const EggsTileChoice *choices, EggsActorList *samples, EggsError *error) {
    EggsTilesetInfo info = eggs_tileset_info(tileset);
    bool *tried = EGGS_NEW(bool, eggs_tileset_scene_count(tileset));
    bool done = try_scene(tiles->stage, eggs_tileset_shared_scene(tileset), &info, samples, error);
    for (int tile = 0; tile < eggs_level_tile_count(tiles->level) && done; tile++) {
        int scene = choices[tile].scene;
        if (!tried[scene]) {
            tried[scene] = true;
            done = try_scene(tiles->stage, eggs_tileset_scene(tileset, scene)->scene, &info,
                             samples, error);
        }
    }
    eggs_free(tried);
    if (!done) {
        eggs_actor_list_destroy(tiles->stage, samples);
    }
    return done;
}

EggsTileset *eggs_tiles_load_tileset(const EggsTiles *tiles, EggsError *error) {
    const EggsStageDesc *desc = &tiles->stage->desc;
    return eggs_tileset_load(desc->types, tiles->path, eggs_content_folder(desc->content),
                             desc->log, error);
}

static bool check_extent(const EggsTiles *tiles, EggsError *error) {
    EggsBox2 bounds = eggs_level_bounds(tiles->level, eggs_tiles_info(tiles).tile_size);
    float farthest =
        eggs_max(eggs_max(-bounds.min.x, -bounds.min.y), eggs_max(bounds.max.x, bounds.max.y));
    if (farthest > EGGS_CROWD_MAX_COORDINATE) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, tiles->path, 0,
                              "with these tiles the level reaches %lld m from the origin, past the "
                              "limit of %d m",
                              (long long)farthest, (int)EGGS_CROWD_MAX_COORDINATE);
    }
    return true;
}

static bool place_shared_scene(EggsTiles *tiles, EggsError *error) {
    EggsTilesetInfo info = eggs_tiles_info(tiles);
    EggsPlaceDesc place = eggs_place_defaults();
    place.scene = eggs_tileset_shared_scene(tiles->tileset);
    place.tileset = &info;
    tiles->shared = eggs_stage_place(tiles->stage, &place, error);
    return tiles->shared.generation != 0;
}

static bool set_up(EggsTiles *tiles, const EggsTilesDesc *desc, EggsError *error) {
    char path[EGGS_PATH_MAX];
    if (!eggs_content_resolve(tiles->stage->desc.content, desc->tileset, NULL, path, error)) {
        return false;
    }
    tiles->path = eggs_copy_text(path);
    tiles->tileset = eggs_tiles_load_tileset(tiles, error);
    if (!tiles->tileset) {
        return false;
    }
    eggs_tiles_watch(tiles);
    return check_extent(tiles, error) &&
           eggs_tileset_choose(tiles->tileset, tiles->level, desc->seed, desc->roles,
                               tiles->choices, error) &&
           eggs_tiles_try_out(tiles, tiles->tileset, tiles->choices, &tiles->samples, error) &&
           place_shared_scene(tiles, error);
}

static void destroy_tiles(void *user) {
    EggsTiles *tiles = user;
    for (int tile = 0; tile < eggs_level_tile_count(tiles->level); tile++) {
        eggs_actor_destroy(tiles->stage, tiles->places[tile].root);
    }
    eggs_actor_destroy(tiles->stage, tiles->shared);
    eggs_actor_list_destroy(tiles->stage, &tiles->samples);
    eggs_tileset_destroy(tiles->tileset);
    eggs_watch_free(&tiles->watch);
    EGGS_ARRAY_FREE(&tiles->awake);
    EGGS_ARRAY_FREE(&tiles->wanted);
    eggs_free(tiles->choices);
    eggs_free(tiles->places);
    eggs_free(tiles->path);
    eggs_free(tiles);
}

static uint64_t hash_tiles(void *user, uint64_t hash) {
    const EggsTiles *tiles = user;
    return eggs_hash_bytes(hash, tiles->awake.items, (size_t)tiles->awake.count * sizeof(int));
}

EggsTiles *eggs_tiles_create(EggsStage *stage, const EggsTilesDesc *desc, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    EGGS_CHECK(desc->tileset && desc->level, "tiles need a tileset and a level");
    if (desc->reach < 0 || desc->reach > EGGS_TILES_MAX_REACH) {
        eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0, "the reach must be from 0 to %d tiles",
                       EGGS_TILES_MAX_REACH);
        return NULL;
    }
    EggsTiles *tiles = EGGS_NEW(EggsTiles, 1);
    tiles->stage = stage;
    tiles->level = desc->level;
    tiles->reach = desc->reach;
    tiles->choices = EGGS_NEW(EggsTileChoice, eggs_level_tile_count(desc->level));
    tiles->places = EGGS_NEW(EggsTilePlace, eggs_level_tile_count(desc->level));
    EggsSystemDesc system = eggs_system_defaults();
    system.name = SYSTEM_NAME;
    system.user = tiles;
    system.hash = hash_tiles;
    system.reload = eggs_tiles_reload;
    system.destroy = destroy_tiles;
    if (!set_up(tiles, desc, error) || !eggs_system_add(stage, &system, error).id) {
        destroy_tiles(tiles);
        return NULL;
    }
    return tiles;
}

const EggsLevel *eggs_tiles_level(const EggsTiles *tiles) {
    return tiles->level;
}

EggsTilesetInfo eggs_tiles_info(const EggsTiles *tiles) {
    return eggs_tileset_info(tiles->tileset);
}

int eggs_tiles_find(const EggsTiles *tiles, EggsVec2 point) {
    return eggs_level_find_under(tiles->level, eggs_tiles_info(tiles).tile_size, point);
}

EggsActor eggs_tiles_actor(const EggsTiles *tiles, int tile) {
    return eggs_level_tile(tiles->level, tile) ? tiles->places[tile].root : (EggsActor){0};
}

const EggsTileScene *eggs_tiles_scene(const EggsTiles *tiles, int tile) {
    bool exists = eggs_level_tile(tiles->level, tile);
    return exists ? eggs_tileset_scene(tiles->tileset, tiles->choices[tile].scene) : NULL;
}

EggsMat4 eggs_tiles_matrix(const EggsTiles *tiles, int tile) {
    const EggsTile *place = eggs_level_tile(tiles->level, tile);
    return place ? eggs_tile_matrix(place, tiles->choices[tile].rotation,
                                    eggs_tiles_info(tiles).tile_size)
                 : eggs_mat4_identity();
}
