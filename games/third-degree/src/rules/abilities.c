/* The gun, Fire Legs and Focus. The higher the bar, the stronger each can be. */
#include "rules/world.h"

#define RAISED_SECONDS 0.9f /* for which the gun stays up after a shot */
#define LEAST_CLIMB 0.25f   /* the sine of the flattest launch, so that it leaves the ground */
#define SPHERE_HEIGHT 0.3f  /* of its middle: low, so that it lifts what it throws */

static bool has(const World *world, Ability ability) {
    return world->game->flags.without != ability;
}

bool fire_legs_ready(const World *world) {
    const Hero *hero = &world->hero;
    return has(world, ABILITY_FIRE_LEGS) && world->bar >= world->tuning->fire_legs.needs &&
           hero->stance == FREE && hero->airborne == 0 && hero->cooldown == 0;
}

float fire_legs_speed(const World *world) {
    const FireLegsTuning *tuning = &world->tuning->fire_legs;
    return eggs_lerp(tuning->speed.x, tuning->speed.y,
                     (world->bar - tuning->needs) / (1 - tuning->needs));
}

EggsVec2 fire_legs_velocity(const World *world) {
    EggsVec2 way = world->hero.person.aim;
    if (way.y < LEAST_CLIMB) {
        way = eggs_vec2(copysignf(sqrtf(1 - LEAST_CLIMB * LEAST_CLIMB), way.x), LEAST_CLIMB);
    }
    return eggs_vec2_scale(way, fire_legs_speed(world));
}

static void use_fire_legs(World *world, const EggsInputFrame *input) {
    Hero *hero = &world->hero;
    count_down(&hero->cooldown);
    bool ready = fire_legs_ready(world);
    if (eggs_action_pressed(input, 0, FIRE_LEGS) && hero->stance == FREE) {
        hero->armed = !hero->armed;
        world_tell(world, (Happening){ready ? ARMED : REFUSED, hero->person.feet});
    }
    hero->armed = hero->armed && ready;
    if (!hero->armed) {
        return;
    }
    hero->person.aiming = 2 * EGGS_TICK_SECONDS;
    if (eggs_action_pressed(input, 0, SHOOT)) {
        EggsVec2 velocity = fire_legs_velocity(world);
        eggs_rigid_set_velocity(world->rigid, hero->person.body, lane_point(velocity));
        hero_set_stance(hero, FLYING);
        hero->click_spent = true;
        world->game->score.flights++;
        world_tell(world, (Happening){LAUNCHED, hero->person.feet});
    }
}

static void send_sphere(World *world, float drained) {
    const FocusTuning *tuning = &world->tuning->focus;
    EggsVec2 feet = world->hero.person.feet;
    EggsRigidFilter filter = eggs_rigid_filter_defaults();
    filter.mask = LAYER_LOOSE;
    eggs_rigid_radial_impulse(world->rigid, lane_point(above(feet, SPHERE_HEIGHT)), tuning->radius,
                              tuning->impulse * drained, &filter);
    for (int i = 0; i < world->guard_count; i++) {
        if (eggs_vec2_distance(world->guards[i].person.feet, feet) < tuning->radius) {
            guard_hurt(world, &world->guards[i], tuning->damage * drained);
        }
    }
    world->game->score.blasts++;
    world_tell(world, (Happening){BLASTED, above(feet, CHEST_HEIGHT), .strength = drained});
}

static void use_focus(World *world, const EggsInputFrame *input) {
    Hero *hero = &world->hero;
    bool held = eggs_action_held(input, 0, FOCUS) && has(world, ABILITY_FOCUS);
    if (held && hero->stance == FREE) {
        hero_set_stance(hero, FOCUSING);
    }
    if (hero->stance != FOCUSING) {
        return;
    }
    if (held) {
        hero->drained += mind_calm(world, world->tuning->focus.drain * EGGS_TICK_SECONDS);
    } else {
        send_sphere(world, hero->drained);
        hero_set_stance(hero, FREE);
    }
}

static void use_gun(World *world, const EggsInputFrame *input) {
    Hero *hero = &world->hero;
    const GunTuning *tuning = &world->tuning->gun;
    bool held = eggs_action_held(input, 0, SHOOT) && has(world, ABILITY_GUN);
    hero->click_spent = hero->click_spent && held;
    if (!held || hero->click_spent || hero->stance != FREE || hero->armed ||
        hero->person.reload > 0) {
        return;
    }
    hero->person.reload = tuning->interval;
    hero->person.aiming = RAISED_SECONDS;
    person_aim(&hero->person, hero->cursor);
    bullet_fire(world, &hero->person, tuning->speed,
                eggs_lerp(tuning->damage.x, tuning->damage.y, world->bar), false);
}

void abilities_step(World *world, const EggsInputFrame *input) {
    use_focus(world, input);
    use_fire_legs(world, input);
    use_gun(world, input);
}
