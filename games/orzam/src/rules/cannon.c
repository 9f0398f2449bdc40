/* The Defence-O-Magic cannons, which fire small bears. */
#include "rules/world.h"

#define ON_TARGET_RADIANS 0.1f
#define IDLE_TURN_SHARE 0.25f

void cannon_add(World *world, EggsVec2 position) {
    const CannonTuning *tuning = &world->tuning->cannon;
    if (world->cannon_count == MOST_CANNONS) {
        return;
    }
    EggsBodyDesc body = eggs_body_defaults();
    body.position = position;
    body.radius = tuning->radius;
    body.mass = 0;
    body.layer = LAYER_CANNONS;
    body.report = 0;
    body.user = (uint64_t)world->cannon_count;
    world->cannons[world->cannon_count++] =
        (Cannon){.body = eggs_crowd_add(world->crowd, &body, NULL),
                 .position = position,
                 .tile = eggs_tiles_find(world->lab.tiles, position),
                 .health = eggs_health_start(&tuning->health, world->difficulty->bear_health)};
}

void cannon_hurt(World *world, Cannon *cannon, float damage, int player) {
    float taken = eggs_health_hurt(&cannon->health, damage);
    world->players[player].damage_dealt += taken;
    if (taken > 0 && cannon->health.amount <= 0) {
        eggs_crowd_remove(world->crowd, cannon->body);
        cannon->body = (EggsBody){0};
        world->players[player].kills++;
        world->game->score.kills++;
        world_announce(world, (Happening){CANNON_DESTROYED, cannon->position});
        item_drop_loot(world, cannon->position, true, player);
    }
}

static void launch(World *world, Cannon *cannon) {
    const CannonTuning *tuning = &world->tuning->cannon;
    EggsVec2 direction = eggs_heading_direction(cannon->heading);
    EggsVec2 muzzle = eggs_vec2_add_scaled(
        cannon->position, direction, tuning->radius + world->tuning->bears[BEAR_SMALL].radius);
    int row = world_is_clear(world, cannon->position, muzzle)
                  ? bear_add(world, BEAR_SMALL, muzzle, cannon->heading)
                  : -1;
    if (row >= 0) {
        bear_set_mood(&world->bears[row], BEAR_FLYING);
        world->agents[row].steering = EGGS_STEER_NONE;
        eggs_crowd_set_velocity(world->crowd, world->agents[row].body,
                                eggs_vec2_scale(direction, tuning->launch_speed), NULL);
        cannon->loading = tuning->interval;
        world_announce(world, (Happening){CANNON_FIRED, muzzle, direction});
    }
}

static void guard(World *world, Cannon *cannon, float seconds) {
    const CannonTuning *tuning = &world->tuning->cannon;
    EggsVec2 prey = world->players[player_nearest(world, cannon->position)].position;
    float turn = tuning->turn_rate * seconds;
    cannon->loading = eggs_approach(cannon->loading, 0, seconds);
    eggs_health_step(&cannon->health, seconds);
    if (eggs_vec2_distance(prey, cannon->position) > tuning->range ||
        !world_is_clear(world, cannon->position, prey)) {
        cannon->heading = eggs_angle_wrap(cannon->heading + turn * IDLE_TURN_SHARE);
        return;
    }
    float bearing = eggs_direction_heading(eggs_vec2_sub(prey, cannon->position));
    cannon->heading = eggs_angle_approach(cannon->heading, bearing, turn);
    if (cannon->loading == 0 &&
        fabsf(eggs_angle_wrap(bearing - cannon->heading)) < ON_TARGET_RADIANS) {
        launch(world, cannon);
    }
}

void cannons_step(void *user, float seconds) {
    World *world = user;
    for (int i = 0; i < world->cannon_count; i++) {
        Cannon *cannon = &world->cannons[i];
        if (cannon->body.generation && eggs_tiles_is_awake(world->lab.tiles, cannon->tile)) {
            guard(world, cannon, seconds);
        }
    }
}
