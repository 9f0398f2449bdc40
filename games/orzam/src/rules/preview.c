/* --scene, with which an editor plays the file in hand: a tileset, one of its tiles, or a prop. */
#include "rules/world.h"

#include <stdlib.h>
#include <string.h>

#define SPACING_METRES 1.5f

static bool has_node(const EggsScene *scene, const char *type) {
    const EggsNode *root = eggs_scene_root(scene);
    return eggs_node_next_of_type(root, root, type);
}

/* A tile lies somewhere under the folder that is named after its tileset. */
static const char *tileset_above(const World *world, const char *tile) {
    const EggsContent *content = eggs_stage_describe(world->stage)->content;
    char *folder = eggs_arena_copy_text(world->memory, tile);
    char found[EGGS_PATH_MAX];
    for (char *slash = NULL; (slash = strrchr(folder, '/'));) {
        *slash = 0;
        const char *file = eggs_arena_format(world->memory, "%s.xml", folder);
        if (eggs_content_resolve(content, file, NULL, found, NULL)) {
            return file;
        }
    }
    return NULL;
}

bool preview_open(World *world, Preview *preview, EggsError *error) {
    const EggsStageDesc *stage = eggs_stage_describe(world->stage);
    char path[EGGS_PATH_MAX];
    char real[EGGS_PATH_MAX];
    if (!world->game->flags.scene[0]) {
        return true;
    }
    bool found = eggs_content_resolve(stage->content, world->game->flags.scene, NULL, path, error);
    EggsScene *scene = found ? eggs_scene_load(stage->types, path, stage->log, error) : NULL;
    if (!scene) {
        return false;
    }
    const char *file = eggs_arena_copy_text(world->memory, realpath(path, real) ? real : path);
    if (has_node(scene, EGGS_TILESET_NODE)) {
        preview->tileset = file;
    } else if (has_node(scene, EGGS_TILE_INFO_NODE)) {
        preview->tileset = tileset_above(world, file);
        preview->tile = file;
    } else {
        preview->prop = file;
    }
    eggs_scene_destroy(scene);
    return true;
}

int preview_find_tile(const World *world, const Preview *preview) {
    char real[EGGS_PATH_MAX];
    for (int tile = 0; tile < eggs_level_tile_count(world->lab.level); tile++) {
        const char *path = eggs_scene_path(eggs_tiles_scene(world->lab.tiles, tile)->scene);
        if (realpath(path, real) && strcmp(real, preview->tile) == 0) {
            return tile;
        }
    }
    return EGGS_NO_TILE;
}

/* They come in by its first exit, with every door and gate open to them. */
static void move_players_to(World *world, int index) {
    const EggsTile *tile = eggs_level_tile(world->lab.level, index);
    float size = eggs_tiles_info(world->lab.tiles).tile_size;
    int side = EGGS_SIDE_NORTH;
    while (!(tile->exits & (1U << side))) {
        side++;
    }
    EggsVec2 outward = eggs_side_direction((EggsSide)side);
    doors_unlock(world);
    for (int i = 0; i < world->lab.gate_count; i++) {
        gate_open(world, &world->lab.gates[i]);
    }
    for (int i = 0; i < world->player_count; i++) {
        Player *player = &world->players[i];
        float distance = size / 2 - SPACING_METRES * (float)(world->player_count - i);
        EggsVec2 spot =
            eggs_vec2_add_scaled(eggs_box2_center(eggs_tile_bounds(tile, size)), outward, distance);
        eggs_nav_nearest_open(world->grid, 0, spot, size / 2, &player->position);
        eggs_crowd_set_position(world->crowd, player->body, player->position, NULL);
        player->heading = eggs_direction_heading(eggs_vec2_scale(outward, -1));
        player->previous_heading = player->heading;
    }
}

bool preview_stage(World *world, const Preview *preview, EggsError *error) {
    int start = eggs_level_start(world->lab.level);
    int tile = preview->tile ? preview_find_tile(world, preview) : start;
    if (tile != start) {
        move_players_to(world, tile);
    }
    if (!preview->prop) {
        return true;
    }
    EggsPlaceDesc place = eggs_place_defaults();
    place.file = preview->prop;
    place.transform.position = eggs_mat4_position(eggs_tiles_matrix(world->lab.tiles, start));
    return eggs_stage_place(world->stage, &place, error).generation != 0;
}
