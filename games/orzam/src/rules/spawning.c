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

/* Each den that could give a bear is as likely as any other. An alarm calls only on those from
 * which a bear can come. */
static void spawn_anywhere(World *world, bool alarmed) {
    const Laboratory *lab = &world->lab;
    const Den *chosen = NULL;
    int seen = 0;
    for (int i = 0; i < lab->den_count; i++) {
        const Den *den = &lab->dens[i];
        if (can_spawn(world, den) &&
            (!alarmed || eggs_flow_sample(world->flow, den->position).goal >= 0) &&
            eggs_random_int(&world->random, 0, seen++) == 0) {
            chosen = den;
        }
    }
    int row = chosen ? spawn(world, chosen) : -1;
    if (alarmed && row >= 0) {
        bear_set_mood(&world->bears[row], BEAR_CHASING);
    }
}

/* Bears that are already about come first, and the nearest of them. */
static void call_bear(World *world) {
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
    } else {
        spawn_anywhere(world, true);
    }
}

/* The last bears that an alarm calls should arrive before its gate opens. */
static void answer_alarm(World *world, const Gate *gate, float seconds) {
    const GateTuning *tuning = &world->tuning->gate;
    Laboratory *lab = &world->lab;
    lab->alarm_waited += seconds * gate->urgency * world_company(world, tuning->calls_per_player) *
                         world->difficulty->bears * lab->tuning->bears;
    if (lab->alarm_waited >= tuning->interval && gate->seconds > tuning->quiet_seconds) {
        lab->alarm_waited = 0;
        call_bear(world);
    }
}

void spawning_step(World *world, float seconds) {
    const Gate *alarm = gates_find_alarm(world, world->lab.start);
    bool fighting = false;
    for (int i = 0; i < world->player_count; i++) {
        fighting = fighting || world->players[i].since_shot < FIGHT_SECONDS;
    }
    if (alarm) {
        answer_alarm(world, alarm, seconds);
    } else if (eggs_pacing_step(&world->lab.pacing, &world->tuning->spawning.pacing, fighting,
                                seconds)) {
        spawn_anywhere(world, false);
    }
}
