/* Every number that shapes play, from content/tuning.xml. tuning.c says what each means. */
#ifndef ORZAM_TUNING_H
#define ORZAM_TUNING_H

#include <eggs/eggs.h>

typedef enum Difficulty { EASY, NORMAL, HARD, DIFFICULTY_COUNT } Difficulty;

typedef struct LevelTuning {
    int count;
    int tiles;
    int deviation;
    float growth;
    int points;
    float bushiness;
    float exit_radius;
} LevelTuning;

typedef struct ScooterTuning {
    float radius;
    float mass;
    float health;
    float top_speed;
    float reverse_speed;
    float acceleration;
    float coasting;
    float turn_rate;
    float turn_seconds;
} ScooterTuning;

typedef struct PistolTuning {
    float damage;
    float range;
    float interval;
    int clip;
    int reserve;
    int most_reserve;
    float reload_seconds;
    float aim_assist;
    float shove;
} PistolTuning;

typedef struct BearTuning {
    float radius;
    float mass;
    float health;
    float roam_speed;
    float chase_speed;
    float turn_rate;
    float sight;
    float hearing;
    float patience;
    float reach;
    float bite_damage;
    float bite_seconds;
    float bite_interval;
    int most_in_tile;
    float spawn_interval;
    float spawn_distance;
} BearTuning;

typedef struct ItemTuning {
    float health;
    int ammunition;
    float radius;
    float return_seconds;
    float health_chance;
    float ammunition_chance;
    float drop_chance;
} ItemTuning;

typedef struct CameraTuning {
    float height;
    float distance;
    float lead;
    float field_of_view;
} CameraTuning;

typedef struct DifficultyTuning {
    float size;
    float bears;
    float bear_health;
    float bear_speed;
    float damage;
} DifficultyTuning;

typedef struct Tuning {
    const char *tileset;
    LevelTuning levels;
    ScooterTuning scooter;
    PistolTuning pistol;
    BearTuning bears;
    ItemTuning items;
    CameraTuning camera;
    EGGS_LIST(DifficultyTuning) difficulties;
} Tuning;

/* `tuning` starts zeroed. Free it even after a failure. */
bool tuning_load(Tuning *tuning, const EggsContent *content, EggsLog *log, EggsError *error);
void tuning_free(Tuning *tuning);

#endif
