/* The numbers of content/tuning.xml. The tables in tuning.c say what each means. */
#ifndef THIRD_DEGREE_TUNING_H
#define THIRD_DEGREE_TUNING_H

#include <eggs/eggs.h>

#define TUNING_FILE "tuning.xml"

typedef enum PropSize { SMALL, MEDIUM, LARGE, PROP_SIZE_COUNT } PropSize;

typedef struct MindTuning {
    float start, rise, wound, fall, grace_seconds, warning;
    int lives;
    EggsVec2 bands[PROP_SIZE_COUNT];
} MindTuning;

typedef struct HeroTuning {
    float speed, acceleration, gravity, jump_speed;
    float coyote_seconds, buffer_seconds, strength;
} HeroTuning;

typedef struct GunTuning {
    float interval, speed, range, shove;
    EggsVec2 damage;
} GunTuning;

typedef struct FireLegsTuning {
    float needs, cooldown;
    EggsVec2 speed;
} FireLegsTuning;

typedef struct FocusTuning {
    float drain, pace, radius, impulse, damage;
} FocusTuning;

typedef struct GuardTuning {
    float health, speed, sight, aim_seconds, bullet_speed;
    EggsVec2 interval;
} GuardTuning;

typedef struct LevelTuning {
    const char *name, *note, *scene, *music, *ambience;
} LevelTuning;

typedef struct Tuning {
    const char *story, *ending;
    MindTuning mind;
    HeroTuning hero;
    GunTuning gun;
    FireLegsTuning fire_legs;
    FocusTuning focus;
    GuardTuning guard;
    EGGS_LIST(LevelTuning) levels;
} Tuning;

bool tuning_load(Tuning *tuning, const EggsContent *content, EggsError *error);
void tuning_free(Tuning *tuning);

#endif
