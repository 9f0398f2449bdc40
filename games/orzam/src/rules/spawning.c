/* Where and when the laboratory's bears appear. */
#include "rules/world.h"

/* A player who has fired this lately is in a fight. */
#define FIGHT_SECONDS 1.5f

static bool can_spawn(const World *world, const Den *den) {
    const SpawnTuning *tuning = &world->tuning->spawning;
    if (!eggs_tiles_is_awake(world->lab.tiles, den->tile) ||
        world->lab.spawned[den->tile] >= tuning->max_in_tile) {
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

/* Returns its row, or -1. */
static int spawn(World *world, const Den *den) {
    float heading = eggs_random_float(&world->random, -EGGS_PI, EGGS_PI);
    int row = bear_add(world, den->kind, den->position, heading);
    world->lab.spawned[den->tile] += row >= 0;
    return row;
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

/* Each den that could give a bear is as likely as any other. Returns NULL if there is none. */
static const Den *choose_den(World *world, bool must_reach_players) {
    const Laboratory *lab = &world->lab;
    const Den *chosen = NULL;
    int seen = 0;
    for (int i = 0; i < lab->den_count; i++) {
        const Den *den = &lab->dens[i];
        if (can_spawn(world, den) &&
            (!must_reach_players || eggs_flow_sample(world->flow, den->position).goal >= 0) &&
            eggs_random_int(&world->random, 0, seen++) == 0) {
            chosen = den;
        }
    }
    return chosen;
}

/* Returns false if none roams from which there is a way to a player. */
static bool alert_nearest(World *world) {
    Bear *nearest = NULL;
    float least = INFINITY;
    for (int i = 0; i < world->bear_count; i++) {
        Bear *bear = &world->bears[i];
        float walk = eggs_flow_sample(world->flow, bear->position).distance;
        if (bear->mood == BEAR_ROAMING && walk < least) {
            least = walk;
            nearest = bear;
        }
    }
    if (nearest) {
        bear_alert(world, nearest);
    }
    return nearest;
}

/* From the dens of one tile, so that they arrive together. Returns how many appeared. */
static int spawn_hunters(World *world, int most) {
    const Laboratory *lab = &world->lab;
    const Den *first = choose_den(world, true);
    int count = 0;
    for (int i = 0; first && i < lab->den_count && count < most; i++) {
        const Den *den = &lab->dens[i];
        int row = den->tile == first->tile && can_spawn(world, den) ? spawn(world, den) : -1;
        if (row >= 0) {
            bear_set_mood(&world->bears[row], BEAR_CHASING);
            count++;
        }
    }
    return count;
}

/* Bears that are already about come first. */
void spawning_call_pack(World *world, int bears) {
    for (int came = 1; bears > 0 && came > 0; bears -= came) {
        came = alert_nearest(world) ? 1 : spawn_hunters(world, bears);
    }
}

/* An alarm sets its own pace. */
void spawning_step(World *world, float seconds) {
    bool fighting = false;
    for (int i = 0; i < world->player_count; i++) {
        fighting = fighting || world->players[i].since_shot < FIGHT_SECONDS;
    }
    if (gates_find_alarm(world, world->lab.start) ||
        !eggs_pacing_step(&world->lab.pacing, &world->tuning->spawning.pacing, fighting, seconds)) {
        return;
    }
    const Den *den = choose_den(world, false);
    if (den) {
        spawn(world, den);
    }
}
