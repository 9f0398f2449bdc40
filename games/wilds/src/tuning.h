/* The numbers of content/tuning.xml. The tables in tuning.c say what each means. */
#ifndef WILDS_TUNING_H
#define WILDS_TUNING_H

#include <eggs/eggs.h>

#define TUNING_FILE "tuning.xml"

enum { MOST_KINDS = 16 };

typedef struct HeroTuning {
    float radius, health, speed, acceleration, turn_rate;
    float fighting_pace, wading_pace, grace_seconds;
    float mending, mending_delay;
} HeroTuning;

typedef struct SwordTuning {
    float damage, reach, arc, seconds, shove;
} SwordTuning;

typedef struct FireTuning {
    float damage, blast_radius, speed, range, seconds, cost, refill, shove;
} FireTuning;

typedef struct ShrineTuning {
    float radius, seconds, weather_seconds;
    int waves;
} ShrineTuning;

typedef struct CameraTuning {
    EggsVec3 offset;
    float field_of_view;
} CameraTuning;

typedef struct KindTuning {
    const char *name, *model, *behavior, *voice;
    float scale, radius, mass, health;
    float damage, reach, wind_up;
    float walk_speed, run_speed;
    float heart_chance;
} KindTuning;

typedef struct Tuning {
    const char *map;
    float heart_health;
    HeroTuning hero;
    SwordTuning sword;
    FireTuning fire;
    ShrineTuning shrines;
    CameraTuning camera;
    EGGS_LIST(KindTuning) kinds;
} Tuning;

bool tuning_load(Tuning *tuning, const EggsContent *content, EggsError *error);
void tuning_free(Tuning *tuning);

/* The index of the kind of creature with this name, or -1. */
int tuning_find_kind(const Tuning *tuning, const char *name);

#endif
