/* Weapons whose shots are rays: clips, reloading, spread and piercing. */
#ifndef EGGS_KIT_SHOOTER_WEAPON_H
#define EGGS_KIT_SHOOTER_WEAPON_H

#include "eggs/core/random.h"
#include "eggs/crowd/query.h"
#include "eggs/schema/table.h"

EGGS_BEGIN_C

#define EGGS_WEAPON_MAX_RAYS 32
#define EGGS_WEAPON_MAX_TARGETS 16

typedef struct EggsWeaponRules {
    float damage;          /* of each ray to each target; 10 */
    float shove;           /* the speed that a hit gives, for the game to apply; 0 */
    float range;           /* 20 */
    float spread;          /* the most that a ray strays to either side; 0 */
    int rays;              /* in one shot; 1 */
    int targets;           /* the bodies that one ray can hit; 1 */
    float interval;        /* seconds between shots, a tick at least; 0.25 */
    float spin_up_seconds; /* for which the trigger is held before the first; 0 */
    int clip;              /* rounds; 10 */
    int max_clips;         /* spare ones; 10 */
    float reload_seconds;  /* 1 */
} EggsWeaponRules;

extern const EggsTable eggs_weapon_rules_table;

/* Its ammunition goes with it. */
typedef struct EggsWeapon {
    int loaded, spare; /* rounds */
    float cooldown;    /* seconds until it can fire */
    float reloading;   /* seconds until it is loaded, or 0 */
    float spin;        /* from 0 to 1, at which it fires */
} EggsWeapon;

typedef enum EggsWeaponEvent {
    EGGS_WEAPON_NOTHING,
    EGGS_WEAPON_FIRED,   /* a round is spent: trace the shot */
    EGGS_WEAPON_RELOADS, /* it has just begun to */
    EGGS_WEAPON_CLICKED  /* the trigger is held, and there is no round anywhere */
} EggsWeaponEvent;

/* Loaded, with this many spare clips. */
EggsWeapon eggs_weapon_start(const EggsWeaponRules *rules, int clips);

/* Adds spare clips as far as there is room, and returns the rounds that it took. */
int eggs_weapon_add_clips(EggsWeapon *weapon, const EggsWeaponRules *rules, int clips);

/* An empty weapon reloads unasked. Reloading early loses no round. */
EggsWeaponEvent eggs_weapon_step(EggsWeapon *weapon, const EggsWeaponRules *rules, bool trigger,
                                 bool reload, float seconds);

/* One ray of a shot. */
typedef struct EggsWeaponRay {
    EggsVec2 direction, end;
    int hit_count;
    EggsCrowdHit hits[EGGS_WEAPON_MAX_TARGETS]; /* nearest first, with distances from the shooter */
} EggsWeaponRay;

/* Traces one ray; call it `rules->rays` times for a shot. It passes through bodies of the layers
 * `soft` until it has hit `rules->targets` of them, and stops at anything else. `filter` may be
 * NULL. It changes nothing in the crowd. */
EggsWeaponRay eggs_weapon_trace(const EggsCrowd *crowd, const EggsWeaponRules *rules, EggsVec2 from,
                                float heading, const EggsCrowdFilter *filter, uint32_t soft,
                                EggsRandom *random);

EGGS_END_C

#endif
