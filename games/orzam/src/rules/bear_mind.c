/* What a bear does: it roams, chases and bites. Its agent then does the turning and the walking. */
#include "rules/world.h"

/* In a horde, only the front ranks leave the flow field to go straight for a monkey. */
#define HORDE_SIGHT_METRES 4.0f
/* No two bears keep quite the same pace, so that a pack strings out. */
#define PACE_SPREAD 0.1f
enum { PACES = 7, LOOKS = 4 };

void bear_alert(World *world, Bear *bear) {
    if (bear->mood == BEAR_ROAMING) {
        bear_set_mood(bear, BEAR_CHASING);
        world_announce(world, (Happening){BEAR_ROARED, bear->position, .bear = bear});
    }
}

void bears_hear_shot(World *world, EggsVec2 shot) {
    float hearing = world->tuning->minds.hearing;
    for (int i = 0; i < world->bear_count && !world->is_horde; i++) {
        Bear *bear = &world->bears[i];
        if (bear->mood == BEAR_ROAMING && eggs_vec2_distance(bear->position, shot) < hearing &&
            eggs_flow_sample(world->flow, bear->position).distance < hearing) {
            bear_alert(world, bear);
        }
    }
}

/* Looks in four directions, and heads down the longest. */
static void look_around(World *world, const Bear *bear, EggsAgent *agent) {
    EggsCrowdFilter scenery = world_filter(LAYER_SCENERY);
    float first = eggs_random_float(&world->random, 0, EGGS_TAU);
    float longest = 0;
    for (int look = 0; look < LOOKS; look++) {
        EggsVec2 direction = eggs_heading_direction(first + EGGS_TAU * (float)look / LOOKS);
        EggsVec2 end = eggs_vec2_add_scaled(bear->position, direction, world->tuning->minds.sight);
        EggsCrowdHit hit;
        if (eggs_crowd_ray(world->crowd, bear->position, end, &scenery, &hit)) {
            end = hit.point;
        }
        if (eggs_vec2_distance(bear->position, end) > longest) {
            longest = eggs_vec2_distance(bear->position, end);
            agent->target = end;
        }
    }
    agent->steering = EGGS_STEER_SEEK;
    agent->speed = world->tuning->bears[bear->kind].roam_speed;
    agent->turn_rate = world->tuning->bears[bear->kind].turn_rate;
}

static bool notices(const World *world, const Bear *bear, EggsVec2 prey) {
    const EggsTiles *tiles = world->lab.tiles;
    /* From once to twice the usual, or a room that filled at once would come at once. */
    float patience = world->difficulty->patience * (1 + (float)(bear->serial % PACES) / PACES);
    return eggs_tiles_find(tiles, prey) == eggs_tiles_find(tiles, bear->position) ||
           (eggs_vec2_distance(prey, bear->position) < world->tuning->minds.sight &&
            world_is_clear(world, bear->position, prey)) ||
           (bear->mood_seconds > patience &&
            eggs_flow_sample(world->flow, bear->position).goal >= 0);
}

static bool can_reach(const World *world, const Bear *bear, EggsVec2 prey) {
    float reach = bear->radius + world->tuning->scooter.radius + world->tuning->minds.reach;
    return eggs_vec2_distance(prey, bear->position) <= reach &&
           world_is_clear(world, bear->position, prey);
}

static void chase(World *world, Bear *bear, EggsAgent *agent, EggsVec2 prey) {
    BearTuning tuning = bear_tuning(world, bear);
    float sight = world->is_horde ? HORDE_SIGHT_METRES : world->tuning->minds.sight;
    bool within_reach = can_reach(world, bear, prey);
    bool straight = within_reach || (eggs_vec2_distance(prey, bear->position) < sight &&
                                     eggs_nav_line_is_clear(world->grid, 0, bear->position, prey));
    /* It must not stand still where the field is late or does not reach, as it does all an arena.
     */
    straight = straight ||
               (!world->is_horde &&
                eggs_vec2_length(eggs_flow_sample(world->flow, bear->position).direction) == 0);
    float pace = 1 + PACE_SPREAD * (float)(bear->serial % PACES) / PACES;
    agent->steering = straight ? EGGS_STEER_SEEK : EGGS_STEER_FLOW;
    agent->target = prey;
    agent->turn_rate = tuning.turn_rate;
    agent->speed = tuning.chase_speed * pace * world->difficulty->bear_speed *
                   (world->is_horde ? waves_pace(world) : 1);
    if (within_reach && bear->since_bite >= world->tuning->minds.bite_interval) {
        bear_set_mood(bear, BEAR_BITING);
        bear->since_bite = 0;
        /* A big one bites on the run. */
        agent->speed = bear->kind == BEAR_BIG ? agent->speed : tuning.roam_speed;
    }
}

/* The bite lands half way through, on a monkey that has not got away by then. */
static void bite(World *world, Bear *bear, const EggsAgent *agent, float seconds) {
    float lands_at = world->tuning->minds.bite_seconds;
    if (bear->mood_seconds < lands_at && bear->mood_seconds + seconds >= lands_at) {
        world_announce(world, (Happening){BEAR_BIT, bear->position});
        if (can_reach(world, bear, world->players[bear->prey].position)) {
            float damage = bear_tuning(world, bear).bite_damage * world->difficulty->damage;
            player_hurt(world, bear->prey, damage, agent->facing);
        }
    }
    if (bear->mood_seconds >= 2 * lands_at) {
        bear_set_mood(bear, BEAR_CHASING);
    }
}

static bool is_due(int turn, float every_seconds) {
    return turn % (int)(every_seconds * EGGS_TICKS_PER_SECOND + 0.5f) == 0;
}

void bear_think(World *world, int row, float seconds) {
    const MindTuning *tuning = &world->tuning->minds;
    Bear *bear = &world->bears[row];
    EggsAgent *agent = &world->agents[row];
    if (bear->mood == BEAR_BITING) {
        bite(world, bear, agent, seconds);
        return;
    }
    if (bear->mood == BEAR_FLYING && bear->mood_seconds >= world->tuning->cannon.flight_seconds) {
        bear_set_mood(bear, BEAR_CHASING);
    }
    int turn = (int)eggs_stage_ticks(world->stage) + bear->serial;
    if (is_due(turn, tuning->aim_seconds)) {
        bear->prey = player_nearest(world, bear->position);
        EggsVec2 prey = world->players[bear->prey].position;
        if (bear->mood == BEAR_ROAMING && notices(world, bear, prey)) {
            bear_alert(world, bear);
        }
        if (bear->mood == BEAR_CHASING) {
            chase(world, bear, agent, prey);
        }
    }
    if (bear->mood == BEAR_ROAMING && (bear->age == 0 || is_due(turn, tuning->look_seconds))) {
        look_around(world, bear, agent);
    }
}
