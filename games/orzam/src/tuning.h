/* Every number and name that shapes play, from content/tuning.xml. tuning.c says what each means.
 */
#ifndef ORZAM_TUNING_H
#define ORZAM_TUNING_H

#include <eggs/eggs.h>

#define TUNING_FILE "tuning.xml"

enum { MOST_WEAPONS = 16, MOST_HORDE = 50000 };

typedef enum Difficulty { EASY, NORMAL, HARD, DIFFICULTY_COUNT } Difficulty;
typedef enum BearKind { BEAR_PLAIN, BEAR_SMALL, BEAR_BIG, BEAR_KIND_COUNT } BearKind;
typedef enum ItemKind {
    ITEM_HEALTH,
    ITEM_AMMUNITION,
    ITEM_BIG_AMMUNITION,
    ITEM_WEAPON,
    ITEM_KEY,
    ITEM_KIND_COUNT
} ItemKind;
typedef enum Slot { SLOT_SMALL, SLOT_BIG, SLOT_COUNT } Slot;

typedef struct LayoutTuning {
    int tiles, deviation, points;
    float bushiness;
    float size_per_player;
    float exit_radius;
    float dish_near, dish_far, dish_wobble;
} LayoutTuning;

typedef struct LevelTuning {
    const char *title, *story, *tileset;
    float size, bears, cannons;
    int doors, locks, gates;
} LevelTuning;

typedef struct ScooterTuning {
    float radius, mass;
    float top_speed, reverse_speed, acceleration, coasting;
    float turn_rate, turn_seconds;
    float aim_assist;
    EggsHealthRules health;
} ScooterTuning;

typedef struct WeaponTuning {
    const char *name, *model, *picture, *sound;
    Slot slot;
    int clips;
    bool mounted;
    float kick;
    EggsWeaponRules rules;
} WeaponTuning;

typedef struct BearTuning {
    const char *model, *moan, *death;
    float scale, radius, mass;
    float roam_speed, chase_speed, turn_rate;
    float bite_damage;
    EggsHealthRules health;
} BearTuning;

typedef struct MindTuning {
    float sight, hearing;
    float look_seconds, aim_seconds;
    float acceleration;
    float reach, bite_seconds, bite_interval;
    float growth_seconds;
} MindTuning;

typedef struct CannonTuning {
    float radius, range, turn_rate, interval;
    float launch_speed, flight_seconds;
    EggsHealthRules health;
} CannonTuning;

typedef struct SpawnTuning {
    int max_in_tile;
    float distance;
    float bears_per_player, health_per_player;
    float random_health, random_zombie, random_ammunition, random_big_zombie;
    EggsPacingRules pacing;
} SpawnTuning;

typedef struct GateTuning {
    float reach, seconds;
    float interval, pack, calls_per_player, calls_per_gate, quiet_seconds;
} GateTuning;

typedef struct ItemTuning {
    const char *model, *sound;
    EggsColor glow;
    EggsPickupRules rules;
} ItemTuning;

typedef struct DropTuning {
    float distance, radius;
    int most;
    float ammunition, needed_ammunition, health, big_weapon;
} DropTuning;

typedef struct CameraTuning {
    float height, distance, lead, field_of_view;
} CameraTuning;

typedef struct Bay {
    const char *scene;
} Bay;

typedef struct HordeTuning {
    const char *arena, *weapon;
    float area_per_bear, min_side, bay_side, clearing;
    int waves;
    float wave_seconds, last_wave_seconds, rest_seconds, reinforcements;
    float bear_health, bear_speed, frenzy, big_share, glow_share, coarseness;
    int max_glows;
    CameraTuning camera;
    EGGS_LIST(Bay) bays;
} HordeTuning;

typedef struct LookTuning {
    int tracer_every, drops_in_splatter;
    EggsVec2 moan_seconds;
    float corpse_seconds;
    EggsMinimapStyle minimap, outline;
} LookTuning;

typedef struct DifficultyTuning {
    const char *about;
    float size, bears, bear_health, bear_speed, damage, friendly_fire, item_wait, patience;
} DifficultyTuning;

typedef struct Tuning {
    const char *ending;
    LayoutTuning layout;
    EGGS_LIST(LevelTuning) levels;
    ScooterTuning scooter;
    EGGS_LIST(WeaponTuning) weapons; /* every level starts with the first */
    BearTuning bears[BEAR_KIND_COUNT];
    MindTuning minds;
    CannonTuning cannon;
    SpawnTuning spawning;
    ItemTuning items[ITEM_KIND_COUNT];
    DropTuning drops;
    EggsDoorRules door;
    GateTuning gate;
    CameraTuning camera;
    HordeTuning horde;
    LookTuning looks;
    DifficultyTuning difficulties[DIFFICULTY_COUNT];
} Tuning;

/* `tuning` starts zeroed. Free it even after a failure. */
bool tuning_load(Tuning *tuning, const EggsContent *content, EggsError *error);
void tuning_free(Tuning *tuning);

/* The index of the weapon of this name, or -1. */
int tuning_find_weapon(const Tuning *tuning, const char *name);

#endif
