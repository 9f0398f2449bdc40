/* Running, jumping, aiming, landing, and being struck by spikes. */
#include "rules/world.h"

#define SHORT_JUMP_SHARE 0.5f /* of the jump's speed, once its key is let go */
#define STICK_METRES 5.0f     /* from the shoulder to a pad's crosshair */
#define HARD_LANDING_SECONDS 0.25f
#define ABYSS_HEIGHT (-100.0f)

static const EggsVec2 reeling_velocity = {6, 6};

void hero_set_stance(Hero *hero, Stance stance) {
    hero->stance = stance;
    hero->stance_seconds = 0;
    hero->armed = false;
    hero->drained = 0;
}

bool hero_is_playing(const Hero *hero) {
    return hero->stance != SINKING && hero->stance != DEAD && hero->stance != THROUGH;
}

static void aim(Hero *hero, const EggsInputFrame *input) {
    hero->cursor = input->world_pointer;
    if (input->players[0].scheme == EGGS_SCHEME_PAD) {
        EggsVec2 stick = eggs_action_vector(input, 0, AIM_LEFT, AIM_RIGHT, AIM_DOWN, AIM_UP);
        EggsVec2 ahead = {hero->person.facing, hero->armed ? 1 : 0};
        EggsVec2 way = eggs_vec2_normalize(eggs_vec2_length(stick) > 0 ? stick : ahead);
        hero->cursor =
            eggs_vec2_add_scaled(above(hero->person.feet, SHOULDER_HEIGHT), way, STICK_METRES);
    }
    person_aim(&hero->person, hero->cursor);
}

static void run(World *world, float wish) {
    Person *person = &world->hero.person;
    const HeroTuning *tuning = &world->tuning->hero;
    float pace = world->hero.stance == FOCUSING ? world->tuning->focus.pace : 1;
    person->run = eggs_approach(person->run, wish * pace * tuning->speed,
                                tuning->acceleration * EGGS_TICK_SECONDS);
    if (wish != 0 && person->aiming == 0) {
        person->facing = wish < 0 ? -1 : 1;
    }
}

static void jump(World *world, const EggsInputFrame *input) {
    Hero *hero = &world->hero;
    const HeroTuning *tuning = &world->tuning->hero;
    float rise = eggs_rigid_velocity(world->rigid, hero->person.body).y;
    if (eggs_action_pressed(input, 0, JUMP) && world->game->flags.without != ABILITY_JUMP) {
        hero->jump_wish = tuning->buffer_seconds + EGGS_TICK_SECONDS;
    }
    if (hero->jump_wish > 0 && !hero->jumping && hero->airborne <= tuning->coyote_seconds) {
        hero->jump_wish = 0;
        hero->jumping = true;
        rise = tuning->jump_speed;
        world_tell(world, (Happening){JUMPED, hero->person.feet});
    } else if (hero->airborne == 0) {
        return;
    } else if (hero->jumping && !eggs_action_held(input, 0, JUMP)) {
        rise = eggs_min(rise, tuning->jump_speed * SHORT_JUMP_SHARE);
    }
    /* In the air he goes only where he is steered, whatever he stood on. */
    eggs_rigid_set_velocity(world->rigid, hero->person.body, eggs_vec3(0, rise, 0));
}

void hero_step(World *world, const EggsInputFrame *input) {
    Hero *hero = &world->hero;
    hero->stance_seconds += EGGS_TICK_SECONDS;
    count_down(&hero->jump_wish);
    aim(hero, input);
    if (hero->stance == FREE && eggs_action_pressed(input, 0, RETRY)) {
        checkpoint_return(world);
    }
    abilities_step(world, input);
    if (hero->stance == FREE || hero->stance == FOCUSING) {
        run(world, eggs_action_axis(input, 0, LEFT, RIGHT));
        jump(world, input);
    } else {
        hero->person.run = 0;
    }
    eggs_rigid_walk(world->rigid, hero->person.body, eggs_vec2(hero->person.run, 0));
}

static void land(World *world) {
    Hero *hero = &world->hero;
    if (hero->stance == FLYING) {
        hero->cooldown = world->tuning->fire_legs.cooldown;
        world_tell(world, (Happening){FLIGHT_ENDED, hero->person.feet});
    } else if (hero->airborne > HARD_LANDING_SECONDS) {
        world_tell(world, (Happening){LANDED, hero->person.feet});
    }
    if (hero->stance == FLYING || hero->stance == REELING) {
        hero_set_stance(hero, FREE);
    }
    hero->airborne = 0;
    hero->jumping = false;
}

static void meet_spikes(World *world) {
    Hero *hero = &world->hero;
    EggsVec3 size = {2 * BODY_RADIUS, BODY_HEIGHT, 2 * BODY_RADIUS};
    EggsRigidBody spikes;
    if (!world_find(world, above(hero->person.feet, BODY_HEIGHT / 2), size, LAYER_SPIKES, &spikes,
                    1) ||
        !mind_wound(world) || !hero_is_playing(hero)) {
        return;
    }
    float away = hero->person.feet.x - eggs_rigid_position(world->rigid, spikes).x;
    eggs_rigid_set_velocity(world->rigid, hero->person.body,
                            eggs_vec3(copysignf(reeling_velocity.x, away), reeling_velocity.y, 0));
    hero_set_stance(hero, REELING);
}

void hero_settle(World *world) {
    Hero *hero = &world->hero;
    person_settle(&hero->person, world);
    if (eggs_rigid_ground(world->rigid, hero->person.body).generation) {
        land(world);
    } else {
        hero->airborne += EGGS_TICK_SECONDS;
    }
    meet_spikes(world);
    if (hero->person.feet.y < ABYSS_HEIGHT) {
        mind_fall(world);
    }
}
