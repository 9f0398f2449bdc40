/* A monkey's two weapons, and what their shots do. */
#include "rules/world.h"

#define SWITCH_SECONDS 0.25f
#define FIRING_AIM 0.7f /* of the aiming stick's travel, past which it also fires */
enum { AIM_FEELERS = 7 };

Gun gun_new(const World *world, int kind) {
    const WeaponTuning *tuning = &world->tuning->weapons.items[kind];
    return (Gun){kind, eggs_weapon_start(&tuning->rules, tuning->clips)};
}

/* Nobody needs to find the weapon that they started with, unless there is no other. */
Gun gun_random(World *world, Slot slot) {
    int chosen = 0;
    int seen = 0;
    for (int kind = 1; kind < world->tuning->weapons.count; kind++) {
        if (world->tuning->weapons.items[kind].slot == slot &&
            eggs_random_int(&world->random, 0, seen++) == 0) {
            chosen = kind;
        }
    }
    return gun_new(world, chosen);
}

const WeaponTuning *gun_tuning(const World *world, const Gun *gun) {
    return &world->tuning->weapons.items[gun->kind];
}

int gun_rounds(const Gun *gun) {
    return gun->weapon.loaded + gun->weapon.spare;
}

/* A scooter is a clumsy thing to aim, so a shot bends toward the nearest enemy that a fan of
 * feelers finds. That costs the same among ten bears and ten thousand. */
static float assisted_heading(const World *world, const Player *player, float range) {
    EggsCrowdFilter filter = world_filter(LAYER_SCENERY | LAYER_BEARS | LAYER_CANNONS);
    float heading = player->heading;
    float nearest = range;
    for (int i = 0; i < AIM_FEELERS; i++) {
        float turn = world->tuning->scooter.aim_assist * (2 * (float)i / (AIM_FEELERS - 1) - 1);
        EggsVec2 end = eggs_vec2_add_scaled(
            player->position, eggs_heading_direction(player->heading + turn), nearest);
        EggsCrowdHit hit;
        if (eggs_crowd_ray(world->crowd, player->position, end, &filter, &hit) &&
            hit.shape.layer != LAYER_SCENERY) {
            EggsVec2 center = eggs_crowd_position(world->crowd, hit.shape.body);
            EggsVec2 target = world_is_clear(world, player->position, center) ? center : hit.point;
            heading = eggs_direction_heading(eggs_vec2_sub(target, player->position));
            nearest = hit.distance;
        }
    }
    return heading;
}

/* What is heavier than an ordinary bear gives way less. */
static void shove(World *world, EggsBody body, EggsVec2 direction, float speed) {
    EggsBodyDesc desc;
    if (eggs_crowd_get(world->crowd, body, &desc) && desc.mass > 0) {
        float share = eggs_min(world->tuning->bears[BEAR_PLAIN].mass / desc.mass, 1);
        eggs_crowd_set_velocity(world->crowd, body,
                                eggs_vec2_add_scaled(desc.velocity, direction, speed * share),
                                NULL);
    }
}

static void strike(World *world, int shooter, const EggsWeaponRules *rules, const EggsCrowdHit *hit,
                   EggsVec2 direction) {
    EggsVec2 glance =
        eggs_vec2_add_scaled(direction, hit->normal, -2 * eggs_vec2_dot(direction, hit->normal));
    EggsBody body = hit->shape.body;
    shove(world, body, direction, rules->shove);
    if (hit->shape.layer == LAYER_BEARS) {
        if (eggs_crowd_has(world->crowd, body)) {
            world_announce(world, (Happening){BEAR_HIT, hit->point, direction});
            bear_hurt(world, world->bear_of_body[body.index], rules->damage, shooter);
        }
    } else if (hit->shape.layer == LAYER_PLAYERS) {
        float damage = rules->damage * world->difficulty->friendly_fire;
        world->players[shooter].damage_to_friends +=
            player_hurt(world, (int)hit->shape.user, damage, direction);
    } else if (hit->shape.layer == LAYER_CANNONS) {
        world_announce(world, (Happening){CANNON_HIT, hit->point, glance});
        cannon_hurt(world, &world->cannons[hit->shape.user], rules->damage, shooter);
    } else {
        world_announce(world, (Happening){METAL_HIT, hit->point, glance});
    }
}

static void fire(World *world, int index) {
    Player *player = &world->players[index];
    const Gun *gun = &player->guns[player->slot];
    const EggsWeaponRules *rules = &gun_tuning(world, gun)->rules;
    float heading = assisted_heading(world, player, rules->range);
    player->shots++;
    player->since_shot = 0;
    world->game->score.shots++;
    world_announce(world, (Happening){SHOT_FIRED, player->position, eggs_heading_direction(heading),
                                      index, gun->kind});
    bears_hear_shot(world, player->position);
    EggsCrowdFilter solid = world_filter(~(uint32_t)LAYER_GATES);
    for (int i = 0; i < rules->rays; i++) {
        EggsWeaponRay ray = eggs_weapon_trace(world->crowd, rules, player->position, heading,
                                              &solid, LAYER_BEARS, &world->random);
        world_announce(world, (Happening){RAY_FLEW, ray.end, ray.direction, index, i});
        for (int hit = 0; hit < ray.hit_count; hit++) {
            strike(world, index, rules, &ray.hits[hit], ray.direction);
        }
    }
}

static void choose_slot(World *world, int index, bool trigger) {
    Player *player = &world->players[index];
    Slot other = player->slot == SLOT_SMALL ? SLOT_BIG : SLOT_SMALL;
    Gun *next = &player->guns[other];
    bool ran_dry = trigger && gun_rounds(&player->guns[player->slot]) == 0 && gun_rounds(next) > 0;
    if (next->kind != NO_WEAPON && (ran_dry || eggs_action_pressed(world->input, index, SWITCH))) {
        player->slot = other;
        next->weapon.cooldown = SWITCH_SECONDS;
        next->weapon.spin = 0;
    }
}

void guns_step(World *world, int player, float seconds) {
    EggsVec2 aim = eggs_action_vector(world->input, player, AIM_LEFT, AIM_RIGHT, AIM_UP, AIM_DOWN);
    bool trigger = eggs_action_held(world->input, player, FIRE) ||
                   (player_controls(world, player) == CONTROLS_TWIN_STICK &&
                    eggs_vec2_length(aim) > FIRING_AIM);
    choose_slot(world, player, trigger);
    Player *holder = &world->players[player];
    Gun *gun = &holder->guns[holder->slot];
    bool reload = eggs_action_pressed(world->input, player, RELOAD);
    EggsWeaponEvent event =
        eggs_weapon_step(&gun->weapon, &gun_tuning(world, gun)->rules, trigger, reload, seconds);
    if (event == EGGS_WEAPON_FIRED) {
        fire(world, player);
    } else if (event != EGGS_WEAPON_NOTHING) {
        HappeningKind kind = event == EGGS_WEAPON_RELOADS ? WEAPON_RELOADED : WEAPON_CLICKED;
        world_announce(world, (Happening){kind, holder->position, .player = player});
    }
}
