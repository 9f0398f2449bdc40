/* The bears' rows: how they appear, swell and die. bear_mind.c decides what they do. */
#include "rules/world.h"

/* The bodies that are not bears: players, cannons and loose props. */
enum { MOST_OTHER_BODIES = 8192, TICKS_BETWEEN_CHORES = 30 };

void bears_open(World *world, int most) {
    world->most_bears = most;
    world->bears = EGGS_ARENA_NEW(world->memory, Bear, most);
    world->agents = EGGS_ARENA_NEW(world->memory, EggsAgent, most);
    world->bear_of_body = EGGS_ARENA_NEW(world->memory, int, most + MOST_OTHER_BODIES);
}

BearTuning bear_tuning(const World *world, const Bear *bear) {
    BearTuning tuning = world->tuning->bears[bear->kind];
    if (bear->kind == BEAR_SMALL) {
        const BearTuning *big = &world->tuning->bears[BEAR_BIG];
        tuning.scale = eggs_lerp(tuning.scale, big->scale, bear->growth);
        tuning.radius = eggs_lerp(tuning.radius, big->radius, bear->growth);
        tuning.mass = eggs_lerp(tuning.mass, big->mass, bear->growth);
        tuning.turn_rate = eggs_lerp(tuning.turn_rate, big->turn_rate, bear->growth);
        tuning.bite_damage = eggs_lerp(tuning.bite_damage, big->bite_damage, bear->growth);
        tuning.health.amount =
            eggs_lerp(tuning.health.amount, big->health.amount, bear->growth * bear->growth);
    }
    return tuning;
}

static float health_scale(const World *world) {
    float company = world_company(world, world->tuning->spawning.health_per_player);
    return world->difficulty->bear_health * company *
           (world->is_horde ? world->tuning->horde.bear_health : 1);
}

int bear_add(World *world, BearKind kind, EggsVec2 position, float heading) {
    const BearTuning *tuning = &world->tuning->bears[kind];
    if (world->bear_count == world->most_bears) {
        return -1;
    }
    EggsBodyDesc body = eggs_body_defaults();
    body.position = position;
    body.radius = tuning->radius;
    body.mass = tuning->mass;
    body.layer = LAYER_BEARS;
    body.report = 0;
    EggsAgent agent = eggs_agent_defaults();
    agent.body = eggs_crowd_add(world->crowd, &body, NULL);
    if (!agent.body.generation ||
        agent.body.index >= (uint32_t)(world->most_bears + MOST_OTHER_BODIES)) {
        eggs_crowd_remove(world->crowd, agent.body);
        return -1;
    }
    agent.facing = eggs_heading_direction(heading);
    agent.acceleration = world->tuning->minds.acceleration;
    agent.flow = world->flow;
    int row = world->bear_count++;
    world->agents[row] = agent;
    world->bear_of_body[agent.body.index] = row;
    world->bears[row] = (Bear){.kind = kind,
                               .serial = world->bears_ever++,
                               .position = position,
                               .previous_facing = agent.facing,
                               .radius = tuning->radius,
                               .health = eggs_health_start(&tuning->health, health_scale(world)),
                               .since_bite = world->tuning->minds.bite_interval};
    Score *score = &world->game->score;
    score->peak_enemies = row >= score->peak_enemies ? row + 1 : score->peak_enemies;
    return row;
}

static void remove_bear(World *world, int row) {
    int last = --world->bear_count;
    eggs_crowd_remove(world->crowd, world->agents[row].body);
    world->bears[row] = world->bears[last];
    world->agents[row] = world->agents[last];
    world->bear_of_body[world->agents[row].body.index] = row;
}

void bear_set_mood(Bear *bear, BearMood mood) {
    bear->mood = mood;
    bear->mood_seconds = 0;
}

void bear_hurt(World *world, int row, float damage, int player) {
    Bear *bear = &world->bears[row];
    world->players[player].damage_dealt += eggs_health_hurt(&bear->health, damage);
    if (bear->health.amount > 0) {
        bear_alert(world, bear);
        return;
    }
    Bear dead = *bear;
    world_announce(world,
                   (Happening){BEAR_DIED, dead.position, world->agents[row].facing, .bear = &dead});
    remove_bear(world, row);
    world->players[player].kills++;
    world->game->score.kills++;
    item_drop_loot(world, dead.position, dead.kind == BEAR_BIG, player);
}

/* It keeps its wounds as it swells. */
static void swell(World *world, int row) {
    Bear *bear = &world->bears[row];
    bear->growth = eggs_min(bear->age / world->tuning->minds.growth_seconds, 1);
    BearTuning tuning = bear_tuning(world, bear);
    float most = tuning.health.amount * health_scale(world);
    bear->health.amount *= most / bear->health.max;
    bear->health.max = most;
    bear->radius = tuning.radius;
    EggsBodyDesc body;
    eggs_crowd_get(world->crowd, world->agents[row].body, &body);
    body.radius = tuning.radius;
    body.mass = tuning.mass;
    eggs_crowd_set(world->crowd, world->agents[row].body, &body, NULL);
    if (bear->growth == 1) {
        bear->kind = BEAR_BIG;
        world_announce(world, (Happening){BEAR_ROARED, bear->position, .bear = bear});
    }
}

void bears_step(void *user, float seconds) {
    World *world = user;
    int64_t tick = eggs_stage_ticks(world->stage);
    /* Backward, so that a removal moves only a row that has had its turn. */
    for (int row = world->bear_count - 1; row >= 0; row--) {
        Bear *bear = &world->bears[row];
        const EggsAgent *agent = &world->agents[row];
        bear->position = eggs_crowd_position(world->crowd, agent->body);
        if (!world_is_awake(world, bear->position)) {
            remove_bear(world, row);
            continue;
        }
        if (bear->kind == BEAR_SMALL && (tick + bear->serial) % TICKS_BETWEEN_CHORES == 0) {
            swell(world, row);
        }
        bear->previous_facing = agent->facing;
        bear_think(world, row, seconds);
        bear->stride += agent->speed * seconds;
        bear->age += seconds;
        bear->mood_seconds += seconds;
        bear->since_bite += seconds;
        eggs_health_step(&bear->health, seconds);
    }
    eggs_steer(world->crowd, world->jobs, world->agents, world->bear_count, seconds);
}
