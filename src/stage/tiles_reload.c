/* Applying edits of a tileset to a level that is being played. Each place keeps its tile; a new
 * file is used by the next level. */
#include "stage/tiles.h"

void eggs_tiles_watch(EggsTiles *tiles) {
    eggs_watch_free(&tiles->watch);
    eggs_watch_add_scene(&tiles->watch, eggs_tileset_shared_scene(tiles->tileset));
    for (int i = 0; i < eggs_tileset_scene_count(tiles->tileset); i++) {
        eggs_watch_add_scene(&tiles->watch, eggs_tileset_scene(tiles->tileset, i)->scene);
    }
}

static int find_same_tile(const EggsTileset *tileset, const EggsTileScene *old) {
    for (int i = 0; i < eggs_tileset_scene_count(tileset); i++) {
        const EggsTileScene *scene = eggs_tileset_scene(tileset, i);
        if (strcmp(scene->name, old->name) == 0 && scene->info->type == old->info->type) {
            return i;
        }
    }
    return -1;
}

static bool match_choices(const EggsTiles *tiles, const EggsTileset *tileset,
                          EggsTileChoice *choices, EggsError *error) {
    if (eggs_tileset_info(tileset).tile_size != eggs_tiles_info(tiles).tile_size) {
        return eggs_error_set(error, EGGS_ERROR_UNSUPPORTED, tiles->path, 0,
                              "a new TileSize takes effect in the next level");
    }
    for (int tile = 0; tile < eggs_level_tile_count(tiles->level); tile++) {
        const EggsTileScene *old = eggs_tiles_scene(tiles, tile);
        choices[tile] =
            (EggsTileChoice){find_same_tile(tileset, old), tiles->choices[tile].rotation};
        if (choices[tile].scene < 0) {
            return eggs_error_set(error, EGGS_ERROR_UNSUPPORTED, eggs_scene_path(old->scene), 0,
                                  "this level uses the tile, so removing it or changing its Type "
                                  "takes effect in the next");
        }
    }
    return true;
}

static void restage(EggsStage *stage, EggsActor root, const EggsScene *scene,
                    const EggsTilesetInfo *info) {
    EggsLive *live = eggs_live_get(stage, root);
    if (live) {
        eggs_live_restage(stage, live, scene, info);
    }
}

static void adopt(EggsTiles *tiles, EggsTileset *tileset, const EggsTileChoice *choices,
                  EggsActorList samples) {
    EggsTileset *old = tiles->tileset;
    EggsTilesetInfo info = eggs_tileset_info(tileset);
    int count = eggs_level_tile_count(tiles->level);
    tiles->tileset = tileset;
    memcpy(tiles->choices, choices, (size_t)count * sizeof *choices);
    restage(tiles->stage, tiles->shared, eggs_tileset_shared_scene(tileset), &info);
    for (int tile = 0; tile < count; tile++) {
        restage(tiles->stage, tiles->places[tile].root, eggs_tiles_scene(tiles, tile)->scene,
                &info);
    }
    eggs_actor_list_destroy(tiles->stage, &tiles->samples);
    tiles->samples = samples;
    eggs_tileset_destroy(old);
    eggs_tiles_watch(tiles);
    tiles->stage->problem.code = EGGS_ERROR_NONE;
}

int eggs_tiles_reload(void *user) {
    EggsTiles *tiles = user;
    if (!eggs_watch_changed(&tiles->watch)) {
        return 0;
    }
    EggsError error;
    EggsActorList samples = {0};
    EggsTileChoice *choices = EGGS_NEW(EggsTileChoice, eggs_level_tile_count(tiles->level));
    EggsTileset *tileset = eggs_tiles_load_tileset(tiles, &error);
    bool usable = tileset && match_choices(tiles, tileset, choices, &error) &&
                  eggs_tiles_try_out(tiles, tileset, choices, &samples, &error);
    if (usable) {
        adopt(tiles, tileset, choices, samples);
    } else {
        eggs_stage_refuse_edit(tiles->stage, &error);
        eggs_tileset_destroy(tileset);
    }
    eggs_free(choices);
    return usable;
}
