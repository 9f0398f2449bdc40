/* The level's sliding doors, and the key card for the one that is locked. */
#include "rules/world.h"

/* On open floor that can be reached from the start, as near to the tile's middle as may be. */
static void place_key(World *world, int tile) {
    Laboratory *lab = &world->lab;
    EggsVec2 middle = eggs_vec3_to_plane(eggs_mat4_position(eggs_tiles_matrix(lab->tiles, tile)));
    lab->key = middle;
    eggs_nav_nearest_reachable(world->grid, 0, world->players[0].position, middle, &lab->key);
    lab->key_missing = item_place(world, ITEM_KEY, lab->key);
}

bool doors_place(World *world, EggsError *error) {
    Laboratory *lab = &world->lab;
    EggsDoorPlace places[MOST_DOORS];
    uint64_t seed = eggs_random_bits(&world->random);
    lab->door_count =
        eggs_level_place_doors(lab->level, seed, lab->tuning->locks, places, lab->tuning->doors);
    for (int i = 0; i < lab->door_count; i++) {
        EggsDoor *door = &lab->doors[i];
        if (!eggs_door_start(door, &world->tuning->door, world->crowd, lab->level,
                             eggs_tiles_info(lab->tiles), &places[i], error)) {
            return false;
        }
        if (door->locked) {
            const EggsVec2 posts[] = {
                eggs_vec2_add_scaled(door->center, door->along, -door->width / 2),
                eggs_vec2_add_scaled(door->center, door->along, door->width / 2)};
            lab->lock = eggs_nav_add_obstacle(world->grid, posts, EGGS_COUNT(posts), NULL);
            place_key(world, places[i].key_tile);
        }
    }
    if (!lab->key_missing) {
        doors_unlock(world);
    }
    return true;
}

void doors_unlock(World *world) {
    Laboratory *lab = &world->lab;
    lab->key_missing = false;
    eggs_nav_remove_obstacle(world->grid, lab->lock);
    for (int i = 0; i < lab->door_count; i++) {
        lab->doors[i].locked = 0;
    }
}

void doors_step(World *world, float seconds) {
    for (int i = 0; i < world->lab.door_count; i++) {
        EggsDoor *door = &world->lab.doors[i];
        if (!world_is_awake(world, door->center)) {
            continue;
        }
        EggsDoorRules rules = world->tuning->door;
        /* A bear that bumps into the locked door is not worth a message. */
        rules.openers = door->locked ? LAYER_PLAYERS : rules.openers;
        EggsDoorEvent event = eggs_door_step(door, &rules, world->crowd, seconds);
        if (event != EGGS_DOOR_NOTHING) {
            world_announce(
                world,
                (Happening){event == EGGS_DOOR_REFUSES ? DOOR_REFUSED : DOOR_MOVED, door->center});
        }
    }
}
