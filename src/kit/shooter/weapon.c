#include "eggs/kit/shooter/weapon.h"

#define CLICK_SECONDS 0.4f
/* Sums of ticks are not exact, and a time this near to its end has reached it. */
#define SLACK_SECONDS 1e-4f
/* A piercing ray goes on from just inside the body, which it then cannot hit again. */
#define INSIDE_METRES 0.02f

#define RULE(member, kind) EGGS_PROPERTY(EggsWeaponRules, member, kind)
static const EggsProperty properties[] = {
    {RULE(damage, FLOAT), "Damage", "10", "Of each ray to each target.", 0, 1e9},
    {RULE(shove, FLOAT), "Shove", "0", "The speed that a hit gives.", 0, 100},
    {RULE(range, FLOAT), "Range", "20", "Metres.", 0.1, 1000},
    {RULE(spread, ANGLE), "Spread", "0", "The most that a ray strays to either side.", 0, 180},
    {RULE(rays, INT), "Rays", "1", "In one shot.", 1, EGGS_WEAPON_MAX_RAYS},
    {RULE(targets, INT), "Targets", "1", "The bodies that one ray can hit.", 1,
     EGGS_WEAPON_MAX_TARGETS},
    {RULE(interval, FLOAT), "Interval", "0.25", "Seconds between shots.", 0, 600},
    {RULE(spin_up_seconds, FLOAT), "SpinUpSeconds", "0", "Before the first shot.", 0, 60},
    {RULE(clip, INT), "Clip", "10", "Rounds.", 1, 10000},
    {RULE(max_clips, INT), "MaxClips", "10", "Spare clips that go with it.", 0, 10000},
    {RULE(reload_seconds, FLOAT), "ReloadSeconds", "1", "To change a clip.", 0.01, 600},
};
const EggsTable eggs_weapon_rules_table = {EGGS_TABLE(EggsWeaponRules, properties), "Weapon"};

EggsWeapon eggs_weapon_start(const EggsWeaponRules *rules, int clips) {
    EggsWeapon weapon = {.loaded = rules->clip};
    eggs_weapon_add_clips(&weapon, rules, clips);
    return weapon;
}

int eggs_weapon_add_clips(EggsWeapon *weapon, const EggsWeaponRules *rules, int clips) {
    int64_t room = (int64_t)rules->max_clips * rules->clip - weapon->spare;
    int64_t offered = (int64_t)clips * rules->clip;
    int64_t rounds = offered < room ? offered : room;
    if (rounds <= 0) {
        return 0;
    }
    weapon->spare += (int)rounds;
    return (int)rounds;
}

static void go_on_reloading(EggsWeapon *weapon, const EggsWeaponRules *rules, float seconds) {
    weapon->reloading -= seconds;
    if (weapon->reloading <= SLACK_SECONDS) {
        int room = rules->clip - weapon->loaded;
        int rounds = room < weapon->spare ? room : weapon->spare;
        weapon->loaded += rounds;
        weapon->spare -= rounds;
        weapon->reloading = 0;
    }
}

EggsWeaponEvent eggs_weapon_step(EggsWeapon *weapon, const EggsWeaponRules *rules, bool trigger,
                                 bool reload, float seconds) {
    /* What is left of a step counts toward the next shot, so the rate is not rounded to ticks. */
    weapon->cooldown = weapon->cooldown > 0 ? weapon->cooldown - seconds : 0;
    float spin_step = rules->spin_up_seconds > 0 ? seconds / rules->spin_up_seconds : 1;
    weapon->spin = eggs_approach(weapon->spin, trigger ? 1 : 0, spin_step);
    if (weapon->reloading > 0) {
        go_on_reloading(weapon, rules, seconds);
        return EGGS_WEAPON_NOTHING;
    }
    if ((reload || weapon->loaded == 0) && weapon->loaded < rules->clip && weapon->spare > 0) {
        weapon->reloading = rules->reload_seconds;
        return EGGS_WEAPON_RELOADS;
    }
    if (!trigger || weapon->spin < 1 || weapon->cooldown > SLACK_SECONDS) {
        return EGGS_WEAPON_NOTHING;
    }
    if (weapon->loaded == 0) {
        weapon->cooldown = CLICK_SECONDS;
        return EGGS_WEAPON_CLICKED;
    }
    weapon->loaded--;
    weapon->cooldown += rules->interval;
    return EGGS_WEAPON_FIRED;
}

EggsWeaponRay eggs_weapon_trace(const EggsCrowd *crowd, const EggsWeaponRules *rules, EggsVec2 from,
                                float heading, const EggsCrowdFilter *filter, uint32_t soft,
                                EggsRandom *random) {
    float stray = eggs_random_float(random, -1, 1) * rules->spread;
    EggsWeaponRay ray = {.direction = eggs_heading_direction(heading + stray)};
    ray.end = eggs_vec2_add_scaled(from, ray.direction, rules->range);
    EggsCrowdHit hit;
    for (EggsVec2 start = from; eggs_crowd_ray(crowd, start, ray.end, filter, &hit);) {
        hit.distance = eggs_vec2_distance(from, hit.point);
        ray.hits[ray.hit_count++] = hit;
        bool passes = hit.shape.body.generation && (hit.shape.layer & soft);
        if (!passes || ray.hit_count >= rules->targets ||
            ray.hit_count == EGGS_WEAPON_MAX_TARGETS) {
            ray.end = hit.point;
            break;
        }
        start = eggs_vec2_add_scaled(hit.point, hit.normal, -INSIDE_METRES);
    }
    return ray;
}
