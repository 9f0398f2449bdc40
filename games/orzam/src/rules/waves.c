/* The horde's waves. Each tops the bears up to twice as many as the one before, and sends more for
 * those that fall. */
#include "rules/world.h"

enum { SPOTS_TRIED_PER_TICK = 150 };

static int wave_size(const World *world) {
    int size = world->game->setup.horde >> (world->tuning->horde.waves - world->arena.wave);
    return size > 0 ? size : 1;
}

static float wave_seconds(const World *world) {
    const HordeTuning *tuning = &world->tuning->horde;
    return world->arena.wave == tuning->waves ? tuning->last_wave_seconds : tuning->wave_seconds;
}

float waves_pace(const World *world) {
    const HordeTuning *tuning = &world->tuning->horde;
    float passed = 1 - world->arena.seconds / wave_seconds(world);
    return tuning->bear_speed * (1 + tuning->frenzy * passed);
}

static void begin_wave(World *world, int wave) {
    const HordeTuning *tuning = &world->tuning->horde;
    Arena *arena = &world->arena;
    arena->wave = wave;
    if (wave <= tuning->waves) {
        arena->owed = wave_size(world) - world->bear_count;
        arena->seconds = wave_seconds(world);
        world_announce(world, (Happening){WAVE_BEGAN, .what = wave});
    }
}

static void try_spots(World *world, int tries, bool floor_is_empty) {
    const HordeTuning *tuning = &world->tuning->horde;
    Arena *arena = &world->arena;
    float clearing = eggs_min(tuning->clearing, arena->side / 4);
    float radius = world->tuning->bears[BEAR_PLAIN].radius;
    for (int i = 0; i < tries && arena->owed > 0 && arena->spot_count > 0; i++) {
        EggsVec2 spot = arena->spots[arena->next_spot];
        arena->next_spot = (arena->next_spot + 1) % arena->spot_count;
        EggsVec2 to_prey =
            eggs_vec2_sub(world->players[player_nearest(world, spot)].position, spot);
        if (eggs_vec2_length(to_prey) < clearing ||
            (!floor_is_empty &&
             eggs_crowd_overlap_circle(world->crowd, spot, radius, NULL, NULL, 0) > 0)) {
            continue;
        }
        bool big =
            eggs_random_chance(&world->random, tuning->big_share * (float)world->player_count) &&
            !world->game->drill;
        int row =
            bear_add(world, big ? BEAR_BIG : BEAR_PLAIN, spot, eggs_direction_heading(to_prey));
        if (row >= 0) {
            bear_set_mood(&world->bears[row], BEAR_CHASING);
            arena->owed--;
        }
    }
}

void waves_start(World *world) {
    begin_wave(world, world->game->direct ? world->tuning->horde.waves : 1);
    try_spots(world, world->arena.spot_count, true);
}

/* The arena has no ammunition to find, and nobody runs out. */
static void resupply(World *world) {
    for (int i = 0; i < world->player_count; i++) {
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            Gun *gun = &world->players[i].guns[slot];
            eggs_weapon_add_clips(&gun->weapon, &gun_tuning(world, gun)->rules, 1);
        }
    }
}

/* Miniguns would otherwise end a small wave in seconds. None come in the rest that ends it. */
static void reinforce(World *world, float seconds) {
    const HordeTuning *tuning = &world->tuning->horde;
    Arena *arena = &world->arena;
    if (arena->wave > tuning->waves || arena->seconds <= tuning->rest_seconds) {
        return;
    }
    float rate = tuning->reinforcements * (float)world->player_count * world->difficulty->bears;
    arena->reinforcements += rate * (float)arena->wave / (float)tuning->waves * seconds;
    int ready = (int)arena->reinforcements;
    int room = wave_size(world) - world->bear_count - arena->owed;
    arena->reinforcements -= (float)ready;
    arena->owed += ready < room ? ready : room;
}

void waves_step(void *user, float seconds) {
    World *world = user;
    const HordeTuning *tuning = &world->tuning->horde;
    Arena *arena = &world->arena;
    resupply(world);
    if (world->game->drill) {
        arena->owed = wave_size(world) - world->bear_count;
    } else {
        arena->seconds -= seconds;
        reinforce(world, seconds);
    }
    try_spots(world, SPOTS_TRIED_PER_TICK, false);
    if (arena->seconds <= 0 && arena->wave <= tuning->waves) {
        begin_wave(world, arena->wave + 1);
    }
}
