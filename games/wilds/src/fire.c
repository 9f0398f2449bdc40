/* The fire spell: a ball that skims the ground and bursts on what it meets. */
#include "world.h"

#define FLIGHT_HEIGHT 1.1f
#define TOUCH_METRES 0.4f
#define BLAST_NOISE_METRES 16.0f
#define SCORCH_SECONDS 25.0f

static EggsVec3 in_flight(const World *world, EggsVec2 position) {
    return world_above(world, position,
                       FLIGHT_HEIGHT + eggs_stage_water_depth(world->stage, position));
}

void fire_cast(World *world) {
    if (world->fireball_count == MOST_FIREBALLS) {
        return;
    }
    Fireball *ball = &world->fireballs[world->fireball_count++];
    ball->position = world->hero.walker.position;
    ball->direction = eggs_heading_direction(world->hero.aim);
    ball->range = world->tuning->fire.range;
    EggsEmission emission = eggs_emission_defaults();
    emission.effect = world->effects[EFFECT_FIREBALL];
    emission.position = in_flight(world, ball->position);
    emission.loops = true;
    ball->flame = eggs_effects_emit(eggs_stage_effects(world->stage), &emission);
}

static void scorch(World *world, EggsVec2 position) {
    float width = 1.5f * world->tuning->fire.blast_radius;
    EggsDecal decal = eggs_decal_defaults();
    decal.ink.stamp = EGGS_STAMP_SMOKE;
    decal.ink.blend = EGGS_INK_MULTIPLY;
    decal.ink.color = eggs_color(0.25f, 0.2f, 0.15f, 0.8f);
    decal.position = world_above(world, position, 0);
    decal.normal = eggs_stage_ground_normal(world->stage, position);
    decal.angle = position.x;
    decal.size = eggs_vec2(width, width);
    decal.depth = 0.5f;
    decal.seconds = SCORCH_SECONDS;
    eggs_effects_add_decal(eggs_stage_effects(world->stage), &decal);
}

static void burst(World *world, EggsVec2 position) {
    const FireTuning *fire = &world->tuning->fire;
    for (int row = 0; row < MOST_CREATURES; row++) {
        if (creature_alive(world, row) &&
            eggs_vec2_distance(world->creatures[row].walker.position, position) <=
                fire->blast_radius + creature_tuning(world, row)->radius) {
            creature_hurt(world, row, fire->damage, position, fire->shove);
        }
    }
    shrines_kindle(world, position, fire->blast_radius);
    world->noise = BLAST_NOISE_METRES;
    world->jolt += 0.35f;
    float depth = eggs_stage_water_depth(world->stage, position);
    world_emit(world, EFFECT_BLAST, world_above(world, position, depth), 1);
    eggs_sound_play_at(world->audio, "blast", world_above(world, position, 0));
    if (!world_is_wet(world, position)) {
        scorch(world, position);
    }
}

static bool touches_something(const World *world, EggsVec2 position) {
    EggsCrowdFilter filter = eggs_crowd_filter_defaults();
    filter.mask = LAYER_SCENERY | LAYER_CREATURE;
    return eggs_crowd_overlap_circle(world->crowd, position, TOUCH_METRES, &filter, NULL, 0) > 0;
}

void fire_step(World *world) {
    EggsEffects *effects = eggs_stage_effects(world->stage);
    float stride = world->tuning->fire.speed * EGGS_TICK_SECONDS;
    for (int i = world->fireball_count - 1; i >= 0; i--) {
        Fireball *ball = &world->fireballs[i];
        ball->position = eggs_vec2_add_scaled(ball->position, ball->direction, stride);
        ball->range -= stride;
        eggs_emitter_move(effects, ball->flame, in_flight(world, ball->position),
                          eggs_vec3(0, 1, 0));
        if (ball->range <= 0 || touches_something(world, ball->position)) {
            burst(world, ball->position);
            eggs_emitter_stop(effects, ball->flame);
            *ball = world->fireballs[--world->fireball_count];
        }
    }
}
