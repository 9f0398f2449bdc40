/* Spawn points. All are rolled at the start, from the tiles' files, awake or not. */
#include "rules/world.h"

#include <string.h>

typedef enum PointKind {
    POINT_PLAYER,
    POINT_HEALTH,
    POINT_AMMUNITION,
    POINT_BIG_AMMO,
    POINT_WEAPON,
    POINT_BIG_WEAPON,
    POINT_ZOMBIE,
    POINT_BIG_ZOMBIE,
    POINT_LAUNCHER,
    POINT_RANDOM,
    POINT_NOTHING
} PointKind;

static const char *const kind_names[POINT_NOTHING] = {
    "Player",    "Health", "Ammunition", "BigAmmo",        "Weapon",
    "BigWeapon", "Zombie", "BigZombie",  "ZombieLauncher", "Random"};

static PointKind kind_named(const char *name) {
    int kind = 0;
    while (kind < POINT_NOTHING && strcmp(kind_names[kind], name) != 0) {
        kind++;
    }
    return (PointKind)kind;
}

static PointKind roll_kind(World *world) {
    const SpawnTuning *tuning = &world->tuning->spawning;
    const float chances[POINT_NOTHING] = {[POINT_HEALTH] = tuning->random_health,
                                          [POINT_AMMUNITION] = tuning->random_ammunition,
                                          [POINT_ZOMBIE] = tuning->random_zombie,
                                          [POINT_BIG_ZOMBIE] = tuning->random_big_zombie};
    float roll = eggs_random_float(&world->random, 0, 1);
    int kind = 0;
    while (kind < POINT_NOTHING && roll >= chances[kind]) {
        roll -= chances[kind++];
    }
    return (PointKind)kind;
}

/* Enemies are likelier in later levels, on harder settings and with more players. */
static float likelihood_scale(const World *world, PointKind kind) {
    float company = world_company(world, world->tuning->spawning.bears_per_player);
    if (kind == POINT_ZOMBIE) {
        return world->lab.tuning->bears * world->difficulty->bears * company;
    }
    if (kind == POINT_BIG_ZOMBIE || kind == POINT_LAUNCHER) {
        return world->lab.tuning->cannons * world->difficulty->bears * company;
    }
    return 1;
}

static void activate(World *world, PointKind kind, EggsVec2 position, int tile) {
    Laboratory *lab = &world->lab;
    if (kind == POINT_HEALTH || kind == POINT_AMMUNITION) {
        item_place(world, kind == POINT_HEALTH ? ITEM_HEALTH : ITEM_AMMUNITION, position);
    } else if (kind == POINT_WEAPON) {
        Item *item = item_place(world, ITEM_WEAPON, position);
        if (item) {
            item->gun = gun_random(world, SLOT_SMALL);
        }
    } else if (kind == POINT_ZOMBIE || kind == POINT_BIG_ZOMBIE) {
        lab->dens[lab->den_count++] =
            (Den){position, kind == POINT_ZOMBIE ? BEAR_PLAIN : BEAR_BIG, tile};
    } else if (kind == POINT_LAUNCHER) {
        cannon_add(world, position);
    }
}

static bool roll_point(World *world, const EggsNode *node, int tile, EggsError *error) {
    const EggsSpawnPoint *point = node->data;
    PointKind kind = kind_named(point->kind);
    if (kind == POINT_NOTHING) {
        return eggs_error_set(
            error, EGGS_ERROR_VALUE, node->file, node->line,
            "there is no spawn point of Kind '%s'; use Player, Health, Ammunition, BigAmmo, "
            "Weapon, BigWeapon, Zombie, BigZombie, ZombieLauncher or Random",
            point->kind);
    }
    EggsMat4 place =
        eggs_mat4_multiply(eggs_tiles_matrix(world->lab.tiles, tile), eggs_node_matrix(node));
    EggsVec2 position = eggs_vec3_to_plane(eggs_mat4_position(place));
    if (kind == POINT_PLAYER) {
        EggsVec2 facing = eggs_vec3_to_plane(eggs_mat4_direction(place, eggs_vec3(0, 0, -1)));
        bool wanted = tile == eggs_level_start(world->lab.level) &&
                      world->player_count < world->game->setup.players;
        return !wanted || player_add(world, position, eggs_direction_heading(facing), error);
    }
    if (eggs_random_chance(&world->random, point->likelihood * likelihood_scale(world, kind))) {
        activate(world, kind == POINT_RANDOM ? roll_kind(world) : kind, position, tile);
    }
    return true;
}

static const EggsNode *next_point(const World *world, int tile, const EggsNode *point) {
    const EggsNode *root = eggs_scene_root(eggs_tiles_scene(world->lab.tiles, tile)->scene);
    return eggs_node_next_of_type(point ? point : root, root, EGGS_SPAWN_POINT_NODE);
}

bool points_roll(World *world, EggsError *error) {
    Laboratory *lab = &world->lab;
    int tiles = eggs_level_tile_count(lab->level);
    int count = 0;
    for (int tile = 0; tile < tiles; tile++) {
        for (const EggsNode *point = NULL; (point = next_point(world, tile, point));) {
            count++;
        }
    }
    lab->dens = EGGS_ARENA_NEW(world->memory, Den, count);
    for (int tile = 0; tile < tiles; tile++) {
        for (const EggsNode *point = NULL; (point = next_point(world, tile, point));) {
            if (!roll_point(world, point, tile, error)) {
                return false;
            }
        }
    }
    const EggsScene *start = eggs_tiles_scene(lab->tiles, eggs_level_start(lab->level))->scene;
    return world->player_count == world->game->setup.players ||
           eggs_error_set(error, EGGS_ERROR_NOT_FOUND, eggs_scene_path(start), 0,
                          "the start needs %d spawn points of Kind Player, and has %d",
                          world->game->setup.players, world->player_count);
}
