/* Hearts lie where creatures fell, until the hero needs them. */
#include "world.h"

#define PICK_UP_METRES 1.3f

void heart_drop(World *world, EggsVec2 position) {
    if (world->heart_count < MOST_HEARTS) {
        world->hearts[world->heart_count++] = position;
    }
}

void hearts_step(World *world) {
    Hero *hero = &world->hero;

    for (int i = world->heart_count - 1; i >= 0; i--) {
        if (eggs_vec2_distance(world->hearts[i], hero->walker.position) <= PICK_UP_METRES &&
            eggs_health_heal(&hero->health, world->tuning->heart_health) > 0) {
            world_emit(world, EFFECT_BLESSING, world_above(world, world->hearts[i], 0), 0.25f);
            eggs_sound_play(world->audio, "heart");
            world->hearts[i] = world->hearts[--world->heart_count];
        }
    }
}
