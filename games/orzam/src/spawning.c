/* What spawn points give: items when their tile first wakes, and bears whenever it does. */
#include "world.h"

#include <string.h>

static bool is_kind(const EggsSpawnPoint *point, const char *kind) {
    return strcmp(point->kind, kind) == 0;
}

static EggsVec2 position_of(const World *world, EggsActor actor) {
    return eggs_vec3_to_plane(eggs_actor_position(world->stage, actor));
}

static void place_item(World *world, EggsActor actor) {
    const ItemTuning *tuning = &world->tuning->items;
    const EggsSpawnPoint *point = eggs_actor_data(world->stage, actor);
    if (!eggs_random_chance(&world->random, point->likelihood)) {
        return;
    }
    float roll = is_kind(point, "Random") ? eggs_random_float(&world->random, 0, 1) : 1;
    if (is_kind(point, "Health") || roll < tuning->health_chance) {
        item_add(world, ITEM_HEALTH, position_of(world, actor), false);
    } else if (is_kind(point, "Ammunition") ||
               roll < tuning->health_chance + tuning->ammunition_chance) {
        item_add(world, ITEM_AMMUNITION, position_of(world, actor), false);
    }
}

static bool is_out_of_sight(const World *world, int tile, EggsVec2 position) {
    for (int i = 0; i < world->player_count; i++) {
        EggsVec2 player = player_position(world, i);
        if (eggs_tiles_find(world->tiles, player) == tile ||
            eggs_vec2_distance(player, position) < world->tuning->bears.spawn_distance) {
            return false;
        }
    }
    return true;
}

/* Tries the tile's bear points in turn, until `most` have appeared. */
static void spawn_bears(World *world, int tile, int most) {
    EggsActor root = eggs_tiles_actor(world->tiles, tile);
    EggsActor actor = root;
    while (most > 0 && world->spawned[tile] < world->tuning->bears.most_in_tile &&
           eggs_actor_next_of_type(world->stage, root, EGGS_SPAWN_POINT_NODE, &actor)) {
        const EggsSpawnPoint *point = eggs_actor_data(world->stage, actor);
        EggsVec2 position = position_of(world, actor);
        if (!is_kind(point, "Zombie") || !is_out_of_sight(world, tile, position) ||
            !eggs_random_chance(&world->random, point->likelihood * world->difficulty->bears)) {
            continue;
        }
        if (bear_spawn(world, position, eggs_random_float(&world->random, -EGGS_PI, EGGS_PI))) {
            world->spawned[tile]++;
            most--;
        }
    }
}

void spawning_on_tile_wake(void *user, const EggsEvent *event) {
    World *world = user;
    const EggsTileEvent *woken = event->data;
    for (EggsActor actor = woken->root;
         woken->first &&
         eggs_actor_next_of_type(world->stage, woken->root, EGGS_SPAWN_POINT_NODE, &actor);) {
        place_item(world, actor);
    }
    world->spawned[woken->tile] = 0;
    spawn_bears(world, woken->tile, MOST_BEARS);
}

void spawning_step(void *user, float seconds) {
    (void)seconds;
    World *world = user;
    int count = 0;
    const int *awake = eggs_tiles_awake(world->tiles, &count);
    if (count > 0) {
        spawn_bears(world, awake[eggs_random_int(&world->random, 0, count - 1)], 1);
    }
}
