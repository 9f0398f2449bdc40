/* The hero runs one way and attacks another, both at once. */
#include "world.h"

#define MASS 70.0f
#define RECOIL_SPEED 6.0f
#define STRIKE_PROGRESS 0.35f /* of an attack, at which it lands */
#define MOST_TWIST (105 * EGGS_DEGREES)
#define SWORD_AIM_REACHES 2.0f /* how far off, in reaches, a creature draws her sword */
#define SHRINE_AIM_METRES 8.0f
#define MOUSE_SECONDS 5.0f /* left alone for this long, the mouse no longer aims */
#define FIGHT_NOISE_METRES 12.0f

bool hero_open(World *world, EggsError *error) {
    const HeroTuning *tuning = &world->tuning->hero;
    EggsActor start = world->map;
    if (!eggs_actor_next_tagged(world->stage, world->map, "start", &start)) {
        return world_refuse(world, world->map, "no node has the tag 'start'", error);
    }
    EggsVec2 position = eggs_vec3_to_plane(eggs_actor_position(world->stage, start));
    if (!world_is_open(world, position)) {
        return world_refuse(world, start,
                            "the hero could not move from here: it is off the terrain, or too "
                            "steep, too deep or blocked",
                            error);
    }
    EggsHealthRules health = {tuning->health, tuning->grace_seconds};
    world->hero = (Hero){.walker = walker_add(world, position, tuning->radius, MASS, LAYER_HERO),
                         .health = eggs_health_start(&health, 1),
                         .fire = 1};
    world->hero.walker.heading = EGGS_PI;
    return true;
}

static EggsVec2 stick_of(const EggsInputFrame *input) {
    return eggs_action_vector(input, 0, WEST, EAST, NORTH, SOUTH);
}

/* The mouse aims for itself. Keys and pads go for a cold shrine or the nearest creature, or else
 * the way she runs, which her legs do not face while she runs backward. */
static float choose_aim(const World *world, const EggsInputFrame *input, Attack attack) {
    EggsVec2 position = world->hero.walker.position;
    const Shrine *shrine = shrine_next(world);
    float reach = attack == SPELL ? world->tuning->fire.range
                                  : SWORD_AIM_REACHES * world->tuning->sword.reach;
    int nearest = creature_nearest(world, position, reach);
    EggsVec2 target;
    if (world->hero.mouse_seconds > 0) {
        target = input->world_pointer;
    } else if (attack == SPELL && shrine && shrine->state == SHRINE_COLD &&
               eggs_vec2_distance(shrine->position, position) < SHRINE_AIM_METRES) {
        target = shrine->position;
    } else if (nearest >= 0) {
        target = world->creatures[nearest].walker.position;
    } else if (eggs_vec2_length(stick_of(input)) > 0) {
        return eggs_direction_heading(stick_of(input));
    } else {
        return world->hero.walker.heading;
    }
    return eggs_direction_heading(eggs_vec2_sub(target, position));
}

static void cut(World *world) {
    const SwordTuning *sword = &world->tuning->sword;
    EggsVec2 position = world->hero.walker.position;
    world->noise = FIGHT_NOISE_METRES;
    for (int row = 0; row < MOST_CREATURES; row++) {
        if (!creature_alive(world, row)) {
            continue;
        }
        EggsVec2 target = world->creatures[row].walker.position;
        EggsVec2 offset = eggs_vec2_sub(target, position);
        float off_aim = eggs_angle_wrap(eggs_direction_heading(offset) - world->hero.aim);
        if (eggs_vec2_length(offset) <= sword->reach + creature_tuning(world, row)->radius &&
            fabsf(off_aim) <= sword->arc / 2) {
            creature_hurt(world, row, sword->damage, position, sword->shove);
            world_emit(world, EFFECT_CUT, world_above(world, target, 1), 1);
            eggs_sound_play(world->audio, "hit");
        }
    }
}

static void continue_attack(World *world) {
    Hero *hero = &world->hero;
    bool casts = hero->attack == SPELL;
    float before = hero->progress;
    hero->progress +=
        EGGS_TICK_SECONDS / (casts ? world->tuning->fire.seconds : world->tuning->sword.seconds);
    if (before < STRIKE_PROGRESS && hero->progress >= STRIKE_PROGRESS) {
        (casts ? fire_cast : cut)(world);
    }
    if (hero->progress >= 1) {
        hero->attack = NO_ATTACK;
    }
}

/* A held key repeats, and one pressed during an attack waits for its end. */
static void fight(World *world, const EggsInputFrame *input) {
    Hero *hero = &world->hero;
    bool uses_mouse = input->pointer_moved || input->pointer_held;
    hero->mouse_seconds = uses_mouse ? MOUSE_SECONDS : hero->mouse_seconds - EGGS_TICK_SECONDS;
    Attack next_cut = hero->attack == FOREHAND ? BACKHAND : FOREHAND;
    if (hero->attack != NO_ATTACK) {
        continue_attack(world);
    }
    bool (*asked)(const EggsInputFrame *, int, int) =
        hero->attack == NO_ATTACK ? eggs_action_held : eggs_action_pressed;
    if (asked(input, 0, CAST) && hero->fire >= world->tuning->fire.cost) {
        hero->wanted = SPELL;
    } else if (asked(input, 0, SWING) && hero->wanted != SPELL) {
        hero->wanted = next_cut;
    }
    if (hero->attack != NO_ATTACK || hero->wanted == NO_ATTACK) {
        return;
    }
    hero->attack = hero->wanted;
    hero->wanted = NO_ATTACK;
    hero->progress = 0;
    hero->attacks++;
    hero->aim = choose_aim(world, input, hero->attack);
    hero->fire -= hero->attack == SPELL ? world->tuning->fire.cost : 0;
    eggs_sound_play(world->audio, hero->attack == SPELL ? "cast" : "swing");
}

/* Her legs face the way she runs, unless that would wring her waist: then she runs backward. */
static float leg_heading(const Hero *hero, EggsVec2 stick) {
    bool attacks = hero->attack != NO_ATTACK;
    if (eggs_vec2_length(stick) == 0) {
        return attacks ? hero->aim : hero->walker.heading;
    }
    float way = eggs_direction_heading(stick);
    return attacks && fabsf(eggs_angle_wrap(way - hero->aim)) > MOST_TWIST ? way + EGGS_PI : way;
}

static void run(World *world, EggsVec2 stick) {
    const HeroTuning *tuning = &world->tuning->hero;
    Walker *walker = &world->hero.walker;
    float speed = tuning->speed;
    speed *= world->hero.attack != NO_ATTACK ? tuning->fighting_pace : 1;
    speed *= world_is_wet(world, walker->position) ? tuning->wading_pace : 1;
    EggsVec2 velocity = eggs_crowd_velocity(world->crowd, walker->body);
    EggsVec2 change = eggs_vec2_sub(eggs_vec2_scale(stick, speed), velocity);
    float amount = eggs_min(eggs_vec2_length(change), tuning->acceleration * EGGS_TICK_SECONDS);
    velocity = eggs_vec2_add_scaled(velocity, eggs_vec2_normalize(change), amount);
    eggs_crowd_set_velocity(world->crowd, walker->body, velocity, NULL);
    walker->previous_heading = walker->heading;
    walker->heading = eggs_angle_approach(walker->heading, leg_heading(&world->hero, stick),
                                          tuning->turn_rate * EGGS_TICK_SECONDS);
}

void hero_step(World *world, const EggsInputFrame *input) {
    const HeroTuning *tuning = &world->tuning->hero;
    Hero *hero = &world->hero;
    eggs_health_step(&hero->health, EGGS_TICK_SECONDS);
    if (world_outcome(world) != EGGS_UNFINISHED) {
        hero->attack = NO_ATTACK;
        run(world, eggs_vec2(0, 0));
        return;
    }
    hero->fire = eggs_min(hero->fire + world->tuning->fire.refill * EGGS_TICK_SECONDS, 1);
    if (hero->health.since_hurt > tuning->mending_delay) {
        eggs_health_heal(&hero->health, tuning->mending * EGGS_TICK_SECONDS);
    }
    fight(world, input);
    run(world, stick_of(input));
}

void hero_hurt(World *world, float damage, EggsVec2 from) {
    Hero *hero = &world->hero;
    damage = world_outcome(world) == EGGS_UNFINISHED ? eggs_health_hurt(&hero->health, damage) : 0;
    if (damage == 0) {
        return;
    }
    world->score->damage_taken += damage;
    world->score->min_health = eggs_min(world->score->min_health, hero->health.amount);
    world->jolt += 0.5f;
    EggsVec2 away = eggs_vec2_normalize(eggs_vec2_sub(hero->walker.position, from));
    eggs_crowd_set_velocity(world->crowd, hero->walker.body, eggs_vec2_scale(away, RECOIL_SPEED),
                            NULL);
    eggs_sound_play(world->audio, "hurt");
}
