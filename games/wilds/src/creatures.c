/* Creatures. Their behaviour files decide; this finds their paths and lands their blows. */
#include "world.h"

#define LARGE_ABOVE_RADIUS 0.6f
#define SPAWN_SEARCH_METRES 6.0f
#define WAYPOINT_METRES 0.5f
#define BLOW_COSINE 0.35f /* a blow covers about 70 degrees to either side */
#define SHOVED_MASS 50.0f
#define CALMING_PER_SECOND 0.08f
#define CORPSE_SECONDS 1.6f

enum { REPATH_TICKS = 20 };

const KindTuning *creature_tuning(const World *world, int row) {
    return world->kinds[world->creatures[row].kind].tuning;
}

bool creature_alive(const World *world, int row) {
    return world->creatures[row].health.amount > 0;
}

bool creature_is(const World *world, int row, Doing doing) {
    return creature_alive(world, row) &&
           world->minds[row].state == world->kinds[world->creatures[row].kind].states[doing];
}

static int wind_up_ticks(const World *world, int row) {
    return (int)(creature_tuning(world, row)->wind_up * EGGS_TICKS_PER_SECOND);
}

float creature_wind_up(const World *world, int row) {
    if (!creature_is(world, row, ATTACK)) {
        return 0;
    }
    float share = (float)world->minds[row].state_ticks / (float)wind_up_ticks(world, row);
    return share <= 1 ? share : 0;
}

int creature_nearest(const World *world, EggsVec2 point, float reach) {
    int nearest = -1;
    for (int row = 0; row < MOST_CREATURES; row++) {
        if (!creature_alive(world, row)) {
            continue;
        }
        float distance = eggs_vec2_distance(world->creatures[row].walker.position, point) -
                         creature_tuning(world, row)->radius;
        if (distance < reach) {
            reach = distance;
            nearest = row;
        }
    }
    return nearest;
}

static int size_of(const KindTuning *tuning) {
    return tuning->radius > LARGE_ABOVE_RADIUS ? SIZE_LARGE : SIZE_SMALL;
}

static int free_row(const World *world) {
    for (int row = 0; row < MOST_CREATURES; row++) {
        if (!world->creatures[row].present) {
            return row;
        }
    }
    return -1;
}

/* To the nearest place from which the hero can be reached, and not a nook between trees. */
static bool move_within_reach(World *world, int size, EggsVec2 *position) {
    EggsVec2 hero = world->hero.walker.position;
    return eggs_nav_nearest_open(world->grid, size, hero, SPAWN_SEARCH_METRES, &hero) &&
           eggs_nav_nearest_reachable(world->grid, size, hero, *position, position);
}

void creature_spawn(World *world, int kind, EggsActor area, bool alarmed) {
    const KindTuning *tuning = world->kinds[kind].tuning;
    EggsVec2 position = eggs_spawn_area_pick(world->stage, area, &world->random);
    int row = free_row(world);
    if (row < 0 || !move_within_reach(world, size_of(tuning), &position)) {
        return;
    }
    Creature *creature = &world->creatures[row];
    *creature = (Creature){.kind = kind, .home = area, .present = true};
    creature->health = eggs_health_start(&(EggsHealthRules){tuning->health}, 1);
    creature->walker = walker_add(world, position, tuning->radius, tuning->mass, LAYER_CREATURE);
    creature->route = eggs_nav_path_defaults();
    creature->playback = eggs_playback_start(world->kinds[kind].clips[CLIP_IDLE], EGGS_PLAY_LOOP);

    EggsAgent *agent = &world->agents[row];
    *agent = eggs_agent_defaults();
    agent->body = creature->walker.body;
    agent->path = &creature->route;
    agent->tolerance = WAYPOINT_METRES;
    agent->facing = eggs_heading_direction(eggs_random_float(&world->random, 0, EGGS_TAU));
    agent->random = eggs_random_seed(eggs_random_bits(&world->random), 0);

    world->minds[row] = eggs_mind_defaults();
    world->minds[row].behavior = world->kinds[kind].behavior;
    if (alarmed) {
        world->minds[row].signals = world->kinds[kind].alarm_signal;
        world_emit(world, EFFECT_PUFF, world_above(world, position, 0), 2 * tuning->radius);
    }
}

static void head_for(World *world, int row, EggsVec2 goal) {
    Creature *creature = &world->creatures[row];
    creature->route.start = creature->walker.position;
    creature->route.goal = goal;
    creature->route.size = size_of(creature_tuning(world, row));
    creature->route.nearest = true;
    creature->route.smooth = true;
    creature->route.points = creature->route_points;
    creature->route.capacity = ROUTE_POINTS;
    eggs_nav_find(world->finder, &creature->route);
    world->agents[row].waypoint = 0;
    world->agents[row].arrived = false;
}

static void strike(World *world, int row) {
    const KindTuning *tuning = creature_tuning(world, row);
    EggsVec2 position = world->creatures[row].walker.position;
    EggsVec2 facing = world->agents[row].facing;
    EggsVec2 offset = eggs_vec2_sub(world->hero.walker.position, position);
    float distance = eggs_vec2_length(offset);
    if (distance <= tuning->reach && eggs_vec2_dot(offset, facing) >= BLOW_COSINE * distance) {
        hero_hurt(world, tuning->damage, position);
    }
    if (size_of(tuning) == SIZE_LARGE) {
        EggsVec3 fists =
            world_above(world, eggs_vec2_add_scaled(position, facing, tuning->reach / 2), 0);
        world_emit(world, EFFECT_PUFF, fists, 1);
        eggs_sound_play_at(world->audio, "slam", fists);
        world->jolt += 0.4f;
    }
}

static void act(World *world, int row) {
    EggsMind *mind = &world->minds[row];
    Creature *creature = &world->creatures[row];
    mind->fear = eggs_approach(mind->fear, 0, CALMING_PER_SECOND * EGGS_TICK_SECONDS);
    if (creature_is(world, row, PATROL) && mind->entered) {
        head_for(world, row, eggs_spawn_area_pick(world->stage, creature->home, &world->random));
    } else if (creature_is(world, row, CHASE) &&
               (mind->entered || (mind->state_ticks + row) % REPATH_TICKS == 0)) {
        head_for(world, row, world->hero.walker.position);
    } else if (creature_is(world, row, ATTACK) && mind->entered) {
        eggs_sound_play_at(world->audio, creature_tuning(world, row)->voice,
                           world_above(world, creature->walker.position, 1));
    } else if (creature_is(world, row, ATTACK) && mind->state_ticks == wind_up_ticks(world, row)) {
        strike(world, row);
    } else if (creature_is(world, row, FLEE) && mind->entered) {
        world->score->flights++;
        eggs_sound_play_at(world->audio, "yelp", world_above(world, creature->walker.position, 1));
    }
}

static void think(World *world) {
    const Walker *hero = &world->hero.walker;
    EggsTarget target = {hero->position, eggs_crowd_velocity(world->crowd, hero->body)};
    EggsNoise noise = {hero->position, world->noise};
    EggsThinkDesc senses = eggs_think_defaults();
    senses.crowd = world->crowd;
    senses.tick = eggs_stage_ticks(world->stage);
    senses.targets = &target;
    senses.target_count = world_outcome(world) == EGGS_UNFINISHED;
    senses.noises = &noise;
    senses.noise_count = world->noise > 0;
    eggs_think(&senses, world->minds, world->agents, MOST_CREATURES);
}

void creatures_step(World *world) {
    think(world);
    for (int row = 0; row < MOST_CREATURES; row++) {
        Creature *creature = &world->creatures[row];
        creature->age += EGGS_TICK_SECONDS;
        eggs_health_step(&creature->health, EGGS_TICK_SECONDS);
        creature->walker.previous_heading = creature->walker.heading;
        if (creature_alive(world, row)) {
            creature->walker.heading = eggs_direction_heading(world->agents[row].facing);
            act(world, row);
        } else if (creature->present && creature->health.since_hurt >= CORPSE_SECONDS) {
            creature->present = false;
            world_emit(world, EFFECT_PUFF, world_above(world, creature->walker.position, 0),
                       2 * creature_tuning(world, row)->radius);
        }
    }
    eggs_steer(world->crowd, NULL, world->agents, MOST_CREATURES, EGGS_TICK_SECONDS);
}

static void die(World *world, int row) {
    Walker *walker = &world->creatures[row].walker;
    eggs_crowd_remove(world->crowd, walker->body);
    walker->body = (EggsBody){0};
    world->minds[row] = eggs_mind_defaults();
    world->agents[row] = eggs_agent_defaults();
    world->score->kills++;
    if (eggs_random_chance(&world->random, creature_tuning(world, row)->heart_chance)) {
        heart_drop(world, walker->position);
    }
}

void creature_hurt(World *world, int row, float damage, EggsVec2 from, float shove) {
    Creature *creature = &world->creatures[row];
    const Kind *kind = &world->kinds[creature->kind];
    eggs_health_hurt(&creature->health, damage);
    if (!creature_alive(world, row)) {
        die(world, row);
        return;
    }
    world->minds[row].fear = 1 - creature->health.amount / kind->tuning->health;
    world->minds[row].signals |= kind->hit_signal;
    EggsVec2 away = eggs_vec2_normalize(eggs_vec2_sub(creature->walker.position, from));
    float speed = shove * eggs_min(SHOVED_MASS / kind->tuning->mass, 1);
    eggs_crowd_set_velocity(world->crowd, creature->walker.body, eggs_vec2_scale(away, speed),
                            NULL);
}
