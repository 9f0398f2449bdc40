/* Where and when the laboratory's bears appear. */
#include "rules/world.h"

/* A player who has fired this lately is in a fight. */
#define FIGHT_SECONDS 1.5f

static bool can_spawn(const World *world, const Den *den) {
    const SpawnTuning *tuning = &world->tuning->spawning;
    if (!eggs_tiles_is_awake(world->lab.tiles, den->tile) ||
        world->lab.spawned[den->tile] >= tuning->most_in_tile) {
        return false;
    }
    for (int i = 0; i < world->player_count; i++) {
        EggsVec2 player = world->players[i].position;
        if (eggs_tiles_find(world->lab.tiles, player) == den->tile ||
            eggs_vec2_distance(player, den->position) < tuning->distance) {
            return false;
        }
    }
    float radius = world->tuning->bears[den->kind].radius;
    return eggs_crowd_overlap_circle(world->crowd, den->position, radius, NULL, NULL, 0) == 0;
}

static void spawn(World *world, const Den *den) {
    float heading = eggs_random_float(&world->random, -EGGS_PI, EGGS_PI);
    world->lab.spawned[den->tile] += bear_add(world, den->kind, den->position, heading) >= 0;
}

/* A tile that wakes in a lull stays empty for now, so that the quiet lies ahead of the players. */
void spawning_on_tile_wake(void *user, const EggsEvent *event) {
    World *world = user;
    Laboratory *lab = &world->lab;
    int tile = ((const EggsTileEvent *)event->data)->tile;
    lab->spawned[tile] = 0;
    for (int i = 0; i < lab->den_count && lab->pacing.lull == 0; i++) {
        if (lab->dens[i].tile == tile && can_spawn(world, &lab->dens[i])) {
            spawn(world, &lab->dens[i]);
        }
    }
}

void spawning_step(World *world, float seconds) {
    Laboratory *lab = &world->lab;
    bool fighting = false;
    for (int i = 0; i < world->player_count; i++) {
        fighting = fighting || world->players[i].since_shot < FIGHT_SECONDS;
    }
    if (!eggs_pacing_step(&lab->pacing, &world->tuning->spawning.pacing, fighting, seconds)) {
        return;
    }
    /* Each den that could give a bear is as likely as any other. */
    const Den *chosen = NULL;
    int seen = 0;
    for (int i = 0; i < lab->den_count; i++) {
        if (can_spawn(world, &lab->dens[i]) && eggs_random_int(&world->random, 0, seen++) == 0) {
            chosen = &lab->dens[i];
        }
    }
    if (chosen) {
        spawn(world, chosen);
    }
}
