/* The level: generated from tiles, and mapped for finding the way. */
#include "game.h"

enum { LEVEL_TILES = 30 };

static const char tileset[] = "tiles/garden.xml";

static EggsVec2 center_of(const Play *play, int tile) {
    float size = eggs_tiles_info(play->tiles).tile_size;
    return eggs_box2_center(eggs_tile_bounds(eggs_level_tile(play->level, tile), size));
}

static bool generate(Play *play, EggsError *error) {
    EggsLevelDesc level = eggs_level_defaults();
    level.seed = eggs_random_bits(&play->random);
    level.tiles = LEVEL_TILES;
    level.deviation = 0;
    level.points = 2;
    play->level = eggs_level_generate(&level, error);

    EggsTilesDesc tiles = eggs_tiles_defaults();
    tiles.tileset = tileset;
    tiles.level = play->level;
    tiles.seed = level.seed;
    play->tiles = play->level ? eggs_tiles_create(play->stage, &tiles, error) : NULL;
    if (!play->tiles) {
        return false;
    }
    play->start = center_of(play, eggs_level_start(play->level));
    play->goal = center_of(play, eggs_level_exit(play->level));
    eggs_tiles_follow(play->tiles, &play->start, 1);
    return true;
}

static bool map_ways(Play *play, EggsError *error) {
    EggsNavGridDesc grid = eggs_nav_grid_defaults();
    grid.cell_size = 0.5f;
    grid.radii[0] = 0.5f;
    play->grid = eggs_nav_grid_from_tiles(play->tiles, &grid, error);
    play->finder = play->grid ? eggs_nav_finder_create(play->grid) : NULL;
    return play->finder;
}

static EggsActor place(Play *play, const char *scene, EggsError *error) {
    EggsPlaceDesc desc = eggs_place_defaults();
    desc.file = scene;
    return eggs_stage_place(play->stage, &desc, error);
}

/* One scene alone, in the light of the tileset. */
static bool try_out(Play *play, const char *scene, EggsError *error) {
    play->start = eggs_vec2(0, -4);
    play->scene = place(play, scene, error);
    return play->scene.generation && place(play, tileset, error).generation;
}

bool garden_make(Play *play, const char *scene, EggsError *error) {
    if (!place(play, "thicket.xml", error).generation) {
        return false;
    }
    return scene[0] ? try_out(play, scene, error) : generate(play, error) && map_ways(play, error);
}

void garden_free(Play *play) {
    eggs_nav_finder_destroy(play->finder);
    eggs_nav_grid_destroy(play->grid);
    eggs_level_destroy(play->level);
}
